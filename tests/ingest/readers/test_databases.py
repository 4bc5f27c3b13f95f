# ruff: noqa: E501
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termclue.ingest.files import json_records
from termclue.ingest.files.file import File
from termclue.ingest.files.xmltree import parse
from termclue.ingest.readers.markup import dublin_core

TITLE = {"en": "The sleep of bees in winter", "es": "El sueño de las abejas en invierno"}
ABSTRACT = {
    "en": "We show that the bees sleep more in the winter than in the summer.",
    "es": "Se muestra que las abejas duermen más en el invierno que en el verano.",
}
KEYWORDS = {"en": ("sleep quality", "honey bees"), "es": ("calidad del sueño", "abejas melíferas")}
VALUES = {"ten": TITLE["en"], "tes": TITLE["es"], "aen": ABSTRACT["en"], "aes": ABSTRACT["es"]}
VALUES |= dict(zip("abcd", KEYWORDS["en"] + KEYWORDS["es"], strict=True))

EXPORTS = {
    "wos": """FN Clarivate\nVR 1.0\nPT J\nAU Ruiz, A\nTI {ten}\nX1 El sueño de las\n   abejas en invierno\nLA Spanish
DE {a}; {b}\nID BEHAVIOR; STRESS\nX5 {c};\n   {d}\nAB {aen}\nX4 {aes}\nC1 [Ruiz, A] Univ, Lima, Peru.\nPY 2019\nER\n\nEF""",
    "wos table": """PT\tTI\tX1\tDE\tID\tX5\tAB\tX4\tPY\tC1
J\t{ten}\t{tes}\t{a}; {b}\tBEHAVIOR\t{c}; {d}\t{aen}\t{aes}\t2019\tUniv "Sur, Lima, Peru.\t\n""",
    "medline": """\nPMID- 1\nDP  - 2019 Mar\nTI  - [{ten}].\nAB  - {aen}\nLA  - eng\nLA  - spa\nTT  - {tes}.\nPL  - Peru
MH  - *Bees/physiology\nOAB - Publisher: {aes}\nOABL- spa\nOAB - A longer summary of the paper, in plain words, for all of
      those who keep bees and want to know how they sleep.\nOABL- eng\nOTO - NASA\nOT  - Space flight
OTO - NOTNLM\nOT  - *{a}\nOT  - {b}\nOT  - {c}\nOT  - {d}\n""",
    "pubmed xml": """<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>1</PMID><Article><Journal><PubDate>
<MedlineDate>2019 Mar-Apr</MedlineDate></PubDate></Journal><ArticleTitle>[{ten}].</ArticleTitle><Abstract><AbstractText>
{aen}</AbstractText><CopyrightInformation>Ours</CopyrightInformation></Abstract><Language>spa</Language><VernacularTitle>
{tes}.</VernacularTitle></Article><MedlineJournalInfo><Country>Peru</Country></MedlineJournalInfo>
<OtherAbstract Language="spa"><AbstractText>{aes}</AbstractText></OtherAbstract><KeywordList Owner="KIE"><Keyword>Ethics
</Keyword></KeywordList><KeywordList Owner="NOTNLM"><Keyword>{a}</Keyword><Keyword>{b}</Keyword><Keyword>{c}</Keyword>
<Keyword>{d}</Keyword></KeywordList></MedlineCitation></PubmedArticle></PubmedArticleSet>""",
    "embase": """SEARCH QUERY\n-----\nbees\n\nRECORD 1\nTITLE\n  {ten}\nORIGINAL (NON-ENGLISH) TITLE\n  {tes}
CORRESPONDENCE ADDRESS\n  A. Ruiz, Lima, Peru.\nSOURCE\n  Apis (2019) 3:2 (1-9).\nABSTRACT\n  {aen}
ORIGINAL (NON-ENGLISH) ABSTRACT\n  {aes}\nAUTHOR KEYWORDS\n  {a}\n  {b}\n  {c}\n  {d}
EMTREE MEDICAL INDEX TERMS (MAJOR FOCUS)\n  nonhuman\n""",
    "embase by row": """"TITLE","{ten}"\n"ORIGINAL (NON-ENGLISH) TITLE","{tes}"\n"AUTHOR NAMES","Ruiz A.","Gil B."
"PUBLICATION YEAR","2019"\n"CORRESPONDENCE ADDRESS","Lima, Peru."\n"ABSTRACT","{aen}"
"ORIGINAL (NON-ENGLISH) ABSTRACT","{aes}"\n"AUTHOR KEYWORDS","{a}","{b}","{c}","{d}"\n""",
    "ovid": """<1. >\nVN  - Ovid Technologies\nTI  - {ten}. [Spanish]\nOT  - {tes}.\nCP  - Peru\nMH  - *bee\nKW  - {a}
KW  - {b}\nKW  - {c}\nKW  - {d}\nAB  - {aen}\nOA  - Publisher: {aes}\nLG  - Spanish\nYR  - 2019\n""",
    "enw": """%0 Journal Article\n%T {tes}\n%Q {ten}\n%D 2019\n%K Animals\nBees/*physiology\nSeasons\n{a}\n{b}\n%K {c}
%K {d}\n%X {aes}\n{aen}\n""",
    "endnote xml": """<xml><records><record><titles><title><style>{tes}</style></title><translated-title>{ten}
</translated-title></titles><dates><year>2019</year></dates><keywords><keyword>{a}\r{b}\r{c}\r{d}</keyword></keywords>
<abstract>{aes}&#xD;{aen}</abstract></record></records></xml>""",
    "ojs 3": """<issue xmlns="http://pkp.sfu.ca"><title locale="es">Número</title><articles>
<article current_publication_id="8"><publication locale="es" date_published="2019-03-01"><id type="internal">8</id>
<prefix locale="es">El</prefix><title locale="es">sueño de las abejas en invierno</title><title locale="en">{ten}</title>
<abstract locale="es">&lt;p&gt;{aes}&lt;/p&gt;</abstract><abstract locale="en">{aen}</abstract>
<keywords locale="es"><keyword><name>{c}</name><source>x</source></keyword><keyword>{d}</keyword></keywords>
<keywords locale="en"><keyword>{a}</keyword><keyword>{b}</keyword></keywords><subjects locale="en"><subject>Biology
</subject></subjects><authors><author><country>PE</country></author></authors></publication>
<publication><id type="internal">9</id><title locale="es">Un borrador</title></publication></article></articles></issue>""",
    "ojs 2": """<articles><article><title locale="es_ES">{tes}</title><title locale="en_US">{ten}</title>
<abstract locale="es_ES">{aes}</abstract><abstract locale="en_US">{aen}</abstract><indexing><subject locale="es_ES">
{c}; {d}</subject><subject locale="en_US">{a}; {b}</subject></indexing><date_published>2019-03-01</date_published>
</article></articles>""",
    "dim": """<dim:dim xmlns:dim="d"><dim:field mdschema="dc" element="title" lang="es">{tes}</dim:field>
<dim:field mdschema="dc" element="title" qualifier="alternative" lang="es">{ten}</dim:field>
<dim:field mdschema="dc" element="date" qualifier="accessioned">2011</dim:field>
<dim:field mdschema="dc" element="date" qualifier="issued">2019</dim:field>
<dim:field mdschema="dc" element="description" qualifier="abstract" lang="es">{aes}</dim:field>
<dim:field mdschema="dc" element="description" qualifier="abstract" lang="en">{aen}</dim:field>
<dim:field mdschema="dc" element="description" qualifier="sponsorship" lang="es">{aes} Con ayuda del Estado.</dim:field>
<dim:field mdschema="dc" element="subject" lang="es">{c}; {d}; {a}; {b}</dim:field>
<dim:field mdschema="dc" element="subject" qualifier="mesh" lang="en">Bees</dim:field></dim:dim>""",
    "xoai": """<metadata xmlns="http://www.lyncode.com/xoai"><element name="dc"><element name="title">
<element name="es_PE"><field name="value">{tes}</field></element><element name="alternative"><element name="none">
<field name="value">{ten}</field></element></element></element><element name="date"><element name="issued">
<element name="none"><field name="value">2019</field></element></element></element><element name="description">
<element name="abstract"><element name="es"><field name="value">{aes}</field></element><element name="en">
<field name="value">{aen}</field></element></element></element><element name="subject"><element name="es">
<field name="value">{c}</field><field name="authority">x1</field><field name="value">{d}</field></element>
<element name="eng"><element name="none"><field name="value">{a}; {b}</field></element></element><element name="cnpq">
<element name="es"><field name="value">Zoología</field></element></element></element></element>
<element name="bundles"><element name="title"><field name="value">ORIGINAL</field></element></element></metadata>""",
    "dspace csv": """id,dc.title[es],dc.title.alternative[],dc.description.abstract,dc.subject[es],dc.subject[en],\
dc.subject.ddc[en],dc.date.issued\n1,{tes},{ten},{aes}||{aen},{c}::x1::600||{d},{a}||{b},Zoology,2019-03\n""",
    "hal": """{{"response": {{"docs": [{{"title_s": ["{tes}", "{ten}"], "es_title_s": ["{tes}"], "abstract_s": ["{aes}"],
"en_abstract_s": ["{aen}"], "en_keyword_s": ["{a}", "{b}"], "es_keyword_s": ["{c}", "{d}"], "producedDateY_i": 2019,
"keyword_s": ["{a}", "{c}"], "country_s": "fr", "structCountry_s": ["fr", "pe", "pe"]}}]}}}}""",
}
EXPORTS = {kind: text.format(**VALUES) for kind, text in EXPORTS.items()}


