"""The phrasebook: the dictionaries' whole entries, by key."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Self

from ...core.arrays import Strings
from ...core.hashing import Lookup, hashes_of
from ...language.analyzers import Analyzer
from .link_table import NO_PAPER, Link

Languages = tuple[Analyzer, Analyzer]


@dataclass(frozen=True)
class Phrasebook:
    """The keys and the written forms of the entries. Side 0 is English."""

    keys: tuple[Strings, Strings]
    forms: tuple[Strings, Strings]
    by_key: tuple[Lookup, Lookup]

    @classmethod
    def of(cls, entries: Iterable[tuple[str, str]], langs: Languages) -> Self:
        """Packs the entries, once for each pair of keys."""
        english, foreign = (cache(lang.key) for lang in langs)
        keyed = {(english(entry[0]), foreign(entry[1])): entry for entry in sorted(entries, reverse=True)}
        keyed = {keys: keyed[keys] for keys in sorted(keyed) if all(keys)}
        keys, forms = ([[pair[side] for pair in pairs] for side in (0, 1)] for pairs in (keyed, keyed.values()))
        return cls(
            (Strings.of(keys[0]), Strings.of(keys[1])),
            (Strings.of(forms[0]), Strings.of(forms[1])),
            (Lookup.of(hashes_of(keys[0])), Lookup.of(hashes_of(keys[1]))),
        )

    def __len__(self) -> int:
        return len(self.keys[0])

    def translations(self, side: int, key: str) -> dict[str, str]:
        """The written translations of a key, by their keys."""
        keys, forms = self.keys[1 - side], self.forms[1 - side]
        return {keys[row]: forms[row] for row in self.by_key[side].rows_of(key)}

    def all(self) -> Iterable[tuple[str, str]]:
        """Every entry as written, English first."""
        return zip(*self.forms, strict=True)

    def links(self, langs: Languages) -> list[Link]:
        """The links between the words of short entries. One word for one word weighs 1, and the rest less."""
        weights: dict[tuple[str, str], float] = {}
        for english, foreign in zip(*self.keys, strict=True):
            if " " not in english + foreign:
                weights[english, foreign] = 1
                continue
            pairs = list(product(langs[0].content_words(english), langs[1].content_words(foreign)))
            for pair in pairs if len(pairs) <= 4 else ():
                weights[pair] = min(weights.get(pair, 0) + 1 / len(pairs) ** 1.5, 1)
        return [(english, foreign, weight, NO_PAPER) for (english, foreign), weight in weights.items()]
