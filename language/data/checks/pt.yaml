# `en.yaml` explains the fields.
length: 1.05
fixed_order: true

negation:
  explicit: não, sem
  concord: nem, nunca, jamais, tampouco, nada, ninguém, nenhum(|a|as), nenhuns
  implicit: falt*, carec*, carência*, carente*, aus(ê|e)n*, livre(|s), isent*, salvo, exce(p|)(t|ç)*, exclu*, evit*, imped*, impeç*, preven*, previn*,
    neg(ar|a|am|ou|aram|ativ|ad)*, rejeit*, recus*, pro(i|í)b*, ignor*, omit*, descart*, desconhec*, falh*, fracass*, só, somente, apenas,
    unicamente, pouc(o|a|os|as), escass*, rar(o|a|os|as|amente), nul(o|a|os|as), zero, até, a menos que, em (vez|lugar) de, ao invés, longe de,
    fora d*, deix(a|am|ar|ou|aram|e) de, no (máximo|mínimo), pelo menos, ainda, difíc*, dificu*, mal, má, mau(|s), distint*, diferente*,
    contra(|-)indicad*, desprovid*, suspen*, não (só|apenas|somente), ou não, se não, sem dúvida, não (mais|menos) de, a não ser, limitad*,
    errad*, antes, contra
no_negation: não obstante
negative_prefixes: in, im, ir, i, des, dis, a, an, anti, de

coordinators: e, ou, mas, porém, nem, bem como, assim como, enquanto
subordinators: porque, embora, quando, que, quem, onde, se, pois, após, depois, antes, até, apesar, salvo, exceto, cuj(o|a|os|as), qual, quais,
  como, devido, caso
passive: por, pel(o|a|os|as), mediante, graças, devido

before_number:
  '>': mais (de|que|do que), (maior|maiores) (de|que|do que), superior(|es) (a|à|ao|aos), super(a|am|ar|e|ou|aram), exced(e|em|er|a|am|eu|eram), ultrapass*
  '<': menos (de|que|do que), (menor|menores) (de|que|do que), inferior(|es) (a|à|ao|aos)
  '≥': (pelo|ao) menos, não menos (de|que), no mínimo, mínim(o|a) de, (maior|superior)(|es) ou (igual|iguais) a, (igual|iguais) ou (maior|superior)(|es) (a|que)
  '≤': no máximo, não mais (de|que), máxim(o|a) de, (menor|inferior)(|es) ou (igual|iguais) a, (igual|iguais) ou (menor|inferior)(|es) (a|que)
  '>≥': acima d(e|o|a|os|as), a partir d(e|o|a|os|as), além de
  '<≤': abaixo d(e|o|a|os|as), até, dentro de, no prazo de
after_number:
  '≥': (ou|e) (mais|superior|acima), no mínimo, em diante
  '≤': ou (menos|inferior), no máximo
minus: menos, abaixo de zero, negativ*
am: da (manhã|madrugada)
pm: da (tarde|noite)

numbers:
  '0': nenhum(|a), meia-noite
  '1': únic(o|a), cada
  '2': amb(o|a)s, dobr(o|ou|ar), dupl(o|a), duplic*, par, metade
  '3': tripl*, terço(|s), trimestr*
  '4': quádruplo, quadruplic*
  '6': semestr*
  '10': década, dezena
  '12': meio-dia
  '14': quatorze, catorze
  '15': quinzena*
  '24': meia-noite
  '50': metade
  '1/2': mei(o|a), metade
  '1/3': terço
  '×12': dúzia(|s)
  '×100': cento
  '×1000': milhar(|es)
per: por, ao, a cada, por cada
unit_prefixes: {p: pico, n: nano, μ: micro, m: mili, c: centi, d: deci, h: hecto, k: quilo, M: mega, G: giga, T: tera}
units:
  kg: quilo(|s)
  t: tonelada(|s)
  pp: pontos percentuais, ponto percentual
  IU: unidades internacionais
  M: molar
  °C: graus centígrados

