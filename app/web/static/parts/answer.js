// The answer to a look-up: a card for each translation, beside the chart of who uses which.

import { h, quoted } from "../dom.js";
import { amend } from "../navigation.js";
import { languageName } from "../project.js";
import { scope, scoped } from "../scope.js";
import { addTopic } from "./adding.js";
import { confidence, evidenceItem, usageOf } from "./evidence.js";
import { copy, later } from "./states.js";
import { completions, lookUpAddress } from "./term-box.js";
import { translationCard } from "./translation-card.js";
import { usageCharts } from "./usage.js";
import { isEndorsed, verdictLine } from "./verdict.js";

const RIVAL = 0.05; // A translation with less confidence is folded away, unless the papers vouch for it.

const isRival = (each, place) => !each.guess && (place === 0 || isEndorsed(each) || each.confidence >= RIVAL);

/** `carried` are the parameters that a link to another term of the same language keeps. */
export function termChips(heading, terms, carried) {
  const chip = ({ text, lang }) => h("li", h("a.chip", { href: lookUpAddress(text, lang, carried), lang }, text));
  return terms.length > 0 && h("section", h("h2.label", heading), h("ul.chips", terms.map(chip)));
}

/** The answer with the `usage` of each rival, and as `charted` those and any others that the papers pair with the term. */
export async function withRivals(answer, signal) {
  const rivals = answer.translations.filter(isRival).filter((each, place) => place === 0 || isEndorsed(each));
  const charted = await usageOf(rivals, answer, signal);
  const translations = answer.translations.map((each) => ({ ...each, usage: charted[rivals.indexOf(each)] }));
  return { ...answer, translations, charted: charted.filter(({ papers }) => papers) };
}

/** `yours` is the card of the user's translation. `more` is how many translations to ask for next, if any are left. */
export function answerView(answer, { yours, decisions, carried, more, unfold, signal }) {
  const { term, source, target, translations, remarks, lacking, charted } = answer;
  const note = remarks.reduce((text, remark) => text.replace(remark, ""), answer.note).trim(); // About this term alone.
  const rivals = translations.filter(isRival);
  const others = translations.filter((each) => !rivals.includes(each));
  const unfolded = rivals.length === 1 && !yours ? Infinity : 1; // Rivals must fit on one screen.
  const card = (each) => translationCard(each, answer, { decisions, unfolded });
  const folded = (label, group) =>
    group.length > 0 &&
    h(
      "details.more",
      { open: unfold },
      h("summary", label, h("span", { lang: target }, group.map(({ text }) => text).join(", "))),
      h("div.stack", group.map(card)),
    );
  const showMore = () => amend({ top: more });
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
        note && h("p.notice", { role: "status" }, note),
        remarks.length > 0 && h("p.small.muted", remarks.join(" ")),
        yours,
        answer.senses.length > 1 ? bySense(answer, rivals, card) : rivals.map(card),
        neighbours("What the papers have for its parts", answer.parts, answer, carried),
        neighbours("The nearest terms that they have", answer.nearest, answer, carried),
        folded(
          "Less likely: ",
          others.filter(({ guess }) => !guess),
        ),
        folded(
          "Guesses: ",
          others.filter(({ guess }) => guess),
        ),
        h(
          "div.row",
          more && h("button", { name: "top", onclick: showMore }, lacking ? "Show guesses" : "Show more translations"),
          lacking && elsewhere(answer),
        ),
        decisions && [decisions.ownTranslation(), decisions.rejections()],
      ),
      h(
        "aside.stack",
        { "aria-label": lacking ? "More papers" : "Usage" },
        lacking && addTopic(term),
        charted.length > 0 &&
          h(
            "section.card",
            h("h2", charted.length > 1 ? "Who uses which" : "Who uses it"),
            usageCharts(charted, target),
          ),
        later("", () => relatedTerms(answer, carried, signal)),
      ),
    ),
  ];
}

/** The cards under their senses, the likeliest first. A sense that has no card is shown by its own quotation. */
function bySense({ term, source, target, senses, calibrated }, rivals, card) {
  const isOf = (sense) => (each) => sense.translations.includes(each.text);
  function section(sense, place) {
    const [members, { translations, gloss, evidence }] = [rivals.filter(isOf(sense)), sense];
    const asIn = gloss.length > 0 && [": as in ", h("i", { lang: source }, gloss.join(", "))];
    const bare = () =>
      h(
        "div.card",
        h("p.pair", { lang: target }, translations.join(", ")),
        evidence && evidenceItem(evidence, [term, translations[0]]),
      );
    return h(
      "section.stack.tight.sense",
      h(
        "header.row.spread",
        h("h2", `Sense ${place + 1}`, asIn),
        members.length !== 1 && confidence(sense.confidence, calibrated),
      ),
      members.length ? members.map(card) : bare(),
    );
  }
  const loose = rivals.filter((each) => !senses.some((sense) => isOf(sense)(each)));
  const leading = loose[0] === rivals[0] ? loose.splice(0, 1) : []; // The first answer stays first.
  const rest = loose.length > 0 && h("section.stack.tight.sense", h("h2", "Other translations"), loose.map(card));
  return [leading.map(card), senses.map(section), rest];
}

function neighbours(heading, found, { source, target }, carried) {
  const item = ({ term, translation }) =>
    h(
      "div.finding",
      h(
        "p.pair",
        h("a", { href: lookUpAddress(term, source, carried), lang: source }, term),
        " → ",
        h("b", { lang: target }, translation.text),
      ),
      verdictLine(translation),
      translation.evidence.slice(0, 1).map((each) => evidenceItem(each, [term, translation.text])),
    );
  return found.length > 0 && h("section.card", h("h2", heading), found.map(item));
}

const elsewhere = ({ term, source, target }) => [
  h("a.button", { href: scoped("/search", { q: quoted(term) }) }, "Search the papers"),
  h(
    "a.button",
    { href: lookUpAddress(term, target, { to: scope.to && source }) },
    `Look it up as ${languageName(target)}`,
  ),
];

/** Keywords that hold the term. */
async function relatedTerms({ term, source }, carried, signal) {
  const found = await completions({ prefix: term, from: source, limit: 12 }, signal);
  const isTerm = ({ text }) => text.localeCompare(term, "en", { sensitivity: "base" }) === 0;
  const related = found.filter((each) => each.lang === source && each.listed && !isTerm(each));
  return termChips("Related keywords", related, carried);
}
