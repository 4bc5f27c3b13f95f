import os

import pytest

from termclue import Project
from termclue.store.engine.connection import Connection


@pytest.fixture(scope="module")
def engine_project(sample, tmp_path_factory):
    if not (url := os.environ.get("TERMCLUE_TEST_ENGINE")):
        pytest.skip("needs a real engine: run `termclue engine start`, and put its URL in TERMCLUE_TEST_ENGINE")
    project = Project(tmp_path_factory.mktemp("engine"))
    project.index(sample / "papers.jsonl", sample / "dictionary.tsv", engine=url)
    yield project
    engine = Connection(url)
    for index in engine.request("GET", f"/{project.settings.engine.prefix}-*/_alias"):
        engine.request("DELETE", f"/{index}")


@pytest.mark.parametrize("source", ["en", "es"])
def test_both_stores_give_the_same_ratios(sample_project, engine_project, source):
    assert engine_project.clues(source=source) == sample_project.clues(source=source)
    assert engine_project.clues("year:[2012 TO *]") == sample_project.clues("year:[2012 TO *]")


@pytest.mark.parametrize("source", ["en", "es"])
@pytest.mark.parametrize("method", ["context", "rerank", "clues"])
def test_both_stores_give_the_same_evaluation(sample_project, engine_project, source, method):
    embedded, engine = (p.evaluate(source=source, methods=method, folds=2) for p in (sample_project, engine_project))
    assert engine.methods == embedded.methods
