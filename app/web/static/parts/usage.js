// Rival translations by year and by journal, as stacked bars. Each bar says its numbers to a screen reader.

import { count, h, number } from "../dom.js";

const MOST_COLUMNS = 26;
const MOST_JOURNALS = 8;

const sum = (values) => values.reduce((total, value) => total + value, 0);

export function usageCharts(usages, lang) {
  const nested = usages.some((usage) => usage.excluding.length);
  return [
    h(
      "ul.legend",
      usages.map(({ term, papers }, place) =>
        h("li", h(`span.swatch.series-${place}`), h("span", { lang }, term), h("span.muted", number(papers))),
      ),
    ),
    byYear(usages),
    byJournal(usages),
    h(
      "p.small.muted",
      "A use inside a longer keyword counts too.",
      usages.length > 1 &&
        (nested ? " A paper with a longer rival counts for that one alone." : " A paper may use several."),
    ),
  ];
}

function byYear(usages) {
  const years = usages.flatMap((usage) => Object.keys(usage.years).map(Number));
  if (!years.length) return null;
  const [first, last] = [Math.min(...years), Math.max(...years)];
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
  );
}

function byJournal(usages) {
  const names = new Set(usages.flatMap((usage) => Object.keys(usage.sources)));
  const countIn = (usage, name) => (Object.hasOwn(usage.sources, name) ? usage.sources[name] : 0);
  const groups = [...names]
    .map((name) => ({ name, counts: usages.map((usage) => countIn(usage, name)) }))
    .sort((a, b) => sum(b.counts) - sum(a.counts));
  if (!groups.length) return null;
  const row = (group) =>
    h(
      "div.journal",
      h("span.name", { title: group.name }, group.name),
      h("span.muted", number(sum(group.counts))),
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
