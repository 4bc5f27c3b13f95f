// Everything that the user has decided.

import { get, post } from "../api.js";
import { address, capitalised, count, fill, h } from "../dom.js";
import { decide, letIn } from "../parts/deciding.js";
import { fileButton } from "../parts/file-button.js";
import { pager } from "../parts/pager.js";
import { empty, failure, toast, toastFailure } from "../parts/states.js";
import { lookUpAddress } from "../parts/term-box.js";
import { languageName, project } from "../project.js";

const PAGE = 100;

export async function decisions({ query, signal }) {
  const offset = Math.max(Number.parseInt(query.get("offset")) || 0, 0);
  const [list, outcome] = [h("div"), h("div.stack", { role: "status" })];

  async function refresh() {
    const all = (await get("decisions", {}, signal)).reverse();
    fill(list, all.length ? table(all, offset, takeBack) : none());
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

  async function importFile(file) {
    try {
      fill(outcome, importReport(await post("decisions/import", file, { name: file.name })));
      await refresh();
    } catch (error) {
      fill(outcome, failure(error));
    }
  }

  await refresh();
  return {
    title: "Your decisions",
    content: h(
      "div.stack",
      h(
        "header.row.spread",
        h("div", h("h1", "Your decisions"), h("p.lead", "They outrank the model in every look-up and download.")),
        fileButton("Import an edited spreadsheet", ".csv,.tsv,.xlsx,.txt", importFile),
      ),
      outcome,
      list,
    ),
  };
}

const none = () =>
  empty(
    "No decisions yet",
    h("p", "Accept, reject or correct a translation in a look-up or a glossary, and it is kept here."),
    h("a.button", { href: "/glossary" }, "Make a glossary"),
  );

function importReport({ accepted, rejected, forgotten, unchanged, problems }) {
  return [
    h("p.notice", `${accepted} accepted, ${rejected} rejected, ${forgotten} taken back, ${unchanged} unchanged.`),
    problems.length > 0 &&
      h(
        "div.failure",
        h("p", `${count(problems.length, "problem")}:`),
        h(
          "ul",
          problems.map(({ line, message }) => h("li", line ? `Row ${line}: ${message}` : message)),
        ),
      ),
  ];
}

function table(all, offset, takeBack) {
  const side = (text, lang) => h("td", text ? h("a", { href: lookUpAddress(text, lang), lang }, text) : "–");
  const row = (decision) => {
    const { english, foreign, verdict, note, time } = decision;
    const label = `Take back the decision on ${english || foreign}`;
    return h(
      "tr",
      side(english, "en"),
      side(foreign, project.lang),
      h("td", h(`span.badge.${verdict}`, english && foreign ? capitalised(verdict) : "Left out")),
      h("td.muted.note", note),
      h("td.muted.date", time && new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" })),
      h("td", h("button.quiet", { onclick: () => takeBack(decision), "aria-label": label }, "Take back")),
    );
  };
  const names = ["English", languageName(project.lang), "Decision", "Note", "Date", h("span.unseen", "Action")];
  return [
    h(
      "div.card",
      h(
        "table.plain.decisions",
        h(
          "thead",
          h(
            "tr",
            names.map((name) => h("th", { scope: "col" }, name)),
          ),
        ),
        h("tbody", all.slice(offset, offset + PAGE).map(row)),
      ),
    ),
    pager(all.length, offset, PAGE, (start) => address("/decisions", { offset: start || null })),
  ];
}
