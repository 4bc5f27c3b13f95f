"""Accents that a PDF draws as glyphs of their own, as pdfLaTeX does with its default font encoding.

Such an accent can stand anywhere in the text of its line, so only its position tells which letter it belongs to.
"""

import re
import unicodedata
from collections.abc import Callable

Box = tuple[float, float, float, float]  # Left, top, right, bottom.

COMBINING = {
    "´": "\u0301",
    "`": "\u0300",
    "ˆ": "\u0302",
    "˜": "\u0303",
    "¨": "\u0308",
    "¸": "\u0327",
    "¯": "\u0304",
    "˘": "\u0306",
    "˙": "\u0307",
    "˚": "\u030a",
    "˝": "\u030b",
    "ˇ": "\u030c",
    "˛": "\u0328",
}

_ACCENT = re.compile(f"[{''.join(COMBINING)}]")
_REACH = 200  # Characters between an accent and its letter: about two lines.
_WORD_GAP = 0.12  # In line heights.


def accented(letter: str, accent: str) -> str:
    """The letter with a spacing accent on it. It is one character if Unicode has such a letter."""
    return unicodedata.normalize("NFC", letter.replace("ı", "i") + COMBINING[accent])


def attach_accents(text: str, box: Callable[[int], Box]) -> dict[int, str]:
    """The characters of a page by their index, with each accent put on the letter that it is drawn over."""
    characters = dict(enumerate(text))
    attached = []
    for match in _ACCENT.finditer(text):
        if (base := _letter_under(match.start(), text, box)) is not None:
            characters[base] = accented(characters[base], match[0])[0]
            characters[match.start()] = " "
            attached.append(match.start())
    for index in attached:
        _close_gap(index, characters, box)
    return characters


def _letter_under(index: int, text: str, box: Callable[[int], Box]) -> int | None:
    left, top, right, bottom = box(index)
    x, y = (left + right) / 2, (top + bottom) / 2
    for other in (index + 1, *range(index - 1, max(index - _REACH, -1), -1), index + 2):
        if other < len(text) and text[other].isalpha() and len(accented(text[other], text[index])) == 1:
            left, top, right, bottom = box(other)
            if left < x < right and top < y < bottom:
                return other
    return None


def _close_gap(index: int, characters: dict[int, str], box: Callable[[int], Box]) -> None:
    """PDFium puts spaces around a stray accent. They go where the characters on both sides touch."""
    start = end = index
    while characters.get(start, "x").isspace():
        start -= 1
    while characters.get(end, "x").isspace():
        end += 1
    if start in characters and end in characters:
        (_, top, right, bottom), (left, next_top, _, next_bottom) = box(start), box(end)
        if top < (next_top + next_bottom) / 2 < bottom and abs(left - right) < _WORD_GAP * (bottom - top):
            for space in range(start + 1, end):
                del characters[space]
