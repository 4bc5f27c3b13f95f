// Long work. The server holds its state, so the bar under the header is the same on every page and after a reload.

import { get, post, upload } from "./api.js";
import { address, count, fill, h, number } from "./dom.js";
import { go } from "./navigation.js";
import { problemList, toastFailure } from "./parts/states.js";
import { project } from "./project.js";
import { preferences } from "./storage.js";
import { message } from "./wording.js";

const PAUSE = 500; // Milliseconds between two questions, while a job is under way.
const REMEMBERED = 100;
const ENDINGS = {
  done: "Done",
  failed: "Failed",
  cancelled: "Cancelled",
  interrupted: "Interrupted",
};

const bar = document.getElementById("jobs");
const cards = new Map(); // By the job's id, with the state that each was drawn for.
const awaited = new Map(); // By the job's id: the signal of the view that waits to open its result.
const requests = new Map(); // By the job's id: what this tab asked for, with its files, which the server does not keep.
let timer, onCorpusChange;

export const isPending = ({ state }) => state === "queued" || state === "running";
export const stateBadge = ({ state }) => ENDINGS[state] && h(`span.badge.${state}`, ENDINGS[state]);

/** A result opens in the scope that its job ran in. */
export function resultAddress({ outcome, scope: { to, termbase } }) {
  if (outcome?.glossary) return address("/glossary", { id: outcome.glossary, to, termbase });
  return outcome?.check ? address("/check", { id: outcome.check, to, termbase }) : null;
}

/** An ended job is shown until it is dismissed: if this browser saw it under way, or if it was interrupted. */
const seen = () => preferences.get("jobs", {});

function see(id, shown) {
  preferences.set("jobs", Object.fromEntries([...Object.entries(seen()).slice(-REMEMBERED), [id, shown]]));
}

export function watchJobs(onChange) {
  onCorpusChange = onChange;
  poll();
}

/** Starts a job. Files in the request are sent first. If the view is still open at the end, the result opens. */
export async function startJob(kind, request, { signal, query } = {}) {
  const sent = await withUploads(request);
  if (!sent) return;
  const job = await post(`jobs/${kind}`, sent, query);
  see(job.id, true);
  requests.set(job.id, request);
  if (signal) awaited.set(job.id, signal);
  show(job);
  scrollTo(0, 0);
  poll();
}

/** The request with an id in place of each file, or nothing if the user cancels. */
export async function withUploads(request) {
  const files = Object.values(request)
    .flat()
    .filter((value) => value instanceof File);
  if (!files.length) return request;
  const large = files.find((file) => file.size > project.upload_bytes); // A browser that is sending reads no refusal.
  if (large) throw new Error(`${large.name} is larger than the limit of ${project.upload_bytes / 2 ** 30} GiB.`);

  const stop = new AbortController();
  const meter = h("progress", { max: files.reduce((sum, file) => sum + file.size, 1), "aria-label": "Sent" });
  const label = h("b");
  const card = h("div.job", h("div.row", label, meter, h("button.last", { onclick: () => stop.abort() }, "Cancel")));
  bar.prepend(card);
  scrollTo(0, 0);
  addEventListener("beforeunload", (event) => event.preventDefault(), { signal: stop.signal });
  const ids = new Map();
  try {
    for (const file of files) {
      const before = meter.value;
      label.textContent = `Sending ${file.name}`;
      ids.set(file, await upload(file, (bytes) => (meter.value = before + bytes), stop.signal));
    }
  } catch (error) {
    if (stop.signal.aborted) return null;
    throw error;
  } finally {
    stop.abort();
    card.remove();
  }
  const sent = (value) => (Array.isArray(value) ? value.map(sent) : (ids.get(value) ?? value));
  return Object.fromEntries(Object.entries(request).map(([name, value]) => [name, sent(value)]));
}

async function poll() {
  const jobs = await get("jobs").catch(() => null); // A server that is down may come back, so the questions go on.
  jobs?.toReversed().forEach(show);
  clearTimeout(timer);
  if ([...cards.values()].some(isPending)) timer = setTimeout(poll, PAUSE);
}

function show(job) {
  const known = cards.get(job.id);
  if (known && !isPending(known)) return;
  if (isPending(job) && !known) see(job.id, true);
  if (!(seen()[job.id] ?? job.state === "interrupted")) return;
  const card = known ?? { element: bar.insertBefore(h("div.job"), bar.firstChild) };
  if (card.state !== job.state) fill(card.element, isPending(job) ? pendingCard(job) : endedCard(job));
  cards.set(job.id, { ...card, state: job.state });
  if (isPending(job)) showProgress(card.element, job);
  else if (known) ended(job);
}

function ended(job) {
  if (job.changes_corpus) onCorpusChange().catch(toastFailure);
  if (awaited.get(job.id)?.aborted === false && resultAddress(job)) {
    dismiss(job);
    go(resultAddress(job));
  }
  awaited.delete(job.id);
}

function dismiss({ id }) {
  see(id, false);
  cards.get(id).element.remove();
}

function pendingCard({ id, title }) {
  const cancel = () => post(`jobs/${id}/cancel`).then(show, toastFailure);
  return h(
    "div.row",
    h("b", title),
    h("progress", { "aria-label": title }),
    h("span.stage.small.muted"),
    h("button.last", { onclick: cancel, "aria-label": `Cancel: ${title}` }, "Cancel"),
  );
}

function showProgress(element, { state, progress }) {
  const { stage, done, total } = progress ?? { stage: state === "queued" ? "Waiting for its turn" : "Starting" };
  const counted = total ? `: ${number(done)} of ${number(total)}` : done ? `: ${number(done)}` : "";
  element.querySelector(".stage").textContent = stage + counted;
  if (total) element.querySelector("progress").value = done / total;
  else element.querySelector("progress").removeAttribute("value");
}

function endedCard(job) {
  const { id, kind, title, state, scope } = job;
  const request = state === "interrupted" ? job.request : requests.get(id);
  const again = () => startJob(kind, request, { query: scope }).then(() => dismiss(job), toastFailure);
  const leave = () => {
    dismiss(job);
    document.getElementById("main").focus();
  };
  return [
    h(
      "div.row",
      h("span", { role: "status" }, stateBadge(job), " ", h("b", title)),
      h(
        "span.row.last",
        resultAddress(job) && h("a.button", { href: resultAddress(job), onclick: () => dismiss(job) }, "Open"),
        state !== "done" && request && h("button", { onclick: again }, "Run again"),
        h("button.quiet", { onclick: leave, "aria-label": `Dismiss: ${title}` }, "Dismiss"),
      ),
    ),
    report(job),
    languageOffers(job.outcome?.other_languages ?? [], () => dismiss(job)),
  ];
}

/** Papers in a language that the project does not translate give no clues until it is added. */
export function languageOffers(languages, onAdded) {
  function offer({ lang, name, papers }) {
    const onclick = () => startJob("index", { lang }).then(onAdded, toastFailure);
    const text = `${count(papers, "paper")} ${papers === 1 ? "is" : "are"} in ${name}, which this project does not translate.`;
    return h("div.notice.row.spread", h("p", text), h("button", { onclick }, `Add ${name}`));
  }
  return languages.filter(({ lang }) => !project.targets.includes(lang)).map(offer);
}

/** What a job did, or why it did not. */
export function report({ state, outcome, error }) {
  return [
    state === "interrupted" && h("p.small", "The server stopped before this had ended. Your project is unharmed."),
    error && h("p.small.lines", message(error)),
    outcome && [h("p.small.lines", outcome.summary), problemList(outcome.problems)],
  ];
}
