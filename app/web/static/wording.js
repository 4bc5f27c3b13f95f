// Labels of controls, and the server's messages as the app shows them.

import { capitalised, h } from "./dom.js";

/** The label of each option's control. */
export const LABELS = {
  from: "Source language",
  lang: "Language besides English",
  encoding: "Encoding",
  status: "Meaning of statuses",
  overwrite: "Overwrite later decisions",
};

/** A text, with what it has between backticks set as code. */
export const prose = (text) => text.split("`").map((part, place) => (place % 2 ? h("code", part) : part));

/** A message of the server. One that starts with a file's name keeps the name's case. */
export const message = (text) => prose(/^[a-z]+ /.test(text) ? capitalised(text) : text);
