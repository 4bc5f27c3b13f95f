// Single-key shortcuts. They rest while the user types, and can be switched off for speech input.

import { preferences } from "./storage.js";

/** Runs `actions[key]` on a key press, until the signal aborts. */
export function onKeys(actions, signal) {
  const listener = (event) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const typing = event.target.closest("input:not([type=checkbox], [type=radio]), textarea, dialog");
    const choosing = event.target.matches("select") && event.key.length > 1; // A drop-down keeps its arrow keys.
    const held = event.repeat && !/^([jk]|Arrow.+)$/.test(event.key); // A key held down must not decide a whole list.
    if (
      !action ||
      typing ||
      choosing ||
      held ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.defaultPrevented
    )
      return;
    if (!preferences.get("keys", true)) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", listener, { signal });
}

/** The attributes of an element whose drop-downs give up the focus after a choice, unless the keyboard is in them. */
export function handingBackFocus(focus) {
  let typedIn;
  return {
    onkeydown: ({ target }) => (typedIn = target),
    onpointerdown: () => (typedIn = null),
    onchange: ({ target }) => target.matches("select") && target !== typedIn && focus(),
  };
}
