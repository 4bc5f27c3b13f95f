import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.errors import ProjectError
from termclue.core.paper import Mention, Paper, Reference
from termclue.ingest.library.additions import add_dictionary, add_papers
from termclue.ingest.library.database import FILE_NAME, Bookmark, Changes, Library
from termclue.ingest.library.dictionary import Dictionary
from termclue.ingest.library.identity import made_id
from termclue.ingest.library.record import Record

MEMORY = Paper(
    lang="es",
    title={"es": "Memoria de trabajo y lectura"},
    abstract={"es": "Se estudió la memoria de trabajo de ciento veinte niños, que predijo su comprensión lectora."},
)
SPEECH = Paper(
    lang="es",
    title={"es": "Redes para el reconocimiento del habla"},
    abstract={"es": "Las redes neuronales reducen la tasa de error cuando se adaptan a cada hablante."},
)
RETITLED = replace(MEMORY, title={"es": "La memoria operativa en la escuela"})
WORDS = Dictionary("words.tsv", "es", (("memory", "memoria"), ("work", "trabajo")))


def record(paper, id="", file="/papers/a.jsonl", format="jsonl"):
    return Record(replace(paper, id=id or made_id(paper)), file, format)


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path) as opened:
        yield opened


def test_records_come_back_whole_after_reopening(tmp_path):
    full = replace(MEMORY, year=2010, references=(Reference("r", contexts=("c",)),), mentions=(Mention("en", "m"),))
    records = [record(full, "1", "/papers/a\udcf1o.jsonl"), record(SPEECH, "2")]
    with Library(tmp_path / "new") as library:
        assert add_papers(library, records[::-1]) == Changes(added=2)
    with Library(tmp_path / "new") as library:
        assert list(library.records()) == records


def test_a_moved_file_changes_nothing_and_its_later_edits_are_followed(library):
    add_papers(library, [record(MEMORY)])
    before = library.fingerprint()
    assert add_papers(library, [record(MEMORY)]) == Changes(unchanged=1)
    assert add_papers(library, [record(MEMORY, file="/moved")]) == Changes(unchanged=1)
    assert library.fingerprint() == before
    assert add_papers(library, [record(RETITLED, file="/moved")]) == Changes(changed=1)
    assert library.fingerprint() != before


def test_a_record_replaces_only_the_one_with_its_id_and_format(library):
    add_papers(library, [record(MEMORY, "1"), record(MEMORY, "1", format="pdf")])
    assert add_papers(library, [record(RETITLED, "1")]) == Changes(changed=1)
    assert list(library.records()) == [record(RETITLED, "1"), record(MEMORY, "1", format="pdf")]


@pytest.mark.parametrize(
    "edited",
    [RETITLED, replace(MEMORY, doi="10.1/x"), replace(MEMORY, source="Revista", abstract={"es": "Otro resumen."})],
)
def test_an_edited_paper_without_an_id_replaces_its_old_self(library, edited):
    add_papers(library, [record(MEMORY), record(SPEECH)])
    assert add_papers(library, [record(edited), record(SPEECH)]) == Changes(changed=1, unchanged=1)
    assert set(map(repr, library.records())) == {repr(record(edited)), repr(record(SPEECH))}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (record(MEMORY, format="pdf"), record(SPEECH, format="pdf")),
        (record(MEMORY, "1"), record(MEMORY, "2")),
        (record(MEMORY, "export-1", format="table"), record(SPEECH, "export-1", format="table")),
        [record(Paper(title={"es": f"Un estudio sobre {x}"}, keywords={"es": ("costa", "mar")})) for x in "ab"],
        [record(replace(MEMORY, title={"es": f"La memoria en {year}"}, year=year)) for year in (2001, 2002)],
        [record(Paper(title={"es": "Anales de la Facultad"}, text=paper.abstract["es"])) for paper in (MEMORY, SPEECH)],
        (record(replace(MEMORY, doi="10.1/talk")), record(replace(MEMORY, doi="10.1/article"))),
        (record(Paper(title={"es": "Editorial"}, text="Uno")), record(Paper(title={"es": "Editorial"}, text="Dos"))),
    ],
)
def test_another_file_saved_under_the_same_name_loses_nothing(library, old, new):
    add_papers(library, [old])
    assert add_papers(library, [new]) == Changes(added=1)
    assert len(list(library.records())) == 2


def test_two_papers_of_one_file_with_one_id_are_an_error_that_names_both(library):
    records = [record(MEMORY, "1"), record(SPEECH, "1")]
    (problem,) = add_papers(library, records).problems
    assert (problem.file, problem.warning) == ("/papers/a.jsonl", False)
    assert all(part in problem.message for part in (MEMORY.heading, SPEECH.heading, "/papers/a.jsonl"))
    assert add_papers(library, records) == Changes(unchanged=1, problems=(problem,))
    assert list(library.records()) == records[:1]


