"""The terms in what a person wrote as a translation."""

import re
from collections.abc import Sequence

from ...core.errors import InputError
from ...language.analyzers import ENGLISH, analyzer
from ...language.text import has_unspaced
from ..readers.cleaning.plain_text import plain
from .sides import Pair

_MARKED = re.compile(r"[,;|/(\[{<\x00-\x1f，、；｜（【]")
_REMARK = re.compile(r"(?<!\S)(?:\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>)(?![\w-])|（[^（）]*）|【[^【】]*】")
_ALTERNATIVE = re.compile(r"[;|；｜]| / ")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)|[，、]")
_CONJUNCTION = re.compile(r"\w (?:and|&|y|e|et|und) \w")
_PARTICLE = re.compile(r"^(?:to|an?|the) (?=\w)", re.IGNORECASE)

_MOST_PAIRS = 10_000
TERM_WORDS = 4  # A longer stretch between commas belongs to a sentence, and is no item of a list.


def paired(left: Sequence[str], right: Sequence[str], name: str) -> list[Pair]:
    """Each term on one side of an entry with each on the other."""
    if len(left) * len(right) > _MOST_PAIRS:
        raise InputError(f"the entry {left[0]!r:.40} makes more than the limit of {_MOST_PAIRS:,} pairs", name)
    return [(a, b) for a in left for b in right]


def terms(text: str, translation: str = "") -> list[str]:
    """Each alternative without its remarks: "bank (of a river), shore" has two, and "poly(vinyl) 1,2-diol" is one.

    The text's `translation` helps to tell a list from one term with a comma in it.
    """
    if not _MARKED.search(text):
        return [text] if text else []
    text = "|".join(map(plain, text.splitlines()))  # A spreadsheet's cell may hold one alternative a line.
    found = []
    for sense in _ALTERNATIVE.split(_REMARK.sub("", text)):
        items = [item.strip() for item in _COMMA.split(sense)]
        found += items if _is_list(items, translation) else [sense]
    return [term for item in found if (term := item.strip())]


def _is_list(items: list[str], translation: str) -> bool:
    """Whether commas part alternatives, unlike in "science, technology and society" or "Medicine, traditional"."""
    lengths = list(map(_length, items))
    if len(items) == 1 or max(lengths) > TERM_WORDS:
        return False
    head, *_, tail = items
    if _CONJUNCTION.search(tail) and not _CONJUNCTION.search(head):
        return False
    head_is_adjective, tail_is_adjective = (
        analyzer(ENGLISH).part_of_speech(item) == "adjective" for item in (head, tail)
    )
    signs_of_inversion = (
        head[:1].isupper(),
        tail_is_adjective and not head_is_adjective,
        not _MARKED.search(translation) and _length(translation) >= sum(lengths),
    )
    return sum(signs_of_inversion) < 2


def _length(term: str) -> int:
    """The length in words, at two characters a word in Chinese and Japanese."""
    return len(term) // 2 if has_unspaced(term) else len(term.split())


def without_particle(gloss: str) -> str:
    """An English gloss without its "to" or its article."""
    return _PARTICLE.sub("", gloss)
