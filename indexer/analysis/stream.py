"""All the text of one language as arrays, with one place for each word or punctuation mark."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Ints, Keys, Mask, Ragged, count_where, offsets_of, ranges, run_starts, true_so_far
from ...core.fields import PROSE_RESOURCES, field_name
from ...language.analyzers import BREAK, ENGLISH, Analyzer, Role, analyzer
from ...store.schema.index import SLOTS, Positions
from .corpus import Corpus

_LONGEST_SENTENCE = 64  # Tables and formulas have no full stops; they are cut to this many places.


@dataclass(frozen=True)
class Vocabulary:
    """The tokens that one language's fields have, and what that language makes of each."""

    language: Analyzer
    tokens: NDArray[np.object_]
    numbers: Ints  # Here, of each of the corpus's tokens that is in use.
    words: list[str]  # The distinct keys, sorted.
    word_of: Ints
    role_of: Ints

    @classmethod
    def of(cls, lang: Analyzer, tokens: list[str], used: Mask) -> Self:
        """Reads the tokens that are in use."""
        own = np.array(tokens, object)[used]
        readings = list(map(lang.read, own))
        words = sorted({BREAK, *(word for word, _ in readings)})
        numbers = {word: number for number, word in enumerate(words)}
        word_of = np.array([numbers[word] for word, _ in readings], np.int32)
        role_of = np.array([role for _, role in readings], np.int8)
        return cls(lang, own, true_so_far(used, start=-1), words, word_of, role_of)

    def where(self, test: Callable[[str], bool]) -> Mask:
        """Which tokens pass a test of how they are written."""
        return np.fromiter(map(test, map(str.strip, self.tokens)), bool)

    def among(self, words: frozenset[str]) -> Mask:
        """Which tokens are one of these words, in any case."""
        return np.isin(self.lower_of, [self.lower[word] for word in words if word in self.lower])

    @cached_property
    def lower(self) -> dict[str, int]:
        """A number for each distinct token in lower case, without its space or apostrophe."""
        return {word: number for number, word in enumerate(dict.fromkeys(self._lowered()))}

    @cached_property
    def lower_of(self) -> Ints:
        """That number, for each token."""
        return np.fromiter(map(self.lower.__getitem__, self._lowered()), np.int32)

    @cached_property
    def cognate_keys(self) -> list[str]:
        """The cognate key of each word."""
        return list(map(self.language.cognate_key, self.words))

    @cached_property
    def lemma_of(self) -> Ints:
        """For each word, the first word with its lemma."""
        firsts: dict[str, int] = {}
        return np.array(
            [firsts.setdefault(self.language.lemma(word), i) for i, word in enumerate(self.words)], np.int32
        )

    @cached_property
    def is_content(self) -> Mask:
        """Which words `Analyzer.content_words` keeps."""
        return np.array([word != BREAK and word not in self.language.function_keys for word in self.words])

    @cached_property
    def is_number(self) -> Mask:
        """Which words are all digits."""
        return np.fromiter(map(str.isdigit, self.words), bool)

    def _lowered(self) -> Iterator[str]:
        return (token.strip().rstrip("'’").lower() for token in self.tokens)


@dataclass(frozen=True)
class Stream:
    """The fields of one language, cell after cell. Determiners and joiners are among `tokens`, but have no place."""

    vocabulary: Vocabulary
    papers: int
    tokens: Ints
    origins: Ints  # For each place, where it is in `tokens`.
    words: Ints
    roles: Ints
    offsets: Ints  # The first place of each cell.
    sentences: Ints
    native: Mask  # False in sentences of the other language.

    def cells_of(self, places: Ints) -> Ints:
        """The cell of each of these places."""
        return self._sentence_cells[self.sentences[places]]

    def within(self, *resources: str) -> Mask:
        """The places in these resources."""
        inside = np.zeros(len(self.words), bool)
        for resource in resources:
            inside[self.span(resource)] = True
        return inside

    def span(self, resource: str) -> slice:
        """The places of one resource, which follow each other."""
        return slice(*self.offsets[[SLOTS[resource] * self.papers, (SLOTS[resource] + 1) * self.papers]].tolist())

    def lie_in(self, resource: str, places: Ints) -> Mask:
        """Which of these places are in a resource."""
        span = self.span(resource)
        inside: Mask = (places >= span.start) & (places < span.stop)
        return inside

    @cached_property
    def prose(self) -> Mask:
        """The places that the lexicon counts."""
        return self.within(*PROSE_RESOURCES) & self.native

    @cached_property
    def word_counts(self) -> Ints:
        """How often each word is in prose."""
        return count_where(self.words, self.prose & (self.roles == Role.WORD), len(self.vocabulary.words))

    @cached_property
    def word_forms(self) -> list[str]:
        """The commonest spelling of each word. One with capitals counts for a tenth, as its position may cause them."""
        vocabulary = self.vocabulary
        weights = np.bincount(self.tokens, minlength=len(vocabulary.tokens)) * np.where(
            vocabulary.where(str.islower), 1, 0.1
        )
        best = np.zeros(len(vocabulary.words), np.int64)
        rising = np.argsort(weights, kind="stable")
        best[vocabulary.word_of[rising]] = rising
        return [token.strip() for token in vocabulary.tokens[best]]

    @cached_property
    def spelling_shares(self) -> Floats:
        """The share of prose that each of `Vocabulary.lower` has."""
        vocabulary = self.vocabulary
        counts = count_where(self.tokens[self.origins], self.prose, len(vocabulary.tokens))
        shares: Floats = np.bincount(vocabulary.lower_of, counts) / max(counts.sum(), 1)
        return shares

    @property
    def length(self) -> int:
        """The words of prose, determiners among them."""
        words = self.prose & (self.roles != Role.BREAK)
        determined = np.roll((self.vocabulary.role_of == Role.DETERMINER)[self.tokens], 1)[self.origins]
        return int(np.count_nonzero(words) + np.count_nonzero(words & determined))

    def positions(self) -> Positions:
        """The phrase index of the embedded store."""
        places = _places_of(self.roles != Role.BREAK)
        by_word = Ragged.grouping(self.words[places], places, len(self.vocabulary.words))
        return Positions(Keys.of(self.vocabulary.words), Ragged(self.offsets, self.words), by_word)

    @cached_property
    def _sentence_cells(self) -> Ints:
        starts = np.flatnonzero(run_starts(self.sentences))
        return (np.searchsorted(self.offsets, starts, side="right") - 1).astype(np.int32)


