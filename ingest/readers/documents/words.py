"""Measures of text that hold with or without spaces between words, and with or without capitals."""

import re
from collections.abc import Iterable

from ....language.text import UNSPACED

OPEN_ENDS = tuple("-,;–·•|，；、")  # A line that ends in one of these goes on.

_UNSPACED = re.compile(f"[{UNSPACED}]")
_WIDE = re.compile(f"[{UNSPACED}、-〿！-｠]")  # With their full-width punctuation.
_FINISHED = re.compile(r"[.!?…。．！？][\"'”’»)\]」』）]*$")
_CHARACTERS_A_WORD = 2
_LETTERS_A_CHARACTER = 3
_SHORTEST_FULL_LINE = 16  # Of Han and kana. A shorter line without a stop is a heading.


def is_wide(character: str) -> bool:
    """Whether a character is Han, kana or their punctuation, beside which a line ends without a space."""
    return _WIDE.match(character) is not None


def joined(pieces: Iterable[str]) -> str:
    """Pieces of one text, with a space between them where their script has spaces."""
    return re.sub(f"(?<={_WIDE.pattern})\n|\n(?={_WIDE.pattern})", "", "\n".join(pieces)).replace("\n", " ")


def word_count(text: str) -> int:
    """A text's approximate number of words."""
    spaced, characters = _UNSPACED.subn(" ", text)
    return len(spaced.split()) + characters // _CHARACTERS_A_WORD


def length(text: str) -> int:
    """A text's approximate length in Latin letters, for comparing a title with its translation."""
    return len(text) + (_LETTERS_A_CHARACTER - 1) * len(_UNSPACED.findall(text))


def columns(text: str) -> int:
    """The width of a line in a terminal."""
    return len(text) + len(_WIDE.findall(text))


def first_word(line: str) -> str:
    """The text up to its first possible line break. Han and kana can break after any character."""
    return _WIDE.split(line.partition(" ")[0], maxsplit=1)[0] or line[:1]


def could_continue(line: str) -> bool:
    """Whether a line can go on with a sentence: it starts in lower case or, where there is no case, is no heading."""
    return line[0].islower() or (is_wide(line[0]) and (len(line) >= _SHORTEST_FULL_LINE or is_finished(line)))


def is_finished(text: str) -> bool:
    """Whether a text ends as a sentence does."""
    return bool(_FINISHED.search(text[-8:]))


def is_prose(text: str) -> bool:
    """Whether a text reads as sentences, unlike a title, an address or a list of names."""
    start = text[:2000]
    spaced, characters = _UNSPACED.subn(" ", start)
    words, caseless = spaced.split(), characters // _CHARACTERS_A_WORD
    total = len(words) + caseless
    return total >= (15 if is_finished(text) else 45) and sum(map(str.islower, words)) + caseless >= total / 2
