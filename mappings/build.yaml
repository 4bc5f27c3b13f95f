# What belongs to a build as a whole. Both kinds of document are only ever fetched by id.
mappings:
  dynamic: strict
  properties:
    # The build's name and summary.
    manifest: {type: object, enabled: false}
    # One part of the NumPy archive that holds the learned tables.
    tables: {type: binary}
