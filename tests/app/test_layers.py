"""Papers that come and go in layers give the index that a full build would, on either store."""

import multiprocessing
import os
import secrets
import shutil
import signal
from dataclasses import replace
from itertools import count
from pkgutil import resolve_name
from unittest import mock

import msgspec
import psutil
import pytest

from termclue import Project
from termclue.app.services.folder import engine_owner
from termclue.app.services.folder.settings_file import save_settings
from termclue.app.services.indexing import building
from termclue.core.paper import Paper, Reference
from termclue.core.settings import EngineSettings, Settings
from termclue.indexer import changes, layers, workers
from termclue.store.engine.connection import Connection
from termclue.store.protocol import ClueSearch, PaperSearch, WordSearch
from termclue.store.query import And, Not, Phrase

TIDES = Paper(
    "tides",
    "es",
    2020,
    ("Ana Peñajunco",),
    title={"es": "La marea viva y la memoria de trabajo", "en": "The spring tide and working memory"},
    abstract={"es": "Medimos la marea viva en la costa.", "en": "We measure the spring tide on the coast."},
    keywords={"es": ("marea viva", "memoria de trabajo"), "en": ("spring tide", "working memory")},
)
CITER = Paper(
    "citer", "es", text="Sube el agua [1].", references=(Reference(f"[1] A. Peñajunco. {TIDES.title['es']}. 2020."),)
)


@pytest.fixture(autouse=True)
def _layers_for_a_small_corpus(monkeypatch):
    monkeypatch.setattr(changes, "LEAST_BYTES", 0)
    monkeypatch.setattr(changes, "MOST_DRIFT", 0.5)
    monkeypatch.setattr(building, "FEW_PASSAGES", 0)


@pytest.fixture(params=["embedded", "engine"])
def layered(request, project):
    if request.param == "embedded":
        yield project
        return
    if not (url := os.environ.get("TERMCLUE_TEST_ENGINE")):
        pytest.skip("needs a real engine: run `termclue engine start`, and put its URL in TERMCLUE_TEST_ENGINE")
    prefix = f"test-{secrets.token_hex(4)}"
    save_settings(project.folder, Settings(lang="es", engine=EngineSettings(url, prefix)))
    project.index()
    yield project
    for index in Connection(url).request("GET", f"/{prefix}-*/_alias"):
        Connection(url).request("DELETE", f"/{index}")


def add(project, *papers):
    path = project.folder.parent / f"{papers[0].id}.jsonl"
    path.write_bytes(b"\n".join(paper.to_json() for paper in papers))
    return project.index(path).summary


def documents(store):
    [hits] = store.search([PaperSearch(And(()), 999)])
    return {document.number: document for document in store.documents(hits.papers)}


def described(store):
    """All that must not depend on how the papers arrived, by their ids."""
    held = documents(store)
    ids = {number: document.paper.id for number, document in held.items()}
    entries = store.entries("es", ["marea viva", "memoria de trabajo", "memoria", "comprension lectora"])
    search = ClueSearch("working memory", (("title.en",), ("keywords.en",)), ("title.es", "keywords.es", "prose.es"))
    [clues] = store.count_clues([search], [[entry.number for entry in entries.values()]])
    return {
        "documents": {document.paper.id: replace(document, number=0) for document in held.values()},
        "summary": replace(store.summary, lexicon={}, repeated={}, keyword_pairs=0, drift=0, layers=0),
        "entries": [(e.key, e.forms, e.count, e.papers, {ids[n] for n in e.listed_in}) for e in entries.values()],
        "clues": (clues.papers.tolist(), clues.together.tolist()),
        "passages": {(ids[p.paper], p.texts) for p in store.passages("en", ["working memory"], 99)[0]},
        "pairs": {(ids[pair.paper], pair.keys) for pair in store.pairs("en", ["working memory"])[0]},
        "others": store.search([PaperSearch(Not(Phrase("title.es", "memoria")), 0)])[0].total,
        "words": [store.links.vocabularies[1].count(word) for word in ("marea", "memoria")],
    }


def test_added_changed_and_removed_papers_give_what_a_full_build_gives(layered, sample):
    papers = msgspec.json.Decoder(Paper).decode_lines((sample / "papers.jsonl").read_bytes())
    add(layered, CITER)
    add(layered, TIDES)
    add(layered, replace(papers[4], year=1999, keywords={}))
    summary = layered.remove(papers[0].id).summary
    assert (summary.layers, summary.papers, 0 < summary.drift < 0.5) == (5, len(papers) + 1, True)
    assert layered.translate("spring tide").translations[0].text == "marea viva"
    found = described(layered.store)
    assert found["documents"]["tides"].derived["citation_summary.es"] == (CITER.text,)
    assert layered.index(rebuild=True).summary.layers == 1
    assert found == described(layered.store)


