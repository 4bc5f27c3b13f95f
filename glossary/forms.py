"""The written forms of a term, among which a key makes no difference."""

import re
from collections.abc import Iterable, Sequence
from itertools import takewhile

from ..language.analyzers import Analyzer
from ..language.text import fold
from ..ranker.terms import Direction

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PLURAL = re.compile("(?:[^sui]s|aux|children|^(?:wo)?men)$")
_NUMBER_ENDINGS = ("", "s", "es", "x", "ren")
_PARENTHETICAL = re.compile(r"\([^()]*\)$")


def one_line(text: str) -> str:
    """The text with single spaces, and without the characters that XML, a workbook or a terminal cannot take."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def are_different_words(first: str, second: str) -> bool:
    """Whether two single words that share a key differ in more than number: "política" and "político"."""
    shorter, longer = sorted((first.strip().lower(), second.strip().lower()), key=len)
    if longer.isalpha() and fold(longer).startswith(fold(shorter)):
        return longer[len(shorter) :] not in _NUMBER_ENDINGS  # As "handicapés" beside "handicap".
    first, second = (fold(word).strip().removesuffix("s") for word in (first, second))
    return first != second and first[:-1] == second[:-1] and first.isalpha() and second.isalpha()


def without_parenthetical(keyword: str) -> str:
    """A keyword without the acronym or remark in parentheses at its end."""
    return _PARENTHETICAL.sub("", one_line(keyword)).strip(" .;,") or keyword


def variants(chosen: str, forms: Iterable[str]) -> tuple[str, ...]:
    """The forms that are other ways to write the chosen one. Another case or accent is no other way."""
    distinct = {plain(fold(form)): form for form in forms if not are_different_words(form, chosen)}
    return tuple(form for spelling, form in distinct.items() if spelling != plain(fold(chosen)))


def plain(form: str) -> str:
    """A form without its capitals and typographic apostrophes."""
    return form.lower().replace("’", "'")


def in_one_number(terms: Sequence[str], translations: Sequence[str], direction: Direction) -> tuple[str, str]:
    """The first form of each side. If only one is plural, a variant mends that, a singular one if possible."""
    sides = [(terms, direction.source), (translations, direction.target)]
    chosen, plural = [forms[0] for forms, _ in sides], [_is_plural(forms[0], lang) for forms, lang in sides]
    # Names of fields, such as "ethics", only look plural.
    if plural[0] != plural[1] and not chosen[direction.side].endswith("ics"):
        for side in (plural.index(True), plural.index(False)):
            forms, lang = sides[side]
            others = [form for form in variants(forms[0], forms) if _is_plural(form, lang) != plural[side]]
            if others:
                chosen[side] = others[0]
                break
    return chosen[0], chosen[1]


def _is_plural(form: str, lang: Analyzer) -> bool:
    words = list(takewhile(lambda word: word not in lang.connectors, fold(form).split())) or [form]
    return _PLURAL.search(words[0 if lang.head_first else -1]) is not None
