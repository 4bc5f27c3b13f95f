import json
import os
import shutil

import pytest

from termclue import Project
from termclue.store.engine.connection import Connection

PATHS = (
    "about",
    "complete?prefix=memo",
    "complete?from=es",
    "usage?term=faro&term=faro+automático&term=memoria+de+trabajo&term=?&lang=es",
    "facets?where=year:>=2020",
    "paper?id=sample-54&mark=working+memory",
    "paper?id=odd/1%3Fa=b%23c",
    "search?q=title:memor*",
    "search?q=A+lighthouse:+and?&journal=Boletín",
    "search?q=Ruiz",
    "facets?q=faro&country=CL",
    "clues",
    "check?where=year:2023",
    "translate?term=cognitive+load&top=1",
)


@pytest.fixture
def engine_project(built_project, tmp_path):
    if not (url := os.environ.get("TERMCLUE_TEST_ENGINE")):
        pytest.skip("needs a real engine: run `termclue engine start`, and put its URL in TERMCLUE_TEST_ENGINE")
    project = Project(shutil.copytree(built_project.folder, tmp_path / "engine" / "project"))
    project.index(engine=url)
    yield project
    engine = Connection(url)
    for index in engine.request("GET", f"/{project.settings.engine.prefix}-*/_alias"):
        engine.request("DELETE", f"/{index}")


def roughly(answer):
    """The stores add in different orders, which can move the last digit that is shown."""
    return json.loads(json.dumps(answer), parse_float=lambda text: pytest.approx(float(text), abs=0.0011))


def test_the_api_answers_alike_on_both_stores(engine_project, api, serve, manuscript):
    on_engine = serve(engine_project)
    for path in PATHS:
        assert on_engine.ask(path) == roughly(api.ask(path)), path
    embedded, remote = (each.post("/api/glossaries", data=manuscript).json()["rows"] for each in (api, on_engine))
    assert remote == roughly(embedded) != []


def test_jobs_change_the_engines_index_and_workers_answer_from_it(engine_project, serve, journal, draft):
    api = serve(engine_project, workers=1)
    api.outcome("harvest", url=f"{journal.url}/oai")
    assert api.ask("translate", term="ziggurat")["translations"][0]["text"] == "zigurat"
    check = api.outcome("check", file=api.upload("draft.tsv", draft), faults=["number"])["check"]
    assert [each["found"] for each in api.ask(f"checks/{check}")["draft_findings"]] == ["21"]
