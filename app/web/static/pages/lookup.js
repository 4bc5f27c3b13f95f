// Looking one term up.

import { get } from "../api.js";
import { fill, h, submitted, textBox } from "../dom.js";
import { onKeys } from "../keys.js";
import { go } from "../navigation.js";
import { answerView, termChips } from "../parts/answer.js";
import { decide } from "../parts/deciding.js";
import { withUsage } from "../parts/evidence.js";
import { preferField } from "../parts/filters.js";
import { copy, failure, later, toast } from "../parts/states.js";
import { lookUpAddress, termBox } from "../parts/term-box.js";
import { otherLanguage, paperCount, primaryLanguage, project, termbaseChooser } from "../project.js";
import { scope, scoped } from "../scope.js";
import { preferences } from "../storage.js";

const RECENT = 12;
const FIRST = 5;
const MOST = 50;
const DONE = { accept: "Accepted", admit: "Admitted", reject: "Rejected", forget: "Took back the decision on" };

export async function lookUp({ query, signal }) {
  const term = query.get("term")?.trim() ?? "";
  const [from, to] = ["from", "to"].map((name) => primaryLanguage(query.get(name)));
  const source = from || "en";
  const target = to && to !== source ? to : otherLanguage(source);
  const asked = { context: query.get("context"), prefer: query.get("prefer") };
  const top = Math.min(Number(query.get("top")) || FIRST, MOST);
  const results = h("div");
  let shown;

  function open(text, from, to) {
    const { context, prefer } = Object.fromEntries(new FormData(options.querySelector("form")));
    const belongs = context !== asked.context || text === term; // The last term's sentence is not the next one's.
    go(lookUpAddress(text, from, { to: scope.to && to, context: belongs ? context : null, prefer }));
  }

  // Swapping looks the answer up in reverse, unless the user has begun to type something else.
  const best = () => shown?.translations[0]?.text;
  const swap = () => {
    const typed = box.input.value.trim();
    if (typed === term && best()) open(best(), shown.target, shown.source);
    else open(typed, target, source);
  };
  const box = termBox({ term, source, target }, open, swap);
  const options = optionsPanel(asked, source, () => open(box.input.value.trim(), source, target));
  onKeys({ s: swap, c: () => best() && copy(best(), `“${best()}”`) }, signal);
  if (!term) {
    return { title: "Look up", content: start([box.form, options], source, signal), shown: () => box.input.focus() };
  }

  /** What a decision is about: the term as it was understood, in the direction that was answered. */
  const subject = () => ({ term: shown.corrected || shown.term, from: shown.source });
  const pair = () => ({ to: scope.to && shown.target });

  async function refresh() {
    try {
      shown = await get("translate", { term, from: source, to: scope.to && target, top, ...asked }, signal);
      const [translations, decisions] = await Promise.all([
        withUsage(shown, signal),
        [source, target].includes("en") ? get("decisions", { ...subject(), ...pair() }, signal) : [],
      ]);
      if (best()) remember(subject().term, shown.source);
      const more = translations.length === top && top < MOST && Math.min(top * 3, MOST);
      fill(results, answerView({ ...shown, translations }, { decisions, record, more, unfold: top > FIRST, signal }));
    } catch (error) {
      if (error.status === 401) throw error;
      fill(results, h("h1.unseen", term), failure(error, refresh));
    }
  }

  async function record(action, translation, more) {
    await decide({ action, ...subject(), translation, ...more }, pair());
    await refresh();
    results.querySelector("h1")?.focus({ preventScroll: true });
    toast(`${DONE[action]} “${translation}”`);
  }

  await refresh();
  return { title: term, content: [box.form, options, results] };
}

function optionsPanel({ context, prefer }, lang, submit) {
  return h(
    "details.options",
    { open: Boolean(context || prefer || scope.termbase) },
    h("summary", "Sentence, preferred papers and term base"),
    h(
      "form.fields",
      { onsubmit: submitted(submit) },
      textBox("The sentence that the term stands in", { name: "context", value: context, lang, maxlength: 1000 }),
      preferField(prefer),
      termbaseChooser() || h("a.small", { href: scoped("/decisions") }, "Add a client's term base"),
      h("button", "Apply"),
    ),
  );
}

function remember(term, source) {
  const others = recent().filter((each) => each.text.toLowerCase() !== term.toLowerCase() || each.lang !== source);
  preferences.set(`recent.${project.name}`, [{ text: term, lang: source }, ...others].slice(0, RECENT));
}

const recent = () => preferences.get(`recent.${project.name}`, []).filter(({ lang }) => project.languages[lang]);

function start(controls, source, signal) {
  return h(
    "div.start",
    h("h1", "What do the authors call it?"),
    h(
      "p.lead",
      `Translations that are really used in ${paperCount()}, with the lines that prove it.`,
    ),
    h("div", controls),
    termChips("Your recent terms", recent()),
    later("", async () => termChips("Common keywords", await get("complete", { from: source, limit: 14 }, signal))),
  );
}
