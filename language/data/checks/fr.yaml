# `en.yaml` explains the fields.
length: 1.15
fixed_order: true

negation:
  explicit: pas, sans, non
  concord: ni, jamais, aucun(|e|ement), rien, nullement, guère
  implicit: ne, n', manqu*, absen*, dépourvu*, dénué*, exempt*, libre(|s), sauf, hormis, except*, exclu*, évit*, empêch*, préven*, prévien*, refus*,
    ni(e|ent|é|er), rejet*, interdi*, ignor*, omi(s|se), omet*, néglig*, écart(e|é|er)*, méconn*, éch(ec|ou)*, seul*, uniquement, à peine, peu, rare*,
    nul(|le|s|les), zéro, négati*, jusqu', à moins, au lieu, plutôt, loin d*, hors, dehors, cess*, arrêt*, au (plus|moins|maximum|minimum), encore,
    rest(e|ent), difficil*, difficult*, mal, mauvais*, différ*, contre-indiqu*, faute, défaut, faible*, non seulement, pas (seulement|uniquement),
    ou (non|pas), sans doute, sans cesse, pas (plus|moins) de, limité*, erron*, avant, contre, quel(|le|s|les) que, inédit*
no_negation: pas à pas, un pas, le pas, premier(|s) pas, n'importe
negative_prefixes: in, im, ir, il, dé, dés, dis, a, an, anti, mé, mal, non

coordinators: et, ou, mais, ni, ainsi qu*, tandis qu*, alors qu*, puis
subordinators: parce, car, bien qu*, quand, lorsqu*, qui, que, qu', où, si, s'il*, puisqu*, après, avant, jusqu', malgré, sauf, dont, l(equel|aquelle),
  comme, afin, en raison
passive: par, grâce, en raison

