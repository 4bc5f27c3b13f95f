// What is shown in place of a result: waiting, nothing, or a failure.

import { fill, h, number } from "../dom.js";
import { message } from "../wording.js";

export const waiting = (text) => h("p.waiting", { role: "status" }, text);

export const empty = (heading, ...advice) => h("div.empty", h("h2", heading), advice);

export function failure(error, retry) {
  const mayPass = !error.status || error.status >= 500;
  return h(
    "div.failure",
    { role: "alert" },
    h("p.lines", message(error.message)),
    retry && mayPass && h("button", { onclick: retry }, "Try again"),
  );
}

/** An element that fills itself once `load` is done, so that the rest of the page need not wait for it. */
export function later(text, load) {
  const element = h("div");
  const run = async () => {
    fill(element, waiting(text));
    fill(element, await load().catch((error) => failure(error, run)));
  };
  run();
  return element;
}

const MOST_PROBLEMS = 200;

/** The input that was left out, and why. */
export function problemList(problems) {
  const item = ({ file, line, message: text }) =>
    h("li", file && h("b", file, line && `, line ${line}`, ": "), message(text));
  const more = problems.length - MOST_PROBLEMS;
  return (
    problems.length > 0 &&
    h(
      "details.problems",
      { open: problems.length <= 3 },
      h("summary", `Left out or unclear: ${number(problems.length)}`),
      h("ul", problems.slice(0, MOST_PROBLEMS).map(item), more > 0 && h("li", `And ${number(more)} more.`)),
    )
  );
}

/** Asks in a dialog. It gives the values of the named `fields`, or nothing if the user backs out. */
export function ask(question, action, ...fields) {
  const dialog = document.getElementById("question");
  const form = h(
    "form.stack",
    { method: "dialog" },
    h("h2", { id: "question-title" }, question),
    fields,
    h(
      "div.row",
      h("button", { type: "button", onclick: () => dialog.close("") }, "Cancel"),
      h("button.primary", { value: "yes" }, action),
    ),
  );
  fill(dialog, form).returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? Object.fromEntries(new FormData(form)) : null);
  });
}

let toastTimer;

/** A passing message, which screen readers also speak. */
export function toast(text, { failed = false } = {}) {
  const element = document.getElementById("toast");
  fill(element, h(failed ? "p.failed" : "p", message(text)));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(element), failed ? 10_000 : 3_000);
}

export const toastFailure = (error) => toast(error.message, { failed: true });

/** Tells of a download, and of anything in the file that calls for care. */
export function toastDownload({ name, warning }) {
  toast(warning ? `Downloaded ${name}. ${warning}` : `Downloaded ${name}`, { failed: Boolean(warning) });
}

export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${what}`);
  } catch {
    prompt("Copy it from here:", text); // Browsers keep the clipboard from pages that are neither local nor https.
  }
}
