import io
import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import openpyxl
import pytest

from termclue import Project, ProjectError, QueryError, Status
from termclue.glossary.exports.registry import FORMATS, export


def texts(project, term, **options):
    return [each.text for each in project.translate(term, **options).translations]


def stated(project):
    return [(each.english, each.foreign, each.verdict.value) for each in project.review.decisions()]


def test_an_accepted_translation_comes_first_with_its_evidence(project):
    project.review.accept("Working memories", "memoria operativa", note="house style")
    answer = project.translate("working memory", top=2)
    first, second = answer.translations
    assert (first.text, first.status, first.confidence) == ("memoria operativa", Status.ACCEPTED, 1)
    assert first.evidence[0].paper == "sample-03"
    assert (second.text, answer.note) == ("memoria de trabajo", "house style")


def test_a_translation_that_no_paper_has_holds_in_both_directions(project):
    project.review.accept("lighthouse keeper", "farero")
    assert texts(project, "lighthouse keeper")[0] == "farero"
    assert texts(project, "fareros", source="es")[0] == "lighthouse keeper"


def test_a_rejected_translation_gives_its_place_to_the_next(project):
    project.review.reject("working memory", "Memorias de Trabajo")
    assert texts(project, "working memory", top=1) == ["memoria operativa"]
    assert "working memory" not in texts(project, "memoria de trabajo", source="es")


def test_a_decision_on_one_word_spares_another_that_looks_like_it(project):
    project.review.accept("politician", "político")
    assert "politician" not in texts(project, "política", source="es")


def test_an_admitted_translation_is_offered_and_does_not_come_first(project, run):
    first = project.translate("working memory").translations[0]
    assert run(project, "review", "admit", "working memory", "memoria viva").stdout.startswith("Admitted: working")
    leading, admitted = project.translate("working memory", top=2).translations
    assert (leading, admitted.text, admitted.status) == (first, "memoria viva", Status.ADMITTED)


def test_decided_and_undecided_terms_keep_their_order(project):
    project.review.accept("sleep", "dormir")
    answers = project.translate_all(["dyslexia", "sleep", "machine translation", "sleep"])
    assert [a.translations[0].text for a in answers] == ["dislexia", "dormir", "traducción automática", "dormir"]


def test_the_latest_decision_counts_and_forgetting_restores_the_model(project):
    before = project.translate("working memory")
    project.review.correct("working memory", "memoria activa")
    assert stated(project) == [
        ("working memory", "memoria de trabajo", "rejected"),
        ("working memory", "memoria activa", "accepted"),
    ]
    project.review.accept("working memory", "memoria de trabajo")
    assert texts(project, "working memory", top=2) == ["memoria de trabajo", "memoria activa"]
    assert len(project.review.forget("working memory")) == 2
    assert project.translate("working memory") == before


def test_decisions_survive_a_rebuild_and_reach_a_project_that_is_already_open(project):
    project.review.accept("sleep", "dormir")
    assert texts(project, "sleep")[0] == "dormir"
    other = Project(project.folder)
    other.index(rebuild=True)
    other.review.accept("sleep", "descanso")
    assert texts(project, "sleep", top=2) == ["descanso", "dormir"]


def test_a_crash_in_the_middle_of_a_change_loses_nothing_and_keeps_no_part(project):
    project.review.accept("sleep", "dormir")
    crash = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute('PRAGMA cache_size = 1');"
        'db.executemany("INSERT INTO decisions (lang, english, other, verdict, note, time) "'
        "\"VALUES ('es', ?, 'b', 'accepted', '', '')\", [['a' * 99]] * 999);"
        "os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", crash, project.folder / "decisions.sqlite"], check=True)
    assert (project.folder / "decisions.sqlite-journal").exists()
    assert stated(Project(project.folder)) == [("sleep", "dormir", "accepted")]


