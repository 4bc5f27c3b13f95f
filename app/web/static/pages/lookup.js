// Looking one term up.

import { get } from "../api.js";
import { address, count, fill, h } from "../dom.js";
import { onKeys } from "../keys.js";
import { go } from "../navigation.js";
import { correctionForm, decide } from "../parts/deciding.js";
import { clueList, confidence, evidenceItem, facts, statusBadge } from "../parts/evidence.js";
import { copy, empty, failure, later, toast, toastFailure } from "../parts/states.js";
import { lookUpAddress, termBox } from "../parts/term-box.js";
import { usageCharts } from "../parts/usage.js";
import { languageName, otherLanguage, project } from "../project.js";
import { preferences } from "../storage.js";

const RIVAL = 0.05; // A translation with less confidence is folded away, unless authors have paired it with the term.
const RECENT = 12;

const isRival = (translation, place) => place === 0 || translation.confidence >= RIVAL || translation.listed > 0;

export async function lookUp({ query, signal }) {
  const term = query.get("term")?.trim() ?? "";
  const source = query.get("from") || (!term && preferences.get("source") === project.lang ? project.lang : "en");
  const results = h("div");
  let best;

  // Swapping looks the answer up in reverse, unless the user has begun to type something else.
  const swap = () => {
    const typed = box.input.value.trim();
    go(lookUpAddress((typed === term && best) || typed, otherLanguage(source)));
  };
  const box = termBox(term, source, swap);
  onKeys({ s: swap, c: () => best && copy(best, `“${best}”`) }, signal);
  preferences.set("source", source);
  if (!term) return { title: "Look up", content: start(box.form, source, signal), shown: () => box.input.focus() };

  async function refresh() {
    try {
      const [answer, decisions] = await Promise.all([
        get("translate", { term, from: source }, signal),
        get("decisions", { term, from: source }, signal),
      ]);
      best = answer.translations[0]?.text;
      if (best) remember(term, source);
      fill(results, answerView(answer, decisions, record, signal));
    } catch (error) {
      if (error.status === 401) throw error;
      fill(results, failure(error, refresh));
    }
  }

  async function record(action, translation, more) {
    try {
      await decide({ action, term, from: source, translation, ...more });
      await refresh();
      results.querySelector("h1")?.focus({ preventScroll: true });
      toast(
        `${{ accept: "Accepted", reject: "Rejected", forget: "Took back the decision on" }[action]} “${translation}”`,
      );
    } catch (error) {
      toastFailure(error);
    }
  }

  await refresh();
  return { title: term, content: [box.form, results] };
}

function remember(term, source) {
  const others = recent().filter((each) => each.text.toLowerCase() !== term.toLowerCase() || each.lang !== source);
  preferences.set(`recent.${project.name}`, [{ text: term, lang: source }, ...others].slice(0, RECENT));
}

const recent = () => preferences.get(`recent.${project.name}`, []).filter(({ lang }) => project.languages[lang]);

function termChips(heading, terms) {
  const chip = ({ text, lang }) => h("li", h("a.chip", { href: lookUpAddress(text, lang), lang }, text));
  return terms.length > 0 && h("section", h("h2.label", heading), h("ul.chips", terms.map(chip)));
}

function start(form, source, signal) {
  return h(
    "div.start",
    h("h1", "What do the authors call it?"),
    h(
      "p.lead",
      `Translations that are really used in ${count(project.papers, "paper")}, with the lines that prove it.`,
    ),
    form,
    termChips("Your recent terms", recent()),
    later("", async () => termChips("Common keywords", await get("complete", { from: source, limit: 14 }, signal))),
  );
}

function answerView(answer, decisions, record, signal) {
  const { term, source, target, translations, note } = answer;
  const [rivals, rest] = [translations.filter(isRival), translations.filter((...each) => !isRival(...each))];
  const card = (translation) => translationCard(translation, answer, record);
  const save = (translation, remark) => record("accept", translation, { note: remark });
  const charted = rivals.filter(({ papers }) => papers).map(({ text }) => text);
  const chart = async () => usageCharts(await get("usage", { term: charted, lang: target }, signal), target);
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
        translations.length ? note && h("p.notice", note) : nothingFound(answer),
        rivals.map(card),
        rest.length > 0 &&
          h(
            "details.more",
            h("summary", `Less likely: ${rest.map(({ text }) => text).join(", ")}`),
            h("div.stack", rest.map(card)),
          ),
        h(
          "details.more",
          h("summary", "Add your own translation"),
          h("div.card", correctionForm({ lang: target, save })),
        ),
        rejections(decisions, answer, record),
      ),
      h(
        "aside.stack",
        charted.length > 0 &&
          h(
            "section.card",
            h("h2", charted.length > 1 ? "Who uses which" : "Who uses it"),
            later("Counting papers…", chart),
          ),
        later("", () => relatedTerms(answer, signal)),
      ),
    ),
  ];
}

function translationCard(translation, { term, target, translations }, record) {
  const { text, status, evidence } = translation;
  const action = (label, onclick) => h("button.quiet", { onclick, "aria-label": `${label} ${text}` }, label);
  const quotes = evidence.map((each) => evidenceItem(each, [term, text]));
  const open = translations.filter(isRival).length === 1 ? quotes.length : 1; // Rivals must fit on one screen.
  return h(
    "article.card.translation",
    h(
      "header",
      h("h2", { lang: target }, text),
      status !== "accepted" && confidence(translation.confidence),
      statusBadge(status),
      h(
        "div.actions",
        action("Copy", () => copy(text, `“${text}”`)),
        status === "accepted"
          ? action("Take back", () => record("forget", text))
          : [action("Accept", () => record("accept", text)), action("Reject", () => record("reject", text))],
      ),
    ),
    h("p.small.muted", facts(translation, target)),
    clueList(translation.clues),
    quotes.slice(0, open),
    quotes.length > open && h("details", h("summary", count(quotes.length - open, "more paper")), quotes.slice(open)),
  );
}

function rejections(decisions, { source, target }, record) {
  const rejected = decisions.filter((each) => each.verdict === "rejected" && each.english && each.foreign);
  const item = (text) =>
    h(
      "li",
      h("s", { lang: target }, text),
      h("button.quiet", { onclick: () => record("forget", text), "aria-label": `Restore ${text}` }, "Restore"),
    );
  const texts = rejected.map((each) => (source === "en" ? each.foreign : each.english));
  return texts.length > 0 && h("section", h("h2.label", "Rejected by you"), h("ul.rejected", texts.map(item)));
}

function nothingFound({ term, target, note }) {
  const words = term
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(" ")
    .toLowerCase();
  return empty(
    "No translation found",
    h("p", note, " Check the spelling, or try a shorter part of it."),
    h(
      "div.row",
      h("a.button", { href: lookUpAddress(term, target) }, `Look it up as ${languageName(target)}`),
      words && h("a.button", { href: address("/search", { q: `"${words}"` }) }, "Search the papers"),
    ),
  );
}

/** Keywords that hold the term. If the other language has the very term, the user may have the direction wrong. */
async function relatedTerms({ term, source, translations }, signal) {
  const found = await get("complete", { prefix: term, from: source, limit: 12 }, signal);
  const isTerm = ({ text }) => text.localeCompare(term, "en", { sensitivity: "base" }) === 0;
  const reverse = translations.length ? found.filter((each) => each.lang !== source && isTerm(each)) : [];
  const related = found.filter((each) => each.lang === source && each.listed && !isTerm(each));
  return h(
    "div.stack",
    termChips(`Look it up as ${languageName(otherLanguage(source))}`, reverse),
    termChips("Related keywords", related),
  );
}
