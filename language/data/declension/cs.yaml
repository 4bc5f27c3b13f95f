adjective: 'ý|(?<![áaeěéu])ní|ící|ací|ší|ov(é|á|ých|ým|ými|ého|ému|ém|ou)'
adjective_ending: '[éí](?:ho|mu)|[ýí](?:ch|mi|m)|ém|ou|[ýáéí]'
genders:
  neuter: '[oí]|um|(?<=[éo]m)a|iště|srdce|moře|pole|^data'
  feminine: '[aeě]|ost|[ťď]|síť|nemoc|moc|věc|řeč|smrt|tkáň|krev|úroveň|bolest|část|oblast'
  masculine: '.'
adjectives:
  nominative: {masculine: [ý, í], feminine: [á, í], neuter: [é, í], plural: [é, í]}
  genitive: {masculine: [ého, ího], feminine: [é, í], neuter: [ého, ího]}
plural_ending: 'ů|ům|ám|[áeíý]ch|[aeěýí]mi'
plural:
  - ['[íeě]$', '\g<0>']
  - ['(um|o)$', a]
  - ['(?<=st)$', i]
  - ['ť$', tě]
  - ['ek$', ky]
  - ['ismus$', ismy]
  - ['(?<=[jčřšžc])$', e]
  - ['a?$', "y"]
genitive:
  - ['[íeě]$', '\g<0>']
  - ['(um|o)$', a]
  - ['a$', "y"]
  - ['(?<=[oeáa]st)$', i]
  - ['ť$', ti]
  - ['ek$', ku]
  - ['ismus$', ismu]
  - ['(?<=[jčřšžc])$', e]
  - ['(?<![aeěíoť])$', u]
  - ['(?<![aeěíoť])$', a]
