# Cue words for the check of a translation. A list has commas between its entries. "ris(e|es)" stands for both words,
# "increas*" for every word that starts so, and the longest entry wins. Any field may be left out.

length: 1.0  # Letters and digits of a translation, for each one of its English.
fixed_order: true  # Subject and object are told by their places.
capitalises_nouns: false

negation:
  explicit: not, no, never, cannot, without, none, nobody, nothing, nowhere, non, neither,
    (do|does|did|is|are|was|were|has|have|had|could|would|should|must|need|ca|wo)n't
  concord: nor
  implicit: fail*, lack*, absen*, free, devoid, miss(ing|ed), unless, until, till, only, few, little, hardly, scarce*, rare*,
    seldom, barely, poor*, weak*, except*, exclud*, avoid*, prevent*, refus*, refrain*, den(y|ies|ied), reject*, prohibit*,
    forbid*, ban(|s|ned), ignor*, neglect*, overlook*, omit*, regardless, rather than, instead, zero, null, negative,
    negligible, at most, at least, up to, within, yet, remain*, still, stop*, ceas*, beyond, outside, out of, far from, away,
    off, differ*, other than, contraindicated, limited, difficult*, hard, wrong*, fals*, adverse, alone, merely, just,
    not only, not just, or not, if not, no matter, no doubt, not least, not until, no (more|less|fewer|later|earlier) than,
    withh(o|e)ld*, rul(e|es|ed) out, blank, empty, naive, neutral, open, regard(less), despite, otherwise, before, against
no_negation: no., nos., goes without saying, needless to say, nonetheless, notwithstanding
negative_prefixes: un, in, im, ir, il, non, dis, a, an, anti, de, mis
negative_suffixes: less, lessly, lessness

coordinators: and, or, but, nor, as well as, versus, vs, whereas, while, yet
subordinators: because, although, though, when, which, who, where, if, unless, since, after, before, until, so, once, despite,
  except, provided, that, whose, whether, as
passive: by

# A key holds the relations that its words may mean.
before_number:
  '>': (more|greater|higher|larger|longer|older|bigger|faster|heavier|later) than, exceed(|s|ed|ing), in excess of
  '<': (less|fewer|lower|smaller|shorter|younger|slower|lighter|earlier) than
  '≥': at least, no(|t) (less|fewer|lower|earlier) than, (a minimum|minimum) of, minimum, (greater|more|higher) than or equal to, equal to or (greater|more|higher) than,
    at or above
  '≤': at most, no(|t) (more|greater|higher|later) than, (a maximum|maximum) of, maximum, (less|lower) than or equal to, equal to or (less|lower) than, at or below
  '>≥': over, above, beyond, upwards of
  '<≤': under, below, up to, within
after_number:
  '≥': (or|and) (more|older|higher|greater|above|over|longer), at least
  '≤': (or|and) (less|fewer|younger|lower|below|under), at most
minus: minus, negative, below zero, below freezing
am: am, in the morning
pm: pm, in the afternoon, in the evening, at night

# Words that imply a number, besides those of the CLDR. With ×, they multiply the number before them.
numbers:
  '0': no, none, midnight
  '1': a, an, once, single, per, each
  '2': twice, both, doubl*, twofold, pair, couple, dual, binary, half, bi
  '3': thrice, tripl*, threefold, trio
  '4': quarter(|s), quadrupl*, fourfold
  '10': decade, tenfold
  '12': noon, midday
  '14': fortnight
  '15': fortnight
  '24': midnight
  '50': half
  '1/2': half
  '1/3': third
  '1/4': quarter
  '×12': dozen
  '×100': hundreds
  '×1000': thousands
  '×1000000': millions
  '×1000000000': billions
per: per, a, each, every
unit_prefixes: {p: pico, n: nano, μ: micro, m: milli, c: centi, d: deci, h: hecto, k: kilo, M: mega, G: giga, T: tera}
units:
  m: metre(|s)
  L: litre(|s)
  g: gramme(|s)
  kg: kilo(|s)
  t: tonne(|s)
  m2: square metre(|s)
  km2: square kilometre(|s)
  m3: cubic metre(|s)
  '%': per cent
  pp: percentage point(|s)
  IU: international unit(|s)
  M: molar
  °C: degrees C, degrees centigrade
  Wh: watt(-| )hour(|s)

# How the international nonproprietary names of drugs end.
drug_stems: mab, nib, statin, pril, sartan, olol, dipine, cillin, mycin, micin, cycline, oxacin, azole, vir, formin, gliptin,
  gliflozin, glutide, parin, farin, xaban, gatran, grel, azepam, azolam, oxetine, pram, triptyline, traline, apine, idone, peridol,
  azine, caine, profen, fenac, coxib, olone, asone, isone, semide, thiazide, tidine, platin, taxel, rubicin, trexate, tabine,
  terol, setron, dronate, afil, triptan, phine, codone, adone, fentanil, fentanyl, tamol, pirin, oxin, darone, pentin, penem,
  axone, xime, azid, ampicin, quine, mectin, ephrine, pamine, limus, sporine, purinol, fol, tamine, cristine, blastine

