"""What users have stored must open in every later release.

`formats/N` is an invented project as the release with library format N stored it. Never write one again: add a
migration, and a new folder.
"""

import json
import os
import re
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from termclue import Project
from termclue.app.services.folder.settings_file import load_settings, save_settings
from termclue.app.services.glossaries.stored import GlossaryStore
from termclue.core.errors import InputError
from termclue.core.named_arrays import to_tables
from termclue.core.paper import Mention, Paper, Reference
from termclue.core.settings import ContextSettings, EngineSettings, Settings
from termclue.glossary.review.decisions import Decision, Verdict
from termclue.glossary.review.journal import Journal
from termclue.ingest.library.bookmark import Bookmark
from termclue.ingest.library.database import Library
from termclue.ingest.library.dictionary import Dictionary
from termclue.ingest.library.record import Record
from termclue.store.embedded import files
from termclue.store.schema.format import FORMAT
from termclue.store.schema.index import Fitted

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


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(shutil.copytree(FORMATS / "3", tmp_path_factory.mktemp("formats") / "project"))
    project.index()
    return project


@pytest.fixture
def indexed(built, tmp_path):
    return Project(shutil.copytree(built.folder, tmp_path / "project"))


def build_of(project):
    return project.folder / "index" / "es"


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


@pytest.mark.parametrize("stored", ["3"], indirect=True)
def test_a_clients_term_base_is_read_whole(stored):
    decisions = Journal(stored.folder, "Puerto Claro").read("es")
    assert {(each.english, each.foreign, each.verdict, each.note) for each in decisions} == {
        ("keeper", "farero", "rejected", ""),
        ("keeper", "torrero", "accepted", "The harbour's own word"),
        ("spring tide", "marea de sicigia", "admitted", ""),
        ("buoy", "baliza", "rejected", "Until 2019"),
        ("neap tide", "marea muerta", "accepted", ""),
    }


def test_a_stored_glossary_is_read_whole(indexed):
    [glossary] = (store := GlossaryStore(indexed.folder)).all()
    assert (glossary.title, glossary.scope.termbase, glossary.terms) == ("Tides", "Puerto Claro", 4)
    assert store.manuscript(glossary).startswith("The keeper of the lighthouse watches")
    lines = store.lines(glossary, indexed.using(termbase="Puerto Claro").workspace.reviewed())
    assert [(line.entry.term, line.entry.translation, line.entry.occurrences) for line in lines][:3] == [
        ("keeper", "torrero", 2),
        ("lighthouse", "fanal", 2),
        ("spring tide", "marea viva", 2),
    ]


def test_the_stored_data_alone_gives_an_index_that_obeys_the_decisions(stored):
    stored.index()
    answers = stored.translate_all(["spring tide", "lighthouse"])
    assert [answer.translations[0].text for answer in answers] == ["marea viva", "fanal"]


def edit_manifest(project, **changes):
    path = build_of(project) / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def rename_features(project):
    index = project.store.index
    tables = index.fitted.tables | to_tables(("gone: feature",), "weights.0.network.names")
    files.save(replace(index, fitted=Fitted(tables)), build_of(project))


def as_first_released(project):
    shutil.rmtree(build_of(project))
    (project.folder / "index" / "current").write_text("0123456789abcdef")


def largest_file(project):
    return max(build_of(project).iterdir(), key=lambda path: path.stat().st_size)


