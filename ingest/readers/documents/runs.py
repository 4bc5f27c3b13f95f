"""Formatted runs as plain text, in which a power, a subscript and a citation mark stay apart from what they follow.

10 with a raised 3 becomes "10³", CO with a lowered 2 "CO₂", and a raised citation mark " [12,13]". A fraction
that is built of raised and lowered digits becomes "1/2".
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from .lines import Block, Line

_PLAIN, _SUPERSCRIPTS = "0123456789+−=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾"
_RAISE = str.maketrans(_PLAIN + "-–", _SUPERSCRIPTS + "⁻⁻")
_LOWER = str.maketrans(_PLAIN + "-–", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎₋₋")
_UNRAISE = str.maketrans(_SUPERSCRIPTS, _PLAIN)
_LEVEL = _UNRAISE | str.maketrans("₀₁₂₃₄₅₆₇₈₉⁄", "0123456789/")
_FRACTION = re.compile(r"(\d?)([⁰¹²³⁴-⁹]+[/⁄][₀-₉]+)")
_DENOMINATOR = re.compile(r"[/⁄](?:[₀-₉]|\Z)")  # A lowered one is in the next stretch.
_DEGREES = re.compile(r"\d[oO0º] ?[CF]\b")
_TYPED = re.compile("([⁰¹²³⁴-⁹⁺⁻]+)")
_SIGNED = re.compile(r"[-+−–]\d+|\d?[-+−–]")  # An exponent or a charge.
_CITATION = re.compile(r"[\[(]?(\d+(?: ?[-,;–−，] ?\d+)*)[\])]?([,.;]?)")
_NOTE_LETTERS = re.compile(r"[a-h](?:, ?[a-h])*")
# What takes a power: ten, one digit, a bracketed formula, or a symbol such as "m", "cm", "R" or "χ".
_BASE = re.compile(r"(?:(?<![\d.,])(?:10|\d)|\([^()]*[-+−/=×][^()]*(?<!\d{4})\)|(?<![^\W\d_])[A-Za-zµΑ-ω]{1,2})\Z")
_WORD_END = re.compile(r"[a-zà-ÿ]{4}\Z")
_CONTEXT = 40  # Characters before a superscript that are looked at.


class Position(Enum):
    """Where text stands against the baseline."""

    BASELINE = 0
    RAISED = 1
    LOWERED = -1
    VERBATIM = 2  # Its superscript characters are final, as those of an equation are.


class Run(NamedTuple):
    """A stretch of a paragraph in one type size and position."""

    text: str
    size: float = 1
    position: Position = Position.BASELINE


def block_of(runs: Sequence[Run]) -> Block:
    """A word processor's paragraph, cut at its line breaks, in the size of most of its text."""
    sizes: Counter[float] = Counter()
    for run in runs:
        sizes[run.size] += len(run.text.strip())
    size = max(sizes, key=sizes.__getitem__, default=1)
    return [Line(text, size) for text in text_of(runs).split("\n")]


def text_of(runs: Iterable[Run]) -> str:
    """The runs as one text. Superscript characters count as raised text, so both spellings give the same."""
    stretches = _stretches(with_degree_signs([run for run in runs if run.text]))
    written, before = [], ""
    for i, (position, text) in enumerate(stretches):
        if position is Position.RAISED and (core := text.strip()):
            after = stretches[i + 1][1] if text.endswith(core) and i + 1 < len(stretches) else ""
            text = text.replace(core, _raised(core, before if text.startswith(core) else " ", after), 1)
        elif position is Position.LOWERED:
            text = subscript(text)
        written.append(text)
        before = (before + text)[-_CONTEXT:]
    return _FRACTION.sub(lambda found: found[1] + " " * len(found[1]) + found[2].translate(_LEVEL), "".join(written))


def with_degree_signs(runs: Sequence[Run]) -> list[Run]:
    """The runs, with "°" for a raised "o" or zero that stands for it between a number and C or F."""
    found = list(runs)
    for i, run in enumerate(runs[1:-1], 1):
        if run.position is Position.RAISED and len(run.text) == 1:
            before, after = ("".join(each.text for each in side) for side in (runs[max(i - 2, 0) : i], runs[i : i + 4]))
            if _DEGREES.match(before.rstrip()[-1:] + after):
                found[i] = Run("°", run.size)
    return found


def superscript(text: str) -> str:
    """An exponent in superscript characters or, where Unicode has none, after a caret."""
    if not text.strip(_PLAIN + "-–"):
        return text.translate(_RAISE)
    return f"^{text}" if text.isalnum() else f"^({text})"


def subscript(text: str) -> str:
    """An index of digits and signs in subscript characters. One with letters stays as it is."""
    return text if any(map(str.isalpha, text)) else text.translate(_LOWER)


def _stretches(runs: Iterable[Run]) -> list[tuple[Position, str]]:
    """The longest stretches of text in one position."""
    found: list[tuple[Position, list[str]]] = []
    for run in runs:
        for i, piece in enumerate([run.text] if run.position is Position.VERBATIM else _TYPED.split(run.text)):
            position, text = (Position.RAISED, piece.translate(_UNRAISE)) if i % 2 else (run.position, piece)
            if found and found[-1][0] is position:
                found[-1][1].append(text)
            elif text:
                found.append((position, [text]))
    return [(position, "".join(pieces)) for position, pieces in found]


def _raised(text: str, before: str, after: str) -> str:
    """A power, a charge or an isotope as superscript, a mark in brackets, and an ending such as "st" as it is."""
    is_attached = bool(before[-1:].strip())
    is_isotope = not before[-1:].isalnum() and before[-1:] not in (".", ",") and after[:1].isupper()
    is_numerator = bool(_DENOMINATOR.match(after))
    if _SIGNED.fullmatch(text) or (text.isdecimal() and (is_isotope or is_numerator or _is_power(text, before))):
        return text.translate(_RAISE)
    if before.endswith("10") and re.fullmatch(r"[-−–]?\d+[.,]\d", text):
        return superscript(text)
    if cited := _CITATION.fullmatch(text):
        mark = f"[{cited[1]}]{cited[2]}"
    elif _NOTE_LETTERS.fullmatch(text) and _WORD_END.search(before):
        mark = f"[{text}]"
    else:
        return text
    return " " * is_attached + mark + " " * after[:1].isalnum()


def _is_power(exponent: str, before: str) -> bool:
    """A symbol or a formula takes a square, a cube or a fourth power. A higher number after one cites a paper."""
    return bool(_BASE.search(before)) and (before[-1].isdigit() or exponent in ("2", "3", "4"))