before_number:
  '>': plus (de|d'|que), supérieur(|e|s|es) (à|au|aux), dépass*, excéd*, excèd*
  '<': moins (de|d'|que), inférieur(|e|s|es) (à|au|aux)
  '≥': au moins, pas moins (de|d'), au minimum, minim(um|al|ale) de, supérieur(|e|s|es) ou (égal|égale|égaux|égales) à, (égal|égale|égaux|égales) ou supérieur(|e|s|es) à
  '≤': au plus, pas plus (de|d'), au maximum, maxim(um|al|ale) de, inférieur(|e|s|es) ou (égal|égale|égaux|égales) à, (égal|égale|égaux|égales) ou inférieur(|e|s|es) à
  '>≥': au-dessus d(e|u|es), au-delà d(e|u|es), à partir d(e|u|es)
  '<≤': (au-|en )dessous d(e|u|es), en deçà de, jusqu'(à|au|aux), sous, dans les, dans un délai de
after_number:
  '≥': (ou|et) plus, au moins, (au |)minimum
  '≤': (ou|et) moins, au plus, (au |)maximum
minus: moins, sous zéro, (au-|en )dessous de zéro, négati*
am: du matin
pm: du soir, de l'après-midi

numbers:
  '0': aucun(|e), minuit
  '1': seul(|e), unique, chaque
  '2': doubl*, paire, couple, moitié, second(|e)
  '3': tripl*, tiers, trimestr*
  '4': quadrupl*, quart(|s)
  '6': semestr*
  '10': décennie, dizaine
  '12': midi, douzaine
  '15': quinzaine
  '20': vingtaine
  '24': minuit
  '30': trentaine
  '40': quarantaine
  '50': moitié, cinquantaine
  '60': soixantaine
  '100': centaine
  '1/2': demi(|e), moitié
  '1/3': tiers
  '1/4': quart
  '×100': cent
  '×1000': millier(|s)
per: par, chaque, à l', à la
unit_prefixes: {p: pico, n: nano, μ: micro, m: milli, c: centi, d: déci, h: hecto, k: kilo, M: méga, G: giga, T: téra}
units:
  kg: kilo(|s)
  yr: année(|s)
  d: journée(|s)
  pp: point(|s) de pourcentage
  IU: unités internationales
  M: molaire
  Wh: wattheure(|s)

contrasts:
  amount: augment*, accr(u|ue|us|ues|oît|oit|oître|oissement|oissent), hausse*, haut(|e|s|es|ement), élev*, élèv*, plus, davantage, grand(|e|s|es), gros(|se|ses),
    important(|e|s|es), fort(|e|s|es), cro(ît|issant|issante|issent|ître), gain*, gagn*, maxim*, dessus, supérieur*, dépass*, exc(ès|essi|éd)*, majorit*, majeur*,
    beaucoup, nombreu*, amplifi*, mont(e|ent|é|ée|er), progress(é|e|ion), doubl(é|ée), renforc*, intensifi*, abondant* /
    diminu*, rédui*, réduct*, baiss*, abaiss*, bas(|se|ses), faible(|s|ment), moins, moindre*, peu, petit*, plus (bas|basse|basses|faible|faibles|petit*|rédui*),
    chut*, recul*, décro*, déclin*, pert(e|es), perd*, minim*, dessous, inférieur*, minorit*, mineur*, déficit*, carence*, atténu*, descend*
  quality: amélior*, meilleur*, mieux, bon(|ne|s|nes), bien, favorable*, bénéfi*, avantage*, soulag* /
    pire*, empir(e|ent|é|er), mauvais*, mal, moins (bon*|bien), détérior*, aggrav*, exacerb*, dégrad*, altér*, défavorable*, nui(t|sent|re|sible|sibles), noci(f|v)*,
    néfaste*, inconvénient*, désavantage*
  order: avant, auparavant, préalable*, antérieur*, précéd*, précèd*, précoce*, tôt, devant, frontal*, pré, amont,
    pré(opératoire|natal|traitement|test|ménopaus|synaptique)* /
    après, postérieur*, ultérieur*, suivant(|e|s|es), suite, ensuite, puis, tard*, derrière, arrière, post, retard*, aval,
    post(opératoire|natal|traitement|test|ménopaus|synaptique)*
  ends: premi(er|ère)*, initia*, commenc*, commenç*, début*, démarr*, repr(endre|is|ise), poursui*, continu(er|é|ez) /
    derni(er|ère)*, final*, fin, termin(e|ent|er|é|ée), arrêt*, cess(e|er|é|ez), suspen(d|s)*, interromp*
  speed: rapid*, accél(é|è)r*, vite / lent(|e|s|es|ement|eur), ralenti*, frein(e|ent|er|é)
  duration: long(|ue|s|ues|temps), allong*, prolong* / court(|e|s|es), raccourci*, écourt*, bref(|s), brève*
  strength: fort(|e|s|es|ement), renforc*, robuste*, intense* / faible(|s|ment), affaibli*
  polarity: positi(f|v)* / négati(f|v)*
  presence: présence, présent(|e|s|es) / absen*
  inclusion: inclu*, y compris / exclu(|e|s|es|t|re|ent|ant|sion)
  acceptance: accept*, approuv*, confirm*, admi(s|se) / rejet*, refus*, réfut*, infirm(e|ent|é), écart(é|er)*
  effect: permet*, permis, autoris*, promou*, activ(e|ent|er|é|ée|és|ation|ez), stimul*, facilit*, indui*, favoris*, encourag*, déclench* /
    préven*, prévien*, empêch*, évit*, interdi(t|re|s)*, inhib*, supprim*, bloqu*, blocage, entrav*, (in|dés)activ*, réprim*, décourag*
  side: gauche(|s) / droit(|e|s|es)
  place: interne(|s), intérieur*, dedans / externe(|s), extérieur*, dehors
  heat: chaud*, (ré|)chauff*, chaleur / froid*, refroidi*, réfrigér*, frais
  moisture: humide(|s), mouillé*, pluvieu* / sec(|s), sèche*, séch*, aride*
  opening: ouvert*, ouvr(e|ent|ir|ez) / ferm(e|ent|er|ez|é|ée|és|ées|eture), scellé*
  course: aigu*, aigü* / chronique*
  malignancy: béni(n|gn)* / mali(n|gn)*
  severity: grave(|s|ment), sévère*, sérieu* / lég(er|ère)*, béni(n|gn)*
  sex: homme(|s), mâle(|s), masculin*, garçon(|s), père(|s), paternel* / femme(|s), femelle(|s), féminin*, fille(|s), mère(|s), maternel*
  age: jeune(|s), juvénile*, nouve(au|l)*, récent* / vieu*, vieil*, âgé*, ancien*
  success: succès, réussi* / échec*, échou*
  ease: facile*, simple(|s), aisé* / difficile*, complexe*, compliqué*
  likeness: même(|s), similaire*, identique*, éga(l|le|ux|les), semblable*, comparable* / différent(|e|s|es), distinct(|e|s|es), diffèr*, inéga(l|le|ux|les)
  frequency: toujours, souvent, fréquent*, fréquemment, courant(|e|s|es), habituel* / jamais, rare*, peu (fréquent|courant)*
  addition: ajout*, ins(é|è)r* / élimin*, retir*, retrait, enl(e|è)v*, supprim*, suppression, soustra*
  trade: importation*, importé*, importateur* / export*
  flow: entrée(|s) / sortie(|s)
  sale: achat*, ach(e|è)t* / vend(|ent|re|u|us|eur|eurs), vente(|s)
  market: offre / demande
  latitude: nord, septentrion*, boréal* / sud, méridion*, austral(|e|es)
  longitude: l'est, orient(|al|ale|aux|ales) / ouest, occident*
  acidity: acide(|s), acidité, acidifi* / alcalin*, basique*
  thickness: épais(|se|ses), épaissi* / mince*, fin(e|s|es), aminci*
  width: large(|s), élargi*, dilat*, expansion / étroit*, rétréci*, contract(e|ent|é|ion), comprim(e|ent|er), constri*
  depth: profond(|e|s|es) / superficiel*, peu profond*
  weight: lourd* / lég(er|ère|ers|ères)
  hardness: dur(|e|s|es), durci*, rigide* / mou(|s), molle*, ramolli*, souple*, flexible*
  brightness: brillant*, lumineu*, clair(|e|s|es) / sombre*, obscur*, foncé*
  settlement: urbain* / rura(l|le|ux|les)
  ownership: publi(c|cs|que|ques) / privé*
  wealth: riche(|s) / pauvre(|s)
  price: ch(er|ère|ers|ères), coûteu*, onéreu* / bon marché, (moins|peu) (cher|chère|coûteu)*
  truth: vrai(|e|s|es), correct(|e|s|es|ement) / faux, fausse*, incorrect*, erroné*
  safety: sûr(|e|s|es), inoffensi*, sans danger / dangereu*
  attraction: attir*, attracti* / repouss*, répuls*
  absorption: absor* / émet*, émis*, lib(é|è)r(e|ent|er|é|ation)
  convergence: converg* / diverg*
  axis: horizonta* / vertica*
  angle: parallèle* / perpendiculaire*
  distance: près, proche*, proxima* / loin*, distant*, dista(l|le|ux|les), éloigné*
  surface: dorsa* / ventra*
  heartbeat: systol* / diastol*
  inheritance: dominant* / récessi(f|v)*
  resistance: sensible* / résistant*
  obligation: obligatoire* / optionnel*, facultati*, volontaire*
  permanence: temporaire*, transitoire*, provisoire* / permanent*, définiti(f|v)*
  daylight: diurne*, matin* / nuit(|s), nocturne*, soir*
  season: printemps, printani* / (l'|en |d'|cet )été, estiva* / automn* / hiver*
  period: heure(|s), horaire* / jour(|s), journ(ée|ali)*, quotidien* / semaine*, hebdomadaire* / mois, mensuel* / an(|s), année(|s), annuel*
  colour: rouge(|s) / vert(|e|s|es) / bleu(|e|s|es) / jaune(|s) / noir(|e|s|es) / blanc(|he|s|hes)
  phase: solide(|s) / liquide(|s) / gaz, gazeu*
  melting: fond(re|u|ue), fonte, dégel*, décongel* / cong(e|é|è)l*, gel(|é|er), gèle*, solidifi*
  boiling: évapor* / condens*
  route: ora(l|le|ux|les|lement) / intraveineu* / intramusculaire* / sous-cutané* / intrathéca* / topique*
  vessel: art(è|é)r* / veine*
  life: surv(ie|iv|éc)*, vivant* / mort(|e|s|es|alité), décè*, décéd*, meur(t|ent)
  charge: anod(e|es|ique) / cathod*
  ion: anion* / cation*
  curvature: concav* / convex*
  agonism: agoniste* / antagoniste*
  method: qualitati* / quantitati*
  origin: naturel(|le|s|les) / artificiel*, synthétique*
  motion: statique* / dynamique*
  explicitness: explicit* / implicit*
  estimate: surestim*, surexpr*, surévalu* / sous-estim*, sous-expr*, sous-évalu*
  hyper: hyper* / hypo*
  endo: endo(gèn|therm|cyt)* / exo(gèn|therm|cyt)*
  homo: homo(gèn|gén|zyg|sex)* / hétéro(gèn|gén|zyg|sex)*
  micro: micro(scopique|économique|nutriment|moléc|vasculaire)* / macro(scopique|économique|nutriment|moléc|vasculaire)*
  intra: intra(cell|moléc|spécif|group|crân)* / inter(cell|moléc|spécif|group)* / extra(cell|crân)*
  affinity: hydrophil* / hydrophob*
  currency: dollar(|s), USD, $ / euro(|s), EUR, € / sterling, GBP, £ / yen(|s), JPY / yuan(|s), CNY
  element: hydrogène / hélium / lithium / carbone / azote / oxygène / sodium, sodique / magnésium / aluminium / silicium / phosphore /
    soufre / chlore / potassium / calcium / manganèse / fer / cobalt / nickel / cuivre / zinc / arsenic / argent / cadmium /
    iode / platine / (l'|d'|en )or / mercure / uranium
  anion: sulfate(|s) / sulfite(|s) / sulfure(|s) / nitrate(|s) / nitrite(|s) / chlorure(|s) / chlorate(|s) /
    phosphate(|s) / carbonate(|s) / bicarbonate(|s) / fluorure(|s) / monoxyde / dioxyde
comparative: plus
no_contrast: au moins, du moins, au plus, à moins, plus ou moins, de plus, non plus, en plus, bien qu*, hypoth*, hyperparam*, hypertext*, hyperonym*, hyponym*,
  le long, au long, de même, à jour, peu à peu, à peu près
