// How a decision is shown in a table, whether it is in force or an import would make it.

import { capitalised, dotted, h } from "../dom.js";
import { languageName } from "../project.js";

export const isOnPair = ({ english, foreign }) => Boolean(english && foreign);

/** Its status in a term base's words. With one side empty, it says whether the other belongs in glossaries. */
export function decisionBadge(decision) {
  const { verdict, foreign_status, english_status, only_from } = decision;
  if (verdict === "forgotten") return h("span.badge", "Taken back");
  if (!isOnPair(decision)) return h("span.badge", verdict === "rejected" ? "Left out" : "Put back");
  const ban = [foreign_status, english_status].find((status) => ["forbidden", "deprecated"].includes(status));
  const direction = only_from && ` from ${languageName(only_from)}`;
  return h(`span.badge.${verdict}`, capitalised(verdict === "rejected" ? (ban ?? "forbidden") : verdict), direction);
}

/** What a term base says of a pair besides its status. */
export function description({ definition, domain, note }) {
  const labelled = (label, text) => text && [h("span.muted", `${label}: `), text];
  const parts = dotted(definition, labelled("Domain", domain), labelled("Note", note));
  return parts.length > 0 && h("span.description", parts);
}
