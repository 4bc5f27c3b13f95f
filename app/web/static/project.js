// What the server says of its project, and the part of it that the user works in.

import { get, scope } from "./api.js";
import { choice, count } from "./dom.js";
import { amend } from "./navigation.js";
import { preferences } from "./storage.js";
import { LABELS } from "./wording.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });

export const project = {};

export async function loadProject() {
  Object.assign(project, await get("project", { to: null, termbase: null }));
}

/** Takes the language and the term base from an address, or else keeps those that were chosen last. */
export function setScope(query) {
  const last = preferences.get(`scope.${project.name}`, {});
  const lang = [query.get("to"), query.get("from"), last.to].find((code) => project.targets.includes(code));
  const termbase = query.get("termbase") ?? last.termbase;
  project.lang = lang ?? project.targets.find((code) => project.papers[code]) ?? project.targets[0];
  scope.to = project.targets.length > 1 ? project.lang : null;
  scope.termbase = project.termbases.includes(termbase) ? termbase : null;
  preferences.set(`scope.${project.name}`, scope);
}

/** Draws the view again under another scope. It is stored first, since an address cannot say "no term base". */
export function changeScope(changes) {
  preferences.set(`scope.${project.name}`, { ...scope, ...changes });
  amend({ ...changes, offset: null });
}

const onchange = ({ target }) => changeScope({ [target.name]: target.value });

export function languageChooser(label = "Language") {
  const options = project.targets.map((code) => [code, languageName(code)]);
  return options.length > 1 && choice(label, options, project.lang, { name: "to", onchange });
}

export function termbaseChooser() {
  const options = [["", "The project's own"], ...project.termbases.map((name) => [name, name])];
  return options.length > 1 && choice("Term base", options, scope.termbase, { name: "termbase", onchange });
}

/** A drop-down for the language of what the user sends. */
export const sourceChooser = () =>
  choice(LABELS.from, [["", "Detect it"], ...languageOptions(["en", ...project.targets])], "", { name: "from" });

export const paperCount = () => count(project.papers[project.lang] ?? 0, "paper");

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
