import gzip
import io
import json
import zipfile
from xml.sax.saxutils import escape

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termclue import InputError
from termclue.ingest.files import limits, xmltree
from termclue.ingest.files.file import File
from termclue.ingest.readers.memories.bilingual import is_bilingual_format, read_units

BEES = {"en": "The bees sleep at night in the hive.", "es": "Las abejas duermen de noche en la colmena."}
ANTS = {"en": "The ants work in the autumn.", "es": "Las hormigas trabajan en el otoño."}


def tmx(*units, header='<header srclang="en"/>'):
    body = "".join(
        "<tu>" + "".join(f'<tuv xml:lang="{lang}"><seg>{text}</seg></tuv>' for lang, text in unit.items()) + "</tu>\n"
        for unit in units
    )
    return f'<tmx version="1.4">{header}<body>\n{body}</body></tmx>'


def xliff(units, languages='source-language="en-GB" target-language="es-419"'):
    return f'<xliff xmlns="urn:oasis:names:tc:xliff:document:1.2"><file {languages}><body>{units}</body></file></xliff>'


@pytest.mark.parametrize(
    "source",
    [
        'The <bpt i="1">&lt;b&gt;</bpt>bees<ept i="1">&lt;/b&gt;</ept> sleep at night in the hive.',
        "The <hi>bees</hi> sleep<ph>&lt;br/&gt;</ph>at night<ph>{\\footnote <sub>See</sub>}</ph> in the hive.",
        "The &lt;f0&gt;bees&lt;/f0&gt; sleep at&nbsp;night\n in the <![CDATA[hive]]>.",
    ],
)
def test_inline_codes_are_dropped(read_paper, source):
    assert read_paper("a.txt", tmx({"EN-us": source, "es_MX": BEES["es"]})).segments == (BEES,)


def test_untranslated_units_and_copies_of_the_source_are_skipped(read_paper):
    units = {"en": "Alone."}, BEES, {"en": "Empty.", "es": " "}, {"en": "Copied.", "es": "Copied."}
    paper = read_paper("a.tmx", tmx(*units))
    assert (paper.segments, paper.lang, paper.source) == ((BEES,), "es", "a.tmx")


def test_the_source_language_comes_first_and_the_first_region_stays():
    unit = {"es-ES": "ordenador", "es-MX": "computadora", "fr": "ordinateur", "en": "computer"}
    [found] = read_units(tmx(unit).encode(), "a.tmx")
    assert list(found.texts.items()) == [("en", "computer"), ("es", "ordenador"), ("fr", "ordinateur")]


def test_a_declared_encoding_is_used(read_paper):
    text = '<?xml version="1.0" encoding="Shift_JIS"?>' + tmx({"en": "Bees sleep.", "ja": "ミツバチは眠る。"})
    assert read_paper("a.tmx", text.encode("shift_jis")).segments == ({"en": "Bees sleep.", "ja": "ミツバチは眠る。"},)


@pytest.mark.parametrize("packing", ["plain", "gzip", "zip"])
def test_a_large_memory_becomes_papers_in_order(read_file, monkeypatch, packing):
    monkeypatch.setattr(limits, "SMALL_BYTES", 100)
    units = [{"en": f"Bee number {n}.", "es": f"Abeja número {n}."} for n in range(120)]
    name, data = "a.tmx", tmx(*units).encode()
    if packing == "gzip":
        name, data = "a.tmx.gz", gzip.compress(data)
    elif packing == "zip":
        with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
            archive.writestr("a.tmx", data)
        name, data = "a.zip", stream.getvalue()
    papers, problems = read_file(name, data)
    assert ([len(paper.segments) for paper in papers], problems) == ([50, 50, 20], [])
    assert [segment for paper in sorted(papers, key=lambda paper: paper.id) for segment in paper.segments] == units


def test_the_units_before_a_truncation_are_kept(read_file):
    [paper], [problem] = read_file("a.tmx", tmx(BEES, ANTS)[:-50])
    assert (paper.segments, "truncated" in problem.message) == ((BEES,), True)


def test_a_memory_in_one_language_is_refused_with_that_language(read_file):
    papers, [problem] = read_file("a.tmx", tmx({"en-US": "color", "en-GB": "colour"}))
    assert (papers, problem.message) == ([], "the file is not bilingual: its units are all in 'en'")


