"""A parsed term: its content words and their possible translations."""

from dataclasses import dataclass

from msgspec import Struct

from ...store.schema.link_strength import WordTranslations
from ..terms import Term

Choices = dict[str, float]  # A word's likeliest translations in the corpus, with their link strengths.


class TermWord(Struct, frozen=True):
    """A content word as it was typed, and how it is attached to the one before."""

    form: str
    key: str
    joint: str = ""  # The keys of the function words between them.
    hyphenated: bool = False
    coordinated: bool = False
    is_name: bool = False  # Or an acronym or a number: whatever is copied.


@dataclass(frozen=True)
class Base:
    """The base of a prefixed word, such as "engineering" in "bioengineering". `prefix` is in its English form."""

    prefix: str
    word: TermWord
    translations: WordTranslations
    choices: Choices


@dataclass(frozen=True)
class ParsedTerm:
    """A term, and for each of its content words: how it is written, its links, and its choices."""

    term: Term
    written: list[TermWord]
    words: list[WordTranslations]
    choices: list[Choices]
    negated: dict[int, WordTranslations]  # By position: what is left of "unsupervised" without its prefix.
    prefixed: dict[int, Base]  # By position: what is left of a rare word without its productive prefix.
    compounds: dict[str, int]  # Single words that may stand for two of the term's, and the position of the first.
    in_dictionary: dict[str, str]  # The forms of the whole term's translations, by key.
    of_homographs: frozenset[str]  # Keys that translate only a word with other accents: "year" for "ano".

    @property
    def key(self) -> str:
        """The term's key."""
        return self.term.key
