from math import sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.evaluation.ablation import ALL_CLUES, ablations
from termclue.evaluation.faults import FaultCounter
from termclue.evaluation.metrics import Bin, calibration, first_right, mean, scores
from termclue.evaluation.results import Rate
from termclue.ranker.terms import Ranked
from termclue.store.protocol import Entry
from termclue.store.schema.usage_features import USAGE_FEATURES


def test_scores_match_the_reports_definitions():
    found = scores([1, 2, 0, 10, 0, 25, 5, 0], seed=1)
    total = 1 + 1 / 2 + 1 / 10 + 1 / 25 + 1 / 5
    assert (found.recall.value, found.mrr.value, found.adjusted_mrr.value) == pytest.approx(
        (5 / 8, total / 8, total / 5)
    )
    assert {n: each.value for n, each in found.top.items()} == {1: 1 / 8, 5: 3 / 8, 10: 4 / 8, 20: 4 / 8}
    assert {n: each.value for n, each in found.adjusted_top.items()} == {1: 1 / 5, 5: 3 / 5, 10: 4 / 5, 20: 4 / 5}


def test_lists_that_all_miss_score_nothing():
    found = scores([0, 0], seed=1)
    assert (found.recall.high, found.mrr.high, found.adjusted_mrr.high) == (0, 0, 0)


@given(st.lists(st.integers(0, 250), min_size=1, max_size=30))
def test_measures_keep_their_order_and_lie_in_their_intervals(ranks):
    found = scores(ranks, seed=1)
    assert found.top[1].value <= found.mrr.value <= found.recall.value
    assert found.mrr.value == pytest.approx(found.recall.value * found.adjusted_mrr.value, abs=2e-4)
    assert all(each.low <= each.value <= each.high for each in (found.recall, found.mrr, *found.top.values()))


def test_the_interval_of_a_share_is_close_to_the_normal_one():
    found, margin = mean(np.arange(1000) < 300, seed=1), 1.96 * sqrt(0.3 * 0.7 / 1000)
    assert (found.low, found.high) == pytest.approx((0.3 - margin, 0.3 + margin), abs=0.002)


def test_the_first_of_several_right_answers_counts():
    assert (first_right("abc", {"c", "b"}), first_right("abc", {"z"})) == (2, 0)


def test_calibration_weighs_each_bin_by_its_terms():
    found = calibration([(1.0, True), (0.9, False), (0.95, True), (0.2, True)])
    assert found.bins == (Bin(1, 0.2, 1), Bin(3, 0.95, 0.6667))
    assert found.error == pytest.approx((0.8 + 0.85) / 4)


def test_an_ablation_is_the_mean_change_over_all_terms():
    knockouts = [{ALL_CLUES: 1, "title": 4, "abstract": 1}, {ALL_CLUES: 2, "title": 0, "abstract": 1}]
    found = [(each.clue, each.mrr.value, each.top1.value) for each in ablations(knockouts, 4, seed=1)]
    assert found == [("title", (-0.75 - 0.5) / 4, -1 / 4), ("abstract", 0.5 / 4, 1 / 4)]


def candidate(key, score=1, foreignness=0):
    usage = np.array([foreignness * (name == "least_foreign") for name in USAGE_FEATURES], np.float32)
    return Ranked(key, key, score, entry=Entry(0, key, (key,), 2, 2, (), 2, usage.tobytes()))


def test_faults_are_counted_where_they_can_occur():
    counter = FaultCounter()
    counter.add([], 0)
    counter.add([candidate("red"), candidate("red neuronal")], 2)
    counter.add([candidate("redes"), candidate("red social"), candidate("red")], 2)
    counter.add([candidate("network", 0, foreignness=4), candidate("red", 0)], 2)
    faults = counter.rates()
    assert (faults.empty, faults.untranslated) == (Rate(1, 4), Rate(1, 7))
    assert (faults.fragment_first, faults.no_clue) == (Rate(1, 2), Rate(1, 3))