def test_a_removed_paper_leaves_no_term_link_or_evidence(layered):
    add(layered, TIDES)
    store = layered.store
    [[number]] = store.made_of("es", [WordSearch(({"marea": 9}, {"viva": 9}), 1, 1)])
    assert store.numbered("es", [number])[0].key == "marea viva"
    assert layered.translate("spring tide", method="context").translations
    layered.remove("tides")
    store = layered.store
    assert store.entries("es", ["marea viva"]) == {}
    assert (store.links.aligned.chances(0, "tide", 1), store.links.listed.chances(0, "tide", 1)) == ({}, {})
    assert "marea viva" not in [each.text for each in layered.translate("spring tide").translations]


def test_layers_are_merged_and_enough_drift_brings_a_full_build(layered, monkeypatch):
    monkeypatch.setattr(changes, "MOST_LAYERS", 3)
    lone = [Paper(f"p{n}", "es", title={"es": f"Un faro nuevo, el {n}"}) for n in range(4)]
    assert [add(layered, paper).layers for paper in lone[:3]] == [2, 3, 2]
    assert layered.store.entries("es", ["faro nuevo"])["faro nuevo"].count == 3
    assert len(documents(layered.store)) == 62
    monkeypatch.setattr(changes, "MOST_DRIFT", 0)
    summary = add(layered, lone[3])
    assert (summary.layers, summary.drift) == (1, 0)


def until_killed(change, function, call):
    original, calls = resolve_name(function), count(1)

    def fatal(*arguments, **options):
        if next(calls) == call:
            os.kill(os.getpid(), signal.SIGKILL)
        return original(*arguments, **options)

    with mock.patch(function, fatal):
        change()


def killed(change, function, call=1):
    process = multiprocessing.get_context("fork").Process(
        target=until_killed, args=(change, f"termclue.{function}", call)
    )
    process.start()
    process.join()
    assert process.exitcode == -signal.SIGKILL


@pytest.mark.parametrize(
    ("layered", "function", "call", "is_done"),
    [
        *(("embedded", "core.tasks.Workers._finish", call, False) for call in (1, 4, 9, 15, 20)),
        ("embedded", "store.embedded.files.commit", 1, False),
        ("embedded", "store.embedded.files.sweep", 2, True),
        ("engine", "store.engine.connection.Connection.write", 3, False),
        ("engine", "store.engine.connection.Connection.write", 7, False),
        ("engine", "store.engine.publishing._alias", 1, True),
    ],
    indirect=["layered"],
)
def test_a_killed_merge_leaves_the_old_index_or_the_new(layered, monkeypatch, function, call, is_done):
    monkeypatch.setattr(changes, "MOST_LAYERS", 3)
    add(layered, CITER)
    layered.remove("sample-02")
    before = described(layered.store)
    killed(lambda: add(layered, TIDES), function, call)
    after = described(Project(layered.folder).store)
    assert (add(layered, TIDES).layers, layered.status().stale) == (2, False)
    assert after == (described(layered.store) if is_done else before)
    assert len(list((layered.folder / "index" / "es").iterdir())) == 1 + 2 * 3  # Two layers and the ranker's tables.


@pytest.mark.parametrize("function", ["app.services.indexing.building.build", "app.services.indexing.updating.tidy"])
def test_an_interrupted_remove_is_finished_by_running_it_again(project, run, function):
    killed(lambda: project.remove("sample-02"), function)
    assert run(project, "remove", "sample-02").exit_code == 0
    assert "sample-02" not in {document.paper.id for document in documents(project.store).values()}
    assert "no paper has the id 'sample-02'" in run(project, "remove", "sample-02").stderr


@pytest.mark.skipif(os.name != "posix", reason="counts file descriptors")
def test_an_open_index_holds_one_file_for_each_layer_however_many_segments(project, monkeypatch):
    monkeypatch.setattr(layers, "BATCH_BYTES", 8000)
    monkeypatch.setattr(layers, "_SMALL_BYTES", 0)
    monkeypatch.setattr(workers, "CORES", 1)
    project.index(rebuild=True)
    add(project, TIDES)
    before, opened = psutil.Process().num_fds(), Project(project.folder)
    assert opened.translate("spring tide").translations
    assert len(opened.store.index.segments) > 8
    assert psutil.Process().num_fds() - before <= 3


@pytest.mark.parametrize("layered", ["engine"], indirect=True)
def test_a_copy_gets_its_own_indices_and_a_moved_project_keeps_them(layered, tmp_path, monkeypatch):
    engine, papers = layered.settings.engine, layered.store.summary.papers
    monkeypatch.setattr(engine_owner, "default_prefix", lambda _: f"{engine.prefix}-copy")  # So that it is deleted.
    (reader := tmp_path / "reader").mkdir()
    shutil.copy(layered.folder / "termclue.yaml", reader)
    copy = Project(shutil.copytree(layered.folder, tmp_path / "copy"))
    moved = Project(layered.folder.rename(tmp_path / "moved"))
    ids = [each.paper.id for each in moved.store.documents([0, 1])]
    assert (copy.remove(ids).summary.papers, Project(reader).store.summary.papers) == (papers - 2, papers)
    moved.remove(ids[0])
    assert (Project(reader).store.summary.papers, copy.store.summary.papers) == (papers - 1, papers - 2)
    assert (moved.settings.engine, copy.settings.engine.prefix) == (engine, f"{engine.prefix}-copy")
