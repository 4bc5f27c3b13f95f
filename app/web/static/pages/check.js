// Starting a check: of a draft, of a submission, or of the corpus's keywords. With an id in the address, its findings.

import { get } from "../api.js";
import { choice, date, fill, h, submitted } from "../dom.js";
import { resultAddress, startJob } from "../jobs.js";
import { dropTarget, fileButton } from "../parts/files.js";
import { asQuery, filterFields, filtersIn, preferField } from "../parts/filters.js";
import { findings } from "../parts/findings.js";
import { failure, later } from "../parts/states.js";
import { languageChooser, project, sourceChooser, termbaseChooser } from "../project.js";

const KEYWORD_FAULTS = ["unusual", "length", "missing"];

export async function check({ query, signal }) {
  if (query.get("id")) return findings(query, signal);
  const problem = h("div");
  const settings = h(
    "form.fields",
    { onsubmit: (event) => event.preventDefault() },
    sourceChooser(),
    languageChooser(),
    termbaseChooser(),
    preferField(),
  );
  function start(kind, request) {
    const { from, prefer } = Object.fromEntries(new FormData(settings));
    const source = kind === "check" && from ? { from } : {};
    fill(problem);
    startJob(kind, { ...request, ...source }, { signal, query: { prefer } }).catch((error) => fill(problem, failure(error)));
  }
  return {
    title: "Check",
    content: h(
      "div.stack",
      h("header", h("h1", "Check the terms"), h("p.lead", "Against your decisions, and against the usage of the papers.")),
      settings,
      problem,
      h(
        "div.ways",
        oneFile(start),
        twoFiles(start),
        keywords(await get("facets", {}, signal), query, start),
        later("", async () => earlier(await get("jobs", {}, signal))),
      ),
    ),
  };
}

function oneFile(start) {
  const take = (files) => files.forEach((file) => start("check", { file }));
  return h(
    "section.card.way",
    dropTarget(take),
    h("h2", "A draft or a submission"),
    h(
      "p.muted",
      "Drop a bilingual file here (XLIFF, TMX or a table), or a paper that has its title, abstract and keywords in ",
      "both languages. It is not added to the corpus.",
    ),
    h("div.row", fileButton("Choose a file", take, { primary: true })),
  );
}

function twoFiles(start) {
  const field = (label, name) =>
    h("label.stacked.whole", h("span", label), h("input", { type: "file", name, required: true }));
  return h(
    "section.card.way",
    h("h2", "A text and its translation"),
    h("p.muted", "Word, PDF or plain text. A translation in Word can come back with the findings as comments."),
    h(
      "form.fields",
      { onsubmit: submitted((request) => start("check", request)) },
      field("Original", "file"),
      field("Translation", "translation"),
      h("button", "Check the pair"),
    ),
  );
}

function keywords(facets, query, start) {
  const faults = [["", "All"], ...KEYWORD_FAULTS.map((fault) => [fault, project.faults[fault]])];
  const run = ({ fault, ...filters }) => start("keywords", { where: asQuery(filters), faults: fault ? [fault] : [] });
  return h(
    "section.card.way",
    h("h2", "The corpus's keywords"),
    h("p.muted", "Find the papers whose keywords lack a translation, or have one unlike the rest of the corpus."),
    h(
      "form.fields",
      { onsubmit: submitted(run) },
      filterFields(facets, filtersIn(query)),
      choice("Fault", faults, query.get("fault"), { name: "fault" }),
      h("button", "Check the keywords"),
    ),
  );
}

function earlier(jobs) {
  const item = (job) =>
    h("li", h("a", { href: resultAddress(job) }, job.title), " ", h("span.small.muted", date(job.created)));
  const items = jobs.filter(({ outcome }) => outcome?.check).map(item);
  return items.length > 0 && h("section.card.way", h("h2", "Earlier checks"), h("ul.bare", items));
}
