# `en.yaml` explains the fields.
length: 1.17
capitalises_nouns: true

negation:
  explicit: nicht, kein*, ohne, nie, niemals, nichts, niemand*, nirgend*, weder
  implicit: nicht*, noch, nein, fehl*, mangel*, abwesen*, frei, außer*, ausgenommen, ausschl*, ausgeschl*, ausbl*, verm(ei|ie)d*, verhinder*, verweiger*, ablehn*, abgelehnt*,
    verbot*, verbiet*, untersag*, ignor*, vernachlässig*, verzicht*, unterl(a|ie)*, scheiter*, gescheitert, versag*, nur, lediglich, erst, kaum, wenig*, selten*, gering*,
    null, negativ*, bis, statt, anstatt, anstelle, höchstens, mindestens, schwer, schwierig*, schlecht*, falsch*, ander*, kontraindiziert, abgesetzt, absetzen, offen,
    nicht nur, oder nicht, wenn nicht, nicht zuletzt, nicht (mehr|weniger) als, begrenzt*, bevor, gegen, unabhängig
no_negation: nichtsdesto*
negative_prefixes: un, in, im, ir, il, a, an, anti, de, des, miss, ent
negative_suffixes: los(|e|em|en|er|es|igkeit), frei(|e|em|en|er|es)

coordinators: und, oder, aber, sondern, sowie, doch, während, bzw
subordinators: weil, da, obwohl, wenn, falls, sofern, dass, nachdem, bevor, bis, trotz, außer, wobei, sodass, damit, was, wo, ob, als, nach, vor, wegen, aufgrund

before_number:
  '>': (mehr|größer|höher|länger|älter|schneller|schwerer|später) als, übersteig*, überstieg*, überschr(ei|i)t*
  '<': (weniger|kleiner|niedriger|geringer|kürzer|jünger|langsamer|früher) als, unterschr(ei|i)t*
  '≥': mindestens, nicht weniger als, wenigstens, zumindest, mind., minimal, größer oder gleich
  '≤': höchstens, nicht mehr als, maximal, max., kleiner oder gleich
  '>≥': über, oberhalb, ab
  '<≤': unter, unterhalb, bis zu, bis, innerhalb, binnen
after_number:
  '>': (|nicht )(überschreit|übersteig|überschritt)*
  '<': (|nicht )(unterschreit|unterschritt)*
  '≥': (oder|und) (mehr|älter|höher|darüber|länger)
  '≤': (oder|und) (weniger|jünger|niedriger|darunter)
minus: minus, unter null, negativ*
am: (|Uhr )(morgens|vormittags|früh)
pm: (|Uhr )(nachmittags|abends)

numbers:
  '0': kein*, Mitternacht
  '1': einmal*, einzig*, einzeln*, jede*
  '2': zwei*, beide*, doppel*, verdoppel*, Paar, Hälfte, halbier*
  '3': drei(mal|fach|jähr|tägig|monat|wöch|stünd|stufig|dimens)*, verdreifach*, Drittel
  '4': vier(mal|fach|jähr|tägig|monat|wöch|stünd|stufig)*, Viertel
  '5': fünf(mal|fach|jähr|tägig|monat|wöch|stünd|stufig)*
  '6': sechs(mal|fach|jähr|tägig|monat|wöch|stünd|stufig)*
  '7': sieben(mal|fach|jähr|tägig|monat|wöch|stünd|stufig)*
  '8': acht(mal|fach|jähr|tägig|monat|wöch|stünd|stufig)*
  '9': neun(mal|fach|jähr|tägig|monat|wöch|stünd|stufig)*
  '10': zehn(mal|fach|jähr|tägig|monat|wöch|stünd|stufig)*, Jahrzehnt*
  '12': zwölf(mal|fach|jähr|tägig|monat|wöch|stünd|stufig)*, Mittag, Dutzend
  '24': Mitternacht
  '50': Hälfte
  '1/2': halb(|e|en|er|es), Hälfte
  '3/2': anderthalb, eineinhalb
