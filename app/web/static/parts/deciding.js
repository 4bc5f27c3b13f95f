// Recording decisions. Each can be undone, which puts back all that was in force on its term.

import { get, post, request } from "../api.js";
import { fill, h } from "../dom.js";
import { failure } from "./states.js";

/** Records `{action, term, from, translation, instead_of, note}`, and returns the function that undoes it. */
export async function decide(decision, query) {
  const { before } = await post("decisions", decision, query);
  return () => replaceDecisions(decision.term, decision.from, before, query);
}

const replaceDecisions = (term, from, decisions, query) =>
  request("PUT", "/api/decisions", { body: { term, from, decisions }, query });

/** Lets a term into glossaries again, and keeps the decisions on its translations. */
export async function letIn(term, from, query) {
  const before = await get("decisions", { term, from, ...query });
  const onPairs = before.filter(({ english, foreign }) => english && foreign);
  await replaceDecisions(term, from, onPairs, query);
  return () => replaceDecisions(term, from, before, query);
}

/** A form for the user's own translation. If `save` fails, the form says why and keeps what was typed. */
export function correctionForm({ translation = "", note = "", lang, save, cancel }) {
  const wording = h("input", { value: translation, lang, required: true, pattern: ".*\\S.*", maxlength: 200 });
  const remark = h("input", { value: note, maxlength: 2000 });
  const problem = h("div.whole");
  let saving = false;
  const onsubmit = async (event) => {
    event.preventDefault();
    if (saving) return;
    saving = true;
    try {
      await save(wording.value.trim(), remark.value.trim());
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
    h("div.row", h("button.primary", "Save"), cancel && h("button", { type: "button", onclick: cancel }, "Cancel")),
    problem,
  );
}
