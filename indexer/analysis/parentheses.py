"""Parentheses in running text as translations: "aprendizaje profundo (deep learning)", or "(DL)"."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ...core.paper import Paper
from ...language.analyzers import ENGLISH, analyzer
from ...language.text import flatten, fold, has_unspaced

_PARENTHESIS = re.compile(r"[(（]([^()（）]{2,90})[)）]")
_PHRASE = re.compile(r"[A-Za-z][A-Za-z-]*(?: [A-Za-z][A-Za-z-]*){0,5}")
_ACRONYM = re.compile(r"([A-Z]{2,6})s?")
_YEAR = re.compile(r"\d{4}")
_SEPARATOR = re.compile("[,;:]| - ")
_QUOTES = " \"'«»“”‘’「」『』"
_REACH = 120  # Characters read before a parenthesis.


@dataclass(frozen=True)
class Parenthetical:
    """A short phrase in parentheses, which may or may not be English, and the words that lead up to it."""

    before: str
    inside: str


def running_texts(paper: Paper, lang: str) -> tuple[str, str]:
    """A paper's abstract and full text in one language. Either may be empty."""
    return paper.abstract.get(lang, ""), paper.text if paper.lang == lang else ""


def parentheticals(text: str, lang: str, is_wanted: Callable[[str], object] = bool) -> Iterator[Parenthetical]:
    """Each wanted phrase in plain Latin letters that stands in parentheses, alone or between commas."""
    for match in _PARENTHESIS.finditer(text):
        if _YEAR.search(match[1]):  # That makes it a citation.
            continue
        parts = [part.strip(_QUOTES) for part in _SEPARATOR.split(flatten(match[1]))]
        if not (phrases := list(filter(is_wanted, filter(_PHRASE.fullmatch, parts)))):
            continue
        lead = flatten(text[max(match.start() - _REACH, 0) : match.start()]).rstrip(_QUOTES)
        for phrase in phrases:
            length = len(phrase) if _ACRONYM.fullmatch(phrase) else len(phrase.split())
            if before := analyzer(lang).preceding(lead, 2 * length + 2 + has_unspaced(lead)):
                yield Parenthetical(before, phrase)


def commonest_definitions(counted: Iterable[tuple[str, str, int]]) -> dict[str, str]:
    """The commonest long form of each acronym, from counts of its definitions."""
    counts: Counter[tuple[str, str]] = Counter()
    for acronym, long_form, count in counted:
        counts[acronym, long_form] += count
    return dict(pair for pair, _ in sorted(counts.items(), key=lambda item: (item[1], item[0])))


def glosses(
    texts: Iterable[str], lang: str, acronyms: dict[str, str], is_english: Callable[[str], bool]
) -> list[Parenthetical]:
    """The parentheticals that give the English for the words before them, with English acronyms spelt out."""

    def in_english(phrase: str) -> str:
        long_form = acronyms.get(acronym[1], "") if (acronym := _ACRONYM.fullmatch(phrase)) else phrase
        return long_form if long_form and is_english(long_form) else ""

    found = (each for text in texts for each in parentheticals(text, lang, in_english))
    spelt_out = dict.fromkeys(Parenthetical(each.before, in_english(each.inside)) for each in found)
    return [each for each in spelt_out if fold(each.inside) not in fold(each.before)]


def definitions(text: str) -> Iterator[tuple[str, str]]:
    """Each acronym of an English text with its long form, where the initials of the words before it spell it."""
    return filter(None, map(_definition, parentheticals(text, ENGLISH, _ACRONYM.fullmatch)))


def _definition(parenthetical: Parenthetical) -> tuple[str, str] | None:
    acronym = parenthetical.inside.removesuffix("s")
    letters, words = list(acronym.lower()), re.split("[ -]", parenthetical.before.lower())
    for start in reversed(range(len(words))):
        if words[start][:1] == letters[-1]:
            letters.pop()
            if not letters:
                return acronym, " ".join(words[start:])
        elif words[start] not in analyzer(ENGLISH).function_words:
            break
    return None
