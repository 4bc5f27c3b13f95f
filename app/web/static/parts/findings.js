// The findings of one check, the gravest first. The server leaves out those that a decision has settled since.

import { download, get, remove, request } from "../api.js";
import { capitalised, choice, count, dotted, fill, h, number } from "../dom.js";
import { amend, amended, offsetIn } from "../navigation.js";
import { adoptScope, languageName, project } from "../project.js";
import { scoped } from "../scope.js";
import { decide, deletedNotice, overrule, undoButton } from "./deciding.js";
import { findingCard } from "./finding-card.js";
import { pager } from "./pager.js";
import { empty, toast, toastDownload, toastFailure } from "./states.js";

const PAGE = 25;
const SEVERITIES = ["critical", "major", "minor"];
const DOWNLOADS = { docx: "Word, with comments", xliff: "XLIFF, with notes", xlsx: "Excel", tsv: "TSV", json: "JSON" };

const dismiss = ({ id }) => request("PUT", `/api/dismissed/${id}`);
const restore = ({ id }) => remove(`dismissed/${id}`);

export async function findings(query, signal) {
  const path = `checks/${encodeURIComponent(query.get("id"))}`;
  const [offset, fault, showsDismissed] = [offsetIn(query), query.get("fault"), query.has("dismissed")];
  let check = await get(path, {}, signal);
  const foreign = check.source === "en" ? check.target : check.source;
  adoptScope({ to: foreign, termbase: check.scope.termbase });

  const status = h("p.muted", { role: "status", tabindex: -1 });
  const body = h("div.stack");
  const undo = undoButton(() => refresh().then(() => status.focus({ preventScroll: true })));

  async function refresh() {
    check = await get(path, {}, signal);
    draw();
  }

  function draw() {
    const open = rowsOf(check, check.draft_findings, check.keyword_findings);
    const dismissed = rowsOf(check, check.dismissed_draft_findings, check.dismissed_keyword_findings);
    const all = showsDismissed ? dismissed : open;
    const rows = all.filter((row) => !fault || row.fault === fault);
    const start = Math.min(offset, Math.max(Math.ceil(rows.length / PAGE) - 1, 0) * PAGE);
    const card = (row, place) => findingCard(row, showsDismissed, (action) => act(action, row, place));
    fill(status, summary(check, open));
    fill(
      body,
      h(
        "div.row.spread.baseline",
        h("div.row.baseline", faultFilter(all, fault), otherList(showsDismissed, open, dismissed)),
        !showsDismissed && rows.length > 0 && downloads(path, check.formats, fault, rows),
      ),
      !rows.length && nothing(check, showsDismissed, fault),
      h("ol.hits", rows.slice(start, start + PAGE).map(card)),
      pager(rows.length, start, PAGE),
    );
  }

  /** The next finding takes the place of the one that goes, and the focus. */
  async function act(action, row, place) {
    try {
      const done = await change(action, row, { to: foreign, termbase: check.scope.termbase });
      if (!done) return;
      undo.remember(done.undo);
      await refresh();
      const cards = body.querySelectorAll(".hits > li");
      (cards[Math.min(place, cards.length - 1)] ?? status).focus({ preventScroll: true });
      toast(done.text);
    } catch (error) {
      toastFailure(error);
    }
  }

  draw();
  const content = h(
    "div.stack",
    h("header.row.spread", h("h1", check.title), h("a.button", { href: scoped("/check") }, "New check")),
    h("div.row", status, undo.element),
    deletedNotice(check.deleted_termbase),
    check.notes.map((note) => h("p.notice", note)),
    coverage(check),
    body,
  );
  return { title: check.title, content };
}

/** Dismisses, restores, admits or accepts. It gives what to tell the user and the undoing, or null if they back out. */
async function change(action, row, scope) {
  if (action === "dismiss") return dismiss(row).then(() => ({ text: "Dismissed", undo: () => restore(row) }));
  if (action === "restore") return restore(row).then(() => ({ text: "Restored", undo: () => dismiss(row) }));
  const decision = { action, from: row.source, ...row.pair };
  const undo = await (row.fault === "forbidden" ? overrule(decision, row.message, scope) : decide(decision, scope));
  const text = `${action === "accept" ? "Accepted" : "Admitted"} “${decision.translation}” for “${decision.term}”`;
  return undo && { text, undo };
}

/** Both kinds of finding in one shape, by severity and else in the server's order. */
function rowsOf({ source, target }, drafts, keywords) {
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
  const rank = ({ severity }) => SEVERITIES.indexOf(severity);
  return [...drafts.map(ofDraft), ...keywords.map(ofKeyword)].sort((a, b) => rank(a) - rank(b));
}

function summary({ source, target, checked, unit, settled, scope }, open) {
  const bySeverity = [...Map.groupBy(open, (row) => row.severity)];
  return dotted(
    `${count(open.length, "finding")} in ${count(checked, unit)}`,
    bySeverity.map(([severity, some]) => `${number(some.length)} ${severity}`).join(", "),
    settled > 0 && `${number(settled)} more settled by your decisions`,
    unit === "segment" && `${languageName(source)} to ${languageName(target)}`,
    scope.termbase && `term base ${scope.termbase}`,
    scope.prefer && `preferring ${scope.prefer}`,
  );
}

/** Which checks ran, and which could not. The latter are never folded away: no finding there does not mean no fault. */
function coverage({ ran, skipped }) {
  const labels = (faults) => faults.map((fault) => project.faults[fault]).join("; ");
  const byReason = [...Map.groupBy(Object.keys(skipped), (fault) => skipped[fault])];
  const item = ([reason, faults]) => h("li", h("b", "Not checked: "), `${labels(faults)}. ${capitalised(reason)}.`);
  return (
    ran.length + byReason.length > 0 &&
    h(
      "div.small",
      byReason.length > 0 && h("ul.bare", byReason.map(item)),
      h("details", h("summary", `${count(ran.length, "check")} ran`), h("p.muted", labels(ran))),
    )
  );
}

function nothing({ checked, unit }, showsDismissed, fault) {
  if (!checked) return empty(`No ${unit} matches`, h("p", "So nothing was checked. Choose wider filters."));
  if (fault) return empty("No finding of this kind");
  return showsDismissed ? empty("No finding is dismissed") : empty("Nothing to mend", h("p", "No finding is open."));
}

function faultFilter(rows, fault) {
  const kinds = Map.groupBy(rows, (row) => row.fault);
  if (fault && !kinds.has(fault)) kinds.set(fault, []);
  const options = [...kinds].map(([name, some]) => [name, `${project.faults[name] ?? name} (${number(some.length)})`]);
  const onchange = ({ target }) => amend({ fault: target.value, offset: null });
  return kinds.size > 0 && choice("Fault", [["", "All"], ...options], fault, { name: "fault", onchange });
}

/** The link from the open findings to the dismissed ones, or back. */
function otherList(showsDismissed, open, dismissed) {
  const href = amended({ dismissed: showsDismissed ? null : "yes", fault: null, offset: null });
  if (showsDismissed) return h("a.button", { href }, `Back to ${count(open.length, "open finding")}`);
  return dismissed.length > 0 && h("a.button", { href }, `Show ${number(dismissed.length)} dismissed`);
}

function downloads(path, formats, fault, rows) {
  const save = (format) => () => download(`${path}/download`, { format, fault }).then(toastDownload, toastFailure);
  return h(
    "div.row",
    { role: "group", "aria-label": "Download" },
    h("span.small.muted", `Download ${count(rows.length, "finding")}`),
    formats.map((format) => h("button", { onclick: save(format) }, DOWNLOADS[format] ?? format)),
  );
}