def overwrite_with_zeros(project):
    """The file keeps its size and its time of modification."""
    before = (path := largest_file(project)).stat()
    with path.open("r+b") as file:
        file.seek(before.st_size // 4)
        file.write(bytes(before.st_size // 2))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


OUTDATED = {
    "older termclue": lambda project: edit_manifest(project, format=FORMAT - 1),
    "another version of the ranker": rename_features,
    "by an older": as_first_released,
    "damaged": overwrite_with_zeros,
    "is damaged": lambda project: largest_file(project).unlink(),
    "es is damaged": lambda project: (build_of(project) / "manifest.json").write_bytes(bytes(99)),
}


@pytest.mark.parametrize("cause", OUTDATED)
def test_an_outdated_or_damaged_index_is_built_again_at_first_use(indexed, run, cause):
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


def test_index_reads_every_byte_before_it_says_that_all_is_up_to_date(indexed, run, monkeypatch):
    monkeypatch.setattr(files, "_stamp", lambda *_: "as a failing disk would leave it")
    assert "up to date" in run(indexed, "index").stdout
    overwrite_with_zeros(indexed)
    result = run(indexed, "index")
    assert ("damaged" in result.stderr, "up to date" in result.stdout) == (True, False)
    assert "marea viva" in run(indexed, "translate", "spring tide").stdout


def test_a_lost_library_is_refused_while_the_index_answers_and_can_be_recovered_from_it(indexed, run, sample):
    before = run(indexed, "translate", "spring tide").stdout
    (indexed.folder / "library.sqlite").unlink()
    for command in (["index"], ["index", "--rebuild"], ["index", sample / "papers.jsonl"], ["remove", "faros-1"]):
        result = run(indexed, *command)
        assert (result.exit_code, "index --recover" in result.stderr) == (1, True)
    assert run(indexed, "translate", "spring tide").stdout == before
    assert indexed.index(recover=True).summary.dictionary_entries == 2
    with Library(indexed.folder) as library:
        assert [record.paper for record in library.records()] == [FULL, HARVESTED]


def test_the_migration_drops_overlong_keywords_and_the_bookmarks_of_removed_journals(tmp_path):
    shutil.copy(FORMATS / "1" / "library.sqlite", tmp_path)
    long = replace(FULL, keywords={"es": ("boya", "x" * 40_000)})
    with closing(sqlite3.connect(tmp_path / "library.sqlite")) as db, db:
        db.execute("UPDATE papers SET paper = ? WHERE id = ?", (long.to_json(), FULL.id))
        db.execute("DELETE FROM papers WHERE id = ?", (HARVESTED.id,))
    with Library(tmp_path) as library:
        assert [record.paper.keywords for record in library.records()] == [{"es": ("boya",)}]
        assert library.bookmark(OAI, "anales") == Bookmark(OAI, "anales")


def test_removing_a_zip_file_removes_its_members(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name in ("faro", "molino"):
            archive.writestr(f"{name}/export.csv", f"title_es,title_en\nEl {name},The {name}\n")
    project = Project(tmp_path / "project")
    assert project.index(tmp_path / "a.zip", lang="es").added == 2
    project.remove(files=[tmp_path / "a.zip"])
    assert project.contents().files == ()


@pytest.mark.parametrize("stored", ["3"], indirect=True)
def test_removing_a_journals_papers_clears_its_bookmark(stored):
    stored.remove(FULL.id)
    with Library(stored.folder) as library:
        assert library.bookmark(OAI, "anales").since == "2020-01-01"
    stored.remove(files=OAI)
    with Library(stored.folder) as library:
        assert library.bookmark(OAI, "anales") == Bookmark(OAI, "anales")


COMMENTED = """# For the harbour job.
lang: es  # The client's.
engine:  # Ours.
  url: http://a
  prefix: p  # Agreed with the library.
# Smaller is quicker.
context: {dimensions: 100}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [COMMENTED, COMMENTED.replace("\n", "\r\n"), "# Nothing yet."])
@pytest.mark.parametrize(
    "change", [{"lang": "no", "other_langs": ("fr",)}, {"engine": None}, {"engine": EngineSettings("http://b", "p", 2)}]
)
def test_saving_an_option_keeps_every_comment(tmp_path, encoding, text, change):
    (path := tmp_path / "termclue.yaml").write_bytes(text.encode(encoding))
    save_settings(tmp_path, wanted := replace(load_settings(tmp_path), encoder="m", **change))
    assert load_settings(tmp_path) == wanted
    assert sorted(re.findall(r"#.*\.", path.read_text("utf-8"))) == sorted(re.findall(r"#.*\.", text))


def test_saving_an_option_changes_only_its_line(tmp_path):
    (path := tmp_path / "termclue.yaml").write_text(COMMENTED)
    save_settings(tmp_path, replace(load_settings(tmp_path), lang="fr"))
    assert path.read_text() == COMMENTED.replace("lang: es", "lang: fr")


def test_an_index_of_a_newer_format_is_refused_until_it_is_built_again(indexed, run):
    cause = "newer termclue"
    edit_manifest(indexed, format=FORMAT + 1)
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
        ("suggester: {url: 'http://a', model: m}\nsuggester: null", "line 2: suggester is set twice"),
        ("context:\n  dimensions: 50\n  dimensions: 250", "line 3: dimensions is set twice"),
        ("lang: es\n\tformat: 1", "line 2"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, text, message):
    (tmp_path / "termclue.yaml").write_text(text)
    with pytest.raises(InputError, match=f"termclue.yaml.*{message}"):
        load_settings(tmp_path)
