import json
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue import Project, ProjectError, Status
from termclue.language import encoder
from termclue.ranker.examples import keyword_examples
from termclue.ranker.learned.features.registry import feature_names
from termclue.ranker.learned.method import LearnedRanker
from termclue.ranker.learned.model.weights import default_weights
from termclue.ranker.model_choice import with_trusted_suggestions
from termclue.ranker.presentation import Presenter
from termclue.ranker.results import Verdict
from termclue.ranker.terms import Direction, Suggestions, Term
from termclue.ranker.verdicts.judge import Judge

WORDS = "working memory reading comprehension of the and neural network children school non un- x 3 ñ “ ("
terms = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=5).map(" ".join)

TITLES = [
    ("Supervised learning of maps", "Aprendizaje supervisado de mapas"),
    ("Supervised learning of rules", "Aprendizaje supervisado de reglas"),
    ("Learning at school", "El aprendizaje en la escuela"),
    ("Supervised methods", "Métodos supervisados"),
    ("The noise of engines", "El ruido de los motores"),
    ("The noise of rivers", "El ruido de los ríos"),
    ("Maps of rivers", "Mapas de ríos"),
    ("Maps and rules", "Mapas y reglas"),
    ("Free software for maps", "Software libre para mapas"),
    ("Software and noise", "Software y ruido"),
]
TEXT = "Se usa el aprendizaje no supervisado. El software es libre. Aquí el aprendizaje no supervisado es útil."


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    """No keyword lists and no dictionary."""
    folder = tmp_path_factory.mktemp("small")
    papers = [{"id": en, "lang": "es", "title": {"en": en, "es": es}} for en, es in TITLES]
    papers[0]["text"] = TEXT
    (folder / "papers.jsonl").write_text("\n".join(map(json.dumps, papers)))
    project = Project(folder / "project")
    project.index(folder / "papers.jsonl")
    return project


def test_the_default_weights_are_for_the_features_that_are_measured(sample_project):
    for side, source in enumerate(("en", "es")):
        direction = Direction.of(source, "es")
        examples = keyword_examples(sample_project.store.all_pairs(), direction)[:1]
        ((case, _),) = LearnedRanker.of(sample_project.store, direction).groups(examples)
        assert feature_names(case) == default_weights()[side].network.names


@given(terms)
def test_confidences_are_falling_chances_of_distinct_translations(sample_project, term):
    translations = sample_project.translate(term, top=20, evidence=0).translations
    chances = [translation.confidence for translation in translations]
    assert chances == sorted(chances, reverse=True)
    assert all(chance >= 0 for chance in chances)
    assert sum(chances) <= 1.01
    assert len({translation.key for translation in translations}) == len(translations)


@given(terms, terms)
def test_the_first_answer_depends_neither_on_the_batch_nor_on_how_many_are_asked_for(sample_project, term, other):
    alone = sample_project.translate(term, top=1, evidence=0)
    _, together = sample_project.translate_all([other, term], top=8, evidence=0)
    assert alone.translations == together.translations[:1]


def test_most_terms_are_found_with_their_keyword_lists_hidden(sample_project):
    direction = Direction.of("en", "es")
    examples = keyword_examples(sample_project.store.all_pairs(), direction)
    best = LearnedRanker.of(sample_project.store, direction).fit([])
    rankings = best.rank([example.term for example in examples], 1)
    assert np.mean([bool(found) and found[0].key in e.right for e, found in zip(examples, rankings, strict=True)]) > 0.8


def test_a_negated_term_is_not_given_its_opposite(small):
    assert small.translate("unsupervised learning", top=1).translations[0].text == "aprendizaje no supervisado"
    assert small.translate("supervised learning").translations[0].text == "aprendizaje supervisado"


def test_a_term_that_authors_keep_is_said_to_be_kept(small):
    answer = small.translate("software")
    assert (answer.translations[0].text, answer.translations[0].status) == ("software", Status.KEPT)
    assert "keep the English" in answer.note


@pytest.mark.parametrize("term", ["reading comprehnsion", "readingcomprehension"])
def test_a_misspelt_term_finds_the_same_translation(sample_project, term):
    assert sample_project.translate(term).translations[0].text == "comprensión lectora"


def test_an_unknown_word_is_given_a_close_cognate_but_no_faint_look_alike(small):
    assert small.translate("regles").translations[0].text == "reglas"
    assert small.translate("ruhdi").translations == ()


def test_a_translation_is_composed_when_no_paper_has_one(small):
    answer = small.translate("noise maps")
    first = answer.translations[0]
    assert (first.text, first.status, first.papers, first.evidence) == ("mapas de ruido", Status.COMPOSED, 0, ())
    assert "composed" in answer.note


