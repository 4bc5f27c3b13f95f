head_last: true
adjective: '(?<!mi)nen|(?<=..)(va|vä|ton|tön|ea|eä|ttu|tty)'
plural_ending: '(jen|iden|ien|sten|t)|[aeouäöy]i(ss|st|ll|lt)[aä]'
plural:
  - ['nen$', set]
  - ['(?<=[uy])s$', kset]
  - ['(?<=[uy])s$', det]
  - ['([kpt])\1(.)$', '\1\2t']
  - ['(?<=[aeiouyäöh])t(.)$', 'd\1t']
  - ['e$', eet]
  - ['$', t]
  - ['i$', et]
