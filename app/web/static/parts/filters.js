// Choosing papers by journal, year and country.

import { get } from "../api.js";
import { choice, fill, h, number, quoted, textBox } from "../dom.js";

const MOST_OFFERED = 100;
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

/** A box for the field query of the papers to prefer, which offers the corpus's own countries and journals. */
export function preferField(value) {
  const offers = h("datalist", { id: "preferences" });
  async function offer() {
    if (offers.children.length) return;
    const { sources, countries, years } = await get("facets");
    const latest = Object.keys(years).at(-1);
    const option = (query, label, papers) => h("option", { value: query }, papers ? `${label} (${number(papers)})` : label);
    const options = [
      latest && option(`year:>=${latest - 9}`, "The last ten years"),
      ...Object.entries(countries).map(([code, papers]) => option(`country:${code}`, countryName(code), papers)),
      ...Object.entries(sources).map(([name, papers]) => option(`journal:${quoted(name)}`, "Journal", papers)),
    ];
    fill(offers, options.slice(0, MOST_OFFERED));
  }
  const onfocus = () => offer().catch(() => {}); // The box works without them.
  const placeholder = "A journal, a country or some years";
  return [textBox("Prefer these papers", { name: "prefer", value, list: offers.id, placeholder, onfocus }), offers];
}
