"""What the Unicode CLDR says of a language's numbers: decimal marks, scale words, months, and numbers in words."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale, localedata
from babel.numbers import get_decimal_symbol, get_group_symbol
from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import RbnfError

# Regions or scripts that write numbers otherwise than the rest of their language does.
_VARIETIES = {"de": ("de_CH",), "es": ("es_MX",), "it": ("it_CH",), "pt": ("pt_PT",), "zh": ("zh_Hant",)}
_SCALE = re.compile(r"(0+)\s?(\D+)")


@cache
def locales(code: str) -> tuple[Locale, ...]:
    """The language's main locale and its varieties, or none if the CLDR lacks it."""
    return tuple(Locale.parse(name) for name in (code, *_VARIETIES.get(code, ())) if localedata.exists(name))


@cache
def separators(code: str) -> tuple[frozenset[str], frozenset[str]]:
    """The marks that may be the language's decimal separator, and those that may group its thousands."""
    if not (known := locales(code)):
        return frozenset(".,"), frozenset(".,")
    return frozenset(map(get_decimal_symbol, known)), frozenset(map(get_group_symbol, known))


def scale_words(code: str) -> Iterator[tuple[str, int]]:
    """Such as "billion", "Mrd" and "万", each with its value. A single letter is too ambiguous."""
    for locale in locales(code):
        for by_plural in locale.compact_decimal_formats.values():
            for magnitude, pattern in (each for patterns in by_plural.values() for each in patterns.items()):
                if match := _SCALE.fullmatch(pattern.pattern.replace("'", "").replace("\xa0", " ")):
                    word = match[2].rstrip(".")
                    if len(word) > 2 or not word.isascii():
                        yield word, int(magnitude) // 10 ** (len(match[1]) - 1)


def month_names(code: str) -> Iterator[tuple[str, int, bool]]:
    """Each name with the month's number, and whether it is the full name."""
    for locale in locales(code):
        for widths in locale.months.values():
            for width in ("wide", "abbreviated"):
                named = widths[width].items()
                yield from ((name.rstrip("."), month, width == "wide") for month, name in named if name[0].isalpha())


def spellings(value: int, code: str, *, ordinal: bool = False) -> set[str]:
    """A number in words, in every gender and case. Some languages have no rules, or none for ordinals."""
    try:
        spelt = _speller(code).format_number(value, FormatPurpose.ORDINAL if ordinal else FormatPurpose.CARDINAL)
    except (ValueError, RbnfError):
        return set()
    return {text.replace("\xad", "") for text in spelt.text_by_ruleset.values()}


@cache
def _speller(code: str) -> RbnfEngine:
    return RbnfEngine.for_language(code)
