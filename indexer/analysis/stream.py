"""All the text of a batch in one language as arrays, with a position for each word or punctuation mark."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Self

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Ints, Mask, Ragged, count_where, offsets_of, ranges, run_starts, true_so_far
from ...core.columns import take
from ...core.fields import PROSE_RESOURCES, Document, field_name
from ...core.hashing import Symbols, hashes_of
from ...language.analyzers import BREAK, Analyzer, Role, analyzer
from ...language.text import PARAGRAPH, flatten
from ...store.schema.phrasebook import Languages
from ...store.schema.segment import SLOTS, Positions

_END = f" {PARAGRAPH}"  # The token that ends each piece of text.
_ONE_SENTENCE = ("keywords", "cited_titles", "citing_titles", "citation_summary", "parentheses")
_LONGEST_SENTENCE = 64  # Tables and formulas have no full stops; they are cut to this many positions.


@dataclass(frozen=True)
class Vocabulary:
    """The distinct tokens of one language's fields, with the key and the role of each."""

    code: str
    tokens: NDArray[np.object_]
    words: list[str]  # The distinct keys, sorted.
    word_of: Ints
    role_of: Ints

    @classmethod
    def of(cls, lang: Analyzer, tokens: list[str]) -> Self:
        """The vocabulary of these tokens."""
        readings = list(map(lang.read, tokens))
        words = sorted({BREAK, *(word for word, _ in readings)})
        numbers = {word: number for number, word in enumerate(words)}
        word_of = np.array([numbers[word] for word, _ in readings], np.int32)
        role_of = np.array([role for _, role in readings], np.int8)
        return cls(lang.code, np.array(tokens, object), words, word_of, role_of)

    @property
    def language(self) -> Analyzer:
        """The language's analyzer."""
        return analyzer(self.code)

    def where(self, test: Callable[[str], bool]) -> Mask:
        """A mask of the tokens whose spelling passes a test."""
        return np.fromiter(map(test, map(str.strip, self.tokens)), bool)

    def among(self, words: frozenset[str]) -> Mask:
        """A mask of the tokens that are one of these words, in any case."""
        return np.isin(self.lower_of, [self.lower[word] for word in words if word in self.lower])

    @cached_property
    def lower(self) -> dict[str, int]:
        """A number for each distinct token in lower case, without its space or apostrophe."""
        return {word: number for number, word in enumerate(dict.fromkeys(self._lowered()))}

    @cached_property
    def lower_of(self) -> Ints:
        """Each token's number in `lower`."""
        return np.fromiter(map(self.lower.__getitem__, self._lowered()), np.int32)

    @cached_property
    def token_hashes(self) -> Ints:
        """The hash of each token."""
        return hashes_of(self.tokens)

    @cached_property
    def lower_hashes(self) -> Ints:
        """The hash of each word in `lower`."""
        return hashes_of(self.lower)

    @cached_property
    def word_hashes(self) -> Ints:
        """The hash of each word."""
        return hashes_of(self.words)

    @cached_property
    def spaced_words(self) -> NDArray[np.object_]:
        """Each word with a space before it, for joining into keys."""
        return np.array([f" {word}" for word in self.words], object)

    @cached_property
    def as_neighbour(self) -> tuple[Ints, Ints]:
        """For each token, a bit for each of `NEIGHBOUR_FEATURES` that it gives the phrase after it, and before it."""
        lang, roles = self.language, self.role_of
        is_word, is_break = (roles == Role.WORD) | (roles == Role.JOINER), roles == Role.BREAK
        before = [*map(self.among, (lang.noun_cues, lang.verb_cues, lang.adjective_cues)), is_word, is_break]
        before += map(self.among, (lang.feminine_cues, lang.masculine_cues))
        after = [is_word, roles == Role.CONNECTOR, roles == Role.DETERMINER, is_break]
        bits = 1 << np.arange(len(before) + len(after), dtype=np.int16)
        return bits[: len(before)] @ np.array(before), bits[len(before) :] @ np.array(after)

    @cached_property
    def is_content(self) -> Mask:
        """A mask of the words that `Analyzer.content_words` keeps."""
        function_keys = self.language.function_keys
        return np.array([word != BREAK and word not in function_keys for word in self.words])

    @cached_property
    def is_number(self) -> Mask:
        """A mask of the words that are all digits."""
        return np.fromiter(map(str.isdigit, self.words), bool)

    def _lowered(self) -> Iterator[str]:
        return (token.strip().rstrip("'’").lower() for token in self.tokens)


