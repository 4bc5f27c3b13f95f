// The manuscript with its terms marked. A click on a mark goes to its term, and selected words can be added as one.

import { get } from "../api.js";
import { fill, h, number } from "../dom.js";
import { marked } from "../parts/evidence.js";
import { failure } from "../parts/states.js";

const LONGEST_TERM = 200;

export function manuscriptPane({ id, source }, { pick, add }, signal) {
  let [page, selected, current] = [0, "", null];

  const text = h("div.reading", { lang: source, tabindex: 0, role: "region", "aria-label": "Text of the manuscript" });
  const turner = h("span");
  // Pressing the button must not clear the selection first.
  const adder = h("button.primary", { onmousedown: (event) => event.preventDefault(), onclick: () => add(selected) });
  const hint = h("span.small.muted", "Select the words of a missed term to add it.");
  const element = h("div.manuscript", { hidden: true }, text, h("div.row.spread", hint, adder, turner));

  function offer() {
    const selection = getSelection();
    const words = text.contains(selection.anchorNode) ? String(selection).replace(/\s+/g, " ").trim() : "";
    selected = words.length <= LONGEST_TERM ? words : "";
    fill(adder, h("span", `Add “${selected}”`)).hidden = !selected;
    hint.hidden = Boolean(selected);
  }

  async function load(wanted = page) {
    try {
      const { paragraphs, pages } = await get(`glossaries/${id}/manuscript`, { page: wanted }, signal);
      const scrolled = wanted === page ? text.scrollTop : 0;
      page = wanted;
      fill(text, paragraphs.map(paragraph)).scrollTop = scrolled;
      const turn = (label, to) =>
        h("button.quiet", { disabled: to < 0 || to >= pages, onclick: () => load(to) }, label);
      fill(
        turner,
        pages > 1 && [turn("Earlier", page - 1), `${number(page + 1)} of ${number(pages)}`, turn("Later", page + 1)],
      );
      highlight(current);
    } catch (error) {
      fill(text, failure(error, load));
    }
  }

  function paragraph(each) {
    const drawn = h("p", marked(each));
    drawn.querySelectorAll("mark").forEach((mark, place) => (mark.dataset.term = each.terms[place]));
    return drawn;
  }

  function highlight(term) {
    current = term;
    for (const mark of text.querySelectorAll("mark")) mark.classList.toggle("current", mark.dataset.term === term);
  }

  text.onclick = ({ target }) => target.dataset.term && getSelection().isCollapsed && pick(target.dataset.term);
  document.addEventListener("selectionchange", offer, { signal });
  offer();
  return { element, load, highlight, selection: () => selected, focus: () => text.focus({ preventScroll: true }) };
}
