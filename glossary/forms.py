"""Text helpers for glossaries: spelling variants of a term, and sentences."""

import re
from collections.abc import Iterable

from ..language.text import fold

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_SENTENCE_ENDS = tuple(".?!…。")
_SHORTEST_SENTENCE = 40
_PARENTHETICAL = re.compile(r"\([^()]*\)$")


def is_sentence(text: str) -> bool:
    """Whether a text ends as a sentence does, and is too long and has too few semicolons to be a heading or a list."""
    text = text.rstrip(")]»”\"'’」")
    size = len(text.encode())  # Bytes weigh a Chinese character as three letters.
    return text.endswith(_SENTENCE_ENDS) and size >= _SHORTEST_SENTENCE and text.count(";") * _SHORTEST_SENTENCE < size


def one_line(text: str) -> str:
    """The text with single spaces, and without the characters that XML, a workbook or a terminal cannot take."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def without_parenthetical(keyword: str) -> str:
    """A keyword without the acronym or remark in parentheses at its end."""
    return _PARENTHETICAL.sub("", one_line(keyword)).strip(" .;,") or keyword


def variants(chosen: str, forms: Iterable[str]) -> tuple[str, ...]:
    """The forms that differ from `chosen` by more than case or accents."""
    distinct = {plain(fold(form)): form for form in forms}
    return tuple(form for spelling, form in distinct.items() if spelling != plain(fold(chosen)))


def plain(form: str) -> str:
    """A form without its capitals and typographic apostrophes."""
    return form.lower().replace("’", "'")
