# One document for each mined translation. $lang stands for the project's other language.
definitions:
  - &term {type: keyword, ignore_above: 1024, fields: {text: {type: text}}}
  - &key {type: keyword, ignore_above: 8191, doc_values: false}

mappings:
  dynamic: strict
  _source:
    excludes: [record]
  properties:
    # "keywords" for a pair from one paper's lists, and "glossary" for a row of the latest glossary.
    origin: {type: keyword}
    english: *term
    foreign: *term
    confidence: {type: float}
    # How many papers support it.
    papers: {type: integer}

    # Of keyword pairs alone.
    layer: {type: keyword}
    number: {type: integer}
    paper: {type: integer}
    keys:
      properties: {en: *key, "$lang": *key}
    # The whole pair as MessagePack.
    record: {type: binary, doc_values: true}

    # Of glossary rows alone: tells the rows of one run from those that they replace.
    run: {type: keyword}
