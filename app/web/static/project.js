// What the server says of its project, read once.

import { get } from "./api.js";

export const project = {};

export async function loadProject() {
  if (!project.lang) Object.assign(project, await get("about"));
}

const NAMES = new Intl.DisplayNames("en", { type: "language" });

export const languageName = (code) => project.languages[code] ?? (/^[a-z]{2,3}$/.test(code) ? NAMES.of(code) : code);
export const otherLanguage = (code) => (code === "en" ? project.lang : "en");

/** "Title" and "en" for `title.en`. */
export function fieldParts(field) {
  const [resource, lang] = field.split(".");
  return { label: project.resources[resource] ?? resource, lang };
}
