"""The written forms of a term, among which a key makes no difference."""

import re

from ..core.text import fold

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ASIDE = re.compile(r"\([^()]*\)$")


def one_line(text: str) -> str:
    """The text with single spaces, and without the characters that XML, a workbook or a terminal cannot take."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def are_different_words(first: str, second: str) -> bool:
    """Whether two single words that share a key end differently, as "política" and "político" do."""
    first, second = (fold(word).strip().removesuffix("s") for word in (first, second))
    return first != second and first[:-1] == second[:-1] and first.isalpha() and second.isalpha()


def without_aside(keyword: str) -> str:
    """A keyword without the acronym or remark in parentheses at its end."""
    return _ASIDE.sub("", one_line(keyword)).strip(" .;,") or keyword
