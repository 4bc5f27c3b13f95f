import csv
import io
import os
import secrets
from dataclasses import replace
from pathlib import PurePath

import openpyxl
import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from rdflib.namespace import RDF, SKOS
from translate.storage import omegat, tbx

from termclue import Decision, Evidence, Glossary, GlossaryEntry, QueryError, Snippet, Status, Translation, Verdict
from termclue.glossary.exports.registry import FORMATS, export, export_warnings, format_of
from termclue.glossary.exports.spreadsheets import delimited
from termclue.glossary.review.imports.cells import unguarded
from termclue.glossary.review.imports.formats import read_changes
from termclue.glossary.review.imports.options import Entry, ImportOptions
from termclue.store.engine.connection import Connection

QUOTED = Evidence(
    "p1",
    "Memoria & <b>lectura</b>",
    2020,
    "Revista",
    "https://example.org/1",
    Snippet("title.en", "Working memory in class", ()),
    Snippet("title.es", "La memoria de trabajo\x0b en el aula", ()),
)
PAIRS = [
    ("working memory", "memoria de trabajo"),
    ('R&D <"unit">', "unidad de I+D\\i"),
    ("=SUM(A1)", "-ismo"),
    ("#hashtag, a => b", "etiqueta"),
]
GLOSSARY = Glossary(
    'Terms of "a" <text>',
    "en",
    "es",
    (
        GlossaryEntry(*PAIRS[0], 0.93, papers=7, variants=("memoria operativa",), evidence=(QUOTED,)),
        GlossaryEntry(*PAIRS[1], 1.0, Status.ACCEPTED, note="house\tstyle", context="Our R&D unit."),
        *(GlossaryEntry(*pair, 0.6) for pair in PAIRS[2:]),
    ),
    (GlossaryEntry("doubtful term", "dudoso", 0.1, is_open=True),),
)
SCREENING = GlossaryEntry(
    "screening",
    "tamizaje",
    1,
    Status.ACCEPTED,
    occurrences=3,
    variants=("pesquisa", "cribado"),
    context="Screening takes an hour.",
    note="house style",
    rivals=(Translation("detección", "deteccion", 0.4, 0),),
    part_of_speech="noun",
    gender="masculine",
    decisions=(
        Decision("screening", "tamizaje", Verdict.ACCEPTED, "house style"),
        Decision("screening", "cribado", Verdict.REJECTED, "Spain only"),
    ),
)
DECIDED = Glossary("Terms", "en", "es", (SCREENING,))


def text_of(glossary, name):
    data = export(glossary, name)
    return (
        str(list(openpyxl.load_workbook(io.BytesIO(data)).active.values))
        if name == "xlsx"
        else data.decode("utf-8-sig")
    )


def test_translate_toolkit_reads_the_default_export():
    units = tbx.tbxfile.parsestring(export(GLOSSARY)).units
    assert [(unit.source, unit.target) for unit in units] == PAIRS


def test_the_user_is_told_who_cannot_read_tbx_v3():
    assert "translate-toolkit cannot read" in export_warnings(GLOSSARY, "tbx3")[0]
    with pytest.raises(AssertionError):  # Its parser asserts that the root is <martif>.
        tbx.tbxfile.parsestring(export(GLOSSARY, "tbx3"))


@pytest.mark.parametrize(
    ("name", "kind", "schema"),
    [
        ("tbx", etree.DTD, "TBXBasiccoreStructV02.dtd"),
        ("tbx", etree.DTD, "TBXcoreStructV02.dtd"),
        ("tbx", etree.RelaxNG, "TBXBasicRNGV02.rng"),
        ("tbx3", etree.RelaxNG, "TBXcoreStructV03.rng"),
    ],
)
def test_tbx_is_valid(shared, name, kind, schema):
    validator = kind(file=str(shared / "specs" / "tbx" / schema))
    alike = Glossary("", "en", "es", (GlossaryEntry("AIDS", "sida", 1), GlossaryEntry("aids", "ayudas", 1)))
    for glossary in (GLOSSARY, DECIDED, alike):
        assert validator.validate(etree.fromstring(export(glossary, name))), validator.error_log


