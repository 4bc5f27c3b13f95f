# `en.yaml` explains the fields.
length: 1.1
fixed_order: true

negation:
  explicit: no, sin
  concord: ni, nunca, jamás, tampoco, nada, nadie, ning(ún|uno|una|unos|unas)
  implicit: falt*, carec*, carencia*, carente*, ausen*, libre(|s), exent*, salvo, excep*, exclu*, evit*, impid*, imped*, preven*, previ(e|no)*,
    neg(ar|ó|aron|ativ|ad)*, nieg*, rechaz*, prohib*, prohíb*, ignor*, omit*, descart*, desconoc*, fall(a|an|ó|aron|o|os|ido|ida), fracas*,
    solo, sólo, solamente, únicamente, apenas, poc(o|a|os|as), escas*, rara(|s|mente), nul(o|a|os|as), cero, hasta, a menos que,
    en (vez|lugar) de, lejos de, fuera de, dej(a|an|ar|ó|aron|e|en) de, como (máximo|mínimo|mucho), al menos, pendiente*, aún, todavía,
    sig(ue|uen), difícil*, dificult*, mal, mal(a|o|as|os), distint*, diferente*, contraindicad*, abst(en|uv)*, ajen*, suspend*,
    no (solo|sólo|solamente|únicamente), o no, si no, sin (duda|importar), no (más|menos) de, limitad*, err(ó|o)ne*, antes, contra
no_negation: no obstante, sin embargo, no.
negative_prefixes: in, im, ir, i, des, dis, a, an, anti, de

coordinators: y, e, o, u, pero, sino, ni, así como, frente a, mientras
subordinators: porque, aunque, cuando, que, quien, quienes, donde, si, pues, ya que, tras, después, antes, hasta, pese, pesar, salvo,
  excepto, cuy(o|a|os|as), cual, cuales, como, debido
passive: por, mediante, gracias a, debido a, a causa de

before_number:
  '>': más (de|que), (mayor|mayores) (de|que|a|al|del), superior(|es) (a|al), super(a|an|ar|e|en|ó|aron|aba|aban|ando|ado|arse),
    exced(e|en|er|a|an|ió|ieron), sobrepas*, más del
  '<': menos (de|del|que), (menor|menores) (de|que|a|al|del), inferior(|es) (a|al)
  '≥': al menos, no menos (de|del), por lo menos, como (mínimo|poco), mínim(o|a) (de|del), mínimo, (mayor|superior)(|es) o igual(|es) (a|al|que),
    igual(|es) o (mayor|superior)(|es) (a|al|que)
  '≤': no más (de|del), como (máximo|mucho), a lo sumo, máxim(o|a) (de|del), máximo, (menor|inferior)(|es) o igual(|es) (a|al|que),
    igual(|es) o (menor|inferior)(|es) (a|al|que)
  '>≥': por encima (de|del), a partir (de|del), más allá de, arriba de
  '<≤': por debajo (de|del), hasta, dentro de, en (un|el) plazo de
after_number:
  '≥': (o|y) (más|mayores|superior|superiores), como mínimo, en adelante, al menos
  '≤': o (menos|menores|inferior|inferiores), como (máximo|mucho)
minus: menos, bajo cero, negativ*
am: am, de la (mañana|madrugada)
pm: pm, de la (tarde|noche)

numbers:
  '0': ning(ún|uno|una), medianoche
  '1': primer, únic(o|a), cada
  '2': amb(o|a)s, doble(|s), duplic*, par, mitad
  '3': triple, triplic*, tercer, tercio(|s), trimestr*
  '4': cuádruple, cuadruplic*
  '6': semestr*
  '10': década, decenio, decena
  '12': mediodía
  '15': quincena*
  '24': medianoche
  '50': mitad
  '1/2': medi(o|a), mitad
  '1/3': tercio
  '×12': docena(|s)
  '×100': ciento, centenar
  '×1000': miles, millar(|es)
  '×1000000000': millardo(|s)
