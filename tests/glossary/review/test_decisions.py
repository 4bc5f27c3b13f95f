import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue import Decision, ProjectError, TermStatus, Verdict
from termclue.glossary.review import journal
from termclue.glossary.review.decisions import Decisions
from termclue.glossary.review.journal import Imported, Journal, TermBaseSummary
from termclue.ranker.terms import Direction

INTO_SPANISH, INTO_ENGLISH = Direction.of("en", "es"), Direction.of("es", "es")


def accepted(english, foreign):
    return Decision(english, foreign, Verdict.ACCEPTED)


def ruled(decisions, term, direction=INTO_SPANISH):
    return {each.translation(direction): each.status(direction) for each in decisions.ruling(term, direction).decisions}


@pytest.mark.parametrize(
    ("first", "second"),
    [(("case", "caso"), ("case", "casa")), (("aid", "sida"), ("AIDS", "sida")), (("child", "niño"), ("child", "niña"))],
)
def test_different_words_have_different_decisions(first, second):
    history = [accepted(*first), Decision(*second, Verdict.REJECTED)]
    decisions = Decisions(history, "es")
    assert list(decisions) == history
    assert ruled(decisions, first[0])[first[1]] == "preferred"
    assert ruled(decisions, second[0])[second[1]] == "forbidden"


@pytest.mark.parametrize(
    ("lang", "segmenter", "typed", "asked"),
    [("zh", "rjieba", "工作 记忆", "工作記憶"), ("ja", "fugashi", "ワーキング メモリ", "ワーキングメモリ")],
)
def test_a_decision_holds_however_chinese_and_japanese_are_cut(lang, segmenter, typed, asked):
    pytest.importorskip(segmenter)
    decisions = Decisions([accepted("working memory", typed)], lang)
    assert ruled(decisions, asked, Direction.of(lang, lang)) == {"working memory": "preferred"}


def test_a_term_that_is_forbidden_in_one_language_may_still_be_translated():
    decision = accepted("e-mail", "correo").with_statuses(TermStatus.DEPRECATED, TermStatus.ADMITTED)
    decisions = Decisions([decision], "es")
    assert decision.verdict is Verdict.REJECTED
    assert ruled(decisions, "correo", INTO_ENGLISH) == {"e-mail": "deprecated"}
    assert ruled(decisions, "e-mail") == {"correo": "admitted"}


def test_a_clients_preference_displaces_the_projects_and_keeps_its_rejections():
    project = Decisions(
        [accepted("test", "prueba"), Decision("test", "testo", Verdict.REJECTED), accepted("a", "b")], "es"
    )
    assert ruled(Decisions([accepted("test", "examen")], "es", project), "test") == {
        "examen": "preferred",
        "testo": "forbidden",
    }
    assert ruled(Decisions([Decision("test", "testo", Verdict.ADMITTED)], "es", project), "test") == {
        "prueba": "preferred",
        "testo": "admitted",
    }


PAIRS = st.tuples(st.sampled_from(["dog", "Dogs", "cat"]), st.sampled_from(["perro", "perros", "gato"]))


@given(st.lists(st.builds(lambda pair, verdict: Decision(*pair, verdict), PAIRS, st.sampled_from(Verdict))))
def test_the_latest_decision_on_each_pair_counts_from_either_side(history):
    latest = {(each.english.lower()[:3], each.foreign[:4]): each for each in history}
    expected = {each for each in latest.values() if each.verdict is not Verdict.FORGOTTEN}
    decisions = Decisions(history, "es")
    assert set(decisions) == expected
    for direction, terms in ((INTO_SPANISH, ("dog", "cat")), (INTO_ENGLISH, ("perro", "gato"))):
        assert {each for term in terms for each in decisions.ruling(term, direction).decisions} == expected


def test_what_was_read_stays_as_it_was_and_only_new_rows_are_fetched(tmp_path, monkeypatch):
    Journal(tmp_path).add([accepted(f"term {n}", "término") for n in range(50)], "es")
    before, fetched, parse = Journal(tmp_path).read("es"), [], journal._decision
    monkeypatch.setattr(journal, "_decision", lambda *row: fetched.append(row) or parse(*row))
    Journal(tmp_path).add([accepted("dog", "perro")], "es")
    assert ruled(Journal(tmp_path).read("es"), "dog") == {"perro": "preferred"}
    assert (len(fetched), ruled(before, "dog"), len(before)) == (1, {}, 50)


def test_a_file_that_is_put_back_from_a_backup_is_read_afresh(tmp_path):
    decisions = Journal(tmp_path)
    decisions.add([accepted("dog", "perro")], "es")
    backup = decisions.path.read_bytes()
    decisions.add([accepted("cat", "gato")], "es")
    assert len(decisions.read("es")) == 2
    decisions.path.write_bytes(backup)
    decisions.add([accepted("cow", "vaca")], "es")
    assert [each.english for each in decisions.read("es")] == ["dog", "cow"]


def test_a_deleted_term_base_leaves_no_trace(tmp_path):
    client = Journal(tmp_path, "Acme")
    client.add([accepted("secret", "secreto")], "es")
    assert len(client.read("es")) == 1
    Journal(tmp_path, " ACME").delete()
    assert (len(client.read("es")), b"secreto" in client.path.read_bytes()) == (0, False)


def test_format_1_is_migrated_with_its_history(tmp_path):
    path = shutil.copy(Path(__file__).parents[2] / "app/formats/1/decisions.sqlite", tmp_path)
    query = "SELECT number, lang, english, other, verdict, note, time FROM decisions"
    with closing(sqlite3.connect(path)) as db:
        before = db.execute(query).fetchall()
    Journal(tmp_path, "Acme").add([Decision("island", "isla", Verdict.ADMITTED)], "es")
    with closing(sqlite3.connect(path)) as db:
        assert db.execute(query).fetchall()[:-1] == before
    assert ruled(Journal(tmp_path).read("es"), "islands") == {"isla": "forbidden"}
    assert ruled(Journal(tmp_path, "Acme").read("es", inherited=True), "island") == {"isla": "admitted"}


def test_format_2_is_read_whole(tmp_path):
    """Never write that file again: add a migration."""
    shutil.copy(Path(__file__).with_name("format-2.sqlite"), tmp_path / "decisions.sqlite")
    client, time = Journal(tmp_path, "acme"), "2021-02-03T04:05:06+00:00"
    one_way = Decision("beacon", "faro", Verdict.REJECTED, "old", time, TermStatus.DEPRECATED, TermStatus.ADMITTED)
    assert list(client.read("es", inherited=True)) == [Decision("island", "isla", Verdict.ACCEPTED, "", time), one_way]
    assert client.imported("es") == [Imported(one_way, "3")]
    assert client.termbases() == (TermBaseSummary("Acme", {"es": 1, "pt": 1}),)


def test_a_row_that_is_no_decision_is_damage(tmp_path):
    Journal(tmp_path).add([Decision("dog", "perro", "perhaps")], "es")
    with pytest.raises(ProjectError, match="damaged"):
        Journal(tmp_path).read("es")
