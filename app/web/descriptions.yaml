# What each field of the API's types means, by type. Those under "*" hold wherever a type has none of its own.

"*":
  source: The code of the language that is translated from.
  target: The code of the language that is translated into.
  term: The term.
  year: The year in which the paper appeared, if it is known.
  link: Where to read the paper, if that is known.
  authors: The authors' names.
  evidence: Papers that show the suggested translation.
  confidence: The chance that the authors use the suggested translation.
  problems: The input that was left out or is doubtful, and why.
  scope: The language, term base and preferred papers that it was made under.
  created: When it was made, in ISO 8601.
  resources: The label of each part of a paper, by name.
  languages: The English name of each of the project's languages, by code.
  has_manuscript: Whether the text that it was made of is kept.
  notes: What could not be checked.
  fault: The kind of fault.
  severity: How much harm the fault does.
  pair: The term and what was found, in dictionary form, to admit or accept; null where no decision applies.
  ran: The faults that were looked for.
  skipped: The faults that could not be looked for, each with the reason.
  message: What is wrong, in words.
  suggestion: What to write instead; empty if nothing is known.
  marks: The start and end of each match, in Unicode code points.
  years: The number of papers, by year.
  sources: The number of papers, by journal, the largest first.
  keyword_pairs: Keywords that a paper's two lists pair.
  verdict: What the papers say of the pair, or what the user decided.
  reason: The grounds for the verdict, in one sentence.
  pairs: How many papers put the two opposite each other, in keyword lists, aligned passages or parentheses.
  teams: How many of those share no author.
  rival: The usual translation, if it is another; else empty.
  means: For a doubtful translation, the term that the papers pair it with instead; else empty.
  doubt: The kind of evidence against a doubtful pair; else null.
  native: How many papers written in English use an English translation; null if the project has no such papers.
  senses: The senses of a word that was given with its sentence, the likeliest first; empty unless it has several.
  definition: The definition in the user's term base; empty if there is none.
  domain: The subject field there.

About:
  name: The project's name, which is its folder's.
  lang: The language besides English.
  papers: How many papers the index holds.
  upload_bytes: The most that a request's body may hold, except at `/uploads`.
Answer:
  term_papers: Where the papers lack a translation, how many have the term itself.
  term: The term, as it was asked.
  method: The method that ranked the translations.
  translations: The translations, the best first.
  note: What else the reader should know, in words.
  corrected: The spelling that was answered, if it is not the one asked; else empty.
  wrong_direction: Whether the term is in the other language, so that `source` and `target` were swapped.
  calibrated: Whether the confidences were fitted for this language. If not, they are a rough guide.
  preferred: How many papers match `prefer`; null without it.
  parts: For a translation that no paper has, what the papers have for the term's parts.
  remarks: The sentences of `note` that would hold for any term, such as that the suggester failed.
  lacking: Whether the papers lack the term. Any translation that is listed is then a guess.
  nearest: Where they lack it, the most similar keywords that they have.
  chosen_by: Who put the first translation first, which is `papers`, `suggestion`, `model` or `user`.
  undecided: Whether the sentence leaves the choice between the first two senses open.
Audit:
  verifications: The verdict on each pair, in the file's order.
Change:
  before: The decisions that were in force, the oldest first.
  after: Those that are in force now.
Check:
  deleted_termbase: The term base that it was made under, if that has been deleted. The project's decisions then hold.
  title: What was checked.
  checked: How many segments or papers were checked.
  unit: What `checked` counts.
  formats: The formats that it can be downloaded in.
  draft_findings: The findings about a draft or a submission, the gravest first.
  keyword_findings: The findings about the corpus's keywords, the surest first.
  settled: How many findings are left out because a decision has settled them.
  suffix: The checked file's, which its annotated copy keeps.
  dismissed_draft_findings: The findings about a draft that were dismissed.
  dismissed_keyword_findings: The findings about keywords that were dismissed.