def test_tbx_v3_has_the_variants_as_admitted_terms_and_quotes_a_paper():
    concept = etree.fromstring(export(GLOSSARY, "tbx3")).find(".//{urn:iso:std:iso:30042:ed-2}conceptEntry")
    spanish = concept.findall("{*}langSec")[1]
    assert [(term.findtext("{*}term"), term.findtext("{*}termNote")) for term in spanish] == [
        ("memoria de trabajo", "preferredTerm-admn-sts"),
        ("memoria operativa", "admittedTerm-admn-sts"),
    ]
    assert spanish.findtext(".//{*}descrip") == "La memoria de trabajo en el aula"
    assert spanish.findtext(".//{*}admin") == "Memoria & <b>lectura</b> (2020) https://example.org/1"


def test_omegat_has_three_columns_and_no_term_is_taken_for_a_comment():
    data = export(GLOSSARY, "omegat")
    lines = [line.split("\t") for line in data.decode().splitlines() if not line.startswith("#")]
    assert [(term.strip(), translation) for term, translation, _ in lines] == PAIRS
    assert [comment for *_, comment in lines[:2]] == [
        "Confidence 0.93; used in 7 papers; admitted terms: memoria operativa",
        "Accepted in review; house style",
    ]
    assert PAIRS[0] in [(unit.source, unit.target) for unit in omegat.OmegaTFile.parsestring(data).units]


def test_deepl_has_two_columns_unique_sources_and_no_byte_order_mark():
    entries = (GlossaryEntry("child", "niño", 1), GlossaryEntry(" child", "hijo", 1), GlossaryEntry("a\tb", "c\nd", 1))
    assert export(Glossary("", "en", "es", entries), "deepl") == "child\tniño\na b\tc d\n".encode()


def test_a_formula_stays_text_in_csv():
    rows = list(csv.reader(io.StringIO(export(GLOSSARY, "csv").decode("utf-8-sig"))))
    assert [row[:3] for row in (rows[0], rows[2], rows[4])] == [
        ["English", "Spanish", "Decision"],
        ["'=SUM(A1)", "'-ismo", ""],
        [*PAIRS[1], "accept"],
    ]


@pytest.mark.parametrize("term", ["007", "1/2", "1e5", "true"])
def test_a_term_that_looks_like_a_value_stays_text_in_csv(term):
    (row,) = csv.DictReader(io.StringIO(text_of(Glossary("", "en", "es", (GlossaryEntry(term, "a", 0.5),)), "csv")))
    assert (row["English"], unguarded(row["English"]), row["Confidence"]) == (f"'{term}", term, "0.5")


def test_a_formula_stays_text_in_xlsx():
    sheet = openpyxl.load_workbook(io.BytesIO(export(GLOSSARY, "xlsx"))).active
    assert {row[:2] for row in sheet.iter_rows(min_row=2, values_only=True)} > set(PAIRS)
    assert (sheet["A3"].value, sheet["A3"].data_type, sheet["E6"].value) == ("=SUM(A1)", "s", 0.93)


@given(st.text("'=+-@a\",", min_size=1))
def test_the_guard_against_formulas_comes_off_again(text):
    ((cell,),) = csv.reader(io.StringIO(delimited([[text]])))
    assert cell[0] not in "=+-@"
    assert unguarded(cell) == text


def test_skos_has_one_preferred_label_a_language():
    graph = rdflib.Graph().parse(data=export(GLOSSARY, "skos"), format="turtle")
    concepts = list(graph.subjects(RDF.type, SKOS.Concept))
    labels = [sorted((label.language, str(label)) for label in graph.objects(c, SKOS.prefLabel)) for c in concepts]
    assert sorted(labels) == sorted([("en", english), ("es", spanish)] for english, spanish in PAIRS)
    assert list(graph.objects(None, SKOS.altLabel)) == [rdflib.Literal("memoria operativa", lang="es")]


