// Choosing papers by journal, year and country.

import { choice, number, quoted } from "../dom.js";

const COUNTRIES = new Intl.DisplayNames("en", { type: "region" });

export const countryName = (code) => (/^[A-Z]{2}$/.test(code) ? COUNTRIES.of(code) : code);

export const filtersIn = (query) => ({
  journal: query.get("journal"),
  year: query.get("year"),
  country: query.get("country"),
});

/** The same filters as a field query. */
export const asQuery = (filters) =>
  Object.entries(filters)
    .flatMap(([name, value]) => (value ? `${name}:${quoted(value)}` : []))
    .join(" ");

/** A filter with nothing to choose from is left out. */
export function filterFields({ sources, years, countries }, chosen, onchange) {
  function field(name, label, counts, nameOf = String) {
    const isMissing = chosen[name] && !counts.some(([value]) => value === chosen[name]);
    const entries = isMissing ? [[chosen[name], 0], ...counts] : counts;
    const options = entries.map(([value, papers]) => [value, `${nameOf(value)} (${number(papers)})`]);
    return options.length > 0 && choice(label, [["", "All"], ...options], chosen[name], { name, onchange });
  }
  return [
    field("journal", "Journal", Object.entries(sources)),
    field("year", "Year", Object.entries(years).reverse()),
    field("country", "Country", Object.entries(countries), countryName),
  ];
}
