name: French
head_first: true
genitive: de

words:
  conjunctions: et
  negations: non sans
  opposing: contre
  negative_prefixes: in im ir dé
  determiners: le la les l un une
  connectors: de a en par pour avec et sans sur entre contre dans vers
  stop_words: >
    afin ainsi alors après assez aucun aucune auquel aussi autant autre autres avaient avait avant avoir avons ayant
    beaucoup c car ce ceci cela celle celles celui cependant certaines certains ces cet cette ceux cf chacun chacune
    chaque chez ci comme comment depuis doit doivent donc dont déjà elle elles encore enfin ensuite est etc eux faut ici
    il ils j je jusqu laquelle lequel lesquelles lesquels leur leurs lors lorsqu lorsque lui là mais me moins même mêmes
    n ne ni nos notamment notre nous néanmoins on ont or ou où parce parfois parmi pas pendant peut peuvent plus
    plusieurs plutôt pourquoi pourrait pouvons puis puisqu puisque qu quand que quel quelle quelles quelque quelques
    quels qui s sa se selon sera serait seront ses seulement si soient soit son sont souvent tandis tant tel telle
    telles tels toujours tous tout toute toutefois toutes trop très via voire vous y également étaient était étant été
    être
  noun_cues: le la les l un une des du au aux ce cet cette ces son sa ses leur leurs notre nos chaque de d
  verb_cues: nous on il elle ils elles qui se s ne n avons ont peut peuvent été
  adjective_cues: plus très est sont moins assez
  feminine_cues: la une cette sa
  masculine_cues: le un ce cet du au

contractions: {du: de, des: de, d: de, au: a, aux: a}

endings:
  adverb: '(ique|ive|elle|ale|euse|aire|ère|em|am)ment'
  noun: '(tion|sion|ment|ité|isme|[ae]nce|ogie|age|ure|eur)s?'
  adjective: '(ique|if|ive|el|elle|al|ale|aire|ble|euse|ien|ienne|oire|é|ée|ante?)s?|aux|eux'
  verb: 'er|ir|ons|ent|ez|ait|ront'

grammar:
  plural_ending: '(?<!su)(?<!pu)(?<!our)(?<!mp)(?<![sè])(?<![ao]i)(?<!^sen)s|aux|(?:j|li)eux'
  feminine_noun: '(ion|té|ée|ie|ique|[ae]nce|ure|[aeiou]de|[aeiouyè]se|elle|ette|che|aison|ière|ine|gue|esse)s?'
  plural: [['[sxz]$', '\g<0>'], ['al$', aux], ['(?<=[ae]u)$', x], ['$', s]]
  singular: [['eaux$', eau], ['aux$', al], ['(?<=eu)x$', ''], ['s$', '']]
  feminine:
    - ['(?<=[eaobky])$|(?<=ou)x$', '\g<0>']
    - ['eau$', elle]
    - ['if$', ive]
    - ['eux$', euse]
    - ['teur$', trice]
    - ['er$', ère]
    - ['(?<=e)l$', lle]
    - ['(?<=[eo])n$', nne]
    - ['(?<=[eo])t$', tte]
    - ['(?<=li)c$', que]
    - ['$', e]
  masculine:
    - ['(?<=^nouv)elle$', eau]
    - ['(?<=^grand)e$|(?<=^petit)e$|(?<=^haut)e$|(?<=ect)e$', '']
    - ['ive$', if]
    - ['euse$', eux]
    - ['trice$', teur]
    - ['ère$', er]
    - ['elle$', el]
    - ['(?<=[eo])nne$', 'n']
    - ['(?<=é)e$|(?<=al)e$|(?<=[ae]nt)e$|(?<=ain)e$|(?<=eur)e$|(?<=[aoç]is)e$|(?<=ond)e$|(?<=[aio]rt)e$', '']
  infinitive: 'er|ir|[dtiu]re'
  prefixes:
    {agro: agro, anti: anti, auto: auto, bio: bio, co: co, cyber: cyber, eco: éco, electro: électro, geo: géo, hydro: hydro,
     hyper: hyper, inter: inter, intra: intra, macro: macro, meta: méta, micro: micro, multi: multi, nano: nano,
     neuro: neuro, over: sur, photo: photo, poly: poly, post: post, pre: pré, pseudo: pseudo, psycho: psycho,
     self: auto, semi: semi, socio: socio, sub: sous, tele: télé, thermo: thermo, ultra: ultra}
  prefixing: [['(?<!sous)-(?![aeiouéèêA-Z0-9])', '']]
  joints:
    {of: de, to: à, in: en, "on": sur, for: pour, by: par, with: avec, between: entre, against: contre, without: sans, and: et,
     toward: vers, towards: vers, among: parmi, about: sur, during: pendant, through: par, within: dans, after: après, before: avant}
  negation: non
  masculine_noun: '(ment|isme|(?<!im)(?<!^p)(?<!^pl)(?<!^c)(?<!^n)age|ème|eau|al|el|at|et|oir)[sx]?'
  either_gender: '(ique|ion|[cô]té|mité|ité|ée|ie|ure|[aeiou]de|[aeiouyè]se|che|ine|gue|ence|elle|ette)s?(?<![ts]ion)(?<![ts]ions)(?<!lité)(?<!ogie)'
  preposed: {nouveau: "", grand: "", petit: "", bon: "", mauvais: "", premier: "", dernier: "", haut: "", meilleur: "", jeune: ""}
  articles: [le, la, les, les]
  needs_article: [à, sur, pour, contre, vers, dans, pendant, après, avant]
  elisions:
    - ['\b(?:l[ea]) (?=[aeiouéèêâîôh])', 'l’']
    - ['\bde le\b', du]
    - ['\bde les\b', des]
    - ['\bà le\b', au]
    - ['\bà les\b', aux]
    - ['\bde (?=[aeiouéèêâîôh])', 'd’']

inflection:
  - ['(?<=.[^e])aux$', al]
  - ['(?<=..[eo]u|.eau)x$', '']
  - ['(?<=..[^s])s$', '']

gender_inflection:
  - ['(?<=...)[es]+$', '']
  - ['(?<=..)(el|ien|on)[ln]$', '\1']
  - ['(?<=...)iv$', if]

derivation: 'al|el|iqu|if|atif|ation|ion|eur|ateur|it|ement|ag|ism|ist|er|ir|ant|air'

cognate_rules:
  - [ph, f]
  - [th, t]
  - [ch, c]
  - [qu|k, c]
  - ['if$', iv]
  - ['eur$', or]
  - ['eu$', os]
  - ['(?<=...)el$', al]
  - ['air$', ari]
  - ['oir$', ori]
  - [y, i]
  - [z, s]
  - ['t(?=i[oa])', c]
  - ['(.)\1', '\1']
  - ['(?<=...)[ao]$', '']

labels:
  abstract: [résumé, résumé en français]
  keywords: [mots-clés, mots clés, mots-clefs, mots clefs, mot-clé, mots-clé, descripteurs, mots-clés en français]
  references: [références, références bibliographiques, bibliographie, ouvrages cités]
  introduction: [introduction]
  appendix: [annexe, annexes, remerciements]
  imprint:
    [revue, actes, article original, reçu le, accepté le, publié le, pour citer, comment citer, auteur correspondant,
     historique de l'article]
