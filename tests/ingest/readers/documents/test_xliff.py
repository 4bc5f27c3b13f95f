"""XLIFF's inline codes, bilingual sheets, and notes in a copy of a job."""

import re
from types import SimpleNamespace

import pytest
from translate.storage import xliff as toolkit
from translate.storage import xliff2 as toolkit_2

from termclue import InputError
from termclue.glossary.checks.output.xliff_notes import with_notes
from termclue.ingest.readers.manuscripts import manuscript_text
from termclue.ingest.readers.memories.bilingual import read_units
from termclue.ranker.evidence.snippets import Snippet

DEFINITIONS = """<header><tag-defs xmlns="http://sdl.com/FileTypes/SdlXliff/1.0">
<tag id="7"><bpt name="cf">&lt;cf superscript="True"&gt;</bpt><ept name="cf">&lt;/cf&gt;</ept></tag>
<tag id="8"><ph name="softhyphen">&lt;softhyphen/&gt;</ph></tag>
<tag id="9"><bpt name="cf">&lt;cf superscript="False"&gt;</bpt></tag></tag-defs></header>"""
DATA = '<originalData><data id="br">&lt;br/&gt;</data><data id="sup">&lt;sup&gt;</data><data id="li">&lt;li&gt;</data>'
DATA += '<data id="shy">&amp;shy;</data></originalData>'


def version_1(*files, header=""):
    opening = '<file original="a" datatype="plaintext" source-language="en-GB" target-language="es-ES">'
    body = "".join(f"{opening}{header}<body>{units}</body></file>" for units in files)
    return f'<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">{body}</xliff>'


def version_2(units):
    languages = 'version="2.0" srcLang="en" trgLang="es"'
    return f'<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" {languages}><file id="f">{units}</file></xliff>'


def unit(source, target="Hola", more=""):
    return f'<trans-unit id="1"><source>{source}</source><target>{target}</target>{more}</trans-unit>'


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ('one<x id="1" ctype="lb"/>two<x id="2"/>three<x id="3"/>.', "one two three."),
        ('one<ph id="1">&lt;w:tab/&gt;</ph>two<ph id="2">&amp;nbsp;</ph>three', "one two three"),
        ('one<ph id="1">&lt;mq:ch val="&#10;"/&gt;</ph>two', "one two"),
        ('one<ept id="1">&lt;/p&gt;</ept><bpt id="2">&lt;p&gt;</bpt>two', "one two"),
        ('one<bx id="1" equiv-text="&#10;"/>two', "one two"),
        ("one&#10;two&#9;three&#x2028;four&#160;five&lt;br&gt;six<br/>seven", "one two three four five six seven"),
        ("one{1}two&lt;x2/&gt;three&lt;br1/&gt;four", "one two three four"),
        (r"one\ntwo\r\nthree", "one two three"),
        (r"in C:\new\table", r"in C:\new\table"),
        (
            '<g id="1">O</g>ne <bpt id="2">&lt;b&gt;</bpt>t<ept id="2">&lt;/b&gt;</ept>wo {1&gt;t&lt;1}hree',
            "One two three",
        ),
        ('<ph id="1">&lt;b&gt;</ph>O<ph id="2">&lt;/b&gt;</ph>ne', "One"),
        ('scree<x id="8"/>ning', "screening"),
        ('aged 6<ph id="1">&lt;w:noBreakHyphen/&gt;</ph>12', "aged 6-12"),
        ('10<g id="7">3</g> or 10<g id="9">3</g> cells', "10³ or 103 cells"),
        ('10<bpt id="1">&lt;sup&gt;</bpt>-3<ept id="1">&lt;/sup&gt;</ept> m', "10⁻³ m"),
        ("10&lt;sup&gt;3&lt;/sup&gt; m{^&gt;2&lt;^} of CO{_&gt;2&lt;_}", "10³ m² of CO₂"),
        ('in 2019<g id="1" ctype="x-superscript">12</g>.', "in 2019 [12]."),
        ('a <mrk mtype="x-mq-tc" tctype="del">bad</mrk><mrk mtype="x-mq-tc" tctype="ins">good</mrk> one', "a good one"),
        ("Open %1$s for {name}", "Open %1$s for {name}"),
    ],
)
def test_xliff_1_gives_the_text_that_is_seen(written, seen):
    [found] = read_units(version_1(unit(written), header=DEFINITIONS).encode(), "a.sdlxliff")
    assert found.texts["en"] == seen


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ('one<ph id="1" dataRef="br"/>two<ph id="2" type="fmt" subType="xlf:lb"/>three', "one two three"),
        ('one<cp hex="000B"/>two<cp hex="001E"/>three', "one two-three"),
        ('<pc id="1" dataRefStart="li">one</pc><pc id="2" dataRefStart="li">two</pc>', "one two"),
        ('<sc id="1"/>O<ec startRef="1"/>n<sm id="m"/>e<em startRef="m"/> tw<ph id="2" dataRef="shy"/>o', "One two"),
        ('10<pc id="1" dataRefStart="sup">3</pc> m<sc id="2" dataRef="sup"/>2<ec startRef="2"/> in 5', "10³ m² in 5"),
    ],
)
def test_xliff_2_gives_the_text_that_is_seen(written, seen):
    job = version_2(f'<unit id="1">{DATA}<segment><source>{written}</source><target>Hola</target></segment></unit>')
    assert [each.texts["en"] for each in read_units(job.encode(), "a.xlf")] == [seen]


