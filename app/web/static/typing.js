// Drawing part of a page again without losing what the user has typed, chosen, unfolded or focused in it.

import { fill } from "./dom.js";

/** Replaces an element's children, and carries the user's input over to the new controls of the same names. */
export function refill(element, ...children) {
  const [before, focused] = [controls(element), document.activeElement];
  fill(element, children);
  for (const [key, control] of controls(element)) {
    const old = before.get(key);
    if (old) carryOver(old, control);
    if (old !== focused) continue;
    control.focus({ preventScroll: true });
    if (old.selectionStart != null) control.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
  return element;
}

/** By a key that outlasts a redraw: the kind of control, its name or else its label, and its place among namesakes. */
function controls(element) {
  const all = element.querySelectorAll("details, summary, input, select, textarea, button[name]");
  const label = (each) => (each.labels?.[0] ?? each.querySelector("summary") ?? each).firstChild?.textContent;
  const namesakes = Map.groupBy(all, (each) => `${each.tagName} ${each.name || each.ariaLabel || label(each)}`);
  return new Map([...namesakes].flatMap(([name, group]) => group.map((each, place) => [`${name} ${place}`, each])));
}

/** A control that the user has not changed takes the value that it is drawn with. */
function carryOver(old, control) {
  if (old.matches("details")) control.open ||= old.open;
  else if (old.type === "file") control.files = old.files;
  else if (old.type === "checkbox" || old.type === "radio") {
    if (old.checked !== old.defaultChecked) control.checked = old.checked;
  } else if (old.matches("select")) {
    const drawn = old.querySelector("[selected]") ?? old.options[0];
    const isOffered = [...control.options].some(({ value }) => value === old.value);
    if (isOffered && !drawn.selected) control.value = old.value;
  } else if (old.matches("input, textarea") && old.value !== old.defaultValue) control.value = old.value;
}
