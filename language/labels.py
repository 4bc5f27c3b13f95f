"""Labels: the letters and numbers that tell one thing of a kind from the next, as in "vitamin D" and "type II"."""

import re

from .analyzers import Analyzer
from .text import fold

_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_ROMAN = {numeral: str(number) for number, numeral in enumerate(_NUMERALS, 1)}
# A word that is no piece of "d'une", "2.5" or "candidat(e)s", and how the text goes on after it.
_WORD = re.compile(r"(?<![\w'’`.,)])(?!(?<=\w\()[a-z])(?P<word>\w+)(?![\w'’`.]|,\d)(?=(?P<next>-\w?|\*|\s+[A-Z]|))")
_PIECE = re.compile(r"\d+|[a-z]+(?![a-z'’`])")
_WORDS_OF_ONE_LETTER = frozenset("aeiouys")  # The "s" is that of a possessive whose apostrophe is lost.


def is_label(word: str) -> bool:
    """Whether a word that is no function word is a letter, a number or a Roman numeral in capitals."""
    return word.isascii() and (len(word) == 1 or word.isdecimal() or (word.isupper() and word.lower() in _ROMAN))


def lost_labels(text: str, lang: Analyzer, translation: str) -> list[str]:
    """A phrase's labels that its translation lacks. "II" may become "2", and "n-gram" may be closed up."""
    if not (labels := [token for token in _WORD.finditer(text) if _is_label_here(token, lang)]):
        return []
    pieces = _PIECE.findall(fold(translation.lower()))
    kept = {_ROMAN.get(piece, piece) for piece in pieces} | {f"{piece[0]}-{piece[1:2]}" for piece in pieces}
    return [
        label["word"]
        for label in labels
        if kept.isdisjoint([_ROMAN.get(word := label["word"].lower(), word), word + label["next"].lower()])
    ]


def _is_label_here(token: re.Match[str], lang: Analyzer) -> bool:
    """A function word is one only if a hyphen follows its letter, or it is in capitals for no other reason: "WHO"."""
    word, after = token["word"], token["next"]
    if word.lower() not in lang.function_words or (len(word) == 1 and word.lower() not in _WORDS_OF_ONE_LETTER):
        return is_label(word)
    if len(word) > 1:
        return word.isupper() and not token.string.isupper()
    return after.startswith(("-", "*")) or (word.isupper() and token.start() > 0 and not after)
