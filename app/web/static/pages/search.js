// Field search.

import { get } from "../api.js";
import { address, count, dotted, h, number, outsideLink } from "../dom.js";
import { go } from "../navigation.js";
import { marked, quotation } from "../parts/evidence.js";
import { pager } from "../parts/pager.js";
import { empty, failure } from "../parts/states.js";
import { languageName, project } from "../project.js";

const PAGE = 20;

export async function search({ query, signal }) {
  const q = query.get("q")?.trim() ?? "";
  const offset = Math.max(Number.parseInt(query.get("offset")) || 0, 0);
  const input = h("input", {
    value: q,
    placeholder: "Words, a “phrase”, or field:value",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "search",
    "aria-label": "Query",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    go(address("/search", { q: input.value.trim() }));
  };
  const form = h("form.query", { role: "search", onsubmit }, h("div.field", input), h("button.primary", "Search"));
  const found =
    q && (await get("search", { q, limit: PAGE, offset }, signal).then((page) => results(page, q, offset), failure));
  const start = empty(`Search ${count(project.papers, "paper")}`, h("p", "See a phrase in use, in either language."));
  return {
    title: q || "Search",
    content: [h("h1.unseen", "Search"), form, h("div.with-aside", h("div", found || start), syntax())],
    shown: () => q || input.focus(),
  };
}

function results({ total, hits }, q, offset) {
  if (!total) return empty("No paper matches", h("p", "Every word must occur. Try fewer words, OR, or a start and *."));
  return [
    h("p.muted", { role: "status" }, `${number(total)} ${total === 1 ? "paper matches" : "papers match"}`),
    h("ol.hits", hits.map(hit)),
    pager(total, offset, PAGE, (start) => address("/search", { q, offset: start || null })),
  ];
}

function hit({ id, title, year, source, authors, link, highlights }) {
  const matches = highlights.flatMap(({ text, marks }) => marks.map((mark) => [...text].slice(...mark).join("")));
  const mark = [...new Set(matches.map((text) => text.toLowerCase()))]
    .filter((text) => text.length <= 200)
    .slice(0, 10);
  const inTitle = highlights.find(({ field, text }) => field.startsWith("title.") && text === title);
  const names = authors.slice(0, 3).join("; ") + (authors.length > 3 ? " et al." : "");
  return h(
    "li.card",
    h("h2", h("a", { href: address("/paper", { id, mark }) }, inTitle ? marked(inTitle) : title)),
    h("p.small.muted", dotted(names, source, year && String(year)), " ", outsideLink(link, "Publisher")),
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
  const fields = [...Object.keys(project.resources), "authors", "source", "year", "lang", "doi", "id"];
  return h(
    "aside.card",
    h("h2", "Queries"),
    h(
      "dl.examples",
      examples.map(([q, meaning]) => [
        h("dt", h("a", { href: address("/search", { q }) }, h("code", q))),
        h("dd", meaning),
      ]),
    ),
    h("p.small.muted", `Case, accents and plurals make no difference. The fields are ${fields.join(", ")}.`),
  );
}
