"""How authors write each phrase: with its accents, apostrophes and capitals, the commonest way first."""

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Ints, Ragged, offsets_of, ranges, run_starts
from ..core.language import Role
from .phrases import Phrases
from .stream import Stream

_FORMS = 3  # Kept for each phrase, at most.
_RARE_FORM = 0.08  # A form is dropped below this share of the commonest one's weight.
_CAPITALISED = 0.4  # The weight of an occurrence with capitals: headings and definitions use them for emphasis.
_OUTSIDE_PROSE = 1e-6  # Such occurrences decide only where prose has none.
_LONGEST_ACRONYM = 5


class Speller:
    """Spells phrases from a stream whose capitals are mended wherever they say nothing of the word."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._spellings, self._tokens = _true_case(stream)
        plain = [spelling.strip().replace("’", "'") for spelling in self._spellings]
        _, spelling_of = np.unique(np.array(plain, object), return_inverse=True)
        # A sum of random numbers names a stretch of tokens, so that equal spellings group without making strings.
        codes = np.random.default_rng(0).integers(1 << 62, size=len(plain), dtype=np.uint64)[spelling_of]
        self._sums = np.concatenate([np.zeros(1, np.uint64), np.cumsum(codes[self._tokens])])
        self.capitalised = np.array([spelling != spelling.lower() for spelling in plain])[self._tokens]

    def forms(self, phrases: Phrases) -> tuple[list[str], Ints]:
        """Each phrase's forms between tabs, and the start of an occurrence of its commonest form."""
        origins = self._stream.origins
        first, last = origins[phrases.start], origins[phrases.start + phrases.length - 1]
        names = self._sums[last + 1] - self._sums[first] + phrases.phrase.astype(np.uint64)
        order = np.argsort(names)
        is_new = run_starts(names[order])
        weights = np.where(self.capitalised[first] | self.capitalised[last], np.float32(_CAPITALISED), np.float32(1))
        weights[~phrases.in_prose] *= _OUTSIDE_PROSE
        weight = np.bincount(np.cumsum(is_new, dtype=np.int32) - 1, weights[order])
        start = np.minimum.reduceat(phrases.start[order], np.flatnonzero(is_new))
        phrase = phrases.phrase[order[is_new]]

        order = np.lexsort((start, -weight.round(9), phrase))
        phrase, start, weight = phrase[order], start[order], weight[order]
        leaders = np.flatnonzero(run_starts(phrase))
        kept = (np.arange(len(phrase)) - leaders[phrase] < _FORMS) & (weight >= _RARE_FORM * weight[leaders][phrase])
        first, last = origins[start[kept]], origins[start[kept] + phrases.length - 1]
        spans = Ragged(offsets_of(last - first + 1), self._tokens[ranges(first, last - first + 1)])
        text = "".join(join_rows(self._spellings, spans, np.where(run_starts(phrase[kept]), "\n", "\t")))
        return text.replace("\t ", "\t").replace("\n ", "\n").split("\n")[1:], start[leaders]


def join_rows(strings: NDArray[np.object_], rows: Ragged, separators: NDArray[np.str_] | str) -> list[str]:
    """The strings of all rows in one list, with a separator before each row."""
    joined: list[str] = np.insert(strings[rows.values], rows.offsets[:-1], separators).tolist()
    return joined


def _true_case(stream: Stream) -> tuple[NDArray[np.object_], Ints]:
    """Spellings, and the stream's tokens in them. Titles, keywords and the starts of sentences get each word's usual case."""
    vocabulary, tokens = stream.vocabulary, stream.tokens
    shouts = vocabulary.where(str.isupper)[tokens]
    doubtful = shouts & (np.roll(shouts, 1) | np.roll(shouts, -1))
    after_break = np.roll(vocabulary.role_of[tokens] == Role.BREAK, 1)
    doubtful[stream.origins] |= ~stream.within("abstract", "text", "mentions")
    doubtful |= after_break & ~shouts
    doubtful |= (vocabulary.role_of != Role.WORD)[tokens]

    counts = np.bincount(tokens[~doubtful], minlength=len(vocabulary.tokens))
    rising = vocabulary.used[np.argsort(counts[vocabulary.used], kind="stable")]
    usual = {token.strip().lower(): token.strip() for token in vocabulary.tokens[rising[counts[rising] > 0]]}
    mended = vocabulary.tokens.copy()
    for number in np.flatnonzero(vocabulary.where(lambda token: token != token.lower())).tolist():
        word = mended[number].strip()
        is_acronym = len(word) <= _LONGEST_ACRONYM and word[1:] != word[1:].lower()
        unseen = word if is_acronym and vocabulary.role_of[number] == Role.WORD else word.lower()
        mended[number] = mended[number].replace(word, usual.get(word.lower(), unseen))
    return np.concatenate([vocabulary.tokens, mended]), tokens + doubtful * np.int32(len(mended))
