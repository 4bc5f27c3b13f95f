// One translation of a term that was looked up, led by its verdict: the papers' own, or the one that the user brought.

import { count, h } from "../dom.js";
import { clueList, confidence, evidenceItem, facts, statusBadge } from "./evidence.js";
import { copy } from "./states.js";
import { verdictLine } from "./verdict.js";

/** `decisions` gives the buttons. `unfolded` is the number of papers that are quoted at first sight. */
export function translationCard(translation, { term, target, calibrated }, { decisions, unfolded = 1 }) {
  const { text, status, verdict, evidence, guess } = translation;
  return h(
    "article.card.translation",
    h("header", h("h2", { lang: target }, text), actions(text, verdict, decisions)),
    h(
      "div.row",
      verdictLine(translation),
      guess && h("span.badge.open", "A guess"),
      status !== verdict && statusBadge(status),
      translation.suggested && h("span.badge", "Also suggested by the language model"),
      verdict !== "accepted" && h("span.last", confidence(translation.confidence, calibrated)),
    ),
    definition(translation),
    h("p.small.muted", facts(translation, target)),
    quotations(evidence, [term, text], unfolded, clueList(translation.clues)),
  );
}

/** The verdict on the user's translation, beside the field's usual term if that is another. */
export function verificationCard(found, { translations }, decisions) {
  const { term, translation: text, target, verdict, rival, means, evidence } = found;
  const usual = translations.find((each) => each.text.toLowerCase() === rival.toLowerCase());
  const side = (label, wording, ...rest) =>
    h("div", h("h2.label", label), h("p.wording", { lang: target }, wording), rest);
  return h(
    "section.card.translation.yours",
    { "data-verdict": verdict, "aria-label": "The verdict on your translation" },
    h(
      "div.sides",
      side("Your translation", text, verdictLine(found), actions(text, verdict, decisions)),
      rival && side("The field's usual term", rival, usual && verdictLine(usual)),
    ),
    definition(found),
    means && evidence.length > 0 && h("p.small.muted", `Where the papers use it for “${means}”:`),
    quotations(evidence, [means || term, text], verdict === "usual" ? 0 : 1),
  );
}

function actions(text, verdict, decisions) {
  const onclick = () => copy(text, `“${text}”`);
  return h(
    "div.actions",
    h("button.quiet", { onclick, "aria-label": `Copy ${text}` }, "Copy"),
    decisions?.buttons(text, verdict),
  );
}

/** What the user's term base says of the concept. */
const definition = ({ domain, definition }) =>
  (domain || definition) && h("p.small", domain && [h("span.badge", domain), " "], definition);

function quotations(evidence, terms, unfolded, clues) {
  const quotes = evidence.map((each) => evidenceItem(each, terms));
  const rest = quotes.slice(unfolded);
  const more = rest.length > 0 && count(rest.length, unfolded ? "more paper" : "paper");
  const summary = more && clues ? `${more}, and the clues` : more || (clues && "The clues");
  return [quotes.slice(0, unfolded), summary && h("details", h("summary", summary), rest, clues)];
}
