"""A term's candidate translations, with all that the store knows of them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat

from msgspec import Struct

from ...core.arrays import Floats
from ...language import inflection
from ...store.protocol import ClueCounts, Entry, Pair, Passage, Summary
from ..terms import Direction
from .candidates.generation.search import Hypothesis
from .candidates.paraphrases import RelatedTerms
from .candidates.projection import ALIGNED, Projection
from .parsed_term import ParsedTerm

# The resources that are searched for the term, in groups, and those in which candidates are counted.
SOURCES = {
    "title": ("title",),
    "abstract": ("abstract", "segments"),
    "keywords": ("keywords",),
    "citations": ("cited_titles", "citing_titles", "citation_summary"),
    "parentheses": ("mentions", "parentheses"),
}
TARGETS = ("title", "abstract", "keywords", "prose", "topics", "citation_summary")
NEARBY_TARGETS = ("title", "abstract", "topics", "prose")
# The measures of a sense: in its uses as the term's translation, in all its uses, and in prose. See `senses/evidence`.
SENSE_MEASURES = (
    "is_sense",
    *(f"{uses}_{name}" for uses in ("own", "all") for name in ("uses", "words", "content_words", "function_words")),
    *("collocations", "dictionary_phrase", "topic"),
)

_BOTH_GENDERS = 0.15  # The masculine has at least this share of the links of a feminine that only agrees.


class Candidate(Struct, frozen=True):
    """A candidate translation. `form` is its spelling if the lexicon has no entry for it."""

    key: str
    entry: Entry | None
    form: str = ""
    hypothesis: Hypothesis | None = None  # If the generator found it too.
    suggested: bool = False
    sightings: tuple[int, int] = (0, 0)  # With no entry: the papers that have it in their prose, and inside a keyword.


@dataclass(frozen=True)
class CandidateSet:
    """One term and its pool of candidates."""

    direction: Direction
    summary: Summary
    parsed: ParsedTerm
    entry: Entry | None  # The term's own.
    candidates: list[Candidate]
    passages: list[Passage]
    spans: list[list[Projection]]  # By passage.
    related: RelatedTerms
    pairs: list[Pair]  # The visible keyword pairs of the term itself.
    rival_pairs: dict[str, list[Pair]]  # By candidate: the other terms that keyword lists pair it with.
    counts: ClueCounts
    scattered: ClueCounts | None  # In papers whose front matter has all the term's words, in any order.
    quoted: ClueCounts | None  # In papers whose text, in the target language, has the term untranslated.
    cosines: Floats
    word_counts: tuple[
        Mapping[str, float], Mapping[str, float]
    ]  # Of the term's words, and the candidates', in aligned text.
    # What only some requests have. The last axis is the candidates'.
    senses: Floats | None = None  # Shape (`SENSE_MEASURES`, candidates), for a term in a sentence.
    similarities: Floats | None = None  # The encoder's cosines, and 0 for a candidate that was not encoded.
    preferred_uses: Floats | None = None  # Shape (2, candidates): uses in the preferred papers, and in all.

    @cached_property
    def rows(self) -> dict[str, int]:
        """The row of each candidate, by its key."""
        return {candidate.key: row for row, candidate in enumerate(self.candidates)}

    @cached_property
    def padded_keys(self) -> list[str]:
        """Each candidate's key between spaces, so that a substring test matches whole words."""
        return [f" {key} " for key in self.rows]

    @cached_property
    def words(self) -> list[list[str]]:
        """The content words of each candidate."""
        return list(map(self.direction.target.content_words, self.rows))

    @cached_property
    def heads(self) -> list[str]:
        """The key of each candidate's head word."""
        target = self.direction.target
        if not target.head_first:
            return [inflection.head(candidate.key, target) for candidate in self.candidates]
        keys = {form: target.key(form).partition(" ")[0] for form in set(self.head_forms)}
        return [keys[form] or words[0] for form, words in zip(self.head_forms, self.words, strict=True)]

    @cached_property
    def forms(self) -> list[str]:
        """The commonest written form of each candidate."""
        return [c.entry.forms[0] if c.entry else c.form or c.key for c in self.candidates]

    @cached_property
    def head_forms(self) -> list[str]:
        """The head word of each of those forms."""
        return list(map(inflection.head, self.forms, repeat(self.direction.target)))

    @cached_property
    def unmarked(self) -> list[int]:
        """For each candidate, the row of its masculine if the term leaves the gender open, and else its own.

        "Caregivers" does, since it is linked to "cuidadores" as well as to "cuidadoras". "Girls" and "policy" do not.
        """
        target, rows = self.direction.target, list(range(len(self.candidates)))
        variants: dict[tuple[str, ...], list[int]] = defaultdict(list)
        for row, candidate in enumerate(self.candidates if target.gender_inflection else ()):
            variants[tuple(map(target.lemma, candidate.key.split()))].append(row)
        for first, *others in (sorted(found, key=self._markedness) for found in variants.values() if len(found) > 1):
            for row in others:
                if (
                    self._is_feminine(row)
                    and not self._is_feminine(first)
                    and self._support(first) >= max(_BOTH_GENDERS * self._support(row), 0.01)
                ):
                    rows[row] = first
        return rows

    @cached_property
    def pairs_by_key(self) -> dict[str, list[Pair]]:
        """The term's own keyword pairs, by their other side."""
        pairs: dict[str, list[Pair]] = {}
        for pair in self.pairs:
            pairs.setdefault(pair.keys[1 - self.direction.side], []).append(pair)
        return pairs

    @cached_property
    def spans_by_key(self) -> dict[str, list[Projection]]:
        """The spans of each candidate that has some, the best first."""
        spans: dict[str, list[Projection]] = {}
        for span in sorted((span for found in self.spans for span in found), key=lambda span: -span.fit):
            spans.setdefault(span.key, []).append(span)
        return spans

    @cached_property
    def pairings(self) -> dict[str, int]:
        """By key, the number of papers that pair it with the term: in keyword lists, or in the passages read."""
        papers = {key: {pair.paper for pair in pairs} for key, pairs in self.pairs_by_key.items()}
        for best in (found[0] for found in self.spans if found and found[0].fit >= ALIGNED):
            papers.setdefault(best.key, set()).add(best.passage.paper)
        return {key: len(own) for key, own in papers.items()}

    @cached_property
    def occurrences(self) -> list[int]:
        """How often each candidate is in prose. One that is only in a passage counts once."""
        return [c.entry.count if c.entry else c.key in self.spans_by_key for c in self.candidates]

    def holding(self, phrase: str) -> list[int]:
        """The rows of the candidates that have the words of this key in a row."""
        padded = f" {phrase} "
        return [row for row, key in enumerate(self.padded_keys) if padded in key]

    def _is_feminine(self, row: int) -> bool:
        return inflection.has_feminine_ending(self.head_forms[row], self.direction.target)

    def _markedness(self, row: int) -> tuple[bool, int]:
        return self._is_feminine(row), -self.occurrences[row]

    def _support(self, row: int) -> float:
        """The strongest link from a word of the term to the candidate's head word in just this gender."""
        head = self.heads[row]
        return max(
            w.aligned.get(head, (0,))[0] + w.listed.get(head, (0,))[0] + 0.3 * (w.dictionary.get(head, 0) == 1)
            for w in self.parsed.words
        )
