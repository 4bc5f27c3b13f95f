// Reviewing a glossary: its terms, as a list or in the manuscript, beside the evidence for one of them.

import { get, post, remove, request } from "../api.js";
import { count, dotted, fill, h, number, once, textBox } from "../dom.js";
import { startJob } from "../jobs.js";
import { handingBackFocus, onKeys } from "../keys.js";
import { redraw } from "../navigation.js";
import { decide, deletedNotice } from "../parts/deciding.js";
import { ask, toast, toastFailure } from "../parts/states.js";
import { languageName } from "../project.js";
import { detailPane } from "./detail.js";
import { downloadBar } from "./download.js";
import { isDecided, termList } from "./list.js";
import { manuscriptPane } from "./manuscript.js";

export function review(sheet, formats, signal) {
  const { id, title, source, target, rows, scope } = sheet;
  const undoable = []; // Each is an `undo` function, and the `text` that tells of it.
  let queue = Promise.resolve();

  /** Keys come faster than answers. Decisions are saved in order, while the cursor is already on the next term. */
  function enqueue(work) {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  function changed(row) {
    list.redraw();
    detail.changed(row);
    summarise();
  }

  async function reload(row) {
    Object.assign(row, (await get(`glossaries/${id}`, { term: row.term })).rows[0]);
    changed(row);
  }

  /** `change` saves a decision on the row's term, and returns its undoing. It gives whether anything was saved. */
  const save = (row, change) =>
    enqueue(async () => {
      const revert = await change(row);
      if (!revert) return false; // The user has kept a prohibition.
      const undo = () =>
        revert()
          .then(() => reload(row))
          .then(() => list.select(row));
      undoable.push({ undo, text: `Undid the decision on “${row.term}”` });
      await reload(row).catch((error) => toast(`Saved, but not shown yet: ${error.message}`, { failed: true }));
      return true;
    });

  function act(change, { advance = true } = {}) {
    const row = list.current();
    if (!row) return;
    save(row, change)
      .catch((error) => toast(`Not saved: ${error.message}`, { failed: true }))
      .then((isSaved) => isSaved || detail.isEditing() || list.select(row));
    if (advance) list.move(1);
  }

  const record = (action, { term }, more) => decide({ action, term, from: source, ...more }, scope);

  const actions = {
    accept: () =>
      list.current()?.translation
        ? act((row) => record("accept", row, { translation: row.translation }))
        : detail.edit(),
    reject: () =>
      list.current()?.translation &&
      act((row) => record("reject", row, { translation: row.translation }), { advance: false }),
    // Another candidate may well be a synonym, so choosing it rejects nothing. Correcting does.
    choose: (translation) => act((row) => record("accept", row, { translation })),
    admit: (translation) => act((row) => record("admit", row, { translation }), { advance: false }),
    async correct(row, translation, note) {
      const isSaved = await save(row, () => record("correct", row, { translation, instead_of: row.translation, note }));
      if (isSaved && list.current() === row) {
        list.move(1);
        actions.leaveForm();
      }
      return isSaved;
    },
    leaveOut: () =>
      act((row) => record(row.left_out ? "include" : "reject", row), {
        advance: !list.current()?.left_out,
      }),
    undo: () =>
      enqueue(async () => {
        if (!undoable.length) return toast("Nothing to undo");
        await undoable.at(-1).undo();
        toast(undoable.pop().text);
      }).catch(toastFailure),
    move: (step) => list.move(step),
    leaveForm: () => (manuscript.element.hidden ? list.focus() : manuscript.focus()),
    refresh: (row) => enqueue(() => reload(row)).catch(() => {}), // The row then stays as it was stored.
  };

  /** Gives the term's row, and whether it is new. `former` is the row of a term that was removed, and comes back. */
  async function insert(term, former = {}) {
    const added = await post(`glossaries/${id}/terms`, { term });
    const known = rows.find((row) => row.term === added.term);
    const row = Object.assign(known ?? former, added);
    if (!known) rows.push(row);
    list.select(row);
    changed(row);
    if (!manuscript.element.hidden) await manuscript.load();
    return { row, isNew: !known };
  }

  async function discard(row) {
    await remove(`glossaries/${id}/terms`, { term: row.term });
    list.remove(row);
    summarise();
    if (!manuscript.element.hidden) await manuscript.load();
  }

  const add = (term) =>
    enqueue(async () => {
      const { row, isNew } = await insert(term);
      if (isNew) undoable.push({ undo: () => discard(row), text: `Removed “${row.term}” again` });
      getSelection().empty();
      toast(isNew ? `Added “${row.term}”` : `“${row.term}” is in the glossary already`);
      actions.leaveForm();
    }).catch(toastFailure);

  function removeCurrent() {
    const row = list.current();
    enqueue(async () => {
      if (!rows.includes(row)) return;
      await discard(row);
      undoable.push({ undo: () => insert(row.term, row), text: `Put “${row.term}” back` });
      toast(`Removed “${row.term}” from this glossary`);
      actions.leaveForm();
    }).catch(toastFailure);
  }

  async function askForTerm() {
    const box = { name: "term", value: manuscript.selection(), lang: source, required: true, maxlength: 200 };
    const typed = await ask("Add a term that was missed", "Add", textBox(`Term in ${languageName(source)}`, box));
    if (typed) await add(typed.term);
  }

  async function rename() {
    const box = textBox("Name", { name: "title", value: title, required: true, maxlength: 200 });
    const body = await ask("Rename the glossary", "Rename", box);
    if (body) await request("PATCH", `/api/glossaries/${id}`, { body }).then(redraw, toastFailure);
  }

  function showManuscript(wanted) {
    if (!sheet.has_manuscript) return;
    [list.element.hidden, manuscript.element.hidden] = [wanted, !wanted];
    tabs.forEach((tab, place) => (tab.ariaPressed = String(place === Number(wanted))));
    if (wanted) manuscript.load();
    actions.leaveForm();
  }

  const detail = detailPane(sheet, actions);
  const pick = (term) => list.select(rows.find((row) => row.term === term));
  const manuscript = manuscriptPane(sheet, { pick, add }, signal);
  const list = termList(sheet, {
    onSelect(row) {
      detail.show(row);
      manuscript.highlight(row?.term);
    },
    onArrange: () => bar.recount(),
  });
  const bar = downloadBar(sheet, formats, list.shown, () => queue);
  const summary = h("p.muted", { role: "status" });
  const tabs = ["Terms", "Manuscript"].map((label, place) =>
    h("button.tab", { "aria-pressed": !place, onclick: () => showManuscript(Boolean(place)) }, label),
  );

  function summarise() {
    const decided = rows.filter(isDecided).length;
    const progress = h("span.meter", { "--share": decided / (rows.length || 1) });
    const languages = `${languageName(source)} to ${languageName(target)}`;
    const client = scope.termbase && `term base ${scope.termbase}`;
    fill(
      summary,
      dotted(
        languages,
        client,
        scope.prefer && `preferring ${scope.prefer}`,
        `${number(decided)} of ${count(rows.length, "term")} reviewed`,
      ),
      " ",
      progress,
    );
    bar.recount();
  }

  const [down, up] = [() => list.move(1), () => list.move(-1)];
  const digits = [1, 2, 3, 4, 5].map((digit) => [digit, () => detail.choose(digit - 1)]);
  const keys = { j: down, k: up, ArrowDown: down, ArrowUp: up, e: detail.edit, d: bar.download, n: askForTerm };
  const decisions = { a: actions.accept, r: actions.reject, x: actions.leaveOut, u: actions.undo };
  const m = () => showManuscript(manuscript.element.hidden);
  onKeys({ ...keys, ...decisions, m, ...Object.fromEntries(digits) }, signal);
  summarise();

  const again = () => startJob("refresh", { glossary: id }, { signal }).catch(toastFailure);
  const outdated = sheet.stale && [
    h("span.small.muted", "The corpus has changed since."),
    h("button.quiet", { onclick: again }, "Translate again"),
  ];
  const content = h(
    "div.review",
    handingBackFocus(actions.leaveForm),
    h(
      "header.row.spread",
      h(
        "div",
        h("div.row", h("h1", title), h("button.quiet", { onclick: rename }, "Rename"), outdated),
        summary,
        deletedNotice(sheet.deleted_termbase),
      ),
      h("div.row.download", bar.element),
    ),
    h(
      "section.card.list",
      { "aria-label": "The glossary" },
      h(
        "div.row.tabs",
        sheet.has_manuscript && tabs,
        h("button.quiet.last", { onclick: askForTerm, "aria-keyshortcuts": "N" }, "Add a term"),
        h(
          "button.quiet",
          { onclick: once(removeCurrent), title: "Take the selected term out of this glossary alone" },
          "Remove",
        ),
      ),
      list.element,
      manuscript.element,
    ),
    detail.element,
  );
  function shown() {
    list.resume();
    detail.resume();
  }
  return { title, content, shown };
}
