// Everything that the user has decided, for the project or in a client's term base. It needs no papers.

import { download, get, post, remove } from "../api.js";
import { checkBox, choice, count, date, dotted, h, once, submitted, table, textBox } from "../dom.js";
import { amend, offsetIn } from "../navigation.js";
import { decide, undoButton } from "../parts/deciding.js";
import { decisionBadge, description, isOnPair } from "../parts/decision-cells.js";
import { pager } from "../parts/pager.js";
import { ask, empty, toast, toastDownload, toastFailure } from "../parts/states.js";
import { lookUpAddress } from "../parts/term-box.js";
import { importCard } from "../parts/termbase-import.js";
import { changeScope, languageName, primaryLanguage, project, termbaseChooser } from "../project.js";
import { forTermbase, scope, scoped } from "../scope.js";
import { refill } from "../typing.js";

const PAGE = 100;

export async function decisions({ query, signal }) {
  const filter = {
    find: query.get("find")?.trim() ?? "",
    inherited: Boolean(scope.termbase) && query.has("inherited"),
  };
  const list = h("div.stack");
  const heading = h("h2", { tabindex: -1 });
  const undo = undoButton(() => refresh().then(() => heading.focus({ preventScroll: true })));
  const formats = await get("formats", {}, signal);
  let lang = primaryLanguage(query.get("to")) ?? project.lang;

  /** A term base may hold languages that the project has no papers in. */
  async function refresh() {
    const languages = await get("decisions/languages", { to: null }, signal);
    if (!languages.includes(lang)) lang = languages[0];
    const all = await inForce(lang, filter.inherited, signal);
    const sought = filter.find.toLowerCase();
    const found = all.filter(({ english, foreign }) => `${english}\n${foreign}`.toLowerCase().includes(sought));
    const offset = Math.min(offsetIn(query), Math.max(Math.ceil(found.length / PAGE) - 1, 0) * PAGE);
    const rows = found.slice(offset, offset + PAGE).map((each, place) => cells(each, lang, () => revoke(each, place)));
    heading.textContent = count(found.length, "decision");
    refill(
      list,
      h(
        "section.card.stack.decisions",
        h("div.row.spread.baseline", h("div.row", heading, undo.element), filters(filter, languages, lang)),
        rows.length > 0 && table(["English", languageName(lang), "Decision", "Details", "Made", ""], rows),
        !all.length && none(),
        rows.length > 0 && downloadForm(formats, filter, languages, lang),
      ),
      pager(found.length, offset, PAGE),
    );
  }

  /** The button of the next row takes the focus. */
  async function revoke(decision, place) {
    const { english, foreign, termbase } = decision;
    const subject = english ? { term: english, from: "en", translation: foreign } : { term: foreign, from: lang };
    try {
      undo.remember(await decide({ action: reversal(decision).action, ...subject }, { to: lang, termbase }));
      await refresh();
      const buttons = list.querySelectorAll("tbody button");
      (buttons[Math.min(place, buttons.length - 1)] ?? heading).focus({ preventScroll: true });
      toast(`Took back the decision on “${subject.term}”`);
    } catch (error) {
      toastFailure(error);
    }
  }

  const [importer] = await Promise.all([importCard(() => lang, refresh, signal), refresh()]);
  const title = scope.termbase ? `Term base ${scope.termbase}` : "Your decisions";
  const lead = scope.termbase
    ? "A client's own decisions, which hold on top of the project's wherever this term base is chosen."
    : "They outrank the model in every look-up, glossary and check. Keep a client's apart, in a term base of their own.";
  const content = h(
    "div.stack",
    h("header", h("h1", title), h("p.lead", lead)),
    h(
      "div.row.baseline",
      termbaseChooser(),
      h("button", { onclick: createTermbase }, "New term base"),
      scope.termbase && h("button", { onclick: deleteTermbase }, `Delete ${scope.termbase}`),
    ),
    importer,
    list,
  );
  return { title, content };
}

