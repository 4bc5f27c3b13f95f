import json

import pytest

from termclue.core.errors import Problem
from termclue.ingest.library.merging import merge
from termclue.ingest.library.record import Record
from termclue.ingest.readers.pipeline import read


def test_every_awkward_file_is_read_as_expected(shared):
    folder = shared / "formats" / "awkward"
    wrong = {}
    for case in json.loads((folder / "expected.json").read_bytes()):
        items = list(read([folder / case["file"]]))
        papers = [json.loads(item.paper.to_json()) for item in items if isinstance(item, Record)]
        errors = [item.file.rpartition("/")[2] for item in items if isinstance(item, Problem)]
        found = {**next(iter(papers), {}), "papers": len(papers), "error": " ".join(errors)}
        expected = {"error": ""} | case["expect"]
        if case["file"] == "pdflatex-drawn-accents.pdf":  # It also prints English, which its entry does not list.
            found |= {key: {"es": found[key]["es"]} for key in case["expect"]}
        wrong |= {(case["file"], key): found.get(key) for key in expected if found.get(key) != expected[key]}
    assert wrong == {}


@pytest.mark.parametrize("kind", ["exports", "memories"])
def test_every_export_and_memory_is_read_as_expected(shared, kind):
    folder = shared / "formats" / kind
    for case in json.loads((folder / "expected.json").read_bytes()):
        papers = [json.loads(item.paper.to_json()) for item in read([folder / case["file"]])]
        found = {**papers[0], "papers": len(papers)}
        for key, expected in case["expect"].items():
            value = (
                {lang: found.get(key, {}).get(lang) for lang in expected} if isinstance(expected, dict) else found[key]
            )
            assert value == expected, case["file"]


@pytest.mark.parametrize("folder", ["acl-xml", "bibtex", "crossref", "csv", "jats", "oai", "ojs-html", "ris", "tei"])
def test_every_sample_gives_papers_with_a_title(shared, folder):
    items = list(read([shared / "formats" / folder]))
    assert [item for item in items if isinstance(item, Problem) and not item.warning] == []
    assert all(item.paper.title for item in items if isinstance(item, Record))
    assert {item.file for item in items} == {str(path.resolve()) for path in (shared / "formats" / folder).iterdir()}


@pytest.mark.parametrize(("corpus", "count"), [("psisoc", 2371), ("taln", 1465), ("ujcm", 125), ("anlp", 564)])
def test_a_corpus_loses_no_paper(shared, corpus, count):
    assert len(merge(item for item in read([shared / "corpora" / corpus]) if isinstance(item, Record))) == count
