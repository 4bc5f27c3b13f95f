// What is shown in place of a result: waiting, nothing, or a failure.

import { capitalised, fill, h } from "../dom.js";

/** A message, with what it has between backticks set as code. */
export const prose = (text) => text.split("`").map((part, place) => (place % 2 ? h("code", part) : part));

// The server words its messages for a terminal. One that starts with a file's name keeps the name's case.
const sentence = (text) => (/^[a-z]+ /.test(text) ? capitalised(text) : text);

export const waiting = (text) => h("p.waiting", { role: "status" }, text);

export const empty = (heading, ...advice) => h("div.empty", h("h2", heading), advice);

export function failure(error, retry) {
  const mayPass = !error.status || error.status >= 500;
  return h(
    "div.failure",
    { role: "alert" },
    h("p", prose(sentence(error.message))),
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

let toastTimer;

/** A passing message, which screen readers also speak. */
export function toast(message, { failed = false } = {}) {
  const element = document.getElementById("toast");
  fill(element, h(failed ? "p.failed" : "p", prose(capitalised(message))));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(element), failed ? 10_000 : 3_000);
}

export const toastFailure = (error) => toast(error.message, { failed: true });

export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    toast(`Copied ${what}`);
  } catch {
    prompt("Copy it from here:", text); // Browsers keep the clipboard from pages that are neither local nor https.
  }
}
