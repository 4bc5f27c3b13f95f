from collections import Counter
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.arrays import Keys, Ragged, Strings, distinct, find, pair_counts, ranges, run_numbers, sort_order
from termclue.core.named_arrays import from_tables, to_tables

SMALL = st.lists(st.integers(0, 9))
PAIRS = st.lists(st.tuples(st.integers(0, 5), st.integers(0, 7)))
WORDS = st.text("ab é語😀", max_size=3)


def columns(pairs):
    return np.array(pairs, np.int32).reshape(-1, 2).T


@given(st.lists(st.integers(0, 3) | st.integers(0, 2**63 - 1)))
def test_sort_order_is_stable_whatever_the_size_of_the_numbers(values):
    assert sort_order(np.array(values, np.int64)).tolist() == sorted(range(len(values)), key=values.__getitem__)


@given(SMALL, SMALL)
def test_distinct_values_can_be_found(values, wanted):
    unique = sorted(set(values))
    assert distinct(np.array(values)).tolist() == unique
    assert find(np.array(unique), np.array(wanted)).tolist() == [unique.index(v) if v in unique else -1 for v in wanted]


@given(SMALL)
def test_runs_are_numbered(values):
    assert run_numbers(np.array(values)).tolist() == [n for n, (_, run) in enumerate(groupby(values)) for _ in run]


@given(PAIRS)
def test_ranges_follow_each_other(pairs):
    assert ranges(*columns(pairs)).tolist() == [n for start, length in pairs for n in range(start, start + length)]


@given(PAIRS)
def test_pairs_are_counted(pairs):
    counted = zip(*pair_counts(*columns(pairs)), strict=True)
    assert [((first, second), times) for first, second, times in counted] == sorted(Counter(pairs).items())


@given(PAIRS, st.lists(st.integers(0, 5)))
def test_grouped_rows_are_sorted_sets_that_can_be_gathered(pairs, chosen):
    rows = Ragged.grouping(*columns(pairs), 6)
    expected = [sorted({value for owner, value in pairs if owner == row}) for row in range(6)]
    assert [rows[row].tolist() for row in range(6)] == expected
    owners, places = rows.gather(np.array(chosen, int))
    gathered = [(i, value) for i, row in enumerate(chosen) for value in expected[row]]
    assert list(zip(owners, rows.values[places], strict=True)) == gathered


@given(st.lists(st.text()))
def test_strings_come_back_as_they_went_in(strings):
    packed = Strings.of(strings)
    assert list(packed) == [packed[row] for row in range(len(packed))] == strings


@given(st.lists(WORDS), WORDS, st.integers(0, 17))
def test_keys_are_found_by_value_and_by_prefix(strings, wanted, shared):
    strings, wanted = ["a" * shared + string for string in strings], "a" * shared + wanted
    keys, equal = Keys.of(strings), [row for row, string in enumerate(strings) if string == wanted]
    assert keys.row(wanted) == (equal[0] if equal else -1)
    assert sorted(keys.starting(wanted)) == [row for row, string in enumerate(strings) if string.startswith(wanted)]


@dataclass(frozen=True)
class Shelf:
    name: str
    sides: tuple[Keys, Keys]
    extra: dict[str, np.ndarray]


def test_nested_arrays_become_flat_tables_and_return():
    shelf = Shelf("año", (Keys.of(["b", "a"]), Keys.of([])), {"x.y": np.arange(3)})
    tables = to_tables(shelf, "shelf")
    assert {"shelf.name.json", "shelf.sides.1.strings.data", "shelf.extra.x.y"} <= tables.keys()
    back = from_tables(Shelf, tables, "shelf")
    assert (back.name, back.sides[0].row("a"), len(back.sides[1])) == ("año", 1, 0)
    assert back.extra["x.y"].tolist() == [0, 1, 2]
