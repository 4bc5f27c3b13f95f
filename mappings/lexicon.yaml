# One document for each entry of either language. A later layer may supersede it with another.
mappings:
  dynamic: strict
  _source:
    excludes: [record]
  properties:
    layer: {type: keyword}
    # How many layers lie below it.
    depth: {type: integer}
    lang: {type: keyword}
    number: {type: integer}
    key: {type: keyword, doc_values: false}
    form: {type: keyword, index: false, ignore_above: 1024}
    count: {type: integer, index: false}
    # Content words, each after its language, as in "es:memori". A match scores just its boost.
    words: {type: keyword, similarity: boolean}
    size: {type: integer, index: false}
    # The whole entry as MessagePack. A doc value is read without unpacking the source.
    record: {type: binary, doc_values: true}
