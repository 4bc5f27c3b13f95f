// Decisions as files: importing a client's term base or an edited glossary, and downloading them.

import { download, post } from "../api.js";
import { checkBox, choice, fill, h, number, submitted, textBox } from "../dom.js";
import { withUploads } from "../jobs.js";
import { scope } from "../scope.js";
import { LABELS } from "../wording.js";
import { dropTarget, encodingField, fileButton } from "./files.js";
import { failure, problemList, toastDownload, toastFailure, waiting } from "./states.js";

export function importCard(onImported) {
  const outcome = h("div.stack.tight", { role: "status" });
  const options = h(
    "form.fields",
    { onsubmit: (event) => event.preventDefault() },
    textBox(LABELS.status, { name: "status", placeholder: "draft=admitted; old=forbidden" }),
    encodingField(),
    checkBox(LABELS.overwrite, { name: "overwrite" }),
  );
  const more = h("details.small", h("summary", "Options"), options);

  async function take([upload]) {
    const { status, ...rest } = Object.fromEntries(new FormData(options));
    const statuses = status.split(";").map((each) => each.trim());
    const sent = await withUploads({ upload }).catch((error) => void fill(outcome, failure(error)));
    if (sent) await send({ ...sent, ...rest, status: statuses, to: null }); // All the project's languages are read.
  }

  /** A file that can be read in several ways comes back with a question, and is imported again with the answer. */
  async function send(query) {
    fill(outcome, waiting("Importing…"));
    try {
      const report = await post("decisions/import", null, query);
      fill(outcome, summary(report), problemList(report.problems));
      more.open ||= report.problems.length > 0;
      await onImported();
    } catch (error) {
      if (!error.parameter) return fill(outcome, failure(error));
      const answered = (value) => ({ ...query, [error.parameter]: [query[error.parameter] ?? [], value].flat() });
      const offer = (value) => h("button", { onclick: () => send(answered(value)) }, value);
      const ask = error.parameter === "from" ? "The first column is" : "Take";
      const question = h("p", `${error.message.replace(/;[^;]*$/, "")}.`);
      fill(outcome, h("div.notice.stack.tight", question, h("div.row", ask, error.choices.map(offer))));
      outcome.querySelector("button").focus();
    }
  }

  return h(
    "section.card.way",
    dropTarget(take),
    h("h2", "Import"),
    h("p.muted", "TBX, MultiTerm's XML, an OmegaT or DeepL glossary, or a sheet. Forbidden terms stay forbidden."),
    h("div.row", fileButton("Import a file", take, { primary: true })),
    outcome,
    more,
  );
}

function summary({ accepted, admitted, rejected, forgotten, unchanged }) {
  const counts = { accepted, admitted, "rejected or forbidden": rejected, "taken back": forgotten, unchanged };
  const said = Object.entries(counts).flatMap(([what, value]) => (value ? `${number(value)} ${what}` : []));
  return h("p.notice", said.length ? `Imported: ${said.join(", ")}.` : "Nothing was imported.");
}

export function downloadCard(formats) {
  const save = ({ all, ...query }) =>
    download("decisions/download", { ...query, ...(all && { to: null }) }).then(toastDownload, toastFailure);
  return h(
    "section.card.way",
    h("h2", "Download"),
    h("p.muted", "As a term base, with the forbidden terms where the format has a place for them."),
    h(
      "form.fields",
      { onsubmit: submitted(save) },
      choice("Format", Object.entries(formats), "", { name: "format" }),
      h("button", "Download"),
      scope.to && checkBox("All languages", { name: "all" }),
      scope.termbase && checkBox("With the project's own decisions", { name: "inherited" }),
    ),
  );
}
