name: English
head_first: false
genitive: of

words:
  conjunctions: and
  negations: non not no without
  opposing: against out
  negative_prefixes: un non
  negative_suffixes: less lessness
  determiners: the a an s
  connectors: of for in on to and by with from at as between against without up out
  stop_words: >
    about above across after again all almost along already also although always am among another any are around be
    because been before being below both but can cannot could did do does doing done during each either else etc even
    ever every few further furthermore had has have having he hence her here hers herself him himself his how however i
    if into is it its itself just least less many may me might more moreover most much must my namely neither nor not
    now often once only onto or other others our ours ourselves per rather same several shall she should since so some
    such t than that their theirs them themselves then there thereby therefore these they this those though through
    throughout thus too toward towards under until upon us versus very via vs was we were what when where whereas
    whether which while who whom whose why will within would yet you your
  noun_cues: the a an this these its their our of each
  verb_cues: we to can may will they it which that be been
  adjective_cues: is are more very most highly less

contractions: {}

endings:
  adverb: ly
  noun: '(tion|sion|ment|ness|it(y|ie)|ism|ist|[ae]nc[ey]|olog(y|ie)|ship|hood|ure|er|or|age)s?|ics|sis'
  adjective: al|ic|ive|ous|ble|ary|ory|less|ful|(?<!ic)ian|ese|ish|lar|(?:cl|lin)ear|ed
  verb: ize|ise|ify|ate

grammar:
  plural_ending: '(?<![siu])(?<!ic)(?<!\bbia)(?<!\balia)(?<!\batla)(?<!canva)(?<!\bga)(?<!pancrea)(?<!\blen)(?<!chao)(?<!tho)s|(?:top|characterist|clin|heurist|metr|pandem|epidem)ics|children|people|^(?:wo)?men|corpora|^data|criteria|phenomena'
  plural:
    - ['^(wo)?man$', '\1men']
    - ['^child$', children]
    - ['^corpus$', corpora]
    - ['^(criteri|phenomen)on$', '\1a']
    - ['sis$', ses]
    - ['(?<=[^aeiou])y$', ies]
    - ['(?<=[sxz])$|(?<=[cs]h)$', es]
    - ['$', s]
  singular:
    - ['^(wo)?men$', '\1man']
    - ['^children$', child]
    - ['^corpora$', corpus]
    - ['^(criteri|phenomen)a$', '\1on']
    - ['(?<=..)(ly|the|gno)ses$', '\1sis']
    - ['(?<=..)ies$', y]
    - ['(ss|x|ch|sh|us|ias)es$', '\1']
    - ['s$', '']
  either_number: '(?<!top)(?<!characterist)(?<!clin)(?<!metr)ics|data|media|people|series|species|news|diabetes|herpes|rabies|measles'
  infinitive_marker: to
  adjective_suffixes: [ness, est]
  superlative: est
  articles: [the]
  respellings: [['[ao]e(?=.)', e], [our, or], ['(?<=[bt])re', er], ['(?<=en)c(?=[ei])', s], [ll, l], [lph, lf], [z, s]]
  learned_word: '[cstx]ion|[aiu]lity|[ai]city|ivity|itis|[aeo]sis|ism|ist|olog(y|ical)|(graph|metr|scop|path|tom|therap|plast|troph)y|[ae]mia|phobia|genic|omics?|cyte|ase|oma|oid'
  prefixes:
    {agro: agro, anti: anti, auto: auto, bio: bio, co: co, cyber: cyber, eco: eco, electro: electro, geo: geo, hydro: hydro,
     hyper: hyper, inter: inter, intra: intra, macro: macro, meta: meta, micro: micro, multi: multi, nano: nano,
     neuro: neuro, over: over, photo: photo, poly: poly, post: post, pre: pre, pseudo: pseudo, psycho: psycho,
     self: self, semi: semi, socio: socio, sub: sub, tele: tele, thermo: thermo, ultra: ultra}
  prefixing: [['(?<!^self)-(?![A-Z0-9])', '']]
  joints:
    {of: of, to: to, in: in, "on": "on", for: for, by: by, with: with, between: between, against: against,
     without: without, and: and, toward: toward, towards: towards, among: among, about: about, during: during,
     through: through, under: under, within: within, after: after, before: before}

inflection:
  - ['^(wo)?men$', '\1man']
  - ['^children$', child]
  - ['^corpora$', corpus]
  - ['^(criteri|phenomen|automat)a$', '\1on']
  - ['(?<=..)(ly|the|gno|lip|cho|ri)ses$', '\1sis']
  - ['(?<=..)(ies|ie)$', y]
  - ['(?<=..)(ss|x|ch|sh|us|ias)es?$', '\1']
  - ['(?<=..[^sui])(?<!^new)s$', '']
  - ['(?<=...)([iy])s(e|ed|er|ing|ation)$', '\1z\2']
  - ['(?<=...)our(|al|ism|ist|hood)$', 'or\1']
  - ['(?<=..[ae])ll(ing|ed|er)$', 'l\1']

derivation: 'al|ic|ical|ive|ion|ation|ing|ed|er|or|ity|ly|y|e|ment|ness|ism|ist|ate|ated|ous'

cognate_rules:
  - [ph, f]
  - [th, t]
  - [ch, c]
  - [qu|k, c]
  - ['ity$', it]
  - ['(?<=..)cy$', ci]
  - ['ical$', ic]
  - ['ous$', os]
  - [y, i]
  - [z, s]
  - ['t(?=i[oa])', c]
  - ['(.)\1', '\1']
  - ['(?<=...)[aeo]$', '']

labels:
  abstract: [abstract, abstracts, summary, synopsis, english abstract, english summary, abstract in english]
  keywords:
    [keywords, key words, key-words, keyword, index terms, index words, key phrases, key terms, descriptors, subject terms,
     keywords and phrases, additional keywords, additional key words and phrases, additional index words, author keywords,
     keywords in english, mesh terms, mesh keywords, keywords mesh]
  references:
    [references, bibliography, works cited, literature cited, reference list, bibliographic references,
     bibliographical references]
  introduction: [introduction]
  appendix: [appendix, appendices, annex, acknowledgements, acknowledgments, about the authors]
  imprint:
    [journal, proceedings, conference, original article, research article, original paper, review article, received,
     accepted, published, available online, how to cite, corresponding author, to cite, cite as, cite this,
     suggested citation, correspondence to, article history, this is an open access, this work is licensed]
