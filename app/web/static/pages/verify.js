// Verifying a whole list of pairs, or a term base. Nothing of it is stored.

import { post, writes } from "../api.js";
import { count, fill, h, number, once, table } from "../dom.js";
import { amend, offsetIn } from "../navigation.js";
import { dropTarget, encodingField, fileButton } from "../parts/files.js";
import { pager } from "../parts/pager.js";
import { preferField } from "../parts/prefer.js";
import { failure, problemList, waiting } from "../parts/states.js";
import { lookUpAddress } from "../parts/term-box.js";
import { VERDICTS, verdictBadge } from "../parts/verdict.js";
import { languageChooser, languageName, sourceChooser, termbaseChooser } from "../project.js";
import { scope } from "../scope.js";

const PAGE = 100;
const LARGEST = 20 * 2 ** 20; // The server's limit on a body. A browser that is still sending reads no refusal.
const ORDER = Object.keys(VERDICTS);

// What was sent last, and its verdicts. They last while the tab does, so that Back from a look-up finds them.
let sent, audit;

/** Takes a list that the page will verify when it is next drawn. */
export function takeList(text, options = {}) {
  sent = { text, file: new File([text], "your list.txt"), options };
}

export async function verify({ query, signal }) {
  const placeholder = "One pair on each line: term = translation. Or paste two columns, or drop a file here.";
  const text = h("textarea", { rows: 6, placeholder, "aria-label": "Pairs" }, sent?.text);
  const { from, prefer, encoding } = sent?.options ?? {};
  const settings = h(
    "form.fields",
    { onsubmit: (event) => event.preventDefault() },
    sourceChooser(from),
    languageChooser(),
    termbaseChooser(),
    preferField(prefer),
    encodingField(encoding),
  );
  const results = h("div.stack");

  function options() {
    const { from, prefer, encoding } = Object.fromEntries(new FormData(settings));
    return { from, prefer, encoding };
  }

  function fromFile([file]) {
    sent = { file, options: options() };
    amend({ verdict: null, offset: null });
  }

  function fromText() {
    if (!text.value.trim()) return fill(results, failure(new Error("Paste some pairs first, or choose a file.")));
    takeList(text.value, options());
    amend({ verdict: null, offset: null });
  }

  async function show() {
    fill(results, waiting("Verifying…"));
    try {
      fill(results, report(await verified(signal), query));
      if (!document.activeElement.matches("input, select, textarea")) results.querySelector("h2").focus();
    } catch (error) {
      if (!signal.aborted) fill(results, failure(error, show), error.parameter === "from" && languageAdvice());
    }
  }

  if (isCurrent()) fill(results, report(audit.found, query));
  else if (sent) show();
  return {
    title: "Verify a list",
    content: h(
      "div.stack",
      h(
        "header",
        h("h1", "Verify a list"),
        h("p.lead", "What the papers say of each pair in your list, or a model's."),
      ),
      h(
        "div.card.stack",
        dropTarget(fromFile),
        text,
        settings,
        h(
          "div.row",
          h("button.primary", { onclick: once(fromText) }, "Verify"),
          fileButton("Choose a term base", fromFile),
          h("span.small.muted", "TBX, MultiTerm, a sheet or a CAT tool's glossary. It is not imported."),
        ),
      ),
      results,
    ),
  };
}

const isCurrent = () =>
  audit && audit.sent === sent && audit.writes === writes && audit.to === scope.to && audit.termbase === scope.termbase;

async function verified(signal) {
  const { file, options } = sent;
  if (file.size > LARGEST) throw new Error(`${file.name} is larger than the limit of ${LARGEST / 2 ** 20} MiB.`);
  const found = await post("verify/file", file, { name: file.name, ...options }, signal);
  found.verifications.sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
  audit = { sent, writes, ...scope, found };
  return found;
}

const languageAdvice = () =>
  h("p.muted", "Choose the first column's language as the source language, and send it again.");

function report({ source, target, verifications, problems }, query) {
  const groups = Map.groupBy(verifications, ({ verdict }) => verdict);
  const [chosen, offset] = [groups.has(query.get("verdict")) ? query.get("verdict") : null, offsetIn(query)];
  const shown = groups.get(chosen) ?? verifications;
  const filter = (verdict, label, size) =>
    h(
      "button",
      { name: "verdict", "aria-pressed": verdict === chosen, onclick: () => amend({ verdict, offset: null }) },
      label,
      number(size),
    );
  const link = (term, translation) =>
    lookUpAddress(term, source, { to: scope.to && target, translation, prefer: sent.options.prefer });
  const row = ({ term, translation, verdict, reason }) => [
    h("a", { href: link(term, translation), lang: source }, term),
    h("b", { lang: target }, translation),
    verdictBadge(verdict),
    reason,
  ];
  return [
    h(
      "section.card.stack.audit",
      h(
        "h2",
        { tabindex: -1 },
        `${count(verifications.length, "pair")} in ${sent.text ? "your list" : sent.file.name}`,
      ),
      h(
        "div.row",
        filter(null, "All ", verifications.length),
        [...groups].map(([verdict, group]) => filter(verdict, verdictBadge(verdict), group.length)),
      ),
      problemList(problems.map((message) => ({ message }))),
      table(
        [languageName(source), languageName(target), "Verdict", "Why"],
        shown.slice(offset, offset + PAGE).map(row),
      ),
    ),
    pager(shown.length, offset, PAGE),
  ];
}