def test_a_suggestion_fills_a_gap_and_is_marked_as_unattested(small):
    first = small.translate("wind turbine", suggestions=["aerogenerador"]).translations[0]
    assert (first.text, first.status, first.suggested) == ("aerogenerador", Status.UNATTESTED, True)


def test_a_suggestion_does_not_overturn_clear_evidence(small):
    translations = small.translate("supervised learning", suggestions=["aprendizaje vigilado"]).translations
    assert (translations[0].text, translations[0].suggested) == ("aprendizaje supervisado", False)
    assert [t.status for t in translations if t.suggested] == [Status.UNATTESTED]


def test_an_attested_suggestion_gains_confidence(small):
    before, after = (small.translate("noise", suggestions=s, explain=True).translations[0] for s in ([], ["Ruidos"]))
    assert (after.text, after.status, after.suggested) == ("ruido", Status.ATTESTED, True)
    assert after.confidence > before.confidence
    assert after.clues["suggestion"] > 0


class ToyEncoder:
    """Knows that a din is a "ruido", and nothing else."""

    def __init__(self, name):
        pass

    def encode(self, texts):
        return np.array([[1, 0] if text in ("din", "ruido") else [0, 1] for text in texts], np.float32)


@pytest.fixture
def fresh_encoders():
    yield
    encoder.load_encoder.cache_clear()


def test_an_encoder_finds_what_no_other_clue_links(small, tmp_path, monkeypatch, fresh_encoders):
    monkeypatch.setattr(encoder, "Encoder", ToyEncoder)
    project = Project(tmp_path)
    project.index(small.folder.parent / "papers.jsonl", encoder="toy")
    (entry,) = project.store.entries("es", ["ruido"]).values()
    assert project.store.vectors("es", [entry.number], "dense")[0].weights.tolist() == [1, 0]
    assert project.translate("din", top=1).translations[0].text == "ruido"
    assert small.translate("din").translations == ()


def test_an_encoder_without_its_extra_is_refused_and_not_remembered(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(ProjectError, match="`neural` extra"):
        project.index(encoder="some/model")
    assert project.settings.encoder is None
    assert project.translate("working memory").translations[0].text == "memoria de trabajo"


def test_a_mistyped_path_is_named_when_nothing_could_be_indexed(tmp_path, sample):
    with pytest.raises(ProjectError, match="typo"):
        Project(tmp_path / "project").index(tmp_path / "typo", sample / "dictionary.tsv")


@pytest.mark.parametrize(
    ("verdict", "trust", "expected"),
    [
        (Verdict.USUAL, 0.9, "ruido"),
        (Verdict.USED, 0.9, "estruendo"),
        (Verdict.UNSEEN, 0.9, "estruendo"),
        (Verdict.USED, 0.4, "ruido"),
    ],
)
def test_a_good_suggestion_is_overruled_only_by_a_usual_rival(small, verdict, trust, expected):
    direction, answer = Direction.of("en", "es"), small.translate("noise", top=1)
    term = Term("noise", direction.source.key("noise"), suggestions=(Suggestions(("estruendo",), trust),))
    answer = replace(answer, translations=(replace(answer.translations[0], verdict=verdict),))
    presenter = Presenter(small.store, direction, Judge(small.store, direction), None, 0)
    shown = with_trusted_suggestions({term: answer}, LearnedRanker.of(small.store, direction), presenter, 1)[term]
    assert [(each.text, each.guess) for each in shown.translations] == [(expected, False)]


@pytest.mark.parametrize(("top", "expected"), [(1, [0.3]), (4, [0.3, 0.3, 0.3, 0.02])])
def test_a_suggestion_that_is_put_first_has_no_less_confidence_than_the_next(small, top, expected):
    direction, answer = Direction.of("en", "es"), small.translate("noise", top=1)
    term = Term("noise", direction.source.key("noise"), suggestions=(Suggestions(("estruendo",), 0.9),))
    listed = tuple(
        replace(answer.translations[0], text=text, key=direction.target.key(text), confidence=own, verdict=Verdict.USED)
        for text, own in (("ruido", 0.5), ("sonido", 0.35), ("estruendo", 0.1), ("rumor", 0.02))
    )
    presenter = Presenter(small.store, direction, Judge(small.store, direction), None, 0)
    answers = {term: replace(answer, translations=listed)}
    shown = with_trusted_suggestions(answers, LearnedRanker.of(small.store, direction), presenter, top)[term]
    assert shown.translations[0].text == "estruendo"
    assert [each.confidence for each in shown.translations] == expected
