import csv

import pytest

from termclue import export
from termclue.ranker.presentation import Presenter
from termclue.ranker.terms import Direction, Ranked, Term
from termclue.ranker.verdicts.judge import Judge

LACKED = "mental health wardrobe"


def related(found):
    return [(each.term, each.translation.text) for each in found]


def test_a_term_that_the_papers_lack_gets_its_parts_and_no_guess(field):
    answer = field.translate(LACKED)
    assert (answer.lacking, answer.translations, answer.note) == (True, (), "The papers lack this term.")
    assert related(answer.parts) == [("mental health", "salud mental")]
    assert answer.parts[0].translation.evidence


def test_a_phrase_is_not_composed_from_a_pick_among_senses(field):
    assert field.translate("weak model").translations[0].text == "modelo débil"
    assert field.translate("crisp model").lacking


@pytest.mark.parametrize(
    ("term", "word", "is_look_alike"),
    [
        ("commodification", "codificación", True),
        ("mercantilization", "mercantilización", False),
        ("coviolence", "coviolencia", False),
    ],
)
def test_a_word_that_only_resembles_the_term_is_a_guess_however_sure(field, term, word, is_look_alike):
    direction = Direction.of("en", "es")
    asked, ranked = Term(term, direction.source.key(term)), Ranked(word, direction.target.key(word), 0, 0.9)
    presenter = Presenter(field.store, direction, Judge(field.store, direction), None, 0)
    [shown] = presenter.translations({asked: [ranked]}, {}, 1, True)[asked]
    assert shown.guess == is_look_alike


@pytest.mark.parametrize("term", ["without violence", "against violence", "after work"])
def test_no_answer_drops_the_word_that_turns_a_terms_meaning(field, term):
    assert {each.text for each in field.translate(term).translations}.isdisjoint({"violencia", "trabajo"})


@pytest.mark.parametrize(("term", "expected"), [("model B", "modelo B"), ("model 21", "modelo 21")])
def test_a_label_stays_after_its_noun(field, term, expected):
    assert field.translate(term, top=1).translations[0].text == expected
    assert field.translate(expected, source="es", top=1).translations[0].text == term


def test_a_term_that_only_lacks_a_translation_is_not_said_to_be_absent(field):
    assert field.translate("grows").note == "The papers lack a sure translation, though 1 of them has the term."


def test_the_nearest_keywords_are_offered(field):
    assert ("working memory", "memoria de trabajo") in related(field.translate("working wardrobe memory").nearest)


def test_top_lists_the_guesses_marked(field, run):
    guesses = field.translate(LACKED, top=3).translations
    assert {each.guess for each in guesses} == {True}
    assert run(field, "translate", LACKED, "--top", 3).stdout.count("a guess") == 1 + len(guesses)


def test_an_unseen_translation_is_a_guess_below_one_that_the_papers_endorse(field):
    direction, term = Direction.of("en", "es"), Term("actual", "actual")
    presenter = Presenter(field.store, direction, Judge(field.store, direction), None, 0)
    endorsed, unseen = Ranked("real", "real", 0, 0.5), Ranked("verdadero", "verdadero", 0, 0.5)
    for ranking, expected in ([endorsed, unseen], ["real"]), ([unseen, endorsed], ["verdadero", "real"]):
        assert [each.text for each in presenter.translations({term: ranking}, {}, 5, False)[term]] == expected


def test_tsv_gives_the_parts_as_the_reason(field, run):
    [row] = csv.DictReader(run(field, "translate", LACKED, "--format", "tsv").stdout.splitlines(), delimiter="\t")
    assert (row["translation"], "mental health → salud mental" in row["reason"]) == ("", True)


def test_parts_obey_the_users_decisions(own_field):
    own_field.review.reject("mental health", "salud mental")
    assert own_field.translate(LACKED).parts == ()
    own_field.review.accept("mental health", "salud psíquica")
    assert related(own_field.translate(LACKED).parts) == [("mental health", "salud psíquica")]


def test_an_entry_whose_translation_was_rejected_says_so(own_field):
    own_field.review.reject("health", "salud")
    assert own_field.glossary(terms=["health"]).unsure[0].reason == "You rejected “salud”."


def test_only_what_a_paper_has_reaches_a_cat_tool_however_low_the_bar(field):
    glossary = field.glossary(terms=["health", LACKED, "mental cost", "sleep"], min_confidence=0)
    assert export(glossary, "deepl").decode().splitlines() == ["health\tsalud"]
    assert [entry.translation for entry in glossary.unsure if entry.term == LACKED] == [""]
