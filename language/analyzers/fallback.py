"""The analyzer of a language with no file: a lemmatiser or stemmer for keys, and published stop lists."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any

import simplemma
import Stemmer
from anyascii import anyascii

from ..function_words import function_words
from ..lemmas import has_lemma
from ..names import language_names
from ..text import fold
from .base import REMEMBERED, Analyzer, Role, rewriter

_HEAD_FIRST = "an ar ca co cy es fa fr ga gd gl he id it jv km la lo ms mt oc pt rm ro sc so sw th vi wa yo"
_COMPOUNDING = "af da de et fi fo fy hu is ko lb nl nn no sv"
_DOTLESS_I = ("tr", "az")
_UNINFLECTED = ("id", "ms")  # Their affixes make new words, which both libraries would merge.
_SHORTEST_STEM = 3

# `Grammar.joints`, for the languages whose phrases the generator declines. "Of" is the bare genitive.
_JOINTS = {
    "ru": {
        "for": "для",
        "in": "в",
        "to": "к",
        "with": "с",
        "about": "о",
        "without": "без",
        "against": "против",
        "and": "и",
    },
    "uk": {"for": "для", "without": "без", "against": "проти", "and": "та"},
    "pl": {"for": "dla", "to": "do", "without": "bez", "and": "i"},
    "cs": {"without": "bez", "during": "během", "and": "a"},
}

# From any script's transliteration towards the cognate keys of English.
_COGNATE_RULES = (
    ("ph", "f"),
    ("th", "t"),
    ("ks", "x"),
    ("[ck]h|qu|k|ts(?=[ie])|z(?=i)", "c"),
    ("[yj]", "i"),
    ("z", "s"),
    ("t(?=i[oa])", "c"),
    (r"(.)\1", r"\1"),
    ("(?<=...)[aeo]$", ""),
)


def description(code: str) -> dict[str, Any]:
    """The fields of a language file, as far as they can be derived without one."""
    common, joints = function_words(code), _JOINTS.get(code, {})
    return {
        "name": language_names()[code],
        "head_first": code in _HEAD_FIRST.split(),
        "compounding": code in _COMPOUNDING.split(),
        "has_file": False,
        "connectors": {fold(word) for word in common},
        "noun_cues": common,
        "cognate_rules": _COGNATE_RULES,
        "conjunctions": {joints["and"]} if joints else set(),
        "grammar": {"joints": joints},
    }


class FallbackAnalyzer(Analyzer):
    """An analyzer in which every function word is a connector, since no list says which are determiners."""

    @cached_property
    def function_words(self) -> frozenset[str]:
        return function_words(self.code)

    @cached_property
    def cognate_key(self) -> Callable[[str], str]:
        respelt = rewriter(self.cognate_rules)
        return lru_cache(REMEMBERED)(lambda word: respelt(re.sub(r"\W", "", anyascii(word).lower())) or word)

    def _read(self, token: str) -> tuple[str, Role]:
        key, role = super()._read(token)
        if role is not Role.WORD or not key.isalpha() or self.code in _UNINFLECTED:
            return key, role
        written = token.strip().rstrip("'’")
        if self.code in _DOTLESS_I:
            written = written.replace("İ", "i").replace("I", "ı")
        if lemma := self._dictionary_form(written.lower()):
            return fold(lemma), role
        stem = fold(self._snowball(written.lower()))
        return stem if len(stem) >= _SHORTEST_STEM else key, role

    def _dictionary_form(self, word: str) -> str:
        """A word's lemma if it is known. No dictionary has a language's compounds, so those languages use stems."""
        known = not self.compounding and has_lemma(word, self.code)
        return lemma if known and (lemma := simplemma.lemmatize(word, self.code)).isalpha() else ""

    @cached_property
    def _snowball(self) -> Callable[[str], str]:
        try:
            Stemmer.Stemmer(self.code)
        except KeyError:
            return str
        return lambda word: str(Stemmer.Stemmer(self.code, 0).stemWord(word))  # A stemmer serves one thread.