@pytest.mark.parametrize("kind", EXPORTS)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r")])
def test_an_export_is_known_by_its_content(read_paper, kind, encoding, newline):
    paper = read_paper("export.txt", EXPORTS[kind].replace("\n", newline).encode(encoding))
    assert (paper.title, paper.abstract, paper.keywords, paper.year) == (TITLE, ABSTRACT, KEYWORDS, 2019)
    assert paper.country == ("PE" if "Peru" in EXPORTS[kind] or kind in ("hal", "ojs 3") else "")


def test_a_record_of_the_web_of_science_needs_its_end(read_file):
    [paper], [problem] = read_file("a.txt", "PT J\nTI Bees\nCR Gil B, 2001, DOI 10.5555/A\n   Paz C\nER\n\nPT J\nTI An")
    assert [reference.doi for reference in paper.references] == ["10.5555/a", ""]
    assert (problem.line, "truncated" in problem.message) == (7, True)


def test_a_crossref_deposit_gives_each_article_its_journal(read_file):
    article = """<journal><journal_metadata><full_title>{0}</full_title></journal_metadata><journal_issue><titles><title>
    An issue</title></titles></journal_issue><journal_article><titles><title>Bees</title><subtitle>their sleep</subtitle>
    <original_language_title language="es">Abejas</original_language_title></titles><citation_list><citation>
    <doi>10.5555/cited</doi></citation></citation_list><doi_data><doi>10.5555/{0}</doi></doi_data></journal_article>
    </journal>"""
    papers, _ = read_file("a.xml", f"<doi_batch><body>{article.format('a')}{article.format('b')}</body></doi_batch>")
    assert [(paper.source, paper.doi) for paper in papers] == [("a", "10.5555/a"), ("b", "10.5555/b")]
    assert (papers[0].title, papers[0].references[0].doi) == (
        {"en": "Bees: their sleep", "es": "Abejas"},
        "10.5555/cited",
    )


