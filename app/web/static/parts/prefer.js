// The papers whose usage is preferred: a field query, which can be typed, or made by picking.

import { get } from "../api.js";
import { checkBox, choice, h, number, textBox } from "../dom.js";
import { ask, toastFailure } from "./states.js";

/** One form field, named `prefer`, and its button. `onPick` is called when the button has changed it. */
export function preferField(value, onPick) {
  const box = textBox("Prefer these papers", { name: "prefer", value, placeholder: "All count alike" });
  const input = box.lastChild;
  async function pick() {
    const query = await picked(await get("preferences"), input.value);
    if (query === null) return;
    input.value = query;
    onPick?.();
  }
  const attributes = { type: "button", name: "pick", "aria-label": "Pick journals, countries or years" };
  return h("div.prefer", box, h("button", { ...attributes, onclick: () => pick().catch(toastFailure) }, "Pick…"));
}

/** Asks in a dialog, and gives the query: any of the values that were ticked in a group, and all of the groups. */
async function picked({ countries, journals, years }, present) {
  const named = ({ label, papers }) => `${label} (${number(papers)})`;
  const box = (each) => checkBox(named(each), { value: each.query, checked: present.includes(each.query) });
  const group = (legend, values) => values.length > 0 && h("fieldset.picks", h("legend", legend), values.map(box));
  const groups = [group("Countries", countries), group("Journals", journals)].filter(Boolean);
  const since = years.find(({ query }) => present.includes(query))?.query;
  const options = [["", "Any"], ...years.map((each) => [each.query, named(each)])];
  const answer = await ask(
    "Prefer the usage of these papers",
    "Prefer them",
    groups,
    choice("Years", options, since, { name: "years" }),
  );
  if (!answer) return null;
  const ticked = groups.map((each) => [...each.querySelectorAll(":checked")].map(({ value }) => value));
  const clauses = ticked.map((values) => (values.length > 1 ? `(${values.join(" OR ")})` : values[0]));
  return [...clauses, answer.years].filter(Boolean).join(" AND ");
}
