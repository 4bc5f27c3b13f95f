import math
from dataclasses import replace

import numpy as np
import pytest

from termclue.ranker.learned.model.network import Network, softmax
from termclue.ranker.learned.model.training import TrainingGroup, average, hardest, refine, train


def tiny_network():
    """score = 2 z₀ − z₁ + 3 relu(z₀ + z₁ − 1), where z = (x − 1) / 2."""
    arrays = [1, 1], [2, 2], [[1], [1]], [-1], [2, -1, 3]
    return Network(("a: first", "b: second"), *(np.array(values, np.float32) for values in arrays))


def groups_where(is_right, count, seed=0):
    """Lists of five random rows, in which the row with the highest `is_right` is the right one."""
    random = np.random.default_rng(seed)
    lists = random.normal(size=(count, 5, 2)).astype(np.float32)
    return [TrainingGroup(rows, np.arange(5) == is_right(rows).argmax()) for rows in lists]


def accuracy(network, groups):
    return np.mean([group.right[network.scores(group.features).argmax()] for group in groups])


def test_scores_follow_the_formula():
    assert tiny_network().scores(np.array([[5.0, 3.0], [1.0, 1.0]])).tolist() == [2 * 2 - 1 + 3 * 2, 0]


def test_softmax_gives_chances_even_for_huge_scores():
    assert softmax(np.array([1000, 1000 + math.log(3)])) == pytest.approx([0.25, 0.75])


def test_contributions_add_up_to_the_difference_in_score():
    network, row, baseline = tiny_network(), np.array([5.0, 5.0]), np.array([1.0, 1.0])
    # The hidden unit is on for the last three quarters of the way.
    assert network.contributions(row, baseline) == pytest.approx([2 * (2 + 3 * 0.75), 2 * (-1 + 3 * 0.75)])
    assert network.contributions(row, baseline).sum() == pytest.approx(network.scores(row[None])[0])


def test_training_learns_what_no_linear_score_can():
    def rule(rows):
        return abs(rows[:, 0])

    network = train(("a: first", "b: noise"), groups_where(rule, 1500), decay=0.01)
    assert accuracy(network, groups_where(rule, 200, seed=1)) > 0.9


def test_an_average_scores_the_mean_of_its_members():
    groups = groups_where(lambda rows: rows[:, 0], 50)
    members = [train(("a: x", "b: y"), groups, seed=seed) for seed in range(3)]
    rows = groups[0].features
    assert average(members).scores(rows) == pytest.approx(np.mean([m.scores(rows) for m in members], axis=0), abs=1e-5)


def test_refining_moves_as_far_as_the_number_of_groups_warrants():
    def rule(rows):
        return rows[:, 1]

    unseen = groups_where(rule, 300, seed=1)
    none, few, many = (accuracy(refine(tiny_network(), groups_where(rule, n)), unseen) for n in (0, 10, 4000))
    assert few == pytest.approx(none, abs=0.05)
    assert many > none + 0.4


def test_a_margin_ranks_a_spoilt_row_below_another_that_is_wrong_as_often():
    rows = np.array([[0, 0], [1, 0], [0, 1]], np.float32)
    groups = [TrainingGroup(rows, np.arange(3) == right, costs=np.array([0, 2, 0])) for right in [0, 0, 0, 1, 2] * 300]
    _, spoilt, sound = train(("a: spoilt", "b: sound"), groups, decay=0).scores(rows)
    assert spoilt < sound - 1


def test_mining_keeps_the_right_rows_the_near_misses_and_none_of_these():
    rows = np.array([[5, 3], [5, 1], [1, 1], [-9, 1], [-7, 1]], np.float32)  # They score 9, 7, 0, -10 and -8.
    group = TrainingGroup(rows, np.arange(5) == 3)
    assert hardest(tiny_network(), group, 3).features.tolist() == rows[[0, 1, 3, 4]].tolist()
    assert len(hardest(tiny_network(), replace(group, costs=np.array([0, 0, 7, 0, 0])), 3).right) == 5


def test_refining_moves_only_the_free_weights():
    before = tiny_network()
    after = refine(before, groups_where(lambda rows: rows[:, 1], 200), free=np.array([False, True, False]))
    assert (after.output != before.output).tolist() == [False, True, False]
