"""How commands print: results on standard output, and everything else on standard error."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING
from unicodedata import combining, east_asian_width

import click
import msgspec

from ...core.errors import Problem
from ...language.text import UNSPACED

if TYPE_CHECKING:
    from rich.console import Console

_UNBREAKABLE = re.compile(f" ?(?:[{UNSPACED}]|[^ {UNSPACED}]+)[。、，．；：！？）」』]*")  # No line starts with a stop.


def console() -> "Console":
    """A console that prints users' text as it is, with no markup or emoji codes."""
    from rich.console import Console

    plain = Console(markup=False, emoji=False, highlight=False)
    if not plain.is_terminal:
        plain.width = 160
    return plain


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """A plain table. Columns whose name starts with `>` are aligned right."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for name in header:
        table.add_column(name.removeprefix(">"), justify="right" if name.startswith(">") else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    if title:
        console().print(title, style="bold")
    console().print(table)


def print_json(value: object) -> None:
    """Any result type as indented JSON."""
    click.echo(msgspec.json.format(msgspec.json.encode(value)))


def note(message: str) -> None:
    """A remark that is no part of the result."""
    click.echo(message, err=True)


def report(problems: Sequence[Problem]) -> None:
    """Names what was left out, and ends the command with code 1 if any input was rejected."""
    for problem in problems:
        note(f"{'Warning' if problem.warning else 'Error'}: {problem}")
    if not all(problem.warning for problem in problems):
        raise click.exceptions.Exit(1)


def columns(text: str) -> int:
    """How wide a text is in a terminal, where Han, kana and Hangul take two columns."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(character) in "WF" else not combining(character) for character in text)


def pad(text: str, width: int) -> str:
    """`str.ljust`, by columns."""
    return text + " " * (width - columns(text))


def wrap(text: str, width: int) -> list[str]:
    """Lines of at most `width` columns, cut at spaces or among Han and kana. A longer word stands alone."""
    lines = [""]
    for chunk in _UNBREAKABLE.findall(" ".join(text.split())):
        if lines[-1] and columns(lines[-1] + chunk) > width:
            lines.append(chunk.lstrip())
        else:
            lines[-1] += chunk
    return lines


def shorten(text: str, width: int) -> str:
    """The text on one line, cut with an ellipsis if it is wider than this."""
    whole = " ".join(text.split())
    return whole if columns(whole) <= width else f"{wrap(whole, width - 2)[0]} …"