@given(st.text(min_size=1))
def test_any_text_makes_files_that_parse(text):
    glossary = Glossary(text, "en", "es", (GlossaryEntry(f"a{text}", f"b{text}", 1, context=text, note=text),))
    assert len(etree.fromstring(export(glossary)).findall(".//term")) == 2
    graph = rdflib.Graph().parse(data=export(glossary, "skos"), format="turtle")
    assert len(list(graph.objects(None, SKOS.prefLabel))) == 3
    assert [line.count("\t") for line in export(glossary, "deepl").decode().splitlines()] == [1]


def test_synonyms_escape_their_own_syntax():
    assert export(GLOSSARY, "synonyms").decode().splitlines()[1:] == [
        "working memory, memoria de trabajo, memoria operativa",
        'r&d <"unit">, unidad de i+d\\\\i',
        "\\=sum(a1), -ismo",
        "\\#hashtag\\, a \\=> b, etiqueta",
    ]


def test_with_the_synonyms_an_english_query_finds_a_spanish_paper(sample_project):
    if not (url := os.environ.get("TERMCLUE_TEST_ENGINE")):
        pytest.skip("needs a real engine: run `termclue engine start`, and put its URL in TERMCLUE_TEST_ENGINE")
    rules = (export(sample_project.glossary(), "synonyms") + export(GLOSSARY, "synonyms")).decode().splitlines()
    analysis = {
        "filter": {"terms": {"type": "synonym_graph", "synonyms": rules, "lenient": False}},
        "analyzer": {"bilingual": {"tokenizer": "standard", "filter": ["lowercase", "terms"]}},
    }
    field = {"type": "text", "analyzer": "standard", "search_analyzer": "bilingual"}
    engine, index = Connection(url), f"/test-{secrets.token_hex(4)}-synonyms"
    engine.request("PUT", index, {"settings": {"analysis": analysis}, "mappings": {"properties": {"title": field}}})
    try:
        for name, title in {"yes": "El abandono escolar en la costa", "no": "El clima escolar y su abandono"}.items():
            engine.request("PUT", f"{index}/_doc/{name}", {"title": title}, refresh="true")
        answer = engine.request("POST", f"{index}/_search", {"query": {"match": {"title": "School dropout"}}})
    finally:
        engine.request("DELETE", index)
    assert [hit["_id"] for hit in answer["hits"]["hits"]] == ["yes"]


@pytest.mark.parametrize("name", FORMATS)
def test_open_terms_are_only_in_the_formats_for_review(name):
    text = text_of(GLOSSARY, name)
    assert "etiqueta" in text
    assert ("dudoso" in text) == (name in ("csv", "xlsx"))


@pytest.mark.parametrize("name", [name for name, each in FORMATS.items() if not each.for_review])
def test_a_guess_reaches_no_tool(name):
    rival = Translation("tamizado falso", "tamizado falso", 0.1, 0, guess=True)
    composed = GlossaryEntry("crisp fracture", "fractura crocante", 0.9, Status.COMPOSED)
    text = text_of(Glossary("", "en", "es", (composed, replace(SCREENING, rivals=(rival,)))), name)
    assert ("tamizaje" in text, "crocante" in text, "falso" in text) == (True, False, False)


def test_a_sheet_has_the_verdict_with_its_grounds():
    entry = replace(GLOSSARY.entries[0], verdict=Verdict.USED, pairs=4, teams=2, reason="A rival is commoner.")
    (row,) = csv.DictReader(io.StringIO(text_of(Glossary("", "en", "es", (entry,)), "csv")))
    assert [row[each] for each in ("Verdict", "Pairs", "Teams", "Reason")] == ["used", "4", "2", entry.reason]


def test_a_sheet_has_all_that_an_entry_holds():
    (row,) = csv.DictReader(io.StringIO(text_of(DECIDED, "csv")))
    headings = "Note", "Variants", "Forbidden", "Close rivals", "Part of speech", "Gender", "Count", "Term in use"
    cells = ["house style", "pesquisa", "cribado", "detección", "noun", "masculine", "3", "Screening takes an hour."]
    assert [row[heading] for heading in headings] == cells
    assert [row["Status"] for row in csv.DictReader(io.StringIO(text_of(GLOSSARY, "csv")))].count("open") == 1


