name: Portuguese
head_first: true
genitive: de

words:
  conjunctions: e
  negations: não sem
  opposing: contra
  negative_prefixes: in im ir des
  determiners: o a os as um uma uns umas
  connectors: de em por para com e sem sobre entre contra ao
  stop_words: >
    ainda algum alguma algumas alguns além ambas ambos antes apenas após aquela aquelas aquele aqueles aqui assim através
    até cada como cuja cujo dela delas dele deles depois desde dessa dessas desse desses desta destas deste destes deve
    devem durante ela elas ele eles embora enquanto então era eram essa essas esse esses esta estar estas estava este
    estes está estão etc eu foi foram havia há isso isto já lhe mais mas me menos mesma mesmas mesmo mesmos muita muitas
    muito muitos nem nessa nesse nesta neste nossa nossas nosso nossos nós onde ou outra outras outro outros pode podem
    pois porque porém quais qual qualquer quando quanto que quem se seja sejam sempre sendo será seu seus sido sua suas
    são só tais tal também tanto tem tendo ter toda todas todo todos tão têm várias vários é
  noun_cues: o a os as um uma do da dos das no na nos nas ao pelo pela seu sua este esta cada de
  verb_cues: se que foi foram pode podem deve devem
  adjective_cues: mais muito é são tão menos
  feminine_cues: a as uma da das na nas pela esta
  masculine_cues: o os um do dos no nos ao pelo este

contractions:
  {do: de, da: de, dos: de, das: de, "no": em, na: em, nos: em, nas: em, num: em, numa: em, aos: ao,
   pelo: por, pela: por, pelos: por, pelas: por}

endings:
  adverb: mente
  noun: '[çs](ão|ões)|(dade|mento|ismo|ncia|ogia|ura|ança|eza)s?|age(m|ns)'
  adjective: '(ic|iv|os|ári|óri|ad|id|an)[oa]s?|al|ais|ve(l|is)|ntes?|ares'
  verb: '[aei]r|ndo|[aei]ram|[aei]mos|ou|ava|am'

grammar:
  plural_ending: '(?<![usêéí])(?<![^aeéóu]i)s'
  feminine_noun: '(?<!em)(?<!ram)(?<!ist)(?<!^di)(?<!^map)(?<!igm)(?<!tom)(?<!iom)as?|[çsi](ão|ões)|est(ão|ões)|dades?|ge(m|ns)|[eoi]ses?|ites?|tudes?|[eu]z'
  plural:
    - ['[sx]$', '\g<0>']
    - ['ão$', ões]
    - ['ão$', ães]
    - ['(?<=[aeou])l$', is]
    - ['il$', is]
    - ['m$', ns]
    - ['(?<=[rz])$', es]
    - ['$', s]
  singular: [['[õã]es$', ão], ['(?<=[aeou])is$', l], ['ns$', m], ['(?<=[aeiou][rz])es$', ''], ['s$', '']]
  feminine: [['(?<!ã)o$', a], ['(?<=[dt]or)$', a], ['ês$', esa]]
  masculine: [['(?<=[dt]or)a$', ''], ['(?<!ist)(?<!col)(?<!ígen)a$', o]]
  infinitive: '[aeiô]r(?:-se)?'
  prefixes:
    {agro: agro, anti: anti, auto: auto, bio: bio, co: co, cyber: ciber, eco: eco, electro: eletro, geo: geo, hydro: hidro,
     hyper: hiper, inter: inter, intra: intra, macro: macro, meta: meta, micro: micro, multi: multi, nano: nano,
     neuro: neuro, over: sobre, photo: foto, poly: poli, post: pós, pre: pré, pseudo: pseudo, psycho: psico,
     self: auto, semi: semi, socio: socio, sub: sub, tele: tele, thermo: termo, ultra: ultra}
  prefixing: [['[éó]s?-|(.)-(?:\1|h)', '\g<0>'], ['(?<=[aeiou])-([rs])', '\1\1'], ['-(?![A-Z0-9])', '']]
  joints:
    {of: de, in: em, "on": em, for: para, by: por, with: com, between: entre, against: contra, without: sem, and: e,
     among: entre, about: sobre, during: durante, after: após}
  negation: não
  masculine_noun: '(?<!ã)(?<!^fot)(?<!^trib)(?<!^mot)os?|(?<!^[cd])(?<!^fl)or(es)?|(problem|sistem|program|tem|sintom)as?'
  either_gender: '(ist|[eio]t|atr|eut|leg|cid|m|gen|gui)as?|i(ão|ões)|ge(m|ns)|ites?|[eoi]ses?|[eu]z'
  adjective_suffixes: [mente]
  preposed: {alto: "", baixo: "", novo: "", grande: "", primeiro: "", segundo: "", último: "", melhor: ""}
  articles: [o, a, os, as]
  needs_article: [contra, sobre, durante, após]
  elisions:
    - ['\bde ([oa]s?)\b', 'd\1']
    - ['\bem ([oa]s?)\b', 'n\1']
    - ['\bpor ([oa]s?)\b', 'pel\1']
    # No word is stressed before its last three syllables, wherever the character model puts the accent.
    - ['ó(?!\w*mente)(?=(?:[^\Waeiou]+[aeiou]+){3})', o]
    - ['í(?!\w*mente)(?=(?:[^\Waeiou]+[aeiou]+){3})', i]

inflection:
  - ['(?<=.)[oa]es$', ao]
  - ['(?<=..)([aeou])is$', '\1l']
  - ['(?<=.[aeiou])ns$', m]
  - ['(?<=...)(?:es|e)+$', '']
  - ['(?<=..[^ius])s$', '']
  - ['z$', c]

gender_inflection:
  - ['(?<=...)[aeos]+$', '']
  - ['z$', c]

derivation: 'al|ic|iv|ac|ador|ad|id|idad|ment|ament|iment|ism|ist|ar|er|ir|ant|ari|agem'

cognate_rules:
  - ['^es(?=[cpt])', s]
  - [ch, c]
  - [qu|k, c]
  - ['idad$', it]
  - ['(?<=..[aeu])c$', cion]
  - ['agem$', ag]
  - ['vel$', bl]
  - [y, i]
  - [z, s]
  - ['t(?=i[oa])', c]
  - ['(.)\1', '\1']

labels:
  abstract: [resumo, resumo em português]
  keywords:
    [palavras-chave, palavras chave, palavras-chaves, palavra-chave, descritores, unitermos, termos de indexação, termos para indexação,
     palavras-chave adicionais, palavras-chave em português]
  references: [referências, referências bibliográficas, bibliografia, literatura citada]
  introduction: [introdução]
  appendix: [anexo, anexos, apêndice, apêndices, agradecimentos]
  imprint:
    [revista, anais, congresso, artigo original, artigo de revisão, recebido, aceito, aprovado, publicado, como citar,
     correspondência, para citar, submetido, data de submissão, este é um artigo de acesso aberto]
