// What the papers, or else the user, say of a pair. A translation, a verification and a glossary's row each carry this.

import { count, dotted, h } from "../dom.js";

/** The label and the meaning of each verdict, the one that most needs attention first. */
export const VERDICTS = {
  rejected: ["Rejected", "You or your client ruled it out"],
  doubtful: ["Doubtful", "The papers speak against it"],
  unseen: ["Unseen", "The papers say too little either way"],
  used: ["Used", "The papers use it for this term, and another is commoner"],
  admitted: ["Admitted", "You or your client allow it"],
  usual: ["Usual", "The papers use it for this term, and no other is commoner"],
  accepted: ["Accepted", "You or your client prefer it"],
};

export const isEndorsed = ({ verdict }) => ["usual", "used", "accepted", "admitted"].includes(verdict);

export function verdictBadge(verdict) {
  const [label, title] = VERDICTS[verdict];
  return h("span.badge", { "data-verdict": verdict, title }, label);
}

/** Such as "paired in 12 papers by 9 teams", or nothing if no paper pairs them. */
export const paired = ({ pairs, teams }) =>
  pairs > 0 && `paired in ${count(pairs, "paper")}${pairs > 1 ? ` by ${count(teams, "team")}` : ""}`;

/** The verdict with its grounds: the papers that vouch for the pair, or else the reason why none does. */
export function verdictLine(found) {
  const { verdict, reason, native } = found;
  const inEnglish = native ? `in ${count(native, "paper")} written in English` : native === 0 && "only in translations";
  const grounds = isEndorsed(found) ? dotted(paired(found), found.pairs > 0 && inEnglish) : reason;
  return h("p.grounds", verdictBadge(verdict), " ", grounds);
}