/** The decisions, the latest first, each with the `termbase` that holds it: null for the project's. */
async function inForce(lang, inherited, signal) {
  const fetched = (inherited) => get("decisions", { to: lang, inherited }, signal);
  const [own, all] = await Promise.all([fetched(false), inherited && fetched(true)]);
  const pair = ({ english, foreign }) => `${english}\n${foreign}`;
  const owned = new Set(own.map(pair));
  return (all || own).map((each) => ({ ...each, termbase: owned.has(pair(each)) ? scope.termbase : null })).reverse();
}

/** The action that takes a decision back, and its button's label. */
function reversal(decision) {
  if (isOnPair(decision)) return { action: "forget", label: "Take back" };
  return decision.verdict === "rejected"
    ? { action: "include", label: "Put back" }
    : { action: "reject", label: "Leave out" };
}

function cells(decision, lang, revoke) {
  const { english, foreign, time, by, termbase } = decision;
  const isIndexed = project.targets.includes(lang);
  const side = (text, from) =>
    text ? h(isIndexed ? "a" : "span", { href: isIndexed && lookUpAddress(text, from), lang: from }, text) : "–";
  const isInherited = termbase !== scope.termbase;
  const label = forTermbase(reversal(decision).label, isInherited ? "the project" : termbase);
  const about = `${label}: ${[english, foreign].filter(Boolean).join(", ")}`;
  return [
    side(english, "en"),
    side(foreign, lang),
    decisionBadge(decision),
    description(decision),
    h("span.muted", dotted(time && date(time), by, isInherited && "the project's")),
    h("button.quiet", { onclick: once(revoke), "aria-label": about }, label),
  ];
}

function filters({ find, inherited }, languages, lang) {
  const options = languages.map((code) => [code, languageName(code)]);
  const toLanguage = ({ target }) => changeScope({ to: target.value });
  const toggle = ({ target }) => amend({ inherited: target.checked ? "yes" : null, offset: null });
  return h(
    "form.row.baseline",
    { role: "search", onsubmit: submitted(({ find }) => amend({ find, offset: null })) },
    h("input", { name: "find", value: find, placeholder: "Find", "aria-label": "Find a term" }),
    scope.termbase && checkBox("With the project's own", { name: "inherited", checked: inherited, onchange: toggle }),
    options.length > 1 && choice("Language", options, lang, { name: "to", onchange: toLanguage }),
  );
}

/** It gives the entries that the filters show, with the forbidden terms where the format has a place for them. */
function downloadForm(formats, filter, languages, lang) {
  const save = ({ format, all }) =>
    download("decisions/download", { format, ...filter, to: all || languages.length < 2 ? null : lang }).then(
      toastDownload,
      toastFailure,
    );
  return h(
    "form.row.baseline",
    { onsubmit: submitted(save) },
    choice("Format", Object.entries(formats), "", { name: "format" }),
    h("button", filter.find ? `Download the entries with “${filter.find}”` : "Download"),
    languages.length > 1 && checkBox("All languages", { name: "all" }),
  );
}

const none = () =>
  empty(
    "No decisions yet",
    h("p", "Import a term base, or accept, reject or correct a translation in a look-up or a glossary."),
    project.ready && h("a.button", { href: scoped("/glossary") }, "Make a glossary"),
  );

async function createTermbase() {
  const named = await ask("A new term base", "Create", textBox("The client's name", { name: "name", required: true }));
  if (named) await post("termbases", named).then(({ name }) => changeScope({ termbase: name }), toastFailure);
}

async function deleteTermbase() {
  const name = scope.termbase;
  const kept = h("p.muted", "This cannot be undone. Its glossaries and checks stay, under the project's decisions.");
  if (!(await ask(`Delete the term base ${name}, with all its decisions?`, `Delete ${name}`, kept))) return;
  await remove("termbases", { name }).then(() => changeScope({ termbase: null }), toastFailure);
}
