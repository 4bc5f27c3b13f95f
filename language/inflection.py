"""Number, gender and agreement of written words and phrases, by the rules of a language's `Grammar`."""

import re
from functools import lru_cache

from .analyzers import Analyzer, Role
from .analyzers.base import REMEMBERED
from .grammar import Rules


def is_plural(phrase: str, lang: Analyzer) -> bool:
    """Whether a word, or the head of a noun phrase, is in the plural. "AIDS" is not, and "MOOCs" is."""
    word = head(phrase, lang)
    return not (word.isupper() and len(word) <= 4) and _ends(word, lang.grammar.plural_ending)


def is_feminine(phrase: str, lang: Analyzer) -> bool:
    """Whether the ending of a noun, or of the head of a noun phrase, is a feminine one."""
    return _ends(head(phrase, lang), lang.grammar.feminine_noun)


def is_ambiguous(phrase: str, lang: Analyzer) -> bool:
    """Whether a noun phrase does not show its number, or the language never does."""
    return not lang.grammar.plural_ending or _ends(head(phrase, lang), lang.grammar.either_number)


def has_feminine_ending(word: str, lang: Analyzer) -> bool:
    """Whether a word is the feminine of another, if there is another with its lemma."""
    singular = in_number(word.lower(), False, lang)
    return _rewritten(singular, lang.grammar.masculine) != singular


def is_infinitive(word: str, lang: Analyzer) -> bool:
    """Whether a word ends as an infinitive does."""
    return _ends(word, lang.grammar.infinitive)


@lru_cache(REMEMBERED)
def head(phrase: str, lang: Analyzer) -> str:
    """The word that a phrase is about: the first that is no adverb, or the last before any preposition."""
    words = phrase.split()
    if len(words) < 2:
        return "".join(words)
    if lang.head_first:
        return words[lang.part_of_speech(words[0]) == "adverb"]
    return _noun_group(words, lang)[-1]


def in_number(word: str, plural: bool, lang: Analyzer) -> str:
    """A word in the plural or in the singular. Acronyms stay as they are."""
    if word.isupper() or not word[-1:].isalpha() or _ends(word, lang.grammar.plural_ending) == plural:
        return word
    return _rewritten(word, lang.grammar.plural if plural else lang.grammar.singular)


def agreeing(adjective: str, feminine: bool, plural: bool, lang: Analyzer) -> str:
    """An adjective, given in any of its forms, in this gender and number."""
    masculine = _rewritten(in_number(adjective, False, lang), lang.grammar.masculine)
    return in_number(_rewritten(masculine, lang.grammar.feminine) if feminine else masculine, plural, lang)


def phrase_in_number(phrase: str, plural: bool, lang: Analyzer) -> str:
    """A noun phrase with its head in this number, and with it the adjectives that follow it and agreed with it."""
    was_plural, words = is_plural(phrase, lang), phrase.split()
    if was_plural == plural or not (group := len(_noun_group(words, lang))):
        return phrase
    first = words.index(head(phrase, lang))
    for i in range(first, group) if lang.head_first else [group - 1]:
        if i == first or not lang.head_first or _agrees(words[i], was_plural, lang):
            words[i] = in_number(words[i], plural, lang)
    return " ".join(words)


def prefix_of(word: str, lang: Analyzer) -> tuple[str, str]:
    """The English form of the longest productive prefix that a word starts with, and the rest of the word."""
    found = [(english, written) for english, written in lang.grammar.prefixes.items() if word.startswith(written)]
    english, written = max(found, key=lambda prefix: len(prefix[1]), default=("", ""))
    return english, word.removeprefix(written)


def prefixed(prefix: str, word: str, lang: Analyzer) -> str:
    """A word with a prefix, which is given in its English form."""
    return _rewritten(f"{lang.grammar.prefixes[prefix]}-{word}", lang.grammar.prefixing)


def elided(phrase: str, lang: Analyzer) -> str:
    """A phrase that was put together, as it is written."""
    for pattern, replacement in lang.grammar.elisions:
        phrase = re.sub(pattern, replacement, phrase)
    return phrase


def _agrees(word: str, plural: bool, lang: Analyzer) -> bool:
    """Whether a word after a noun may be its adjective. A name, or a noun such as "clave", keeps its number."""
    return word.islower() and is_plural(word, lang) == plural and (plural or lang.part_of_speech(word) == "adjective")


def _noun_group(words: list[str], lang: Analyzer) -> list[str]:
    """The words up to the first connector after a word."""
    for i, word in enumerate(words):
        if i and lang.read(re.split("['’]", word)[0])[1] is Role.CONNECTOR:
            return words[:i]
    return words


@lru_cache(REMEMBERED)
def _ends(word: str, ending: str) -> bool:
    return bool(ending) and re.search(f"(?:{ending})$", word.lower()) is not None


@lru_cache(REMEMBERED)
def _rewritten(word: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        if re.search(pattern, word):
            return re.sub(pattern, replacement, word, count=1)
    return word
