"""How authors write each phrase: with its accents, apostrophes and capitals, the commonest way first."""

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Ints, Mask, Ragged, count_where, offsets_of, ranges, run_starts, sort_order
from ...language.analyzers import Role
from ..analysis.stream import Stream
from .phrases import Phrases

_FORMS = 3  # Kept for each phrase, at most.
_RARE_FORM = 0.08  # A form is dropped below this share of the commonest one's weight.
_CAPITALISED = 0.4  # The weight of an occurrence with capitals: headings and definitions use them for emphasis.
_OUTSIDE_PROSE = 1e-6  # Such occurrences decide only where prose has none.
_LONGEST_ACRONYM = 5


class FormCounter:
    """Spells phrases from a stream whose capitals are mended wherever they say nothing of the word."""

    def __init__(self, stream: Stream) -> None:
        self._stream, self._doubtful = stream, _doubtful(stream)
        self._spellings = np.column_stack([stream.vocabulary.tokens, _usual_case(stream, self._doubtful)]).ravel()
        numbers: dict[str, int] = {}
        plain = [numbers.setdefault(each.strip().replace("’", "'"), len(numbers)) for each in self._spellings]
        spelt = self._spelt(slice(None))
        self.capitalised = np.array([spelling != spelling.lower() for spelling in numbers])[plain][spelt]
        # A sum of random numbers names a stretch of tokens, so that equal spellings group without making strings.
        self._sums = np.random.default_rng(0).integers(1 << 32, size=len(numbers), dtype=np.uint32)[plain][spelt]
        np.cumsum(self._sums, out=self._sums)

    def forms(self, phrases: Phrases) -> tuple[list[str], Ints]:
        """Each phrase's forms between tabs, and the start of an occurrence of its commonest form."""
        phrase, start, weight = self._variants(phrases)
        leaders = np.flatnonzero(run_starts(phrase))
        kept = (np.arange(len(phrase)) - leaders[phrase] < _FORMS) & (weight >= _RARE_FORM * weight[leaders][phrase])
        first, last = self._ends(start[kept], phrases.length)
        spans = Ragged(offsets_of(last - first + 1), self._spelt(ranges(first, last - first + 1)))
        text = join_rows(self._spellings, spans, np.where(run_starts(phrase[kept]), "\n", "\t"))
        return text.replace("\t ", "\t").replace("\n ", "\n").split("\n")[1:], start[leaders]

    def _variants(self, phrases: Phrases) -> tuple[Ints, Ints, NDArray[np.float64]]:
        """The phrase, first occurrence and weight of each form: by phrase, and then the heaviest first."""
        first, last = self._ends(phrases.start, phrases.length)
        names = self._sums[last] - np.where(first > 0, self._sums[first - 1], 0)
        weights = np.where(self.capitalised[first] | self.capitalised[last], np.float32(_CAPITALISED), np.float32(1))
        weights[~phrases.in_prose] *= _OUTSIDE_PROSE
        order = sort_order(names)
        firsts = np.flatnonzero(run_starts(names[order]) | run_starts(phrases.phrase[order]))
        phrase, start = phrases.phrase[order[firsts]], phrases.start[order[firsts]]
        weight = np.add.reduceat(weights[order], firsts, dtype=np.float64)
        ranked = np.lexsort((start, -weight.round(9), phrase))
        return phrase[ranked], start[ranked], weight[ranked]

    def _ends(self, start: Ints, length: int) -> tuple[Ints, Ints]:
        """Where among the tokens these occurrences have their first word and their last."""
        return self._stream.origins[start], self._stream.origins[start + length - 1]

    def _spelt(self, places: Ints | slice) -> Ints:
        """The spelling of the tokens there. Each has two: as it is written, and in its usual case."""
        return 2 * self._stream.tokens[places] + self._doubtful[places]


def join_rows(strings: NDArray[np.object_], rows: Ragged, separators: NDArray[np.str_] | str) -> str:
    """The strings of all rows as one, with a separator before each row."""
    return "".join(np.insert(strings[rows.values], rows.offsets[:-1], separators).tolist())


def _doubtful(stream: Stream) -> Mask:
    """The tokens whose case says nothing of the word: in titles, keywords and capitals, or first in a sentence."""
    vocabulary, tokens = stream.vocabulary, stream.tokens
    shouts = vocabulary.where(str.isupper)[tokens]
    doubtful = shouts & (np.roll(shouts, 1) | np.roll(shouts, -1))
    doubtful[stream.origins] |= ~stream.within("abstract", "text", "mentions", "segments")
    doubtful |= np.roll((vocabulary.role_of == Role.BREAK)[tokens], 1) & ~shouts
    doubtful |= (vocabulary.role_of != Role.WORD)[tokens]
    return doubtful


def _usual_case(stream: Stream, doubtful: Mask) -> NDArray[np.object_]:
    """Each token of the vocabulary, with the capitals that its word most often has where they are not in doubt."""
    vocabulary = stream.vocabulary
    counts = count_where(stream.tokens, ~doubtful, len(vocabulary.tokens))
    rising = np.argsort(counts, kind="stable")
    usual = {token.strip().lower(): token.strip() for token in vocabulary.tokens[rising[counts[rising] > 0]]}
    mended = vocabulary.tokens.copy()
    for number in np.flatnonzero(vocabulary.where(lambda token: token != token.lower())).tolist():
        word = mended[number].strip()
        is_acronym = len(word) <= _LONGEST_ACRONYM and word[1:] != word[1:].lower()
        unseen = word if is_acronym and vocabulary.role_of[number] == Role.WORD else word.lower()
        mended[number] = mended[number].replace(word, usual.get(word.lower(), unseen))
    return mended
