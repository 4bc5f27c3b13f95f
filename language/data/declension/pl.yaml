adjective_first: false
adjective: '(?<!^da)ny|(?<!^pie)[^aeiouy]y|[kg]i|[^aeiouy]ni'
adjective_ending: '(?<=[kg])i(?:ego|emu|ej|e|ch|mi|m)?|ego|emu|ej|[yi](?:ch|mi|m)|[yiaeą]'
genders:
  neuter: '[oeę]|um'
  feminine: '(?<!poet)(?<!ist)a|ść|ć|twarz|moc|noc|krew|myśl|odpowiedź|więź'
  masculine: '.'
adjectives:
  nominative: {masculine: ["y", i], feminine: [a], neuter: [e, ie], plural: [e, ie]}
  genitive: {masculine: [ego, iego], feminine: [ej, iej], neuter: [ego, iego]}
plural_ending: 'ów|ami|ach|om|[yi](ch|mi)|[ae]ń'
plural:
  - ['(um|o|e)$', a]
  - ['ść$', ści]
  - ['ć$', ci]
  - ['(?<=[jicl])a?$|(?<=[csr]z)a?$', e]
  - ['ek$', ki]
  - ['(?<=[kg])a?$', i]
  - ['ó(.)$', 'o\1y']
  - ['ą(.)$', 'ę\1y']
  - ['a?$', "y"]
genitive:
  - ['um$', um]
  - ['[oe]$', a]
  - ['ć$', ci]
  - ['(?<=[kgjil])a$', i]
  - ['a$', "y"]
  - ['ek$', ku]
  - ['ó(.)$', 'o\1u']
  - ['ą(.)$', 'ę\1u']
  - ['(?<![aeoć])$', u]
  - ['(?<![aeoć])$', a]
