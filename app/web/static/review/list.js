// A glossary's terms, filtered and sorted, with a cursor. Only the rows around the cursor are in the page.

import { fill, h, number } from "../dom.js";
import { confidence } from "../parts/evidence.js";
import { paired, verdictBadge } from "../parts/verdict.js";
import { thisTab } from "../storage.js";

const PAGE = 50;
const ALPHABET = new Intl.Collator();
const FILTERS = {
  "All terms": () => true,
  "To review": (row) => !isDecided(row),
  Open: (row) => stateOf(row) === "open",
  "No translation": (row) => !row.translation,
  Accepted: (row) => stateOf(row) === "accepted",
  "Left out": (row) => row.left_out,
};
const ORDERS = {
  "Commonest first": (a, b) => b.occurrences - a.occurrences,
  "Least sure first": (a, b) => a.confidence - b.confidence,
  "A to Z": (a, b) => ALPHABET.compare(a.term, b.term),
};

export const isDecided = (row) => row.left_out || row.status === "accepted";

/** A term is open if the papers give no translation that is sure enough. */
function stateOf(row) {
  if (isDecided(row)) return row.left_out ? "out" : "accepted";
  return row.is_open ? "open" : "proposed";
}

const firstSentence = (text) => text.split(". ")[0];
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** `onSelect` gets the row under the cursor, and `onArrange` is called when other rows are shown. */
export function termList({ id, rows, source, target }, { onSelect, onArrange }) {
  let shown = [];
  let cursor = 0;

  const box = h("ul.terms", { role: "listbox", tabindex: 0, "aria-label": "Terms", onkeydown: steer });
  const footer = h("div.row.spread.small.muted");
  const find = h("input", { placeholder: "Find", "aria-label": "Find a term", oninput: refilter });
  const filter = dropDown("Show", Object.keys(FILTERS));
  const order = dropDown("Order", Object.keys(ORDERS));

  function dropDown(label, names) {
    return h(
      "select",
      { "aria-label": label, onchange: refilter },
      names.map((name) => h("option", name)),
    );
  }

  // A decision does not filter or sort again: a row that jumped away would take the user's place with it.
  function refilter() {
    arrange();
    moveTo(0);
  }

  function arrange() {
    const sought = folded(find.value.trim());
    shown = rows
      .filter(FILTERS[filter.value])
      .filter((row) => !sought || folded(`${row.term}\n${row.translation}`).includes(sought))
      .sort(ORDERS[order.value]);
    onArrange();
  }

  function moveTo(place) {
    cursor = Math.max(Math.min(place, shown.length - 1), 0);
    redraw();
    reveal(box.children[cursor % PAGE]);
    onSelect(shown[cursor]);
    thisTab.set("place", { id, term: shown[cursor]?.term, filter: filter.value, order: order.value });
  }

  /** Goes back to where the user left this glossary, or else to the first term that awaits review. */
  function resume() {
    const place = thisTab.get("place", {});
    if (place.id === id && FILTERS[place.filter]) [filter.value, order.value] = [place.filter, place.order];
    arrange();
    const left = shown.findIndex((row) => place.id === id && row.term === place.term);
    pick(left >= 0 ? left : shown.findIndex((row) => !isDecided(row)));
  }

  /** Scrolls the list alone. `scrollIntoView` would also pull a phone's page away from the buttons. */
  function reveal(item) {
    if (!item) return;
    const margin = item.offsetHeight;
    const least = item.offsetTop + item.offsetHeight + margin - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, least), item.offsetTop - margin);
  }

  function steer(event) {
    const places = { ArrowDown: cursor + 1, ArrowUp: cursor - 1, PageDown: cursor + 10, PageUp: cursor - 10 };
    const place = { ...places, Home: 0, End: shown.length }[event.key];
    if (place === undefined) return;
    event.preventDefault();
    moveTo(place);
  }

  function redraw() {
    const first = cursor - (cursor % PAGE);
    const last = Math.min(first + PAGE, shown.length);
    const items = shown.slice(first, last).map((row, offset) => item(row, first + offset));
    fill(box, items).hidden = !items.length;
    box.setAttribute("aria-activedescendant", items.length ? `term-${cursor}` : "");
    const turn = (label, place, disabled) => h("button.quiet", { disabled, onclick: () => pick(place) }, label);
    fill(
      footer,
      h(
        "span",
        shown.length
          ? `${number(first + 1)}–${number(last)} of ${number(shown.length)}`
          : rows.length
            ? "No term matches."
            : "No term was found. You can add your own.",
      ),
      shown.length > PAGE &&
        h("span", turn("Earlier", first - PAGE, !first), turn("Later", last, last === shown.length)),
    );
  }

  function pick(place) {
    moveTo(place);
    focus();
  }

  function item(row, place) {
    const state = stateOf(row);
    const onclick = () => {
      pick(place);
      scrollTo(0, 0); // On a phone, the term's details are above the list.
    };
    const position = { "aria-selected": place === cursor, "aria-posinset": place + 1, "aria-setsize": shown.length };
    return h(
      `li.is-${state}`,
      { id: `term-${place}`, role: "option", onclick, ...position },
      h("span.term", { lang: source }, row.term),
      row.translation ? h("span.target", { lang: target }, row.translation) : h("span.muted", "no translation"),
      row.left_out ? h("span.badge", "Left out") : row.translation && verdictBadge(row.verdict),
      h(
        "span.basis",
        h("span.small.muted", !row.left_out && (row.translation ? paired(row) : firstSentence(row.reason))),
        state === "open" && h("span.badge.open", "Open"),
        state === "proposed" && confidence(row.confidence),
      ),
    );
  }

  /** Takes a row out of the glossary. The next one comes under the cursor. */
  function remove(row) {
    rows.splice(rows.indexOf(row), 1);
    shown = shown.filter((each) => each !== row);
    moveTo(cursor);
  }

  function select(row) {
    if (!shown.includes(row)) {
      [find.value, filter.value] = ["", "All terms"];
      arrange();
    }
    moveTo(shown.indexOf(row));
  }

  const focus = () => box.focus({ preventScroll: true });
  const onsubmit = (event) => {
    event.preventDefault();
    focus();
  };
  return {
    element: h("div.listed", h("form.row", { role: "search", onsubmit }, find, filter, order), box, footer),
    current: () => shown[cursor],
    move: (step) => moveTo(cursor + step),
    shown: () => shown,
    select,
    remove,
    redraw,
    resume,
    focus,
  };
}