ClueTable:
  where: The field query that chose the papers; empty for all.
  papers: How many papers match it.
  terms: How many keywords that those papers hold were measured.
  rows: The label of each field that may hold the term.
  columns: The label of each field that may hold its translation.
  ratios: The measure of each pair of fields.
Completion:
  text: The term, as authors write it.
  lang: Its language.
  papers: How many papers use it.
  listed: How many of them have it as a keyword.
Concept:
  terms: Its terms in every language.
  fields: Its definitions, domains and other fields.
  id: Its id in the imported file; empty if it has none.
  line: Always null.
  remark: Always empty.
ConceptTerm:
  text: The term.
  lang: Its language, with any region.
  status: How far it is wanted.
  note: A remark on it.
  fields: Its examples, grammar and other fields.
  is_passive: Whether its language or region was not imported, so that it only goes on to exports.
Contents:
  origins: The files, zip files and addresses that papers came from, the largest first.
  dictionaries: The dictionaries, by name.
Decision:
  english: The English term; empty where the other is kept out of glossaries.
  foreign: The term in the other language; empty where the English one is kept out of glossaries.
  verdict: What was decided.
  note: The user's remark.
  time: When it was decided, in ISO 8601.
  english_status: The English term's own status, where the verdict does not imply it.
  foreign_status: The other term's own status, where the verdict does not imply it.
  by: Who decided; empty if no name was given.
  only_from: The source language in which alone it holds; empty if it holds in both directions.
  definition: The pair's definition in the imported term base. Those of several concepts are parted by bars.
  domain: The pair's subject field there.
DraftFinding:
  id: What it is dismissed by. It changes with the segment's text, and equal segments share it.
  segment: The unit's id, or its number from 1.
  term: The term or number in the original.
  found: What the translation has for it; empty if nothing.
  source: The original's sentence, with the term marked.
  target: The translation's sentence, with what was found marked.
DraftReport:
  name: The name of what was checked.
  segments: How many pairs of texts were checked.
  findings: The findings by severity, and then in the draft's order.
  dismissed: The findings that were dismissed.
Evidence:
  paper: The paper's id.
  title: Its title.
  source: Its journal.
  term: Where it has the term; null if it has only the translation.
  translation: Where it has the translation.
Facets:
  countries: The number of papers, by ISO 3166 code, the largest first.
Failure:
  detail: The cause, and what to do, for people to read.
  parameter: For a file that can be read in several ways, the parameter that chooses.
  choices: The values that this parameter can take.
Field:
  name: Such as `definition`, `domain`, `example`, `source` or `approved by`, or else the file's own label.
  value: Its text.
  lang: The language that it is about; empty if it is about the whole entry, or belongs to a term.
Finding:
  id: What it is dismissed by.
  paper: The paper's id.
  title: Its title.
  source: The language of the keyword.
  keyword: The keyword.
  given: The translation that the paper gives it, if any.
HeldDictionary:
  name: Its name.
  lang: Its language besides English.
  entries: How many pairs it holds.
ImportRecord:
  number: Its number.
  file: The file's name.
  time: When it was imported, in ISO 8601.
  by: The name that was given with it.
  decisions: How many decisions it made.
ImportReport:
  accepted: How many translations became preferred.
  admitted: How many became allowed.
  rejected: How many became forbidden or deprecated.
  forgotten: How many decisions were taken back.
  unchanged: How many rows changed nothing.
  entries: How many entries are new or changed, of those that hold more than their pairs.
  languages: The languages besides English that were read.
  termbase: The term base that it went to; empty for the project's own decisions.
  number: The number by which it is undone; null if nothing was recorded.
  changes: In a dry run, each decision that would be made.
Job:
  id: Its id.
  kind: The last part of the path that started it.
  title: What it does, in words.
  request: The body that started it.
  changes_corpus: Whether it adds to the corpus or takes from it.
  state: Where it stands.
  progress: How far it has come, while it runs.
  outcome: What it did, once it is done.
  error: Why it failed, if it did.