per: pro, je, am, in der, im
unit_prefixes: {p: Piko, n: Nano, μ: Mikro, m: Milli, c: Zenti, d: Dezi, h: Hekto, k: Kilo, M: Mega, G: Giga, T: Tera}
units:
  m: Metern
  L: Litern
  kg: Kilo
  d: Tag(en|es), tägig*
  wk: wöchig*
  month: Monat(en|s), monatig*
  yr: Jahr(en|es), jährig*
  h: stündig*
  min: minütig*
  pp: Prozentpunkt*
  Wh: Wattstunde(|n)

contrasts:
  amount: erhöh*, steig*, stieg*, gestiegen*, gesteigert*, anst(ei|ie)g*, angestiegen*, zunahm*, zunehm*, zugenommen, zunimmt, hoch, hohe*, höher*, höchst(e|en|er|es), größ(er|t)*, groß*, mehr,
    meist*, w(a|ä|u)chs(en|t|end*|), gewachsen, Zuwachs, Gewinn*, maxim*, oberhalb, ober(e|en|er|es), oben, über, überst(ei|ie)g*, überschr(ei|i)t*, Überschuss*, Mehrheit, viel(|e|en),
    verstärk*, vergrößer*, vermehr*, verdoppel*, stärker* /
    verringer*, verminder*, minder*, reduz*, Reduktion*, senk*, gesenkt*, absenk*, s(i|a)nk(|t|en|end*), gesunken*, abnahm*, abnehm*, abgenommen, abnimmt, Rückg(a|ä)ng*, zurückg(e|i)*, rückläufig*,
    niedrig*, gering*, klein*, wenig(|e|en|er), f(ä|a)ll(t|end*), fiel(|en), gefallen, Abfall, Verlust*, verl(ier|or)*, minim*, unterhalb, unter(|e|en|er|es), unten, unterschr(ei|i)t*, Defizit*,
    Minderheit, Mangel*, abschwäch*, verkleiner*, halbier*, schrumpf*, schwächer*
  quality: verbesser*, besser*, best(e|en|er|es), gut(|e|em|en|er|es), günstig*, Vorteil*, Nutzen, linder* /
    verschlechter*, verschlimmer*, schlecht*, beeinträchtig*, ungünstig*, schäd*, Schaden, Nachteil*
  order: vor, bevor, vorher*, zuvor, davor, früh*, vorder*, vorn(|e), vorwärts, anterior*, prä(operativ|natal|synaptisch)* /
    nach, nachdem, nachher, danach, anschließend*, folgend*, spät*, hinter(|e|en|er|es), hinten, rückwärts, posterior*, verzöger*, post(operativ|natal|synaptisch)*
  ends: erst(e|em|en|er|es), anf(a|ä)ng*, beg(i|a|o)nn*, Beginn, start*, gestartet, fort(ge|)setz* /
    letzt*, Ende, end(et|ete|en|gültig*), beend*, stopp*, gestoppt, ab(ge|)setz*, ab(ge|)br(o|e|u)ch*, unterbr(o|e|u)ch*
  speed: schnell*, rasch*, beschleunig*, zügig* / langsam*, verlangsam*, brems*
  duration: lang(|e|em|en|er|es|fristig*), läng(er|st)*, verlänger*, Langzeit* / kurz*, kürze(r|st)*, verkürz*
  strength: stark*, stärk(er|st|t|en|ung)*, verstärk*, kräftig* / schwach*, schwäch*, geschwächt*, abschwäch*
  polarity: positiv* / negativ*
  presence: Anwesenheit, Gegenwart, vorhanden*, Vorliegen / Abwesenheit, abwesend*, fehl(en|t|te|ten|end*)
  inclusion: einschl(ie|u)*, eingeschlossen*, einbez*, aufgenommen* / ausschl(ießen|uss)*, ausgeschlossen*, ausgenommen
  acceptance: akzeptier*, angenommen, genehmig*, bestätig*, zugelassen* / ablehn*, abgelehnt*, verw(o|e|a)rf*, widerleg*, verweiger*
  effect: erlaub*, ermöglich*, gestatt*, förder*, gefördert, aktivier*, stimulier*, erleichter*, induzier*, begünstig*, anreg* /
    verhinder*, verbiet*, verbot*, untersag*, hemm*, gehemmt, inhibi*, unterdrück*, blockier*, behinder*, erschwer*, (in|de)aktivier*, verm(ei|ie)d*
  side: link(e|em|en|er|es|s|sseitig*) / recht(e|em|en|er|es|s|sseitig*)
  place: inner*, innen*, intern(|e|em|en|er|es) / äußer(e|em|en|er|es), außen*, außerhalb, extern*, draußen
  heat: heiß(|e|em|en|er|es|er*), warm*, wärme*, erwärm*, erhitz*, Hitze* / kalt*, kälte*, (ab|ge|abge|)kühl*
  moisture: feucht(|e|em|en|er|es|er*), nass* / trocken*, getrocknet*, Dürre*
  opening: offen(|e|em|en|er|es), (ge|)öffn* / (ge|ver)schlossen*, schließ(en|t), versiegel*
  course: akut* / chronisch*
  malignancy: gutartig*, benign* / bösartig*, malign*
  severity: schwer(|e|em|en|er|es|wiegend*), ernst* / leicht(|e|em|en|er|es), mild*
  sex: Mann, Männ*, Jungen, V(a|ä)ter*, väterlich* / Frau(|en), weib*, Mädchen, M(u|ü)tter*
  age: jung(|e|em|en|er|es), jüng*, neu(|e|em|en|er|es|er*) / alt(|e|em|en|es), älte*
  success: Erfolg(|e|reich*), gel(a|i|u)ng(|t|en) / Misserfolg*, (ge|)scheiter*, fehl(ge|)schl*, versag*, erfolglos*
  ease: einfach*, leicht(|e|em|en|er|es|er*) / schwierig*, schwer(|er), komplex*, kompliziert*
  likeness: gleich(|e|em|en|er|es), (der|die|das|den|dem)selbe*, ähnlich*, identisch*, vergleichbar* / unterschiedlich*, verschieden*, untersch(ei|ie)d(en|et|), ungleich*
  frequency: immer, stets, oft, häufig(|e|em|en|er|es|er*|st*), üblich* / nie, niemals, selten*
  addition: hinzu*, zuge(geben|setzt), Zugabe, ein(ge|)füg*, addier* / entfern(en|t|te|ung), (ge|)lösch*, subtrahier*, beseitig*
  trade: Import*, Einfuhr* / Export*, Ausfuhr*
  flow: Eing(a|ä)ng*, Eingabe*, Einlass*, Zufluss* / Ausg(a|ä)ng*, Ausgabe*, Auslass*, Abfluss*
  sale: (ge|)k(a|ä)uf* / verk(a|ä)uf*
  market: Angebot* / Nachfrage*
  latitude: Nord*, nördlich* / Süd*
  longitude: Ost(|en), östlich*, Ost(küste|europa|seite|asien) / West*
  acidity: sauer, saur(e|em|en|er|es), Versauerung / alkalisch*, basisch*
  thickness: dick*, verdick* / dünn*
  width: breit*, weit(e|em|en|es), erweiter*, ausdehn* / schmal*, eng(|e|em|en|er|es), vereng*, komprimier*
  depth: tief* / flach*, oberflächlich*, seicht*
  weight: schwer(|e|em|en|er|es|er*) / leicht(|e|em|en|er|es|er*)
  hardness: hart*, härte*, starr*, steif* / weich(|e|em|en|er|es|er*), flexib*
  brightness: hell* / dunk*
  settlement: städtisch*, urban* / ländlich*
  ownership: öffentlich* / privat*
  wealth: reich(|e|em|en|er|es|er*), wohlhabend* / arm(|e|em|en|er|es), ärm(er|st)*
  price: teu(er|r)*, kostspielig* / billig*, preiswert*, kostengünstig*
  truth: wahr(|e|em|en|er|es), richtig*, korrekt* / falsch*, fehlerhaft*
  safety: sicher(|e|em|en|er|es|er*), harmlos*, ungefährlich* / gefährlich*, unsicher(|e|em|en|er|es)
  attraction: anzieh*, angezogen / abstoß*, abgestoßen
  absorption: absor* / emitt*, Emission*, frei(ge|)setz*
  convergence: konverg* / diverg*
  axis: horizontal*, waagerecht* / vertikal*, senkrecht*
  angle: parallel* / senkrecht*, rechtwinklig*
  distance: nah(|e|em|en|er|es), näher*, Nähe, proximal* / fern(|e|em|en|es), entfernt*, distal*
  surface: dorsal* / ventral*
  heartbeat: systol* / diastol*
  inheritance: dominant* / rezessiv*
  resistance: empfindlich*, sensib*, anfällig* / resistent*, beständig*
  obligation: obligatorisch*, verpflichtend*, vorgeschrieben* / optional*, freiwillig*, fakultativ*
  permanence: vorübergehend*, temporär*, zeitweilig* / dauerhaft*, permanent*, bleibend*
  daylight: tagsüber, morgen(|s), Vormittag* / Nacht(|s), nächt*, abend*
  season: Frühling*, Frühjahr* / Sommer* / Herbst* / Winter*
  period: Stunde*, stünd* / Tag(|e|en|es), Tages*, täg* / Woche*, wöch* / Monat* / Jahr*, jähr*
  colour: rot(|e|em|en|er|es) / grün(|e|em|en|er|es) / blau* / gelb* / schwarz* / weiß(|e|em|en|er|es)
  phase: fest(|e|em|en|er|es), Feststoff* / flüssig* / Gas(|e|en|förmig*)
  melting: schm(e|i|o)lz*, geschmolzen*, auf(ge|)tau(en|t) / (ge|ein|einge)fr(ier|or)*, erstarr*
  boiling: verdampf*, verdunst* / kondens*
  route: oral* / intravenös* / intramuskulär* / subkutan* / intrathekal* / topisch*
  vessel: Arteri* / Vene*, venös*
  life: überleb*, lebend* / (ver|ge|)st(a|e|o|i)rb*, Tod(|e|es*), tot(|e|en), Mortalität
  charge: Anod* / Kathod*
  ion: Anion* / Kation*
  curvature: konkav* / konvex*
  agonism: Agonist* / Antagonist*
  method: qualitativ* / quantitativ*
  origin: natürlich* / künstlich*, synthetisch*
  motion: statisch* / dynamisch*
  explicitness: explizit* / implizit*
  estimate: überschätz*, überexpr*, hochregul* / unterschätz*, unterexpr*, herunterregul*
  hyper: hyper*, Bluthochdruck / hypo*
  endo: endo(gen|therm|zyt)* / exo(gen|therm|zyt)*
  homo: homo(gen|zyg|sex)* / hetero(gen|zyg|sex)*
  micro: mikro(skopisch|ökonom|nährstoff|molek|vaskul)* / makro(skopisch|ökonom|nährstoff|molek|vaskul)*
  intra: intra(zell|molek|spezif|kran)* / inter(zell|molek|spezif)* / extra(zell|kran)*
  affinity: hydrophil* / hydrophob*
  currency: Dollar, USD, $ / Euro, EUR, € / Sterling, GBP, £ / Yen, JPY / Yuan, CNY
  element: Wasserstoff* / Helium* / Lithium* / Kohlen(stoff|dioxid|monoxid)* / Stickstoff* / Sauerstoff* / Natrium* / Magnesium* / Aluminium* / Sili(z|c)ium* / Phosphor* /
    Schwefel* / Chlor / Kalium* / (Kalz|Calc)ium* / Mangan* / Eisen* / (K|C)obalt* / Nickel* / Kupfer* / Zink* / Arsen / Silber* / (C|K)admium* /
    (J|I)od / Platin / Gold* / Quecksilber* / Uran
  anion: Sulfat* / Sulfit* / Sulfid* / Nitrat* / Nitrit* / Chlorid* / Chlorat* /
    Phosphat* / (K|C)arbonat* / Bi(k|c)arbonat* / Fluorid* / (Kohlen|)monoxid* / (Kohlen|)dioxid*
no_contrast: mehr oder weniger, nicht mehr, vor allem, nach wie vor, je nach, unter anderem, Hypothe*, Hyperparam*, Hypertext*, Hyperlink*, darüber hinaus
