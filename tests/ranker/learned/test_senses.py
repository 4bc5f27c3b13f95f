import numpy as np
import pytest

from termclue.language.analyzers import analyzer
from termclue.language.word_vectors import word_vectors
from termclue.ranker.learned.features.registry import feature_names, features
from termclue.ranker.learned.method import LearnedRanker
from termclue.ranker.learned.scoring import rank_candidates
from termclue.ranker.learned.senses.grouping import RankedSense, is_undecided
from termclue.ranker.learned.senses.sentence import Place, locate, with_parts_of_speech
from termclue.ranker.learned.similarity import with_substitutions
from termclue.ranker.terms import Direction, Term

ENGLISH = analyzer("en")


def term(text, sentence):
    return Term(text, ENGLISH.key(text), context=sentence)


def test_a_window_weighs_content_words_by_their_distance():
    window = Place(["water", "on", "river", "bank", "flood"], 3).window(3, ENGLISH)
    assert window == pytest.approx({"river": 1, "flood": 1, "water": 3**-0.5})


@pytest.mark.parametrize(("text", "sentence"), [("bank", "A house."), ("bank", ""), ("river bank", "A river bank.")])
def test_only_a_single_word_that_the_sentence_has_is_located(text, sentence):
    assert locate(term(text, sentence), ENGLISH) is None


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [("The study of memory is old.", "noun"), ("We study the memory of children.", "verb"), ("No such word.", "")],
)
def test_the_tagger_gives_the_part_of_speech(sentence, expected):
    assert with_parts_of_speech([term("study", sentence)], ENGLISH)[0].part_of_speech == expected


@pytest.mark.parametrize(("confidences", "expected"), [((0.5, 0.4), True), ((0.9, 0.05), False), ((0.3,), False)])
def test_a_sentence_decides_only_if_one_sense_leads_clearly(confidences, expected):
    assert is_undecided([RankedSense((), (), confidence) for confidence in confidences]) is expected


def test_a_sentence_that_gives_no_hint_spreads_the_confidence(town):
    hinted, open_ = (town.translate("bank", context=text) for text in ("The central bank lent money.", "A bank."))
    assert {sense.translations[0] for sense in open_.senses} == {"banco", "orilla"}
    assert open_.undecided
    assert open_.translations[0].confidence < hinted.translations[0].confidence


class RiverEncoder:
    """Puts a text near another if both have "bank" or "orilla". It keeps what it is asked."""

    def encode(self, texts):
        self.texts = texts
        return np.array([[1, 0] if "bank" in text or "orilla" in text else [0.6, 0.8] for text in texts], np.float32)


def test_an_encoder_compares_the_sentence_with_each_sense_in_the_place_of_the_term(town):
    encoder = RiverEncoder()
    ranker = LearnedRanker.of(town.store, Direction.of("en", "es"))
    (pool,) = ranker.candidate_sets([term("bank", "We sat on a bank.")])
    pool = with_substitutions(encoder, pool, ranker.weights.network)
    cosines = dict(zip(pool.forms, pool.similarities.tolist(), strict=True))
    assert {"We sat on a bank.", "We sat on a orilla.", "We sat on a banco."} <= {*encoder.texts}
    assert (cosines["orilla"], cosines["banco"]) == pytest.approx((1, 0.6))


def test_an_encoder_outweighs_the_usual_sense(town):
    ranker, asked = LearnedRanker.of(town.store, Direction.of("en", "es")), [term("bank", "It was the bank.")]
    (pool,) = ranker.candidate_sets(asked)
    pool = with_substitutions(RiverEncoder(), pool, ranker.weights.network)
    assert ranker.rank(asked, 1)[0][0].form == "banco"
    assert rank_candidates([pool], ranker.weights, 1, False)[0][0].form == "orilla"


@pytest.mark.parametrize(
    ("word", "code", "near", "far"),
    [("river", "es", "orilla", "banco"), ("river", "fr", "rive", "banque"), ("football", "pt", "gol", "objetivo")],
)
def test_word_vectors_put_a_word_near_its_topic_in_another_language(word, code, near, far):
    lang = analyzer(code)
    cosines = word_vectors([lang.key(near), lang.key(far)], lang) @ word_vectors([ENGLISH.key(word)], ENGLISH)[0]
    assert cosines[0] > cosines[1]


@pytest.mark.parametrize(("key", "code"), [("zzzqx", "en"), ("bank", "de")])
def test_an_unknown_word_or_language_has_zero_vectors(key, code):
    assert not word_vectors([key], analyzer(code)).any()


def test_the_clues_of_a_sentence_are_zero_without_one(town):
    (pool,) = LearnedRanker.of(town.store, Direction.of("en", "es")).candidate_sets([term("to bank", "")])
    ((_, rows),) = features([pool])
    used = {name.partition(":")[0] for name, column in zip(feature_names(pool), rows.T, strict=True) if column.any()}
    assert "word links" in used
    assert used.isdisjoint({"sentence", "word vectors", "substitution"})
