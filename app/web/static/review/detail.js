// The term under the cursor: where the manuscript uses it, its candidates, and their evidence.

import { get } from "../api.js";
import { count, dotted, fill, h, once } from "../dom.js";
import { correctionForm } from "../parts/deciding.js";
import { clueList, confidence, evidenceItem, facts, marked, statusBadge, withUsage } from "../parts/evidence.js";
import { failure } from "../parts/states.js";
import { lookUpAddress } from "../parts/term-box.js";

const PAUSE = 50; // Milliseconds on a term before its evidence is fetched, so that a held key asks for none.

export function detailPane({ source, target, scope, stale }, actions) {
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
  const [accept, reject] = [button("Accept", "A", actions.accept, ".primary"), button("Reject", "R", actions.reject)];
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
        translation && status !== "accepted" && confidence(row.confidence),
        left_out ? h("span.badge", "Left out") : translation && statusBadge(status),
        row.is_open && !left_out && h("span.badge.open", "Open"),
        h("span.small.muted", dotted(row.part_of_speech, row.gender)),
      ),
    );
    reject.disabled = !translation;
    accept.disabled = !translation;
    leaveOut.firstChild.textContent = left_out ? "Put back" : "Leave out";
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
      const answer = await get("translate", { term: row.term, from: source, ...scope }, signal);
      const translations = await withUsage(answer, signal);
      if (signal.aborted || !row) return;
      candidates = translations;
      fill(body, remarks(), candidateList(), evidence());
    } catch (error) {
      if (!signal.aborted) fill(body, failure(error, loadEvidence));
    }
  }

  const remarks = () => [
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
      h("button.quiet", { onclick: once(() => actions.admit(text)), "aria-label": `Admit ${text}` }, "Admit");
    const item = (candidate, place) =>
      h(
        "li",
        h(
          "button",
          {
            onclick: once(() => choose(place)),
            "aria-label": `Accept ${candidate.text}`,
            "aria-keyshortcuts": place + 1,
          },
          h("kbd", String(place + 1)),
          h("span", { lang: target }, candidate.text),
          !isDecided(candidate) && confidence(isShown(candidate) ? row.confidence : candidate.confidence),
        ),
        isDecided(candidate) ? statusBadge(candidate.status) : admit(candidate.text),
      );
    if (!candidates.length) return h("p.muted", "The papers offer no translation. Choose Correct to give your own.");
    return candidates.length > 1 && h("section", h("h3.label", "Candidates"), h("ol.candidates", candidates.map(item)));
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

  function edit() {
    if (!row) return;
    const cancel = () => {
      closeEditor();
      actions.leaveForm();
    };
    const save = actions.correct.bind(null, row);
    controls.hidden = true;
    fill(editor, correctionForm({ translation: row.translation, note: row.note, lang: target, save, cancel }));
    editor.querySelector("input").focus();
    editor.querySelector("input").select();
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
    changed: (changedRow) => changedRow === row && draw(),
  };
}
