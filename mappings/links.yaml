# Word links. One document holds what a layer knows of the words that start with the same few letters.
mappings:
  dynamic: strict
  properties:
    layer: {type: keyword}
    # How many layers lie below it.
    depth: {type: integer}
    # Such as "word:0:memo", where 0 is English and 1 the other language; "cognate:1:me"; or "paper:7".
    page: {type: keyword}
    # The words, their links and their dictionary entries, as MessagePack.
    record: {type: binary, doc_values: true}
