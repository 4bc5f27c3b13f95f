"""All that was looked up about one term: the facts that the clues turn into features."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.arrays import Floats, Ints, Mask
from ...language.text import fold
from ...store.protocol import ClueCounts, Entry, Pair, Passage, Summary
from ...store.schema.link_strength import WordTranslations, link_kinds, strength
from ...store.schema.usage_features import USAGE_FEATURES, unpack
from ..terms import Direction, Term
from .candidates.projection import Span

# The resources that are searched for the term, in groups, and those in which candidates are counted.
SOURCES = {
    "title": ("title",),
    "abstract": ("abstract",),
    "keywords": ("keywords",),
    "citations": ("cited_titles", "citing_titles", "citation_summary"),
    "asides": ("mentions", "parentheses"),
}
TARGETS = ("title", "abstract", "keywords", "prose", "topics", "citation_summary")
NEARBY_TARGETS = ("title", "abstract", "topics", "prose")

_NO_USAGE = bytes(4 * len(USAGE_FEATURES))


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible translation. One with no entry has a form only if it came from outside the papers."""

    key: str
    entry: Entry | None
    form: str = ""


@dataclass(frozen=True)
class ParsedTerm:
    """A term's words and their links. `key` has any misspelt word corrected."""

    term: Term
    key: str
    words: list[WordTranslations]
    compounds: frozenset[str]  # Single words that may stand for several of the term's.
    in_dictionary: dict[str, str]
    negated: dict[int, WordTranslations]  # By place: what is left of a word such as "unsupervised" without its prefix.


@dataclass(frozen=True)
class RelatedTerms:
    """The translations of a term's related, by key, each with its share of the evidence."""

    listed_parts: dict[str, dict[str, float]]  # By keyword lists, of each word and phrase inside the term.
    aligned_parts: list[dict[str, float]]  # By passages, of each phrase inside it that is in some.
    paraphrased: dict[str, float]  # By both, of other ways to say it.


@dataclass(frozen=True)
class CandidateSet:
    """One term and its candidates."""

    direction: Direction
    summary: Summary
    parsed: ParsedTerm
    entry: Entry | None  # The term's own.
    candidates: list[Candidate]
    passages: list[Passage]
    spans: list[list[Span]]  # By passage.
    related: RelatedTerms
    rival_pairs: dict[str, list[Pair]]  # By candidate: the other terms that keyword lists pair it with.
    counts: ClueCounts
    scattered: ClueCounts | None  # In papers whose front matter has all the term's words, in any order.
    quoted: ClueCounts | None  # In papers whose text, in the target language, has the term untranslated.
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

        def linked(words: list[WordTranslations]) -> Floats:
            return link_kinds(words, list(columns), self.direction.target)[:, :, places] * self.present

        kinds = linked(self.parsed.words)
        for i, base in self.parsed.negated.items():
            kinds[:, i] = self._negating(kinds[:, i], linked([base])[:, 0])
        return kinds

    @cached_property
    def negations(self) -> Mask:
        """By candidate and place: whether the word is a negation."""
        return self._where(self.direction.target.negation_keys.__contains__)

    @cached_property
    def links(self) -> Floats:
        """By source word, candidate and place: all kinds of link as one."""
        return strength(self.kinds.reshape(*self.kinds.shape[:2], -1)).reshape(self.kinds.shape[1:])

    @cached_property
    def spans_by_key(self) -> dict[str, list[Span]]:
        """The spans of each candidate that has some, the best first."""
        spans: dict[str, list[Span]] = {}
        for span in sorted((span for found in self.spans for span in found), key=lambda span: -span.fit):
            spans.setdefault(span.key, []).append(span)
        return spans

    @cached_property
    def usage(self) -> Floats:
        """Each candidate's usage, or zeros."""
        return unpack([c.entry.usage if c.entry else _NO_USAGE for c in self.candidates])

    @cached_property
    def occurrences(self) -> Floats:
        """How often each candidate is in prose. One that is only in a passage counts once."""
        return np.array([c.entry.count if c.entry else c.key in self.spans_by_key for c in self.candidates], np.float32)

    @cached_property
    def papers(self) -> Floats:
        """In how many papers' prose each candidate is."""
        return np.array([c.entry.papers if c.entry else 0 for c in self.candidates], np.float32)

    def _negating(self, own: Floats, bare: Floats) -> Floats:
        """The links of "unsupervised", given those of "supervised": to "no supervisado", but not to "supervisado"."""
        prefixes = tuple(map(fold, self.direction.target.negative_prefixes))
        opposite = (strength(bare) > 0.5) & ~self._where(lambda word: word.startswith(prefixes))
        together = np.maximum(bare, self.negations * bare.max(axis=2, keepdims=True))
        return np.where(self.negations.any(axis=1, keepdims=True), np.maximum(own, together), own * ~opposite)

    def _where(self, test: Callable[[str], bool]) -> Mask:
        found = np.zeros(self.present.shape, bool)
        found[self.present] = [test(word) for words in self.words for word in words]
        return found
