"""Word's text as a person sees it, and comments on it."""

import io
import zipfile
from itertools import pairwise
from types import SimpleNamespace

import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from reportlab.pdfbase import rl_codecs

from termclue import InputError
from termclue.glossary.checks.output.comments import with_comments
from termclue.ingest.readers.documents import docx as docx_reader
from termclue.ingest.readers.documents.manuscript import whole_text
from termclue.ingest.readers.documents.symbol_fonts import shown_in
from termclue.ingest.readers.manuscripts import manuscript_text
from termclue.ingest.readers.memories.bilingual import read_units
from termclue.ranker.evidence.snippets import Snippet

OOXML = "http://schemas.openxmlformats.org/"
W, LINK = f"{OOXML}wordprocessingml/2006/main", f"{OOXML}officeDocument/2006/relationships"
NAMESPACES = (
    f'xmlns:w="{W}" xmlns:r="{LINK}" xmlns:m="{OOXML}officeDocument/2006/math" xmlns:v="urn:schemas-microsoft-com:vml" '
    f'xmlns:mc="{OOXML}markup-compatibility/2006" xmlns:a="{OOXML}drawingml/2006/main"'
)
ROOTS = {"header": "hdr", "footer": "ftr"}
STYLES = """<w:style w:type="character" w:styleId="Secret"><w:name w:val="Secret"/><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Heir"><w:name w:val="Heir"/><w:basedOn w:val="Secret"/></w:style>
<w:style w:type="character" w:styleId="Circle"><w:name w:val="Circle"/><w:basedOn w:val="Circle"/></w:style>
<w:style w:type="character" w:styleId="Cite"><w:name w:val="Cite"/>
<w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Aside"><w:name w:val="Aside"/><w:rPr><w:vanish/></w:rPr></w:style>"""
CHANGE = 'w:id="1" w:author="A"'


def package(body, **parts):
    """A DOCX file. Each part's name, less any number, is its kind, and also the id of the link to it."""
    kinds = {name: name.rstrip("12") for name in ("styles", *parts)}
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:

        def links(name, targets):
            listed = "".join(
                f'<Relationship Id="{id}" Type="{LINK}/{kind}" Target="{to}"/>' for id, kind, to in targets
            )
            archive.writestr(name, f'<Relationships xmlns="{OOXML}package/2006/relationships">{listed}</Relationships>')

        links("_rels/.rels", [("main", "officeDocument", "word/document.xml")])
        links("word/_rels/document.xml.rels", [(name, kind, f"{name}.xml") for name, kind in kinds.items()])
        types = '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        for name, content in ({"document": f"<w:body>{body}</w:body>", "styles": STYLES} | parts).items():
            kind = kinds.get(name, "document.main")
            root = ROOTS.get(kind, name)
            archive.writestr(f"word/{name}.xml", f"<w:{root} {NAMESPACES}>{content}</w:{root}>")
            media = f"application/vnd.openxmlformats-officedocument.wordprocessingml.{kind}+xml"
            types += f'<Override PartName="/word/{name}.xml" ContentType="{media}"/>'
        archive.writestr("[Content_Types].xml", f'<Types xmlns="{OOXML}package/2006/content-types">{types}</Types>')
    return stream.getvalue()


def r(text, properties=""):
    content = text if text.startswith("<") else f'<w:t xml:space="preserve">{text}</w:t>'
    return f"<w:r><w:rPr>{properties}</w:rPr>{content}</w:r>"


def p(*content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(each if each[0] == '<' else r(each) for each in content)}</w:p>"


def up(text):
    return r(text, '<w:vertAlign w:val="superscript"/>')