WORK = {
    "id": "https://openalex.org/W1",
    "title": TITLE["en"],
    "doi": None,
    "abstract_inverted_index": {"the": [0, 3], "bees": [1], "of": [2], "hive": [4]},
    "keywords": [{"display_name": "Biology"}],
    "primary_location": {"source": None},
    "referenced_works": ["https://openalex.org/W2"],
}


@pytest.mark.parametrize(
    "value", [WORK, [WORK], {"meta": {}, "results": [WORK]}, [{"results": []}, {"results": [WORK]}]]
)
def test_openalex_gives_its_abstract_and_not_its_keywords(read_paper, value):
    paper = read_paper("a.jsonl", json.dumps(value))
    assert (paper.abstract, paper.keywords, paper.references[0].id) == (
        {"en": "the bees of the hive"},
        {},
        "openalex:W2",
    )


def test_a_faulty_json_record_costs_no_other(read_file):
    good = {"bibjson": {"title": TITLE["es"], "journal": {"country": "PE"}, "subject": [{"term": "Zoology"}]}}
    text = json.dumps({"results": [{"bibjson": {"title": 7}}, good, good]}, indent=1)
    [paper], problems = read_file("a.json", text[:-40])
    assert (paper.title, paper.keywords, paper.country) == ({"es": TITLE["es"]}, {}, "PE")
    assert [(problem.line, "truncated" in problem.message) for problem in problems] == [(3, False), (21, True)]


