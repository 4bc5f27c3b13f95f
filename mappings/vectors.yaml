# One document for each vector of an entry. Context vectors are sent when a method first asks for them.
mappings:
  dynamic: strict
  properties:
    layer: {type: keyword}
    lang: {type: keyword}
    number: {type: integer}
    # "sparse" or "dense".
    kind: {type: keyword, doc_values: false}
    # Pairs of a 32-bit dimension and a 32-bit float, little-endian, for sparse.painless.
    sparse: {type: binary, doc_values: true}

dialects:
  elasticsearch:
    dense: {type: dense_vector, dims: $dense_width, index: false}
  opensearch:
    # 32-bit floats, little-endian. OpenSearch has a vector type only with a plugin.
    dense: {type: binary, doc_values: true}