ROWS = [
    {"en": "The bees sleep at night in the hive.", "es": "Las abejas duermen de noche en la colmena."},
    {"en": "The ants work in the autumn.", "es": "Las hormigas trabajan en el otoño."},
]


@pytest.mark.parametrize(
    ("header", "row", "ids"),
    [
        ("Source language,Target language,Source,Target", "en-US,es-MX,{en},{es}", "1 2"),
        ("id,source_lang,source_text,target_lang,target_text", "u{n},English,{en},Spanish,{es}", "u1 u2"),
        ("Source ID,Source file,Source,Target locale,Target", "SEG-{n},my leaflet,{en},es_MX,{es}", "1 2"),
        ("from,to,Source,Target", "en,es,{en},{es}", "1 2"),
        ("Key,en,es", "menu.item{n},{en},{es}", "menu.item1 menu.item2"),
        ("", "en-US,es-MX,{en},{es}", "1 2"),
        ("", "SEG-00{n},en,{en},es,{es}", "SEG-001 SEG-002"),
        ("", "msg_{n},{en},{es},es", "msg_1 msg_2"),
    ],
)
def test_a_sheet_may_have_columns_of_ids_and_language_codes(header, row, ids):
    text = "\n".join([header, *(row.format(n=n, **texts) for n, texts in enumerate(ROWS, 1))])
    found = list(read_units(text.encode(), "a.csv"))
    assert [list(each.texts.items()) for each in found] == [list(texts.items()) for texts in ROWS]
    assert [each.id for each in found] == ids.split()
    assert manuscript_text(text.encode(), "a.csv").split("\n\n") == [texts["en"] for texts in ROWS]


def test_each_row_of_a_sheet_is_in_the_language_that_it_names():
    text = "Source,Target,Target language\nThe bees are asleep now.,Las abejas duermen.,es\n"
    text += "The ants work.,Elles travaillent.,fr"
    assert [list(each.texts) for each in read_units(text.encode(), "a.csv")] == [["en", "es"], ["en", "fr"]]


def test_the_manuscript_of_a_job_is_its_source_side_translated_or_not():
    job = version_1(unit('Bees <g id="1">sleep</g>.') + "<trans-unit id='2'><source>Ants work.</source></trans-unit>")
    assert manuscript_text(job.encode("utf-16"), "job.txt") == "Bees sleep.\n\nAnts work."


@pytest.mark.parametrize(
    ("name", "text", "what"),
    [
        ("a.svg", '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"><text>Bees</text></svg>', "<svg>"),
        ("a.txt", "<resources><string>Bees</string></resources>", "<resources>"),
        ("a.json", '{"title": "Bees sleep"}', "JSON"),
    ],
)
def test_other_markup_is_no_manuscript(name, text, what):
    with pytest.raises(InputError, match=f"{what}, and no document"):
        manuscript_text(text.encode(), name)


def test_a_web_page_is_read_without_its_tags():
    page = "<html><style>p {}</style><h1>Bees</h1><p>Some 10<sup>3</sup> <b>b</b>ees<br>sleep.<p hidden>No</html>"
    assert manuscript_text(page.encode(), "a.html") == "Bees\n\nSome 10³ bees sleep."


def finding(source, target, message="Use “<abeja> & co”."):
    sides = {"source": Snippet("", source, ()), "target": Snippet("", target, ())}
    return SimpleNamespace(segment="1", message=message, term="", suggestion="", evidence=(), **sides)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-1"])
def test_a_note_goes_on_its_unit_and_all_else_stays_byte_for_byte(encoding):
    others = "<note>Ask.</note><alt-trans><source>a</source><target>b</target></alt-trans>"
    second = f"<!-- <trans-unit> -->\r\n{unit('<![CDATA[Bees </source>]]>', 'Ni&#241;o é', others)}"
    declaration = f"<?xml version='1.0' encoding='{encoding.removesuffix('-sig')}'?>\r\n"
    text = declaration + version_1(unit("Ants"), second)
    noted = with_notes(text.encode(encoding), [finding("Bees", "Niño é")])
    units = toolkit.xlifffile.parsestring(noted).units
    assert [each.getnotes("termclue") for each in units] == ["", "Use “<abeja> & co”."]
    assert re.sub('<note from="termclue">.*?</note>', "", noted.decode(encoding)) == text
    assert with_notes(noted, []) == text.encode(encoding)


@pytest.mark.parametrize("own", ["", "<note>Ask.</note>"])
def test_xliff_2_has_its_notes_before_the_data_and_a_second_check_replaces_them(own):
    def job(notes):
        content = (
            f"{notes and f'<notes>{notes}</notes>'}{DATA}<segment><source>Bees</source><target>Ojos</target></segment>"
        )
        return version_2(f'<unit id="1"><x:note xmlns:x="urn:x"/>{content}</unit>').encode()

    noted = with_notes(with_notes(job(own), [finding("Bees", "Ojos", "Old.")]), [finding("Bees", "Ojos", "New.")])
    assert noted == job(f'{own}<note category="termclue">New.</note>')
    assert with_notes(noted, []) == job(own)
    assert [(each.source, each.target) for each in toolkit_2.Xliff2File.parsestring(noted).units] == [("Bees", "Ojos")]
