"""Surface forms: the spellings of each phrase, with accents, apostrophes and capitals, the commonest first."""

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import (
    Floats,
    Ints,
    Ragged,
    Strings,
    best_of,
    offsets_of,
    pack,
    ranges,
    run_numbers,
    run_starts,
    sort_order,
)
from ...core.hashing import hashes_of
from ...language.analyzers import Role
from ...store.schema.lexicon import FORMS
from ..analysis.stream import Stream
from ..analysis.tokens import TokenIndex
from .phrases import Phrases

_CAPITALISED = 0.4  # The weight of an occurrence with capitals: headings and definitions use them for emphasis.
_OUTSIDE_PROSE = 1e-6  # Such occurrences decide only where prose has none.
_LONGEST_ACRONYM = 5


class FormCounter:
    """Counts the spellings of phrases, after truecasing the words that start a sentence or stand in a title."""

    def __init__(self, stream: Stream, counts: TokenIndex) -> None:
        self._stream = stream
        self._spellings = np.column_stack([stream.vocabulary.tokens, _usual_case(stream, counts)]).ravel()
        plain, spelt = [each.strip().replace("’", "'") for each in self._spellings], self._spelt(slice(None))
        self.capitalised = np.array([spelling != spelling.lower() for spelling in plain])[spelt]
        # The sum of its tokens' hashes stands for a stretch, so that equal spellings group without making strings.
        self._sums = np.cumsum(hashes_of(plain).astype(np.uint32)[spelt], dtype=np.uint32)

    def forms(self, phrases: Phrases) -> tuple[Strings, NDArray[np.uint32], NDArray[np.float32], Ints]:
        """The three columns of `Entries` for forms, and the start of an occurrence of each entry's commonest form."""
        first, last = self._ends(phrases.start, phrases.length)
        hashes = self._sums[last] - np.where(first > 0, self._sums[first - 1], 0)
        weights = np.where(self.capitalised[first] | self.capitalised[last], _CAPITALISED, 1)
        weights[~phrases.in_prose] *= _OUTSIDE_PROSE
        order = sort_order(hashes)
        firsts = np.flatnonzero(run_starts(hashes[order]) | run_starts(phrases.phrase[order]))
        variants = order[firsts]
        chosen, hashes, weights = heaviest(
            phrases.phrase[variants], hashes[variants], np.add.reduceat(weights[order], firsts)
        )
        start, opens = phrases.start[variants[chosen]], run_starts(phrases.phrase[variants[chosen]])
        first, last = self._ends(start, phrases.length)
        spans = Ragged(offsets_of(last - first + 1), self._spelt(ranges(first, last - first + 1)))
        text = (
            join_rows(self._spellings, spans, np.where(opens, "\t\n", "\t")).replace("\t ", "\t").replace("\n ", "\n")
        )
        return Strings.lines(text and text[1:] + "\t"), hashes, weights, start[opens]

    def _ends(self, start: Ints, length: int) -> tuple[Ints, Ints]:
        """Where among the tokens these occurrences have their first word and their last."""
        return self._stream.origins[start], self._stream.origins[start + length - 1]

    def _spelt(self, positions: Ints | slice) -> Ints:
        """The spelling of the tokens there. Each has two: as it is written, and in its usual case."""
        return 2 * self._stream.tokens[positions] + self._stream.doubtful[positions]


def heaviest(
    entry: Ints, hashes: NDArray[np.uint32], weights: Floats
) -> tuple[Ints, NDArray[np.uint32], NDArray[np.float32]]:
    """Which forms to keep, by entry and then the heaviest first, and their hashes and weights as (entries, FORMS).

    Every entry keeps one, even if removed papers have left it no weight. Ties go to the lower hash.
    """
    weights = np.where(weights > _OUTSIDE_PROSE / 10, weights, 0).astype(np.float32)
    order = np.lexsort((hashes, pack(entry, np.iinfo(np.int32).max - weights.view(np.int32))))
    opens = run_starts(entry[order])
    row = run_numbers(entry[order])
    rank = np.arange(len(order)) - np.flatnonzero(opens)[row]
    kept = opens | ((rank < FORMS) & (weights[order] > 0))
    shape = np.count_nonzero(opens), FORMS
    kept_hashes, kept_weights = np.zeros(shape, np.uint32), np.zeros(shape, np.float32)
    kept_hashes[row[kept], rank[kept]] = hashes[order[kept]]
    kept_weights[row[kept], rank[kept]] = np.maximum(weights[order[kept]], _OUTSIDE_PROSE / 10)
    return order[kept], kept_hashes, kept_weights


def join_rows(strings: NDArray[np.object_], rows: Ragged, separators: NDArray[np.str_] | str) -> str:
    """The strings of all rows as one, with a separator before each row."""
    return "".join(np.insert(strings[rows.values], rows.offsets[:-1], separators).tolist())


def _usual_case(stream: Stream, counts: TokenIndex) -> NDArray[np.object_]:
    """Each token of the vocabulary, with the capitals that its word most often has where they are not in doubt."""
    vocabulary = stream.vocabulary
    capitals = np.flatnonzero(vocabulary.where(lambda token: token != token.lower()))
    known = counts.spelt(vocabulary.lower_hashes[vocabulary.lower_of[capitals]])
    best = best_of(known.spellings, known.column("clear"))
    usual = {token.strip().lower(): token.strip() for token in known.tokens.take(best[known.column("clear")[best] > 0])}
    mended = vocabulary.tokens.copy()
    for number in capitals.tolist():
        word = mended[number].strip()
        is_acronym = len(word) <= _LONGEST_ACRONYM and word[1:] != word[1:].lower()
        unseen = word if is_acronym and vocabulary.role_of[number] == Role.WORD else word.lower()
        mended[number] = mended[number].replace(word, usual.get(word.lower(), unseen))
    return mended
