# One document a paper. $lang stands for the project's other language.
definitions:
  - &name {type: keyword, ignore_above: 1024}
  - &text {type: text, analyzer: readable}
  - &searchable_name {<<: *name, fields: {text: *text}}
  # Text in any further language stays in the source, unindexed.
  - &texts {dynamic: false, properties: {en: *text, "$lang": *text}}
  # Keys are made in Python, so that every store matches alike. "|" stands where no phrase may cross.
  - &run {type: text, analyzer: whitespace, norms: false}
  - &runs {properties: {en: *run, "$lang": *run}}
  - &exact {type: keyword, ignore_above: 8191, doc_values: false}
  - &numbers {type: integer, index: false}
  - &entries {properties: {en: *numbers, "$lang": *numbers}}

settings:
  analysis:
    analyzer:
      readable: {type: custom, tokenizer: standard, filter: [lowercase, asciifolding]}

mappings:
  dynamic: strict
  _source:
    excludes: [exact, keys, entries, record]
  properties:
    layer: {type: keyword}
    number: {type: integer}
    aliases: *name
    id: *name
    lang: *name
    year: {type: integer}
    authors: *searchable_name
    source: {type: keyword, ignore_above: 8191, fields: {text: *text}}
    doi: *name
    url: *name
    license: *name
    country: *name
    segments: *texts
    title: *texts
    abstract: *texts
    keywords: {dynamic: false, properties: {en: *searchable_name, "$lang": *searchable_name}}
    text: *text
    references:
      properties: {raw: *text, id: *name, title: *text, doi: *name, contexts: *text}
    mentions:
      properties: {lang: *name, text: *text}
    derived:
      properties: {citation_summary: *texts, cited_titles: *texts, citing_titles: *texts, parentheses: *texts}

    # The fields that hold some text, such as "abstract.en".
    resources: *name

    # The byline as MessagePack. A doc value is read without unpacking the source.
    record: {type: binary, doc_values: true}

    # What field queries match.
    exact:
      properties: {id: *exact, lang: *exact, doi: *exact, country: *exact, source: *exact}
    keys:
      properties:
        source: *run
        authors: *run
        foreign_titles: *run
        title: *runs
        abstract: *runs
        keywords: *runs
        text: *runs
        citation_summary: *runs
        cited_titles: *runs
        citing_titles: *runs
        mentions: *runs
        parentheses: *runs
        segments: *runs

    # The numbers of the lexicon entries in each field: what clue look-ups aggregate.
    entries:
      properties:
        title: *entries
        abstract: *entries
        keywords: *entries
        text: *entries
        citation_summary: *entries
        cited_titles: *entries
        citing_titles: *entries
        mentions: *entries
        parentheses: *entries
        segments: *entries
        prose: *entries
        topics: *entries
