// What the server says of its project, and the part of it that the user works in.

import { Failure, get } from "./api.js";
import { choice, count } from "./dom.js";
import { amend, amended } from "./navigation.js";
import { scope } from "./scope.js";
import { LABELS } from "./wording.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });

export const project = {};

export async function loadProject() {
  Object.assign(project, await get("project", { to: null, termbase: null }));
}

/** The language of a tag, as CAT tools send it: "es" for "es-ES". */
export const primaryLanguage = (tag) => tag?.trim().toLowerCase().split(/[-_]/)[0];

/** Takes the scope from an address. It fails on a term base that the project lacks, lest decisions go elsewhere. */
export function setScope(query) {
  const lang = ["to", "from"]
    .map((name) => primaryLanguage(query.get(name)))
    .find((code) => project.targets.includes(code));
  const name = query.get("termbase")?.trim();
  const termbase = name && project.termbases.find((each) => each.toLowerCase() === name.toLowerCase());
  useScope(lang, termbase);
  if (name && !termbase) throw new Failure({ detail: `There is no term base “${name}”.`, parameter: "termbase" }, 404);
}

/** Moves the view and its address into the scope of what it shows: a glossary or a check keeps the one it was made in. */
export function adoptScope({ to, termbase }) {
  useScope(project.targets.includes(to) ? to : project.lang, termbase);
  history.replaceState(history.state, "", amended(scope));
}

function useScope(lang, termbase) {
  project.lang = lang ?? project.targets.find((code) => project.papers[code]) ?? project.targets[0];
  scope.to = project.targets.length > 1 ? project.lang : null;
  scope.termbase = termbase || null;
}

/** Draws the view again in another language or term base. */
export const changeScope = (changes) => amend({ ...changes, offset: null });

function onchange({ target }) {
  // The address now holds the choice, so it is no input for the redraw to carry over.
  for (const option of target.options) option.defaultSelected = option.selected;
  changeScope({ [target.name]: target.value });
}

export function languageChooser(label = "Language") {
  const options = project.targets.map((code) => [code, languageName(code)]);
  return options.length > 1 && choice(label, options, project.lang, { name: "to", onchange });
}

export function termbaseChooser() {
  const options = [["", "The project's own"], ...project.termbases.map((name) => [name, name])];
  return options.length > 1 && choice("Term base", options, scope.termbase, { name: "termbase", onchange });
}

/** A drop-down for the language of what the user sends. */
export const sourceChooser = (chosen) =>
  choice(LABELS.from, [["", "Detect it"], ...languageOptions(["en", ...project.targets])], chosen, { name: "from" });

/** Such as "120 papers", or "120 papers and 2 memories". */
export function paperCount() {
  const [papers, memories] = [project.papers[project.lang] ?? 0, project.memories[project.lang] ?? 0];
  const held = memories === 1 ? "1 memory" : `${memories} memories`;
  return [(papers || !memories) && count(papers, "paper"), memories && held].filter(Boolean).join(" and ");
}

/** The `lang` of a title or a name that comes without one. Chinese and Japanese draw the same characters differently. */
export const langOf = (text) => (/[\p{sc=Han}\p{sc=Hangul}\p{sc=Katakana}]/u.test(text) ? project.lang : "");

export const languageName = (code) => project.languages[code] ?? (/^[a-z]{2,3}$/.test(code) ? NAMES.of(code) : code);
export const otherLanguage = (code) => (code === "en" ? project.lang : "en");
export const languageOptions = (codes) => codes.map((code) => [code, languageName(code)]);

/** "Title" and "en" for `title.en`. */
export function fieldParts(field) {
  const [resource, lang] = field.split(".");
  return { label: project.resources[resource] ?? resource, lang };
}
