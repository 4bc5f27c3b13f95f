# One document for each entry of either language, with its vectors.
mappings:
  dynamic: strict
  properties:
    lang: {type: keyword}
    number: {type: integer}
    key: {type: keyword, doc_values: false}
    form: {type: keyword, index: false, ignore_above: 1024}
    count: {type: integer, index: false}
    # Content words, each after its language, as in "es:memori". A match scores just its boost.
    words: {type: keyword, similarity: boolean}
    size: {type: integer, index: false}
    # The whole entry as MessagePack. A doc value is read without unpacking the source and its vectors.
    record: {type: binary, doc_values: true}
    # The kinds of vector that it has.
    vectors: {type: keyword, doc_values: false}
    # Pairs of a 32-bit dimension and a 32-bit float, little-endian, for sparse.painless.
    sparse: {type: binary, doc_values: true}

dialects:
  elasticsearch:
    dense: {type: dense_vector, dims: $dense_width, index: false}
  opensearch:
    # 32-bit floats, little-endian. OpenSearch has a vector type only with a plugin.
    dense: {type: binary, doc_values: true}
