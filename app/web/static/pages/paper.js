// One paper, with its languages side by side.

import { get } from "../api.js";
import { address, dotted, h, number, outsideLink } from "../dom.js";
import { marked } from "../parts/evidence.js";
import { lookUpAddress } from "../parts/term-box.js";
import { languageName, project } from "../project.js";

export async function paper({ query, signal }) {
  const view = await get("paper", { id: query.get("id"), mark: query.getAll("mark") }, signal);
  const { paper, heading, link } = view;
  const langs = [...new Set([paper.title, paper.abstract, paper.keywords].flatMap(Object.keys))];
  langs.sort((a, b) => (b === paper.lang) - (a === paper.lang));
  const identifiers = dotted(paper.doi && `DOI ${paper.doi}`, paper.license, `id ${paper.id}`);
  return {
    title: heading,
    content: h(
      "article.paper",
      h(
        "header",
        h("p.label", dotted(paper.source, paper.year && String(paper.year))),
        h("h1", { lang: paper.lang }, heading),
        h("p", paper.authors.join("; ")),
        h("p.small.muted", identifiers),
        outsideLink(link, "Read it at the publisher"),
      ),
      h(
        "div.sides",
        langs.map((lang) => frontMatter(view, lang)),
      ),
      paper.text && fullText(paper, !langs.length),
      list("References", paper.references, reference),
      list("Cited by", view.citing_titles),
      list("What citing papers say", view.citing_sentences),
      list("Mentions", paper.mentions, ({ lang, text }) => h("span", { lang }, text)),
    ),
  };
}

function frontMatter(view, lang) {
  const part = (resource) => view.marked.find(({ field }) => field === `${resource}.${lang}`);
  const keyword = (text) =>
    h("li", project.languages[lang] ? h("a.chip", { href: lookUpAddress(text, lang) }, text) : h("span.chip", text));
  return h(
    "section.card",
    h("h2.label", languageName(lang)),
    h(
      "div",
      { lang },
      part("title") && h("h3", marked(part("title"))),
      part("abstract") && h("p.reading", marked(part("abstract"))),
      view.paper.keywords[lang] && h("ul.chips", { "aria-label": "Keywords" }, view.paper.keywords[lang].map(keyword)),
    ),
  );
}

function fullText({ text, lang }, open) {
  const paragraphs = text.split(/\n\s*\n/).map((paragraph) => h("p", paragraph));
  return h("details.card", { open }, h("summary", "Full text"), h("div.reading", { lang }, paragraphs));
}

function reference({ raw, title, doi, id }) {
  const text = raw || title || doi || id;
  return [text, " ", id && h("a", { href: address("/paper", { id }) }, "Open"), " ", doi && doiLink(doi)];
}

const doiLink = (doi) => outsideLink(`https://doi.org/${doi}`, "DOI");

function list(heading, items, draw = (text) => text) {
  const summary = h("summary", heading, " ", h("span.muted", number(items.length)));
  const rows = items.map((item) => h("li", draw(item)));
  return items.length > 0 && h("details.card", summary, h("ol.references", rows));
}
