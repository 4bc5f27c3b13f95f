# One document for each two texts of a paper that translate each other. $lang stands for the other language.
definitions:
  - &run {type: text, analyzer: whitespace, norms: false}

mappings:
  dynamic: strict
  _source:
    excludes: [record]
  properties:
    layer: {type: keyword}
    number: {type: long}
    paper: {type: integer}
    keys:
      properties: {en: *run, "$lang": *run}
    # The whole passage as MessagePack.
    record: {type: binary, doc_values: true}
