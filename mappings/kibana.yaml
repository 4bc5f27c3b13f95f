# What `termclue kibana` loads. $lang stands for the project's other language.

# One data view for each alias. `hidden` fields serve look-ups, and mean nothing to a reader.
views:
  papers: {title: Papers, hidden: [keys.*, entries.*, record], formats: {year: "0"}}
  lexicon: {title: Lexicon, hidden: [record, words]}
  translations: {title: Translations, hidden: [keys.*, run, record], formats: {confidence: "0.00"}}
  vectors: {title: Vectors, hidden: [record, dense]}

# Saved searches. Queries are in KQL.
searches:
  all-papers:
    title: Papers
    view: papers
    columns: [year, title.$lang, title.en, authors, source]
    sort: [[year, desc]]
  untranslated-keywords:
    title: Papers with no English keywords
    view: papers
    query: 'resources: "keywords.$lang" and not resources: "keywords.en"'
    columns: [year, title.$lang, keywords.$lang]
    sort: [[year, desc]]
  citing-sentences:
    title: Papers with citing sentences
    view: papers
    query: 'resources: "citation_summary.en" or resources: "citation_summary.$lang"'
    columns: [title.en, derived.citation_summary.en, derived.citation_summary.$lang]
    sort: [[year, desc]]
  phrases:
    title: Commonest phrases
    view: lexicon
    query: 'lang: "$lang" and size > 1'
    columns: [form, count]
    sort: [[count, desc]]
  mined-translations:
    title: Mined translations
    view: translations
    columns: [english, foreign, confidence, papers, origin]
    sort: [[confidence, desc]]
  context-words:
    title: Context words of each phrase
    view: vectors
    query: 'kind: "sparse"'
    columns: [phrase, lang, strongest]
    sort: [[number, desc]]

# Each chart counts the documents in its buckets. A bucket is one of Kibana's aggregations.
charts:
  years:
    title: Papers by year and source
    view: papers
    type: histogram
    buckets:
      - {type: histogram, schema: segment, params: {field: year, interval: 1, customLabel: Year}}
      - {type: terms, schema: group, params: {field: source, size: 8, otherBucket: true, missingBucket: true}}
  coverage:
    title: Papers with each resource, of those not in English
    view: papers
    query: 'not lang: "en"'
    type: horizontal_bar
    buckets:
      - {type: terms, schema: segment, params: {field: resources, size: 20, customLabel: Resource}}
  english-keywords:
    title: Top keywords (en)
    view: papers
    type: table
    buckets:
      - {type: terms, schema: bucket, params: {field: keywords.en, size: 100, customLabel: Keyword}}
  foreign-keywords:
    title: Top keywords ($lang)
    view: papers
    type: table
    buckets:
      - {type: terms, schema: bucket, params: {field: keywords.$lang, size: 100, customLabel: Keyword}}
  keyword-pairs:
    title: How authors translate the top keywords
    view: translations
    query: 'origin: "keywords"'
    type: table
    buckets:
      - {type: terms, schema: bucket, params: {field: english, size: 100, customLabel: English}}
      - {type: terms, schema: bucket, params: {field: foreign, size: 3, customLabel: Translation}}

# The panels of a row share its width.
dashboard:
  title: Corpus and translations
  rows:
    - [years, coverage]
    - [english-keywords, foreign-keywords, keyword-pairs]
    - [mined-translations]
    - [context-words]
