// The answer to a look-up: a card for each translation, beside the chart of who uses which.

import { get } from "../api.js";
import { count, h, once, quoted } from "../dom.js";
import { amend } from "../navigation.js";
import { languageName } from "../project.js";
import { scope, scoped } from "../scope.js";
import { correctionForm } from "./deciding.js";
import { clueList, confidence, evidenceItem, facts, statusBadge } from "./evidence.js";
import { copy, empty, later, toastFailure } from "./states.js";
import { lookUpAddress } from "./term-box.js";
import { usageCharts } from "./usage.js";

const RIVAL = 0.05; // A translation with less confidence is folded away, unless authors have paired it with the term.
const MOST_CHARTED = 5;

const isRival = ({ confidence, listed, status }, place) =>
  place === 0 || confidence >= RIVAL || listed > 0 || status === "admitted";

export function termChips(heading, terms) {
  const chip = ({ text, lang }) => h("li", h("a.chip", { href: lookUpAddress(text, lang), lang }, text));
  return terms.length > 0 && h("section", h("h2.label", heading), h("ul.chips", terms.map(chip)));
}

/** `record(action, translation)` saves a decision. `more` is how many translations to ask for next, if any are left. */
export function answerView(answer, { decisions, record, more, unfold, signal }) {
  const { source, target, translations, remarks, parts } = answer;
  const note = remarks.reduce((text, remark) => text.replace(remark, ""), answer.note).trim(); // About this term alone.
  const term = answer.corrected || answer.term;
  const [rivals, rest] = [translations.filter(isRival), translations.filter((...each) => !isRival(...each))];
  const decided = (...decision) => once(() => record(...decision).catch(toastFailure));
  const canDecide = source === "en" || target === "en"; // A decision pairs a language with English.
  const card = (each) => translationCard(each, { ...answer, term }, canDecide && decided, rivals.length === 1);
  const save = (translation, remark) => record("accept", translation, { note: remark });
  const charted = rivals.map(({ usage }) => usage).filter(({ papers }) => papers);
  const moreButton =
    more && h("button", { name: "top", onclick: () => amend({ top: more }) }, "Show more translations");
  return [
    h(
      "div.row.spread.heading",
      h("h1", { tabindex: -1 }, h("span", { lang: source }, term), h("span.muted", ` in ${languageName(target)}`)),
      h("button.quiet", { onclick: () => copy(location.href, "the link to this look-up") }, "Copy link"),
    ),
    h(
      "div.with-aside",
      h(
        "div.stack",
        translations.length ? note && h("p.notice", { role: "status" }, note) : nothingFound({ ...answer, note }),
        remarks.length > 0 && h("p.small.muted", remarks.join(" ")),
        rivals.slice(0, 1).map(card),
        parts.length > 0 && h("section.card", h("h2", "What the papers have for its parts"), parts.map(part(answer))),
        rivals.slice(1).map(card),
        rest.length > 0 &&
          h(
            "details.more",
            { open: unfold },
            h("summary", "Less likely: ", h("span", { lang: target }, rest.map(({ text }) => text).join(", "))),
            h("div.stack", rest.map(card)),
          ),
        moreButton && h("div", moreButton),
        canDecide &&
          h(
            "details.more",
            h("summary", "Add your own translation"),
            h("div.card", correctionForm({ lang: target, save })),
          ),
        rejections(decisions, answer, decided),
      ),
      h(
        "aside.stack",
        { "aria-label": "Usage" },
        charted.length > 0 &&
          h(
            "section.card",
            h("h2", charted.length > 1 ? "Who uses which" : "Who uses it"),
            usageCharts(charted.slice(0, MOST_CHARTED), target),
          ),
        later("", () => relatedTerms(term, answer, signal)),
      ),
    ),
  ];
}

function translationCard(translation, { term, target, calibrated }, decided, isAlone) {
  const { text, status, evidence } = translation;
  const action = (label, onclick, title) =>
    h("button.quiet", { onclick, title, "aria-label": `${label} ${text}` }, label);
  const decisions = () =>
    status === "accepted" || status === "admitted"
      ? action("Take back", decided("forget", text))
      : [
          action("Accept", decided("accept", text), "Prefer it from now on"),
          action("Admit", decided("admit", text), "Allow it, without preferring it"),
          action("Reject", decided("reject", text), "Never offer it again"),
        ];
  const quotes = evidence.map((each) => evidenceItem(each, [term, text]));
  const open = isAlone ? quotes.length : 1; // Rivals must fit on one screen.
  return h(
    "article.card.translation",
    h(
      "header",
      h("h2", { lang: target }, text),
      status !== "accepted" && confidence(translation.confidence, calibrated),
      statusBadge(status),
      translation.suggested && h("span.badge", "Also suggested by the language model"),
      h(
        "div.actions",
        action("Copy", () => copy(text, `“${text}”`)),
        decided && decisions(),
      ),
    ),
    h("p.small.muted", facts(translation, target)),
    clueList(translation.clues),
    quotes.slice(0, open),
    quotes.length > open && h("details", h("summary", count(quotes.length - open, "more paper")), quotes.slice(open)),
  );
}

const part =
  ({ source, target }) =>
  ({ term, translation: { text, evidence } }) =>
    h(
      "div.finding",
      h(
        "p.pair",
        h("a", { href: lookUpAddress(term, source), lang: source }, term),
        " → ",
        h("b", { lang: target }, text),
      ),
      evidence.slice(0, 1).map((each) => evidenceItem(each, [term, text])),
    );

function rejections(decisions, { source, target }, decided) {
  const rejected = decisions.filter(
    ({ verdict, english, foreign }) => /rejected|forbidden/.test(verdict) && english && foreign,
  );
  const item = (text) =>
    h(
      "li",
      h("s", { lang: target }, text),
      h("button.quiet", { onclick: decided("forget", text), "aria-label": `Restore ${text}` }, "Restore"),
    );
  const texts = rejected.map((each) => (source === "en" ? each.foreign : each.english));
  return texts.length > 0 && h("section", h("h2.label", "Rejected or forbidden"), h("ul.rejected", texts.map(item)));
}

function nothingFound({ term, source, target, note }) {
  return empty(
    "No translation found",
    h("p", note, " Check the spelling, or try a shorter part of it."),
    h(
      "div.row",
      h(
        "a.button",
        { href: lookUpAddress(term, target, { to: scope.to && source }) },
        `Look it up as ${languageName(target)}`,
      ),
      h("a.button", { href: scoped("/search", { q: quoted(term) }) }, "Search the papers"),
    ),
  );
}

/** Keywords that hold the term. */
async function relatedTerms(term, { source }, signal) {
  const found = await get("complete", { prefix: term, from: source, limit: 12 }, signal);
  const isTerm = ({ text }) => text.localeCompare(term, "en", { sensitivity: "base" }) === 0;
  return termChips(
    "Related keywords",
    found.filter((each) => each.lang === source && each.listed && !isTerm(each)),
  );
}
