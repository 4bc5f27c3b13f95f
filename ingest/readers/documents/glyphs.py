"""The lines of a PDF page, with their places and type, in the order in which the file draws them."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, repeat
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from .accents import Box, attach_accents
from .lines import Line

_LINE_END_HYPHEN = "\x02"  # PDFium's own mark.
_WORD = re.compile(r"[^ \t\r\n\xa0\x02]+\x02?")
_NOTE_MARK = re.compile(r"(?:(?<=[^\W\d_]{3})|(?<=[.,)?»”])|^)[\d*∗†‡][\d*∗†‡,]*$")
_GUTTER = 0.9  # In line heights.
_FEWEST_COLUMN_LINES = 5


class WordBox(NamedTuple):
    """A word and its box. `start` is the index of its first character."""

    text: str
    start: int
    left: float
    top: float
    right: float
    bottom: float


class PageText:
    """The text layer of one page, turned so that most of it is upright."""

    def __init__(self, page: pdfium.PdfPage, number: int) -> None:
        self._layer = page.get_textpage()
        self._number = number
        self._angle = 0
        handle, count = self._layer.raw, self._layer.count_chars()
        codes = map(raw.FPDFText_GetUnicode, repeat(handle), range(count))
        text = "".join(chr(code) if code < 0xD800 or 0xE000 <= code < 0x110000 else "\u200b" for code in codes)
        sample = [index for index in range(0, count, count // 25 + 1) if not text[index].isspace()]
        angles = Counter(self._angle_and_size(index)[0] for index in sample)
        self._angle = max((0, 90, 180, 270), key=lambda angle: angles[angle])
        characters = attach_accents(text, self._box)
        self._text, self._indices = "".join(characters.values()), list(characters)

    def words(self) -> list[WordBox]:
        """Every word, less the raised marks that point to footnotes."""
        words: list[WordBox] = []
        for match in _WORD.finditer(self._text):
            text = match[0].replace(_LINE_END_HYPHEN, "-")
            start, last = self._indices[match.start()], self._indices[match.end() - 1]
            left, top, _, bottom = self._box(start)
            _, last_top, right, last_bottom = self._box(last)
            word = WordBox(text, start, left, top, right, bottom)
            if not text[-1].isalpha() and (mark := _NOTE_MARK.search(text[-30:])):
                base = words[-1] if words and mark[0] == text else word
                height = base.bottom - base.top
                if base.top < last_bottom < base.bottom - 0.2 * height and last_bottom - last_top < 0.85 * height:
                    word = word._replace(text=text.removesuffix(mark[0]))
            if word.text:
                words.append(word)
        return words

    def lines(self) -> list[Line]:
        """The upright lines. Watermarks and text up the margin are left out."""
        lines = (self._line(words) for words in _split_columns(list(_rows(self.words()))))
        return [line for line in lines if line]

    def _line(self, words: list[WordBox]) -> Line | None:
        long_words = [word for word in words if len(word.text) > 2] or words
        first, middle, last = long_words[0], long_words[len(long_words) // 2], long_words[-1]
        angle, size = sorted(self._angle_and_size(word.start) for word in (first, middle, last))[1]
        if angle != self._angle:
            return None
        text = " ".join(word.text for word in words)
        fonts = frozenset(self._font(word.start) for word in (first, middle, last))
        return Line(text, size, fonts, self._number, words[0].left, middle.top, words[-1].right, middle.bottom)

    def _box(self, index: int) -> Box:
        box = raw.FS_RECTF()
        raw.FPDFText_GetLooseCharBox(self._layer.raw, index, box)
        left, top, right, bottom = box.left, -box.top, box.right, -box.bottom
        for _ in range(self._angle // 90):
            left, top, right, bottom = -bottom, left, -top, right
        return left, top, right, bottom

    def _angle_and_size(self, index: int) -> tuple[int, float]:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self._layer.raw, index, matrix)
        size = abs(raw.FPDFText_GetFontSize(self._layer.raw, index)) * math.hypot(matrix.c, matrix.d)
        if size < 3:  # A Type 3 font keeps its scale to itself.
            _, top, _, bottom = self._box(index)
            size = bottom - top
        return round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360, round(size, 1)

    def _font(self, index: int) -> str:
        name = ctypes.create_string_buffer(128)
        raw.FPDFText_GetFontInfo(self._layer.raw, index, name, len(name), None)
        return name.value.decode("latin-1").rpartition("+")[2]  # Each subset of a font has its own prefix.


def _rows(words: list[WordBox]) -> Iterator[list[WordBox]]:
    row: list[WordBox] = []
    for word in words:
        if row:
            last = row[-1]
            shared = min(last.bottom, word.bottom) - max(last.top, word.top)
            if shared < 0.4 * min(last.bottom - last.top, word.bottom - word.top) or word.right < last.left:
                yield row
                row = []
        row.append(word)
    if row:
        yield row


def _split_columns(rows: list[list[WordBox]]) -> Iterator[list[WordBox]]:
    """Splits rows that are drawn across columns at each gutter: a wide gap that many rows have in one place."""
    gaps = [
        {
            place: round(word.left)
            for place, (last, word) in enumerate(pairwise(row), 1)
            if word.left - last.right > _GUTTER * (word.bottom - word.top) and last.right - row[0].left > 30
        }
        for row in rows
    ]
    counts = Counter(edge for row in gaps for edge in row.values())
    gutters = [edge for edge, count in counts.items() if count >= _FEWEST_COLUMN_LINES]
    for row, edges in zip(rows, gaps, strict=True):
        cuts = [place for place, edge in edges.items() if any(row[place - 1].right < x <= edge + 1 for x in gutters)]
        for start, end in pairwise([0, *cuts, len(row)]):
            yield row[start:end]
