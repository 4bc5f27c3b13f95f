"""A term's candidate translations, with all that the store knows of them. Features are computed from it."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.arrays import Floats, Ints, Mask
from ...language import inflection
from ...language.morphology import agrees
from ...language.text import fold
from ...store.protocol import ClueCounts, Entry, Pair, Passage, Summary
from ...store.schema.link_strength import KINDS, WordTranslations, link_kinds, strength
from ...store.schema.usage_features import USAGE_FEATURES, column, unpack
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
_WHOLE = 0.4
_DICTIONARY = list(KINDS).index("dictionary")
_COMPOUND = 0.8  # A compound is linked to each of its two words as if a dictionary said so.
_NO_USAGE = bytes(4 * len(USAGE_FEATURES))


@dataclass(frozen=True, slots=True)
class Candidate:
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
    def words(self) -> list[list[str]]:
        """The content words of each candidate."""
        return [self.direction.target.content_words(candidate.key) for candidate in self.candidates]

    @cached_property
    def sizes(self) -> Ints:
        """The number of content words of each candidate."""
        return np.array([len(words) for words in self.words], np.int64)

    @cached_property
    def present(self) -> Mask:
        """Padding mask, shape (candidates, positions): whether the candidate has a word at that position."""
        return np.arange(self.sizes.max(initial=1)) < self.sizes[:, None]

    @cached_property
    def kinds(self) -> Floats:
        """Word link strengths of each kind, shape (kinds, term words, candidates, positions)."""
        columns: dict[str, int] = {}
        places = np.zeros(self.present.shape, np.int64)
        places[self.present] = [columns.setdefault(word, len(columns)) for words in self.words for word in words]

        def linked(words: list[WordTranslations]) -> Floats:
            return link_kinds(words, list(columns), self.direction.target)[:, :, places] * self.present

        kinds = linked(self.parsed.words)
        for i, base in self.parsed.negated.items():
            kinds[:, i] = self._negating(kinds[:, i], linked([base])[:, 0])
        for compound, first in self.parsed.compounds.items():
            if compound in columns:
                own = kinds[_DICTIONARY, first : first + 2]
                np.maximum(own, _COMPOUND * ((places == columns[compound]) & self.present), out=own)
        return kinds

    @cached_property
    def negations(self) -> Mask:
        """Negation mask, shape (candidates, positions)."""
        return self._where(self.direction.target.negation_keys.__contains__)

    @cached_property
    def links(self) -> Floats:
        """Word link strengths with the kinds combined, shape (term words, candidates, positions)."""
        return strength(self.kinds.reshape(*self.kinds.shape[:2], -1)).reshape(self.kinds.shape[1:])

    @cached_property
    def recall(self) -> Floats:
        """Word recall of each candidate: the mean, over the term's words, of the best link into it."""
        recall: Floats = self.links.max(axis=2).mean(axis=0)
        return recall

    @cached_property
    def precision(self) -> Floats:
        """Word precision of each candidate: the mean, over its words, of the best link to the term."""
        precision: Floats = self.links.max(axis=0).sum(axis=1) / self.sizes
        return precision

    @cached_property
    def is_whole(self) -> Mask:
        """Mask of the candidates that translate every word of the term, or that a keyword list pairs with it."""
        covered = self.links.max(axis=2)
        whole: Mask = (covered >= _WHOLE * covered.max(axis=1, keepdims=True)).all(axis=0) & (
            self.precision >= _WHOLE / 2
        )
        return whole | [candidate.key in self.pairs_by_key for candidate in self.candidates]

    @cached_property
    def heads(self) -> list[str]:
        """The key of each candidate's head word."""
        target = self.direction.target
        if not target.head_first:
            return [inflection.head(candidate.key, target) for candidate in self.candidates]
        return [(target.key(form).split() or words)[0] for form, words in zip(self.head_forms, self.words, strict=True)]

    @cached_property
    def forms(self) -> list[str]:
        """The commonest written form of each candidate."""
        return [c.entry.forms[0] if c.entry else c.form or c.key for c in self.candidates]

    @cached_property
    def head_forms(self) -> list[str]:
        """The head word of each of those forms."""
        return [inflection.head(form, self.direction.target) for form in self.forms]

    @cached_property
    def disagrees(self) -> Mask:
        """Mask of the candidates whose words do not agree in gender or number. An entry is as authors wrote it."""
        return np.array([not (c.entry or agrees(c.form, self.direction.target)) for c in self.candidates])

    @cached_property
    def verbs(self) -> Floats:
        """The probability that each candidate is a verb in its dictionary form."""
        target = self.direction.target
        if not target.grammar.infinitive:
            cued = column(self.usage, "head_after_verb_cue")
            tagged = np.array([target.part_of_speech(form) == "verb" for form in self.head_forms])
            likely: Floats = np.maximum(np.minimum(3 * cued, 1), tagged) * (self.sizes == 1)
            return likely
        after_article = column(self.usage, "after_feminine_cue") + column(self.usage, "after_masculine_cue")
        verbs: Floats = (
            np.array([inflection.is_infinitive(form, target) for form in self.head_forms]) * (after_article < 0.2) * 1.0
        )
        return verbs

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
    def pairings(self) -> Floats:
        """For each candidate, the papers that pair it with the term: in keyword lists, or in the passages read."""
        papers = {key: {pair.paper for pair in pairs} for key, pairs in self.pairs_by_key.items()}
        for best in (found[0] for found in self.spans if found and found[0].fit >= ALIGNED):
            papers.setdefault(best.key, set()).add(best.passage.paper)
        return np.array([len(papers.get(candidate.key, ())) for candidate in self.candidates], np.float32)

    @cached_property
    def is_usual(self) -> Mask:
        """Mask of the whole translations that papers pair with the term, and no other more often."""
        pairings = self.pairings * self.is_whole
        usual: Mask = (pairings == pairings.max()) & (pairings > 0)
        return usual

    @cached_property
    def shortlist(self) -> list[int]:
        """The rows by falling recall × precision + share of pairings. Costly clues look only at the first few."""
        promise = self.recall * self.precision + self.pairings / (self.pairings.sum() + 1)
        promise = promise + 0.1 * np.array([each.suggested + (each.entry is not None) for each in self.candidates])
        return sorted(range(len(promise)), key=lambda row: (-round(float(promise[row]), 4), self.candidates[row].key))

    @cached_property
    def aligned_counts(self) -> tuple[Floats, Floats]:
        """How often each word is in aligned text: shape (term words,), and shape (candidates, positions)."""
        counts = np.zeros(self.present.shape, np.float32)
        counts[self.present] = [self.word_counts[1].get(word, 0) for words in self.words for word in words]
        return np.array([self.word_counts[0][word.word] for word in self.parsed.words], np.float32), counts

    @cached_property
    def usage(self) -> Floats:
        """Usage features, shape (candidates, `USAGE_FEATURES`). They are 0 for a candidate with no entry."""
        return unpack([c.entry.usage if c.entry else _NO_USAGE for c in self.candidates])

    @cached_property
    def occurrences(self) -> Floats:
        """How often each candidate is in prose. One that is only in a passage counts once."""
        return np.array([c.entry.count if c.entry else c.key in self.spans_by_key for c in self.candidates], np.float32)

    @cached_property
    def papers(self) -> Floats:
        """In how many papers' prose each candidate is."""
        return np.array([c.entry.papers if c.entry else 0 for c in self.candidates], np.float32)

    def _is_feminine(self, row: int) -> bool:
        return inflection.has_feminine_ending(self.head_forms[row], self.direction.target)

    def _markedness(self, row: int) -> tuple[bool, float]:
        return self._is_feminine(row), -float(self.occurrences[row])

    def _support(self, row: int) -> float:
        """The strongest link from a word of the term to the candidate's head word in just this gender."""
        head = self.heads[row]
        return max(
            w.aligned.get(head, (0,))[0] + w.listed.get(head, (0,))[0] + 0.3 * (w.dictionary.get(head, 0) == 1)
            for w in self.parsed.words
        )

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
