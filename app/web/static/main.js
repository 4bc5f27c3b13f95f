// Draws the view that the address names. A view is `async ({query, signal}) => ({title, content, shown, live})`.
// A `live` view is drawn again when a job has changed the corpus.

import { useToken } from "./api.js";
import { dotted, fill, h } from "./dom.js";
import { watchJobs } from "./jobs.js";
import { onKeys } from "./keys.js";
import { amended, followLinksInPlace, redraw } from "./navigation.js";
import { signIn } from "./pages/sign-in.js";
import { ignoreStrayDrops } from "./parts/files.js";
import { empty, failure } from "./parts/states.js";
import { loadProject, paperCount, project, setScope } from "./project.js";
import { scope, scoped } from "./scope.js";
import { forgetEverything, preferences, whenForgottenElsewhere } from "./storage.js";
import { refill } from "./typing.js";

// A view's modules are fetched when it is first shown.
const VIEWS = {
  "/": async () => (await import("./pages/lookup.js")).lookUp,
  "/verify": async () => (await import("./pages/verify.js")).verify,
  "/glossary": async () => (await import("./pages/glossary.js")).glossary,
  "/decisions": async () => (await import("./pages/decisions.js")).decisions,
  "/search": async () => (await import("./pages/search.js")).search,
  "/paper": async () => (await import("./pages/paper.js")).paper,
  "/memory": async () => (await import("./pages/memory.js")).memory,
  "/check": async () => (await import("./pages/check.js")).check,
  "/corpus": async () => (await import("./pages/corpus.js")).corpus,
  "/docs": async () => (await import("./pages/docs.js")).docs,
};
const welcome = async () => (await import("./pages/welcome.js")).welcome;
const WITHOUT_PAPERS = ["/check", "/decisions", "/docs"]; // The views that work while the project has no index.
const SECTIONS = {
  "/verify": "/",
  "/memory": "/corpus",
  "/decisions": "/glossary",
  "/paper": "/search",
  "/docs": "/corpus",
};

const byId = (id) => document.getElementById(id);
const here = () => location.pathname + location.search;
const main = byId("main");
let current, drawnAt, isLive;

async function draw({ isSameView = false } = {}) {
  current?.abort();
  const { signal } = (current = new AbortController());
  drawnAt = here();
  main.ariaBusy = "true";
  const view = await load(signal);
  if (signal.aborted) return;
  main.ariaBusy = "false";
  isLive = view.live;
  document.title = `${view.title} · termclue`;
  drawnAt = here(); // The view may have adopted a scope.
  showHeader();
  (isSameView ? refill : fill)(main, view.content);
  const kept = main.contains(document.activeElement) && document.activeElement !== main && document.activeElement;
  if (!kept) main.focus({ preventScroll: true });
  scrollTo(0, history.state?.scroll ?? 0);
  view.shown?.();
  if (kept) kept.focus({ preventScroll: true });
}

async function load(signal) {
  const query = new URLSearchParams(location.search);
  const path = location.pathname;
  if (!VIEWS[path]) return notFound();
  try {
    await loadProject();
    const view = await (project.ready || WITHOUT_PAPERS.includes(path) ? VIEWS[path] : welcome)();
    signal.throwIfAborted(); // The scope is now another view's to set.
    setScope(query);
    watchJobs(onCorpusChange);
    return await view({ query, signal });
  } catch (error) {
    if (error.status === 401) return signIn(draw);
    const title = error.status === 404 ? "Not found" : "Something went wrong";
    return { title, content: h("div.stack", h("h1", title), failure(error, redraw), wayOut(error)) };
  }
}

/** An address may name a term base that has been deleted since, or that was mistyped. */
function wayOut({ parameter }) {
  const link = (termbase, label) => h("a.button", { href: amended({ termbase }) }, label);
  const others = () => project.termbases.map((name) => link(name, `Go on in ${name}`));
  return parameter === "termbase" && h("div.row", link(null, "Go on with the project's decisions"), others());
}

function notFound() {
  const advice = empty("There is no page at this address", h("a.button", { href: scoped("/") }, "Look a term up"));
  return { title: "Not found", content: [h("h1.unseen", "Not found"), advice] };
}

function showHeader() {
  for (const link of document.querySelectorAll(".top a")) link.setAttribute("href", scoped(link.pathname));
  for (const link of document.querySelectorAll(".top nav a")) {
    link.ariaCurrent = link.pathname === (SECTIONS[location.pathname] ?? location.pathname) ? "page" : null;
  }
  if (!project.name) return; // The server has not answered yet.
  fill(
    byId("project"),
    dotted(scope.termbase && h("b", h("span.wide", "term base "), scope.termbase), project.name, paperCount()),
  );
  byId("sign-out").hidden = !project.shared;
}

async function onCorpusChange() {
  await loadProject();
  showHeader();
  if (isLive) redraw();
}

function signOut() {
  useToken(null); // Other tabs see this, and leave too.
  leave();
}

function leave() {
  forgetEverything();
  location.assign("/");
}

function setUpTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = preferences.get("theme");
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const apply = () => {
    document.documentElement.style.colorScheme = chosen ?? "";
    byId("theme").textContent = isDark() ? "Light" : "Dark";
    byId("theme").ariaLabel = `${byId("theme").textContent} theme`;
  };
  byId("theme").onclick = () => {
    chosen = isDark() === system.matches ? (isDark() ? "light" : "dark") : null; // Back in step with the system.
    preferences.set("theme", chosen);
    apply();
  };
  system.onchange = apply;
  apply();
}

function setUpKeys() {
  const showKeys = () => byId("keys").showModal();
  byId("help").onclick = showKeys;
  byId("single-keys").checked = preferences.get("keys", true);
  byId("single-keys").onchange = (event) => preferences.set("keys", event.target.checked);
  onKeys({ "?": showKeys, "/": () => main.querySelector("[role=search] input")?.select() });
  addEventListener("keydown", (event) => {
    if (
      event.key === "Escape" &&
      !event.defaultPrevented &&
      !event.isComposing &&
      event.target.matches("main input, main select")
    ) {
      event.preventDefault();
      main.focus({ preventScroll: true });
    }
  });
}

setUpTheme();
setUpKeys();
byId("sign-out").onclick = signOut;
whenForgottenElsewhere("token", leave);
followLinksInPlace();
ignoreStrayDrops();
addEventListener("navigated", ({ detail }) => draw(detail));
addEventListener("popstate", () => {
  const onlyTheFragmentChanged = drawnAt === here();
  if (!onlyTheFragmentChanged) draw();
});
draw();
