"""Keyword alignment: pairs the keywords of a paper's two lists, by their word links and their positions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from ...core.arrays import Floats, Ints, offsets_of
from ...core.fields import Document
from ...language.text import flatten
from ...store.protocol import Pair
from ...store.schema.link_strength import WordTranslations, link_kinds, strength
from ...store.schema.link_table import Link
from ...store.schema.phrasebook import Languages
from ...store.schema.word_links import WordLinks

_SHARPNESS = 7.0  # Log odds that perfect likeness adds to a pairing.
_IN_ORDER = 4.0  # Log odds for standing at the same place in lists that show no sign of another order.
_IN_STEP = 2.5  # Log odds for standing next to a sure pair, in lists that keep their order but not their length.
_SAME_SET = 2.5  # Log odds that sorted lists of one length hold the same keywords, so that the last two are a pair.
_UNPAIRED = 1.0  # Log odds for being left out of one list.
_SURE = 0.5  # The likeness of a pair that can tell the order of the lists.
_LONGEST_LIST = 60
_PARENTHETICAL = re.compile(r"\s*\([^()]*\)\s*$")


@dataclass(frozen=True)
class _Keyword:
    form: str
    key: str
    words: list[str]


def pair_keywords(documents: Iterable[Document], links: WordLinks, langs: Languages) -> tuple[list[Pair], list[Link]]:
    """The pairs of each paper, and the links between their words.

    A paper's pairs owe nothing to another paper's lists, so that any list can later be hidden without a trace.
    """
    translations = cache(lambda word: WordTranslations(links, langs, 0, word))
    pairs, word_links = [], []
    for document in documents:
        english, foreign = (_keywords(document, langs, side) for side in (0, 1))
        if not english or not foreign:
            continue
        rows, columns = (_numbered(keywords) for keywords in (english, foreign))
        linked = strength(link_kinds(list(map(translations, rows)), list(columns), langs[1]))
        down, across = _in_order(english, rows), _in_order(foreign, columns)
        tops, lefts = (offsets_of([len(keyword.words) for keyword in keywords]) for keywords in (english, foreign))
        chances = pairing_chances(_likeness(linked[down][:, across], tops, lefts))
        for i, j in zip(*np.nonzero(chances > 0.5), strict=True):
            e, f, chance = english[i], foreign[j], round(float(chances[i, j]), 3)
            pairs.append(Pair(document.number, (e.form, f.form), (e.key, f.key), chance))
            block = linked[down[tops[i] : tops[i + 1]]][:, across[lefts[j] : lefts[j + 1]]]
            word_links += [(*words, chance * share, document.number) for words, share in _shares(e, f, block)]
    unique = {(pair.paper, pair.keys): pair for pair in pairs}
    return [unique[key] for key in sorted(unique)], word_links


def pairing_chances(likeness: Floats) -> Floats:
    """P(English keyword i is paired with foreign keyword j), from their similarities between 0 and 1."""
    rows, columns = np.indices(likeness.shape)
    best = (likeness == likeness.max(axis=0)) & (likeness == likeness.max(axis=1, keepdims=True))
    sure = np.argwhere(best & (likeness > _SURE))
    odds = _SHARPNESS * likeness
    same_length = likeness.shape[0] == likeness.shape[1]
    if same_length and all(likeness[i, j] - likeness[i, i] < 0.25 for i, j in sure):
        odds += _IN_ORDER * (rows == columns)
    elif (np.diff(sure[:, 1]) > 0).all():
        anchors = [(-1, -1), *map(tuple, sure), likeness.shape]
        for (top, left), (bottom, right) in pairwise(anchors):
            between = (rows > top) & (rows < bottom) & (columns > left) & (columns < right)
            if bottom - top == right - left:
                odds += _IN_STEP * (between & (rows - top == columns - left))
    elif same_length:
        odds += _SAME_SET
    return _matching(np.exp(odds - 2 * _UNPAIRED))


def _matching(weights: Floats) -> Floats:
    """Edge marginals of a weighted bipartite matching, by belief propagation."""
    inward = np.ones_like(weights)
    for _ in range(12):
        offered = weights * inward
        outward = weights / (1 + offered.sum(axis=1, keepdims=True) - offered)
        inward = 1 / (1 + outward.sum(axis=0) - outward)
    offered = weights * inward
    chances: Floats = offered / (1 + offered.sum(axis=1, keepdims=True))
    return chances


def _keywords(document: Document, langs: Languages, side: int) -> list[_Keyword]:
    lang, listed = langs[side], document.paper.keywords.get(langs[side].code, ())
    forms = [_PARENTHETICAL.sub("", flatten(keyword)).strip(" .;,。") or keyword for keyword in listed[:_LONGEST_LIST]]
    return [_Keyword(form, key, lang.content_words(key)) for form in forms if (key := lang.key(form))]


def _numbered(keywords: Sequence[_Keyword]) -> dict[str, int]:
    return {word: i for i, word in enumerate(dict.fromkeys(word for keyword in keywords for word in keyword.words))}


def _in_order(keywords: Sequence[_Keyword], numbers: dict[str, int]) -> list[int]:
    return [numbers[word] for keyword in keywords for word in keyword.words]


def _likeness(linked: Floats, tops: Ints, lefts: Ints) -> Floats:
    """The similarity of each two keywords: the mean of each word's best link, averaged over both directions.

    `linked` has a row for each word of the English keywords, which start at `tops`, and likewise for its columns.
    """
    across = np.add.reduceat(np.maximum.reduceat(linked, lefts[:-1], 1), tops[:-1], 0, np.float64)
    down = np.add.reduceat(np.maximum.reduceat(linked, tops[:-1], 0), lefts[:-1], 1, np.float64)
    likeness: Floats = (across / np.diff(tops)[:, None] + down / np.diff(lefts)) / 2
    return likeness


def _shares(english: _Keyword, foreign: _Keyword, linked: Floats) -> Iterator[tuple[tuple[str, str], float]]:
    """Word links within a keyword pair. Sinkhorn scaling gives the unknown words what the known ones leave."""
    shares = (linked + 0.1) ** 2
    for _ in range(6):
        shares /= shares.sum(axis=0)
        shares /= shares.sum(axis=1, keepdims=True)
    shares *= (shares.size**0.5) / shares.sum()
    for i, j in zip(*np.nonzero(shares > 0.15), strict=True):
        yield (english.words[i], foreign.words[j]), min(float(shares[i, j]), 1)
