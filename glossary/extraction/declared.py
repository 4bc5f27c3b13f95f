"""The terms that a text itself declares: those of its keyword lists, and the long forms of the acronyms it defines."""

import re
from collections.abc import Iterator

from ...language.analyzers import Analyzer
from ...language.tagging.sentences import Sentence
from ...language.tagging.words import Tag
from ...language.text import WordRange, fold

_SHORT_FORM = re.compile(r"(?=.*[A-Z].*[A-Z])[^\W\d_][\w-]{1,9}")
_VERSION = re.compile(r"-(?:[IVX]+|\d+|R)$|(?<=[A-Z])s$")  # As in "BDI-II" and "MOOCs", which the long form leaves out.
_SEPARATORS = frozenset(";,.:·•|–—(),;、。")
_LONGEST_KEYWORD = 7


def is_acronym(word: str) -> bool:
    """Whether a word is short and mostly in capitals: "ANOVA", "fMRI", "MOOCs"."""
    return _SHORT_FORM.fullmatch(word) is not None and 2 * sum(map(str.isupper, word)) > len(word)


def definitions(sentence: Sentence) -> Iterator[tuple[str, WordRange]]:
    """Each acronym with its long form, from "long form (LF)" or "LF (long form)" (Schwartz and Hearst 2003)."""
    words = [word.text for word in sentence.words]
    for i in (i for i in range(1, len(words) - 2) if words[i] == "("):
        if is_acronym(words[i + 1]) and words[i + 2] in (")", ";", ","):
            short, end = words[i + 1], i
        elif is_acronym(words[i - 1]) and ")" in words[i:]:
            short, end = words[i - 1], words.index(")", i)
        else:
            continue
        start = _start_of_long_form(short, words[:end])
        if start is not None and sentence.tags[start] is not Tag.OTHER and (end == i or start == i + 1):
            yield short, (start, end)


def _start_of_long_form(short: str, words: list[str]) -> int | None:
    """The fewest last words that start with the acronym's first letter and hold its others in order."""
    first, *others = filter(str.isalpha, _VERSION.sub("", short).lower())
    letters = re.compile(".*?".join((first, *others)))
    most = min(len(others) + 6, 2 * len(others) + 2)
    for start in reversed(range(max(len(words) - most, 0), len(words))):
        if not words[start][0].isalnum() or words[start] == short:
            break
        if letters.match(fold(" ".join(words[start:]))):
            return start
    return None


def keywords(sentence: Sentence, lang: Analyzer) -> Iterator[WordRange]:
    """The items of a sentence such as "Keywords: bullying; coping strategies"."""
    label, colon, _ = sentence.text.partition(":")
    if not colon or label.strip().lower() not in lang.labels.get("keywords", ()):
        return
    marks = [i for i, word in enumerate(sentence.words) if word.text in _SEPARATORS]
    for mark, end in zip(marks, [*marks[1:], len(sentence.words)], strict=True):
        if 0 < end - mark - 1 <= _LONGEST_KEYWORD:
            yield mark + 1, end
