// Moving between views without loading the page again. Every view has an address that can be shared.

import { address } from "./dom.js";

export function go(href, state = null, detail = {}) {
  const url = new URL(href, location.href);
  if (url.href === location.href) history.replaceState(state, "", url);
  else {
    history.replaceState({ scroll: scrollY }, "");
    history.pushState(state, "", url);
  }
  dispatchEvent(new CustomEvent("navigated", { detail }));
}

/** The present address with some parameters changed. */
export function amended(changes) {
  const query = new URLSearchParams(location.search);
  const present = Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name)]));
  return address(location.pathname, { ...present, ...changes });
}

/** Draws the same view with some parameters changed, and keeps the user's place and input. */
export const amend = (changes) => go(amended(changes), { scroll: scrollY }, { isSameView: true });

export const redraw = () => go(location.href, { scroll: scrollY }, { isSameView: true });

export const offsetIn = (query) => Math.max(Number.parseInt(query.get("offset")) || 0, 0);

export function followLinksInPlace() {
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='/']:not([target])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(link.href);
  });
}