# Sets of words that exclude each other, with " / " between the members. Every language has them in the same order.
contrasts:
  amount: increas*, ris(e|es|en|ing), rose, rais*, high(|er|est|ly), great(er|est), more, most, large(|r|st), big*, elevat*, grow*,
    grew, gain*, enhanc*, boost*, maxim*, above, upper, up, upward*, exceed*, excess*, superior, majority, many, much, top, amplif*,
    surplus, doubl(ed|es), climb*, surg(e|es|ed), major, strengthen*, intensif*, outperform*, over, augment*, abundant /
    decreas*, reduc*, low(|er|est|ers|ered|ering), less, lessen*, least, fewe*, few, small*, fall(|s|en|ing), fell, drop(|s|ped|ping),
    declin*, diminish*, los(s|ses|e|es|t|ing), minim*, below, down, downward*, inferior, minority, little, bottom, deficit*,
    deficien*, cut(|s), shrink*, shr(a|u)nk, attenuat*, mitigat*, minor, halv*, under, scarce
  quality: improv*, better, best, good, well, favo(u|)rabl*, benefi*, advantage*, reliev*, alleviat* /
    wors*, bad(|ly), poor(|ly|er), deteriorat*, impair*, aggravat*, exacerbat*, degrad*, unfavo(u|)rabl*, harm(|s|ed|ful),
    detriment*, disadvantage*, drawback*
  order: before(|hand), prior, previous*, preced*, earl(y|ier|iest), anterior*, front(|al), forward*, ahead, pre, ago, upstream,
    pre(operative|natal|treatment|test|menopausal|synaptic)* /
    after(|ward|wards), following, subsequent*, late(|r), posterior*, behind, rear, backward*, post, then, delay*, downstream,
    post(operative|natal|treatment|test|menopausal|synaptic|partum)*
  ends: first, initial*, begin*, beg(a|u)n, start*, onset, initiat*, resum*, continu(e|es|ed) /
    last, final*, end(|s|ed), stop*, finish*, ceas*, discontinu(e|es|ed|ation), terminat*, suspend*, halt*, interrupt*
  speed: fast(|er|est), quick*, rapid*, accelerat*, speed(s|) up, sped up, swift* / slow*, decelerat*
  duration: long(|er|est), lengthen*, prolong*, extend(|s|ed) / short(|er|est), shorten*, brief*
  strength: strong*, strengthen*, reinforc*, robust / weak*
  polarity: positiv* / negativ*
  presence: presence, present / absen*
  inclusion: inclu(d|s)* / exclu(d|sion)*
  acceptance: accept*, approv*, confirm*, admit* / reject*, refus*, refut*, den(y|ies|ied), rul(e|es|ed) out
  effect: allow*, permit*, enabl*, promot*, activat*, stimulat*, facilitat*, induc(e|es|ed), favo(u|)r(|s|ed), encourag*, trigger* /
    prevent*, prohibit*, forbid*, ban(|s|ned), disabl(e|es|ing), inhibit*, suppress*, block(s|ed|ing|ade), hinder*, hamper*, imped(e|es|ed),
    (in|de)activat*, repress*, discourag*
  side: left / right
  place: in(ternal|side|ner|terior|door|ward)* / external*, out(side|er|door|doors|ward|wards), exterior
  heat: hot(|ter|test), warm*, heat(|s|ed|ing) / cold*, cool*, chill*, refrigerat*
  moisture: wet(|ter|test), humid, moist, damp, rainy / dr(y|ier|iest|ied), arid, drought*
  opening: open(|s|ed|ing) / clos(e|es|ed|ing|ure), shut*, seal(|s|ed)
  course: acute* / chronic*
  malignancy: benign / malignan*
  severity: severe*, serious* / mild*, slight*
  sex: male(|s), m(a|e)n, boy(|s), masculine, father*, paternal / female(|s), wom(a|e)n, girl(|s), feminine, mother*, maternal
  age: young*, juvenile*, new(|er|est) / old(|er|est), elderly, ancient
  success: succe(ss|ed|sses|ssful|ssfully|eded|eds) / fail*
  ease: eas(y|ier|iest|ily), simpl(e|er|est) / difficult*, hard(er|est), complex, complicated
  likeness: same, similar*, identical, equal(|ly), alike, comparable / differ(ent|ently|ed|s|), distinct, dissimilar, unequal
  frequency: always, often, frequent(|ly), common(|ly), usual(|ly) / never, rare(|r|ly), seldom, infrequent*, uncommon
  addition: add(|s|ed|ing), insert* / remov*, subtract*, delet*, eliminat*, withdraw*
  trade: import(|s|ed|ing|er|ers) / export*
  flow: input*, inlet*, inflow*, influx, entry / output*, outlet*, outflow*, efflux, exit
  sale: buy*, bought, purchas* / sell*, sold, sale(|s)
  market: supply / demand
  latitude: north* / south*
  longitude: east(|ern|ward|wards) / west*
  acidity: acid(ic|ity|ification) / alkalin*
  thickness: thick* / thin(|ner|nest|ning)
  width: wide(|r|st|n|ns|ned), broad*, dilat*, expan(d|s)* / narrow*, constrict*, contract(s|ed|ion), compress*
  depth: deep* / shallow*, superficial*
  weight: heav(y|ier|iest) / light(er|est|weight)
  hardness: hard(|en|ens|ened|ening), rigid, stiff* / soft(|er|en|ens|ened|ening), flexible
  brightness: bright* / dark*, dim(|mer), faint*
  settlement: urban / rural
  ownership: public / private
  wealth: rich*, wealth(y|ier) / poor(|er|est)
  price: expensive, costl* / cheap*, inexpensive
  truth: true, correct(|ly) / false*, incorrect*, wrong*, erroneous*
  safety: safe(|r|st|ly), harmless / dangerous*, unsafe, hazardous
  attraction: attract* / repel*, repuls*
  absorption: absor(b|p)* / emit*, emission*, releas*
  convergence: converg* / diverg*
  axis: horizontal* / vertical*
  angle: parallel / perpendicular*
  distance: near(|er|est|by), clos(er|est), proximal / far(|ther|thest), distant, distal, remote
  surface: dorsal / ventral
  heartbeat: systol* / diastol*
  inheritance: dominant / recessive
  resistance: sensitive, susceptible / resistant
  obligation: mandatory, compulsory, obligatory / optional, voluntary
  permanence: temporar*, transient* / permanent*
  daylight: daytime, diurnal, morning* / night*, nocturnal, evening*
  season: spring / summer* / autumn* / winter*
  period: hour(|s|ly) / day(|s), daily / week(|s|ly) / month(|s|ly) / year(|s|ly), annual*
  colour: red / green / blue / yellow / black / white
  phase: solid(|s) / liquid(|s) / gas(|es|eous)
  melting: melt*, thaw* / freez*, froze*, solidif*
  boiling: evaporat* / condens*
  route: oral(|ly), by mouth / intravenous* / intramuscular* / subcutaneous* / intrathecal* / topical*
  vessel: arter(y|ies|ial) / vein(|s), venous
  life: surviv*, alive / die(|d|s), dead, death*, mortality
  charge: anod* / cathod*
  ion: anion* / cation*
  curvature: concav* / convex*
  agonism: agonist* / antagonist*
  method: qualitativ* / quantitativ*
  origin: natural / artificial*, synthetic
  motion: static* / dynamic(|ally)
  explicitness: explicit* / implicit*
  estimate: overestimat*, overexpress*, upregulat*, up-regulat* / underestimat*, underexpress*, downregulat*, down-regulat*
  hyper: hyper* / hypo*
  endo: endo(gen|therm|cyt)* / exo(gen|therm|cyt)*
  homo: homo(gen|zyg|sex)* / hetero(gen|zyg|sex)*
  micro: micro(scopic|economic|nutrient|molec|vascular)* / macro(scopic|economic|nutrient|molec|vascular)*
  intra: intra(cell|molec|specif|group|cran)* / inter(cell|molec|specif|group)* / extra(cell|cran)*
  affinity: hydrophil* / hydrophob*
  currency: dollar(|s), USD, $ / euro(|s), EUR, € / sterling, GBP, £ / yen, JPY / yuan, CNY
  element: hydrogen / helium / lithium / carbon / nitrogen / oxygen / sodium / magnesium / alumin(i|)um / silicon / phosphorus /
    sul(f|ph)ur / chlorine / potassium / calcium / manganese / iron / cobalt / nickel / copper / zinc / arsenic / silver / cadmium /
    iodine / platinum / gold / mercury / uranium
  anion: sul(f|ph)ate(|s) / sul(f|ph)ite(|s) / sul(f|ph)ide(|s) / nitrate(|s) / nitrite(|s) / chloride(|s) / chlorate(|s) /
    phosphate(|s) / carbonate(|s) / bicarbonate(|s) / fluoride(|s) / monoxide / dioxide
comparative: more, most  # Before another member, these add nothing to it.
no_contrast: at least, at most, more or less, as well, hypothe*, hyperparam*, hypertext*, hyperlink*, set up, follow-up, follow up,
  the following, as follows, no longer, as long as, so far, growth, the present, in addition
