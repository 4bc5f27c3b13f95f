// Moving between views without loading the page again. Every view has an address that can be shared.

import { address } from "./dom.js";

export function go(href, state = null) {
  const url = new URL(href, location.href);
  if (url.href === location.href) history.replaceState(state, "", url);
  else {
    history.replaceState({ scroll: scrollY }, "");
    history.pushState(state, "", url);
  }
  dispatchEvent(new PopStateEvent("popstate"));
}

/** The present address with some parameters changed. */
export const amended = (changes) =>
  address(location.pathname, { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });

/** Draws the same view with some parameters changed, and keeps the user's place and the focus of a named control. */
export const amend = (changes) => go(amended(changes), { scroll: scrollY, focus: document.activeElement.name });

export const redraw = () => go(location.href, { scroll: scrollY });

export const offsetIn = (query) => Math.max(Number.parseInt(query.get("offset")) || 0, 0);

export function followLinksInPlace() {
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='/']:not([target])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(link.href);
  });
}
