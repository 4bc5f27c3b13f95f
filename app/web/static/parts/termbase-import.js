// Importing a client's term base or an edited glossary: first what it would change, then the import, and its undoing.

import { get, post, remove } from "../api.js";
import { checkBox, count, date, dotted, fill, h, number, once, table, textBox } from "../dom.js";
import { withUploads } from "../jobs.js";
import { changeScope, languageName, project } from "../project.js";
import { scope } from "../scope.js";
import { LABELS } from "../wording.js";
import { decisionBadge, description } from "./decision-cells.js";
import { dropTarget, encodingField, fileButton } from "./files.js";
import { ask, failure, problemList, toast, toastFailure, waiting } from "./states.js";

const MOST_CHANGES = 200;

const nameOf = (termbase) => termbase || "the project's decisions";

/** `shownLanguage` gives that of the decisions on the page, and `onChange` is called when they have changed. */
export async function importCard(shownLanguage, onChange, signal) {
  let pending; // The file that awaits the user's word: its name, its upload, and the answers to questions about it.
  const outcome = h("div.stack.tight", { role: "status", tabindex: -1 });
  const earlier = h("div");
  const options = h(
    "form.fields",
    { onsubmit: (event) => event.preventDefault(), onchange: () => pending && preview() },
    textBox(LABELS.status, { name: "status", placeholder: "draft=admitted; old=forbidden" }),
    encodingField(),
    checkBox(LABELS.overwrite, { name: "overwrite" }),
  );
  const more = h("details.small", h("summary", "Options"), options);

  function show(...children) {
    fill(outcome, children);
    if (!options.contains(document.activeElement)) outcome.focus({ preventScroll: true });
  }

  async function take([file]) {
    const sent = await withUploads({ upload: file }).catch((error) => show(failure(error)));
    if (!sent) return;
    pending = { name: file.name, upload: sent.upload, answers: [] };
    await preview();
  }

  function queryOf({ upload, answers }) {
    const { status, ...rest } = Object.fromEntries(new FormData(options));
    const query = { ...rest, upload, status: status.split(";").map((each) => each.trim()), to: null }; // Any language.
    for (const [name, value] of answers) query[name] = [query[name] ?? [], value].flat();
    return query;
  }

  async function preview() {
    const [file, query] = [pending, queryOf(pending)];
    show(waiting(`Reading ${file.name}…`));
    const drawn = await post("decisions/import", null, { ...query, dry_run: true }).then(
      (report) => plan(file.name, report, () => commit(query), cancel),
      (error) => (error.parameter ? question(error) : failure(error)),
    );
    if (file !== pending) return;
    show(drawn);
    more.open ||= Boolean(outcome.querySelector(".problems, .failure"));
  }

  /** A file that can be read in several ways comes back with a question, and is read again with the answer. */
  function question({ message, parameter, choices }) {
    function answer(value) {
      pending.answers.push([parameter, value]);
      preview();
    }
    const offers = choices.map((value) => h("button", { onclick: () => answer(value) }, value));
    const lead = parameter === "from" ? "The first column is" : "Take";
    return h("div.notice.stack.tight", h("p", `${message.replace(/;[^;]*$/, "")}.`), h("div.row", lead, offers));
  }

  function cancel() {
    pending = null;
    show(h("p.muted", "Nothing was imported."));
  }

  async function commit(query) {
    pending = null;
    show(waiting("Importing…"));
    try {
      const report = await post("decisions/import", null, query);
      const text = `Imported into ${nameOf(report.termbase)}: ${counts(report)}.`;
      // The view follows a file in another language, and a glossary's sheet, which goes to its own client.
      const [shown, { languages, termbase }] = [shownLanguage(), report];
      const to = languages.includes(shown) ? shown : (languages[0] ?? shown);
      if (to !== shown || (termbase || null) !== scope.termbase) {
        toast(text);
        return changeScope({ to, termbase });
      }
      more.open = false;
      show(h("p.notice", text), problemList(report.problems));
      await Promise.all([listImports(), onChange()]);
    } catch (error) {
      show(failure(error));
    }
  }

  async function undo({ number: which, file }) {
    const kept = h("p.muted", "All that it changed is put back as it was. Decisions that were made since then stand.");
    if (!(await ask(`Undo the import of ${file} into ${nameOf(scope.termbase)}?`, "Undo the import", kept))) return;
    await remove(`decisions/imports/${which}`);
    pending = null;
    show(h("p.notice", `Undid the import of ${file}.`));
    await Promise.all([listImports(), onChange()]);
  }

  async function listImports() {
    function item(record) {
      const { file, decisions, time, by } = record;
      const label = `Undo the import of ${file} into ${nameOf(scope.termbase)}`;
      const onclick = once(() => undo(record).catch(toastFailure));
      const about = h("span.muted", dotted(count(decisions, "decision"), date(time), by));
      return h("li.row", h("span", file), about, h("button.quiet", { onclick, "aria-label": label }, "Undo…"));
    }
    const records = (await get("decisions/imports", {}, signal)).reverse();
    fill(earlier, records.length > 0 && [h("h3.label", "Imported"), h("ul.bare.small.imports", records.map(item))]);
  }

  await listImports();
  return h(
    "section.card.way",
    dropTarget(take),
    h(
      "div.row.spread",
      h(
        "div",
        h("h2", "Import"),
        h("p.small.muted", "TBX, MultiTerm's XML, an OmegaT or DeepL glossary, or a sheet. You see the changes first."),
      ),
      fileButton("Choose a file", take, { primary: true }),
    ),
    outcome,
    more,
    earlier,
  );
}

function counts({ accepted, admitted, rejected, forgotten, entries, unchanged }) {
  const made = { accepted, admitted, "rejected or forbidden": rejected, "taken back": forgotten };
  return Object.entries({ ...made, "with new details": entries, unchanged })
    .flatMap(([what, value]) => (value ? `${number(value)} ${what}` : []))
    .join(", ");
}

/** The report of a dry run. The changes that replace a decision come first. */
function plan(file, report, commit, cancel) {
  const { changes, entries, languages, problems, termbase } = report;
  if (!changes.length && !entries) {
    const reason = report.unchanged ? `: ${counts(report)}` : "";
    return [h("p.notice", `${file} would change nothing in ${nameOf(termbase)}${reason}.`), problemList(problems)];
  }
  const { true: replacing = [], false: fresh = [] } = Object.groupBy(changes, ({ before }) => Boolean(before));
  const row = ({ lang, before, after }) => [
    h("span", { lang: "en" }, after.english || "–"),
    h("span", { lang }, after.foreign || "–"),
    [before && [decisionBadge(before), " → "], decisionBadge(after)],
    description(after),
  ];
  const rows = [...replacing, ...fresh].slice(0, MOST_CHANGES).map(row);
  const named = (code) => project.known_languages[code] ?? languageName(code);
  return [
    h(
      "p.notice",
      h("b", "Not imported yet. "),
      `${file} would change ${nameOf(termbase)}: ${counts(report)}.`,
      replacing.length > 0 && ` It would replace ${count(replacing.length, "decision")}.`,
    ),
    problemList(problems),
    rows.length > 0 &&
      h(
        "div.changes",
        { tabindex: 0, role: "region", "aria-label": "Changes" },
        table(["English", languages.map(named).join(", "), "Change", "Details"], rows),
        changes.length > rows.length && h("p.small.muted", `And ${number(changes.length - rows.length)} more.`),
      ),
    h(
      "div.row",
      h("button.primary", { onclick: once(commit) }, `Import into ${nameOf(termbase)}`),
      h("button", { onclick: cancel }, "Cancel"),
    ),
  ];
}
