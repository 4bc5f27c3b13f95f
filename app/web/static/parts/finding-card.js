// One finding of a check: what is wrong, where, and what the user can do about it.

import { capitalised, dotted, h, once, outsideLink } from "../dom.js";
import { langOf, project } from "../project.js";
import { forTermbase, scoped } from "../scope.js";
import { confidence, evidenceItem, marked } from "./evidence.js";
import { lookUpAddress } from "./term-box.js";

/** `act` is called with "admit", "accept", "dismiss" or "restore". */
export function findingCard(row, isDismissed, act) {
  const { fault, severity, message, term, suggestion, sentences, evidence } = row;
  const quotes = evidence.map((each) => evidenceItem(each, [term, suggestion].filter(Boolean)));
  const [action, title] = isDismissed ? ["restore", "Report it again"] : ["dismiss", "Hide it until its text changes"];
  const label = `${capitalised(action)}: ${[project.faults[fault], term || row.found].filter(Boolean).join(", ")}`;
  const toggle = { onclick: once(() => act(action)), title, "aria-label": label };
  return h(
    "li.card.stack.tight",
    { tabindex: -1 },
    h(
      "div.row.small",
      h(`span.badge.${severity}`, capitalised(severity)),
      h("b", project.faults[fault]),
      h("span.muted", place(row)),
      h("button.quiet.last", toggle, capitalised(action)),
    ),
    words(row),
    h("p", message),
    sentences.length > 0 &&
      h(
        "div.sides",
        sentences.map(([snippet, lang]) => h("blockquote.context", { lang }, marked(snippet))),
      ),
    quotes.length > 0 && h("details.small", h("summary", "Evidence"), quotes),
    !isDismissed && decisionButtons(row, act),
  );
}

/** The term, what was found for it, and what to write instead. Only a term is linked, and not a number or a name. */
function words({ term, found, suggestion, source, target, pair, paper, confidence: chance }) {
  const canLookUp = (pair || paper) && [source, target].some((lang) => project.targets.includes(lang));
  const original = h(
    canLookUp ? "a" : "span",
    { href: canLookUp ? lookUpAddress(term, source) : null, lang: source },
    term,
  );
  const wordings = [
    found && h("del.muted", { lang: target }, found),
    " ",
    suggestion !== term && h("b", { lang: target }, suggestion),
  ];
  return (
    (term || found) &&
    h(
      "div.row",
      h("h2.pair", term && [original, (found || suggestion) && " → "], wordings),
      suggestion && confidence(chance),
    )
  );
}

/** They record the pair in its dictionary form, and not as the sentence inflects it. */
function decisionButtons({ pair, target }, act) {
  if (!pair?.translation) return null;
  const button = (action, title) => {
    const label = forTermbase(capitalised(action));
    const about = `${label}: ${pair.translation} for ${pair.term}`;
    return h("button", { onclick: once(() => act(action)), title, "aria-label": about }, label);
  };
  return h(
    "div.row",
    h("span.small.muted", "If ", h("q", { lang: target }, pair.translation), " is right:"),
    button("admit", "Allow it, without preferring it"),
    button("accept", "Prefer it from now on"),
  );
}

function place({ segment, paper, title, year, link }) {
  if (!paper) return /^\d+$/.test(segment) ? `Segment ${segment}` : segment;
  return dotted(
    h("a", { href: scoped("/paper", { id: paper }), lang: langOf(title) }, title),
    year && String(year),
    outsideLink(link, "Publisher"),
  );
}
