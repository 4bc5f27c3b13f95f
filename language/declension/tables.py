"""Declension by a table of endings. A form that the table proposes counts only if simplemma gives it the same lemma."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import simplemma

from ..analyzers import analyzer
from ..grammar import Rules
from ..inflection import has_ending, is_preposition, likeliest, rewritings
from .base import GENITIVE, NOMINATIVE, Declension, in_case_of

_PLURAL = "plural"


@dataclass(frozen=True)
class TableDeclension(Declension):
    """A language as `data/declension/CODE.yaml` describes it. Patterns match the end of a word in lower case."""

    code: str
    head_last: bool = False  # Otherwise the head is the first word that is no adjective.
    capitalised_nouns: bool = False  # Then any word in lower case before the head is an adjective.
    adjective_first: bool = True
    adjective: str = ""  # The lemma of an adjective that agrees.
    adjective_ending: str = ""  # What its inflection replaces.
    genders: dict[str, str] = field(default_factory=dict)  # By a noun's lemma. The first match counts.
    adjectives: dict[str, dict[str, tuple[str, ...]]] = field(default_factory=dict)  # By case, and gender or "plural".
    plural_ending: str = ""  # Forms of a noun or an adjective that are surely plural.
    case_endings: Rules = ()  # Where lemmas lose more than the case: from a form to its nominative.
    plural: Rules = ()  # From a lemma to its nominative plural.
    genitive: Rules = ()  # And to its genitive singular.

    @property
    def genitive_follows(self) -> bool:  # type: ignore[override]
        return bool(self.genitive)

    def declined(self, phrase: str, case: str, plural: bool | None) -> str:
        words = phrase.split()
        position = self.head(words)
        adjectives = self._adjectives_of(words, position)
        if plural is None:
            plural = any(has_ending(words[i], self.plural_ending) for i in (position, *adjectives))
        if case == GENITIVE or not self._noun(words[position], case, plural):
            plural = False
        noun = words[position]
        words[position] = self._noun(noun, case, plural)
        for i, word in enumerate(words if self.capitalised_nouns else ()):
            if word.islower() and simplemma.lemmatize(word, self.code).istitle():
                words[i] = word.capitalize()
        for i in adjectives:
            words[i] = self._adjective(words[i], noun, case, plural)
        return " ".join(words) if all(words) and not self.is_adjective(noun) else ""

    def head(self, words: Sequence[str]) -> int:
        if self.head_last:
            return len(words) - 1
        return next((i for i, word in enumerate(words) if not self.is_adjective(word)), 0)

    def is_adjective(self, word: str) -> bool:
        if self.capitalised_nouns:
            is_lower = word.islower() and simplemma.lemmatize(word, self.code).islower()  # Word lists lose capitals.
            return is_lower and not is_preposition(word, analyzer(self.code))
        return has_ending(self._lemma(word), self.adjective)

    def agreeing(self, adjective: str, noun: str, plural: bool) -> str:
        return self._adjective(adjective, noun, NOMINATIVE, plural)

    def lemma(self, word: str, part_of_speech: str) -> str:
        return self._lemma(word) if part_of_speech == "verb" or self.is_adjective(word) else word

    def _adjectives_of(self, words: Sequence[str], head: int) -> list[int]:
        """The positions of the adjectives before the head, and of those right after it where they may follow."""
        after = head + 1
        while not self.adjective_first and after < len(words) and self.is_adjective(words[after]):
            after += 1
        is_attribute = after < len(words) and not is_preposition(words[after], analyzer(self.code))
        following = range(head + 1, after - is_attribute)  # The last belongs to a genitive that follows it.
        return [i for i in (*range(head), *following) if self.is_adjective(words[i])]

    def _noun(self, word: str, case: str, plural: bool) -> str:
        if self.case_endings:
            shorter = [form for form in rewritings(word, self.case_endings) if self._is_form_of(form, word)]
            return shorter[0] if shorter else word
        lemma = self._lemma(word)
        if not plural and case == NOMINATIVE:
            return lemma
        if self._gender(lemma) == _PLURAL:
            return lemma if case == NOMINATIVE else ""
        return self._attested(list(rewritings(lemma, self.plural if plural else self.genitive)), word)

    def _adjective(self, word: str, noun: str, case: str, plural: bool) -> str:
        gender = _PLURAL if plural else self._gender(self._lemma(noun))
        lemma = self._lemma(word)
        if not self.adjectives:  # It declines as a noun does.
            return self._noun(word, case, plural)
        # A participle's lemma is its verb, so the stem comes from the form.
        stem = next(rewritings(word, ((f"(?:{self.adjective_ending})$", ""),)), lemma)
        forms = [stem + ending for ending in self.adjectives[case].get(gender, ())]
        return self._attested(forms, word) or "".join(forms[:1])

    def _attested(self, forms: Sequence[str], word: str) -> str:
        """The likeliest of these that is a form of the word, or ""."""
        found = [form for form in forms if self._is_form_of(form, word)]
        return likeliest(found, analyzer(self.code)) if found else ""

    def _is_form_of(self, form: str, word: str) -> bool:
        return simplemma.is_known(form, self.code) and self._lemma(form) == self._lemma(word)

    def _gender(self, lemma: str) -> str:
        return next((gender for gender, ending in self.genders.items() if has_ending(lemma, ending)), "")

    def _lemma(self, word: str) -> str:
        if not word[-1:].isalpha():
            return word
        lemma = simplemma.lemmatize(word, self.code).lower()
        return in_case_of(lemma, word) if lemma[:1] == word[:1].lower() else word
