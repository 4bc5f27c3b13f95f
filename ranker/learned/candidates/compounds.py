"""Compounds that are written as one word, as in German: finding them from their parts, and splitting them."""

from collections.abc import Iterator, Sequence
from math import prod

from ....language.analyzers import Analyzer
from ....store.schema.word_links import WordLinks
from ....store.schema.word_list import WordList

_SHORTEST_PART = 3
_LINKING = 5  # Letters that may stand between two parts: the first one's ending, and an "s" or "en".
_FAMILY = 300


def joined(modifiers: Sequence[str], heads: Sequence[str], vocabulary: WordList) -> Iterator[str]:
    """The compounds in the papers that start with one of `modifiers` and end with one of `heads`."""
    for modifier in modifiers:
        for word in vocabulary.starting(modifier, _FAMILY) if len(modifier) > 1 else ():
            if any(word.endswith(head) and 0 <= len(word) - len(modifier + head) <= _LINKING for head in heads):
                yield word


def split(word: str, lang: Analyzer, links: WordLinks, side: int) -> tuple[str, ...]:
    """The word if something translates it, or else its two translatable parts with the greatest product of counts."""

    def count(part: str) -> float:
        key = lang.key(part)
        is_linked = any(table.chances(side, key, 1) for table in (links.dictionary, links.listed, links.aligned))
        return links.vocabularies[side].count(key) + 1 if is_linked else 0

    shortest = 2 if word[0] >= "가" else _SHORTEST_PART  # Hangul writes syllables.
    cuts = [
        (word[: cut - linking], word[cut:])
        for cut in range(shortest, len(word) - shortest + 1)
        for linking in (0, 1)
        if cut - linking >= shortest and (not linking or word[cut - 1] in "sn")
    ]
    return (word,) if count(word) else max([(word,), *cuts], key=lambda parts: prod(map(count, parts)))
