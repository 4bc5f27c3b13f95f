import gzip
import json
import string
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.app.sample import DICTIONARY
from termclue.core.errors import InputError
from termclue.ingest.dictionaries.registry import read_dictionary
from termclue.ingest.dictionaries.senses import terms

ENTRIES = (("knowledge", "conocimiento"), ("working memory", "memoria de trabajo"), ("childhood", "niñez"))


def lines(template):
    return "".join(template.format(en=en, es=es, n=n) + "\n" for n, (en, es) in enumerate(ENTRIES))


@pytest.fixture
def read(tmp_path):
    def read(content, name="words.txt", lang="es"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        dictionary, read.problems = read_dictionary(tmp_path / name, lang)
        return dictionary.entries

    return read


@pytest.mark.parametrize(
    "content",
    [
        lines("{en}\t{es}"),
        lines("{es}\t{en}"),
        lines('"{es}", "{en}"\r'),
        lines("{es};{en};").encode("cp1252"),
        lines("{en}\t{es}").encode("utf-16"),
        lines("{en}\t{es}").replace("ñ", "n\u0303"),
        gzip.compress(lines("{es}\t{en}").encode(), mtime=0),
        lines("{en}\t{es}\n") * 2,
        lines("{n}\t{en}\t{es}"),
        lines("{en}\tnoun\t{es}"),
        "# My words\n" + lines("{en}\t{es}"),
        "My glossary\n\nEspañol;Inglés\n" + lines("{es};{en}"),
        "Exported\t2024\nen-US\tes_MX\n" + lines("{en}\t{es}"),
        "Term,Translation,Note\n" + lines("{es},{en},see {en}"),
        "Source\tTarget\n" + lines("{en}\t{es}"),
        "fr\tTérmino en español\tNotes\tTerm (English)\n" + lines("mot\t{es}\tsee {en}\t{en}"),
        "English\tSpanish\n" + lines("{es}\t{en}"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(read, content):
    assert read(content) == ENTRIES
    assert read.problems == []


def test_a_workbooks_other_sheets_are_named(tmp_path):
    book = openpyxl.Workbook()
    for english, spanish in ENTRIES:
        book.active.append([None, spanish, english])
    book.create_sheet().append(["Notes on this glossary"])
    book.save(tmp_path / "words.xlsx")
    dictionary, problems = read_dictionary(tmp_path / "words.xlsx", "es")
    assert (dictionary.name, dictionary.entries) == ("words.xlsx", ENTRIES)
    assert ["expected two columns" in problem.message for problem in problems] == [True]


@pytest.mark.parametrize("first", [("term", "término"), ("English", "inglés"), ("in", "en"), ("target", "objetivo")])
def test_a_first_entry_is_not_mistaken_for_a_header(read, first):
    assert read("\t".join(first) + "\n" + lines("{en}\t{es}")) == (first, *ENTRIES)


def test_rows_that_are_not_read_whole_are_named(read):
    assert read(lines("{en}\t{es}") + "sleep\neye\tojo\tvista\n") == (*ENTRIES, ("eye", "ojo"))
    assert [(problem.line, problem.warning) for problem in read.problems] == [(4, True), (5, True)]


def test_a_header_settles_what_the_words_cannot(read):
    with pytest.raises(InputError, match="head the columns “English” and “Spanish”"):
        read("PLN\tNLP\n")
    assert read("Spanish\tEnglish\nPLN\tNLP\n") == (("NLP", "PLN"),)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("bank (of a river), shore", ["bank", "shore"]),
        ("casa {f}; hogar | morada / lar", ["casa", "hogar", "morada", "lar"]),
        ("poly(vinyl) 1,2-diol", ["poly(vinyl) 1,2-diol"]),
        ("<b>casa</b>&nbsp;rural\nhogar", ["casa rural", "hogar"]),
        ("input/output", ["input/output"]),
        ("if you do not mind, I will go", ["if you do not mind, I will go"]),
    ],
)
def test_alternatives_are_split_and_remarks_dropped(text, expected):
    assert terms(text) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        (lines("{en}"), "expected two columns"),
        (lines("{en}\t{es}\tsee {en}"), "3 columns hold words"),
        ("English\tFrench\nmemory\tmémoire\n", "languages are English, French"),
        (gzip.compress(lines("{en}\t{es}").encode(), mtime=0)[:40], "truncated"),
        ("<?xml version='1.0'?><article/>", "<article> is not a TBX"),
        ("<tbx><text><body>", "truncated"),
        ("<dictionary><section><e lm='casa'><i>casa</i></e></section></dictionary>", "has one language"),
        (lines("{en}\t{es}") + "a|" * 200 + "\t" + "b|" * 200, "limit of 10,000 pairs"),
    ],
)
def test_what_is_no_dictionary_is_refused_with_its_cause(read, content, message):
    with pytest.raises(InputError, match=rf"words\.txt.*{message}"):
        read(content)