MarkedPage:
  paragraphs: The paragraphs of this page.
  pages: How many pages the manuscript has.
MarkedParagraph:
  text: The paragraph.
  terms: For each mark, the term of its row in the glossary.
Mention:
  lang: Its language.
  text: What was said of the paper.
Origin:
  file: What a removal names it by.
  name: What its user calls it.
  papers: How many papers came from it.
  segments: If it is a translation memory, how many units it has; `papers` is then 0.
OtherLanguage:
  lang: Its code. To add it to the project, give this as `lang` to an index job.
  name: Its English name.
  papers: How many papers are in it.
Outcome:
  summary: What was done, in words.
  problems: The input that was left out or is doubtful, and why; at most the first 1,000.
  glossary: The id of the glossary that was made, if any.
  check: The id of the check that was made, if any.
  other_languages: The languages that many of the papers are in, and that the project does not translate.
Overview:
  name: The project's name, which is its folder's.
  ready: Whether there is an index to answer from.
  problem: Why there is none, although the project has papers; else empty.
  papers: How many papers the index of each of the `targets` holds.
  memories: How many translation memories each holds besides.
  targets: The languages besides English, the default first.
  known_languages: The English name of each language that could be added, by code.
  termbases: The names of the clients' term bases.
  faults: The label of each kind of fault, by name.
  upload_bytes: The most that a file sent to `/uploads` may hold.
  shared: Whether the server has a token.
  suggester: The language model that is asked for candidates; empty if none is.
  suggester_reads_evidence: Whether that model is also sent quotations from the papers.
Paper:
  id: Its id in the project.
  lang: The language that it is written in.
  source: Its journal.
  title: Its titles, by language.
  abstract: Its abstracts, by language.
  keywords: Its authors' keywords, by language.
  text: Its full text, in `lang`.
  references: Its bibliography.
  mentions: What blogs and posts say of it.
  doi: Its DOI.
  url: Its address.
  license: Its licence.
  segments: Empty here; the view's own `segments` has some of them.
  country: The ISO 3166 code of its country, where its source gives one.
PaperView:
  paper: The paper.
  heading: What to call it.
  marked: Its titles, abstracts, keywords and paragraphs with the terms marked, and places in citations and mentions that hold one.
  citing_titles: The titles of the papers that cite it.
  citing_sentences: The sentences in which they do.
  segments: Of a translation memory, up to 50 units that hold a term, or else the first; each has a text for each language.
  segment_count: How many units it has in all.
  memory: If it is of a translation memory, the `file` to give `/memory` for all its units.
  to: The language of the index that has it.
PlannedChange:
  lang: The language besides English.
  before: The decision in force on the pair; null if there is none.
  after: The decision that the import would make.
Preference:
  label: What to call it.
  query: The field query to give as `prefer`. Several may be joined with OR or AND.
  papers: How many papers it matches.
Preferences:
  journals: The journals and memories, the largest first.
  countries: The countries, the largest first.
  years: For each year, the papers since then; the latest first.
Problem:
  file: The file or address.
  line: The line or row, if it is known.
  warning: Whether it was passed over through no fault of the input.
  cli_advice: Advice for users of the command line; the web app does not show it.
Progress:
  stage: What the job is doing now.
  done: How many items of this stage are done.
  total: How many it has, if that is known.
Prohibition:
  detail: What the client forbids, in words.
  decision: The client's decision.
ProjectStatus:
  folder: The project's folder.
  engine: The address of the search engine; null for the embedded store.
  dictionaries: The names of its dictionaries.
  stale: Whether the index lacks some change to the project.
  summary: What the index holds.
  advice: What would most improve the translations.
  others: What the indices of its other languages hold.
  other_languages: The languages that many papers are in, and that the project does not translate.
  library_is_lost: Whether the file that holds the papers is missing.
Ratio:
  clue: The name of the clue.
  source: The field that holds the term.
  target: The field that may hold its translation.
  log_ratio: The natural logarithm of how much likelier than chance a phrase there is the translation.
  terms: How many terms it was measured on.
  found: For how many of them the translation was there.
