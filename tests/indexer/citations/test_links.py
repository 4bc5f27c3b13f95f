import gzip
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.paper import Paper, Reference
from termclue.indexer.citations.links import resolve
from termclue.indexer.citations.references import complete

LONG = "Large-scale wind maps for small islands"
PAPERS = [
    Paper(
        "maps",
        year=2009,
        authors=("Ana Ruiz Soto", "Gil, Blas"),
        title={"en": LONG, "es": "Mapas eólicos a gran escala para islas pequeñas"},
        doi="10.1234/Maps",
    ),
    Paper("short", year=2005, authors=("Wei Li",), title={"en": "Wind energy systems"}),
    Paper("talk", year=2001, authors=("Eva Sanz",), title={"en": "Measuring gusts with cheap anemometers"}),
    Paper("article", year=2002, authors=("Eva Sanz",), title={"en": "Measuring gusts with cheap anemometers"}),
    Paper("bare", title={"en": "Blade erosion in salty air: a field study"}),
    Paper("bare-short", title={"en": "Introduction"}),
]


def cited(reference):
    return resolve([*PAPERS, Paper("citing", references=(reference,))])[-1].references[0].id


@pytest.mark.parametrize(
    ("reference", "paper"),
    [
        (Reference(id="short", doi="10.1234/maps", title=LONG), "short"),
        (Reference(id="gone", title=LONG), "maps"),
        (Reference(id="gone"), ""),
        (Reference(doi="https://doi.org/10.1234/MAPS", title="Blade erosion in salty air: a field study"), "maps"),
        (Reference(title="MAPAS EOLICOS a gran es- cala para islas pequenas."), "maps"),
        (Reference(title="Largescale windmaps for small islands"), "maps"),
        (Reference(title="Wind energy systems"), ""),
        (Reference(title="Measuring gusts with cheap anemometers"), ""),
        (Reference(), ""),
    ],
)
def test_an_id_comes_before_a_doi_and_a_doi_before_a_title(reference, paper):
    assert cited(reference) == paper


@pytest.mark.parametrize(
    ("raw", "paper"),
    [
        (f"R UIZ A. (2009). {LONG}. In WIND.", "maps"),
        (f"Gil B. (2010). {LONG}. In WIND.", "maps"),
        (f"Ruiz A 2009 {LONG} Wind Letters", "maps"),
        ("Ruiz A. (2009). Large-scale wind map for smal islands.", "maps"),
        (f"Ruiz A. (2014). {LONG}. PhD thesis.", ""),
        (f"Mora F. (2009). {LONG}.", ""),
        (f"Mora F. (2009). Calm days. Ruiz A. (2009). {LONG}.", ""),
        ("L I W. (2005). Wind energy systems. In WIND.", "short"),
        ("Oliva P. (2005). Wind energy systems. Berlin.", ""),
        ("Li W. (2005). A survey of failures in offshore wind energy systems.", ""),
        ("Sanz E. (2001). Measuring gusts with cheap anemometers.", "talk"),
        ("Sanz E. (2002). Measuring gusts with cheap anemometers.", "article"),
        ("Mora F. (1990). Blade erosion in salty air: a field study.", "bare"),
        ("Mora F. (1990). Introduction.", ""),
    ],
)
@pytest.mark.parametrize("title_found", [True, False])
def test_authors_and_year_decide_whether_a_title_means_the_paper(raw, paper, title_found):
    reference = complete(Paper(references=(Reference(raw),))).references[0] if title_found else Reference(raw)
    assert cited(reference) == paper


def test_a_paper_never_cites_itself():
    references = (Reference(id="maps"), Reference(doi="10.1234/Maps"), Reference(title=LONG))
    [paper] = resolve([replace(PAPERS[0], references=references)])
    assert [reference.id for reference in paper.references] == ["", "", ""]


@given(st.permutations(PAPERS))
def test_links_do_not_depend_on_the_order_of_the_papers(papers):
    citing = Paper("citing", references=tuple(Reference(title=paper.heading) for paper in PAPERS))
    first, *rest = resolve([citing, *papers])
    assert rest == papers
    assert [reference.id for reference in first.references] == ["maps", "", "", "", "bare", ""]


def test_real_french_references_resolve_to_english_papers(shared):
    def load(corpus):
        files = sorted((shared / "corpora" / corpus).glob("*.jsonl.gz"))
        lines = (line for file in files for line in gzip.decompress(file.read_bytes()).splitlines())
        return [replace(msgspec.json.decode(line, type=Paper), text="") for line in lines]

    french, english = [complete(paper) for paper in load("taln")], load("acl")
    ids = {paper.id for paper in english}
    linked = resolve(french + english)[: len(french)]
    assert sum(reference.id in ids for paper in linked for reference in paper.references) >= 3400
