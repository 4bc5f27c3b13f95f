// For editors: keywords whose translation is missing or doubtful.

import { get } from "../api.js";
import { address, count, dotted, h, outsideLink, quoted } from "../dom.js";
import { go } from "../navigation.js";
import { confidence, evidenceItem } from "../parts/evidence.js";
import { pager } from "../parts/pager.js";
import { empty, later } from "../parts/states.js";
import { lookUpAddress } from "../parts/term-box.js";
import { otherLanguage } from "../project.js";

const PAGE = 20; // Papers.
const FAULTS = { unusual: "Unusual translation", length: "No counterpart", missing: "Missing language" };

let last = {}; // A check is slow, so turning its pages does not run it again.

export async function check({ query, signal }) {
  const { years, sources } = await get("facets", {}, signal);
  const asked = { journal: query.get("journal"), year: query.get("year"), fault: query.get("fault") };
  const offset = Math.max(Number.parseInt(query.get("offset")) || 0, 0);

  function choice(name, label, options) {
    const option = ([value, text]) => h("option", { value, selected: value === asked[name] }, text);
    return h("label.stacked", label, h("select", { name }, [["", "All"], ...options].map(option)));
  }

  function onsubmit(event) {
    event.preventDefault();
    last = {};
    go(address("/check", { ...Object.fromEntries(new FormData(event.target)), offset: 0 }));
  }

  const counted = (counts) => Object.entries(counts).map(([name, papers]) => [name, `${name} (${papers})`]);
  return {
    title: "Check keywords",
    content: h(
      "div.stack",
      h(
        "header",
        h("h1", "Check keywords"),
        h("p.lead", "Find the papers whose keywords lack a translation, or have one unlike the rest of the corpus."),
      ),
      h(
        "form.card.row.filters",
        { onsubmit },
        choice("journal", "Journal", counted(sources)),
        choice("year", "Year", counted(years).reverse()),
        choice("fault", "Fault", Object.entries(FAULTS)),
        h("button.primary", "Check"),
      ),
      query.has("offset")
        ? later("Checking. A whole corpus can take a few minutes…", async () => report(await run(asked), asked, offset))
        : empty("Choose what to check", h("p", "One journal or one year takes seconds.")),
    ),
  };
}

async function run({ journal, year, fault }) {
  const where = [journal && `source:${quoted(journal)}`, year && `year:${year}`].filter(Boolean).join(" ");
  const key = JSON.stringify([where, fault]);
  if (last.key !== key) last = { key, findings: await get("check", { where, fault }) };
  return last.findings;
}

function report(findings, asked, offset) {
  if (!findings.length) return empty("Nothing to mend", h("p", "No fault was found in these papers' keywords."));
  const papers = [...Map.groupBy(findings, (each) => each.paper).values()];
  return [
    h("p.muted", { role: "status" }, `${count(findings.length, "finding")} in ${count(papers.length, "paper")}`),
    h("ol.hits", papers.slice(offset, offset + PAGE).map(paperCard)),
    pager(papers.length, offset, PAGE, (start) => address("/check", { ...asked, offset: start })),
  ];
}

function paperCard(findings) {
  const [{ paper, title, year, link }] = findings;
  return h(
    "li.card",
    h("h2", h("a", { href: address("/paper", { id: paper }) }, title)),
    h("p.small.muted", dotted(year && String(year), outsideLink(link, "Publisher"))),
    findings.map((each, place) => finding(each, each.message !== findings[place - 1]?.message)),
  );
}

function finding({ fault, message, source, keyword, given, suggestion, confidence: chance, evidence }, explain) {
  const lang = otherLanguage(source);
  const quotes = evidence.map((each) => evidenceItem(each, [keyword, suggestion]));
  return h(
    "div.finding",
    explain && h("p.small.muted", h("span.badge", FAULTS[fault]), " ", message),
    keyword &&
      h(
        "p.row",
        h(
          "span.pair",
          h("a", { href: lookUpAddress(keyword, source), lang: source }, keyword),
          " → ",
          given && [h("del.muted", { lang }, given), " "],
          suggestion ? h("b", { lang }, suggestion) : h("i.muted", "no suggestion"),
        ),
        suggestion && confidence(chance),
      ),
    quotes.length > 0 && h("details", h("summary", "Evidence"), quotes),
  );
}
