// The findings of one check. The server leaves out those that a decision has settled since.

import { download, get } from "../api.js";
import { choice, count, dotted, fill, h, once, outsideLink } from "../dom.js";
import { amend, offsetIn } from "../navigation.js";
import { langOf, project } from "../project.js";
import { scoped } from "../scope.js";
import { decide } from "./deciding.js";
import { confidence, evidenceItem, marked } from "./evidence.js";
import { pager } from "./pager.js";
import { empty, toast, toastDownload, toastFailure } from "./states.js";
import { lookUpAddress } from "./term-box.js";

const PAGE = 25;
const DOWNLOADS = { docx: "Word, with comments", xlsx: "Excel", tsv: "TSV", json: "JSON" };

export async function findings(query, signal) {
  const path = `checks/${encodeURIComponent(query.get("id"))}`;
  const [offset, fault] = [offsetIn(query), query.get("fault")];
  const body = h("div.stack");
  const undoable = [];
  let check;

  async function refresh() {
    check = await get(path, {}, signal);
    const all = rowsOf(check);
    const rows = all.filter((row) => !fault || row.fault === fault);
    const start = Math.min(offset, Math.max(Math.ceil(rows.length / PAGE) - 1, 0) * PAGE);
    const undoButton = undoable.length > 0 && h("button.quiet", { onclick: once(undo) }, "Undo");
    fill(
      body,
      h("div.row", h("p.muted", { role: "status", tabindex: -1 }, summary(check, all.length)), undoButton),
      check.notes.map((note) => h("p.notice", note)),
      all.length ? tools(all, fault, check.formats, path) : nothing(check),
      h(
        "ol.hits",
        rows.slice(start, start + PAGE).map((row, place) => card(row, (action) => settle(row, action, place))),
      ),
      pager(rows.length, start, PAGE),
    );
  }

  /** The next finding takes the place of the one that goes, and the focus. */
  async function settle({ term, found, source, target }, action, place) {
    try {
      const scope = { ...check.scope, to: check.scope.to && target };
      undoable.push(await decide({ action, term, from: source, translation: found }, scope));
      await refresh();
      const cards = body.querySelectorAll(".hits > li");
      (cards[Math.min(place, cards.length - 1)] ?? body.querySelector("[role=status]")).focus({ preventScroll: true });
      toast(`${action === "accept" ? "Accepted" : "Admitted"} “${found}” for “${term}”`);
    } catch (error) {
      toastFailure(error);
    }
  }

  async function undo() {
    try {
      await undoable.at(-1)();
      undoable.pop();
      await refresh();
      body.querySelector("[role=status]").focus({ preventScroll: true });
    } catch (error) {
      toastFailure(error);
    }
  }

  await refresh();
  const header = h("header.row.spread", h("h1", check.title), h("a.button", { href: scoped("/check") }, "New check"));
  return { title: check.title, content: h("div.stack", header, body) };
}

/** Both kinds of finding in one shape. */
function rowsOf({ source, target, draft_findings, keyword_findings }) {
  const ofDraft = (each) => ({
    ...each,
    source,
    target,
    sentences: [
      [each.source, source],
      [each.target, target],
    ].filter(([snippet]) => snippet.text),
  });
  const ofKeyword = (each) => ({
    ...each,
    term: each.keyword,
    found: each.given,
    target: each.source === source ? target : source,
    sentences: [],
  });
  return [...draft_findings.map(ofDraft), ...keyword_findings.map(ofKeyword)];
}

function summary({ checked, unit, settled, scope }, open) {
  return dotted(
    `${count(open, "finding")} in ${count(checked, unit)}`,
    settled > 0 && `${settled} more settled by your decisions`,
    scope.termbase && `term base ${scope.termbase}`,
    scope.prefer && `preferring ${scope.prefer}`,
  );
}

function nothing({ checked, unit }) {
  if (!checked) return empty(`No ${unit} matches`, h("p", "So nothing was checked. Choose wider filters."));
  return empty("Nothing to mend", h("p", "No finding is open."));
}

function tools(rows, fault, formats, path) {
  const kinds = [...Map.groupBy(rows, (row) => row.fault)].map(([name, some]) => [
    name,
    `${project.faults[name]} (${some.length})`,
  ]);
  if (fault && !kinds.some(([name]) => name === fault)) kinds.push([fault, `${project.faults[fault] ?? fault} (0)`]);
  const onchange = ({ target }) => amend({ fault: target.value, offset: null });
  const save = (format) => () => download(`${path}/download`, { format }).then(toastDownload, toastFailure);
  return h(
    "div.row.spread.baseline",
    choice("Fault", [["", "All"], ...kinds], fault, { name: "fault", onchange }),
    h(
      "div.row",
      { role: "group", "aria-label": "Download" },
      h("span.small.muted", "Download"),
      formats.map((format) => h("button", { onclick: save(format) }, DOWNLOADS[format] ?? format)),
    ),
  );
}

function card(row, settle) {
  const { fault, message, term, found, suggestion, source, target, sentences, evidence } = row;
  const quotes = evidence.map((each) => evidenceItem(each, [term, suggestion].filter(Boolean)));
  const button = (action, label, title) =>
    h("button", { onclick: once(() => settle(action)), title, "aria-label": `${label} ${found} for ${term}` }, label);
  const isPair = term && found && fault !== "number";
  return h(
    "li.card.stack.tight",
    { tabindex: -1 },
    h("p.small.muted", h("span.badge", project.faults[fault]), " ", place(row)),
    (term || found) &&
      h(
        "div.row",
        h(
          "h2.pair",
          term && [
            fault === "number" ? term : h("a", { href: lookUpAddress(term, source), lang: source }, term),
            " → ",
          ],
          found && [h("del.muted", { lang: target }, found), " "],
          suggestion ? h("b", { lang: target }, suggestion) : !found && h("i.muted", "no suggestion"),
        ),
        suggestion && confidence(row.confidence),
      ),
    h("p", message),
    sentences.length > 0 &&
      h(
        "div.sides",
        sentences.map(([snippet, lang]) => h("blockquote.context", { lang }, marked(snippet))),
      ),
    quotes.length > 0 && h("details.small", h("summary", "Evidence"), quotes),
    isPair &&
      h(
        "div.row",
        h("span.small.muted", "If ", h("q", { lang: target }, found), " is right:"),
        button("admit", "Admit", "Allow it, without preferring it"),
        button("accept", "Accept", "Prefer it from now on"),
      ),
  );
}

function place({ segment, paper, title, year, link }) {
  if (!paper) return /^\d+$/.test(segment) ? `Segment ${segment}` : segment;
  return dotted(
    h("a", { href: scoped("/paper", { id: paper }), lang: langOf(title) }, title),
    year && String(year),
    outsideLink(link, "Publisher"),
  );
}
