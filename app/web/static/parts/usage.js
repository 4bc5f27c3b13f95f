// Rival translations by year and by journal: stacked bars, and their numbers as links to the papers.

import { count, h, number } from "../dom.js";
import { langOf } from "../project.js";
import { scoped } from "../scope.js";

const MOST_SERIES = 5; // Further rivals are only counted.
const MOST_COLUMNS = 26;
const MOST_JOURNALS = 6;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const swatch = (place) => h(`span.swatch.series-${place}`);

/** A number of papers that use a term, which leads to just those papers. */
function papersLink({ term, query, to }, papers, where = "", filters = {}) {
  const label = `${term}${where && `, ${where}`}: ${count(papers, "paper")}`;
  return h("a", { href: scoped("/search", { q: query, to, ...filters }), "aria-label": label }, number(papers));
}

export function usageCharts(rivals, lang) {
  const usages = rivals.slice(0, MOST_SERIES);
  const entry = (usage, place) =>
    h("li", swatch(place), h("span", { lang }, usage.term), papersLink(usage, usage.papers));
  const apart = ({ term, excluding }) =>
    excluding.length > 0 && ` “${term}” leaves out the papers that have “${excluding.join("” or “")}”.`;
  return [
    h("ul.legend", rivals.map(entry)),
    byYear(usages, lang),
    byJournal(usages),
    h("p.small.muted", "These papers use the words, for this term or any other.", rivals.map(apart)),
  ];
}

function byYear(usages, lang) {
  const years = [...new Set(usages.flatMap((usage) => Object.keys(usage.years).map(Number)))].sort((a, b) => a - b);
  if (!years.length) return null;
  const [first, last] = [years[0], years.at(-1)];
  const step = Math.ceil((last - first + 1) / MOST_COLUMNS);
  const groups = [];
  for (let start = first; start <= last; start += step) {
    const span = Array.from({ length: Math.min(step, last - start + 1) }, (_, offset) => start + offset);
    const counts = usages.map((usage) => sum(span.map((year) => usage.years[year] ?? 0)));
    groups.push({ name: span.length > 1 ? `${start}–${span.at(-1)}` : String(start), start, counts });
  }
  const most = Math.max(...groups.map((group) => sum(group.counts)));
  const labelEvery = Math.ceil(groups.length / 5);
  const column = (group, place) =>
    h(
      "div.column",
      bar(group, usages, most),
      place % labelEvery === 0 && h("span.tick", { "aria-hidden": true }, String(group.start)),
    );
  return h(
    "figure.chart",
    h("figcaption.label", step > 1 ? `Papers by ${step} years` : "Papers by year"),
    h("div.columns", h("span.scale", { "aria-hidden": true }, number(most)), groups.map(column)),
    h("details", h("summary", "The numbers for each year"), yearTable(years, usages, lang)),
  );
}

function yearTable(years, usages, lang) {
  const heading = ({ term }, place) => h("th", { scope: "col", lang }, swatch(place), " ", term);
  const cell = (year) => (usage) =>
    h("td", usage.years[year] ? papersLink(usage, usage.years[year], year, { year }) : "–");
  const row = (year) => h("tr", h("th", { scope: "row" }, String(year)), usages.map(cell(year)));
  const head = h("thead", h("tr", h("th", { scope: "col" }, "Year"), usages.map(heading)));
  return h("div.scrolls", h("table.plain", head, h("tbody", years.toReversed().map(row))));
}

function byJournal(usages) {
  const names = new Set(usages.flatMap((usage) => Object.keys(usage.sources)));
  const countIn = (usage, name) => (Object.hasOwn(usage.sources, name) ? usage.sources[name] : 0);
  const groups = [...names]
    .map((name) => ({ name, counts: usages.map((usage) => countIn(usage, name)) }))
    .sort((a, b) => sum(b.counts) - sum(a.counts));
  if (!groups.length) return null;
  const links = ({ name, counts }) =>
    counts.map(
      (value, place) => value > 0 && [swatch(place), papersLink(usages[place], value, name, { journal: name })],
    );
  const row = (group) =>
    h(
      "div.journal",
      h("span", { lang: langOf(group.name) }, group.name),
      h("span.counts", links(group)),
      bar(group, usages, sum(groups[0].counts)),
    );
  const more = groups.length - MOST_JOURNALS;
  return h(
    "figure.chart",
    h("figcaption.label", "Papers by journal"),
    groups.slice(0, MOST_JOURNALS).map(row),
    more > 0 && h("details", h("summary", `${more} more`), groups.slice(MOST_JOURNALS).map(row)),
  );
}

function bar({ name, counts }, usages, most) {
  const parts = counts.map((value, place) => value && `${usages[place].term} in ${count(value, "paper")}`);
  const label = `${name}: ${parts.filter(Boolean).join(", ") || "none"}`;
  return h(
    "div.bar",
    { role: "img", title: label, "aria-label": label },
    counts.map((value, place) => value > 0 && h(`span.series-${place}`, { "--share": value / most })),
  );
}
