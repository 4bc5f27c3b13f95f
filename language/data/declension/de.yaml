capitalised_nouns: true
adjective_ending: 'e[mnrs]?'
# A noun whose ending does not show its gender keeps the adjective that the papers give it.
genders:
  plural: 'daten|kosten|eltern|leute'
  neuter: 'chen|lein|(?<!ra)(?<!ba)um|ment|nis|(?<!gart)(?<!schad)(?<!bod)(?<!fad)(?<!rahm)(?<!wag)(?<!nutz)en|gramm|system|problem|modell|netz|werk|recht|gesetz|feld|bild|mittel|muster|ing|(?<!th)ma|thema|gewebe|gebäude|interesse'
  feminine: 'ung|heit|keit|schaft|ion|tät|ik|enz|anz|ur|(?<!nam)e|arbeit|zeit|kraft|welt|zahl|angst|sucht|schrift|macht|dauer|form|sis|itis'
  masculine: 'er|ismus|(?<!lab)or|ist|ant|raum|baum|markt|wert|satz|stoff|druck|fall|gang|stand|prozess|effekt|wandel|schutz|bereich|begriff|strom|test|stress'
adjectives:
  nominative: {masculine: [er], feminine: [e], neuter: [es], plural: [e]}
plural_ending: 'ungen|eiten|aften|ionen|äten|ern|eln|daten|kosten|ien'
plural:
  - ['(?<=e)$', "n"]
  - ['(?<=ung)$|(?<=eit)$|(?<=aft)$|(?<=ion)$|(?<=tät)$|(?<=ik)$|(?<=nz)$|(?<=[uo]r)$|(?<=[ei]nt)$|(?<=ist)$', en]
  - ['(?<=nis)$', se]
  - ['(?<=ism)us$|um$', en]
  - ['e[rln]$', '\g<0>']
  - ['(?<!e[rln])(?<!e)$', e]
  - ['a(u?[^aeiou]+)$', 'ä\1e']
  - ['u([^aeiou]+)$', 'ü\1e']
  - ['(?<=[dt])$', er]
