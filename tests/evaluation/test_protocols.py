from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue import Paper
from termclue.app.services.evaluation import evaluate
from termclue.core.settings import Settings
from termclue.evaluation.folds import folds, shuffled
from termclue.evaluation.gold import Accepted, GoldTerm, frequent, from_keywords
from termclue.evaluation.results import Plan
from termclue.evaluation.suggester import _WithoutLists
from termclue.indexer.pipeline import build_index
from termclue.ranker.methods import METHODS
from termclue.ranker.terms import Direction, Example, Term
from termclue.ranker.translator import Translator
from termclue.ranker.verdicts.judge import Claim, Judge
from termclue.store.embedded.store import EmbeddedStore

ENGLISH = Direction.of("en", "es")


def indexed(papers):
    return Translator(EmbeddedStore(build_index(papers, "es")), Settings())


def listing(name, pairs, **fields):
    return Paper(name, "es", keywords={"en": tuple(pairs), "es": tuple(pairs.values())}, **fields)


def gold_term(key, *papers):
    return GoldTerm(key, key, (Accepted(key.upper(), key, frozenset(papers)),), frozenset(papers))


@given(st.lists(st.sets(st.integers(0, 9), min_size=1), min_size=1, max_size=25), st.integers(2, 10), st.integers(0, 9))
def test_each_term_is_tested_once_and_never_fitted_on(lists, count, seed):
    gold = shuffled([gold_term(f"t{i}", *papers) for i, papers in enumerate(lists)], seed)
    dealt = list(folds(gold, count, "blind"))
    assert sorted(example.term.key for fold in dealt for example in fold.test) == sorted(term.key for term in gold)
    for fold in dealt:
        held_out = {paper for term in fold.gold for paper in term.lists}
        assert {e.term.key for e in fold.test}.isdisjoint(e.term.key for e in fold.training)
        assert all(example.term.hidden >= held_out for example in fold.training)
        assert [example.term.hidden for example in fold.test] == [term.lists for term in fold.gold]


def test_an_answer_that_only_a_test_terms_list_gives_is_not_fitted_on():
    gold = [gold_term("a", 1), gold_term("b", 1), gold_term("c", 1, 2)]
    assert [example.term.key for example in next(folds(gold, 3, "blind")).training] == ["c"]
    paper = next(folds(gold, 3, "paper"))
    assert [example.term for example in [*paper.test, *paper.training]] == [Term(key, key) for key in "abc"]


def test_the_seed_alone_decides_the_folds():
    gold = [gold_term(f"t{i}", i) for i in range(20)]
    assert shuffled(gold, 1) == shuffled(gold[::-1], 1) != shuffled(gold, 2)


def test_the_filter_wants_the_term_five_times_and_a_translation_twice():
    english = ", ".join(["lighthouse"] * 5 + ["island"] * 4 + ["harbour"] * 5)
    pairs = {"Lighthouses": "los faros", "island": "isla", "harbour": "puerto"}
    store = indexed([listing("a", pairs, abstract={"en": english, "es": "faro, faro, isla, isla, puerto"})]).store
    gold = from_keywords(store, ENGLISH)
    assert {term.text for term in gold} == pairs.keys()
    assert [term.text for term in frequent(store, ENGLISH, gold)] == ["Lighthouses"]


@pytest.mark.parametrize("method", ["best", "clues"])
def test_terms_that_only_their_keyword_lists_give_away_score_nothing_when_blind(method):
    """No text and no spelling ties these words together, so any point that a blind run scores is a leak."""
    words = {"blick": "faro", "wug": "isla", "dax": "puerto", "fep": "ballena", "zorch": "arena", "kiv": "nube"}
    papers = [listing(f"a{term}", {term: word}, title={"es": f"{word}, {word}"}) for term, word in words.items()]
    papers += [Paper(f"b{term}", "en", text=", ".join([term] * 5)) for term in words]
    translator = indexed(papers)
    paper, blind = (evaluate(translator, Plan(each, methods=(method,)))[method].scores for each in ("paper", "blind"))
    assert (paper.top[1].value, blind.recall.value) == (1, 0)


def test_the_evidence_for_a_language_model_counts_no_hidden_list():
    store = indexed([listing(name, {"lighthouse": "faro"}) for name in "abc"]).store
    views = store, _WithoutLists(store, frozenset({0, 2}))
    judged = [Judge(view, ENGLISH).assess([Claim("lighthouse", "faro")])[0] for view in views]
    assert [(each.pairs, each.papers) for each in judged] == [(3, 3), (1, 1)]


@pytest.fixture(scope="module", params=["en", "es"])
def hidden_and_removed(request, sample):
    """A fold of the sample, with the whole index and with one built without the lists that the fold hides."""
    papers = sorted(
        msgspec.json.Decoder(Paper).decode_lines((sample / "papers.jsonl").read_bytes()), key=lambda p: p.id
    )
    whole, direction = indexed(papers), Direction.of(request.param, "es")
    fold = next(folds(shuffled(from_keywords(whole.store, direction), 1), 10, "blind"))
    hidden = frozenset(paper for term in fold.gold for paper in term.lists)
    removed = indexed([replace(paper, keywords={}) if n in hidden else paper for n, paper in enumerate(papers)])
    return direction, fold, hidden, whole, removed


@pytest.mark.parametrize("name", METHODS)
def test_hiding_lists_is_as_good_as_indexing_without_them(hidden_and_removed, name):
    direction, fold, hidden, whole, removed = hidden_and_removed

    def answers(translator, hide, show):
        training = [Example(replace(e.term, hidden=e.term.hidden - show), e.right) for e in fold.training]
        method = translator.method(name, direction).fit(training)
        rankings = method.rank([replace(example.term, hidden=hide) for example in fold.test], 3)
        return {(i, ranked.key): ranked.score for i, ranking in enumerate(rankings) for ranked in ranking}

    expected = answers(removed, frozenset(), hidden)
    assert expected
    close = pytest.approx(expected, rel=0.01, abs=0.03)  # The corpus's word counts still hold the hidden lists.
    assert answers(whole, hidden, frozenset()) == close
    if name == "best":
        assert answers(whole, frozenset(), frozenset()) != close


def test_every_keyword_of_half_the_lists_is_asked_without_those_lists():
    shared = {"lighthouse": "faro", "island": "isla"}
    papers = [
        listing(f"p{i}", shared | {f"zq{word}": f"wk{word[::-1]}"})
        for i, word in enumerate(["abc", "def", "ghi", "jkl", "mno", "prs", "tuv", "xyz"])
    ]
    outcomes = evaluate(indexed(papers), Plan("every-keyword", methods=("best",)))["best"].outcomes
    ranks = {outcome.term: outcome.rank for outcome in outcomes}
    assert (ranks.pop("lighthouse"), ranks.pop("island")) == (1, 1)  # The other half lists them too.
    assert 0 < len(ranks) < len(papers)
    assert set(ranks.values()) == {0}
