"""Progress of long work: a bar on a terminal, or reports to whoever started the work."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")
Observer = Callable[[str, int, int | None], None]  # The task, the items done, and their total if it is known.

_observer: ContextVar[Observer | None] = ContextVar("observer", default=None)


@contextmanager
def observed_by(observer: Observer) -> Iterator[None]:
    """Reports this thread's progress to the observer, which may raise to cancel the work."""
    token = _observer.set(observer)
    try:
        yield
    finally:
        _observer.reset(token)


def track(items: Iterable[T], task: str, total: int | None = None) -> Iterable[T]:
    """The same items, with a bar on standard error if a person is watching."""
    if total is None and isinstance(items, Sized):
        total = len(items)
    if observer := _observer.get():
        return _reported(items, task, total, observer)
    return _with_bar(items, task, total) if sys.stderr.isatty() else items


def _reported(items: Iterable[T], task: str, total: int | None, observer: Observer) -> Iterator[T]:
    observer(task, 0, total)
    for done, item in enumerate(items, 1):
        yield item
        observer(task, done, total)


def _with_bar(items: Iterable[T], task: str, total: int | None) -> Iterator[T]:
    bars = _bars()
    bar = bars.add_task(task, total=total)
    bars.start()
    try:
        for item in items:
            yield item
            bars.advance(bar)
    finally:
        bars.remove_task(bar)
        if not bars.tasks:
            bars.stop()


@cache
def _bars() -> "Progress":
    """One display for all tasks, since they nest."""
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
