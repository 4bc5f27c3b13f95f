// What the corpus holds, how to add to it, and which of its parts give the best clues.

import { get } from "../api.js";
import { count, date, dotted, h, number, submitted, table, textBox } from "../dom.js";
import { isPending, languageOffers, report, resultAddress, startJob, stateBadge } from "../jobs.js";
import { amend } from "../navigation.js";
import { addDictionary, addJournal, addPapers, addTopic } from "../parts/adding.js";
import { removeButton } from "../parts/removing.js";
import { empty, later, toastFailure } from "../parts/states.js";
import { languageChooser, languageName, project } from "../project.js";
import { scoped } from "../scope.js";
import { message } from "../wording.js";

const FEW_TERMS = 10; // A ratio from fewer is shown as doubtful.
const FIRST_ORIGINS = 10;

const MEANINGS = {
  title: "The paper's title.",
  abstract: "Its summary. One in both languages shows most terms beside their translations.",
  keywords: "The authors' own list of terms. Lists in both languages give the surest translations.",
  text: "The body of the paper, which PDFs and full-text XML have.",
  citation_summary: "The sentences in which other papers cite it.",
  cited_titles: "The titles in its bibliography.",
  citing_titles: "The titles of the papers that cite it.",
  mentions: "What blogs and posts say about it.",
  parentheses: "English that the text gives in brackets, and the words just before it.",
  segments: "The sentences of a translation memory.",
};

export async function corpus({ query, signal }) {
  const [status, held] = await Promise.all([get("status", {}, signal), get("contents", {}, signal)]);
  const { summary, advice, stale, engine, other_languages } = status;
  const segments = held.origins.reduce((sum, origin) => sum + origin.segments, 0);
  const figures = [
    [project.papers[project.lang], "paper", ""],
    ...(segments ? [[segments, "segment", "In translation memories"]] : []),
    [summary.passages, "bilingual passage", "Titles and sentences that stand in both languages"],
    [summary.keyword_pairs, "keyword pair", "Keywords that their authors translated"],
    [summary.citation_links, "citation link", "Where one of these papers cites another"],
    [summary.dictionary_entries, "dictionary pair", ""],
  ];
  const figure = ([value, label, meaning]) =>
    h("li.card", h("b", number(value)), label, value !== 1 && "s", h("p.small", meaning));
  const update = h("button", { onclick: () => startJob("index", {}).catch(toastFailure) }, "Update the index");
  const languages = new Intl.ListFormat("en").format(["en", ...project.targets].map(languageName));
  return {
    title: "Corpus",
    live: true,
    content: h(
      "div.stack",
      h(
        "header.row.spread",
        h(
          "div",
          h("h1", project.name),
          h(
            "p.lead",
            dotted(
              languages,
              engine && `kept in the search engine at ${engine}`,
              h("a", { href: scoped("/docs") }, "REST API"),
            ),
          ),
        ),
        languageChooser("Figures for"),
      ),
      stale && h("div.notice.row.spread", h("p", "The index lacks the latest changes to the project."), update),
      languageOffers(other_languages),
      project.suggester &&
        h(
          "p.small.muted",
          `The language model ${project.suggester} suggests translations, which the papers then judge. It is sent the `,
          "terms, the commonest keywords and a term's sentence, and never a whole manuscript.",
          project.suggester_reads_evidence && " It is also sent quotations from your papers, to choose by them.",
        ),
      h("ul.figures", figures.map(figure)),
      advice.length > 0 &&
        h(
          "section.notice",
          h("h2", "What would improve the translations"),
          h(
            "ul",
            advice.map((text) => h("li", message(text))),
          ),
        ),
      h("div.ways", addPapers(), addJournal(), addTopic(), addDictionary()),
      contents(held),
      later("", async () => history(await get("jobs", {}, signal))),
      h("div.overview", coverage(summary), clues(query.get("where") ?? "", signal)),
    ),
  };
}

function contents({ origins, dictionaries }) {
  const row = (name, holds, request, href) => [
    href ? h("a", { href }, name) : name,
    holds,
    removeButton(name, request),
  ];
  const dictionary = ({ name, lang, entries }) =>
    row(name, count(entries, `${languageName(lang)} dictionary pair`), { dictionaries: [name] });
  const origin = ({ file, name, papers, segments }) =>
    segments
      ? row(name, count(segments, "segment"), { files: [file] }, scoped("/memory", { file }))
      : row(name, count(papers, "paper"), { files: [file] });
  const rows = [...dictionaries.map(dictionary), ...origins.map(origin)];
  const [headings, rest] = [["File or address", "Holds", ""], rows.slice(FIRST_ORIGINS)];
  return h(
    "section.card",
    h("h2", "What the corpus was made from"),
    table(headings, rows.slice(0, FIRST_ORIGINS)),
    rest.length > 0 && h("details", h("summary", `${number(rest.length)} more`), table(headings, rest)),
    h("p.small.muted", "A single paper can be removed from its own page."),
  );
}

