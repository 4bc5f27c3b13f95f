# One document for each vector of an entry. Context vectors are sent when a method first asks for them.
mappings:
  dynamic: strict
  _source:
    excludes: [record]
  properties:
    layer: {type: keyword}
    lang: {type: keyword}
    number: {type: integer}
    # The entry as authors most often write it.
    phrase: {type: keyword, ignore_above: 1024, fields: {text: {type: text}}}
    # "sparse" or "dense".
    kind: {type: keyword}
    # A sparse vector: the weight of each context word. The words are English keys, whatever the phrase's language.
    context: {type: rank_features}
    # Its heaviest words, in order. Kibana can neither filter nor count rank features.
    strongest: {type: keyword, ignore_above: 1024}
    # The exact vector, little-endian, for the scripts: 32-bit floats, each after its 32-bit dimension if it is sparse.
    record: {type: binary, doc_values: true}

# OpenSearch has a type for dense vectors only with a plugin.
dialects:
  elasticsearch:
    dense: {type: dense_vector, dims: $dense_width, index: false}
