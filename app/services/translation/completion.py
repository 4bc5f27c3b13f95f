"""Autocompletion of terms, for a look-up box."""

import heapq
import re
import threading
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from ....language.analyzers import ENGLISH
from ....language.text import UNSPACED, fold
from ....ranker.terms import Direction
from ....store.protocol import Store

_COMMONEST = 20_000  # Phrases of each lexicon that are offered besides the keyword pairs.
_READING = threading.Lock()  # After a rebuild, one request reads the phrases and the rest wait for it.
_BY_STORE: WeakKeyDictionary[Store, dict[str, "_Phrases"]] = WeakKeyDictionary()
_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")  # In Chinese and Japanese, a word may start at any character.


@dataclass(frozen=True)
class Completion:
    """A phrase of the corpus, with how many papers use it and how many of those have it as a keyword."""

    text: str
    lang: str
    papers: int
    listed: int


def complete(store: Store, typed: str, source: str, limit: int) -> list[Completion]:
    """The best phrases in the source language and then, if there is room, the other language's keywords."""
    direction = Direction.of(source, store.summary.lang)
    with _READING:
        found = _phrases(store, direction.source.code).starting(typed, limit)
        others = _phrases(store, direction.target.code).starting(typed, limit)
    offered = {_plain(completion.text) for completion in found}
    return [*found, *(each for each in others if each.listed and _plain(each.text) not in offered)][:limit]


def _phrases(store: Store, lang: str) -> "_Phrases":
    """A language's phrases, cached for as long as the store lives."""
    known = _BY_STORE.setdefault(store, {})
    if lang not in known:
        known[lang] = _read(store, lang)
    return known[lang]


def _read(store: Store, lang: str) -> "_Phrases":
    entries, side = {entry.key: entry for entry in store.frequent(lang, _COMMONEST)}, lang != ENGLISH
    paired: dict[str, Counter[str]] = defaultdict(Counter)
    for pair in store.all_pairs():
        paired[pair.keys[side]][pair.forms[side]] += 1
    entries |= store.entries(lang, [key for key in paired if key not in entries])
    too_long = (forms for key, forms in paired.items() if key not in entries)
    return _Phrases(
        [Completion(entry.forms[0], lang, entry.used_in, len(entry.listed_in)) for entry in entries.values()]
        + [Completion(forms.most_common(1)[0][0], lang, forms.total(), forms.total()) for forms in too_long]
    )


class _Phrases:
    """A suffix array of phrases, by word, so that a search for "mem" also finds "working memory"."""

    def __init__(self, completions: Iterable[Completion]) -> None:
        self._best_first = sorted(completions, key=lambda each: (-each.listed, -each.papers, each.text))
        self._tails = sorted(
            (" ".join(words[start:]), (not completion.listed, start > 0, rank))
            for rank, completion in enumerate(self._best_first)
            for words in [_plain(completion.text).split()]
            for start in range(len(words))
        )

    def starting(self, typed: str, limit: int) -> list[Completion]:
        """The phrases with a word that starts with `typed`: keywords first, then matches of the first word."""
        if not (prefix := _plain(typed)):
            return [] if typed.strip() else self._best_first[:limit]
        first, last = (bisect_left(self._tails, (bound,)) for bound in (prefix, prefix + "\U0010ffff"))
        orders = heapq.nsmallest(2 * limit, (order for _, order in self._tails[first:last]))
        return [self._best_first[rank] for rank in dict.fromkeys(rank for *_, rank in orders)][:limit]


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(fold(text)))
