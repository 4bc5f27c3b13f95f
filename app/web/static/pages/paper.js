// One paper, with its languages side by side.

import { get } from "../api.js";
import { count, dotted, h, number, outsideLink } from "../dom.js";
import { marked, quotation } from "../parts/evidence.js";
import { countryName } from "../parts/filters.js";
import { removeButton } from "../parts/removing.js";
import { lookUpAddress } from "../parts/term-box.js";
import { adoptScope, fieldParts, languageName, project } from "../project.js";
import { scope, scoped } from "../scope.js";

const FRONT_MATTER = /^(title|abstract|keywords)\./;
const FULL_TEXT = /^(text|parentheses)\./;

export async function paper({ query, signal }) {
  const view = await get("paper", { id: query.get("id"), mark: query.getAll("mark") }, signal);
  adoptScope({ ...scope, to: view.to });
  if (view.memory) return ofMemory(view);
  const { paper, heading, link } = view;
  const langs = [...new Set([paper.title, paper.abstract, paper.keywords].flatMap(Object.keys))];
  langs.sort((a, b) => (b === paper.lang) - (a === paper.lang));
  const identifiers = dotted(paper.doi && `DOI ${paper.doi}`, paper.license, `id ${paper.id}`);
  const body = paper.text ? fullText(view, !langs.length) : null;
  const elsewhere = view.marked.filter(({ field }) => !FRONT_MATTER.test(field) && !FULL_TEXT.test(field));
  const isQuotedFromText = FULL_TEXT.test(query.get("at")) && !history.state?.scroll;
  return {
    title: heading,
    shown: () => isQuotedFromText && body?.querySelector("mark")?.scrollIntoView({ block: "center" }),
    content: h(
      "article.paper",
      h(
        "header",
        h("p.label", dotted(paper.source, paper.year && String(paper.year), countryName(paper.country))),
        h("h1", { lang: langs.find((lang) => paper.title[lang] === heading) ?? paper.lang }, heading),
        h("p", { lang: paper.lang }, paper.authors.join("; ")),
        h("p.small.muted", identifiers),
        h(
          "div.row",
          outsideLink(link, "Read it at the publisher"),
          removeButton(`“${heading}”`, { papers: [paper.id] }, "Remove from the corpus"),
        ),
      ),
      h(
        "div.sides",
        langs.map((lang) => frontMatter(view, lang)),
      ),
      elsewhere.length > 0 &&
        h("section.card.stack.tight", h("h2", "In its citations and mentions"), elsewhere.map(quotation)),
      view.segments.length > 0 && segments(view),
      body,
      list("References", paper.references, reference),
      list("Cited by", view.citing_titles),
      list("What citing papers say", view.citing_sentences),
      list("Mentions", paper.mentions, ({ lang, text }) => h("span", { lang }, text)),
    ),
  };
}

/** The index holds a memory in pieces. Any of them stands for the whole. */
function ofMemory(view) {
  const whole = h("a", { href: scoped("/memory", { file: view.memory }) }, "See the whole memory");
  const header = h("header", h("p.label", "Translation memory"), h("h1", view.paper.source), whole);
  return { title: view.paper.source, content: h("article.paper", header, segments(view)) };
}

function frontMatter(view, lang) {
  const parts = (resource) => view.marked.filter(({ field }) => field === `${resource}.${lang}`);
  function keyword(snippet) {
    const href = project.languages[lang] && lookUpAddress(snippet.text, lang);
    return h("li", h(href ? "a.chip" : "span.chip", { href }, marked(snippet)));
  }
  return h(
    "section.card",
    h("h2.label", languageName(lang)),
    h(
      "div",
      { lang },
      parts("title").map((title) => h("h3", marked(title))),
      parts("abstract").map((abstract) => h("p.reading", marked(abstract))),
      parts("keywords").length > 0 && h("ul.chips", { "aria-label": "Keywords" }, parts("keywords").map(keyword)),
    ),
  );
}

/** The units of a translation memory that hold a marked term, or else its first ones. */
function segments({ segments: shown, segment_count }) {
  const unit = (sides) =>
    h(
      "div.evidence.sides",
      sides.map((side) => h("blockquote", { lang: fieldParts(side.field).lang }, marked(side))),
    );
  return h(
    "section.card",
    h("h2", `${number(shown.length)} of its ${count(segment_count, "segment")}`),
    shown.map(unit),
  );
}

/** It is unfolded if it holds a marked term, or is all that the paper has. */
function fullText(view, isAll) {
  const paragraphs = view.marked.filter(({ field }) => FULL_TEXT.test(field));
  return h(
    "details.card",
    { open: isAll || paragraphs.some(({ marks }) => marks.length) },
    h("summary", "Full text"),
    h(
      "div.reading",
      { lang: view.paper.lang },
      paragraphs.map((each) => h("p", marked(each))),
    ),
  );
}

function reference({ raw, title, doi, id }) {
  const text = raw || title || doi || id;
  return [text, " ", id && h("a", { href: scoped("/paper", { id }) }, "Open"), " ", doi && doiLink(doi)];
}

const doiLink = (doi) => outsideLink(`https://doi.org/${doi}`, "DOI");

function list(heading, items, draw = (text) => text) {
  const summary = h("summary", heading, " ", h("span.muted", number(items.length)));
  const rows = items.map((item) => h("li", draw(item)));
  return items.length > 0 && h("details.card", summary, h("ol.references", rows));
}
