import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.errors import Problem
from termclue.core.paper import Mention, Paper, Reference
from termclue.ingest.files.file import File
from termclue.ingest.readers.exports import jsonl

PAPER = Paper(
    id="r-1",
    lang="es",
    year=2009,
    authors=("A. Peña",),
    source="Revista Inventada",
    title={"en": "Sleep in childhood", "es": "El sueño en la niñez"},
    abstract={"es": "Se mide el sueño de los niños de una escuela."},
    keywords={"en": ("sleep", "childhood"), "es": ("sueño", "niñez")},
    text="El sueño de los niños es más largo que el de los adultos.",
    references=(Reference(raw="Gil 2001", id="r-0", title="Dormir", contexts=("Lo dice Gil.",)),),
    mentions=(Mention("en", "a paper on the sleep of children"),),
    doi="10.1234/abc",
    url="https://example.org/1",
    license="CC0",
)
LINE = PAPER.to_json().decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_paper_survives_any_encoding_and_line_end(read_paper, encoding, end):
    assert read_paper("a.jsonl", f"{LINE}{end}{end}".encode(encoding)) == PAPER


def test_gzip_and_indented_json_are_read(read_paper):
    assert read_paper("a.jsonl.gz", gzip.compress(LINE.encode())) == PAPER
    assert read_paper("a.json", json.dumps([json.loads(LINE)], indent=1)) == PAPER
    assert read_paper("b.json", json.dumps(json.loads(LINE), indent=1)) == PAPER


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"title": "cut', "not valid JSON"),
        (b'{"title": "ni\xc3', "truncated"),
        (b"[1, 2]", "expected an object"),
        (b'{"title": {"es": 5}}', "in 'title'"),
        (b'{"title": "x", "year": "soon"}', "in 'year'"),
        (b'{"id": "r-9"}', "no title"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=range(7),
)
def test_a_bad_line_is_named_and_the_rest_is_read(read_file, line, cause):
    papers, [problem] = read_file("a.jsonl", b"\n".join([LINE.encode(), line, LINE.encode()]))
    assert papers == [PAPER, PAPER]
    assert (problem.line, problem.warning) == (2, False)
    assert cause in problem.message


def test_loose_values_are_taken_where_they_can_mean_one_thing(read_paper):
    line = {"ID": 7, "year": "2009", "title": "El sueño en la niñez", "keywords": {"spa": "sueño; niñez"}, "url": None}
    paper = read_paper("a.jsonl", json.dumps(line))
    assert (paper.id, paper.year, paper.lang) == ("7", 2009, "es")
    assert (paper.title, paper.keywords) == ({"es": "El sueño en la niñez"}, {"es": ("sueño", "niñez")})


def test_an_unknown_field_is_named_once(read_file):
    papers, [problem] = read_file("a.jsonl", '{"title": "One", "abstact": "x"}\n{"title": "Two", "abstact": "y"}')
    assert (len(papers), problem.line, problem.warning) == (2, 1, True)
    assert "'abstact'" in problem.message


def test_an_id_given_twice_is_named(read_file):
    _, [problem] = read_file("a.jsonl", '{"id": "a", "title": "One"}\n{"id": "a", "title": "Two"}')
    assert "the id 'a', as 'Two' does" in problem.message


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["es", "raw", "text"]), inner),
    max_leaves=6,
)


@given(st.dictionaries(st.sampled_from(list(vars(PAPER))), VALUES))
def test_any_object_gives_one_paper_or_one_error(fields):
    items = list(jsonl.stream(File.of(json.dumps(fields).encode(), "a.jsonl")))
    assert len([item for item in items if not (isinstance(item, Problem) and item.warning)]) == 1
