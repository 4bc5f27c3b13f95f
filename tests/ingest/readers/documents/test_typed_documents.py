import textwrap
from contextlib import suppress
from io import BytesIO

import pytest
from docx import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.errors import InputError
from termclue.ingest.readers.documents import docx, text
from termclue.ingest.readers.documents.manuscript import plain_text

CITED = [
    "Olmedo, R. (2003). El suelo de los cafetales y su erosión tras la tala. Lima: Editorial de la Sierra.",
    "Paz, T. (1998). Censo de fincas. Quito.",
]


@pytest.fixture
def paragraphs(sample):
    return [
        *sample.title.values(),
        sample.authors,
        "Resumen",
        sample.abstract["es"],
        "Palabras clave: " + sample.lists["es"],
        f"Abstract: {sample.abstract['en']} Keywords: {sample.lists['en']}",
        "Introducción",
        sample.body,
        "Bibliografía",
        *CITED,
    ]


def saved(document):
    buffer = BytesIO()
    document.save(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize("width", [72, 1000])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "cp1252"), ("\r\n", "utf-16")])
def test_text_reads_alike_however_it_was_typed(
    width, between, newline, encoding, paragraphs, sample, paper_in, front_of
):
    typed = between.join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    paper = paper_in(text, typed.replace("\n", newline).encode(encoding))
    assert front_of(paper) == front_of(sample)
    assert paper.text == f"Introducción\n\n{sample.body}"
    assert [reference.raw for reference in paper.references] == CITED


def test_markdown_loses_its_markup(sample, paper_in):
    source = (
        f"---\ntitle: {sample.title['es']}\nkeywords: [{sample.lists['es']}]\n---\n\n"
        f"## Resumen\n\n{sample.abstract['es']}\n\n## Método\n\n"
        "Se usó **riego** por [goteo](https://example.org).\n\n```\nprint(1)\n```\n"
    )
    paper = paper_in(text, source, "paper.md")
    assert (paper.title["es"], paper.abstract["es"]) == (sample.title["es"], sample.abstract["es"])
    assert paper.keywords == {"es": sample.keywords["es"]}
    assert paper.text == "Método\n\nSe usó riego por goteo."


def test_a_structured_abstract_keeps_its_subheadings(sample, paper_in):
    parts = ["Introducción", sample.abstract["es"], "Resultados", "La sombra conviene."]
    paper = paper_in(text, "\n\n".join([sample.title["es"], "Resumen", *parts, "Palabras clave: café, sombra"]))
    assert paper.abstract == {"es": " ".join(parts)}


def test_an_abstract_needs_no_label_before_its_keywords(sample, paper_in):
    paper = paper_in(text, "\n\n".join([sample.title["es"], sample.abstract["es"], "Palabras clave: café, sombra"]))
    assert paper.abstract == {"es": sample.abstract["es"]}


@pytest.mark.parametrize(
    "paragraph",
    [
        "Abstract syntax trees are built by the parser from the tokens that it reads.",
        "Sumario: 1. Introducción. 2. La sombra en los cafetales. 3. Conclusiones.",
        "Resumen de los datos que se tomaron en las veinte fincas de la sierra.",
    ],
)
def test_a_labels_word_alone_makes_no_abstract(paragraph, sample, paper_in):
    assert paper_in(text, "\n\n".join([sample.title["es"], paragraph, sample.body])).abstract == {}


def test_numbered_references_may_have_numbers_inside(sample, paper_in):
    listed = "1. Olmedo R. El suelo. Lima; 2003. Vol.\n12. Segunda parte.\n2. Paz T. Censo de fincas. Quito; 1998."
    paper = paper_in(text, f"{sample.title['es']}\n\n{sample.body}\n\n6. REFERENCIAS\n{listed}")
    assert [reference.raw for reference in paper.references] == [
        "1. Olmedo R. El suelo. Lima; 2003. Vol. 12. Segunda parte.",
        "2. Paz T. Censo de fincas. Quito; 1998.",
    ]


def test_word_front_matter_may_be_in_a_table(paragraphs, sample, paper_in, front_of):
    document = Document()
    document.sections[0].header.paragraphs[0].text = "Cuadernos de la Sierra, 2019"
    document.add_heading(paragraphs[0], 0)
    for paragraph in paragraphs[1:3]:
        document.add_paragraph(paragraph)
    for cell, paragraph in zip(document.add_table(1, 4).rows[0].cells, paragraphs[3:7], strict=True):
        cell.text = paragraph
    for paragraph in paragraphs[7:]:
        document.add_paragraph(paragraph)
    paper = paper_in(docx, saved(document))
    assert front_of(paper) == front_of(sample)
    assert (paper.year, [reference.raw for reference in paper.references]) == (2019, CITED)


def test_tracked_changes_count_as_accepted():
    document = Document()
    paragraph = document.add_paragraph("El café crece ")._p
    paragraph.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>al sol</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>a la sombra</w:t></w:r></w:ins>"))
    assert plain_text(saved(document), "draft.docx") == "El café crece a la sombra"


def test_a_manuscript_keeps_its_front_matter_and_loses_its_bibliography(paragraphs, sample):
    found = plain_text("\n\n".join(paragraphs).encode(), "draft.txt")
    assert all(part in found for part in [*sample.title.values(), *sample.abstract.values(), sample.body])
    assert "Olmedo" not in found


@pytest.mark.parametrize(
    ("reader", "data", "cause"),
    [
        (text, b" \n", "empty"),
        (docx, b"", "empty"),
        (docx, saved(Document()), "no readable text"),
        (docx, saved(Document())[:2000], "truncated"),
        (docx, b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_named_with_its_cause(reader, data, cause):
    with pytest.raises(InputError, match=f"bad: .*{cause}"):
        list(reader.read(data, "bad"))


PIECES = ["Resumen", "Abstract:", "Palabras clave", "Keywords / Mots-clés", "Referencias", "1 Introducción", "[1]"]
PIECES += ["de la casa", "Paz, T. (1998).", "of the", "-", "´", "\xad", ",", ".", ":", " ", "\n", "\n\n", "# ", "\x03"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=40).map("".join))
def test_any_text_gives_one_paper_without_control_characters_or_a_clear_error(source):
    with suppress(InputError):
        *_, last = text.read(source.encode(), "any.txt")
        assert "\x03" not in getattr(last, "text", "")


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        ("coffee, soil, shade", ("café", "suelo", "sombra")),
        ("coffee, soil and shade", ("café", "suelo y sombra")),
    ],
)
def test_a_final_conjunction_parts_keywords_if_the_other_list_shows_it(english, spanish, sample, paper_in):
    lines = [sample.title["es"], "Palabras clave: café, suelo y sombra", f"Keywords: {english}", sample.body]
    assert paper_in(text, "\n\n".join(lines)).keywords["es"] == spanish


def test_a_list_ends_before_the_publishers_dates(sample, paper_in):
    lines = [sample.title["es"], "Palabras clave: café, sombra Fecha de recepción: 3 de marzo, 2021", sample.body]
    assert paper_in(text, "\n\n".join(lines)).keywords == {"es": ("café", "sombra")}


def test_a_short_abstract_may_lack_its_last_stop(sample, paper_in):
    abstract = sample.abstract["es"].removesuffix(".")
    paper = paper_in(text, "\n\n".join([sample.title["es"], "Resumen", abstract, "Palabras clave: café, sombra"]))
    assert paper.abstract == {"es": abstract}
