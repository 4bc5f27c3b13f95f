"""The interface to a language with grammatical cases."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

NOMINATIVE, GENITIVE = "nominative", "genitive"


class Declension(ABC):
    """Declines noun phrases. Only the head noun and its adjectives change; a genitive attribute stays as it is."""

    adjective_first = True  # Whether a term's adjective goes before its noun.
    genitive_follows = False  # Whether a noun modifies another by following it in the genitive: "оценка риска".

    @abstractmethod
    def declined(self, phrase: str, case: str, plural: bool | None) -> str:
        """A noun phrase in this case and number, or "" if that form is not known. `None` keeps its number."""

    @abstractmethod
    def head(self, words: Sequence[str]) -> int:
        """The index of a phrase's head."""

    @abstractmethod
    def is_adjective(self, word: str) -> bool:
        """Whether a word is most likely an adjective or a participle."""

    @abstractmethod
    def agreeing(self, adjective: str, noun: str, plural: bool) -> str:
        """An adjective in the nominative, agreeing with a noun that is in the nominative, or "" if it is not known."""

    @abstractmethod
    def lemma(self, word: str, part_of_speech: str) -> str:
        """The dictionary form of an "adjective" or a "verb", or the word itself if it is no such thing."""

    def case_after(self, preposition: str) -> str:
        """The case that a preposition governs."""
        return GENITIVE

    def agrees(self, phrase: str) -> bool:
        """False if an adjective surely disagrees with its noun."""
        return True


def in_case_of(form: str, original: str) -> str:
    """A form with the capitals of the word that it was made from: "СПИД" from "СПИДа"."""
    letters = [new.upper() if old.isupper() else new for new, old in zip(form, original, strict=False)]
    return original if original.isupper() else "".join(letters) + form[len(letters) :]
