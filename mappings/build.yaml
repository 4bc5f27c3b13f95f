# One document, the manifest: the build's name, summary, layers and files.
mappings:
  dynamic: strict
  properties:
    manifest: {type: object, enabled: false}