def stream(corpus: Corpus, lang: str, keep_other_language: bool = False) -> Stream:
    """The stream of one of the corpus's two languages."""
    runs, lengths = [], []
    for resource in SLOTS:
        for document in corpus.documents:
            cell = [corpus.tokens[lang, text] for text in document.texts(field_name(resource, lang))]
            runs += cell
            lengths.append(sum(map(len, cell)))
    tokens = np.concatenate([*runs, np.full(2, corpus.tokens.end, np.int32)])
    spellings = corpus.tokens.vocabulary
    used = np.zeros(len(spellings), bool)
    used[tokens] = True
    vocabulary = Vocabulary.of(analyzer(lang), spellings, used)
    tokens = vocabulary.numbers[tokens]
    origins = _places_of((vocabulary.role_of <= Role.BREAK)[tokens[:-2]])
    sentences = _sentences(vocabulary, tokens, end=tokens[-1])
    other = analyzer(corpus.lang if lang == ENGLISH else ENGLISH)
    native = _native(vocabulary, other, tokens, sentences) | keep_other_language
    sentences, placed = sentences[origins], tokens[origins]
    return Stream(
        vocabulary,
        len(corpus.documents),
        tokens,
        origins,
        vocabulary.word_of[placed],
        _roles(vocabulary, tokens)[origins],
        np.searchsorted(origins, offsets_of(lengths).astype(np.int32)),
        _cut_long(sentences),
        native[sentences],
    )


def foreignness(own: Stream, other: Stream) -> Floats:
    """For each token: the log of how much commoner its spelling is in the other language's prose than in its own."""
    twins = np.array([other.vocabulary.lower.get(word, -1) for word in own.vocabulary.lower])
    here, there = own.spelling_shares, np.where(twins >= 0, other.spelling_shares[twins], 0)
    floor = 1 / max(min(int(np.count_nonzero(side.prose)) for side in (own, other)), 1000)
    logs: Floats = np.log(((there + floor) / (here + floor)).astype(np.float32))
    return logs[own.vocabulary.lower_of]


def _places_of(chosen: Mask) -> Ints:
    """`np.flatnonzero` in half the memory."""
    return np.arange(len(chosen), dtype=np.int32)[chosen]


def _sentences(vocabulary: Vocabulary, tokens: Ints, end: int) -> Ints:
    stops = vocabulary.among(frozenset(".!?"))[tokens]
    opens = vocabulary.where(lambda token: token[0].isupper() or token in "¿¡«“")[tokens]
    starts = np.roll(tokens == end, 1) | (np.roll(stops, 1) & opens)
    return true_so_far(starts)


def _cut_long(sentences: Ints) -> Ints:
    opens = run_starts(sentences)
    starts = np.flatnonzero(opens)
    cuts = (np.diff(starts, append=len(opens)) - 1) // _LONGEST_SENTENCE
    opens[np.repeat(starts, cuts) + _LONGEST_SENTENCE * ranges(np.ones_like(cuts), cuts)] = True
    return true_so_far(opens, start=-1)


def _native(vocabulary: Vocabulary, other: Analyzer, tokens: Ints, sentences: Ints) -> Mask:
    """For each sentence, whether its function words are at least as much this language's as the other's."""
    own, others = vocabulary.language.function_words, other.function_words
    votes = [
        count_where(sentences, vocabulary.among(words)[tokens], sentences[-1] + 1)
        for words in (own - others, frozenset(word for word in others - own if len(word) > 1))
    ]
    return votes[0] >= votes[1]


def _roles(vocabulary: Vocabulary, tokens: Ints) -> Ints:
    """Each token's role, where a function word at the edge of a compound is a word: "e-learning", "well-being"."""
    roles = vocabulary.role_of[tokens]
    hyphens = vocabulary.among(frozenset("-‐"))[tokens] & (roles == Role.JOINER)
    at_edge = np.roll(hyphens, 1) != np.roll(hyphens, -1)
    roles[at_edge & ((roles == Role.CONNECTOR) | (roles == Role.STOP))] = Role.WORD
    return roles
