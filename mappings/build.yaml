# What belongs to a build as a whole. Both kinds of document are only ever fetched by id.
mappings:
  dynamic: strict
  properties:
    # The build's name and summary.
    manifest: {type: object, enabled: false}
    # One part of a learned table, which is a NumPy file.
    part: {type: binary}
