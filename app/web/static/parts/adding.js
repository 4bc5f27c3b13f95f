// The ways to add to a corpus: files, a journal's address, a topic, a dictionary, or the sample.

import { post } from "../api.js";
import { choice, fill, h, submitted, textBox } from "../dom.js";
import { startJob, withUploads } from "../jobs.js";
import { languageOptions, project } from "../project.js";
import { LABELS } from "../wording.js";
import { dropTarget, encodingField, fileButton } from "./files.js";
import { failure, waiting } from "./states.js";

/** A card whose `controls` are given `run`, which shows on the card why something could not be started. */
function way(heading, about, controls, takeFiles) {
  const outcome = h("div");
  const run = (work) => {
    fill(outcome);
    return work.catch((error) => fill(outcome, failure(error)));
  };
  const drop = takeFiles ? dropTarget((files) => run(takeFiles(files))) : {};
  return h("section.card.way", drop, h("h2", heading), h("p.muted", about), controls(run), outcome);
}

/** A drop-down of the project's languages and then of all others. `none` heads it in a project that has none yet. */
function languageField(none) {
  const others = Object.entries(project.known_languages).filter(([code]) => !project.targets.includes(code));
  const options = [...languageOptions(project.targets), ...others.sort((a, b) => a[1].localeCompare(b[1]))];
  return choice(LABELS.lang, project.lang ? options : [["", none], ...options], project.lang, { name: "lang" });
}

export function addPapers() {
  const [language, encoding] = [languageField("Detect it"), encodingField()];
  const take = (papers) =>
    startJob("index", { papers, lang: language.lastChild.value || null, encoding: encoding.lastChild.value });
  return way(
    "Add your files",
    `Drop papers, a folder or a zip here: PDF, Word, XML, a database's export, or a translation memory (TMX, XLIFF). ` +
      `Up to ${project.upload_bytes / 2 ** 30} GiB each.`,
    (run) => [
      h(
        "div.fields",
        language,
        fileButton("Choose files", (files) => run(take(files)), { multiple: true, primary: true }),
      ),
      h("details.small", h("summary", "Options"), encoding),
    ],
    take,
  );
}

export function addJournal() {
  return way(
    "Fetch a journal",
    "Paste the home page of a journal or a repository. Its titles, abstracts and keywords are fetched.",
    (run) =>
      h(
        "form.fields",
        { onsubmit: submitted(({ url, lang }) => run(startJob("harvest", { url, lang: lang || null }))) },
        textBox("Address", { name: "url", required: true, inputmode: "url", placeholder: "https://" }),
        languageField("Detect it"),
        h("button", "Fetch"),
      ),
  );
}

export function addTopic(value) {
  const topic = textBox("Topic", { name: "topic", value, required: true, maxlength: 500 });
  const language = languageField("Choose…");
  language.lastChild.required = true;
  const status = h("div.small");

  async function takeFrom(manuscript) {
    const sent = await withUploads({ manuscript });
    if (!sent) return;
    fill(status, waiting("Reading its terms…"));
    topic.lastChild.value = await post("topic", sent).finally(() => fill(status));
    topic.lastChild.focus();
  }

  return way(
    value ? "Collect papers on it" : "Collect a topic",
    "Open services are asked for papers that have both languages. They are sent the topic, and nothing else.",
    (run) => [
      h(
        "form.fields",
        { onsubmit: submitted((request) => run(startJob("collect", request))) },
        topic,
        language,
        h(
          "div.row",
          h("button", "Collect"),
          !value && fileButton("Take the topic from a manuscript", ([file]) => run(takeFrom(file))),
        ),
      ),
      status,
    ],
  );
}

export function addDictionary() {
  const take = (dictionaries) => startJob("index", { dictionaries });
  return way(
    "Add a dictionary",
    "It helps with words that the papers seldom use. Drop a word list, a sheet or a TBX file here.",
    (run) =>
      h(
        "div.row",
        fileButton("Choose a dictionary", (files) => run(take(files)), { multiple: true }),
        h("button", { onclick: () => run(startJob("dictionary", {})) }, "Fetch one from FreeDict"),
      ),
    take,
  );
}

export function addSample() {
  return way(
    "Try the sample",
    "A few invented papers in Spanish and English, ready in seconds. You can remove them later, under Corpus.",
    (run) => h("div.row", h("button", { onclick: () => run(startJob("index", { sample: true })) }, "Use the sample")),
  );
}
