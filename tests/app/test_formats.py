"""What users have stored must open in every later release.

`formats/N` is an invented project as format N stores it. Never write one again: add a migration, and a new folder.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from termclue import Project
from termclue.app.services.settings_file import load_settings
from termclue.app.services.stores import publish
from termclue.core.errors import InputError
from termclue.core.named_arrays import to_tables
from termclue.core.paper import Mention, Paper, Reference
from termclue.core.settings import ContextSettings, EngineSettings, Settings
from termclue.glossary.review.decisions import Decision, Verdict
from termclue.glossary.review.journal import Journal
from termclue.ingest.dictionaries.dictionary import Dictionary
from termclue.ingest.library.bookmark import Bookmark
from termclue.ingest.library.database import Library
from termclue.ingest.library.record import Record
from termclue.store.schema.format import FORMAT

FORMATS = Path(__file__).with_name("formats")
OAI = "https://example.org/oai"
CITING = "El faro resiste la marea viva [1]."
FULL = Paper(
    id="faros-1",
    lang="es",
    year=2009,
    authors=("A. Peñajunco",),
    source="Anales de Valdeniebla",
    title={"es": "El faro de la isla", "en": "The lighthouse of the island"},
    abstract={"es": "Cada faro tiene un farero.", "en": "Each lighthouse has a keeper."},
    keywords={"es": ("faro", "marea viva"), "en": ("lighthouse", "spring tide")},
    text=CITING,
    references=(Reference("[1] Mareas vivas. 2001.", "faros-2", "Mareas vivas", "10.5555/faros.2", (CITING,)),),
    mentions=(Mention("en", "A fine paper on a lighthouse"),),
    doi="10.5555/faros.1",
    url="https://example.org/faros-1",
    license="CC0-1.0",
)
HARVESTED = Paper(
    id="faros-2",
    lang="es",
    year=2001,
    title={"es": "Mareas vivas", "en": "Spring tides"},
    keywords={"es": ("marea viva",), "en": ("spring tide",)},
)


@pytest.fixture(params=sorted(folder.name for folder in FORMATS.iterdir()))
def stored(request, tmp_path):
    return Project(shutil.copytree(FORMATS / request.param, tmp_path / "project"))


@pytest.fixture
def indexed(stored):
    stored.index()
    return stored


def build_of(project):
    folder = project.folder / "index"
    return folder / (folder / "current").read_text()


def test_settings_are_read_whole(stored):
    context = ContextSettings("tf-idf", 100, False, False, False)
    assert stored.settings == Settings(lang="es", context=context, clues=(("mentions.en", "title.es"),))


def test_the_engine_settings_of_format_1_are_read(tmp_path):
    (tmp_path / "termclue.yaml").write_text("format: 1\nengine: {url: 'http://a', prefix: p, shards: 3, replicas: 2}")
    assert load_settings(tmp_path).engine == EngineSettings("http://a", "p", 3, 2)


def test_papers_dictionaries_and_harvests_are_read_whole(stored):
    with Library(stored.folder) as library:
        assert list(library.records()) == [Record(FULL, "anales.jsonl", "jsonl"), Record(HARVESTED, OAI, "oai")]
        assert library.dictionaries() == [Dictionary("costa.tsv", "es", (("island", "isla"), ("keeper", "farero")))]
        assert library.bookmark(OAI, "anales") == Bookmark(OAI, "anales", "2020-01-01", "2021-01-01", "page-2")


def test_decisions_are_read_whole(stored):
    time = "2021-02-03T04:05:06+00:00"
    assert list(Journal(stored.folder).read("es")) == [
        Decision("lighthouse", "fanal", Verdict.ACCEPTED, "As the client says", time),
        Decision("island", "isla", Verdict.REJECTED, "", time),
    ]


def test_the_stored_data_alone_gives_an_index_that_obeys_the_decisions(indexed):
    answers = indexed.translate_all(["spring tide", "lighthouse"])
    assert [answer.translations[0].text for answer in answers] == ["marea viva", "fanal"]


def edit_manifest(project, **changes):
    path = build_of(project) / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def rename_features(project):
    index = project.store.index
    publish(
        replace(index, tables=index.tables | to_tables(("gone: feature",), "networks.0.names")),
        project.folder,
        project.settings,
    )


OUTDATED = {
    "older termclue": lambda project: edit_manifest(project, format=FORMAT - 1),
    "another version of the ranker": rename_features,
}


@pytest.mark.parametrize("cause", OUTDATED)
def test_an_outdated_index_is_built_again_at_first_use(indexed, run, cause):
    OUTDATED[cause](indexed)
    first, second = (run(indexed, "translate", "spring tide") for _ in range(2))
    assert cause in first.stderr
    assert "marea viva" in first.stdout
    assert (second.stdout, second.stderr) == (first.stdout, "")


def test_an_outdated_index_with_no_library_says_where_to_build_it(indexed, run):
    OUTDATED["older termclue"](indexed)
    (indexed.folder / "library.sqlite").unlink()
    result = run(indexed, "translate", "spring tide")
    assert result.exit_code == 1
    assert "run `termclue index` in the project that has the papers" in result.stderr
    assert not (indexed.folder / "library.sqlite").exists()


SPOILS = {
    "newer termclue": lambda project: edit_manifest(project, format=FORMAT + 1),
    "outdated": lambda project: edit_manifest(project, tables=["index.summary.json"]),
    "damaged": lambda project: next(build_of(project).glob("index.tables.links*")).unlink(),
    "is damaged": lambda project: (build_of(project) / "index.catalogue.years.npy").write_bytes(b""),
    "index is damaged": lambda project: (project.folder / "index" / "current").write_bytes(b"\0\xff"),
}


@pytest.mark.parametrize("cause", SPOILS)
def test_an_index_that_cannot_be_used_is_refused_until_it_is_built_again(indexed, run, cause):
    SPOILS[cause](indexed)
    for command in (["translate", "spring tide"], ["search", "faro"], ["status"]):
        result = run(indexed, *command)
        assert (result.exit_code, result.stdout) == (1, "")
        assert cause in result.stderr
        assert "run `termclue index`" in result.stderr
    assert run(indexed, "index").exit_code == 0
    assert "marea viva" in run(indexed, "translate", "spring tide").stdout


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("termclue.yaml", ["index"]),
        ("termclue.yaml", ["translate", "lighthouse"]),
        ("library.sqlite", ["index"]),
        ("decisions.sqlite", ["translate", "lighthouse"]),
    ],
)
def test_data_in_a_newer_format_is_refused_and_left_as_it_is(indexed, run, name, command):
    path = indexed.folder / name
    if path.suffix == ".yaml":
        path.write_text("format: 99\nnew_option: true\n")
    else:
        with closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA user_version = 99")
    before, result = path.read_bytes(), run(indexed, *command)
    assert (result.exit_code, path.read_bytes()) == (1, before)
    assert "format 99" in result.stderr
    assert "upgrade termclue" in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lang: en", "lang is the language besides English"),
        ("langs: es", "no option 'langs'; did you mean 'lang'"),
        ("context: {dimensions: -3}", "context.dimensions must be at least 1"),
        ("context: {weighting: none}", "`context.weighting`"),
        ("engine: {url: 'http://a', prefix: p, shards: 0}", "engine.shards must be at least 1"),
        ("lang: es\n\tformat: 1", "line 2"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, text, message):
    (tmp_path / "termclue.yaml").write_text(text)
    with pytest.raises(InputError, match=f"termclue.yaml.*{message}"):
        load_settings(tmp_path)