def m(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def field(instruction, result=None):
    begin, separate, end = (r(f'<w:fldChar w:fldCharType="{kind}"/>') for kind in ("begin", "separate", "end"))
    code = instruction if instruction[0] == "<" else r(f"<w:instrText>{instruction}</w:instrText>")
    return begin + code + ("" if result is None else separate + r(result)) + end


def box(text):
    content = f"<w:txbxContent>{p(text)}</w:txbxContent>"
    choice = f'<mc:Choice Requires="a"><w:drawing><a:anchor>{content}</a:anchor></w:drawing></mc:Choice>'
    return r(
        f"<mc:AlternateContent>{choice}<mc:Fallback><w:pict>{content}</w:pict></mc:Fallback></mc:AlternateContent>"
    )


def table(*rows):
    cells = ("".join(f"<w:tc>{cell if cell[0] == '<' else p(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


PARAGRAPHS = {
    "age 47±6": p("age 47", r('<w:sym w:font="Symbol" w:char="F0B1"/>'), "6"),
    "add 5 μg": p("add 5 ", r("m", '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>'), "g"),
    "p ≤ 1": p("p ", r("\uf0a3", '<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>'), " 1"),
    "at 4°C": p("at 4", field(r'SYMBOL 176 \f "Symbol" \s 12'), "C"),
    "from 1→2": p("from 1", r('<w:sym w:font="Wingdings" w:char="F0E0"/>'), "2"),
    "about 10³ cells": p("about 10", up("3"), " cells"),
    "2 × 10⁻¹² m": p("2 × 10", up("-"), up("12"), " m"),
    "4 m² of Ca²⁺ and ¹⁴C": p("4 m", up("2"), " of Ca", up("2+"), " and ", up("14"), "C"),
    "raised 10⁵": p("raised 10", r("5", '<w:position w:val="8"/>')),
    "in 2019 [12,13].": p("in 2019", up("12,13"), "."),
    "memory [2] fades. [4–6] Then": p("memory", r("2", '<w:rStyle w:val="Cite"/>'), " fades.", up("4–6"), " Then"),
    "typed memory [12]": p("typed memory¹²"),
    "the mean [a] on the 1st": p("the mean", up("a"), " on the 1", up("st")),
    "CO₂ and Vmax": p("CO", r("2", '<w:vertAlign w:val="subscript"/>'), " and Vmax"),
    "at 37°C or 98 °F": p("at 37", up("o"), "C or 98 ", up("0"), "F"),
    "a 1/2 or 12 3/4 cup": p("a ", up("1"), "/", r("2", '<w:vertAlign w:val="subscript"/>'), " or 12³⁄₄ cup"),
    "had n=148 homes": p("had ", f"<m:oMath>{m('n=148')}</m:oMath>", " homes"),
    "so (a+b)/2": p("so ", f"<m:oMath><m:f><m:num>{m('a+b')}</m:num><m:den>{m('2')}</m:den></m:f></m:oMath>"),
    "is 25¹²": p("is ", f"<m:oMath><m:sSup><m:e>{m('25')}</m:e><m:sup>{m('12')}</m:sup></m:sSup></m:oMath>"),
    "of √(2)": p("of ", f"<m:oMath><m:rad><m:deg/><m:e>{m('2')}</m:e></m:rad></m:oMath>"),
    "x=2": p(f"<m:oMath>{m('x=')}<w:del {CHANGE}>{m('1')}</w:del><w:ins {CHANGE}>{m('2')}</w:ins></m:oMath>"),
    "not hidden": p("not ", r("so ", "<w:vanish/>"), r("hidden", '<w:vanish w:val="0"/>')),
    "by style": p("by ", r("an old ", '<w:rStyle w:val="Heir"/>'), r("style", '<w:rStyle w:val="Circle"/>')),
    "twice hidden": p("gone", r("twice hidden", '<w:rStyle w:val="Secret"/>'), properties='<w:pStyle w:val="Aside"/>'),
    "once hidden": p(r("once hidden", f"<w:rPrChange {CHANGE}><w:rPr><w:vanish/></w:rPr></w:rPrChange>")),
    "is new": p(
        "is ", f"<w:del {CHANGE}>{r('<w:tab/><w:delText>old</w:delText>')}</w:del><w:ins {CHANGE}>{r('new')}</w:ins>"
    ),
    "moved here": p(
        "moved ", f"<w:moveFrom {CHANGE}>{r('away')}</w:moveFrom><w:moveTo {CHANGE}>{r('here')}</w:moveTo>"
    ),
    "screening": p("scree", properties=f"<w:rPr><w:del {CHANGE}/></w:rPr>") + p("ning"),
    "run in": p("run ", properties="<w:rPr><w:vanish/></w:rPr>") + p("in"),
    "aged 6-12 years": p("aged 6", r("<w:noBreakHyphen/>"), "12 ye", r("<w:softHyphen/>"), "a\xadrs"),
    "one two three": p(r("<w:t>one</w:t><w:br/><w:t>two</w:t><w:tab/><w:t>three</w:t>")),
    "see Table 2": p("see ", field("REF _Ref1", "Table 2")),
    "nested yes": p("nested ", field(r("<w:instrText>IF </w:instrText>") + field("REF a", "7"), "yes")),
    "Page of": p("Page ", field("PAGE", "3"), " of ", f'<w:fldSimple w:instr="NUMPAGES">{r("9")}</w:fldSimple>'),
    "a link": p("a ", f'<w:hyperlink w:anchor="x"><w:smartTag w:element="x">{r("link")}</w:smartTag></w:hyperlink>'),
    "a control": f"<w:sdt><w:sdtContent>{p('a ', '<w:sdt><w:sdtContent>' + r('control') + '</w:sdtContent></w:sdt>')}"
    "</w:sdtContent></w:sdt>",
    "漢字を読む": p(r(f"<w:ruby><w:rt>{r('かんじ')}</w:rt><w:rubyBase>{r('漢字')}</w:rubyBase></w:ruby>"), "を読む"),
    "kept row": table(["kept row"]).replace(
        "<w:tr>", f"<w:tr><w:trPr><w:del {CHANGE}/></w:trPr><w:tc>{p('x')}</w:tc></w:tr><w:tr>"
    ),
}


@pytest.mark.parametrize(("seen", "body"), PARAGRAPHS.items(), ids=range(len(PARAGRAPHS)))
def test_a_manuscript_a_paper_and_a_table_have_the_text_that_is_seen(seen, body):
    assert whole_text(package(body), "a.docx") == [seen]
    printed = docx_reader.printout(package(body), "a.docx").paragraphs("a.docx")
    assert [paragraph.text for paragraph in printed] == [seen]
    units = read_units(package(table(["English", "Spanish"], [body, "Hola"])), "a.docx")
    assert [unit.texts["en"] for unit in units] == [seen]


def test_the_symbol_font_agrees_with_reportlabs_table():
    rl_codecs.RL_Codecs.register()
    codes = bytes(
        [*range(0x20, 0x60), *range(0x61, 0x7F), *range(0xA0, 0xBD), *range(0xBF, 0xD2), *range(0xD5, 0xE1), 0xF2]
    )
    expected = codes.decode("symbol").translate(str.maketrans("\u2206\u2126\xb5", "\u0394\u03a9\u03bc"))
    assert shown_in("Symbol", codes.decode("latin-1")) == expected


def section(*references, more=""):
    listed = (f'<w:{id[:-1]}Reference w:type="{pages}" r:id="{id}"/>' for id, pages in references)
    return f"<w:sectPr>{''.join(listed)}{more}</w:sectPr>"


def note(id, *content):
    return f'<w:footnote w:id="{id}">{p(up("<w:footnoteRef/>"), *content)}</w:footnote>'


def mark(id):
    return up(f'<w:footnoteReference w:id="{id}"/>')


WHOLE = package(
    p("Bees sleep", mark(3), " at night.", box("Bees in a box."), mark(2), f"<w:del {CHANGE}>{mark(4)}</w:del>")
    + p("Bees sleep at night.")
    + p("References")
    + p("Paz, T. (1998). Bees of the hills. Quito: Sol.")
    + p("Table 1. Hives in Quito, 2021.")
    + table(["Quito, 2020", "Lima, 2021"])
    + section(("header1", "default"), ("header2", "first"), ("footer1", "default")),
    footnotes=note(2, "Second note.") + note(3, " Bees sleep at night.") + note(4, "Deleted note."),
    header1=p("Bees above"),
    header2=p("Unused first page"),
    footer1=p("Bees below"),
)


def test_the_whole_document_is_read_but_for_its_references():
    assert whole_text(WHOLE, "a.docx") == [
        *("Bees sleep at night.", "Bees in a box.", "Bees sleep at night."),
        *("Table 1. Hives in Quito, 2021.", "Quito, 2020", "Lima, 2021"),
        *("Bees sleep at night.", "Second note.", "Bees above", "Bees below"),
    ]


@pytest.mark.parametrize("heading", ["Referencias", "Literaturverzeichnis"])
@pytest.mark.parametrize("after", ["Abb. 2: Bienen in Quito, 2021.", "Source: census, 2021.", "图1 蜜蜂, 2021"])
@pytest.mark.parametrize("kind", ["docx", "txt"])
def test_text_after_a_reference_list_stays_in_any_language(heading, after, kind):
    texts = [
        "Bees sleep.",
        heading,
        *(f"{name}, T. (1998). Bees. Quito: Sol." for name in ("Paz", "Rey", "Sol")),
        after,
    ]
    data = package("".join(map(p, texts))) if kind == "docx" else "\n\n".join(texts).encode()
    assert whole_text(data, f"a.{kind}") == ["Bees sleep.", after]


def test_a_charts_labels_are_read():
    body = p("See", r('<w:drawing><a:inline><a:chart r:id="chart"/></a:inline></w:drawing>'))
    assert whole_text(package(body, chart="<a:p><a:r><a:t>Hives</a:t></a:r></a:p>"), "a.docx") == ["See", "Hives"]


def test_a_note_mark_is_no_part_of_a_title(sample, paper_in):
    body = p(sample.title["es"], up("1")) + p("Resumen") + p(sample.abstract["es"]) + p(sample.body)
    assert paper_in(docx_reader, package(body)).title == {"es": sample.title["es"]}


@pytest.mark.parametrize(
    ("body", "cause"), [(p("Bees" * 30), "limit of 100 characters"), (p("Bees") + "<w:altChunk/>", "embeds another")]
)
def test_a_document_that_cannot_be_read_whole_is_refused(body, cause):
    with pytest.raises(InputError, match=cause):
        whole_text(package(body), "a.docx", 100)


def test_the_manuscript_of_a_bilingual_table_is_its_source_side():
    data = package(table(["English", "Spanish"], ["Bees sleep.", "Las abejas duermen."], ["Ants work.", "Trabajan."]))
    assert manuscript_text(data, "a.docx") == "Bees sleep.\n\nAnts work."


def finding(segment, sentence, words):
    start = sentence.index(words)
    target = Snippet("", sentence, ((start, start + len(words)),))
    return SimpleNamespace(segment=segment, target=target, message="Wrong.", term="", suggestion="", evidence=())


def commented_words(data, part="document"):
    """For each comment's id, the text in its range and that of its paragraph."""
    root, found, opened = etree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read(f"word/{part}.xml")), {}, set()
    for element in root.iter("{*}commentRangeStart", "{*}commentRangeEnd", "{*}t"):
        if element.tag.endswith("}t"):
            found |= {id: found.get(id, "") + element.text for id in opened}
        else:
            assert element.getparent().tag != f"{{{W}}}r"
            opened ^= {int(element.get(f"{{{W}}}id"))}
    return found


def test_each_comment_is_on_its_words_wherever_they_stand():
    sentence = "Bees sleep at night."
    findings = [
        finding("7", sentence, "night"),
        finding("3", sentence, "sleep at"),
        finding("2", "Bees in a box.", "box"),
    ]
    data = with_comments(WHOLE, [*findings, finding("9", "Bees above", "above")])
    assert commented_words(data, "footnotes") == {0: "night"}
    assert b'Target="comments.xml"' in zipfile.ZipFile(io.BytesIO(data)).read("word/_rels/footnotes.xml.rels")
    assert commented_words(data) == {1: "sleep at", 2: "box", 3: "Bees"}
    document = docx.Document(io.BytesIO(data))
    assert "commentRangeStart" in document.paragraphs[1]._p.xml
    assert [each.text for each in document.comments] == [*["Wrong."] * 3, "Wrong.\nIn a header or footer: “Bees above”"]
    assert whole_text(data, "a.docx") == whole_text(WHOLE, "a.docx")


def test_a_comment_in_a_table_is_in_the_translations_cell_and_older_comments_stay():
    data = package(table(["English", "Spanish"], ["COVID 19", "COVID 19"], ["COVID 19", p(r("COVID 19", "<w:b/>"))]))
    data = with_comments(with_comments(data, [finding("2", "COVID 19", "19")]), [finding("2", "COVID 19", "COVID")])
    document = docx.Document(io.BytesIO(data))
    assert (commented_words(data), len(document.comments)) == ({0: "19", 1: "COVID"}, 2)
    cell = document.tables[0].rows[2].cells[1]
    assert [(run.text, run.bold) for run in cell.paragraphs[0].runs if run.text] == [
        ("COVID", True),
        (" ", True),
        ("19", True),
    ]


@pytest.mark.parametrize(("seen", "body"), PARAGRAPHS.items(), ids=range(len(PARAGRAPHS)))
def test_comments_on_every_character_leave_the_text_as_it_was(seen, body):
    data = with_comments(package(body), [finding("1", seen, character) for character in seen if character.isalnum()])
    assert whole_text(data, "a.docx") == [seen]
    assert {each.text for each in docx.Document(io.BytesIO(data)).comments} == {"Wrong."}


@settings(max_examples=30)
@given(st.sets(st.integers(1, 9)), st.lists(st.tuples(st.integers(0, 9), st.integers(1, 5)), min_size=1, max_size=4))
def test_overlapping_comments_keep_their_ranges_however_the_runs_are_cut(cuts, ranges):
    text, edges = "abcdefghij", [0, *sorted(cuts), 10]
    words = [text[start : start + length] for start, length in ranges]
    data = package(p(*(text[start:end] for start, end in pairwise(edges))))
    assert commented_words(with_comments(data, [finding("1", text, each) for each in words])) == dict(enumerate(words))