@dataclass(frozen=True)
class Stream:
    """The fields of one language, cell after cell. Determiners and joiners are among `tokens`, but have no position."""

    vocabulary: Vocabulary
    papers: Ints  # Their numbers.
    tokens: Ints
    origins: Ints  # For each position, where it is in `tokens`.
    words: Ints
    roles: Ints
    offsets: Ints  # The first position of each cell.
    pieces: Ints  # The first position of each piece of text, and the end of the last.
    sentences: Ints
    native: Mask  # False in sentences of the other language.

    def cells_of(self, positions: Ints) -> Ints:
        """The cell of each of these positions."""
        return self._sentence_cells[self.sentences[positions]]

    def within(self, *resources: str) -> Mask:
        """The positions in these resources."""
        inside = np.zeros(len(self.words), bool)
        for resource in resources:
            inside[self.span(resource)] = True
        return inside

    def span(self, resource: str) -> slice:
        """The positions of one resource, which follow each other."""
        return slice(*self.offsets[np.array([SLOTS[resource], SLOTS[resource] + 1]) * len(self.papers)].tolist())

    def lie_in(self, resource: str, positions: Ints) -> Mask:
        """A mask of those of these positions that are in a resource."""
        span = self.span(resource)
        inside: Mask = (positions >= span.start) & (positions < span.stop)
        return inside

    @cached_property
    def prose(self) -> Mask:
        """The positions that the lexicon counts."""
        return self.within(*PROSE_RESOURCES) & self.native

    @cached_property
    def doubtful(self) -> Mask:
        """A mask of the tokens whose case is uninformative: in titles, keywords or capitals, or first in a sentence."""
        vocabulary, tokens = self.vocabulary, self.tokens
        shouts = vocabulary.where(str.isupper)[tokens]
        doubtful = shouts & (np.roll(shouts, 1) | np.roll(shouts, -1))
        doubtful[self.origins] |= ~self.within("abstract", "text", "mentions", "segments")
        doubtful |= np.roll((vocabulary.role_of == Role.BREAK)[tokens], 1) & ~shouts
        doubtful |= (vocabulary.role_of != Role.WORD)[tokens]
        return doubtful

    def neighbours(self, first: Ints, last: Ints) -> Ints:
        """A bit for each of `NEIGHBOUR_FEATURES`, for the phrases whose first and last words are there."""
        before, after = self.vocabulary.as_neighbour
        return before[self.tokens[self.origins[first] - 1]] | after[self.tokens[self.origins[last] + 1]]

    @property
    def length(self) -> int:
        """The number of words of prose, with determiners."""
        words = self.prose & (self.roles != Role.BREAK)
        determined = np.roll((self.vocabulary.role_of == Role.DETERMINER)[self.tokens], 1)[self.origins]
        return int(np.count_nonzero(words) + np.count_nonzero(words & determined))

    def positions(self) -> Positions:
        """The phrase index of the embedded store."""
        units = [self.vocabulary.language.units(word).split() or [word] for word in self.vocabulary.words]
        symbols, numbers = Symbols.of([unit for own in units for unit in own])
        spelt = Ragged(offsets_of(list(map(len, units))), numbers)
        owners, found = spelt.gather(self.words)
        values, indexed = numbers[found], _positions_of((self.roles != Role.BREAK)[owners])
        cells = Ragged(owners.searchsorted(self.offsets), values)
        return Positions(symbols, cells, Ragged.grouping(values[indexed], indexed, len(symbols)))

    @cached_property
    def _sentence_cells(self) -> Ints:
        starts = np.flatnonzero(run_starts(self.sentences))
        return (np.searchsorted(self.offsets, starts, side="right") - 1).astype(np.int32)


