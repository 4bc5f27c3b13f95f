name: Spanish
head_first: true
genitive: de

words:
  conjunctions: y e
  negations: no sin
  opposing: contra
  negative_prefixes: in im ir des
  determiners: el la los las lo un una unos unas
  connectors: de a en por para con y e sin sobre entre contra hacia ante
  stop_words: >
    además ahora algo alguna algunas alguno algunos algún allí ambas ambos antes aquel aquella aquellas aquello aquellos
    aquí así aun aunque aún cada casi como cual cuales cualquier cuando cuanto cuya cuyas cuyo cuyos cuál cuáles cómo
    debe deben demás dentro desde después dicha dichas dicho dichos donde durante dónde ella ellas ello ellos entonces
    era eran es esa esas ese eso esos esta estaba estaban estar estas este esto estos está están etc fue fueron ha
    haber había habían han has hasta hay haya hemos incluso le les luego me mediante menos mi mientras mis misma mismas
    mismos mucha muchas mucho muchos muy más nada ni ninguna ningún nos nosotros nuestra nuestras nuestro nuestros nunca
    o otra otras otro otros pero podemos podría podrían porque puede pueden pues que quien quienes qué se sea sean según
    será serán sería si sido siempre siendo sino solo son su sus sí sólo tal tales también tampoco tan tanto te tiene
    tienen toda todas todavía todo todos tras través tu u varias varios ya yo ésta éstas éste éstos
  noun_cues: el la los las un una unos unas del al su sus este esta estos estas cada de
  verb_cues: se que nos le les ha han puede pueden debe deben
  adjective_cues: más muy es son tan menos
  feminine_cues: la las una unas esta estas
  masculine_cues: el los un unos este estos del al

contractions: {del: de, al: a}

endings:
  adverb: mente
  noun: '[cs]i(ón|ones)|dad(es)?|(miento|ismo|ncia|ogía|aje|ura|anza|eza)s?|sis'
  adjective: '(ic|iv|os|ari|ori|ad|id|an)[oa]s?|al(es)?|bles?|ntes?|ares'
  verb: '[aei]r(se|l[oa]s?)?|ndo|aron|ieron|[aei]mos|ó|aban?|[ae]n|rán?'

