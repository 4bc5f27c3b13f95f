// One paper, with its languages side by side.

import { get } from "../api.js";
import { count, dotted, h, number, outsideLink } from "../dom.js";
import { startJob } from "../jobs.js";
import { marked } from "../parts/evidence.js";
import { countryName } from "../parts/filters.js";
import { ask, toastFailure } from "../parts/states.js";
import { lookUpAddress } from "../parts/term-box.js";
import { fieldParts, languageName, project } from "../project.js";
import { scoped } from "../scope.js";

export async function paper({ query, signal }) {
  const view = await get("paper", { id: query.get("id"), mark: query.getAll("mark") }, signal);
  const { paper, heading, link } = view;
  const langs = [...new Set([paper.title, paper.abstract, paper.keywords].flatMap(Object.keys))];
  langs.sort((a, b) => (b === paper.lang) - (a === paper.lang));
  const identifiers = dotted(paper.doi && `DOI ${paper.doi}`, paper.license, `id ${paper.id}`);
  const takeOut = async () => {
    if (!(await ask(`Remove “${heading}” from the corpus?`, "Remove"))) return;
    await startJob("remove", { papers: [paper.id] }).catch(toastFailure);
  };
  return {
    title: heading,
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
          h("button.quiet.last", { onclick: takeOut }, "Remove from the corpus"),
        ),
      ),
      h(
        "div.sides",
        langs.map((lang) => frontMatter(view, lang)),
      ),
      view.segments.length > 0 && segments(view),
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

function fullText({ text, lang }, open) {
  const paragraphs = text.split(/\n\s*\n/).map((paragraph) => h("p", paragraph));
  return h("details.card", { open }, h("summary", "Full text"), h("div.reading", { lang }, paragraphs));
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
