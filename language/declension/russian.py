"""Russian declension, by pymorphy3 and the OpenCorpora dictionary."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import pymorphy3

from ..analyzers.base import REMEMBERED
from .base import GENITIVE, NOMINATIVE, Declension, in_case_of

Parse = Any  # One reading of a word. pymorphy3 has no types.

_CASES = {NOMINATIVE: "nomn", GENITIVE: "gent", "dative": "datv", "instrumental": "ablt", "prepositional": "loct"}
_GOVERNED = {"к": "dative", "с": "instrumental", "между": "instrumental", "в": "prepositional", "о": "prepositional"}
_ADJECTIVES = ("ADJF", "PRTF")
_VERBS = ("INFN", "VERB", "PRTF", "PRTS", "GRND")
_RARE_READINGS = {"Surn", "Name", "Patr", "Abbr", "Arch", "Infr"}  # Of a word in lower case.
_CYRILLIC = re.compile("[а-яё]$", re.IGNORECASE)


class RussianDeclension(Declension):
    """Russian declension. An ambiguous word gets the reading that agrees with its neighbours."""

    genitive_follows = True

    def __init__(self) -> None:
        self._analyzer = pymorphy3.MorphAnalyzer()
        self._readings = lru_cache(REMEMBERED // 8)(self._parse)

    def declined(self, phrase: str, case: str, plural: bool | None) -> str:
        words = phrase.split()
        position, noun = self._noun(words)
        if noun is None:
            return ""
        if plural is None or {"Sgtm", "Pltm"} & noun.tag.grammemes or "Fixd" in noun.tag:
            plural = noun.tag.number == "plur"
        if not (inflected := noun.inflect({_CASES[case], "plur" if plural else "sing"})):
            return phrase if case == NOMINATIVE else ""
        for i in range(position):
            words[i] = self._agreeing(words[i], inflected) or words[i]
        words[position] = _spelt(inflected.word, words[position])
        return " ".join(words)

    def head(self, words: Sequence[str]) -> int:
        return self._noun(words)[0]

    def is_adjective(self, word: str) -> bool:
        readings = self._readings(word)
        return sum(each.score if each.tag.POS in _ADJECTIVES else -each.score for each in readings) > 0

    def agreeing(self, adjective: str, noun: str, plural: bool) -> str:
        nouns = [each for each in self._nouns(noun) if each.tag.case == "nomn"]
        in_number = [each for each in nouns if (each.tag.number == "plur") == plural]
        return self._agreeing(adjective, (in_number or nouns)[0]) if nouns else ""

    def lemma(self, word: str, part_of_speech: str) -> str:
        if part_of_speech == "verb":
            forms = (each.normalized for each in self._readings(word) if each.tag.POS in _VERBS)
        else:
            forms = (each.inflect({"nomn", "sing", "masc"}) for each in self._adjectives(word))
        return next((_spelt(form.word, word) for form in forms if form), word)

    def case_after(self, preposition: str) -> str:
        return _GOVERNED.get(preposition, GENITIVE)

    def agrees(self, phrase: str) -> bool:
        words = phrase.split()
        modifiers = [word for word in words[:-1][:1] if self.is_adjective(word) and not self._nouns(word)]
        if not modifiers or not (nouns := self._nouns(words[1])) or self._adjectives(words[1]):
            return True
        return any(self._is_modified_by(noun, modifiers) for noun in nouns)

    def _noun(self, words: Sequence[str]) -> tuple[int, Parse | None]:
        """The head's index and reading. In "легких форм" the first word is an adjective, and alone it is a noun."""
        found: tuple[int, Parse | None] = 0, None
        for i, word in enumerate(words):
            modifiers = [each for each in words[:i] if self._adjectives(each)]
            if nouns := [noun for noun in self._nouns(word) if self._is_modified_by(noun, modifiers)]:
                found = i, max(nouns, key=lambda noun: noun.score * (1 + (noun.tag.case == "nomn")))
            is_link = i > 0 and any(each.tag.POS == "CONJ" for each in self._readings(word)[:1])
            if not (
                self._adjectives(word) or is_link or any(each.tag.POS == "ADVB" for each in self._readings(word)[:1])
            ):
                break
            if found[1] and not self.is_adjective(word):
                break
        return found

    def _is_modified_by(self, noun: Parse, adjectives: Sequence[str]) -> bool:
        return all(any(_agree(each.tag, noun.tag) for each in self._adjectives(word)) for word in adjectives)

    def _agreeing(self, adjective: str, noun: Parse) -> str:
        gender = set() if noun.tag.number == "plur" else {noun.tag.gender or "masc"}
        grammemes = {_case(noun.tag), noun.tag.number, *gender}
        forms = (each.inflect(grammemes) for each in self._adjectives(adjective))
        return next((_spelt(form.word, adjective) for form in forms if form), "")

    def _nouns(self, word: str) -> list[Parse]:
        return [each for each in self._readings(word) if each.tag.POS == "NOUN" and each.tag.case]

    def _adjectives(self, word: str) -> list[Parse]:
        return [each for each in self._readings(word) if each.tag.POS in _ADJECTIVES and "Fixd" not in each.tag]

    def _parse(self, word: str) -> list[Parse]:
        readings = self._analyzer.parse(word) if _CYRILLIC.search(word) else []
        usual = [each for each in readings if not (word.islower() and _RARE_READINGS & each.tag.grammemes)]
        return usual or readings


def _case(tag: Any) -> str:
    """The case, with the second genitive and the second locative as the first."""
    return str(tag.RARE_CASES.get(tag.case, tag.case))


def _agree(adjective: Any, noun: Any) -> bool:
    same_gender = noun.number == "plur" or noun.gender in (None, adjective.gender)
    return bool(_case(adjective) == _case(noun) and adjective.number == noun.number and same_gender)


def _spelt(form: str, original: str) -> str:
    """A form with the original's capitals, and with "ё" only if the original has it."""
    return in_case_of(form if "ё" in original else form.replace("ё", "е"), original)