grammar:
  plural_ending: '(?<![iuséíóú])(?<!^me)(?<!^ga)(?<!diabete)s'
  feminine_noun: '(?<!em)(?<!ram)(?<!ist)(?<!^dí)(?<!^map)(?<!igm)(?<!tom)(?<!iom)(?<!clim)(?<!traum)(?<!planet)(?<!^sid)(?<!fantasm)(?<!plasm)(?<!cinom)(?<!genom)as?|i[óo]n(es)?|[dt]ad(es)?|tud(es)?|umbres?|[eo]sis|crisis|itis|(?<!^p)ies?|[eu]z|[eu]ces|^(red|ley|piel|sal|señal|mujer|labor|flor|cárcel|pared|salud)(es)?|^(im[aá]gen|raz[oó]n)(es)?|^(mano|foto|base|clase|fase|frase|parte|muerte|mente|fuente|gente|madre|calle|noche|sangre|fiebre|variable|clave|nube|nave|torre|corriente|variante|constante|pendiente|vertiente|peste|gripe|leche|carne|nieve|suerte|llave|sede|tarde|higiene|hambre|índole|pirámide|catástrofe|cohorte|faringe|laringe)s?'
  masculine_noun: '(?<!^man)(?<!^fot)(?<!^mot)(?<!^radi)(?<!^libid)(?<!^model)(?<!testig)os?|ajes?|(?<!^lab)(?<!^fl)or(es)?|(problem|sistem|program|tem|s[ií]ntom)as?'
  either_gender: '(ist|[eio]t|atr|eut|leg|cid|m|gen|guí|policí)as?|(avi|cami|gui|\bi|ani|cati)[oó]n(es)?|sis|[eu]z|[eu]ces|(parte|corriente|variable|clave|constante|pendiente)s?'
  plural:
    - ['és$', eses]
    - ['(?<=^mes)$|(?<=^gas)$|(?<=ís)$', es]
    - ['[sx]$', '\g<0>']
    - ['a([gm]en)$', 'á\1es']
    - ['i([gm]en)$', 'í\1es']
    - ['u(men)$', 'ú\1es']
    - ['^joven$', jóvenes]
    - ['^carácter$', caracteres]
    - ['z$', ces]
    - ['ón$', ones]
    - ['án$', anes]
    - ['ún$', unes]
    - ['(?<=[aeiou][lrndjy])$', es]
    - ['$', s]
  singular:
    - ['(?<=[aeou])ces$', z]
    - ['ones$', ón]
    - ['unes$', ún]
    - ['á([gm]en)es$', 'a\1']
    - ['í([gm]en)es$', 'i\1']
    - ['ú(men)es$', 'u\1']
    - ['^jóvenes$', joven]
    - ['(?<=..)eses$', és]
    - ['(?<=[aeiou][lrndy])es$', '']
    - ['s$', '']
    - ['(?<=s)es$', '']
  feminine: [['o$', a], ['(?<=[dt]or)$|(?<=ñol)$', a], ['és$', esa]]
  masculine: [['(?<=[dt]or)a$|(?<=ñol)a$', ''], ['(?<=[cl])esa$', és], ['(?<!ist)(?<!col)(?<!ígen)a$', o]]
  infinitive: '[aeií]r(?:se)?'
  prefixes:
    {agro: agro, anti: anti, auto: auto, bio: bio, co: co, cyber: ciber, eco: eco, electro: electro, geo: geo, hydro: hidro,
     hyper: hiper, inter: inter, intra: intra, macro: macro, meta: meta, micro: micro, multi: multi, nano: nano,
     neuro: neuro, over: sobre, photo: foto, poly: poli, post: pos, pre: pre, pseudo: pseudo, psycho: psico,
     self: auto, semi: semi, socio: socio, sub: sub, tele: tele, thermo: termo, ultra: ultra}
  prefixing: [['(?<=[aeiou])-r', rr], ['-(?![A-Z0-9])', '']]
  joints:
    {of: de, to: a, in: en, "on": sobre, for: para, by: por, with: con, between: entre, against: contra, without: sin, and: "y",
     toward: hacia, towards: hacia, among: entre, about: sobre, during: durante, through: mediante, under: bajo, after: tras}
  negation: "no"
  adjective_suffixes: [mente]
  preposed:
    {alto: "", bajo: "", nuevo: "", bueno: buen, malo: mal, grande: gran, primero: primer, segundo: "", tercero: tercer,
     último: "", mejor: "", peor: "", próximo: ""}
  articles: [el, la, los, las]
  needs_article: [a, hacia, contra, sobre, durante, tras, para]
  elisions:
    - ['\bla (?=(?:agua|área|aula|alma|habla|hambre|arma|asma|ala|águila|acta|alta)\b)', 'el ']
    - ['\b(a|de) el\b', '\1l']
    - ['\by (?=h?i[^aeou])', 'e ']
    # No word is stressed before its last three syllables, wherever the character model puts the accent.
    - ['ó(?!\w*mente)(?=(?:[^\Waeiou]+[aeiou]+){3})', o]
    - ['í(?!\w*mente)(?=(?:[^\Waeiou]+[aeiou]+){3})', i]

inflection:
  - ['(?<=...)(?:es|e)+$', '']
  - ['(?<=..[^ius])s$', '']
  - ['z$', c]

gender_inflection:
  - ['(?<=...)[aeos]+$', '']

derivation: 'al|ic|iv|acion|icion|cion|ion|ador|ad|id|idad|ment|amient|imient|ism|ist|ar|er|ir|ant|ari'

cognate_rules:
  - ['^es(?=[cpt])', s]
  - [ch, c]
  - [qu|k, c]
  - ['idad$', it]
  - ['mient$', ment]
  - ['aj$', ag]
  - [y, i]
  - [z, s]
  - [nm, m]
  - ['t(?=i[oa])', c]
  - ['(.)\1', '\1']

labels:
  abstract: [resumen, sumario, resumen analítico, resumen ejecutivo, resumen en español]
  keywords:
    [palabras clave, palabras-clave, palabras claves, palabra clave, palabra claves, términos clave, términos claves, descriptores,
     palabras llave, palabras llaves, palabras guía, conceptos clave, palabras clave adicionales, palabras clave del autor,
     palabras clave en español, palabras clave decs, descriptores decs, palabras y frases clave, términos de indexación]
  references:
    [referencias, referencias bibliográficas, referencia bibliográfica, bibliografía, bibliografía citada,
     bibliografía consultada, literatura citada, obras citadas, referencias citadas, lista de referencias]
  introduction: [introducción]
  appendix: [anexo, anexos, apéndice, apéndices, agradecimientos, sobre los autores]
  imprint:
    [revista, actas, congreso, artículo original, artículo de investigación, artículo de revisión, artículo especial,
     recibido, aceptado, aprobado, publicado, fecha de recepción, cómo citar, correspondencia, para citar, citar como,
     cita recomendada, forma de citar, citación, fecha de aceptación, fecha de recibido, fecha de envío,
     autor de correspondencia, este es un artículo de acceso abierto, esta obra está bajo]
