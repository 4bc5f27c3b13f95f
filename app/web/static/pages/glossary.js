// The project's glossaries, and starting a new one. With an id in the address, reviewing it.

import { get, remove } from "../api.js";
import { checkBox, count, date, dotted, fill, h, once, table, textBox } from "../dom.js";
import { startJob } from "../jobs.js";
import { redraw } from "../navigation.js";
import { dropTarget, fileButton } from "../parts/files.js";
import { preferField } from "../parts/prefer.js";
import { ask, failure, toastFailure } from "../parts/states.js";
import {
  adoptScope,
  languageChooser,
  languageName,
  paperCount,
  project,
  sourceChooser,
  termbaseChooser,
} from "../project.js";
import { review } from "../review/review.js";
import { forTermbase, scoped } from "../scope.js";
import { thisTab } from "../storage.js";

export async function glossary({ query, signal }) {
  const id = query.get("id");
  if (!id) return start(await get("glossaries", {}, signal), signal);
  const [sheet, formats] = await Promise.all([
    get(`glossaries/${encodeURIComponent(id)}`, { examples: false }, signal),
    get("formats", {}, signal),
  ]);
  adoptScope(sheet.scope);
  return review(sheet, formats, signal);
}

function start(stored, signal) {
  const problem = h("div");
  const text = h("textarea", {
    rows: 10,
    placeholder: "Paste the text here, or drop a file",
    "aria-label": "Manuscript",
  });
  text.value = thisTab.get("manuscript", "");
  text.oninput = () => thisTab.set("manuscript", text.value);
  const settings = h(
    "form.fields",
    { onsubmit: (event) => event.preventDefault() },
    textBox("Name (optional)", { name: "title", maxlength: 200 }),
    sourceChooser(),
    languageChooser("English goes into"),
    termbaseChooser(),
    preferField(),
  );

  let isStarting = false;
  async function make(files) {
    if (isStarting) return;
    isStarting = true;
    const { title, from, prefer } = Object.fromEntries(new FormData(settings));
    fill(problem);
    await startJob("glossary", { ...files, title, from: from || null }, { signal, query: { prefer } }).catch((error) =>
      fill(problem, failure(error)),
    );
    isStarting = false;
  }

  const fromFile = ([manuscript]) => make({ manuscript });
  const pasted = () => text.value.trim() && new File([text.value], "your text");

  function fromText() {
    if (pasted()) return make({ manuscript: pasted() });
    fill(problem, failure(new Error("Paste some text first, or choose a file.")));
    text.focus();
  }

  // The box may still hold an earlier job's text, so it counts only if the user says so.
  const withText = checkBox("Take their sentences from the pasted text", { name: "with-text" });
  const fromList = ([terms]) => make({ terms, manuscript: (withText.control.checked && pasted()) || null });

  const way = (heading, about, ...actions) =>
    h(
      "section.card.way",
      h("h2", heading),
      h("p.muted", about),
      actions.map((action) => h("div", action)),
    );
  const content = h(
    "div.stack",
    h(
      "header",
      h("h1", "Make a glossary"),
      h("p.lead", "Find a manuscript's terms, review them, and download them for your CAT tool."),
    ),
    h(
      "div.with-aside",
      h(
        "div.stack",
        h(
          "div.card.stack",
          dropTarget(fromFile),
          text,
          settings,
          h(
            "div.row",
            h("button.primary", { onclick: once(fromText) }, forTermbase("Find the terms")),
            fileButton(forTermbase("Choose a file"), fromFile),
            h("span.small.muted", "Word, PDF, XLIFF, ODT, RTF, LaTeX or plain text"),
          ),
          problem,
        ),
        stored.length > 0 &&
          h("section.card", h("h2", "Your glossaries"), table(["Name", "Holds", "Made", ""], stored.map(row))),
      ),
      h(
        "div.stack",
        way(
          "Your own list",
          "Just the terms in a list or a sheet, in either language.",
          h("span.small", withText),
          fileButton(forTermbase("Choose a list"), fromList),
        ),
        way(
          "The whole corpus",
          `A term base from all ${paperCount()}.`,
          h("button", { onclick: once(() => make({})) }, forTermbase("Mine the corpus")),
        ),
        way(
          "Decisions and term bases",
          "See your decisions, or import a client's term base.",
          h("a.button", { href: scoped("/decisions") }, "Open your decisions"),
        ),
      ),
    ),
  );
  return { title: "Glossary", content };
}

function row({ id, title, source, target, terms, created, scope }) {
  async function onclick() {
    const kept = h("p.muted", "Its copy of the manuscript goes with it. Your decisions are kept.");
    if (await ask(`Delete “${title}”?`, "Delete", kept)) await remove(`glossaries/${id}`).then(redraw, toastFailure);
  }
  const termbase = project.termbases.includes(scope.termbase) ? scope.termbase : null;
  const client = scope.termbase && `for ${scope.termbase}${termbase ? "" : " (deleted)"}`;
  return [
    h("a", { href: scoped("/glossary", { id, to: project.targets.length > 1 ? scope.to : null, termbase }) }, title),
    dotted(count(terms, "term"), `${languageName(source)} to ${languageName(target)}`, client),
    date(created),
    h("button.quiet", { onclick, "aria-label": `Delete ${title}` }, "Delete"),
  ];
}
