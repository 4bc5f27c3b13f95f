// The look-up form: a direction, and a combobox that completes terms (the ARIA pattern with a list popup).

import { get } from "../api.js";
import { address, count, fill, h } from "../dom.js";
import { go } from "../navigation.js";
import { languageName, otherLanguage } from "../project.js";

const PAUSE = 60; // Milliseconds without a key press before the server is asked.

export const lookUpAddress = (term, from) => address("/", { term, from });

export function termBox(term, source, swap) {
  let options = [];
  let active = -1;
  let timer, asking;

  const list = h("ul.completions", { id: "completions", role: "listbox", "aria-label": "Terms in the papers" });
  const input = h("input", {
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
    oninput: ask,
    onblur: close,
    onkeydown: steer,
  });

  function ask() {
    forget();
    activate(-1);
    if (!input.value.trim()) return offer([]);
    const { signal } = (asking = new AbortController());
    // A failure here needs no message: the look-up itself will give one.
    const fetchOptions = () => get("complete", { prefix: input.value, from: source }, signal).then(offer, () => {});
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

  function offer(completions) {
    options = completions;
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
    go(lookUpAddress(text.trim(), lang));
  }

  function submit(event) {
    event.preventDefault();
    choose(options[active]?.text ?? input.value, options[active]?.lang ?? source);
  }

  offer([]);
  const [from, to] = [source, otherLanguage(source)].map(languageName);
  const form = h(
    "form.query",
    { role: "search", onsubmit: submit },
    h(
      "button.direction",
      { type: "button", title: "Swap the languages (S)", onclick: swap },
      from,
      h("span.arrow", { "aria-hidden": true }, "→"),
      h("span.unseen", " to "),
      to,
      h("span.unseen", ": swap the languages"),
    ),
    h("div.field", input, list),
    h("button.primary", "Look up"),
  );
  return { form, input };
}
