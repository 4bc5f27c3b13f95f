"""`index` is killed, runs out of disk, or meets another. The project still answers, and nothing is lost."""

import multiprocessing
import os
import resource
import secrets
import signal
from itertools import count
from pkgutil import resolve_name
from unittest import mock

import pytest

from termclue import Project
from termclue.app.services.folder.settings_file import save_settings
from termclue.core.paper import Paper
from termclue.core.settings import EngineSettings, Settings
from termclue.glossary.review.decisions import Decision, Verdict
from termclue.glossary.review.journal import Journal
from termclue.ingest.library.database import Library
from termclue.store.engine.connection import Connection
from termclue.store.engine.layout import ROLES

FORK = multiprocessing.get_context("fork")
DECISION = Decision("buoy", "boya", Verdict.ACCEPTED)
OLD, NEW, OTHER = {"lighthouse": "faro"}, {"tide": "marea", "wave": "ola"}, {"reef": "arrecife"}


def papers(project, terms):
    """A file with one paper for each term, which lists it as a keyword."""
    path = project.folder.parent / f"{'-'.join(terms)}.jsonl"
    listing = [Paper(en, "es", keywords={"en": (en,), "es": (es,)}, title={"es": es}) for en, es in terms.items()]
    path.write_bytes(b"\n".join(paper.to_json() for paper in listing))
    return path


def answers(project):
    found = Project(project.folder).translate_all(OLD | NEW | OTHER)
    return {answer.term: answer.translations[0].text for answer in found if answer.translations}


def assert_kept(project, terms):
    with Library(project.folder) as library:
        assert {record.paper.id for record in library.records()} == terms.keys()
    assert list(Journal(project.folder).read("es")) == [DECISION]


def builds(project):
    """How many builds take up room, whole or not."""
    if engine := project.settings.engine:
        return len(Connection(engine.url).request("GET", f"/{engine.prefix}-*/_alias")) / len(ROLES)
    return (
        len(list((project.folder / "index" / "es").glob("*[!n]"))) / 6
    )  # A layer, tables and vectors, each with a mark.


@pytest.fixture(params=["embedded", "engine"])
def project(request, tmp_path):
    project, engine = Project(tmp_path / "project"), None
    project.folder.mkdir()
    if request.param == "engine":
        if not (url := os.environ.get("TERMCLUE_TEST_ENGINE")):
            pytest.skip("needs a real engine: run `termclue engine start`, and put its URL in TERMCLUE_TEST_ENGINE")
        engine = EngineSettings(url, f"test-{secrets.token_hex(4)}")
    save_settings(project.folder, Settings(engine=engine))
    project.index(papers(project, OLD))
    Journal(project.folder).add([DECISION], "es")
    yield project
    if engine:
        connection = Connection(engine.url)
        connection.request("DELETE", "/" + ",".join(connection.request("GET", f"/{engine.prefix}-*/_alias")))


def index_until_killed(project, path, function, call):
    """Runs `index` in a process that is killed as it makes this call to a function."""
    original, calls = resolve_name(function), count(1)

    def fatal(*arguments, **options):
        if next(calls) == call:
            os.kill(os.getpid(), signal.SIGKILL)
        return original(*arguments, **options)

    with mock.patch(function, fatal):
        project.index(path)


@pytest.mark.parametrize(
    ("project", "function", "call", "stored", "answered"),
    [
        ("embedded", "ingest.library.database.Library.put", 2, OLD, OLD),
        ("embedded", "indexer.analysis.papers.complete", 2, OLD | NEW, OLD),
        ("embedded", "store.embedded.files.fill", 2, OLD | NEW, OLD),
        ("embedded", "store.embedded.files.write_atomically", 1, OLD | NEW, OLD),
        ("embedded", "store.embedded.files.sweep", 2, OLD | NEW, OLD | NEW),
        ("engine", "store.engine.connection.Connection.write", 3, OLD | NEW, OLD),
        ("engine", "store.engine.publishing._switch", 1, OLD | NEW, OLD),
        ("engine", "app.services.indexing.updating.save_settings", 1, OLD | NEW, OLD | NEW),
    ],
    indirect=["project"],
)
def test_a_killed_index_leaves_one_whole_build_and_the_next_clears_up(project, function, call, stored, answered):
    path = papers(project, NEW)
    process = FORK.Process(target=index_until_killed, args=(project, path, f"termclue.{function}", call))
    process.start()
    process.join()
    assert process.exitcode == -signal.SIGKILL
    assert_kept(project, stored)
    assert answers(project) == answered
    project.index([path, papers(project, OTHER)])
    assert answers(project) == OLD | NEW | OTHER
    assert builds(project) == (2 if project.settings.engine else 1)


def without_room(function):
    """The function, with a limit on the size of files that makes its writes fail as on a full disk."""

    def cramped(*arguments):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (200, limits[1]))
        try:
            return function(*arguments)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return cramped


@pytest.mark.parametrize(
    ("project", "function", "place", "stored"),
    [
        ("embedded", "ingest.library.additions.add_papers", "library.sqlite", OLD),
        ("embedded", "app.services.indexing.building.build_layer", "index/es", OLD | NEW),
        ("embedded", "store.embedded.files.write_part", "index/es", OLD | NEW),
        ("engine", "app.services.indexing.building.build_layer", "index/es", OLD | NEW),
    ],
    indirect=["project"],
)
def test_a_full_disk_is_named_and_the_old_index_stays(project, run, function, place, stored):
    path = papers(project, NEW)
    with mock.patch(f"termclue.{function}", without_room(resolve_name(f"termclue.{function}"))):
        result = run(project, "index", path)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Error: {project.folder / place}: ")
    assert_kept(project, stored)
    assert (answers(project), builds(project)) == (OLD, 1)
    project.index(path)
    assert answers(project) == OLD | NEW


def test_two_at_once_take_turns_while_a_reader_sees_only_whole_builds(project):
    processes = [FORK.Process(target=project.index, args=(papers(project, terms),)) for terms in (NEW, OTHER)]
    for process in processes:
        process.start()
    while any(process.is_alive() for process in processes):
        assert answers(project) in (OLD, OLD | NEW, OLD | OTHER, OLD | NEW | OTHER)
    assert [process.exitcode for process in processes] == [0, 0]
    assert answers(project) == OLD | NEW | OTHER
    assert_kept(project, OLD | NEW | OTHER)


@pytest.mark.parametrize("project", ["engine"], indirect=True)
def test_a_look_up_that_two_builds_overtake_answers_from_the_newest(project):
    overtaken = Project(project.folder).translate_all(["reef"])
    project.index(papers(project, NEW))
    project.index(papers(project, OTHER))
    assert [answer.translations[0].text for answer in overtaken] == ["arrecife"]


@pytest.mark.parametrize("project", ["engine"], indirect=True)
def test_a_folder_with_only_the_settings_answers_and_cannot_replace_the_index(project, run, tmp_path):
    second = Project(tmp_path / "second")
    second.folder.mkdir()
    save_settings(second.folder, project.settings)
    result = run(second, "index", papers(project, NEW))
    assert result.exit_code == 1
    assert "add papers on the machine that has them" in result.stderr
    assert answers(second) == OLD
    assert not second.status().stale
