# The files that every reader keeps a copy of: word links, the ranker's tables, and the context vectors' words.
# One document is a part of a file, and is only ever fetched by id.
mappings:
  dynamic: strict
  properties:
    layer: {type: keyword}
    part: {type: binary}