per: por, al, a la, cada, por cada
unit_prefixes: {p: pico, n: nano, μ: micro, m: mili, c: centi, d: deci, h: hecto, k: kilo, M: mega, G: giga, T: tera}
units:
  kg: kilo(|s)
  t: tonelada(|s)
  pp: puntos porcentuales, punto porcentual
  IU: unidades internacionales
  M: molar
  W: watt(|s), vatio(|s)
  °C: grados centígrados
  Wh: vatios(-| )hora

contrasts:
  amount: aument*, increment*, sub(e|en|ió|ieron|ir|ida|idas|iendo|ido|ía), alt(o|a|os|as|amente), mayor(|es|ía|itari*), más, gran, grande(|s),
    elev*, crec(e|en|er|ió|ieron|iente|ientes|ido|iendo), gan(a|an|ar|ó|aron|ancia|ancias|ado), potenci(a|an|ar|ó), máxim*, maximiz*, encima, arriba,
    superior(|es), super(a|an|ar|ó|aron|ávit), exce(d|s)*, much(o|a|os|as), amplific*, ascen(d|s)*, asciend*, alza, duplic*, intensific*, abundante* /
    disminu*, reduc*, reduj*, reduzc*, baj(o|a|os|as|an|ar|ó|aron|ada|ado|ando|e), menor(|es), menos, poc(o|a|os|as), pequeñ*,
    más (baj|pequeñ|reducid|escas)*, ca(e|en|er|yó|yeron|ída|ídas|ído), descen(d|s)*, desciend*, decre(c|m)*, pérdida*, perd(er|ió|ieron|ido), pierd*,
    mínim*, minimiz*, debajo, abajo, inferior(|es), minor(ía|itari)*, déficit*, deficien*, recort*, atenu*, atenú*, mitig*, escas*, merm*, rebaj*
  quality: mejor*, buen(|o|a|os|as), bien, favorable*, benefici*, benéfic*, ventaj*, alivi* /
    peor(|es), empeor*, mal(|o|a|os|as), deterior*, agrav*, exacerb*, degrad*, desfavorable*, perju(d|ic)*, dañ*, nociv*, desventaja*, inconveniente*
  order: antes, previ(o|a|os|as|amente), anterior*, preced*, tempran*, preco(z|ces|zmente), delant*, adelante, frontal*, pre, hace, aguas arriba,
    pre(operatori|natal|tratamiento|test|menopáusic|sináptic)* /
    después, tras, posterior*, siguiente(|s), tard(e|ío|ía|íos|ías), luego, detrás, atrás, traser*, post, retras*, aguas abajo,
    pos(t|)(operatori|natal|tratamiento|test|menopáusic|sináptic|parto)*
  ends: primer*, inici*, com(ie|e)n(z|c)*, emp(ie|e)(z|c)*, principio, reanud*, continu(ar|ó|aron), continú* /
    últim*, final*, termin(a|an|ar|ó|aron|ado), det(ener|iene|ienen|uvo|enga|uvieron)*, ces(a|ar|ó|e), suspen(d|s)*, interrump*
  speed: rápid*, rapidez, aceler*, velo(z|ces), deprisa / lent(o|a|os|as|amente|itud), ralentiz*, desaceler*, despacio, fren(a|an|ar|ó), enlentec*
  duration: larg(o|a|os|as), alarg*, prolong*, ext(e|ie)nd* / cort(o|a|os|as), acort*, breve*
  strength: fuerte*, fortalec*, ref(o|ue)rz*, robust*, intens(o|a|os|as) / débil*, debilit*
  polarity: positiv* / negativ*
  presence: presencia, presentes, presente / ausen*
  inclusion: inclu(y|i|í|sión)* / exclu(y|i|í|sión)*
  acceptance: acept*, apr(o|ue)b*, confirm*, admit* / rechaz*, refut*, neg(ó|aron|ar), nieg*, deneg*, descart*
  effect: permit*, posibilit*, habilit*, prom(o|ue)v*, activ(a|an|ar|ó|aron|ación|ado|ada|e), estimul*, facilit*, indu(c|j)*, favorec*, foment*, desencaden* /
    preven*, previ(ene|enen|no), imp(i|e)d*, evit*, proh(i|í)b*, deshabilit*, inhib*, suprim*, supres*, bloque(a|ó|o)*, dificult(a|an|ar|ó),
    obstaculiz*, (in|des)activ*, reprim*, desalent*
  side: izquierd* / derech(o|a|os|as)
  place: intern(o|a|os|as|amente), interior(|es), dentro, adentro / extern*, exterior(|es), fuera, afuera
  heat: calient*, cálid*, calent*, calor, caluros* / frí(o|a|os|as), enfr(i|í)*, refriger*, fresc*
  moisture: húmed*, mojad*, lluvios* / sec(o|a|os|as|ado), árid*, sequía*
  opening: abiert*, abr(e|en|ir|a|an|ió|ieron), apertura / cerr(ar|ad|ó)*, cierr*, sell(ad|ar)*
  course: agud* / crónic*
  malignancy: benign* / malign*
  severity: grave(|s|mente), sever*, seri(o|a|os|as) / leve(|s|mente), liger*
  sex: hombre(|s), var(ón|ones), macho(|s), masculin*, niño(|s), chico(|s), padre(|s), patern* / mujer(|es), hembra(|s), femenin*, niña(|s), chica(|s), madre(|s), matern*
  age: j(o|ó)ven(|es), juvenil*, nuev(o|a|os|as), menor(|es) / viej*, ancian*, mayor(|es), antigu*
  success: éxito*, exitos* / fracas*, fall(a|an|ó|aron|o|os|ido|ida)
  ease: fácil*, sencill*, simple(|s) / difícil*, complej(o|a|os|as), complicad*
  likeness: mism(o|a|os|as), similar*, idéntic*, igual(|es), semejante*, parecid*, comparable* / diferente(|s), distint(o|a|os|as), difi(er|ri)*, desigual(|es)
  frequency: siempre, a menudo, frecuente*, con frecuencia, com(ún|unes), habitual* / nunca, rar(o|a|os|as|amente), infrecuente*, poco (frecuente|com)*
  addition: añad*, agreg*, insert*, sum(ar|ó), adición / elimin*, retir*, quit(a|ar|ó|e|en), rest(ar|ó), extra(er|jo|jeron), borr(a|ar|ó|e)
  trade: importaci*, importad*, import(ó|ar|aron|a|an) / export*
  flow: entrada(|s) / salida(|s)
  sale: compr(a|as|an|ar|ó|aron|ador|adores) / vend(e|en|er|ió|ieron|edor|edores), venta(|s)
  market: oferta / demanda
  latitude: norte*, septentrional*, boreal* / sur, meridional*, austral(|es)
  longitude: (al|el|del) este, oriental*, oriente / oeste, occident*
  acidity: ácid(o|a|os|as), acidez, acidific* / alcalin*
  thickness: grues*, espes(o|a|os|as), engros* / delgad*, fin(o|a|os|as), adelgaz*
  width: anch(o|a|os|as), ampli(o|a|os|as), ensanch*, dilat*, expan(d|s)* / estrech*, angost*, contra(e|en|er|jo|cción), comprim*, constri*
  depth: profund(o|a|os|as) / superficial*, somer*, poco profund*
  weight: pesad* / liger(o|a|os|as), livian*
  hardness: dur(o|a|os|as), endurec*, rígid* / bland*, abland*, flexible*, suave(|s)
  brightness: brillante*, luminos(o|a|os|as), clar(o|a|os|as) / oscur*, tenue(|s)
  settlement: urban(o|a|os|as) / rural(|es)
  ownership: públic* / privad*
  wealth: ric(o|a|os|as) / pobre(|s)
  price: car(o|a|os|as), costos* / barat*
  truth: verdader*, correct(o|a|os|as|amente) / fals(o|a|os|as), incorrect*, erróne*
  safety: segur(o|a|os|as), inocu*, inofensiv* / peligros*, insegur(o|a|os|as)
  attraction: atra(e|en|er|jo|cción) / repel*, repuls*
  absorption: absor* / emit*, emisi*, liber(a|an|ar|ó|ación)
  convergence: converg* / diverg*
  axis: horizontal* / vertical*
  angle: paralel* / perpendicular*
  distance: cerca, cercan*, próxim*, proximal* / lej(os|an)*, distante*, distal*, remot*, alejad*
  surface: dorsal* / ventral*
  heartbeat: s(i|í)st(ó|o)l* / di(a|á)st(ó|o)l*
  inheritance: dominante* / recesiv*
  resistance: sensible*, susceptible* / resistente*
  obligation: obligatori* / opcional*, optativ*, voluntari*, facultativ*
  permanence: temporal*, transitori*, provisional* / permanente*
  daylight: diurn*, mañana(|s), matutin* / noche(|s), nocturn*
  season: primavera* / verano*, estival* / otoñ* / invierno*, invernal*
  period: hora(|s), horari(o|a) / día(|s), diari*, cotidian*, jornada* / semana* / mes(|es), mensual* / año(|s), anual*
  colour: roj(o|a|os|as) / verde(|s) / azul(|es) / amarill* / negr(o|a|os|as) / blanc(o|a|os|as)
  phase: sólid* / líquid* / gas(|es), gaseos*
  melting: fund(e|en|ir|ió|ido), derr(e|i)t*, deshielo, descongel* / congel*, solidific*
  boiling: evapor* / condens*
  route: oral(|es|mente) / intravenos*, endovenos* / intramuscular* / subcutáne* / intratecal* / tópic*
  vessel: arteria* / vena(|s), venos*
  life: sobreviv*, superviv*, viv(o|a|os|as) / mur(ió|ieron), muer(e|t)*, fallec*, mortalidad
  charge: ánodo*, anódic* / cátodo*, catódic*
  ion: ani(ón|on)* / cati(ón|on)*
  curvature: cóncav* / convex*
  agonism: agonista* / antagonista*
  method: cualitativ* / cuantitativ*
  origin: natural(|es) / artificial*, sintétic*
  motion: estátic* / dinámic*
  explicitness: explícit* / implícit*
  estimate: sobre(e|)stim*, sobre(e|)xpres*, sobrevalor* / subestim*, infraestim*, infravalor*, subexpres*
  hyper: hiper* / hipo*
  endo: end(ó|o)(gen|térm|cit)* / ex(ó|o)(gen|térm|cit)*
  homo: homo(gén|gen|cig|sex)* / hetero(gén|gen|cig|sex)*
  micro: micro(scópic|económic|nutriente|mol|vascular)* / macro(scópic|económic|nutriente|mol|vascular)*
  intra: intra(cel|molec|específ|grup|cran)* / inter(cel|molec|específ|grup)* / extra(cel|cran)*
  affinity: hidr(ó|o)f(i|í)l* / hidr(ó|o)f(o|ó)b*
  currency: dólar(|es), USD, $ / euro(|s), EUR, € / esterlina(|s), GBP, £ / yen(|es), JPY / yuan(|es), CNY
  element: hidrógeno / helio / litio / carbono / nitrógeno / oxígeno / sodio, sódic* / magnesio / aluminio / silicio / fósforo /
    azufre / cloro / potasio, potásic* / calcio, cálcic* / manganeso / hierro / cobalto / níquel / cobre / zinc, cinc / arsénico / plata / cadmio /
    yodo / platino / oro / mercurio / uranio
  anion: sulfato(|s) / sulfito(|s) / sulfuro(|s) / nitrato(|s) / nitrito(|s) / cloruro(|s) / clorato(|s) /
    fosfato(|s) / carbonato(|s) / bicarbonato(|s) / fluoruro(|s) / monóxido / dióxido
comparative: más
no_contrast: al menos, por lo menos, a menos que, más o menos, más bien, si bien, hip(ó|o)te*, hipoté*, hiperpar*, hipertext*, hipocamp*, a lo largo,
  así mismo, al igual, el presente, la presente, del presente
