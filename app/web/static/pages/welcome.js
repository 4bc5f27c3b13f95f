// What every page shows while the project has no index to answer from.

import { h } from "../dom.js";
import { startJob } from "../jobs.js";
import { addJournal, addPapers, addSample, addTopic } from "../parts/adding.js";
import { toastFailure } from "../parts/states.js";
import { project } from "../project.js";
import { message } from "../wording.js";

export async function welcome() {
  const build = () => startJob("index", {}).catch(toastFailure);
  return {
    title: "Welcome",
    live: true,
    content: h(
      "div.stack.welcome",
      h(
        "header",
        h("h1", "Start with your field's papers"),
        h(
          "p.lead",
          "termclue learns what authors call a term from papers that have a title, an abstract or keywords in ",
          "English and in another language. A few hundred are a good start.",
        ),
      ),
      project.problem &&
        h(
          "div.notice.row.spread",
          h("p", message(project.problem)),
          h("button", { onclick: build }, "Build the index"),
        ),
      h("div.ways", addPapers(), addJournal(), addTopic(), addSample()),
    ),
  };
}
