// Looking one term up.

import { get } from "../api.js";
import { fill, h, submitted, textBox } from "../dom.js";
import { onKeys } from "../keys.js";
import { go } from "../navigation.js";
import { answerView, termChips, withRivals } from "../parts/answer.js";
import { preferField } from "../parts/prefer.js";
import { copy, failure, later } from "../parts/states.js";
import { completions, lookUpAddress, termBox } from "../parts/term-box.js";
import { termDecisions } from "../parts/term-decisions.js";
import { verificationCard } from "../parts/translation-card.js";
import { otherLanguage, paperCount, primaryLanguage, project, termbaseChooser } from "../project.js";
import { scope, scoped } from "../scope.js";
import { preferences } from "../storage.js";
import { refill } from "../typing.js";
import { takeList } from "./verify.js";

const RECENT = 12;
const MORE = 15;
const MOST = 45;

export async function lookUp({ query, signal }) {
  const [term, translation, context, prefer] = ["term", "translation", "context", "prefer"].map(
    (name) => query.get(name)?.trim() ?? "",
  );
  const [from, to] = ["from", "to"].map((name) => primaryLanguage(query.get(name)));
  const source = from || "en";
  const target = to && to !== source ? to : otherLanguage(source);
  const top = Math.min(Number.parseInt(query.get("top")), MOST) || null;
  const results = h("div");
  let shown;

  /** A translator asks several terms of one sentence, so it stays. The last term's translation does not. */
  function open(text, from, to) {
    const typed = { ...Object.fromEntries(new FormData(options.querySelector("form"))), yours: box.yours.value.trim() };
    const asked = {
      translation: typed.yours !== translation || text === term || !term ? typed.yours : null,
      context: typed.context !== context || from === source ? typed.context : null,
      prefer: typed.prefer,
    };
    go(lookUpAddress(text, from, { to: scope.to && to, ...asked }));
  }

  // Swapping looks the answer up in reverse, unless the user has begun to type something else.
  const best = () => shown?.translations.find(({ guess }) => !guess)?.text;
  const swap = () => {
    const typed = box.input.value.trim();
    if (typed === term && best()) open(best(), shown.target, shown.source);
    else open(typed, target, source);
  };
  const box = termBox({ term, translation, source, target }, open, swap);
  box.input.onpaste = verifyIfPairs;
  const options = optionsPanel({ context, prefer }, source, () => open(box.input.value.trim(), source, target));
  const controls = [box.form, options];
  onKeys({ s: swap, c: () => best() && copy(best(), `“${best()}”`) }, signal);
  if (!term) return { title: "Look up", content: start(controls, source, signal), shown: () => box.input.focus() };

  async function refresh() {
    try {
      const into = scope.to || !project.languages[target] ? target : null; // The server refuses one that it lacks.
      const found = await get("translate", { term, from: source, to: into, top, context, prefer }, signal);
      shown = { ...found, term: found.corrected || found.term }; // All else is about the term as it was understood.
      const pair = { term: shown.term, translation, from: shown.source, to: scope.to && shown.target, context, prefer };
      const [answer, decisions, verification] = await Promise.all([
        withRivals(shown, signal),
        termDecisions(shown, showDecision, signal),
        translation && !box.yours.hidden && get("verify", pair, signal).catch((error) => error),
      ]);
      if (best()) remember(shown.term, shown.source);
      const yours =
        verification instanceof Error
          ? failure(verification)
          : verification && verificationCard(verification, answer, decisions);
      const more = top ? answer.translations.length === top && top < MOST && MOST : MORE;
      const carried = { context, prefer, to: pair.to };
      refill(results, answerView(answer, { yours, decisions, carried, more, unfold: Boolean(top), signal }));
    } catch (error) {
      if (error.status === 401) throw error;
      fill(results, h("h1.unseen", term), failure(error, refresh));
    }
  }

  async function showDecision() {
    await refresh();
    results.querySelector("h1")?.focus({ preventScroll: true });
  }

  await refresh();
  return { title: term, live: true, content: [controls, results] };
}

/** Several lines with a tab in each are a list of pairs, as a sheet copies them, and no term. */
function verifyIfPairs(event) {
  const text = event.clipboardData.getData("text");
  if (
    text
      .trim()
      .split("\n")
      .filter((line) => line.includes("\t")).length < 2
  )
    return;
  event.preventDefault();
  takeList(text);
  go(scoped("/verify"));
}

function optionsPanel({ context, prefer }, lang, submit) {
  const sentence = { name: "context", type: "search", value: context, lang, maxlength: 1000, autocomplete: "off" };
  return h(
    "div.options",
    h("a.small", { href: scoped("/verify") }, "Verify a list"),
    h(
      "details",
      { open: Boolean(context || prefer) },
      h("summary", "Sentence, papers and term base"),
      h(
        "form.fields",
        { onsubmit: submitted(submit) },
        textBox("The sentence that the term stands in", sentence),
        preferField(prefer, submit),
        termbaseChooser() || h("a.small", { href: scoped("/decisions") }, "Add a client's term base"),
        h("button", "Apply"),
      ),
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
    h("p.lead", `Translations that are really used in ${paperCount()}, with the lines that prove it.`),
    h("div", controls),
    termChips("Your recent terms", recent()),
    later("", async () => termChips("Common keywords", await completions({ from: source, limit: 14 }, signal))),
  );
}
