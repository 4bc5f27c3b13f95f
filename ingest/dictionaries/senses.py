"""The terms in what a person wrote as a translation."""

import re
from collections.abc import Sequence

from ...core.errors import InputError
from ..readers.cleaning.plain_text import plain
from .sides import Pair

_MARKED = re.compile(r"[,;|/(\[{<\x00-\x1f]")
_REMARK = re.compile(r"(?<!\S)(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>)(?![\w-])")
_ALTERNATIVE = re.compile(r"[;|]| / ")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")

_MOST_PAIRS = 10_000
TERM_WORDS = 4  # A longer stretch between commas belongs to a sentence, and is no item of a list.


def paired(left: Sequence[str], right: Sequence[str], name: str) -> list[Pair]:
    """Each term on one side of an entry with each on the other."""
    if len(left) * len(right) > _MOST_PAIRS:
        raise InputError(f"the entry {left[0]!r:.40} makes more than the limit of {_MOST_PAIRS:,} pairs", name)
    return [(a, b) for a in left for b in right]


def terms(text: str) -> list[str]:
    """Each alternative without its remarks: "bank (of a river), shore" has two, and "poly(vinyl) 1,2-diol" is one."""
    if not _MARKED.search(text):
        return [text] if text else []
    text = "|".join(map(plain, text.splitlines()))  # A spreadsheet's cell may hold one alternative a line.
    found = []
    for sense in _ALTERNATIVE.split(_REMARK.sub("", text)):
        items = _COMMA.split(sense)
        found += items if all(len(item.split()) <= TERM_WORDS for item in items) else [sense]
    return [term for item in found if (term := item.strip())]
