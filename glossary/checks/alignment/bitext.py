"""Bitext: the segments of a bilingual file, and their tokenised sentences."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from ....language.analyzers import BREAK, Analyzer
from ....language.tagging.sentences import tag_sentences
from ....language.tagging.words import Tag
from ....language.text import Span
from ....language.translation_checks.literals import as_written, masked, words_only
from ....ranker.evidence.snippets import Snippet, spanned_keys

Positions = range  # Of words in a `Sentence`.


@dataclass(frozen=True)
class Segment:
    """A unit of a bilingual file, or a part of a submission."""

    id: str
    source: str
    target: str
    is_term: bool = False  # Each side is one term as a whole, as a keyword is.


@dataclass(frozen=True)
class Sentence:
    """One sentence, or several that are translated together: the key of each word or mark, and its offsets.

    `masked` is the text with its placeholders, addresses and identifiers hidden. Both have the same offsets.
    """

    text: str
    masked: str
    lang: Analyzer
    keys: tuple[str, ...]
    offsets: tuple[Span, ...]

    @classmethod
    def of(cls, text: str, lang: Analyzer) -> Self:
        """Tokenises a text."""
        hidden = masked(text := as_written(text))
        keys, offsets = spanned_keys(words_only(hidden), lang)
        return cls(text, hidden, lang, tuple(keys), tuple(offsets))

    @classmethod
    def joined(cls, sentences: Sequence[Self], lang: Analyzer) -> Self:
        """Several sentences, or none, as one."""
        return sentences[0] if len(sentences) == 1 else cls.of(lang.join(each.text for each in sentences), lang)

    @cached_property
    def content(self) -> tuple[int, ...]:
        """The positions of the words that carry meaning."""
        return tuple(i for i, key in enumerate(self.keys) if key != BREAK and key not in self.lang.stop_keys)

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The keys of those words."""
        return tuple(self.keys[i] for i in self.content)

    @cached_property
    def nominal(self) -> frozenset[int]:
        """The positions of the words that may be in a noun phrase: all but verbs and adverbs."""
        (tagged,) = tag_sentences([words_only(self.masked)], self.lang)
        others = (word for word, tag in zip(tagged.words, tagged.tags, strict=True) if tag in (Tag.VERB, Tag.ADVERB))
        return frozenset(self.content).difference(*(self.span(word.start, word.end) for word in others))

    def is_whole_phrase(self, span: Positions) -> bool:
        """Whether no noun or adjective touches these words. A determiner has no key, and parts two phrases."""
        edges = (span.start - 1, span.start, span.start - 1), (span.stop - 1, span.stop, span.stop)
        return not any(
            neighbour in self.nominal and not self.text[self.offsets[left][1] : self.offsets[right][0]].strip(" -")
            for left, right, neighbour in edges
        )

    def key(self, span: Positions) -> str:
        """The key of some words."""
        return " ".join(key for key in self.keys[span.start : span.stop] if key != BREAK)

    def written(self, span: Positions | None) -> str:
        """Some words as the text has them."""
        return self.text[self.offsets[span[0]][0] : self.offsets[span[-1]][1]] if span else ""

    def span(self, start: int, end: int) -> Positions:
        """The words that start between two offsets."""
        return range(bisect_left(self.offsets, (start, 0)), bisect_left(self.offsets, (end, 0)))

    def phrases(self, longest: int) -> Iterator[Positions]:
        """Each run of up to `longest` words that starts and ends with a content word, and crosses no mark."""
        ends = set(self.content)
        for start in self.content:
            for last in range(start, min(start + longest, len(self.keys))):
                if self.keys[last] == BREAK:
                    break
                if last in ends:
                    yield range(start, last + 1)

    def snippet(self, *spans: Positions | None) -> Snippet:
        """The text, with these words marked."""
        marks = tuple((self.offsets[span[0]][0], self.offsets[span[-1]][1]) for span in spans if span)
        return Snippet(f"segments.{self.lang.code}", self.text, marks)


def overlap(first: Positions, second: Positions) -> bool:
    """Whether two runs of words share a word."""
    return first.start < second.stop and second.start < first.stop


def within(inner: Positions, outer: Positions) -> bool:
    """Whether one run of words lies wholly in another."""
    return outer.start <= inner.start and inner.stop <= outer.stop
