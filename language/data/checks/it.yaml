# `en.yaml` explains the fields.
length: 1.12
fixed_order: true

negation:
  explicit: non, senza
  concord: né, mai, nessun*, niente, nulla, neanche, nemmeno, neppure
  implicit: no, manc*, caren*, assen*, priv(o|a|i|e), liber(o|a|i|e), esent*, salvo, tranne, eccett*, esclu*, evit*, imped*, preven*, previen*, neg(a|ano|are|ato|ativ)*,
    rifiut*, respin*, viet*, proib*, ignor*, omess*, trascur*, sconosciut*, fall(i|ì)*, sol(o|tanto|amente), appena, poc(o|a|hi|he), scars*, rar(o|a|i|e|amente),
    null(o|i|e), zero, fino, finché, a meno, invece, anziché, piuttosto, lontano, fuori, sme(tt|ss)*, cess*, sospe*, al massimo, almeno, ancora, difficil*, mal(|e),
    divers*, controindicat*, non (solo|soltanto), o (no|meno), se non, senza dubbio, non (più|meno) di, limitat*, errat*, prima, contro
negative_prefixes: in, im, ir, il, dis, s, a, an, anti, de

coordinators: e, ed, o, oppure, ma, però, né, nonché, mentre
subordinators: perché, poiché, sebbene, benché, quando, che, cui, dove, se, dopo, prima, finché, nonostante, salvo, tranne, qual(e|i), come, affinché
passive: da, dal*, dai, dagli, mediante, grazie, a causa

