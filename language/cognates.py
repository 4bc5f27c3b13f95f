"""Words that are spelt alike: cognates across languages, and misspellings within one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from ..core.arrays import Floats, Ints
from .analyzers import Analyzer
from .frequencies import zipf, zipf_table
from .text import fold

_NEAR = 0.7  # The least similarity of a guessed spelling and a word that is worth comparing with it.
_FAR_RARER = 1.3  # On the Zipf scale. A look-alike 20 times rarer than the word is a chance one, often a surname.
_NEAREST = 12  # Such words for each guess.
_COGNATE = 0.7  # The least `likeness` of a cognate in general text.
_UNRELATED = 0.55  # Unrelated words are often this alike.
SHORTEST_COGNATE = 4  # Below this length only equal keys count.


def likeness(keys: Sequence[str], others: Sequence[str]) -> Floats:
    """Spelling similarity from 0 to 1, shape (keys, others): max(Indel similarity - 0.55, 0) / 0.45."""
    similar = process.cdist(keys, others, scorer=Indel.normalized_similarity, dtype=np.float32)
    return _rescale(similar, np.minimum.outer(_lengths(keys), _lengths(others)))


def paired_likeness(keys: Sequence[str], first: Ints, others: Sequence[str], second: Ints) -> Floats:
    """The `likeness` of `keys[first[i]]` and `others[second[i]]`, or 0 where their first letters differ."""
    initials = [np.array([ord(key[0]) if key else 0 for key in side]) for side in (keys, others)]
    chosen = np.flatnonzero(initials[0][first] == initials[1][second])
    left, right = np.array(keys, object)[first[chosen]], np.array(others, object)[second[chosen]]
    similar = process.cpdist(left, right, scorer=Indel.normalized_similarity, dtype=np.float32)
    alike = np.zeros(len(first), np.float32)
    alike[chosen] = _rescale(similar, np.minimum(_lengths(keys)[first[chosen]], _lengths(others)[second[chosen]]))
    return alike


def general_cognate(word: str, guesses: Iterable[str], source: Analyzer, target: Analyzer) -> tuple[str, float]:
    """A word's closest cognate in the target's general word list, and their `likeness`, or ("", 0).

    `guesses` are rough spellings of it in the target's script: "termometer" finds "termómetro".
    """
    near: set[str] = set()
    for initial, alike_guesses in groupby(sorted(filter(None, guesses)), key=lambda guess: fold(guess)[:1]):
        words = _by_initial(target.code).get(initial, [])
        for similar in process.cdist(
            list(alike_guesses), words, scorer=Indel.normalized_similarity, score_cutoff=_NEAR, dtype=np.float64
        ):
            rows = np.flatnonzero(similar)
            near.update(words[row] for row in rows[np.argsort(-similar[rows], kind="stable")[:_NEAREST]])
    rarest = zipf(word, source) - _FAR_RARER
    native = sorted(each for each in near if zipf(each, target) > max(zipf(each, source) - 1, rarest))
    own, keys = source.cognate_key(source.key(word)), [target.cognate_key(target.key(each)) for each in native]
    # Another suffix makes another word: "cardiologist" is not "cardiología".
    alike = (likeness([own], keys)[0] * [key.rstrip("s")[-1:] == own.rstrip("s")[-1:] for key in keys]).tolist()
    best = max(zip(native, alike, strict=True), key=lambda pair: (pair[1], zipf(pair[0], target)), default=("", 0))
    return best if best[1] >= _COGNATE else ("", 0)


@cache
def _by_initial(code: str) -> dict[str, list[str]]:
    """The words of a language's general list, by their first letter."""
    words = defaultdict(list)
    for word in filter(str.isalpha, zipf_table(code)):
        words[word[0]].append(word)
    return words


def _lengths(keys: Sequence[str]) -> Ints:
    return np.fromiter(map(len, keys), np.int32)


def _rescale(similar: Floats, shorter: Ints) -> Floats:
    scaled: Floats = (
        np.maximum(similar - _UNRELATED, 0) / (1 - _UNRELATED) * ((shorter >= SHORTEST_COGNATE) | (similar == 1))
    )
    return scaled