def test_many_writers_lose_no_decision(project):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: Project(project.folder).review.accept(f"term {n}", f"término {n}"), range(16)))
    assert len(project.review.decisions()) == 16


def test_a_newer_or_damaged_file_is_refused_and_left_alone(project):
    path = project.folder / "decisions.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(ProjectError, match="format 99"):
        project.translate("sleep")
    path.write_bytes(b"not a database" * 99)
    with pytest.raises(ProjectError, match="damaged"):
        project.review.accept("sleep", "dormir")
    assert path.read_bytes() == b"not a database" * 99


@pytest.mark.parametrize(
    ("term", "translation"), [("", "a"), ("?", "a"), ("sleep", "…"), ("x" * 201, "a"), ("qzx", "")]
)
def test_a_decision_needs_words(project, term, translation):
    with pytest.raises(QueryError):
        project.review.accept(term, translation)
    assert stated(project) == []


def test_decisions_shape_every_export(project):
    project.review.correct("dyslexia", "ceguera verbal")
    project.review.reject("machine translation")
    project.review.accept("lighthouse", "faro")
    glossary = project.glossary()
    pairs = {entry.term: entry.translation for entry in glossary.entries}
    assert (pairs["dyslexia"], pairs["lighthouse"]) == ("ceguera verbal", "faro")
    assert "machine translation" not in {entry.term for entry in (*glossary.entries, *glossary.unsure)}
    assert all(b"ceguera verbal" in export(glossary, name) for name in FORMATS.keys() - {"xlsx"})


def test_an_edited_workbook_comes_back_as_decisions(project, run, tmp_path):
    path = tmp_path / "terms.xlsx"
    workbook = openpyxl.load_workbook(io.BytesIO(export(project.glossary(), "xlsx")))
    rows = {row[0].value: row for row in workbook.active.iter_rows()}
    rows["dyslexia"][1].value = "ceguera verbal"
    rows["machine translation"][2].value = "accept"
    workbook.save(path)
    assert run(project, "review", "import", path).stdout.startswith("Decisions: 2 accepted, 1 rejected")
    assert stated(project) == [
        ("dyslexia", "dislexia", "rejected"),
        ("dyslexia", "ceguera verbal", "accepted"),
        ("machine translation", "traducción automática", "accepted"),
    ]
    assert project.review.import_file(path).unchanged == 3


def test_the_list_of_decisions_moves_to_another_project(project, run):
    assert run(project, "review", "correct", "dyslexia", "=ceguera", "--note", 'a "b"').stdout.splitlines() == [
        "Rejected: dyslexia = dislexia",
        "Accepted: dyslexia = =ceguera",
    ]
    assert run(project, "review", "reject", "aula", "--from", "es").stdout == "Excluded: aula\n"
    before, listed = stated(project), run(project, "review", "list", "--format", "tsv").stdout
    (project.folder / "decisions.sqlite").unlink()
    assert run(project, "review", "import", "-", input=listed).exit_code == 0
    assert stated(project) == before
    assert json.loads(run(project, "review", "list", "--format", "json").stdout)[1]["note"] == 'a "b"'


def test_of_two_rows_on_one_pair_the_last_counts(project):
    project.review.accept("sleep", "dormir")
    project.review.import_file("a.csv", b"en,es,Decision\nsleep,dormir,reject\nsleep,dormir,accept\n")
    assert stated(project) == [("sleep", "dormir", "accepted")]


def test_a_bad_row_ends_an_import_with_code_1_and_the_rest_is_kept(project, run):
    result = run(project, "review", "import", "-", input="English,Spanish,Decision\na b,c,perhaps\nsleep,dormir,ok\n")
    assert (result.exit_code, stated(project)) == (1, [("sleep", "dormir", "accepted")])
    assert "line 2" in result.stderr


def test_forgetting_what_was_never_decided_is_an_error(project, run):
    result = run(project, "review", "forget", "sleep")
    assert (result.exit_code, "no decision on 'sleep'" in result.stderr) == (1, True)