function history(jobs) {
  const item = (job) =>
    h(
      "li.finding",
      h("p", stateBadge(job), " ", h("b", job.title), " ", h("span.small.muted", date(job.created))),
      report(job),
      resultAddress(job) && h("a.small", { href: resultAddress(job) }, "Open"),
    );
  const items = jobs.filter((job) => !isPending(job)).map(item);
  return items.length > 0 && h("details.card", h("summary", "Earlier work, and what it left out"), h("ol.bare", items));
}

function coverage(summary) {
  const langs = [summary.lang, "en"];
  const papers = summary.papers - (summary.papers_by_lang.en ?? 0);
  const row = (label, cell) => h("tr", h("th", { scope: "row" }, label), langs.map(cell));
  const share = (resource) => (lang) => {
    const value = summary.coverage[`${resource}.${lang}`] / Math.max(papers, 1);
    const href = scoped("/search", { q: `${resource}.${lang}:* -lang:en` });
    const text = value < 0.001 ? "<0.1%" : `${(value * 100).toFixed(1)}%`;
    return h(
      "td",
      h("span.share", h("span.meter", { "--share": value }), value ? h("a", { href }, text) : h("span.muted", "none")),
    );
  };
  const sizes = { Papers: summary.papers_by_lang, Words: summary.words, Phrases: summary.lexicon };
  return h(
    "section.card",
    h("h2", "Coverage"),
    h("p.small.muted", `The share of the ${count(papers, "paper")} not in English that have each part.`),
    h(
      "table.plain.coverage",
      h(
        "thead",
        row("Part", (lang) => h("th", { scope: "col" }, languageName(lang))),
      ),
      h(
        "tbody",
        Object.entries(project.resources).map(([resource, label]) => row(label, share(resource))),
      ),
      h(
        "tbody",
        Object.entries(sizes).map(([label, by]) => row(label, (lang) => h("td", number(by[lang] ?? 0)))),
      ),
    ),
  );
}

function clues(where, signal) {
  const meaning = ([resource, label]) => MEANINGS[resource] && [h("dt", label), h("dd", MEANINGS[resource])];
  return h(
    "section.card",
    h("h2", "Clues"),
    h(
      "p.small.muted",
      "Where does a translation turn up? Find the part of a paper that has the English term among the rows, and read ",
      "along it: the higher the number, the likelier a phrase in that column's part is to translate the term. 0 is no ",
      "better than chance, 2.3 is ten times better, and 4.6 a hundred times. More papers with the parts that score ",
      "high will help most.",
    ),
    later("Measuring the clues…", async () => heatMap(await get("clues", { where }, signal))),
    h(
      "form.fields",
      { role: "search", onsubmit: submitted(amend) },
      textBox("Only the papers that match", { name: "where", value: where, placeholder: "year:>=2015" }),
      h("button", "Measure"),
    ),
    h("h3.label", "The parts of a paper"),
    h("dl.meanings.small", Object.entries(project.resources).map(meaning)),
  );
}

function heatMap({ source, target, rows, columns, ratios, terms, papers }) {
  const measured = ratios.filter((ratio) => ratio.terms);
  if (!papers) return empty("No paper matches", h("p", "Widen the query below."));
  if (!measured.length) return empty("Nothing to measure", h("p", "It takes papers with keywords in both languages."));
  const strongest = Math.max(...measured.map((ratio) => ratio.log_ratio), 1);
  const used = (labels, side) => Object.keys(labels).filter((field) => measured.some((ratio) => ratio[side] === field));
  const targets = used(columns, "target");
  const cell = (row, column) => {
    const ratio = measured.find((each) => each.source === row && each.target === column);
    if (!ratio) return h("td.muted", { title: "Not measured" }, "–");
    const heat = Math.max(ratio.log_ratio, 0) / strongest;
    const title = `The translation was there for ${number(ratio.found)} of ${count(ratio.terms, "term")}`;
    return h("td", { "--heat": heat, title }, ratio.log_ratio.toFixed(1), ratio.terms < FEW_TERMS && "*");
  };
  const doubtful = measured.some((ratio) => ratio.terms < FEW_TERMS);
  return [
    h(
      "div.scrolls",
      { tabindex: 0, role: "region", "aria-label": "Clue heat map" },
      h(
        "table.heat",
        { "--columns": targets.length + 1 },
        h(
          "tr",
          h("th.muted", `${source.toUpperCase()} ↓ ${target.toUpperCase()} →`),
          targets.map((column) => h("th", { scope: "col" }, columns[column])),
        ),
        used(rows, "source").map((row) =>
          h(
            "tr",
            h("th", { scope: "row" }, rows[row]),
            targets.map((column) => cell(row, column)),
          ),
        ),
      ),
    ),
    h(
      "p.small.muted",
      `From ${count(terms, "keyword")} in ${count(papers, "paper")}.`,
      doubtful && ` * From fewer than ${FEW_TERMS} terms.`,
    ),
  ];
}
