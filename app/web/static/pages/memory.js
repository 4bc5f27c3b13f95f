// One translation memory, with its segments in order.

import { Failure, get } from "../api.js";
import { count, h } from "../dom.js";
import { offsetIn } from "../navigation.js";
import { pager } from "../parts/pager.js";
import { removeButton } from "../parts/removing.js";

const PAGE = 100;

export async function memory({ query, signal }) {
  const [file, offset] = [query.get("file"), offsetIn(query)];
  const origin = (await get("contents", {}, signal)).origins.find((each) => each.file === file && each.segments);
  if (!origin) throw new Failure({ detail: "The corpus holds no such memory." }, 404);
  const segments = await get("memory", { file, offset, limit: PAGE }, signal);
  const side = ([lang, text]) => h("blockquote", { lang }, text);
  const unit = (sides) => h("div.evidence.sides", Object.entries(sides).map(side));
  return {
    title: origin.name,
    live: true,
    content: h(
      "article.paper",
      h(
        "header",
        h("p.label", "Translation memory"),
        h("h1", origin.name),
        h("div.row", removeButton(origin.name, { files: [file] }, "Remove from the corpus")),
      ),
      h("section.card", h("h2", count(origin.segments, "segment")), segments.map(unit)),
      pager(origin.segments, offset, PAGE),
    ),
  };
}
