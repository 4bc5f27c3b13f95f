// Starting a check: of a draft, of a submission, or of the corpus's keywords. With an id in the address, its findings.

import { get } from "../api.js";
import { address, choice, date, dotted, fill, h, submitted } from "../dom.js";
import { startJob } from "../jobs.js";
import { dropTarget, fileButton } from "../parts/files.js";
import { asQuery, filterFields, filtersIn } from "../parts/filters.js";
import { findings } from "../parts/findings.js";
import { preferField } from "../parts/prefer.js";
import { failure, later } from "../parts/states.js";
import { languageChooser, project, termbaseChooser } from "../project.js";
import { forTermbase, scoped } from "../scope.js";
import { LABELS } from "../wording.js";

const KEYWORD_FAULTS = ["unusual", "length", "missing"];

export async function check({ query, signal }) {
  if (query.get("id")) return findings(query, signal);
  const problem = h("div");
  const languages = Object.entries({ en: "English", ...project.known_languages }).sort(([, a], [, b]) =>
    a.localeCompare(b),
  );
  const language = (label, name) => choice(label, [["", "Detect it"], ...languages], "", { name });
  const settings = h(
    "form.fields",
    { onsubmit: (event) => event.preventDefault() },
    language(LABELS.from, "from"),
    language("Target language", "into"),
    termbaseChooser(),
    project.ready && preferField(),
  );
  const chosen = () => Object.fromEntries(new FormData(settings));

  function start(kind, request, scope) {
    fill(problem);
    const options = { signal, query: { prefer: chosen().prefer, ...scope } };
    startJob(kind, request, options).catch((error) => fill(problem, failure(error)));
  }

  // A draft's languages are its own, whichever of the project's the view is in.
  const checkDraft = (files) => start("check", { ...files, from: chosen().from || null }, { to: chosen().into });
  const content = h(
    "div.stack",
    h("header", h("h1", "Check a translation"), lead()),
    settings,
    problem,
    h(
      "div.ways",
      oneFile(checkDraft),
      twoFiles(checkDraft),
      project.ready && keywords(await get("facets", {}, signal), query, (request) => start("keywords", request)),
      later("", async () => earlier(await get("jobs", {}, signal))),
    ),
  );
  return { title: "Check", content, live: true };
}

function lead() {
  const termbase = h("a", { href: scoped("/decisions") }, "your term base");
  const usage = project.ready
    ? " and the usage of the papers."
    : [". Once you ", h("a", { href: scoped("/corpus") }, "add papers"), ", their usage counts too."];
  return h("p.lead", "For changed numbers, names and negations, for omissions, and against ", termbase, usage);
}

function oneFile(checkDraft) {
  const take = (files) => files.forEach((file) => checkDraft({ file }));
  return h(
    "section.card.way",
    dropTarget(take),
    h("h2", "A draft or a submission"),
    h(
      "p.muted",
      "Drop a bilingual file here (XLIFF, TMX or a table), or a paper that has its title, abstract and keywords in ",
      "both languages. An XLIFF file can come back with the findings as notes. Nothing is added to the corpus.",
    ),
    h("div.row", fileButton(forTermbase("Check a file"), take, { primary: true })),
  );
}

function twoFiles(checkDraft) {
  const field = (label, name) =>
    h("label.stacked.whole", h("span", label), h("input", { type: "file", name, required: true }));
  return h(
    "section.card.way",
    h("h2", "A text and its translation"),
    h("p.muted", "Word, PDF or plain text. A translation in Word can come back with the findings as comments."),
    h(
      "form.fields",
      { onsubmit: submitted(checkDraft) },
      field("Original", "file"),
      field("Translation", "translation"),
      h("button", forTermbase("Check the pair")),
    ),
  );
}

function keywords(facets, query, start) {
  const faults = [["", "All"], ...KEYWORD_FAULTS.map((fault) => [fault, project.faults[fault]])];
  const run = ({ fault, journal, year, country }) =>
    start({ where: asQuery({ journal, year, country }), faults: fault ? [fault] : [] });
  return h(
    "section.card.way",
    h("h2", "The corpus's keywords"),
    h("p.muted", "Find the papers whose keywords lack a translation, or have one unlike the rest of the corpus."),
    h(
      "form.fields",
      { onsubmit: submitted(run) },
      languageChooser(),
      filterFields(facets, filtersIn(query)),
      choice("Fault", faults, query.get("fault"), { name: "fault" }),
      h("button", forTermbase("Check the keywords")),
    ),
  );
}

function earlier(jobs) {
  function item({ title, created, outcome, scope }) {
    const termbase = project.termbases.includes(scope.termbase) ? scope.termbase : null;
    const link = h("a", { href: address("/check", { id: outcome.check, to: scope.to, termbase }) }, title);
    return h("li", link, " ", h("span.small.muted", dotted(scope.termbase, date(created))));
  }
  const items = jobs.filter(({ outcome }) => outcome?.check).map(item);
  return items.length > 0 && h("section.card.way", h("h2", "Earlier checks"), h("ul.bare", items));
}
