"""Tables as dataclasses of columns, where a column is an array, a `Ragged`, a `Strings` or a pair of these."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any, TypeVar

import numpy as np

from .arrays import Ints, Ragged, Strings, offsets_of, ranges

T = TypeVar("T")


def take(table: T, rows: Ints | slice) -> T:
    """A copy of these rows."""
    taken: T = _take(table, rows)
    return taken


def stack(tables: Sequence[T]) -> T:
    """The rows of one table after those of another. There must be at least one table."""
    stacked: T = _stack(tables)
    return stacked


def _take(column: Any, rows: Ints | slice) -> Any:
    match column:
        case np.ndarray():
            return column[rows].copy() if isinstance(rows, slice) else column.take(rows, axis=0)
        case Strings(offsets, values) | Ragged(offsets, values) if isinstance(rows, slice):
            offsets = offsets[rows.start : rows.stop + 1]
            return type(column)(offsets - offsets[0], values[offsets[0] : offsets[-1]].copy())
        case Strings(offsets, values) | Ragged(offsets, values) if not isinstance(rows, slice):
            lengths = offsets[rows + 1] - offsets[rows]
            return type(column)(offsets_of(lengths), values[ranges(offsets[rows], lengths)])
        case tuple():
            return tuple(_take(each, rows) for each in column)
    return type(column)(*(_take(getattr(column, field.name), rows) for field in fields(column)))


def _stack(columns: Sequence[Any]) -> Any:
    match columns[0]:
        case np.ndarray():
            return np.concatenate(columns)
        case Strings() | Ragged():
            offsets = offsets_of(np.concatenate([np.diff(column.offsets) for column in columns]))
            values = [column.data if isinstance(column, Strings) else column.values for column in columns]
            return type(columns[0])(offsets, np.concatenate(values))
        case tuple():
            return tuple(map(_stack, zip(*columns, strict=True)))
    return type(columns[0])(*(_stack([getattr(each, field.name) for each in columns]) for field in fields(columns[0])))
