// Finding papers by plain words, or by a field query.

import { get } from "../api.js";
import { dotted, h, number, outsideLink } from "../dom.js";
import { amend, amended, go, offsetIn } from "../navigation.js";
import { marked, quotation } from "../parts/evidence.js";
import { filterFields, filtersIn } from "../parts/filters.js";
import { pager } from "../parts/pager.js";
import { empty, failure } from "../parts/states.js";
import { adoptScope, languageChooser, languageName, langOf, paperCount, project } from "../project.js";
import { scope, scoped } from "../scope.js";

const PAGE = 20;

export async function search({ query, signal }) {
  const q = query.get("q")?.trim() ?? "";
  const offset = offsetIn(query);
  const filters = filtersIn(query);
  const input = h("input", {
    name: "q",
    value: q,
    placeholder: "Words, a title, an author or a DOI",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "search",
    "aria-label": "Query",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    go(amended({ q: input.value.trim(), offset: null }));
  };
  const form = h("form.query", { role: "search", onsubmit }, h("div.field", input), h("button.primary", "Search"));
  const asked = { q: q || "*", ...filters };
  const isFiltered = Object.values(filters).some(Boolean);
  const start = empty(`Search ${paperCount()}`, h("p", "See a phrase in use, in either language."));
  const asking = scope.to;
  const page =
    (q || isFiltered) && (await get("search", { ...asked, limit: PAGE, offset }, signal).catch((error) => error));
  if (page?.to) adoptScope({ ...scope, to: page.to }); // Where one language has no match, the server tries the others.
  const none = { sources: {}, years: {}, countries: {} };
  const facets = await get("facets", asked, signal).catch(() => none); // The search says why.
  const found = [
    asking !== scope.to &&
      h(
        "p.notice",
        `Nothing matches in ${languageName(asking)}, so these are the papers for ${languageName(scope.to)}.`,
      ),
    otherReading(q),
    page instanceof Error ? failure(page) : page ? h("div", results(page, offset, isFiltered)) : start,
  ];
  const narrow = ({ target }) => amend({ [target.name]: target.value, offset: null });
  const fields = h("div.fields", filterFields(facets, filters, narrow), languageChooser());
  return {
    title: q || "Search",
    content: [h("h1.unseen", "Search"), form, h("div.with-aside", h("div.stack", fields, found), syntax())],
    shown: () => q || input.focus(),
  };
}

/** Operators are written in capitals. In any other case, outside quotation marks, they are words. */
function otherReading(q) {
  const pieces = q.split(/(["“„«].*?["”“»])/);
  const raise = (piece) =>
    piece.replace(/(?<=[\s)])(?:and|or)(?=[\s(])|(?<=^|[\s(])not(?=[\s(])/gi, (word) => word.toUpperCase());
  const raised = pieces.map((piece, place) => (place % 2 ? piece : raise(piece))).join("");
  const words = ["or", "not"].filter((word) => {
    const times = (text) => text.split(word.toUpperCase()).length;
    return times(raised) > times(q);
  });
  const were = words.length > 1 ? "were read as plain words" : "was read as a plain word";
  const link = h("a", { href: amended({ q: raised, offset: null }) }, raised);
  return words.length > 0 && h("p.notice", `“${words.join("” and “")}” ${were}. Operators take capitals: `, link);
}

function results({ total, hits }, offset, isFiltered) {
  const advice = isFiltered
    ? "Set a filter back to All, or try fewer words."
    : "Every word must occur. Try fewer words.";
  if (!total) return empty("No paper matches", h("p", advice));
  return [
    h("p.muted", { role: "status" }, `${number(total)} ${total === 1 ? "paper matches" : "papers match"}`),
    h("ol.hits", hits.map(hit)),
    pager(total, offset, PAGE),
  ];
}

function hit({ id, title, lang, year, source, authors, link, highlights, is_memory }) {
  const matches = highlights.flatMap(({ text, marks }) => marks.map((mark) => [...text].slice(...mark).join("")));
  const mark = [...new Set(matches.map((text) => text.toLowerCase()))]
    .filter((text) => text.length <= 200)
    .slice(0, 10);
  const inTitle = highlights.find(({ field, text }) => field.startsWith("title.") && text === title);
  const names = authors.slice(0, 3).join("; ") + (authors.length > 3 ? " et al." : "");
  const byline = is_memory ? "Translation memory" : dotted(names, source, year).join("");
  return h(
    "li.card",
    h(
      "h2",
      { lang },
      h(
        "a",
        { href: scoped("/paper", { id, mark, at: highlights[0]?.field }) },
        inTitle ? marked(inTitle) : is_memory ? source : title,
      ),
    ),
    h("p.small.muted", h("span", { lang: langOf(byline) }, byline), " ", outsideLink(link, "Publisher")),
    highlights
      .filter((snippet) => snippet !== inTitle)
      .slice(0, 3)
      .map(quotation),
  );
}

function syntax() {
  const { lang } = project;
  const examples = [
    ['"case study"', "The words in a row"],
    ["title.en:model*", "A word's start, in English titles"],
    ["abstract:(test OR scale) -review", "Either word, and not another"],
    ["year:[2010 TO 2020]", "Those years"],
    [`keywords.${lang}:* -keywords.en:*`, `Keywords only in ${languageName(lang)}`],
  ];
  const fields = [
    ...Object.keys(project.resources),
    "authors",
    "journal",
    "source",
    "country",
    "year",
    "lang",
    "doi",
    "id",
  ];
  return h(
    "aside.card",
    h("h2", "For finer searches"),
    h(
      "dl.examples",
      examples.map(([q, meaning]) => [
        h("dt", h("a", { href: scoped("/search", { q }) }, h("code", q))),
        h("dd", meaning),
      ]),
    ),
    h("p.small.muted", `Case, accents and plurals make no difference. The fields are ${fields.join(", ")}.`),
  );
}
