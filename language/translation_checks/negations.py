"""The negations of a sentence: words such as "not", words that imply one, and negative affixes."""

import re
from dataclasses import dataclass
from functools import lru_cache

from ..analyzers import Analyzer
from ..frequencies import zipf
from ..text import Span
from .cues import Negation, cues
from .gazetteer import LETTER, entries

_WORD = re.compile(f"{LETTER}{{6,}}")
_SHORTEST_STEM = 4
_KNOWN = 2.0  # The Zipf frequency from which a stem is a word.
_RARER, _SURELY_RARER = 1.5, 0.5  # In Zipf units: how much rarer than its word a stem may be.


@dataclass(frozen=True)
class Negations:
    """`concordant` ones follow an explicit one and may add nothing to it, as in "no vio nada"."""

    explicit: list[Span]
    concordant: list[Span]
    implicit: list[Span]
    affixed: list[Span]
    surely_affixed: list[Span]


def find_negations(text: str, lang: Analyzer) -> Negations:
    """The negations of a masked text, by kind."""
    affixed = [word for word in _WORD.finditer(text) if negated_stem(word[0], lang)]
    sure = [word.span() for word in affixed if negated_stem(word[0], lang, sure=True)]
    found = Negations([], [], [], [word.span() for word in affixed], sure)
    for mention in cues(lang.code).negations.find(text):
        if Negation.IMPLICIT in mention.labels:
            found.implicit.append(mention.span)
        elif Negation.CONCORD in mention.labels and found.explicit:
            found.concordant.append(mention.span)
        else:
            found.explicit.append(mention.span)
    return found


@lru_cache(1 << 16)
def negated_stem(word: str, lang: Analyzer, sure: bool = False) -> str:
    """The word that is left without a negative affix, or "": "stable" of "unstable".

    The stem is not much the rarer word, as "crease" is. If it must be `sure`, the affix is more than one letter too.
    """
    known, word = cues(lang.code), word.lower()
    stems = [word.removeprefix(prefix) for prefix in entries(known.negative_prefixes) if len(prefix) > sure]
    stems += [word.removesuffix(suffix) for suffix in entries(known.negative_suffixes)]
    stems = [stem for stem in stems if _SHORTEST_STEM <= len(stem) < len(word)]
    if word.startswith("non") and "non" in entries(known.negative_prefixes) and not sure:
        return word.removeprefix("non")  # It goes before any term, however rare.
    least = max(_KNOWN, zipf(word, lang) - (_SURELY_RARER if sure else _RARER))
    return next((stem for stem in stems if zipf(stem, lang) >= least), "")
