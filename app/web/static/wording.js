// The server words its messages for a terminal. Here they are put in the words of the app.

import { capitalised, h } from "./dom.js";

/** The label of the control that does what an option of the commands does. */
export const LABELS = {
  from: "Source language",
  to: "Language",
  locale: "Language",
  lang: "Language besides English",
  encoding: "Encoding",
  status: "Meaning of statuses",
  overwrite: "Overwrite later decisions",
};

const OPTION = new RegExp(`(?<= )--(${Object.keys(LABELS).join("|")})\\b( '[^']*')?`, "g");
const REWORDINGS = [
  [/; `termclue read --help` lists the formats/g, ""],
  [/; give a translation memory to `termclue index`/g, "; add a translation memory under Corpus"],
  [/index it, and run `termclue check` with no file/g, "add it under Corpus, and check the corpus's keywords"],
  [/start it with `review import[^`]*`/g, "start it under Decisions"],
  [/use `index --dictionary[^.]*/g, "add one below"],
  [/; to add it, run `termclue index --lang[^`]*`/g, ""],
  [/(?<=--(from|lang)) [a-z]{2,3}\b( or (--from )?[a-z]{2,3}\b)*/g, ""],
  [/, as in --encoding \S+,/g, " with --encoding,"],
  [OPTION, (_, name, example) => `“${LABELS[name]}”${example ? `, as in${example}` : ""}`],
];

/** A text, with what it has between backticks set as code. */
export const prose = (text) => text.split("`").map((part, place) => (place % 2 ? h("code", part) : part));

/** A message of the server. One that starts with a file's name keeps the name's case. */
export function message(text) {
  const reworded = REWORDINGS.reduce((result, [pattern, words]) => result.replace(pattern, words), text);
  return prose(/^[a-z]+ /.test(reworded) ? capitalised(reworded) : reworded);
}