before_number:
  '>': più d(i|el|ello|ell'|ei), (maggior|superior)(e|i) (di|del|a|al|ai|all'|allo), super(a|ano|are|i|ato|ava), ecced*
  '<': meno d(i|el|ello|ell'|ei), (minor|inferior)(e|i) (di|del|a|al|ai|all'|allo)
  '≥': almeno, non meno di, come minimo, minim(o|a) di, (maggior|superior)(e|i) o ugual(e|i) a, (pari|uguale) o superior(e|i) (a|al|ai)
  '≤': al massimo, non più di, al più, massim(o|a) di, (minor|inferior)(e|i) o ugual(e|i) a, (pari|uguale) o inferior(e|i) (a|al|ai)
  '>≥': oltre, sopra, al di sopra d(i|el|ei), a partire da
  '<≤': sotto, al di sotto d(i|el|ei), fino (a|al|ai|all'), entro
after_number:
  '≥': (o|e) (più|oltre), in su, come minimo
  '≤': o meno, al massimo
minus: meno, sotto (lo |)zero, negativ*
am: del mattino, di mattina
pm: del pomeriggio, di sera

numbers:
  '0': nessun*, mezzanotte
  '1': unic(o|a), ogni
  '2': entramb*, doppi*, raddoppi*, paio, coppia, metà
  '3': tripl*, trimestr*
  '6': semestr*
  '10': decennio, decina
  '12': mezzogiorno, dozzina
  '24': mezzanotte
  '50': metà
  '100': centinaio
  '1/2': mezz(o|a), metà
  '×1000': migliaia
per: per, al, all', alla, a, ogni
unit_prefixes: {p: pico, n: nano, μ: micro, m: milli, c: centi, d: deci, h: etto, k: 'chilo, kilo', M: mega, G: giga, T: tera}
units:
  kg: chil(o|i)
  t: tonnellat(a|e)
  d: die
  pp: punti percentuali, punto percentuale
  IU: unità internazionali
  °C: gradi centigradi

contrasts:
  amount: aument*, increment*, sal(e|gono|ire|ito|ita|iti), alt(o|a|i|e|amente), maggior*, più, grand(e|i), elevat*, innalz*, cresc(e|ono|ere|iuto|iuta|ente|enti), accresc*,
    guadagn*, massim*, sopra, superior(e|i), super(a|ano|are|ato), ecce(d|ss)*, molt(i|e), amplific*, raddoppi*, intensific*, abbondant* /
    diminu*, riduc*, ridott*, ridu(rre|zion)*, bass(o|a|i|e), abbass*, minor*, meno, poc(o|a|hi|he), piccol*, più (bass|piccol|ridott|scars)*, cal(o|a|ano|are|ato|ata),
    scend*, sces(o|a|i|e), decre(sc|m)*, perd*, pers(o|a|i|e), minim*, sotto, inferior(e|i), deficit, carenz*, attenu*, mitig*, scars*
  quality: miglior*, meglio, buon*, bene, favorevol*, benefic*, vantagg*, allevi* /
    peggi*, cattiv*, male, deterior*, aggrav*, degrad*, sfavorevol*, dann(o|i|os)*, nociv*, svantagg*
  order: prima, preced*, anterior*, precoc*, presto, davanti, avanti, frontal*, pre, a monte, pre(operatori|natal|trattamento|sinaptic)* /
    dopo, posterior*, successiv*, seguent*, seguito, tard*, poi, dietro, indietro, post, ritard*, a valle, post(operatori|natal|sinaptic)*
  ends: prim(o|a|i|e), inizi*, cominci*, avvi*, riprend*, continu(are|ato), prosegu* /
    ultim*, final*, fine, termin(a|ano|are|ato), ferm(a|are|ato), cess(a|are|ato), sospe(nd|s)*, interr(omp|ott)*
  speed: rapid*, acceler*, veloc(e|i|emente) / lent(o|a|i|e|amente), rallent*
  duration: lung(o|a|hi|he), allung*, prolung* / cort(o|a|i|e), accorci*, brev*, abbrevi*
  strength: fort(e|i|emente), rafforz*, rinforz*, robust*, intens(o|a|i|e) / debol*, indebol*
  polarity: positiv* / negativ*
  presence: presenza, present(e|i) / assen(z|t)*
  inclusion: inclu*, compres(o|a|i|e) / esclu(d|so|sa|si|se|sione)*
  acceptance: accett*, approv*, conferm*, ammess* / rifiut*, respin*, rigett*, confut*, sment*
  effect: permett*, permess*, consent*, abilit(a|are), promuov*, attiv(a|ano|are|ato|ata|azione), stimol*, facilit*, induc*, indott*, favori* /
    preven*, previen*, impedi*, evit*, viet*, proib*, disabilit(a|are), inib*, sopprim*, soppress*, blocc*, ostacol*, (in|dis)attiv*, reprim*
  side: sinistr* / destr(o|a|i|e)
  place: intern(o|a|i|e|amente), dentro / estern*, fuori
  heat: cald*, (ri|)scald*, calore / fredd*, raffredd*, refriger*
  moisture: umid(o|a|i|e), bagnat*, piovos* / secc(o|a|hi|he), asciutt*, arid*, siccità
  opening: apert*, apr(e|ono|ire) / chius*, chiud*, sigill*
  course: acut* / cronic*
  malignancy: benign* / malign*
  severity: grav(e|i|emente), sever* / liev*, legger(o|a|i|mente)
  sex: uom(o|ini), maschi*, ragazz(o|i), padr(e|i), patern* / donn(a|e), femmin*, ragazz(a|e), madr(e|i), matern*
  age: giovan*, nuov(o|a|i|e) / vecchi*, anzian*, antic(o|a|hi|he)
  success: success(o|i), riusc* / falli*, insuccess*
  ease: facil(e|i|mente), semplic(e|i) / difficil*, compless(o|a|i|e), complicat*
  likeness: stess(o|a|i|e), simil*, identic*, ugual*, analog*, comparabil* / divers(o|a|i|e), different*, distint*, differisc*
  frequency: sempre, spesso, frequent*, comun(e|i) / mai, rar(o|a|i|e|amente), di rado, poco (frequent|comun)*
  addition: aggiun*, inser* / elimin*, rim(uov|oss|oz)*, togl*, tolt*, sottra*
  trade: importazion*, importat* / esport*
  flow: ingress*, entrat* / uscit*
  sale: acquist*, compr(a|are|ato) / vend(e|ono|ere|uto|ita|ite)
  market: offerta / domanda
  latitude: nord, settentrional*, boreal* / sud, meridional*, austral(e|i)
  longitude: est, oriental* / ovest, occident*
  acidity: acid* / alcalin*, basic(o|a|i|he)
  thickness: spess(a|i|e), ispessi* / sottil*, assottigli*
  width: larg*, ampi(o|a|e|), allarg*, dilat*, espan* / strett*, restring*, contra(e|zione), comprim*
  depth: profond(o|a|i|e) / superficial*, poco profond*
  weight: pesant* / legger(o|a|i|e)
  hardness: dur(o|a|i|e), induri*, rigid* / morbid*, moll(e|i), flessibil*
  brightness: brillant*, luminos(o|a|i|e), chiar(o|a|i|e) / scur*, bui(o|a)
  settlement: urban(o|a|i|e) / rural*
  ownership: pubblic(o|a|i|he) / privat*
  wealth: ricc(o|a|hi|he) / pover(o|a|i|e)
  price: car(o|a|i|e), costos* / a buon mercato, (meno|poco) costos*
  truth: ver(o|a|i|e), corrett(o|a|i|e|amente) / fals(o|a|i|e), errat*, sbagliat*, scorrett*
  safety: sicur(o|a|i|e), innocu* / pericolos*
  attraction: attra(e|ggono|zione), attir* / resping*, repuls*
  absorption: assorb* / emett*, emess*, emission*, rilasci*
  convergence: converg* / diverg*
  axis: orizzontal* / vertical*
  angle: parallel* / perpendicolar*
  distance: vicin*, prossimal* / lontan*, distant*, distal*, remot*
  surface: dorsal* / ventral*
  heartbeat: sistol* / diastol*
  inheritance: dominant* / recessiv*
  resistance: sensibil(e|i), suscettibil(e|i) / resistent*
  obligation: obbligatori* / opzional*, facoltativ*, volontari*
  permanence: temporane*, transitori*, provvisori* / permanent*
  daylight: diurn*, mattin* / nott*, sera(|le)
  season: primaver* / estate, estiv* / autunn* / invern*
  period: or(a|e), orari* / giorn(o|i|at*|alier*), quotidian*, die / settiman* / mes(e|i), mensil* / ann(o|i), annu(o|a|al*)
  colour: ross(o|a|i|e) / verd(e|i) / blu, azzurr* / giall* / ner(o|a|i|e) / bianc(o|a|hi|he)
  phase: solid(o|a|i|e) / liquid(o|a|i|e) / gas, gassos*
  melting: fond(e|ono|ere), sciogl*, scongel* / congel*, solidific*
  boiling: evapor* / condens*
  route: oral* / endovenos*, intravenos* / intramuscolar* / sottocutane* / intratecal* / topic*
  vessel: arteri* / ven(a|e), venos*
  life: sopravvi*, viv(o|a|i) / mort*, muo(re|iono), decess*, decedut*
  charge: anod* / catod*
  ion: anion* / cation*
  curvature: concav* / convess*
  agonism: agonist* / antagonist*
  method: qualitativ* / quantitativ*
  origin: natural(e|i) / artificial*, sintetic*
  motion: static* / dinamic*
  explicitness: esplicit* / implicit*
  estimate: sovrastim*, sopravvalut*, sovraespress* / sottostim*, sottovalut*, sottoespress*
  hyper: iper* / ipo*
  endo: endo(gen|term|cit)* / eso(gen|term|cit)*
  homo: omo(gen|zig|sess)* / etero(gen|zig|sess)*
  micro: micro(scopic|economic|nutrient|molec|vascolar)* / macro(scopic|economic|nutrient|molec|vascolar)*
  intra: intra(cell|molec|specif|grupp|cran)* / inter(cell|molec|specif|grupp)* / extra(cell|cran)*
  affinity: idrofil* / idrofob*
  currency: dollar(o|i), USD, $ / euro, EUR, € / sterlin(a|e), GBP, £ / yen, JPY / yuan, CNY
  element: idrogeno / elio / litio / carbonio, carbonica / azoto / ossigeno / sodio / magnesio / alluminio / silicio / fosforo /
    zolfo / cloro / potassio / calcio / manganese / ferro / cobalto / nichel / rame / zinco / arsenico / argento / cadmio /
    iodio / platino / oro / mercurio / uranio
  anion: solfat(o|i) / solfit(o|i) / solfur(o|i) / nitrat(o|i) / nitrit(o|i) / clorur(o|i) / clorat(o|i) /
    fosfat(o|i) / carbonat(o|i) / bicarbonat(o|i) / fluorur(o|i) / monossido / (di|bi)ossido, anidride
comparative: più
no_contrast: più o meno, a meno, al massimo, ipote*, ipotiz*, iperparam*, ipertest*, al fine, il presente, nel presente
