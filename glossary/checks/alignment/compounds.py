"""Finding a term inside the compounds of German and the other languages that write them as one word."""

import re
from collections.abc import Iterator

from ....language.analyzers import Analyzer
from ....language.frequencies import zipf, zipf_table
from ....language.text import fold
from .bitext import Sentence

_WORD = re.compile(r"[^\W_]+")
_ELLIPSIS = re.compile(r"(\w+)-(?=(?:, ?\w+-)*,? ?(?:\w{1,5}\.?|[/&]) ?([\w-]{6,}))|(\w{6,}),? (?:\w{1,5} )?-(\w+)")
_ENDING = 3  # The most letters of an inflection.
_JOINT = 2  # The most letters that link two parts: the "s" of "Arbeitsspeicher".
_SHORTEST_PART = 3
_PLAIN_PART = 6  # Letters from which a word is no accident inside another.


def is_in_compound(term: str, sentence: Sentence) -> bool:
    """Whether each word of a term is part of a word of the sentence, in order and with at most one word between."""
    lang = sentence.lang
    parts = [word for word in _WORD.findall(term.lower()) if word not in lang.function_words]
    words = _WORD.findall(sentence.masked.lower())
    if len(parts) > 1 and _has_parts(parts, words, lang):
        return True
    return any(_is_part("".join(parts), word, lang) for word in (*words, *_completed(sentence.masked.lower())))


def _has_parts(parts: list[str], words: list[str], lang: Analyzer) -> bool:
    ends = set(range(len(words)))
    for part in parts:
        ends = {i for i in range(len(words)) if ends & {i - 2, i - 1, i} and _is_part(part, words[i], lang)}
    return bool(ends)


def _completed(text: str) -> Iterator[str]:
    """The words that an ellipsis may stand for: "Rechen- und Speicherressourcen" has "Rechenressourcen"."""
    for start, whole, first, end in _ELLIPSIS.findall(text):
        yield from (start + whole[cut:].replace("-", "") for cut in range(_SHORTEST_PART, len(whole) - 2))
        yield from (first[:cut] + end for cut in range(_SHORTEST_PART, len(first) - 2))


def _is_part(part: str, word: str, lang: Analyzer) -> bool:
    """Whether a word has the part's stem, with nothing but whole words, joints and an ending around it."""
    stem = min(fold(part), lang.key(part), key=len)
    folded = fold(word)
    if len(stem) < _SHORTEST_PART or (start := folded.find(stem)) < 0:
        return False
    word = word.casefold()  # Which has the offsets of the folded word.
    before, after = word[:start], word[start + len(stem) :]
    starts_well = not before or any(_is_word(before[: len(before) - cut], lang) for cut in range(_JOINT + 1))
    is_inflected = lang.key(word[start:]) == lang.key(part)
    ends_well = is_inflected or any(_is_word(after[cut:], lang) for cut in range(_ENDING + 1))
    return (starts_well or len(stem) >= _PLAIN_PART) and ends_well


def _is_word(text: str, lang: Analyzer) -> bool:
    """A long rest may be a compound itself, which no list has."""
    return len(text) > _PLAIN_PART or (
        len(text) > _SHORTEST_PART and (zipf(text, lang) > 0 or not zipf_table(lang.code))
    )
