"""A part-of-speech tagger for English: a window network over hashed word features (Collobert et al. 2011).

    vector(word) = sum of the embeddings of the word's features
    tag(i)       = argmax(relu(concat(vector(i - 3), ..., vector(i + 3)) @ hidden + bias) @ output)

`scripts/train_tagger.py` makes the weights.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice
from math import log10
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ...core.numpy_files import read_npz
from ..analyzers import ENGLISH
from ..general_words import word_frequencies
from .words import NOMINAL, Tag

WEIGHTS = Path(__file__).parents[1] / "data" / "english_tagger.npz"
TAGS = tuple(Tag)
BUCKETS = 1 << 15
REACH = 3  # Words seen on each side.
_COMMON = 2e-6  # A rarer word is known only by its spelling and its paradigm, as it is in training.
_BATCH = 20_000
# Added to the logit of a verb in -s between two nouns. A plural seldom modifies a noun, and the network's slip there
# makes a false term of a whole clause: "rent control distorts supply".
_VERB_BIAS = 5.0

Array = NDArray[np.float32]


@dataclass(frozen=True)
class Network:
    """The weights."""

    embeddings: Array  # (BUCKETS, width)
    hidden: Array  # ((2 * REACH + 1) * width, units)
    bias: Array  # (units,)
    output: Array  # (units, tags)


def tag_english(sentences: Sequence[Sequence[str]]) -> list[list[Tag]]:
    """The tag of each word of each sentence."""
    network = _network()
    features, windows = encode(sentences)
    vectors = network.embeddings[features].sum(axis=1)
    may_be_verb = np.array([_may_be_verb(word) for sentence in sentences for word in sentence], bool)
    logits = np.zeros((len(windows), len(TAGS)), np.float32)
    for start in range(0, len(windows), _BATCH):
        inputs = vectors[windows[start : start + _BATCH]].reshape(-1, len(network.hidden))
        logits[start : start + _BATCH] = np.maximum(inputs @ network.hidden + network.bias, 0) @ network.output
    first = logits.argmax(axis=1)
    after_noun = np.roll(first == TAGS.index(Tag.NOUN), 1)
    before_nominal = np.roll(np.isin(first, [TAGS.index(tag) for tag in NOMINAL]), -1)
    logits[:, TAGS.index(Tag.VERB)] += _VERB_BIAS * (may_be_verb & after_noun & before_nominal)
    tags = map(TAGS.__getitem__, logits.argmax(axis=1).tolist())
    return [list(islice(tags, len(sentence))) for sentence in sentences]


@lru_cache(1 << 16)
def _may_be_verb(word: str) -> bool:
    """Whether a word may be a verb in the third person: it ends in -s, and general text has it in -ed and -ing."""
    stem = re.sub("e?s$", "", word)
    known = word_frequencies(ENGLISH)
    return word.islower() and stem != word and stem + "ed" in known and stem + "ing" in known


def encode(sentences: Sequence[Sequence[str]]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The buckets of each distinct word, (distinct, features); the distinct words around each word, (words, window)."""
    numbers, padding = {"": 0}, [0] * REACH
    stream = list(padding)
    for sentence in sentences:
        stream += [numbers.setdefault(word, len(numbers)) for word in sentence] + padding
    features = [[crc32(f"{i} {each}".encode()) % BUCKETS for i, each in enumerate(_features(word))] for word in numbers]
    words = np.array(stream)
    return np.array(features), words[np.flatnonzero(words)[:, None] + np.arange(-REACH, REACH + 1)]


def _features(written: str) -> list[str]:
    """The word, its endings, its shape, and how common its other forms are: "loads" has "loaded", and "hubs" not."""
    frequency = word_frequencies(ENGLISH).get
    word = written.lower().replace("’", "'").rpartition("-")[2] or written
    own = frequency(word, 1e-8)
    base = re.sub("(?<=...)(?:ing|ed|(?<![su])e?s|e)$", "", re.sub("(?<=..[^aeiou])(?:ie[sd]|y)$", "i", word))

    def ratio(*endings: str) -> str:
        stems = {base, base + base[-1:], re.sub("i$", "y", base), re.sub(r"(.)\1$", r"\1", base)}
        found = sum(frequency(stem + ending, 0) for stem in sorted(stems) for ending in endings)
        return f"{word[len(base) :]} {round(2 * log10(max(found / own, 1e-3)))}"

    shape = re.sub(r"(.)\1+", r"\1", "".join(_shape(character) for character in written))[:5]
    paradigm = [ratio("ed"), ratio("ing"), ratio("s", "es"), ratio("ly", "ely", "ally"), ratio("", "e")]
    return [word if own >= _COMMON or len(word) < 2 else "?", word[-2:], word[-3:], word[-4:], shape, *paradigm]


def _shape(character: str) -> str:
    return "X" if character.isupper() else "x" if character.isalpha() else "9" if character.isdigit() else character


@cache
def _network() -> Network:
    saved = read_npz(WEIGHTS)
    return Network(saved["embeddings"] * saved["scale"], saved["hidden"], saved["bias"], saved["output"])
