// What the corpus holds, and which of its parts give the best clues.

import { get } from "../api.js";
import { address, count, h, number } from "../dom.js";
import { go } from "../navigation.js";
import { empty, later, prose } from "../parts/states.js";
import { languageName, project } from "../project.js";

const FEW_TERMS = 10; // A ratio from fewer is shown as doubtful.
const STALE = "The index lacks the latest changes to the project: run `termclue index`.";

export async function corpus({ query, signal }) {
  const { summary, advice, stale, engine, dictionaries } = await get("status", {}, signal);
  const figures = [
    [summary.papers, "paper"],
    [summary.passages, "bilingual passage"],
    [summary.keyword_pairs, "keyword pair"],
    [summary.citation_links, "citation link"],
    [summary.dictionary_entries, "dictionary pair"],
  ];
  return {
    title: "Corpus",
    content: h(
      "div.stack",
      h(
        "header",
        h("h1", project.name),
        h(
          "p.lead",
          `English and ${languageName(summary.lang)}. Store: ${engine ?? "embedded"}. `,
          `Dictionaries: ${dictionaries.join(", ") || "none"}. `,
          h("a", { href: "/docs" }, "REST API"),
        ),
      ),
      [...(stale ? [STALE] : []), ...advice].map((tip) => h("p.notice", prose(tip))),
      h(
        "ul.figures",
        figures.map(([value, label]) => h("li.card", h("b", number(value)), label, value !== 1 && "s")),
      ),
      h("div.overview", coverage(summary), clues(query.get("where") ?? "", signal)),
    ),
  };
}

function coverage(summary) {
  const langs = [summary.lang, "en"];
  const papers = summary.papers - (summary.papers_by_lang.en ?? 0);
  const row = (label, cell) => h("tr", h("th", { scope: "row" }, label), langs.map(cell));
  const share = (resource) => (lang) => {
    const value = summary.coverage[`${resource}.${lang}`] / Math.max(papers, 1);
    const href = address("/search", { q: `${resource}.${lang}:* -lang:en` });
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
    h("p.small.muted", `The share of the ${count(papers, "paper")} not in English that have each resource.`),
    h(
      "table.plain.coverage",
      h(
        "thead",
        row("Resource", (lang) => h("th", { scope: "col" }, languageName(lang))),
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
  const input = h("input", {
    value: where,
    placeholder: "Only year:>=2015",
    "aria-label": "Only the papers that match",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    go(address("/corpus", { where: input.value.trim() }));
  };
  return h(
    "section.card",
    h("h2", "Clues"),
    h(
      "p.small.muted",
      "When an English term is in one part of a paper (the row), how much likelier than chance is a phrase in ",
      "another part (the column) to translate it? ",
      "Each cell is the natural log of that ratio: higher is a stronger clue.",
    ),
    later("Measuring the clues…", async () => heatMap(await get("clues", { where }, signal))),
    h("form.row", { role: "search", onsubmit }, input, h("button", "Measure")),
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
