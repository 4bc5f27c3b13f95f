"""Codes and names of languages, from the Unicode CLDR."""

import re
from difflib import get_close_matches
from functools import cache

from ..core.errors import ProjectError
from .text import LETTERS, fold

_NAMING = ("en", "es", "fr", "pt", "de", "it", "ca", "zh", "zh_Hant", "ja")  # Languages whose names for others count.
_COMMON = ("en", "es", "fr", "pt", "zh", "ja")  # Known without reading the CLDR, which a look-up should not wait for.

# Tags that real files have, and no standard does.
_CUSTOMARY = {
    "es": "esp sp castellano",
    "pt": "brazilian br",
    "de": "ngerman",
    "zh": "cn chs cht 汉语 漢語 简体中文 繁體中文",
    "ja": "jp 日文",
    "en": "英文",
    "no": "nb",
}
_ALIASES = {tag: code for code, tags in _CUSTOMARY.items() for tag in tags.split()}


@cache
def language_names() -> dict[str, str]:
    """The English name of each language that has an ISO 639-1 code, by code."""
    return {code: name for code, name in _names_in("en").items() if code not in _ALIASES}


def is_language(code: str) -> bool:
    """Whether this is a language's ISO 639-1 code."""
    return code in _COMMON or code in language_names()


@cache
def code(tag: str) -> str:
    """The ISO 639-1 code for a tag such as "es_ES", "spa", "Spanish" or "Deutsch", or "" for one that is not known."""
    word = next(iter(LETTERS.findall(fold(tag))), "")
    if word in _ALIASES:
        return _ALIASES[word]
    return word if not word or (len(word) == 2 and word.isascii()) else _spellings().get(word, "")


def primary_language(tag: str) -> str:
    """The language code in a BCP 47 tag or a locale, in any letter case: "es" for "es-ES" or "ES_MX.UTF-8"."""
    subtag = re.split("[-_]", tag.strip().lower())[0] or tag
    return {"nb": "no", "cmn": "zh", "iw": "he"}.get(subtag, subtag)


def unknown_language(given: str) -> ProjectError:
    """The error for what is no language's code, with the nearest that is."""
    names, meant = language_names(), code(given)
    if meant not in names:
        word, spellings = fold(given), _spellings()
        close = get_close_matches(word, [name for name in spellings if len(name) > 3], 1, 0.8)
        starts = [word[:2]] if word[:2] in names else get_close_matches(word, _NAMING, 1, 0.5)
        meant = next(iter([spellings[name] for name in close] + starts), "")
    hint = f"did you mean {meant!r} ({names[meant]})?" if meant else "give an ISO 639-1 code, such as es, de or zh"
    return ProjectError(f"there is no language {given!r}; {hint}")


def _names_in(locale: str) -> dict[str, str]:
    from babel import Locale

    return {code: name for code, name in Locale.parse(locale).languages.items() if len(code) == 2}


@cache
def _spellings() -> dict[str, str]:
    """Codes by their three-letter forms and by their languages' names."""
    from babel.core import get_global

    codes = {alias: code for alias, code in get_global("language_aliases").items() if len(alias) == 3}
    for locale in reversed(_NAMING):
        codes |= {fold(name): code for code, name in _names_in(locale).items()}
    for own in ("ru", "uk", "tr", "ko", "nl", "pl", "gl", "eu", "el", "ar"):
        codes[fold(_names_in(own)[own])] = own
    codes = {spelling: _ALIASES.get(code, code) for spelling, code in codes.items()}
    return {spelling: code for spelling, code in codes.items() if code in language_names()}