contrasts:
  amount: aument*, increment*, sob(e|em), sub(iu|iram|ir|ida|indo), alt(o|a|os|as|amente), maior(|es|ia), majorit*, mais, grande(|s), elev*,
    cresc(e|em|er|eu|eram|ente|entes|ido|endo), ganh*, acréscimo*, máxim*, maximiz*, acima, superior(|es), super(a|am|ar|ou|aram|ávit), exce(d|ss)*,
    ultrapass*, muit(os|as), amplific*, ampli(a|am|ar|ou), ascend*, duplic*, intensific*, abundante* /
    diminu*, redu(z|ç)*, baix*, menor(|es), menos, pouc(o|a|os|as), pequen*, mais (baix|pequen|reduzid|escass)*, ca(i|em|ir|iu|íram), queda(|s),
    desc(e|em|eu|eram|ida), decr(e|é)sc*, decl(i|í)n*, perd(a|as|e|em|er|eu|eram), mínim*, minimiz*, abaixo, inferior(|es), minori*, d(é|e)fic(it|e)*,
    deficiên*, atenu*, mitig*, escass*
  quality: melhor*, bo(m|a|ns|as), bem, favoráve*, benef(i|í)ci*, benéfic*, vantag*, al(i|í)vi* /
    pior*, ma(l|u|us), má(|s), ruim, ruins, deterior*, agrav*, exacerb*, degrad*, desfavoráve*, preju(d|í)*, dan(o|os|oso|osa), nociv*, desvantag*
  order: antes, prévi*, previamente, anterior*, preced*, precoce*, cedo, frente, frontal, dianteir*, pré, montante /
    depois, após, posterior*, seguinte(|s), subsequente*, tard(e|io|ia|ios|ias), em seguida, atrás, trás, traseir*, pós, atras*, jusante
  ends: primeir*, in(i|í)ci*, começ*, comec*, retom*, continu(ar|ou|aram|e) /
    últim*, fina(l|is|lmente), fim, termin(a|am|ar|ou|aram|ado), par(ar|ou|aram|e), cess(a|ar|ou), suspen(d|s)*, interromp*, descontinu*
  speed: rápid*, rapid(ez|amente), aceler*, veloz*, depressa / lent(o|a|os|as|amente|idão), desaceler*, devagar, retard*, abrand*
  duration: long(o|a|os|as), along*, prolong*, estend*, comprid* / curt(o|a|os|as), encurt*, breve*
  strength: forte*, fortalec*, reforç*, robust*, intens(o|a|os|as) / frac(o|a|os|as|amente), enfraquec*, débil, debilit*
  polarity: positiv* / negativ*
  presence: presença, presente(|s) / aus(ê|e)n*
  inclusion: inclu(i|í|a|são|em)* / exclu(i|í|a|são|em)*
  acceptance: aceit*, aprov(a|o)*, confirm*, admit* / rejei*, recus*, refut*, neg(ou|aram|ar), descart*
  effect: permit*, possibilit*, habilit*, promov*, a(c|)tiv(a|am|ar|ou|aram|ação|ado|ada|e), estimul*, facilit*, induz*, favorec*, foment*, desencad* /
    preven*, previn*, impe(d|ç)*, evit*, pro(i|í)b*, desabilit*, inib*, suprim*, supress*, bloque*, dificult(a|am|ar|ou), (in|des)a(c|)tiv*, reprim*
  side: esquerd* / direit(o|a|os|as)
  place: intern(o|a|os|as|amente), interior(|es), dentro / extern*, exterior(|es), fora
  heat: quente*, aquec*, calor, morn* / fri(o|a|os|as), (es|res)fri*, arrefec*, refriger*
  moisture: (h|)úmid*, molhad*, chuvos* / sec(o|a|os|as|agem), árid*
  opening: abert*, abr(e|em|ir|a|am|iu|iram) / fech*, selad*
  course: agud* / cr(ô|ó)nic*
  malignancy: benign* / malign*
  severity: grave(|s|mente), sever*, séri(o|a|os|as) / leve(|s|mente), ligeir*, brand(o|a|os|as)
  sex: home(m|ns), macho(|s), masculin*, menino(|s), rapaz*, pai(|s), patern* / mulher(|es), fêmea(|s), feminin*, menina(|s), rapariga*, mãe(|s), matern*
  age: jove(m|ns), juveni*, nov(o|a|os|as) / velh*, idos(o|a|os|as), antig(o|a|os|as)
  success: sucesso*, êxito*, bem-sucedid* / fracass*, falh*, insucesso*
  ease: fác(il|eis), facilmente, simples / difíc*, complex(o|a|os|as), complicad*
  likeness: mesm(o|a|os|as), similar*, idêntic*, igua(l|is), semelhante*, parecid*, comparáve* / diferente(|s), distint(o|a|os|as), difer(e|em|iu|iram), desigua(l|is)
  frequency: sempre, frequente*, com frequência, comu(m|ns), habitua* / nunca, rar(o|a|os|as|amente), incomu*, pouco (frequente|comu)*
  addition: adicion(a|am|ar|ou|ado|ada|e), acrescent*, inser*, adição / elimin*, retir*, remo(v|ç)*, subtra*, apag*
  trade: importaç*, importad*, import(ou|ar|aram|a|am) / export*
  flow: entrada(|s) / saída(|s)
  sale: compr(a|as|am|ar|ou|aram|ador|adores) / vend(a|as|e|em|er|eu|eram|edor|edores)
  market: oferta / demanda, procura
  latitude: norte, setentriona* / sul, meridiona*, austral
  longitude: leste, orienta(l|is), oriente / oeste, ocident*
  acidity: ácid(o|a|os|as), acidez, acidific* / alcalin*
  thickness: gross(o|a|os|as), espess(o|a|os|as|amento) / delgad*, fin(o|a|os|as)
  width: larg(o|a|os|as), ampl(o|a|os|as), alarg*, dilat*, expan(d|s)* / estreit*, contra(i|em|ir|iu|ção), comprim(e|ir|iu), constri*
  depth: profund(o|a|os|as) / superficia*, ras(o|a|os|as), pouco profund*
  weight: pesad* / leve(|s)
  hardness: dur(o|a|os|as), endurec*, rígid* / mole(|s), maci(o|a|os|as), amolec*, flexíve*
  brightness: brilhante*, luminos(o|a|os|as), clar(o|a|os|as) / escur*, t(ê|é)nue(|s)
  settlement: urban(o|a|os|as) / rura(l|is)
  ownership: públic* / privad*
  wealth: ric(o|a|os|as) / pobre(|s)
  price: car(o|a|os|as), dispendios* / barat*
  truth: verdadeir*, corre(c|)t(o|a|os|as|amente) / fals(o|a|os|as), incorre*, errad*, errône*
  safety: segur(o|a|os|as), inócu*, inofensiv* / perigos*, insegur(o|a|os|as)
  attraction: atra(i|em|ir|iu|ção) / repel*, repuls*
  absorption: absor* / emit*, emiss*, liber(t|)(a|am|ar|ou|ação)
  convergence: converg* / diverg*
  axis: horizonta* / vertica*
  angle: paralel* / perpendicular*
  distance: perto, próxim*, proxima(l|is) / longe, distante*, dista(l|is), remot*, afastad*
  surface: dorsa(l|is) / ventra(l|is)
  heartbeat: s(i|í)st(ó|o)l* / di(a|á)st(ó|o)l*
  inheritance: dominante* / recessiv*
  resistance: sensíve*, sus(c|cep|ce)tíve* / resistente*
  obligation: obrigatóri* / opciona*, voluntári*, facultativ*
  permanence: temporári*, temporariamente, transitóri*, provisóri* / permanente*
  daylight: diurn*, manhã(|s), matina* / noite(|s), no(c|)turn*
  season: primavera* / ver(ão|ões) / outon* / invern*
  period: hora(|s) / dia(|s), diári*, diariamente, cotidian* / semana* / mês, meses, mensa(l|is|lmente) / ano(|s), anua*
  colour: vermelh* / verde(|s) / azu(l|is) / amarel* / (negr|pret)(o|a|os|as) / branc(o|a|os|as)
  phase: sólid* / líquid* / gás, gases, gasos*
  melting: fund(e|em|ir|iu|ido), derret*, degelo, descongel* / congel*, solidific*
  boiling: evapor* / condens*
  route: ora(l|is|lmente) / intravenos*, endovenos* / intramuscular* / subcutâne* / intrateca* / tópic*
  vessel: art(é|e)ria* / veia(|s), venos*
  life: sobrevi*, viv(o|a|os|as) / morr*, mort(e|es|o|os|alidade), falec*, óbito*
  charge: (â|a)nodo*, anódic* / c(á|a)todo*, catódic*
  ion: ânion*, ani(ão|ões|ônic|ónic)* / cátion*, cati(ão|ões|ônic|ónic)*
  curvature: côncav* / convex*
  agonism: agonista* / antagonista*
  method: qualitativ* / quantitativ*
  origin: natura(l|is) / artificia*, sintétic*
  motion: estátic* / dinâmic*
  explicitness: explícit*, explicitamente / implícit*, implicitamente
  estimate: superestim*, sobre(e|)stim*, superexpress* / subestim*, subexpress*
  hyper: hiper* / hipo*
  endo: end(ó|o)(gen|térm|cit)* / ex(ó|o)(gen|térm|cit)*
  homo: homo(gên|gén|gen|zig|ssex)* / hetero(gên|gén|gen|zig|ssex)*
  micro: micro(scópic|econ|nutriente|mol|vascular)* / macro(scópic|econ|nutriente|mol|vascular)*
  intra: intra(cel|molec|específ|grup|cran)* / inter(cel|molec|específ|grup)* / extra(cel|cran)*
  affinity: hidr(ó|o)f(i|í)l* / hidr(ó|o)f(o|ó)b*
  currency: dólar(|es), USD, $ / euro(|s), EUR, € / esterlina(|s), GBP, £ / iene(|s), JPY / yuan(|s), CNY
  element: hidrog(ê|é)nio / hélio / lítio / carbono / nitrog(ê|é)nio, azoto / oxig(ê|é)nio / sódio, sódic* / magnésio / alumínio / silício / fósforo /
    enxofre / cloro / potássio / cálcio / manganês / ferro / cobalto / níquel / cobre / zinco / ars(ê|é)ni(o|co) / prata / cádmio /
    iodo / platina / ouro / mercúrio / urânio
  anion: sulfato(|s) / sulfito(|s) / sulf(eto|ureto)(|s) / nitrato(|s) / nitrito(|s) / cloreto(|s) / clorato(|s) /
    fosfato(|s) / carbonato(|s) / bicarbonato(|s) / fluoreto(|s) / monóxido / dióxido
comparative: mais
no_contrast: pelo menos, ao menos, a menos que, mais ou menos, bem como, hip(ó|o)te*, hipoté*, hiperpar*, hipertext*, hipocamp*, ao longo, a fim, mesmo que,
  o presente, a presente, do presente, no presente, aproveit*