def test_two_versions_with_one_id_are_merged(library):
    changes = add_papers(
        library, [record(replace(MEMORY, url="https://example.org"), "1"), record(replace(MEMORY, text="T"), "1")]
    )
    assert [problem.warning for problem in changes.problems] == [True]
    assert list(library.records()) == [record(replace(MEMORY, url="https://example.org", text="T"), "1")]


@pytest.mark.parametrize("together", [True, False])
def test_a_paper_whose_id_another_file_has_taken_is_kept_and_its_citations_follow(library, together):
    citing = Paper(title={"es": "Una réplica"}, references=(Reference(id="a"),))
    first, second = [record(MEMORY, "a")], [record(citing, "b", "/b.jsonl"), record(SPEECH, "a", "/b.jsonl")]
    for records in [first + second] if together else [first, second]:
        add_papers(library, records)
    held = {each.paper.heading: each.paper for each in library.records()}
    assert (held[MEMORY.heading].id, held["Una réplica"].references[0].id) == ("a", held[SPEECH.heading].id)
    assert add_papers(library, second).unchanged == 2


def test_removing_restores_the_fingerprint(library):
    add_papers(library, [record(MEMORY)])
    before = library.fingerprint()
    add_papers(library, [record(SPEECH)])
    add_dictionary(library, WORDS)
    library.remove(found for found in library.records() if found.paper.title == SPEECH.title)
    assert library.fingerprint() != before
    library.remove_dictionary("words.tsv")
    assert library.fingerprint() == before


@given(st.dictionaries(st.text(min_size=1), st.text(), max_size=5))
def test_the_order_of_adding_does_not_matter(tmp_path_factory, texts):
    records = [record(Paper(text=text), id) for id, text in texts.items()]
    with Library(tmp_path_factory.mktemp("a")) as one, Library(tmp_path_factory.mktemp("b")) as other:
        add_papers(one, records)
        add_papers(other, reversed(records))
        assert one.fingerprint() == other.fingerprint()
        assert {found.paper.id: found.paper.text for found in one.records()} == texts


def test_a_dictionary_replaces_only_its_own_earlier_version(library):
    corrected = replace(WORDS, entries=(("memory", "recuerdo"), ("work", "trabajo")))
    other = replace(WORDS, entries=(("eye", "ojo"),))
    assert add_dictionary(library, WORDS, "/a/words.tsv") == Changes(added=1)
    assert add_dictionary(library, WORDS, "/moved/words.tsv") == Changes(unchanged=1)
    assert add_dictionary(library, corrected, "/moved/words.tsv") == Changes(changed=1)
    assert "'words.tsv (2)'" in add_dictionary(library, other, "/moved/words.tsv").problems[0].message
    assert add_dictionary(library, other, "/moved/words.tsv") == Changes(unchanged=1)
    assert add_dictionary(library, WORDS, "/client/words.tsv").added == 1
    assert [each.entries for each in library.dictionaries()] == [corrected.entries, other.entries, WORDS.entries]
    with pytest.raises(ProjectError, match=r"no dictionary 'word'; the project has words\.tsv"):
        library.remove_dictionary("word")


def test_a_killed_transaction_leaves_the_library_as_it_was(tmp_path):
    with Library(tmp_path) as library:
        add_papers(library, [record(MEMORY)])
    script = """
import os, pathlib, sys
from termclue.ingest.library.additions import Record, add_papers
from termclue.ingest.library.database import Bookmark, Library, Paper
with Library(pathlib.Path(sys.argv[1])) as library, library.transaction():
    add_papers(library, (Record(Paper(str(n), text="x" * 100_000), "f", "jsonl") for n in range(80)))
    library.set_bookmark(Bookmark("url", "", token="t"))
    os._exit(9)
"""
    assert subprocess.run([sys.executable, "-c", script, tmp_path]).returncode == 9
    assert (tmp_path / FILE_NAME).stat().st_size > 1_000_000  # The half-made change did reach the disk.
    with Library(tmp_path) as library:
        assert list(library.records()) == [record(MEMORY)]
        assert library.bookmark("url", "") == Bookmark("url", "")


def test_a_full_disk_is_explained_and_nothing_is_half_added(library):
    add_papers(library, [record(MEMORY)])
    library._db.execute("PRAGMA max_page_count = 20")
    with pytest.raises(ProjectError, match="the disk is full"):
        add_papers(library, [record(SPEECH), record(Paper(text="x" * 1_000_000), "big")])
    assert list(library.records()) == [record(MEMORY)]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"no database" * 50, lambda data: data[:5000], lambda data: data.replace(b'"title":', b"\xff" * 8)],
)
def test_a_damaged_file_is_explained(tmp_path, damage):
    with Library(tmp_path) as library:
        add_papers(library, [record(MEMORY)])
    library.path.write_bytes(damage(library.path.read_bytes()))
    with pytest.raises(ProjectError, match=r"library\.sqlite: the file is damaged"), Library(tmp_path) as library:
        list(library.records())


def test_a_newer_format_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(ProjectError, match=r"format 99.*upgrade termclue"), Library(tmp_path):
        pass
    assert (tmp_path / FILE_NAME).read_bytes() == before
