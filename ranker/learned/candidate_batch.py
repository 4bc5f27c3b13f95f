"""The candidates of many terms as flat arrays with offsets. Features are computed from it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, count, pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Ints, Mask, offsets_of, pack
from ...core.hashing import Lookup
from ...language import inflection
from ...language.morphology import agrees
from ...language.text import fold
from ...store.schema.link_strength import KINDS, link_kinds, strength
from ...store.schema.usage_features import USAGE_FEATURES, column, unpack
from .candidate_set import CandidateSet

T = TypeVar("T")
Array = NDArray[Any]

_TERMS = 40  # In a batch. Larger arrays would outgrow the processor's caches.
_WHOLE = 0.4
_DICTIONARY = list(KINDS).index("dictionary")
_COMPOUND = 0.8  # A compound is linked to each of its two words as if a dictionary said so.
_NO_USAGE = bytes(4 * len(USAGE_FEATURES))


class CandidateBatch:
    """The candidate sets of terms with the same number of content words, `term_size`. None of them may be empty.

    An array's last axis is the candidates', term after term: those of term `i` are `offsets[i]:offsets[i + 1]`.
    No value depends on which other terms are in the batch.
    """

    def __init__(self, pools: Sequence[CandidateSet]) -> None:
        self.pools, self.direction, self.summary = pools, pools[0].direction, pools[0].summary
        self.term_size = len(pools[0].parsed.words)
        self.candidates = self.joined(pool.candidates for pool in pools)
        self.offsets = offsets_of([len(pool.candidates) for pool in pools])
        self.owners = np.arange(len(pools)).repeat(np.diff(self.offsets))  # The term of each candidate.
        self.slices = [slice(*ends) for ends in pairwise(self.offsets.tolist())]
        self._starts = self.offsets[:-1]

    def __len__(self) -> int:
        return len(self.candidates)

    def __iter__(self) -> Iterator[tuple[CandidateSet, slice]]:
        """Each term's candidate set, and its place on the candidates' axis."""
        return zip(self.pools, self.slices, strict=True)

    @staticmethod
    def joined(lists: Iterable[Iterable[T]]) -> list[T]:
        """The terms' lists, one after another."""
        return list(chain.from_iterable(lists))

    def of_terms(self, measure: Callable[[CandidateSet], Any]) -> Array:
        """A measure of each term, shape (terms,). If it is a list, the shape is (its length, terms)."""
        return np.array(list(map(measure, self.pools))).T

    def spread(self, values: Array) -> Array:
        """For each candidate, its term's value: from shape (..., terms) to (..., candidates)."""
        return values.take(self.owners, axis=-1)

    def max(self, values: Array) -> Array:
        """The largest value of each term's candidates: from shape (..., candidates) to (..., terms)."""
        return np.maximum.reduceat(values, self._starts, axis=-1)

    def sum(self, values: Array) -> Array:
        """The sum over each term's candidates: from shape (..., candidates) to (..., terms)."""
        return np.add.reduceat(values, self._starts, axis=-1)

    def best(self, values: Array) -> Array:
        """For each candidate, the largest value among its term's."""
        return self.spread(self.max(values))

    def total(self, values: Array) -> Array:
        """For each candidate, the sum over its term's."""
        return self.spread(self.sum(values))

    def by_key(self, table: Callable[[CandidateSet], Mapping[str, float]]) -> Floats:
        """Each candidate's value in its term's table, or 0."""
        values = np.zeros(len(self))
        for pool, own in self:
            for key, value in table(pool).items():
                if key in pool.rows:
                    values[own.start + pool.rows[key]] = value
        return values

    def among(self, keys: Callable[[CandidateSet], Iterable[str]]) -> Mask:
        """Mask of the candidates whose key is one of these, for their term."""
        return self.by_key(lambda pool: dict.fromkeys(keys(pool), 1)) > 0

    def of_words(self, measure: Callable[[str], Any], dtype: type = np.float32) -> Array:
        """A measure of each word of each candidate, shape (positions, candidates), and 0 where there is no word."""
        words, places = self._vocabulary
        return np.array([*map(measure, chain.from_iterable(words)), 0], dtype).take(places)

    def nested(self, reduced: Callable[[str], str], rows: Ints) -> tuple[Ints, Ints, Mask]:
        """Pairs each of `rows` with each candidate of its term that has all its words, compared by `reduced` form.

        Returns the two rows of each pair, and whether the second has no other words. A row is paired with itself too.
        """
        numbers: dict[str, int] = defaultdict(count(1).__next__)
        words = np.sort(self.of_words(lambda word: numbers[reduced(word)], np.int32), axis=0)[::-1]
        words[1:] *= words[1:] != words[:-1]  # Each candidate's distinct words, among zeros.
        holders, held = np.nonzero(words.T)
        inner, outer = Lookup.of(pack(self.owners[holders], words[held, holders]), holders).find(
            pack(self.owners[rows], words[0, rows])
        )
        inner = rows[inner]
        for word in words[1:]:
            kept = (word[inner] == 0) | (words.take(outer, axis=1) == word[inner]).any(axis=0)
            inner, outer = inner[kept], outer[kept]
        sizes = np.count_nonzero(words, axis=0)
        return inner, outer, sizes[inner] == sizes[outer]

    @cached_property
    def words(self) -> list[list[str]]:
        """The content words of each candidate."""
        return self.joined(pool.words for pool in self.pools)

    @cached_property
    def forms(self) -> list[str]:
        """The commonest written form of each candidate."""
        return self.joined(pool.forms for pool in self.pools)

    @cached_property
    def head_forms(self) -> list[str]:
        """The head word of each of those forms."""
        return self.joined(pool.head_forms for pool in self.pools)

    @cached_property
    def endings(self) -> NDArray[np.str_]:
        """The part of speech that the ending of each candidate's head word suggests."""
        return np.array(list(map(self.direction.target.part_of_speech, self.head_forms)))

    @cached_property
    def unmarked(self) -> Ints:
        """`CandidateSet.unmarked`, as rows of the batch."""
        rows: Ints = np.array(self.joined(pool.unmarked for pool in self.pools)) + self.spread(self._starts)
        return rows

    @cached_property
    def sizes(self) -> Ints:
        """The number of content words of each candidate."""
        return np.fromiter(map(len, self.words), np.int64)

    @cached_property
    def present(self) -> Mask:
        """Padding mask, shape (positions, candidates): whether the candidate has a word at that position."""
        return np.arange(self.sizes.max())[:, None] < self.sizes

    @cached_property
    def negations(self) -> Mask:
        """Negation mask, shape (positions, candidates)."""
        return self.of_words(self.direction.target.negation_keys.__contains__, bool)

    @cached_property
    def kinds(self) -> Floats:
        """Word link strengths of each kind, shape (kinds, term words, positions, candidates)."""
        target, (words, places) = self.direction.target, self._vocabulary
        tables = [link_kinds(pool.parsed.words, own, target) for pool, own in zip(self.pools, words, strict=True)]
        padding = np.zeros((len(KINDS), self.term_size, 1), np.float32)
        kinds: Floats = np.concatenate([*tables, padding], axis=2).take(places, axis=2)
        first = 0
        for (pool, own), vocabulary in zip(self, words, strict=True):
            for i, base in pool.parsed.negated.items():
                bare = link_kinds([base], vocabulary, target)[:, 0].take(places[:, own] - first, axis=1, mode="clip")
                kinds[:, i, :, own] = self._negating(kinds[:, i, :, own], bare * self.present[:, own], own)
            for compound, i in pool.parsed.compounds.items():
                if compound in vocabulary:
                    listed = kinds[_DICTIONARY, i : i + 2, :, own]
                    np.maximum(listed, _COMPOUND * (places[:, own] == first + vocabulary.index(compound)), out=listed)
            first += len(vocabulary)
        return kinds

    @cached_property
    def links(self) -> Floats:
        """Word link strengths with the kinds combined, shape (term words, positions, candidates)."""
        return strength(self.kinds.reshape(*self.kinds.shape[:2], -1)).reshape(self.kinds.shape[1:])

    @cached_property
    def covered(self) -> Floats:
        """The best link of each of the term's words into the candidate, shape (term words, candidates)."""
        covered: Floats = self.links.max(axis=1)
        return covered

    @cached_property
    def explained(self) -> Floats:
        """The best link of each of the candidate's words to the term, shape (positions, candidates)."""
        explained: Floats = self.links.max(axis=0)
        return explained

    @cached_property
    def weakest(self) -> Floats:
        """The least of `explained` over each candidate's words."""
        weakest: Floats = np.where(self.present, self.explained, 1).min(axis=0)
        return weakest

    @cached_property
    def recall(self) -> Floats:
        """Word recall of each candidate: the mean of `covered`."""
        recall: Floats = self.covered.mean(axis=0)
        return recall

    @cached_property
    def precision(self) -> Floats:
        """Word precision of each candidate: the mean of `explained`."""
        precision: Floats = self.explained.sum(axis=0) / self.sizes
        return precision

    @cached_property
    def has_entry(self) -> Mask:
        """Mask of the candidates that the lexicon has."""
        return np.array([candidate.entry is not None for candidate in self.candidates])

    @cached_property
    def is_listed(self) -> Mask:
        """Mask of the candidates that a keyword list pairs with the term."""
        return self.among(lambda pool: pool.pairs_by_key)

    @cached_property
    def in_dictionary(self) -> Mask:
        """Mask of the candidates that a dictionary gives for the whole term."""
        return self.among(lambda pool: pool.parsed.in_dictionary)

    @cached_property
    def is_whole(self) -> Mask:
        """Mask of the candidates that translate every word of the term, or that a keyword list pairs with it."""
        whole: Mask = (self.covered >= _WHOLE * self.best(self.covered)).all(axis=0) & (self.precision >= _WHOLE / 2)
        return whole | self.is_listed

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
            likely: Floats = np.maximum(np.minimum(3 * cued, 1), self.endings == "verb") * (self.sizes == 1)
            return likely
        after_article = column(self.usage, "after_feminine_cue") + column(self.usage, "after_masculine_cue")
        is_infinitive = np.array([inflection.is_infinitive(form, target) for form in self.head_forms])
        verbs: Floats = is_infinitive * (after_article < 0.2) * 1.0
        return verbs

    @cached_property
    def pairings(self) -> Floats:
        """For each candidate, the papers that pair it with the term: in keyword lists, or in the passages read."""
        return self.by_key(lambda pool: pool.pairings).astype(np.float32)

    @cached_property
    def is_usual(self) -> Mask:
        """Mask of the whole translations that papers pair with the term, and no other more often."""
        pairings = self.pairings * self.is_whole
        usual: Mask = (pairings == self.best(pairings)) & (pairings > 0)
        return usual

    @cached_property
    def aligned_shares(self) -> Floats:
        """P(candidate | term) in the alignments of the whole corpus, for a term of one word. Otherwise 0."""
        if self.term_size > 1:
            return np.zeros(len(self))
        return self.by_key(lambda pool: {key: forth for key, (forth, _) in pool.parsed.words[0].aligned.items()})

    @cached_property
    def shortlist(self) -> list[int]:
        """The rows by falling recall × precision + share of pairings. Costly clues look only at the first few."""
        promise = self.recall * self.precision + self.pairings / (self.total(self.pairings) + 1)
        promise = promise + 0.1 * np.array([each.suggested + (each.entry is not None) for each in self.candidates])
        return sorted(range(len(self)), key=lambda row: (-round(float(promise[row]), 4), self.candidates[row].key))

    @cached_property
    def usage(self) -> Floats:
        """Usage features, shape (candidates, `USAGE_FEATURES`). They are 0 for a candidate with no entry."""
        return unpack([c.entry.usage if c.entry else _NO_USAGE for c in self.candidates])

    @cached_property
    def term_usage(self) -> Floats:
        """The same of the terms, shape (terms, `USAGE_FEATURES`)."""
        return unpack([pool.entry.usage if pool.entry else _NO_USAGE for pool in self.pools])

    @cached_property
    def occurrences(self) -> Floats:
        """How often each candidate is in prose. One that is only in a passage counts once."""
        return np.array(self.joined(pool.occurrences for pool in self.pools), np.float32)

    @cached_property
    def papers(self) -> Floats:
        """In how many papers' prose each candidate is."""
        return np.array([c.entry.papers if c.entry else 0 for c in self.candidates], np.float32)

    @cached_property
    def _vocabulary(self) -> tuple[list[list[str]], Ints]:
        """Each term's distinct candidate words, and each word's number among them all, shape (positions, candidates).

        Padding has the number after the last.
        """
        words, numbers, first = [], list[int](), 0
        for pool in self.pools:
            held = self.joined(pool.words)
            own = {word: number for number, word in enumerate(dict.fromkeys(held), first)}
            words.append(list(own))
            numbers += map(own.__getitem__, held)
            first += len(own)
        places = np.full(self.present.shape, first)
        places.T[self.present.T] = numbers
        return words, places

    @cached_property
    def _has_negative_prefix(self) -> Mask:
        prefixes = tuple(map(fold, self.direction.target.negative_prefixes))
        return self.of_words(lambda word: word.startswith(prefixes), bool)

    def _negating(self, links: Floats, bare: Floats, own: slice) -> Floats:
        """The links of "unsupervised", given those of "supervised": to "no supervisado", but not to "supervisado"."""
        negations, opposite = self.negations[:, own], (strength(bare) > 0.5) & ~self._has_negative_prefix[:, own]
        together = np.maximum(bare, negations * bare.max(axis=1, keepdims=True))
        return np.where(negations.any(axis=0), np.maximum(links, together), links * ~opposite)


def batches(pools: Sequence[CandidateSet]) -> Iterator[tuple[list[int], CandidateBatch]]:
    """Groups the candidate sets that are not empty by the size of their terms. Yields their positions and batch."""
    by_size = defaultdict(list)
    for position, pool in enumerate(pools):
        if pool.candidates:
            by_size[len(pool.parsed.words)].append(position)
    for alike in by_size.values():
        for positions in (alike[start : start + _TERMS] for start in range(0, len(alike), _TERMS)):
            yield positions, CandidateBatch([pools[i] for i in positions])