@pytest.mark.parametrize("kind", ["medline", "ovid"])
@pytest.mark.parametrize("tag", ["\nAB\xa0\xa0-\xa0", "\nAB  – "])
def test_a_tag_may_have_been_through_a_word_processor(read_paper, kind, tag):
    paper = read_paper("a.txt", EXPORTS[kind].replace("\nAB  - ", tag))
    assert (paper.title, paper.abstract) == (TITLE, ABSTRACT)


def test_half_a_surrogate_pair_is_dropped(read_paper):
    assert read_paper("a.json", r'[{"title": "Bees \ud83d\udc1d\ud83d"}]').heading == "Bees \U0001f41d"


@settings(max_examples=50)
@given(st.lists(st.dictionaries(st.text(max_size=3), st.text() | st.lists(st.integers()))), st.integers(20, 60))
def test_streamed_json_is_the_same_wherever_its_blocks_end(records, block):
    file = File.of(json.dumps({"docs": records, "more": 1}).encode(), "a")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_records, "_BLOCK", block)
        assert [value for _, value in json_records.records(file, "docs")] == records


@pytest.mark.parametrize(
    "record",
    [
        "RT Journal Article\nA1 Ruiz, A.\nT1 {ten}\nAB {aen}\n\n",
        "Title: {ten}\nAuthor(s): A. Ruiz\nAbstract: {aen}\n\n",
        "<1>\nTitle\n  {ten}\nAuthors\n  Ruiz A.\nAbstract\n  {aen}\n",
        "Title-题名: 蜜蜂\nAuthor-作者: 王\nSummary-摘要: 睡眠\n\n",
        '{{"name": "{ten}"}}\n',
    ],
)
def test_many_records_in_an_unknown_format_are_not_one_paper(read_file, record):
    papers, [problem] = read_file("a.txt", record.format(**VALUES) * 2)
    assert (papers, "in a format that is not known" in problem.message, problem.warning) == ([], True, False)


def test_a_paper_with_labels_is_still_a_paper(read_paper):
    text = "Title: {ten}\n\nAbstract\n{aen}\n\nKeywords: {a}; {b}\n\nResumen\n{aes}\n\nPalabras clave: {c}; {d}\n"
    assert read_paper("a.txt", text.format(**VALUES)).keywords == KEYWORDS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Title;Abstract\n{ten};{aen}\n"),
        ("a.dat", "Scopus\nEXPORT DATE: today\n\n@ARTICLE{{a,\n title={{{ten}}}}}"),
        ("a.csv", "Provider: X\n\nTY  - JOUR\nTI  - {ten}\nER  - \n"),
    ],
)
def test_the_content_counts_for_more_than_the_suffix(read_paper, name, text):
    assert read_paper(name, text.format(**VALUES)).title == {"en": TITLE["en"]}


def test_the_classes_of_eprints_are_no_keywords():
    record = "<record><dc><title>Bees</title><subject>QL Zoology</subject><type>{}</type></dc></record>"
    found = [
        dublin_core.paper(parse(record.format(kind).encode(), "a")).keywords for kind in ("PeerReviewed", "article")
    ]
    assert found == [{}, {"": ("QL Zoology",)}]
