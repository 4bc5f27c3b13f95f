from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.paper import Paper, Reference
from termclue.ingest.library.identity import made_id
from termclue.ingest.library.merging import groups, merge
from termclue.ingest.library.record import Record

TITLE = "El sueño de las abejas en una colmena urbana"
ABSTRACT = "Se mide el sueño de las abejas durante un verano."


def record(file, title=TITLE, **fields):
    paper = Paper(lang="es", title={"es": title}, **fields)
    return Record(replace(paper, id=paper.id or made_id(paper)), file, file.partition(".")[2])


def test_a_record_and_its_pdf_give_the_better_of_each_field():
    listed = record("a.oai", id="oai:1", abstract={"es": "Se mide el..."}, keywords={"es": ("sueño",)})
    printed = record(
        "a.pdf",
        TITLE.upper().replace("Ñ", "N") + ".",
        abstract={"es": ABSTRACT},
        keywords={"es": ("sueño", "página 3"), "en": ("sleep",)},
        text="Las abejas duermen.",
        doi="10.1234/a",
    )
    assert merge([printed, listed]) == [
        Paper(
            id="oai:1",
            lang="es",
            title={"es": TITLE},
            abstract={"es": ABSTRACT},
            keywords={"es": ("sueño",), "en": ("sleep",)},
            text="Las abejas duermen.",
            doi="10.1234/a",
        )
    ]
    assert len(groups([printed, listed])[0]) == 2


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (record("a.oai", id="x", doi="10.1234/a"), record("a.ris", "Bee sleep", doi="10.1234/a")),
        (record("a.jsonl", id="x"), record("b.jsonl", "Bee sleep", id="x")),
        (record("a.jsonl", id="r-1"), record("b.jsonl", id="oai:x:1")),
        (
            record("a.oai", "Abejas", id="x", abstract={"es": ABSTRACT}),
            record("a.pdf", "Abejas", abstract={"es": ABSTRACT}),
        ),
        (record("a.ris", "Memoria de trabajo", year=2001), record("a.pdf", "Memoria de trabajo", year=2001, text="x")),
    ],
)
def test_the_same_paper_becomes_one(one, other):
    assert len(merge([one, other])) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (record("a.oai", "Editorial", id="x"), record("a.pdf", "Editorial")),
        (record("a.oai", "Carta al editor", id="x"), record("a.pdf", "Carta al editor")),
        (record("a.oai", doi="10.1234/a"), record("a.ris", doi="10.1234/b")),
        (record("a.oai", year=2001), record("a.ris", year=2002)),
        (record("a.pdf", text=ABSTRACT), record("b.pdf", text="Un compilador traduce programas a código.")),
        (record("a.oai", authors=("Ana Gil",)), record("a.ris", authors=("Paz, Eva",))),
        (record("a.jsonl", id="x"), record("a.jsonl", id="y")),
        (record("a.jsonl", id="P05-1001"), record("b.jsonl", id="W05-0203")),
        (record("a.oai", id="x", doi="10.1234/issue"), record("a.oai", "Otra cosa", id="y", doi="10.1234/issue")),
    ],
)
def test_namesakes_stay_apart(one, other):
    assert len(merge([one, other])) == 2


def test_a_record_that_fits_two_papers_joins_neither():
    assert len(merge([record("a.oai", year=2001), record("b.ris", year=2002), record("c.pdf")])) == 3


def test_references_follow_an_id_that_is_merged_away():
    citing = record("c.jsonl", "Otra cosa", id="c", references=(Reference(id="10.1234/a"),))
    papers = merge([citing, record("a.oai", id="a", doi="10.1234/a"), record("a.ris", doi="10.1234/a")])
    assert [(paper.id, paper.references) for paper in papers] == [("a", ()), ("c", (Reference(id="a"),))]


RECORDS = st.builds(
    record,
    st.sampled_from(["a.oai", "b.oai", "a.pdf", "a.ris"]),
    st.sampled_from([TITLE, TITLE.upper(), "Editorial"]),
    id=st.sampled_from(["", "", "x1", "x2", "y"]),
    doi=st.sampled_from(["", "", "10.1234/a", "10.1234/b"]),
    year=st.sampled_from([None, 2001, 2002]),
    text=st.sampled_from(["", "Uno.", "Dos."]),
)


@given(st.lists(RECORDS, max_size=6), st.randoms())
def test_merging_ignores_order_and_loses_no_record(records, random):
    papers = merge(records)
    assert merge(random.sample(records, len(records))) == papers
    assert len({paper.id for paper in papers}) == len(papers)
    assert sum(map(len, groups(records))) == len(records)