def test_tbx_has_all_that_an_entry_holds():
    concept = etree.fromstring(export(DECIDED)).find(".//termEntry")
    assert concept.findtext("note") == "Accepted in review; the term occurs 3 times; close rivals: detección"
    assert [[child.text for child in group] for group in concept.findall("langSet")[1]] == [
        ["tamizaje", "preferredTerm-admn-sts", "noun", "masculine", "house style"],
        ["pesquisa", "admittedTerm-admn-sts"],
        ["cribado", "deprecatedTerm-admn-sts", "Forbidden (cribado)", "Spain only"],
    ]


def test_a_forbidden_translation_is_never_offered_as_one():
    assert text_of(DECIDED, "omegat").splitlines()[1].split("\t")[1:] == [
        "tamizaje",
        "Accepted in review; the term occurs 3 times; close rivals: detección; noun, masculine; house style; "
        "admitted terms: pesquisa; forbidden terms: cribado; cribado: Spain only",
    ]
    graph = rdflib.Graph().parse(data=export(DECIDED, "skos"), format="turtle")
    assert list(graph.objects(None, SKOS.hiddenLabel)) == [rdflib.Literal("cribado", lang="es")]
    assert set(map(str, graph.objects(None, SKOS.note))) == {"house style", "cribado: Spain only"}
    assert "cribado" not in text_of(DECIDED, "deepl") + text_of(DECIDED, "synonyms")
    assert export_warnings(DECIDED, "deepl") == ["DeepL has no place for forbidden translations, so 1 is left out"]


@pytest.mark.parametrize("name", ["omegat", "deepl"])
def test_a_formula_that_cannot_be_guarded_is_warned_of(name):
    assert "\n=SUM(A1)\t-ismo" in text_of(GLOSSARY, name)
    (warning,) = export_warnings(GLOSSARY, name)
    assert warning.startswith("“=SUM(A1)” (and 1 more) starts like a formula")
    assert export_warnings(Glossary("", "en", "es", GLOSSARY.entries[:2]), name) == []


@pytest.mark.parametrize("name", ["tbx", "tbx3", "csv", "xlsx"])
def test_glossaries_into_two_languages_share_their_entries_and_are_read_back(name):
    portuguese = Glossary("", "en", "pt", (GlossaryEntry("Screening", "triagem", 1), GlossaryEntry("dog", "cão", 1)))
    data = export([DECIDED, portuguese], name)
    items = read_changes(data, ImportOptions("a" + FORMATS[name].suffix, ("es", "pt")))
    changes = [item for item in items if not isinstance(item, Entry)]
    assert {
        (each.lang, each.decision.english, each.decision.foreign, each.decision.statuses[1]) for each in changes
    } == {
        ("es", "screening", "tamizaje", "preferred"),
        ("es", "screening", "pesquisa", "admitted"),
        ("es", "screening", "cribado", "forbidden"),
        ("pt", "screening", "triagem", "preferred"),
        ("pt", "dog", "cão", "preferred"),
    }


@pytest.mark.parametrize(("lang", "term"), [("zh", "工作记忆"), ("ja", "ワーキングメモリ")])
@pytest.mark.parametrize("name", FORMATS)
def test_chinese_and_japanese_are_written_as_they_are(name, lang, term):
    assert term in text_of(Glossary("", "en", lang, (GlossaryEntry("working memory", term, 0.9),)), name)
    assert term in text_of(Glossary("", lang, "en", (GlossaryEntry(term, "working memory", 0.9),)), name)


def test_the_suffix_chooses_the_format():
    names = [format_of(PurePath(name)) for name in ("a.XLSX", "a.ttl", "a.txt", "a.tsv", "a.tbx", "a")]
    assert names == ["xlsx", "skos", "omegat", "deepl", "tbx", "tbx"]
    with pytest.raises(QueryError, match="choose from tbx, tbx3"):
        export(GLOSSARY, "pdf")
