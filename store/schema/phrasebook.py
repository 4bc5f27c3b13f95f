"""The dictionaries' entries as wholes."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Self

from ...core.arrays import Keys, Strings
from ...language.analyzers import Analyzer
from .link_table import NO_PAPER, Link

Languages = tuple[Analyzer, Analyzer]


@dataclass(frozen=True)
class Phrasebook:
    """The dictionaries' entries as wholes, by key."""

    keys: tuple[Keys, Keys]
    forms: tuple[Strings, Strings]

    @classmethod
    def of(cls, entries: Iterable[tuple[str, str]], langs: Languages) -> Self:
        """Packs the entries, once for each pair of keys."""
        keyed = {(langs[0].key(entry[0]), langs[1].key(entry[1])): entry for entry in sorted(entries, reverse=True)}
        keyed = {keys: keyed[keys] for keys in sorted(keyed) if all(keys)}
        keys = Keys.of([english for english, _ in keyed]), Keys.of([foreign for _, foreign in keyed])
        return cls(keys, (Strings.of(e for e, _ in keyed.values()), Strings.of(f for _, f in keyed.values())))

    def translations(self, side: int, key: str) -> dict[str, str]:
        """The written translations of a key, by their keys."""
        rows = self.keys[side].rows(key)
        return dict(zip(self.keys[1 - side].strings.take(rows), self.forms[1 - side].take(rows), strict=True))

    def all(self) -> Iterable[tuple[str, str]]:
        """Every entry as written, English first."""
        return zip(*self.forms, strict=True)

    def links(self, langs: Languages) -> list[Link]:
        """The links between the words of short entries. One word for one word weighs 1, and the rest less."""
        weights: dict[tuple[str, str], float] = {}
        for english, foreign in zip(self.keys[0].strings, self.keys[1].strings, strict=True):
            pairs = list(product(langs[0].content_words(english), langs[1].content_words(foreign)))
            for pair in pairs if len(pairs) <= 4 else ():
                weights[pair] = max(weights.get(pair, 0), min(weights.get(pair, 0) + 1 / len(pairs) ** 1.5, 1))
        return [(english, foreign, weight, NO_PAPER) for (english, foreign), weight in weights.items()]
