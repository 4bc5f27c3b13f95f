// Recording decisions. Each can be undone, which puts back all that was in force on its term.

import { get, post, request } from "../api.js";
import { h } from "../dom.js";

/** Records `{action, term, from, translation, instead_of, note}`, and returns the function that undoes it. */
export async function decide(decision) {
  const { before } = await post("decisions", decision);
  return () => replaceDecisions(decision.term, decision.from, before);
}

const replaceDecisions = (term, from, decisions) =>
  request("PUT", "/api/decisions", { body: { term, from, decisions } });

/** Lets a term into glossaries again, and keeps the decisions on its translations. */
export async function letIn(term, from) {
  const before = await get("decisions", { term, from });
  await replaceDecisions(
    term,
    from,
    before.filter(({ english, foreign }) => english && foreign),
  );
  return () => replaceDecisions(term, from, before);
}

/** A form for the user's own translation. */
export function correctionForm({ translation = "", note = "", lang, save, cancel }) {
  const wording = h("input", { value: translation, lang, required: true, pattern: ".*\\S.*", maxlength: 200 });
  const remark = h("input", { value: note, maxlength: 2000 });
  const onsubmit = (event) => {
    event.preventDefault();
    save(wording.value.trim(), remark.value.trim());
  };
  const onkeydown = (event) => {
    if (event.key !== "Escape" || !cancel) return;
    event.preventDefault();
    cancel();
  };
  return h(
    "form.correction",
    { onsubmit, onkeydown },
    h("label.stacked", "Your translation", wording),
    h("label.stacked", "Note (optional)", remark),
    h("div.row", h("button.primary", "Save"), cancel && h("button", { type: "button", onclick: cancel }, "Cancel")),
  );
}
