"""A term's place in the sentence that came with it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from msgspec import Struct

from ....language.analyzers import BREAK, Analyzer
from ....language.text import Span, flatten
from ...evidence.snippets import spanned_keys
from ...terms import Term

WIDTH = 15  # The keys on each side of a word that count as its surroundings.


class Place(Struct, frozen=True):
    """Where a word stands in a text: `keys[position]` is the word, with `BREAK` for punctuation."""

    keys: Sequence[str]
    position: int

    def neighbour(self, step: int) -> str:
        """The key that many places on, or `BREAK` beyond the text."""
        return self.keys[place] if 0 <= (place := self.position + step) < len(self.keys) else BREAK

    def window(self, width: int, lang: Analyzer) -> dict[str, float]:
        """The other content words up to `width` places away, each with the weight 1 / √distance."""
        keys, centre = self.keys, self.position
        around = {keys[centre + step]: weight for step, weight in _steps(width) if 0 <= centre + step < len(keys)}
        for word in (BREAK, keys[centre], *lang.stop_keys.intersection(around)):
            around.pop(word, None)
        return around


@cache
def _steps(width: int) -> list[tuple[int, float]]:
    """Each step from a word to one of its window, with its weight. The nearest come last, so that theirs count."""
    return [(step, distance**-0.5) for distance in range(width, 0, -1) for step in (-distance, distance)]


def locate(term: Term, lang: Analyzer) -> tuple[Place, list[Span]] | None:
    """The first use of a one-word term in its flattened sentence, or else of a word with its stem.

    The spans are those of the sentence's keys. A longer term seldom has two senses, and is not looked for.
    """
    if not term.context or " " in term.key:
        return None
    keys, spans = spanned_keys(flatten(term.context), lang)
    for words, wanted in ((keys, term.key), (list(map(lang.stem, keys)), lang.stem(term.key))):
        if wanted in words:
            return Place(keys, words.index(wanted)), spans
    return None


def with_parts_of_speech(terms: Sequence[Term], lang: Analyzer) -> list[Term]:
    """The terms, each with the tag that it has in its sentence, unless it has a part of speech already."""
    starts = {
        term: found[1][found[0].position][0]
        for term in terms
        if not term.part_of_speech and (found := locate(term, lang)) and found[0].neighbour(0) == term.key
    }
    if not starts:
        return list(terms)
    from ....language.tagging.sentences import tag_sentences
    from ....language.tagging.words import Tag

    tags = {
        term: Tag.ADJECTIVE if tag is Tag.PARTICIPLE else tag
        for term, sentence in zip(starts, tag_sentences((flatten(t.context) for t in starts), lang), strict=True)
        for word, tag in zip(sentence.words, sentence.tags, strict=True)
        if word.start == starts[term] and lang.key(word.text) == term.key  # Not "well" in "well-being".
    }
    return [replace(term, part_of_speech=tags[term].value) if term in tags else term for term in terms]