def stream(documents: Sequence[Document], langs: Languages, side: int, keep_other_language: bool = False) -> Stream:
    """The stream of one side."""
    lang = langs[side]
    chunks: dict[str, int] = defaultdict(count().__next__)  # What stands between spaces. Each is tokenised once.
    numbered, cells, pieces, stops, characters = array("i"), [0], [0], [], 0
    for resource in SLOTS:
        field = field_name(resource, lang.code)
        for document in documents:
            for text in document.texts(field):
                flat = f" {flatten(text)}".rstrip() + _END
                numbered.extend(map(chunks.__getitem__, flat.split()))
                pieces.append(len(numbered))
                if resource not in _ONE_SENTENCE:
                    stops += [characters + start for start, _ in lang.sentence_spans(flat)][1:]
                characters += len(flat)
            cells.append(len(numbered))
    numbered.extend([chunks[PARAGRAPH]] * 2)  # So that every word has neighbours.
    vocabulary, by_chunk = _tokenised(lang, list(chunks))
    text_tokens = take(by_chunk, np.frombuffer(numbered, np.int32))
    tokens = text_tokens.values
    cell_starts, piece_starts = (text_tokens.offsets[starts].astype(np.int32) for starts in (cells, pieces))
    origins = _positions_of((vocabulary.role_of <= Role.BREAK)[tokens[:-2]])
    opens = np.zeros(len(tokens), bool)
    opens[piece_starts] = True
    opens[np.fromiter(map(len, vocabulary.tokens), np.int32)[tokens].cumsum().searchsorted(stops, "right")] = True
    sentences = true_so_far(opens)
    native = _native(vocabulary, langs[1 - side], tokens, sentences) | keep_other_language
    sentences = sentences[origins]
    return Stream(
        vocabulary,
        np.array([document.number for document in documents], np.int32),
        tokens,
        origins,
        vocabulary.word_of[tokens[origins]],
        _roles(vocabulary, tokens)[origins],
        origins.searchsorted(cell_starts),
        origins.searchsorted(piece_starts),
        _cut_long(sentences),
        native[sentences],
    )


def _tokenised(lang: Analyzer, chunks: list[str]) -> tuple[Vocabulary, Ragged]:
    """The vocabulary of these chunks, and the tokens of each. Only the first token of a chunk starts with a space."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    # The pilcrows keep chunks of Han and kana apart, which would lose a space between them.
    tokens = np.fromiter(map(numbers.__getitem__, lang.tokenize(f"{_END} ".join(chunks))), np.int32)
    starts = np.flatnonzero(np.array([token[0] == " " for token in numbers])[tokens])
    parts = Ragged(np.append(starts, len(tokens)), tokens)
    return Vocabulary.of(lang, list(numbers)), take(parts, np.arange(0, len(parts), 2))


def _positions_of(chosen: Mask) -> Ints:
    """The positions of true flags: `np.flatnonzero` in half the memory."""
    return np.arange(len(chosen), dtype=np.int32)[chosen]


def _cut_long(sentences: Ints) -> Ints:
    opens = run_starts(sentences)
    starts = np.flatnonzero(opens)
    cuts = (np.diff(starts, append=len(opens)) - 1) // _LONGEST_SENTENCE
    opens[np.repeat(starts, cuts) + _LONGEST_SENTENCE * ranges(np.ones_like(cuts), cuts)] = True
    return true_so_far(opens, start=-1)


def _native(vocabulary: Vocabulary, other: Analyzer, tokens: Ints, sentences: Ints) -> Mask:
    """Language test for each sentence: whether it has as many function words of this language as of the other."""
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
