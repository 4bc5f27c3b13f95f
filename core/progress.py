"""Progress bars for long work."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def track(items: Iterable[T], task: str, total: int | None = None) -> Iterable[T]:
    """The same items, with a bar on standard error once they take a second, if a person is watching."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    return tqdm(items, desc=task, total=total, leave=False, delay=1, unit="")