def test_a_dictionary_of_another_language_is_refused():
    with pytest.raises(InputError, match="are English, Spanish; this project needs English and Portuguese"):
        read_dictionary(DICTIONARY, "pt")


@given(st.one_of(st.binary(), st.text('ab \t,;"\n(|#<ñ').map(str.encode)), st.sampled_from(["a.tsv", "a.jsonl"]))
def test_any_bytes_give_clean_entries_or_a_message(tmp_path_factory, data, name):
    path = tmp_path_factory.mktemp("any") / name
    path.write_bytes(data)
    try:
        entries = read_dictionary(path, "es")[0].entries
    except InputError:
        return
    assert entries
    assert all(term and term == term.strip() for entry in entries for term in entry)


TBX_2008 = """<?xml version="1.0"?><!DOCTYPE martif SYSTEM "TBXcoreStructV02.dtd"><martif xml:lang="en"><text><body>
<termEntry><langSet xml:lang="EN-GB"><tig><term>working <hi>memory</hi></term></tig></langSet>
<langSet xml:lang="es-MX"><ntig><termGrp><term>memoria de trabajo</term></termGrp></ntig>
<tig><term>memoria operativa</term><termNote type="administrativeStatus">admittedTerm-admn-sts</termNote></tig>
<tig><term>memoria laboral</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></tig>
</langSet><langSet xml:lang="de"><tig><term>Arbeitsgedächtnis</term></tig></langSet>
</termEntry></body></text></martif>"""
TBX_3 = """<tbx xmlns="urn:iso:std:iso:30042:ed-2" xmlns:min="http://www.tbxinfo.net/ns/min"><text><body><conceptEntry>
<langSec xml:lang="es"><termSec><term>memoria de trabajo</term></termSec>
<termSec><term>memoria operativa</term></termSec>
<termSec><term>memoria laboral</term><min:administrativeStatus>supersededTerm-admn-sts</min:administrativeStatus>
</termSec></langSec><langSec xml:lang="en"><termSec><term>working memory</term></termSec></langSec>
</conceptEntry></body></text></tbx>"""


@pytest.mark.parametrize("content", [TBX_2008, TBX_3, TBX_3.encode("utf-16")], ids=["2008", "v3", "utf-16"])
def test_tbx_gives_the_terms_that_may_be_used(read, content):
    assert read(content) == (("working memory", "memoria de trabajo"), ("working memory", "memoria operativa"))
    with pytest.raises(InputError, match="needs English and French"):
        read(content, lang="fr")


def test_apertium_gives_lemmas_with_their_spaces(read):
    dix = """<dictionary><pardefs><pardef n="p"><e><p><l>s</l><r>es</r></p></e></pardef></pardefs><section>
    <e r="LR"><p><l>conocimiento<s n="n"/><s n="m"/></l><r>knowledge<s n="n"/></r></p></e>
    <e><p><l>memoria<g><b/>de<b/>trabajo</g><s n="n"/></l><r>working<b/>memory<s n="n"/></r></p></e>
    <e><p><l>niñez</l><r>childhood</r></p><par n="p"/></e> <e><i>software<s n="n"/></i></e>
    <e i="yes"><p><l>viejo</l><r>old</r></p></e> <e><re>[0-9]+</re><p><l>º</l><r>th</r></p></e>
    </section></dictionary>"""
    assert read(dix) == (*ENTRIES, ("software", "software"))


