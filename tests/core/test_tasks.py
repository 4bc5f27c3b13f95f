"""Stages take turns, and streams are split and mapped in order."""

import os
import sys
from contextlib import nullcontext
from functools import partial
from operator import mul

import pytest

from termclue.core.progress import observed_by
from termclue.core.tasks import Workers, batched, local_pool, map_in_order


def doubling(name, numbers, times):
    for time in range(times):
        numbers = yield f"{name}{time}", [partial(mul, 2, number) for number in numbers]
    return numbers


@pytest.mark.parametrize("pool", [lambda: nullcontext(Workers()), lambda: local_pool(2)])
def test_branches_take_turns_and_each_gets_its_own_results(pool):
    stages = {}
    with pool() as workers, observed_by(lambda stage, *_: stages.setdefault(stage)):
        returned = workers.run_stages(doubling("a", [1, 2, 3], 3), doubling("b", [5], 1), doubling("c", [7], 0))
    assert returned == [[8, 16, 24], [10], [7]]
    assert list(stages) == ["a0", "b0", "a1", "a2"]


def halve(number):
    return os._exit(1) if number % 20 == 3 else number / 2


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")
def test_a_crash_costs_only_its_own_item():
    assert list(map_in_order(halve, range(30), str)) == [str(n) if n in (3, 23) else n / 2 for n in range(30)]


@pytest.mark.parametrize(
    ("sizes", "expected"), [([], []), ([9, 9, 20, 5], [[9, 9], [20], [5]]), ([9, 9, 20, 1], [[9, 9], [20, 1]])]
)
def test_a_small_rest_joins_the_last_batch(sizes, expected):
    assert list(batched(sizes, int, 16)) == expected