def test_trados_segments_are_paired_by_their_marks():
    units = f"""<group><trans-unit id="a"><source>x</source>
    <seg-source><g id="1"><mrk mtype="seg" mid="1">{BEES["en"]}</mrk> <mrk mtype="seg" mid="2">{ANTS["en"]}</mrk></g>
    <mrk mtype="seg" mid="3">Not yet.</mrk></seg-source>
    <target><mrk mtype="seg" mid="2"><mrk mtype="x-sdl-deleted">Los </mrk>{ANTS["es"]}<x id="4"/></mrk>
    <mrk mtype="seg" mid="1">{BEES["es"]}</mrk><mrk mtype="seg" mid="3"/></target>
    <alt-trans><source>Other</source><target>Otro</target></alt-trans></trans-unit></group>
    <trans-unit id="b" translate="no"><source><x id="5"/></source></trans-unit>
    <trans-unit id="c"><source>New.</source><target state="needs-translation">Viejo.</target></trans-unit>"""
    found = [(unit.id, unit.texts["es"], unit.segment) for unit in read_units(xliff(units).encode(), "a.sdlxliff")]
    assert found == [("a", BEES["es"], BEES), ("a", ANTS["es"], ANTS), ("a", "", {}), ("c", "Viejo.", {})]


def test_xliff_2_gives_its_segments_and_not_its_matches(read_paper):
    text = f"""<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="es"><file id="f"><unit id="1">
    <mtc:matches xmlns:mtc="m"><mtc:match><source>Other</source><target>Otro</target></mtc:match></mtc:matches>
    <segment><source><pc id="1">{BEES["en"]}</pc><ph id="2"/></source><target>{BEES["es"]}</target></segment>
    <ignorable><source> </source></ignorable><segment><source>Not yet.</source></segment></unit></file></xliff>"""
    assert read_paper("a.xml", text).segments == (BEES,)


def test_a_language_that_xliff_does_not_name_is_detected(read_paper):
    unit = f"<trans-unit><source>{BEES['en']}</source><target>{BEES['es']}</target></trans-unit>"
    assert read_paper("a.xlf", xliff(unit, 'source-language="en"')).segments == (BEES,)


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("a.csv", "en,es\n", "{en},{es}\n"),
        ("a.csv", "My job\n\nID;Spanish (Mexico);English (United States);Status\n", "7;{es};{en};done\n"),
        ("a.csv", "Source (en-US),Target (es-419)\n", "{en},{es}\n"),
        ("a.csv", "text_en,text_es\n", "{en},{es}\n"),
        ("a.csv", "No.,Original,Traducción\n", "1,{en},{es}\n"),
        ("a.tsv", "", "1\t{es}\t{en}\n"),
        ("a.txt", "", "{en}\t{es}\r\n"),
    ],
)
def test_a_bilingual_table_gives_its_rows(read_paper, name, header, row):
    assert read_paper(name, header + row.format(**BEES) + row.format(**ANTS)).segments == (BEES, ANTS)


def test_a_table_in_one_language_says_what_it_holds(read_file):
    papers, [problem] = read_file("a.csv", f"{BEES['en']},{ANTS['en']}\n" * 3)
    assert (papers, "not bilingual: it starts with 'The bees" in problem.message) == ([], True)


@pytest.mark.parametrize(("prose", "is_table"), [("Review", True), (BEES["en"] * 10, False)])
def test_a_word_document_is_a_memory_if_it_is_all_table(prose, is_table):
    document = docx.Document()
    document.add_paragraph(prose)
    table = document.add_table(0, 2)
    for texts in BEES, ANTS:
        for cell, text in zip(table.add_row().cells, texts.values(), strict=True):
            cell.text = text
    document.save(stream := io.BytesIO())
    assert is_bilingual_format(stream.getvalue(), "a.docx") == is_table
    assert not is_table or [unit.texts for unit in read_units(stream.getvalue(), "a.docx")] == [BEES, ANTS]


def test_another_format_has_no_units():
    with pytest.raises(InputError, match="not bilingual: its format is ris"):
        read_units(b"TY  - JOUR\nTI  - Bees\nER  - \n", "a.ris")


def test_json_lines_take_segments_and_a_country(read_file):
    lines = {"segments": [{"en-GB": BEES["en"], "spa": BEES["es"]}], "country": "Mexico"}, {"segments": ["Bees"]}
    [paper], [problem] = read_file("a.jsonl", "\n".join(map(json.dumps, lines)))
    assert (paper.segments, paper.country, paper.lang, problem.line) == ((BEES,), "MX", "es", 2)


PIECES = st.sampled_from(["&eacute;", "&", "&amp;", "&#1;", "é", "<![CDATA[a&b<c]]>", "<i>x</i>", escape("<"), "a "])


@settings(max_examples=60)
@given(st.lists(st.lists(PIECES, max_size=6).map("".join), min_size=1, max_size=5), st.integers(1, 30))
def test_streamed_xml_is_the_same_wherever_its_blocks_end(values, block):
    data = ("<a>" + "".join(f"<b>{value}</b>" for value in values) + "</a>").encode()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(xmltree, "_BLOCK", block)
        streamed = [xmltree.text_of(record) for record in xmltree.records(File.of(data, "a"), "b")]
    assert streamed == [xmltree.text_of(record) for record in xmltree.parse(data, "a")]
