"""The written words of a sentence, with their offsets. A hyphenated compound is one word."""

import re
from dataclasses import dataclass
from enum import StrEnum

from ..analyzers import Analyzer
from ..text import HYPHENS

_ADDRESS = re.compile(r"(?:https?:|www\.|doi:|(?<![!-~])[\w.{},-]{1,64}@)[!-~]+", re.ASCII)
# Scholars of every language use these as single adjectives: "post hoc test", "fecundación in vitro".
LATIN_PHRASES = frozenset(
    f"{preposition} {word}"
    for preposition, words in {
        "a": "priori posteriori",
        "ab": "initio",
        "ad": "hoc libitum",
        "de": "facto jure novo",
        "ex": "ante post situ vivo",
        "in": "silico situ utero vitro vivo",
        "per": "capita",
        "post": "hoc mortem",
    }.items()
    for word in words.split()
)


class Tag(StrEnum):
    """A part of speech, as far as the patterns of terms tell them apart."""

    NOUN = "noun"
    ADJECTIVE = "adjective"
    PARTICIPLE = "participle"  # One that modifies a noun: "perceived" in "perceived stress".
    VERB = "verb"
    ADVERB = "adverb"
    OTHER = ""


NOMINAL = (Tag.NOUN, Tag.ADJECTIVE, Tag.PARTICIPLE)  # What a noun phrase is made of.


@dataclass(frozen=True, slots=True)
class Token:
    """A word or a punctuation mark, and where it starts in its sentence."""

    text: str
    start: int

    @property
    def end(self) -> int:
        """The offset after its last character."""
        return self.start + len(self.text)


def split_words(sentence: str, lang: Analyzer) -> list[Token]:
    """The analyzer's tokens, joined again across hyphens ("well-being") and before a possessive ("Cronbach's").

    The tokens of web and mail addresses are blanked out.
    """
    words: list[Token] = []
    end, addresses = 0, [range(*match.span()) for match in _ADDRESS.finditer(sentence)]
    for token in map(str.strip, lang.tokenize(sentence)):
        if not token or (start := sentence.find(token, end)) < 0:
            continue
        if any(start in address for address in addresses):
            words.append(Token("_" * len(token), start))
        elif words and start == end and _continues(words[-1].text, token, sentence[start + len(token) :][:1]):
            words[-1] = Token(words[-1].text + token, words[-1].start)
        elif words and f"{words[-1].text} {token}".lower() in LATIN_PHRASES:
            words[-1] = Token(sentence[words[-1].start : start + len(token)], words[-1].start)
        else:
            words.append(Token(token, start))
        end = start + len(token)
    return words


def _continues(word: str, token: str, next_character: str) -> bool:
    if token in HYPHENS:
        return word[-1].isalnum() and next_character.isalnum()
    return len(word) > 1 and (word.endswith(HYPHENS) or (token == "s" and word.endswith(("'", "’"))))