Reference:
  raw: The entry, as it is printed.
  id: The id of the cited paper, if the project has it.
  title: Its title.
  doi: Its DOI.
  contexts: The sentences that cite it.
Row:
  translation: Its translation; empty if there is none.
  confidence: The chance that the authors use it, as a look-up gives it.
  status: What the translation rests on.
  left_out: Whether the user keeps the term out of glossaries.
  occurrences: How often the term occurs in the manuscript, or else in the corpus.
  note: The user's remark.
  context: A sentence of the manuscript with the term marked, if there is one.
  is_open: Whether no translation is at least 50% sure.
  rivals: Other translations that are nearly as likely.
  part_of_speech: Noun, adjective, verb or adverb; empty if it is not known.
  gender: The translation's gender, where it has one.
  example: A paper that uses the translation, in a sentence if any does.
Scope:
  to: The target language; null for the project's first.
  termbase: The client's term base; null for the project's own decisions.
  prefer: The field query of the papers whose usage is favoured, if any.
SearchHit:
  id: The paper's id.
  title: Its title.
  source: Its journal.
  highlights: For each field that holds some of the query's words, the place.
  lang: The language of the title.
  is_memory: Whether it is a translation memory, whose name is then its title.
SearchResults:
  total: How many papers match.
  hits: One page of them, the best first.
  to: The language of the index that was searched.
Sense:
  translations: The translations that have this sense, the best first.
  gloss: Other words for it in the term's language.
  confidence: The chance that the sentence has this sense.
  evidence: A paper that shows it.
Sheet:
  deleted_termbase: The term base that it was made under, if that has been deleted. The project's decisions then hold.
  id: The glossary's id.
  title: Its name.
  rows: Its terms, with the open and the left-out ones.
  stale: Whether some row was translated before the corpus last changed.
Snippet:
  field: The part of the paper and its language, such as `title.en`.
  text: The quotation.
StoredGlossary:
  id: Its id.
  title: Its name.
  terms: How many terms it has.
Summary:
  lang: The language besides English.
  papers: How many papers there are.
  papers_by_lang: The same, by the language that they are written in.
  words: How many words there are, by language.
  lexicon: How many different phrases there are, by language.
  coverage: By field, how many of the papers that are not in English have it.
  passages: Pairs of titles or sentences that translate each other.
  citation_links: How often one of the papers cites another.
  dictionary_entries: Pairs from dictionaries.
  fingerprint: Changes whenever the index does.
  repeated: How many of the phrases occur more than once, by language.
  drift: The papers added, changed or removed since the last full build, as a share of that build's size.
  layers: How many layers the index has; a full build leaves one.
TermBaseSummary:
  name: Its name.
  decisions: How many decisions it holds, by language.
TermPair:
  translation: What was found for it; empty if nothing.
TranslatedPart:
  term: A piece of the term.
  translation: What the papers have for it.
Translation:
  guess: Whether it is too weak to be an answer. It is listed only if it was suggested, or `top` was given.
  text: The translation.
  key: What it shares with its other spellings.
  confidence: The chance that the authors use it; only the method `best` gives one.
  score: What the method ranks by.
  status: What it rests on.
  papers: How many papers use it in prose, or as a whole keyword.
  listed: How many papers' keyword lists pair it with the term.
  suggested: Whether it was among the suggestions.
  variants: Its other spellings.
  clues: Each clue's share of the score. One that counts against it is negative.
  evidence: Papers that show it.
Upload:
  id: What a job's request names it by.
  name: Its name on the server.
  size: Its size in bytes.
Usage:
  papers: How many papers use it, also inside a longer phrase.
  excluding: The longer rivals whose papers are not counted.
  query: The field query that finds just these papers.
Verification:
  translation: The translation that was judged.
  papers: How many papers use the translation, for this term or any other.
  evidence: Papers that show the pair or, for a doubtful one, what the translation means instead.
