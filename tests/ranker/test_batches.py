import threading
from functools import partial

import numpy as np
import pytest

from termclue.core import interpreters
from termclue.ranker import translator as translating
from termclue.ranker.learned.candidate_batch import CandidateBatch
from termclue.ranker.learned.features.registry import features
from termclue.ranker.learned.method import LearnedRanker
from termclue.ranker.terms import Direction, Suggestions, Term

ODD = ["unsupervised learning", "self-esteem", "PTSD", "of", "memory of the non-verbal reading test", "zzyzx"]


@pytest.fixture(scope="module")
def texts(sample_project):
    return [*sorted({pair.forms[0] for pair in sample_project.store.all_pairs()})[::9][:24], *ODD]


@pytest.fixture(scope="module")
def pools(sample_project, texts):
    direction, offered = Direction.of("en", "es"), (Suggestions(("memoria de trabajo",), 0.9),)
    terms = [Term(text, direction.source.key(text), suggestions=offered * (i % 3 == 0)) for i, text in enumerate(texts)]
    return list(LearnedRanker.of(sample_project.store, direction).candidate_sets(terms))


def test_the_features_of_a_term_do_not_depend_on_the_others_in_its_batch(pools):
    together = dict(features(pools))
    assert sorted(together) == [i for i, pool in enumerate(pools) if pool.candidates]
    for position, rows in together.items():
        ((_, alone),) = features([pools[position]])
        assert np.array_equal(rows, alone)


def test_candidates_are_nested_as_the_sets_of_their_stems_are(pools):
    batch = CandidateBatch([pool for pool in pools if pool.candidates and len(pool.parsed.words) == 2])
    stems = [set(map(batch.direction.target.stem, words)) for words in batch.words]
    expected = [
        (row, other, stems[row] == stems[other])
        for own in batch.slices
        for row in range(own.start, own.stop)
        for other in range(own.start, own.stop)
        if stems[row] <= stems[other]
    ]
    found = batch.nested(batch.direction.target.stem, np.arange(len(batch)))
    assert len(expected) > len(batch)
    assert sorted(zip(*(each.tolist() for each in found), strict=True)) == expected


def test_a_shorter_ranking_is_the_start_of_a_longer_one_whether_or_not_that_is_remembered(sample_project, texts):
    direction = Direction.of("en", "es")
    terms = [Term(text, direction.source.key(text)) for text in texts[::3]]
    one, other = (LearnedRanker.of(sample_project.store, direction) for _ in range(2))
    short, long = one.rank(terms, 1), other.rank(terms, 12)
    assert short == [ranking[:1] for ranking in long] == other.rank(terms, 1)
    assert one.rank(terms, 12) == long


def test_another_process_gives_the_same_answers_and_verdicts(sample_project, texts, monkeypatch):
    translator = sample_project.workspace.using(prefer="memoria").translator
    ask = partial(translator.answers, texts, "en", "best", 3, 1, True, {"PTSD": ["TEPT"]})
    verify = partial(translator.verify, [(text, "memoria") for text in texts], "en", 1)
    expected = list(ask()), list(verify())

    def only_helpers_take_items(waiting):
        return None if threading.current_thread() is threading.main_thread() else take(waiting)

    take = interpreters._next
    monkeypatch.setattr(interpreters, "_next", only_helpers_take_items)
    monkeypatch.setattr(interpreters, "_free", threading.BoundedSemaphore(1))
    monkeypatch.setattr(translator, "_batch", None)  # So a batch that comes back to this process fails.
    monkeypatch.setattr(translator, "_presenter", None)
    for name in ("MOST_HELPERS", "_TERMS_FOR_HELPER", "_PAIRS_FOR_HELPER"):
        monkeypatch.setattr(translating, name, 1)
    assert (list(ask()), list(verify())) == expected


def test_a_term_of_the_other_language_is_read_only_in_a_sentence_of_that_language(sample_project):
    alone, in_english, in_spanish = (
        sample_project.translate("memoria", top=3, context=sentence)
        for sentence in ("", "We tested the memoria of the children.", "Medimos la memoria de los niños.")
    )
    assert alone.wrong_direction
    assert in_english == alone != in_spanish
