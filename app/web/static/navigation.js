// Moving between views without loading the page again. Every view has an address that can be shared.

export function go(href) {
  const url = new URL(href, location.href);
  if (url.href === location.href) history.replaceState(null, "", url);
  else {
    history.replaceState({ scroll: scrollY }, "");
    history.pushState(null, "", url);
  }
  dispatchEvent(new PopStateEvent("popstate"));
}

export function followLinksInPlace() {
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='/']:not([target])");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(link.href);
  });
}
