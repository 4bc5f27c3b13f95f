// The look-up form: a direction, a combobox that completes terms (the ARIA pattern with a list popup), and a box for
// the user's own translation.

import { get } from "../api.js";
import { count, fill, h } from "../dom.js";
import { languageName, languageOptions, project } from "../project.js";
import { scope, scoped } from "../scope.js";

const PAUSE = 60; // Milliseconds without a key press before the server is asked.

export function lookUpAddress(term, from, more = {}) {
  return scoped("/", { term, from, to: scope.to && (from === "en" ? scope.to : "en"), ...more });
}

/** Terms that start so. Those of a language besides English come from its own papers, whatever the target is. */
export const completions = (query, signal) =>
  get("complete", { ...query, to: query.from === "en" ? scope.to : null }, signal);

/** `lookUp(text, from, to)` is called with what the user has chosen. */
export function termBox({ term, translation, source, target }, lookUp, swap) {
  let options = [];
  let active = -1;
  let timer, asking;

  const list = h("ul.completions", { id: "completions", role: "listbox", "aria-label": "Terms in the papers" });
  const input = h("input", {
    name: "term",
    value: term,
    lang: source,
    maxlength: 200,
    placeholder: `A term in ${languageName(source)}`,
    role: "combobox",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "search",
    "aria-label": `Term in ${languageName(source)}`,
    "aria-autocomplete": "list",
    "aria-controls": "completions",
    oninput: ask, // Also while an input method composes, so that the list follows the candidate in the box.
    onblur: close,
    onkeydown: steer,
  });

  function ask() {
    forget();
    activate(-1);
    if (!input.value.trim()) return offer([]);
    const { signal } = (asking = new AbortController());
    // A failure here needs no message: the look-up itself will give one.
    const fetchOptions = () => completions({ prefix: input.value, from: source }, signal).then(offer, () => {});
    timer = setTimeout(fetchOptions, PAUSE);
  }

  function forget() {
    clearTimeout(timer);
    asking?.abort();
  }

  function close() {
    forget();
    offer([]);
  }

  function offer(found) {
    options = found;
    fill(list, options.map(option)).hidden = !options.length;
    input.ariaExpanded = String(!list.hidden);
    activate(-1);
  }

  function option({ text, lang, papers }, place) {
    return h(
      "li",
      {
        id: `completion-${place}`,
        role: "option",
        onmousedown: (event) => event.preventDefault(), // Keeps the focus in the box, and so the list open.
        onclick: () => choose(text, lang),
      },
      h("span", { lang }, text),
      lang !== source && h("span.badge", languageName(lang)),
      h("span.muted", count(papers, "paper")),
    );
  }

  function activate(place) {
    active = place;
    [...list.children].forEach((item, each) => (item.ariaSelected = String(each === place)));
    if (place < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `completion-${place}`);
  }

  function steer(event) {
    if (event.isComposing || event.keyCode === 229) return; // These keys are the input method's. Safari says so by 229.
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = options.length + 1; // The options, and the box itself.
    if (step && !options.length) ask();
    else if (step) activate(((active + 1 + step + stops) % stops) - 1);
    else if (event.key === "Escape" && options.length) close();
    else return;
    event.preventDefault();
  }

  function choose(text, lang) {
    close();
    lookUp(text.trim(), lang, lang === target ? source : target);
  }

  function submit(event) {
    event.preventDefault();
    choose(options[active]?.text ?? input.value, options[active]?.lang ?? source);
  }

  offer([]);
  const yours = h("input.yours", {
    name: "translation",
    hidden: source !== "en" && target !== "en", // Only a pair with English has a verdict.
    value: translation,
    lang: target,
    maxlength: 200,
    placeholder: "Your translation",
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "search",
    "aria-label": "Your translation, to verify",
  });
  const form = h(
    "form.query",
    { role: "search", onsubmit: submit },
    direction(source, target, swap, (from, to) => lookUp(input.value.trim(), from, to)),
    h("div.field", input, list),
    yours,
    h("button.primary", "Look up"),
  );
  return { form, input, yours };
}

/** One button that swaps two languages; with more than two, a drop-down on each side of it. */
function direction(source, target, swap, change) {
  const attributes = { type: "button", title: "Swap the languages (S)", onclick: swap };
  const arrow = h("span.arrow", { "aria-hidden": true }, "→");
  if (project.targets.length === 1) {
    const [to, rest] = [h("span.unseen", " to "), h("span.unseen", ": swap the languages")];
    return h("button.direction", attributes, languageName(source), arrow, to, languageName(target), rest);
  }
  const side = (name, label, chosen, onchange) =>
    h(
      "select",
      { name, "aria-label": label, onchange: (event) => onchange(event.target.value) },
      languageOptions(["en", ...project.targets]).map(([value, text]) =>
        h("option", { value, selected: value === chosen }, text),
      ),
    );
  return h(
    "div.direction",
    side("from", "From", source, (from) => change(from, from === target ? source : target)),
    h("button", { ...attributes, "aria-label": "Swap the languages" }, arrow),
    side("to", "Into", target, (to) => change(to === source ? target : source, to)),
  );
}
