from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue import Paper
from termclue.ranker.king.fragments import Nesting
from termclue.ranker.terms import Direction, Example, Term

DICTIONARY = [("lighthouse", "faro"), ("island", "isla"), ("ocean", "mar"), ("net", "red")]
ENGLISH = Direction.of("en", "es")

# The ratios of `coast`, as test_ratios.py works them out.
TITLE_TITLE = log((6 * (2 / 5 + 1 / 3 + 2 / 4) + 2) / 5)
TITLE_ABSTRACT = log((6 * (1 / 5 + 1 / 7) + 2) / 5)
KEYWORDS_TITLE = log((6 * (1 / 2 + 1 / 3 + 1 / 2) + 2) / 5)
KEYWORDS_ABSTRACT = log((6 * (1 / 3 + 1 / 4) + 2) / 5)

# "lighthouse" is in the English titles of a and b, and in the keywords of a.
SCORES = {
    "faro": 2 * TITLE_TITLE + TITLE_ABSTRACT + KEYWORDS_TITLE + KEYWORDS_ABSTRACT,
    "isla": TITLE_TITLE + KEYWORDS_TITLE,
    "mar": TITLE_TITLE + TITLE_ABSTRACT + KEYWORDS_ABSTRACT,
    "sal": TITLE_TITLE,
    "luz": 2 * TITLE_ABSTRACT + KEYWORDS_ABSTRACT,
    "red": TITLE_ABSTRACT,
}
PAPERS_WITH = {"faro": 2, "isla": 2, "mar": 3, "sal": 2, "luz": 3, "red": 2}


def scores(method, text, hidden=()):
    (ranking,) = method.rank([Term(text, method.direction.source.key(text), frozenset(hidden))], 250)
    return {ranked.form: ranked.score for ranked in ranking}


def test_rerank_adds_a_ratio_for_each_paper_that_shows_a_clue(indexed, coast):
    translator = indexed(coast, DICTIONARY, drop_rare_dimensions=False)
    found = scores(translator.method("rerank", ENGLISH), "lighthouse")
    assert found.keys() == scores(translator.method("context", ENGLISH), "lighthouse").keys()
    assert len(found) > 1
    assert found == pytest.approx({word: SCORES[word] for word in found}, abs=1e-3)
    assert list(found) == sorted(found, key=lambda word: -SCORES[word])


def test_clues_scores_the_whole_lexicon_by_inverse_paper_frequency(indexed, coast):
    expected = {word: score * log(4 / (PAPERS_WITH[word] + 0.5)) for word, score in SCORES.items()}
    assert scores(indexed(coast).method("clues", ENGLISH), "lighthouse") == pytest.approx(expected, abs=1e-3)


def test_a_hidden_keyword_list_is_no_clue(indexed, coast):
    found = scores(indexed(coast).method("clues", ENGLISH), "lighthouse", hidden=[0])
    assert found["faro"] == pytest.approx((2 * TITLE_TITLE + TITLE_ABSTRACT) * log(4 / 2.5), abs=1e-3)


def test_fitting_estimates_from_the_given_examples_alone(indexed, coast):
    method = indexed(coast).method("rerank", ENGLISH)
    fitted = method.fit([Example(Term("ocean", ENGLISH.source.key("ocean")), frozenset([ENGLISH.target.key("mar")]))])
    assert fitted.ratios[0].log_ratio == pytest.approx(log((6 / 3 + 2) / 3), abs=1e-4)
    assert method.ratios[0].log_ratio == pytest.approx(TITLE_TITLE, abs=1e-4)


@pytest.mark.parametrize(("demote", "first"), [(True, "energía eólica"), (False, "energía")])
def test_a_fragment_outranks_the_whole_term_only_with_the_switch_off(indexed, coast, demote, first):
    titles = {"en": "Wind power", "es": "Energía eólica"}
    wind = [Paper("w1", "es", title=titles), Paper("w2", "es", title=titles)]
    wind.append(Paper("w3", "es", title={"en": "Wind power", "es": "Energía, viento"}))
    method = indexed([*coast, *wind], demote_fragments=demote).method("clues", ENGLISH)
    assert next(iter(scores(method, "wind power"))).lower() == first


def test_a_one_word_term_has_no_fragments():
    nesting = Nesting.of("energy", ["energi", "energi eolic"], ENGLISH)
    assert nesting.own_scores(np.array([3.0, 2.0])).tolist() == [3, 2]


@given(st.lists(st.floats(0, 100), min_size=4, max_size=4))
def test_a_fragment_loses_the_score_of_its_best_whole_and_stays_below_it(values):
    nesting = Nesting.of("wind power", ["energi", "energi eolic", "energi de mar", "sal"], ENGLISH)
    whole = max(values[1:3])
    assert nesting.own_scores(np.array(values)).tolist() == [min(values[0] - whole, whole), *values[1:]]


@pytest.mark.parametrize(("source", "term"), [("en", "working memory"), ("es", "memoria de trabajo")])
def test_rerank_only_reorders_the_context_list(sample_project, source, term):
    lists = [
        [t.key for t in sample_project.translate(term, source=source, method=name, top=250, evidence=0).translations]
        for name in ("context", "rerank")
    ]
    assert lists[0] != lists[1]
    assert sorted(lists[0]) == sorted(lists[1])


@pytest.mark.parametrize("method", ["rerank", "clues"])
def test_the_sample_translates_both_ways(sample_project, method):
    assert sample_project.translate("working memory", method=method).translations[0].text == "memoria de trabajo"
    back = sample_project.translate("memoria de trabajo", source="es", method=method)
    assert back.translations[0].text == "working memory"


@pytest.mark.parametrize("method", ["context", "rerank", "clues"])
def test_an_unknown_term_has_no_answer(sample_project, method):
    assert sample_project.translate("zyzzyva", method=method).translations == ()
