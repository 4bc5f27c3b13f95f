// The controls that record decisions from a look-up.

import { get } from "../api.js";
import { h, once } from "../dom.js";
import { forTermbase, scope } from "../scope.js";
import { correctionForm, decide } from "./deciding.js";
import { ask, toast, toastFailure } from "./states.js";

const DONE = {
  accept: "Accepted",
  correct: "Accepted",
  admit: "Admitted",
  reject: "Rejected",
  forget: "Took back the decision on",
};

/** The controls for an answer's term, or nothing if neither language is English. `refresh` shows a change. */
export async function termDecisions({ term, source, target, translations }, refresh, signal) {
  if (source !== "en" && target !== "en") return null;
  const subject = { term, from: source };
  const pair = { ...scope, to: scope.to && target }; // Fixed now: these buttons stay on show while the next view loads.
  const fetched = (inherited) => get("decisions", { ...subject, ...pair, inherited }, signal);
  const [own, inForce] = await Promise.all([fetched(false), scope.termbase && fetched(true)]);
  const wording = ({ english, foreign }) => (source === "en" ? foreign : english);
  const isAmong = (decisions, text) => decisions.some((each) => wording(each).toLowerCase() === text.toLowerCase());
  // Under a client, a decision of the project can be overruled, and not taken back.
  const isInherited = (text) => Boolean(inForce) && isAmong(inForce, text) && !isAmong(own, text);
  const inheritedBadge = () => h("span.badge", "Decided for the project");

  /** It gives false if the user, when asked, kept the client's prohibition. */
  async function record(action, translation, more) {
    if (!(await decide({ action, ...subject, translation, ...more }, pair))) return false;
    await refresh();
    toast(forTermbase(`${DONE[action]} “${translation}”`, pair.termbase));
    return true;
  }

  const button = (label, text, act, title) =>
    h(
      "button.quiet",
      { onclick: once(() => act().catch(toastFailure)), title, "aria-label": forTermbase(`${label} ${text}`) },
      forTermbase(label),
    );

  async function restore(text) {
    const question = `${pair.termbase} rules out “${text}” for “${term}”. Lift that?`;
    if (!pair.termbase || (await ask(question, forTermbase("Lift it", pair.termbase)))) await record("forget", text);
  }

  function buttons(text, verdict) {
    const choices = [
      ["accepted", "Accept", "accept", "Prefer it from now on"],
      ["admitted", "Admit", "admit", "Allow it, without preferring it"],
      ["rejected", "Reject", "reject", "Never offer it again"],
    ];
    const others = choices.flatMap(([outcome, label, action, title]) =>
      outcome === verdict ? [] : button(label, text, () => record(action, text), title),
    );
    if (others.length === choices.length) return others;
    if (isInherited(text)) return [inheritedBadge(), others];
    if (verdict === "rejected") return button("Restore", text, () => restore(text));
    return button("Take back", text, () => record("forget", text));
  }

  /** Beside the papers' translations, the user's own is added. An accepted one is replaced, so a slip can be mended. */
  function ownTranslation() {
    const accepted = translations.find(({ verdict }) => verdict === "accepted")?.text;
    const change = accepted ? ["correct", { instead_of: accepted }] : ["accept", {}];
    const save = (text, note) => record(change[0], text, { ...change[1], note });
    return h(
      "details.more",
      h("summary", accepted ? `Correct “${accepted}”` : "Add your own translation"),
      h("div.card", correctionForm({ translation: accepted, lang: target, save })),
    );
  }

  function rejections() {
    const holds = ({ verdict, english, foreign, only_from }) =>
      verdict === "rejected" && english && foreign && (!only_from || only_from === source);
    const item = (text) => h("li", h("s", { lang: target }, text), " ", buttons(text, "rejected"));
    const items = (inForce || own).filter(holds).map(wording).map(item);
    return items.length > 0 && h("section", h("h2.label", "Rejected or forbidden"), h("ul.rejected", items));
  }

  return { buttons, ownTranslation, rejections };
}
