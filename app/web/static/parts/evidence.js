// Why a translation is offered: its confidence, its clues, and quotations from papers.

import { get } from "../api.js";
import { count, dotted, h, outsideLink, percent } from "../dom.js";
import { fieldParts, langOf } from "../project.js";
import { scope, scoped } from "../scope.js";

const MOST_CLUES = 6;
const SURE = 0.8;
const LIKELY = 0.5;

const STATUSES = {
  kept: "Left untranslated",
  composed: "In no paper: composed from its parts",
  unattested: "In no paper",
  accepted: "Accepted by you",
  admitted: "Admitted by you",
};

/** A snippet's text with its marks. The server counts in code points, where JavaScript counts in UTF-16 units. */
export function marked({ text, marks }) {
  const characters = Array.from(text);
  const between = (start, end) => characters.slice(start, end).join("");
  const pieces = marks.map(([start, end], place) => [
    between(marks[place - 1]?.[1] ?? 0, start),
    h("mark", between(start, end)),
  ]);
  return [pieces, between(marks.at(-1)?.[1] ?? 0)];
}

export function quotation(snippet) {
  const { label, lang } = fieldParts(snippet.field);
  return h("blockquote", h("span.label", dotted(label, lang.toUpperCase())), h("span", { lang }, marked(snippet)));
}

/** One paper, with the term and its translation side by side. The paper's page will mark the `terms`, and open at the quotation. */
export function evidenceItem(evidence, terms) {
  const { paper, title, year, source, link, term, translation } = evidence;
  return h(
    "figure.evidence",
    h("div.sides", term && quotation(term), quotation(translation)),
    h(
      "figcaption",
      h(
        "a",
        { href: scoped("/paper", { id: paper, mark: terms, at: translation.field }), title, lang: langOf(title) },
        title,
      ),
      h("span", { title: source, lang: langOf(source) }, dotted(year && String(year), source !== title && source)),
      outsideLink(link, "Publisher"),
    ),
  );
}

export function confidence(value, calibrated = true) {
  if (value == null) return null;
  const level = value >= SURE ? "sure" : value >= LIKELY ? "likely" : "weak";
  // Rounding must not promise certainty, nor deny all chance.
  const text = value < 0.005 ? "<1%" : percent(Math.min(value, 0.99));
  return h(
    `span.confidence.${level}`,
    { title: calibrated ? "The chance that the authors use this translation" : "A rough guide: it is not calibrated" },
    h("span.meter", { "--share": value }),
    h("span.unseen", "Confidence "),
    !calibrated && "≈",
    text,
  );
}

export const statusBadge = (status) => STATUSES[status] && h(`span.badge.${status}`, STATUSES[status]);

export function clueList(clues) {
  const shares = Object.entries(clues)
    .sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]))
    .filter(([, share]) => Math.abs(share) >= 0.02)
    .slice(0, MOST_CLUES);
  const item = ([name, share]) =>
    h(share < 0 ? "li.against" : "li", name, " ", h("b", share < 0 ? "−" : "", percent(Math.abs(share))));
  return shares.length > 0 && h("ul.clues", { "aria-label": "Clues, by their share of the score" }, shares.map(item));
}

/** The papers that use each translation of an answer, and then each other rival. One with a longer rival counts for that. */
export async function usageOf(translations, { term, source, target }, signal) {
  const to = scope.to && (target === "en" ? source : target);
  const of = [source, target].includes("en") ? term : null;
  const query = { term: translations.map(({ text }) => text.slice(0, 200)), of, lang: target, to };
  return (translations.length ? await get("usage", query, signal) : []).map((usage) => ({ ...usage, to }));
}

/** The translations, each with its `usage`. Cards, charts and searches all count from that, and so agree. */
export async function withUsage(answer, signal) {
  const usages = await usageOf(answer.translations, answer, signal);
  return answer.translations.map((translation, place) => ({ ...translation, usage: usages[place] }));
}

/** How much the papers use a translation, for this term or any other, with a link to all of them. */
export function facts({ usage, variants }, lang) {
  return dotted(
    usage?.papers > 0 &&
      h("a", { href: scoped("/search", { q: usage.query, to: usage.to }) }, `Used in ${count(usage.papers, "paper")}`),
    variants.length > 0 && ["also written ", h("i", { lang }, variants.slice(0, 3).join(", "))],
  );
}
