// Choosing what to download, and in which format.

import { download } from "../api.js";
import { count, h } from "../dom.js";
import { toast, toastDownload, toastFailure } from "../parts/states.js";
import { preferences } from "../storage.js";

const SCOPES = [
  ["accepted", "Accepted only"],
  ["0.8", "80% sure or more"],
  ["0.5", "50% sure or more"],
  ["0", "Every translation"],
];
const UNPROVED = ["composed", "unattested"]; // The statuses of a translation that no paper has.
const SHEETS = ["csv", "xlsx"]; // They are for review, so they also hold the other terms, marked as open.

/** It downloads the rows that `shown` gives. `saved` resolves once the decisions made so far are on the server. */
export function downloadBar({ id, rows }, formats, shown, saved) {
  function choice(name, label, options, fallback) {
    const select = h(
      "select",
      { "aria-label": label },
      options.map(([value, text]) => h("option", { value }, text)),
    );
    select.value = preferences.get(name, fallback);
    if (!select.value) select.value = fallback;
    select.onchange = () => {
      preferences.set(name, select.value);
      recount();
    };
    return select;
  }

  const scope = choice("scope", "Terms to download", SCOPES, "0.5");
  const format = choice("format", "Format", Object.entries(formats), Object.keys(formats)[0]);
  const button = h("button.primary", { onclick: save, "aria-keyshortcuts": "D" });
  const acceptedOnly = () => scope.value === "accepted";
  const isFiltered = () => shown().length < rows.length;

  function recount() {
    const isSure = (row) => !acceptedOnly() && !UNPROVED.includes(row.status) && row.confidence >= Number(scope.value);
    const isSettled = (row) => row.translation && (row.status === "accepted" || isSure(row));
    const isSheet = SHEETS.includes(format.value) && !acceptedOnly();
    const terms = shown().filter((row) => !row.left_out && (isSheet || isSettled(row))).length;
    button.textContent = `Download ${count(terms, isFiltered() ? "filtered term" : "term")}`;
    button.disabled = !terms;
  }

  async function save() {
    await saved();
    if (button.disabled) return toast("None of the terms shown is sure enough to download");
    const query = {
      format: format.value,
      ...(acceptedOnly() ? { accepted_only: true } : { min_confidence: scope.value }),
    };
    const selection = isFiltered() ? { terms: shown().map(({ term }) => term) } : undefined;
    await download(`glossaries/${id}/download`, query, selection).then(toastDownload, toastFailure);
  }

  return { element: [scope, format, button], recount, download: save };
}
