// Reviewing a glossary: the list of its terms beside the evidence for one of them.

import { get } from "../api.js";
import { count, dotted, fill, h, number } from "../dom.js";
import { onKeys } from "../keys.js";
import { decide, letIn } from "../parts/deciding.js";
import { empty, toast } from "../parts/states.js";
import { languageName } from "../project.js";
import { detailPane } from "./detail.js";
import { downloadBar } from "./download.js";
import { stateOf, termList } from "./list.js";

export function review(draft, formats, signal) {
  const { id, title, source, target, rows } = draft;
  const another = h("a.button", { href: "/glossary" }, "New glossary");
  if (!rows.length) {
    const advice = "Only the terms of this corpus's field are picked out. Is the text long enough, and in that field?";
    return { title, content: empty(`No terms in ${title}`, h("p", advice), another) };
  }

  const undoable = [];
  let queue = Promise.resolve();

  /** Keys come faster than answers. Decisions are saved in order, while the cursor is already on the next term. */
  function enqueue(row, work) {
    queue = queue.then(work).catch((error) => {
      toast(`Not saved: ${error.message}`, { failed: true });
      if (row) list.select(row);
    });
  }

  async function reload(row) {
    const revised = await get(`glossaries/${id}`, { term: row.term });
    Object.assign(row, revised.rows[0]);
    list.redraw();
    detail.changed(row);
    summarise();
  }

  /** `change` saves a decision on the current term, and returns its undoing. */
  function act(change, { advance = true } = {}) {
    const row = list.current();
    if (!row) return;
    enqueue(row, async () => {
      undoable.push({ row, undo: await change(row, { term: row.term, from: source }) });
      await reload(row);
    });
    if (advance) list.move(1);
  }

  const actions = {
    accept: () =>
      list.current()?.translation
        ? act((row, about) => decide({ action: "accept", ...about, translation: row.translation, note: row.note }))
        : detail.edit(),
    reject: () =>
      list.current()?.translation &&
      act((row, about) => decide({ action: "reject", ...about, translation: row.translation }), { advance: false }),
    // Another candidate may well be a synonym, so choosing it rejects nothing. Correcting does.
    choose: (translation) => act((_, about) => decide({ action: "accept", ...about, translation })),
    correct: (translation, note) =>
      act((row, about) => decide({ action: "correct", ...about, translation, instead_of: row.translation, note })),
    leaveOut: () =>
      act((row, about) => (row.left_out ? letIn(row.term, source) : decide({ action: "reject", ...about })), {
        advance: !list.current()?.left_out,
      }),
    undo: () =>
      enqueue(null, async () => {
        if (!undoable.length) return toast("Nothing to undo");
        const { row, undo } = undoable.at(-1);
        await undo();
        undoable.pop();
        await reload(row);
        list.select(row);
        toast(`Undid the decision on “${row.term}”`);
      }),
    move: (step) => list.move(step),
    leaveForm: () => list.focus(),
  };

  const detail = detailPane(draft, actions);
  const list = termList(draft, detail.show);
  const bar = downloadBar(draft, formats, () => queue);
  const summary = h("p.muted", { role: "status" });

  function summarise() {
    const decided = rows.filter((row) => stateOf(row) !== "open").length;
    const progress = h("span.meter", { "--share": decided / rows.length });
    const languages = `${languageName(source)} to ${languageName(target)}`;
    fill(summary, dotted(languages, `${number(decided)} of ${count(rows.length, "term")} reviewed`), " ", progress);
    bar.recount();
  }

  const [down, up] = [() => list.move(1), () => list.move(-1)];
  const digits = [1, 2, 3, 4, 5].map((digit) => [digit, () => detail.choose(digit - 1)]);
  const keys = { j: down, k: up, ArrowDown: down, ArrowUp: up, e: detail.edit, d: bar.download };
  const decisions = { a: actions.accept, r: actions.reject, x: actions.leaveOut, u: actions.undo };
  onKeys({ ...keys, ...decisions, ...Object.fromEntries(digits) }, signal);
  summarise();

  const content = h(
    "div.review",
    h("header.row.spread", h("div", h("h1", title), summary), h("div.row", bar.element, another)),
    list.element,
    detail.element,
  );
  return { title, content, shown: list.resume };
}
