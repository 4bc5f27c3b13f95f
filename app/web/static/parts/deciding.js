// Recording decisions. Each can be undone, which puts back all that was in force on its term.

import { post, request } from "../api.js";
import { fill, h, once } from "../dom.js";
import { forTermbase, scope } from "../scope.js";
import { message } from "../wording.js";
import { ask, failure, toastFailure } from "./states.js";

const PROHIBITED = 409;

/**
 * Records `{action, term, from, translation, instead_of, note}`, and returns the function that undoes it. Without a
 * note, the pair keeps its own. It asks before it lifts a client's prohibition, and returns null if the user declines.
 */
export async function decide(decision, query) {
  const fixed = { ...scope, ...query }; // The view may have moved to another term base by the time of the undoing.
  try {
    const { before } = await post("decisions", decision, fixed);
    const body = { term: decision.term, from: decision.from, decisions: before };
    return () => request("PUT", "/api/decisions", { body, query: fixed });
  } catch (error) {
    if (error.status !== PROHIBITED || decision.overrule) throw error;
    return overrule(decision, error.message, fixed);
  }
}

/** The same for a translation that is known to be forbidden, for the given reason. */
export async function overrule(decision, reason, query) {
  const question = `Allow “${decision.translation}”, which is forbidden?`;
  const action = forTermbase("Lift the prohibition", query?.termbase);
  const isWanted = await ask(question, action, h("p", message(reason)));
  return isWanted ? decide({ ...decision, overrule: true }, query) : null;
}

/** A button that undoes the changes made on a page, the latest first, and is hidden while there are none. */
export function undoButton(onUndone) {
  const changes = [];
  async function undo() {
    await changes.at(-1)();
    changes.pop();
    element.hidden = !changes.length;
    await onUndone();
  }
  const onclick = once(() => undo().catch(toastFailure));
  const element = h("button.quiet", { hidden: true, onclick }, "Undo");
  function remember(undoing) {
    changes.push(undoing);
    element.hidden = false;
  }
  return { element, remember };
}

/** Says where decisions go, on a glossary or a check whose own term base has been deleted. */
export const deletedNotice = (termbase) =>
  termbase &&
  h("p.notice", `This was made for ${termbase}, whose term base is deleted. Decisions now go to the project's own.`);

/**
 * A form for the user's own translation, which calls `save(translation, note)`. The note is undefined unless there is
 * one, or the user has erased one. If `save` fails, the form says why and keeps what was typed.
 */
export function correctionForm({ translation = "", note = "", lang, save, cancel }) {
  const wording = h("input", { value: translation, lang, required: true, pattern: ".*\\S.*", maxlength: 200 });
  const remark = h("input", { value: note });
  const problem = h("div.whole");
  let saving = false;
  const onsubmit = async (event) => {
    event.preventDefault();
    if (saving) return;
    saving = true;
    try {
      await save(wording.value.trim(), remark.value.trim() || (note ? "" : undefined));
    } catch (error) {
      fill(problem, failure(new Error(`Not saved: ${error.message}`)));
    }
    saving = false;
  };
  const onkeydown = (event) => {
    if (event.key !== "Escape" || event.isComposing || !cancel) return;
    event.preventDefault();
    cancel();
  };
  return h(
    "form.fields",
    { onsubmit, onkeydown },
    h("label.stacked", "Your translation", wording),
    h("label.stacked", "Note (optional)", remark),
    h(
      "div.row",
      h("button.primary", forTermbase("Save")),
      cancel && h("button", { type: "button", onclick: cancel }, "Cancel"),
    ),
    problem,
  );
}
