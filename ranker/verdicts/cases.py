"""A pair under judgement, and what may be held against it."""

from dataclasses import dataclass
from typing import Self

from ..terms import Direction
from .assessment import Doubt
from .pairings import Pairing, Pairings
from .word_senses import WordSenses
from .words import Comparison


@dataclass(frozen=True)
class Case:
    """A pair, and all that was looked up about it."""

    direction: Direction
    term: str
    term_key: str
    translation: str
    key: str
    forms: tuple[str, ...]  # Of the translation, as the papers write it.
    papers: int  # That use the translation.
    paired_in: frozenset[int]
    is_listed: bool  # Whether a keyword list pairs the two.
    share: float  # Of the papers that pair the term with anything.
    in_dictionary: bool
    words: Comparison
    meanings: Pairings | None = None  # What the papers pair the translation with. A plain case does without.

    def written(self, word: WordSenses) -> str:
        """A word as it stands in the pair."""
        lang = self.direction.languages[word.side]
        tokens = lang.tokenize(self.term if word.side == self.direction.side else self.translation)
        return next((token.strip() for token in tokens if lang.read(token)[0] == word.key), word.key)


@dataclass(frozen=True)
class Objection:
    """Evidence against a pair. `detail` is a clause that says what is wrong, where `meaning` alone does not."""

    doubt: Doubt
    detail: str = ""
    meaning: Pairing | None = None

    @classmethod
    def to_word(cls, word: str, is_dropped: bool, meaning: Pairing | None = None) -> Self:
        """That a translation leaves out a word, or else that it adds one."""
        doubt, verb = (Doubt.DROPPED_WORD, "leaves out") if is_dropped else (Doubt.ADDED_WORD, "adds")
        return cls(doubt, f"it {verb} “{word}”", meaning)
