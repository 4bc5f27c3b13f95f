"""Nested dataclasses of arrays as flat tables of named arrays, which is how stores keep them."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import accumulate, count
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import msgspec
import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")
Tables = Mapping[str, NDArray[Any]]


def to_tables(value: Any, name: str) -> dict[str, NDArray[Any]]:
    """Each array of the value, under a dotted name. What is not an array, and holds none, becomes JSON."""
    if isinstance(value, np.ndarray):
        return {name: value}
    if isinstance(value, tuple | dict) and not value:
        return {}
    if not _holds_arrays(value):
        return {f"{name}.json": np.frombuffer(msgspec.json.encode(value), np.uint8)}
    return {key: array for part, item in _parts(value) for key, array in to_tables(item, f"{name}.{part}").items()}


def from_tables(kind: type[T], tables: Tables, name: str) -> T:
    """The inverse of `to_tables`."""
    value: T = _restore(kind, tables, name, {key[:end] for key in tables for end in _ends(key)})
    return value


def _restore(kind: Any, tables: Tables, name: str, present: set[str]) -> Any:
    if name in tables:
        return tables[name]
    if f"{name}.json" in tables:
        return msgspec.json.decode(tables[f"{name}.json"].tobytes(), type=kind)
    if get_origin(kind) is tuple:
        items = get_args(kind)
        if items[-1] is ...:
            items = items[:1] * next(i for i in count() if f"{name}.{i}" not in present)
        return tuple(_restore(item, tables, f"{name}.{i}", present) for i, item in enumerate(items))
    if get_origin(kind) is dict:
        return {key.removeprefix(f"{name}."): tables[key] for key in tables if key.startswith(f"{name}.")}
    return kind(**{part: _restore(hint, tables, f"{name}.{part}", present) for part, hint in _hints(kind).items()})


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)


def _ends(name: str) -> Iterator[int]:
    """Where each part of a dotted name ends."""
    return accumulate((len(part) + 1 for part in name.split(".")), initial=-1)


def _parts(value: Any) -> Iterator[tuple[object, Any]]:
    if is_dataclass(value):
        yield from ((field.name, getattr(value, field.name)) for field in fields(value))
    elif isinstance(value, dict):
        yield from value.items()
    elif isinstance(value, tuple):
        yield from enumerate(value)


def _holds_arrays(value: Any) -> bool:
    return isinstance(value, np.ndarray) or any(_holds_arrays(item) for _, item in _parts(value))
