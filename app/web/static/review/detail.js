// The term under the cursor: where the manuscript uses it, its candidates, and their evidence.

import { get } from "../api.js";
import { count, dotted, fill, h, once } from "../dom.js";
import { correctionForm } from "../parts/deciding.js";
import { decisionBadge, description, isOnPair } from "../parts/decision-cells.js";
import { clueList, confidence, evidenceItem, facts, marked, withUsage } from "../parts/evidence.js";
import { failure } from "../parts/states.js";
import { lookUpAddress } from "../parts/term-box.js";
import { paired, verdictBadge, verdictLine } from "../parts/verdict.js";
import { forTermbase } from "../scope.js";
import { message } from "../wording.js";

const PAUSE = 50; // Milliseconds on a term before its evidence is fetched, so that a held key asks for none.

let unsaved; // The correction that is being typed, `{id, term, values}`. It outlasts a redraw and a move to another term.

export function detailPane({ id, source, target, scope, stale }, actions) {
  let row, timer, asking;
  let candidates = [];
  const refreshed = new WeakSet();

  const button = (label, key, onclick, kind = "") =>
    h(
      `button${kind}`,
      { onclick: once(onclick), "aria-keyshortcuts": key },
      h("span", label),
      h("kbd", { "aria-hidden": true }, key),
    );
  const [accept, reject] = [
    button(forTermbase("Accept"), "A", actions.accept, ".primary"),
    button(forTermbase("Reject"), "R", actions.reject),
  ];
  const leaveOut = button("Leave out", "X", actions.leaveOut);
  const controls = h(
    "div.row.controls",
    accept,
    reject,
    button("Correct", "E", edit),
    leaveOut,
    h(
      "span.last",
      button("Undo", "U", actions.undo, ".quiet"),
      button("Skip", "J", () => actions.move(1), ".quiet"),
    ),
  );
  const [head, editor, body] = [h("header"), h("div"), h("div.stack")];
  const element = h("section.card.detail.stack", { "aria-label": "The selected term" }, head, controls, editor, body);

  function show(next) {
    closeEditor();
    row = next;
    element.hidden = !row;
    if (row) draw();
  }

  function draw() {
    const { term, translation, status, left_out } = row;
    fill(
      head,
      h(
        "a.term",
        { href: lookUpAddress(term, source), lang: source, target: "_blank", title: "Look it up in a new tab" },
        term,
      ),
      h(
        "div.row",
        translation ? h("h2", { lang: target }, translation) : h("h2.muted", "No translation"),
        h("span.small.muted", dotted(row.part_of_speech, row.gender)),
      ),
      h(
        "div.row",
        translation ? verdictLine(row) : h("p", message(row.reason)),
        translation && status !== "accepted" && confidence(row.confidence),
        left_out ? h("span.badge", "Left out") : row.is_open && h("span.badge.open", "Open"),
      ),
    );
    reject.disabled = !translation;
    accept.disabled = !translation;
    leaveOut.firstChild.textContent = forTermbase(left_out ? "Put back" : "Leave out");
    candidates = [];
    fill(body, remarks());
    clearTimeout(timer);
    asking?.abort();
    timer = setTimeout(loadEvidence, PAUSE);
  }

  async function loadEvidence() {
    if (!row) return;
    if (stale && !refreshed.has(row)) {
      refreshed.add(row);
      actions.refresh(row); // Its stored confidence is of an earlier index than the candidates' would be.
    }
    const { signal } = (asking = new AbortController());
    try {
      const subject = { term: row.term, from: source, ...scope };
      const [answer, decisions] = await Promise.all([
        get("translate", { ...subject, context: row.context?.text }, signal),
        get("decisions", { ...subject, inherited: true }, signal),
      ]);
      const translations = await withUsage(answer, signal);
      if (signal.aborted || !row) return;
      candidates = translations;
      fill(body, remarks(), candidateList(), otherDecisions(decisions), evidence());
    } catch (error) {
      if (!signal.aborted) fill(body, failure(error, loadEvidence));
    }
  }

  const remarks = () => [
    description({ ...row, note: "" }),
    row.note && h("p.notice", row.note),
    row.context &&
      h(
        "blockquote.context",
        h("span.label", `In your text, ${count(row.occurrences, "time")}`),
        h("span", { lang: source }, marked(row.context)),
      ),
  ];

  const isDecided = ({ status }) => status === "accepted" || status === "admitted";
  const isShown = ({ text, variants }) =>
    [text, ...variants].some((each) => each.toLowerCase() === row.translation.toLowerCase());

  function candidateList() {
    const admit = (text) =>
      h(
        "button.quiet",
        { onclick: once(() => actions.admit(text)), "aria-label": forTermbase(`Admit ${text}`) },
        forTermbase("Admit"),
      );
    const item = (candidate, place) =>
      h(
        "li",
        h(
          "button",
          {
            onclick: once(() => choose(place)),
            "aria-label": forTermbase(`Accept ${candidate.text}`),
            "aria-keyshortcuts": place + 1,
          },
          h("kbd", String(place + 1)),
          h(
            "span",
            h("span", { lang: target }, candidate.text),
            " ",
            verdictBadge(candidate.verdict),
            " ",
            h("span.small.muted", paired(candidate)),
          ),
          !isDecided(candidate) && confidence(isShown(candidate) ? row.confidence : candidate.confidence),
        ),
        !isDecided(candidate) && admit(candidate.text),
      );
    if (!candidates.length) return h("p.muted", "Choose Correct to give your own translation.");
    if (candidates.length === 1 && isShown(candidates[0])) return null;
    return h("section", h("h3.label", forTermbase("Accept a candidate")), h("ol.candidates", candidates.map(item)));
  }

  /** The translations that are ruled out, and any note that belongs to another translation than the one shown. */
  function otherDecisions(decisions) {
    const wording = ({ english, foreign }) => (source === "en" ? foreign : english);
    const holds = (each) => isOnPair(each) && [source, ""].includes(each.only_from);
    const isTelling = (each) => wording(each) !== row.translation && (each.verdict === "rejected" || each.note);
    const item = (each) =>
      h("li", h("span", { lang: target }, wording(each)), " ", decisionBadge(each), " ", each.note);
    const items = decisions.filter(holds).filter(isTelling).map(item);
    return items.length > 0 && h("section", h("h3.label", "Also decided"), h("ul.bare.small", items));
  }

  function evidence() {
    const chosen = candidates.find(isShown) ?? candidates[0];
    if (!chosen?.papers) return null;
    return h(
      "section",
      h("h3.label", `Evidence for “${chosen.text}”`),
      h("p.small.muted", facts(chosen, target)),
      clueList(chosen.clues),
      chosen.evidence.map((each) => evidenceItem(each, [row.term, chosen.text])),
    );
  }

  function choose(place) {
    if (row && candidates[place]) actions.choose(candidates[place].text);
  }

  const isUnsaved = () => Boolean(row) && unsaved?.id === id && unsaved.term === row.term;

  function edit() {
    if (!row) return;
    const edited = row;
    function cancel() {
      unsaved = null;
      closeEditor();
      actions.leaveForm();
    }
    async function save(translation, note) {
      if (await actions.correct(edited, translation, note)) unsaved = null;
    }
    controls.hidden = true;
    fill(editor, correctionForm({ translation: row.translation, note: row.note, lang: target, save, cancel }));
    const boxes = [...editor.querySelectorAll("input")];
    editor.oninput = () => (unsaved = { id, term: edited.term, values: boxes.map(({ value }) => value) });
    boxes[0].focus();
    if (isUnsaved()) boxes.forEach((box, place) => (box.value = unsaved.values[place]));
    else boxes[0].select();
  }

  function closeEditor() {
    fill(editor);
    controls.hidden = false;
  }

  return {
    element,
    show,
    edit,
    choose,
    isEditing: () => controls.hidden,
    resume: () => isUnsaved() && edit(),
    changed: (changedRow) => changedRow === row && draw(),
  };
}
