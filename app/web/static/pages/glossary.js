// Starting a glossary from a manuscript or from the corpus. With an id in the address, reviewing it.

import { get, post } from "../api.js";
import { address, count, fill, h } from "../dom.js";
import { go } from "../navigation.js";
import { fileButton } from "../parts/file-button.js";
import { failure, toast, waiting } from "../parts/states.js";
import { project } from "../project.js";
import { review } from "../review/review.js";
import { thisTab } from "../storage.js";

const SUFFIXES = ".txt,.md,.markdown,.docx,.pdf";

export async function glossary({ query, signal }) {
  const id = query.get("id");
  if (!id) return start(null, signal);
  try {
    const [draft, formats] = await Promise.all([
      get(`glossaries/${encodeURIComponent(id)}`, {}, signal),
      get("formats", {}, signal),
    ]);
    thisTab.set("glossary", { id, title: draft.title });
    return review(draft, formats, signal);
  } catch (error) {
    if (error.status !== 404) throw error;
    thisTab.set("glossary", null);
    return start(failure(error), signal);
  }
}

function start(problem, signal) {
  const progress = h("div", problem);
  const text = h("textarea", {
    rows: 11,
    placeholder: "Paste the text here, or drop a file",
    "aria-label": "Manuscript",
  });
  text.value = thisTab.get("manuscript", "");
  text.onchange = () => thisTab.set("manuscript", text.value);
  const languages = Object.entries(project.languages).map(([value, name]) => h("option", { value }, name));
  const language = h("select", h("option", { value: "" }, "Detect"), languages);

  async function make(message, path, body, name) {
    if (controls.disabled) return;
    controls.disabled = true;
    fill(progress, waiting(message));
    try {
      const { id, title } = await post(path, body, { name, from: language.value });
      thisTab.set("glossary", { id, title });
      if (signal.aborted) toast("Your glossary is ready, under Glossary");
      else go(address("/glossary", { id }));
    } catch (error) {
      controls.disabled = false;
      error.message = error.message.replace(/with --from.*/, "under Language"); // The same option, by its name here.
      fill(progress, failure(error));
    }
  }

  function fromFile(file) {
    // The server would refuse it too, but a browser that is still sending does not read the reason.
    const tooLarge = `${file.name} is larger than the limit of ${project.upload_bytes / 2 ** 20} MiB.`;
    if (file.size > project.upload_bytes) fill(progress, failure(new Error(tooLarge)));
    else make(`Finding the terms of ${file.name}…`, "glossaries", file, file.name);
  }

  function fromText(event) {
    event.preventDefault();
    if (text.value.trim()) return fromFile(new File([text.value], "your text"));
    fill(progress, failure(new Error("Paste some text first, or choose a file.")));
    text.focus();
  }

  function ondrop(event) {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    fromFile(file);
  }

  const fromCorpus = () => make("Mining the corpus. A large one takes a few minutes…", "glossaries/corpus");
  const last = thisTab.get("glossary");
  const option = (heading, about, action) => h("section.card.option", h("h2", heading), h("p.muted", about), action);
  const controls = h(
    "fieldset.with-aside",
    h(
      "form.card.stack",
      { onsubmit: fromText },
      text,
      h(
        "div.row",
        h("button.primary", "Find the terms"),
        fileButton("Choose a file", SUFFIXES, fromFile),
        h("span.small.muted", "Word, PDF, Markdown or plain text"),
        h("label.row.last", "Language", language),
      ),
      progress,
    ),
    h(
      "div.stack",
      last &&
        option("In review", last.title, h("a.button", { href: address("/glossary", { id: last.id }) }, "Continue")),
      option(
        "The whole corpus",
        `A term base from all ${count(project.papers, "paper")}.`,
        h("button", { onclick: fromCorpus }, "Mine the corpus"),
      ),
      option(
        "Your decisions",
        "See them, take one back, or import an edited spreadsheet.",
        h("a.button", { href: "/decisions" }, "Open your decisions"),
      ),
    ),
  );
  const content = h(
    "div.stack",
    { ondrop, ondragover: (event) => event.dataTransfer.types.includes("Files") && event.preventDefault() },
    h(
      "header",
      h("h1", "Make a glossary"),
      h("p.lead", "Find a manuscript's terms, review them, and download them for your CAT tool."),
    ),
    controls,
  );
  return { title: "Glossary", content };
}
