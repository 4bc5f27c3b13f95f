"""Token counts of one language. They add up over segments and layers, and all word statistics derive from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from ...core.arrays import Floats, Ints, Strings, best_of, count_where, distinct
from ...core.columns import stack, take
from ...core.hashing import Lookup, grouped
from ...language.analyzers import Role
from ...store.schema.usage_features import NEIGHBOUR_FEATURES, WORD_FEATURES
from ...store.schema.word_list import WordTable
from ..job import Job
from .stream import Stream

COLUMNS = (
    "anywhere",
    "prose",
    "clear",  # Where its case says something of the word.
    "keywords",
    "word",  # In prose, with the role of a word. The rest are of these occurrences.
    *WORD_FEATURES,
)


@dataclass(frozen=True)
class TokenCounts:
    """A row for each token as it is written."""

    tokens: Strings
    hashes: Ints
    spellings: Ints  # The hash of the token in lower case.
    words: Ints  # The hash of its key.
    counts: Ints  # (tokens, COLUMNS)

    @classmethod
    def of(cls, stream: Stream, sign: int) -> Self:
        """The counts of one stream, times the sign."""
        vocabulary, placed = stream.vocabulary, stream.tokens[stream.origins]
        size, keywords = len(vocabulary.tokens), placed[stream.span("keywords")]
        words = np.flatnonzero(stream.prose & (stream.roles == Role.WORD))
        around, tokens = stream.neighbours(words, words), placed[words]
        columns = [
            np.bincount(stream.tokens, minlength=size),
            count_where(placed, stream.prose, size),
            count_where(stream.tokens, ~stream.doubtful, size),
            np.bincount(keywords, minlength=size),
            np.bincount(tokens, minlength=size),
            *(count_where(tokens, around & 1 << NEIGHBOUR_FEATURES.index(name) > 0, size) for name in WORD_FEATURES),
        ]
        spellings, keys = vocabulary.lower_hashes[vocabulary.lower_of], vocabulary.word_hashes[vocabulary.word_of]
        counts = sign * np.column_stack(columns).astype(np.int32)
        return cls(Strings.of(vocabulary.tokens), vocabulary.token_hashes, spellings, keys, counts)

    @classmethod
    def sum(cls, parts: Sequence["TokenCounts"]) -> "TokenCounts":
        """The sum of these counts."""
        every = stack(parts)
        firsts, numbers = grouped(every.hashes)
        sums = np.column_stack([np.bincount(numbers, column, len(firsts)) for column in every.counts.T])
        return replace(take(every, firsts), counts=sums.astype(np.int32))

    def column(self, name: str) -> Ints:
        """One count of each token."""
        return self.counts[:, COLUMNS.index(name)]


@dataclass(frozen=True)
class TokenIndex:
    """The `TokenCounts` of all layers, with look-ups, so that a batch reads only the rows of its own vocabulary."""

    tokens: TokenCounts
    by_spelling: Lookup
    by_word: Lookup
    prose: int  # The number of tokens in prose.

    @classmethod
    def of(cls, layers: Sequence[TokenCounts]) -> Self:
        """The index of these layers' counts."""
        tokens = stack(layers)
        return cls(tokens, Lookup.of(tokens.spellings), Lookup.of(tokens.words), int(tokens.column("prose").sum()))

    def spelt(self, spellings: Ints) -> TokenCounts:
        """The tokens with these spellings, summed over the layers."""
        return TokenCounts.sum([take(self.tokens, self.by_spelling.find(distinct(spellings))[1])])

    def sums(self, by: Lookup, wanted: Ints, names: Sequence[str]) -> Floats:
        """Of shape (wanted, names): counts summed over the tokens that a look-up has for each wanted hash."""
        order = np.argsort(wanted)  # In order, the search stays in the processor's cache.
        owners, rows = by.find(wanted[order])
        sums = [np.bincount(order[owners], self.tokens.column(name)[rows], len(wanted)) for name in names]
        return np.maximum(np.column_stack(sums), 0.0)


def sum_tokens(job: Job, side: int, parts: Sequence[str]) -> None:
    """Adds up the batches' counts, and lists the words of prose and of keyword lists."""
    total = TokenCounts.sum(job.read_all(TokenCounts, parts)) if parts[1:] else job.read(TokenCounts, parts[0])
    job.write(f"tokens.{side}", total)
    job.write(f"token_index.{side}", TokenIndex.of([*job.statistics_below(TokenCounts, f"tokens.{side}"), total]))

    lang, tokens = job.langs[side], list(total.tokens)
    # A spelling with capitals counts for a tenth, as its position may cause them.
    commonest = best_of(total.words, total.column("anywhere") * np.where([each.islower() for each in tokens], 1, 0.1))
    _, numbers = grouped(total.words)
    counts, listed = (np.bincount(numbers, total.column(name)) for name in ("word", "keywords"))
    wanted = np.flatnonzero((counts != 0) | (listed > 0))
    forms = [tokens[row] for row in commonest[wanted].tolist()]
    words = [lang.read(form)[0] for form in forms]
    table = WordTable.of(words, list(map(lang.cognate_key, words)), counts[wanted], list(map(str.strip, forms)))
    job.write(f"vocabulary.{side}", table)