def test_tei_gives_translations_and_no_examples(read):
    example = '<cit type="example"><quote>Un ejemplo</quote><cit type="trans"><quote>An example</quote></cit></cit>'
    sense = f'<sense><cit type="trans"><quote>{{en}}</quote></cit>{example}</sense>'
    entries = lines(f"<entry><form><orth>{{es}}</orth><pron>x</pron></form>{sense}</entry>")
    assert read(f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>{entries}</body></text></TEI>') == ENTRIES


def test_dictd_gives_translations_and_no_definitions(read, tmp_path):
    articles = {
        "00databaseinfo": "A dictionary\nof words\n",
        "knowledge": "knowledge //ˈnɒlɪdʒ// <n>\nconocimiento 2.\nthe fact of knowing\n",
        "working memory": "working memory /ˈwɜːkɪŋ ˈmɛməɹi/\nmemoria de trabajo\n",
        "childhood": "childhood\n1. niñez, infancia <f>\nthe time of being a child\n2. (fig.) albores\n",
    }
    digits = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
    index, data = "", b""
    for headword, article in articles.items():
        numbers = (digits[n // 64] + digits[n % 64] for n in (len(data), len(article.encode())))
        index += "\t".join([headword, *numbers]) + "\n"
        data += article.encode()
    (tmp_path / "eng-spa-1.0.dict.dz").write_bytes(gzip.compress(data))
    assert read(index, "eng-spa-1.0.index") == (*ENTRIES, ("childhood", "infancia"), ("childhood", "albores"))
    with pytest.raises(InputError, match=r"index, line 4: the \.dict file is truncated"):
        read(data[:-5], "eng-spa-1.0.dict")


def jsonl(*words):
    return "".join(json.dumps(word) + "\n" for word in words)


def test_wiktextract_gives_translation_tables_and_short_glosses(read):
    tables = [{"code": "es", "word": "conocimiento"}, {"code": "fr", "word": "savoir"}, {"code": "es", "note": "none"}]
    senses = [
        {"glosses": ["to learn, to study (at school)"]},
        {"glosses": ["to come to know a thing by heart"]},
        {"glosses": ["Used in proverbs, often."]},
        {"glosses": ["plural of aprende"], "form_of": [{"word": "aprende"}]},
    ]
    content = jsonl(
        {"word": "knowledge", "lang_code": "en", "translations": tables},
        {"word": "childhood", "lang_code": "en", "senses": [{"translations": [{"lang_code": "es", "word": "niñez"}]}]},
        {"title": "a", "redirect": "b"},
        {"word": "aprender", "lang_code": "es", "senses": senses},
    )
    expected = (ENTRIES[0], ENTRIES[2], ("learn", "aprender"), ("study", "aprender"))
    assert read(gzip.compress(f"{content}{{broken\n".encode()), "words.jsonl.gz") == expected
    assert [(problem.line, problem.warning) for problem in read.problems] == [(5, False)]
    with pytest.raises(InputError, match="needs English and Portuguese"):
        read(content, "words.jsonl", "pt")


def test_the_glosses_of_another_edition_are_not_taken_for_english(read):
    senses = [{"glosses": ["Periodo de la vida que va del nacimiento a la pubertad"]}, {"glosses": ["infancia"]}]
    word = {"word": "niñez", "lang_code": "es", "senses": senses, "translations": [{"code": "en", "word": "childhood"}]}
    assert read(jsonl(word), "words.jsonl") == (ENTRIES[2],)


@pytest.mark.parametrize(("lang", "memory"), [("es", "memoria"), ("fr", "mémoire"), ("pt", "memória")])
def test_real_word_lists_are_read_whole(shared, lang, memory):
    path = shared / f"dictionaries/{lang}-en.tsv.gz"
    dictionary, problems = read_dictionary(path, lang)
    assert ("memory", memory) in dictionary.entries
    assert (len(dictionary.entries), problems) == (gzip.decompress(path.read_bytes()).count(b"\n"), [])


@pytest.mark.parametrize("name", ["example-2008-basic.tbx", "example-v3-basic.tbx"])
def test_the_tbx_standards_examples(shared, name):
    assert ("e-mail", "courriel") in read_dictionary(shared / "specs/tbx" / name, "fr")[0].entries


def test_debians_freedict():
    path = Path("/usr/share/dictd/freedict-spa-eng.dict.dz")
    if not path.exists():
        pytest.skip("dict-freedict-spa-eng is not installed")
    assert {("start", "comienzo"), ("as though", "como si")} < set(read_dictionary(path, "es")[0].entries)


@pytest.mark.parametrize(
    ("text", "translation", "count"),
    [
        ("Medicine, traditional", "medicina tradicional", 1),
        ("medicine, traditional", "medicina tradicional", 1),
        ("Medicine, Traditional", "Volksmedizin", 1),
        ("Diabetes Mellitus, Type 2", "Diabetes Mellitus Tipo 2", 1),
        ("science, technology and society", "ciencia, tecnología y sociedad", 1),
        ("Sleep, dream", "Sueño", 2),
        ("Conventional, traditional", "Tradicional", 2),
        ("workplace, office", "lugar de trabajo", 2),
        ("计算机；电脑、微机（口语）", "computer", 3),
    ],
)
def test_a_comma_parts_alternatives_and_not_an_inverted_heading(text, translation, count):
    assert len(terms(text, translation)) == count


CEDICT = """# CC-CEDICT\r\n#! version=1\r
電腦 电脑 [dian4 nao3] /computer/CL:臺|台[tai2]/\r
睡 睡 [shui4] /to sleep; to lie down (on a bed)/see also 眠[mian2]/surname Shui/\r
"""
EDICT = """\u3000？？？ /EDICT/Copyright/
計算機(P);電算機 [けいさんき(P)] /(n) (1) {comp} computer/(2) calculator (e.g. pocket (small) ones)/(P)/EntL1X/
蜜蜂 [みつばち] /(n) (uk) honeybee/
"""


def test_cedict_is_read_from_its_zip_file(tmp_path):
    with zipfile.ZipFile(tmp_path / "cedict.zip", "w") as archive:
        archive.writestr("cedict_ts.u8", CEDICT)
    dictionary, problems = read_dictionary(tmp_path / "cedict.zip", "zh")
    assert dictionary.entries == (("computer", "電腦"), ("computer", "电脑"), ("sleep", "睡"), ("lie down", "睡"))
    assert problems == []
    with pytest.raises(InputError, match="languages are English, Chinese; this project needs English and Japanese"):
        read_dictionary(tmp_path / "cedict.zip", "ja")


@pytest.mark.parametrize("encoding", ["euc_jp", "utf-8"])
def test_edict_is_read_in_its_own_encoding(tmp_path, encoding):
    (tmp_path / "edict2.gz").write_bytes(gzip.compress(EDICT.encode(encoding)))
    machines = {(english, word) for english in ("computer", "calculator") for word in ("計算機", "電算機")}
    bees = {("honeybee", "蜜蜂"), ("honeybee", "みつばち")}
    assert set(read_dictionary(tmp_path / "edict2.gz", "ja")[0].entries) == machines | bees


@pytest.mark.parametrize(
    ("lang", "header", "words"),
    [
        ("de", "", ["Arbeitsgedächtnis", "Schlafqualität", "Honigbiene"]),
        ("ru", "", ["рабочая память", "качество сна", "медоносная пчела"]),
        ("zh", "", ["工作记忆", "睡眠质量", "蜜蜂"]),
        ("sw", "Swahili\tEnglish\n", ["kumbukumbu ya kazi", "ubora wa usingizi", "nyuki wa asali"]),
    ],
)
def test_a_word_list_may_be_in_any_language(tmp_path, lang, header, words):
    pairs = tuple(zip(["working memory", "quality of sleep", "honey bee"], words, strict=True))
    (tmp_path / "a.tsv").write_text(header + "".join(f"{word}\t{english}\n" for english, word in pairs), "utf-8")
    assert read_dictionary(tmp_path / "a.tsv", lang)[0].entries == pairs
