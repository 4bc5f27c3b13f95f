// Everything that the user has decided, for the project or in a client's term base.

import { get, post, remove } from "../api.js";
import { capitalised, count, date, fill, h, once, submitted, table, textBox } from "../dom.js";
import { amend, offsetIn } from "../navigation.js";
import { decide, letIn } from "../parts/deciding.js";
import { pager } from "../parts/pager.js";
import { ask, empty, toast, toastFailure } from "../parts/states.js";
import { lookUpAddress } from "../parts/term-box.js";
import { downloadCard, importCard } from "../parts/termbase-files.js";
import { changeScope, languageChooser, languageName, project, termbaseChooser } from "../project.js";
import { scope, scoped } from "../scope.js";

const PAGE = 100;

export async function decisions({ query, signal }) {
  const sought = query.get("find")?.toLowerCase() ?? "";
  const list = h("div");

  async function refresh() {
    const all = (await get("decisions", {}, signal)).reverse();
    const found = all.filter(({ english, foreign }) => `${english}\n${foreign}`.toLowerCase().includes(sought));
    fill(list, all.length ? listed(found, query, takeBack) : none());
  }

  async function takeBack({ english, foreign }) {
    try {
      if (english && foreign) await decide({ action: "forget", term: english, translation: foreign });
      else await letIn(english || foreign, english ? "en" : project.lang);
      await refresh();
      toast(`Took back the decision on “${english || foreign}”`);
    } catch (error) {
      toastFailure(error);
    }
  }

  const [formats] = await Promise.all([get("formats", {}, signal), refresh()]);
  const title = scope.termbase ? `Term base ${scope.termbase}` : "Your decisions";
  const lead = scope.termbase
    ? "A client's own decisions, which hold on top of the project's wherever this term base is chosen."
    : "They outrank the model in every look-up, glossary and check. Keep a client's apart, in a term base of their own.";
  return {
    title,
    content: h(
      "div.stack",
      h("header", h("h1", title), h("p.lead", lead)),
      h(
        "div.row.baseline",
        termbaseChooser(),
        languageChooser(),
        h("button", { onclick: createTermbase }, "New term base"),
        scope.termbase && h("button", { onclick: deleteTermbase }, "Delete this term base"),
      ),
      h("div.ways", importCard(refresh), downloadCard(formats)),
      list,
    ),
  };
}

async function createTermbase() {
  const named = await ask("A new term base", "Create", textBox("The client's name", { name: "name", required: true }));
  if (named) await post("termbases", named).then(({ name }) => changeScope({ termbase: name }), toastFailure);
}

async function deleteTermbase() {
  const name = scope.termbase;
  if (!(await ask(`Delete the term base ${name}, with all its decisions?`, "Delete"))) return;
  await remove("termbases", { name }).then(() => changeScope({ termbase: null }), toastFailure);
}

const none = () =>
  empty(
    "No decisions yet",
    h("p", "Accept, reject or correct a translation in a look-up or a glossary, and it is kept here."),
    h("a.button", { href: scoped("/glossary") }, "Make a glossary"),
  );

function listed(found, query, takeBack) {
  const offset = offsetIn(query);
  const side = (text, lang) => (text ? h("a", { href: lookUpAddress(text, lang), lang }, text) : "–");
  const row = (decision) => {
    const { english, foreign, verdict, note, time } = decision;
    const status =
      (verdict === "rejected" &&
        [decision.foreign_status, decision.english_status].find((each) => /forbidden|deprecated/.test(each))) ||
      verdict;
    const label = `Take back the decision on ${english || foreign}`;
    return [
      side(english, "en"),
      side(foreign, project.lang),
      h(`span.badge.${verdict}`, english && foreign ? capitalised(status) : "Left out"),
      note,
      time && date(time),
      h("button.quiet", { onclick: once(() => takeBack(decision)), "aria-label": label }, "Take back"),
    ];
  };
  const names = ["English", languageName(project.lang), "Decision", "Note", "Date", ""];
  return [
    h(
      "section.card",
      h(
        "div.row.spread",
        h("h2", count(found.length, "decision")),
        h(
          "form",
          { role: "search", onsubmit: submitted((find) => amend({ ...find, offset: null })) },
          h("input", { name: "find", value: query.get("find"), placeholder: "Find", "aria-label": "Find a term" }),
        ),
      ),
      table(names, found.slice(offset, offset + PAGE).map(row)),
    ),
    pager(found.length, offset, PAGE),
  ];
}
