"""All that was looked up about one term: the facts that the clues turn into features."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.arrays import Floats, Ints, Mask
from ...indexer.profiles import PROFILE, unpack
from ...indexer.word_links import Translations, link_kinds, strength
from ...store.protocol import ClueCounts, Entry, Pair, Passage, Summary
from ..terms import Direction, Term
from .spans import Span

# The resources that are searched for the term, in groups, and those in which candidates are counted.
SOURCES = {
    "title": ("title",),
    "abstract": ("abstract",),
    "keywords": ("keywords",),
    "citations": ("cited_titles", "citing_titles", "citation_summary"),
    "asides": ("mentions", "parentheses"),
}
TARGETS = ("title", "abstract", "keywords", "prose", "citation_summary")

_NO_PROFILE = bytes(4 * len(PROFILE))


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible translation. One with no entry has a form only if it came from outside the papers."""

    key: str
    entry: Entry | None
    form: str = ""


@dataclass(frozen=True)
class Reading:
    """A term's words and their links. `word_keys` is the key with any misspelt word corrected."""

    term: Term
    key: str
    words: list[Translations]
    compounds: frozenset[str]  # Single words that may stand for several of the term's.
    in_dictionary: dict[str, str]


@dataclass(frozen=True)
class Case:
    """One term and its candidates."""

    direction: Direction
    summary: Summary
    reading: Reading
    entry: Entry | None  # The term's own.
    candidates: list[Candidate]
    passages: list[Passage]
    spans: list[list[Span]]  # By passage.
    known_parts: dict[str, dict[str, float]]  # The listed translations of phrases inside the term, with their shares.
    rival_pairs: dict[str, list[Pair]]  # By candidate: the other terms that keyword lists pair it with.
    counts: ClueCounts
    cosines: Floats

    @cached_property
    def words(self) -> list[list[str]]:
        """The content words of each candidate."""
        return [self.direction.target.content_words(candidate.key) for candidate in self.candidates]

    @cached_property
    def sizes(self) -> Ints:
        """How many those are."""
        return np.array([len(words) for words in self.words], np.int64)

    @cached_property
    def present(self) -> Mask:
        """By candidate and place: whether it has a word there."""
        return np.arange(self.sizes.max(initial=1)) < self.sizes[:, None]

    @cached_property
    def kinds(self) -> Floats:
        """By kind of link, source word, candidate and place: how strongly the two words are linked."""
        columns: dict[str, int] = {}
        places = np.zeros(self.present.shape, np.int64)
        places[self.present] = [columns.setdefault(word, len(columns)) for words in self.words for word in words]
        kinds = link_kinds(self.reading.words, list(columns), self.direction.target)
        return kinds[:, :, places] * self.present

    @cached_property
    def links(self) -> Floats:
        """By source word, candidate and place: all kinds of link as one."""
        return strength(self.kinds.reshape(*self.kinds.shape[:2], -1)).reshape(self.kinds.shape[1:])

    @cached_property
    def profiles(self) -> Floats:
        """Each candidate's profile, or zeros."""
        return unpack([c.entry.profile if c.entry else _NO_PROFILE for c in self.candidates])

    @cached_property
    def occurrences(self) -> Floats:
        """How often each candidate is in prose. One that is only in a passage counts once."""
        in_passage = {span.key for spans in self.spans for span in spans}
        return np.array([c.entry.count if c.entry else c.key in in_passage for c in self.candidates], np.float32)

    @cached_property
    def papers(self) -> Floats:
        """In how many papers' prose each candidate is."""
        return np.array([c.entry.papers if c.entry else 0 for c in self.candidates], np.float32)
