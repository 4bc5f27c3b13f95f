"""Number, gender and agreement of written words and phrases, by the rules of a language's `Grammar`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from .analyzers import Analyzer, Role
from .analyzers.base import REMEMBERED
from .frequencies import UNLISTED, zipf
from .grammar import Rules

_NO_VOWEL = re.compile("[b-df-hj-np-tv-xz]*[b-df-hj-np-rtv-xz]")  # An acronym in lower case: "lstm".

# Differences of frequency, on the Zipf scale.
_COMMONER = 0.5  # By which a later rule's result must beat that of the first.
_UNHEARD_OF = 2.2  # Between a word and a form that it does not have: "olders", "informations".
_PARADIGM = 1.3  # Between the masculine and the feminine of one adjective, at most.
_DERIVED = 3.0  # Between an adjective and a word made from it, at most.


@lru_cache(REMEMBERED)
def is_plural(phrase: str, lang: Analyzer) -> bool:
    """Whether a word, or the head of a noun phrase, is in the plural. "AIDS" is not, and "MOOCs" is."""
    word = head(phrase, lang)
    return not (word.isupper() and len(word) <= 4) and has_ending(word, lang.grammar.plural_ending)


def is_feminine(phrase: str, lang: Analyzer) -> bool:
    """Whether the ending of a noun, or of the head of a noun phrase, is a feminine one."""
    return has_ending(head(phrase, lang), lang.grammar.feminine_noun)


def is_ambiguous(phrase: str, lang: Analyzer) -> bool:
    """Whether a noun phrase does not show its number, or the language never does."""
    return not lang.grammar.plural_ending or has_ending(head(phrase, lang), lang.grammar.either_number)


@lru_cache(REMEMBERED)
def has_feminine_ending(word: str, lang: Analyzer) -> bool:
    """Whether a word has a feminine ending that a rule can make masculine."""
    singular = in_number(word.lower(), False, lang)
    return rewritten(singular, lang.grammar.masculine, lang) != singular


def is_infinitive(word: str, lang: Analyzer) -> bool:
    """Whether a word ends as an infinitive does."""
    return has_ending(word, lang.grammar.infinitive)


@lru_cache(REMEMBERED)
def is_adjective(word: str, lang: Analyzer) -> bool:
    """Whether a word out of context may be an adjective, by its paradigm in general text, or else by its ending.

    "fuerte" has "fuertemente", and "mixto" has both "mixtos" and "mixtas". "piloto" has neither.
    """
    word = word.lower()
    ending = lang.part_of_speech(word)
    if ending == "adverb" or (lang.grammar.plural_ending and not lang.head_first and is_plural(word, lang)):
        return False
    masculine = rewritten(in_number(word, False, lang), lang.grammar.masculine, lang)
    feminine = rewritten(masculine, lang.grammar.feminine, lang)
    derived = (_suffixed(feminine, suffix, lang) for suffix in lang.grammar.adjective_suffixes)
    if masculine in lang.grammar.preposed or max(derived, default=0) > max(zipf(word, lang) - _DERIVED, 0):
        return True
    plurals = [zipf(rewritten(each, lang.grammar.plural, lang), lang) for each in (masculine, feminine)]
    if masculine != feminine and max(plurals) - _PARADIGM > UNLISTED:
        return ending != "noun" and max(plurals) - min(plurals) < _PARADIGM
    return ending == "adjective"


@lru_cache(REMEMBERED)
def may_agree(word: str, lang: Analyzer) -> bool:
    """Whether a word right after a noun agrees with it: an adjective, or an agent noun such as "moderador"."""
    masculine = _masculine_singular(word, lang)
    is_agent = rewritten(masculine, lang.grammar.feminine, lang)[:-1] == masculine
    return is_adjective(word, lang) or (is_agent and lang.part_of_speech(word) != "noun")


def definite_article(feminine: bool, plural: bool, lang: Analyzer) -> str:
    """The definite article of a language whose articles agree, or ""."""
    return lang.grammar.articles[2 * plural + feminine] if len(lang.grammar.articles) > 1 else ""


@lru_cache(REMEMBERED)
def head(phrase: str, lang: Analyzer) -> str:
    """The head of a phrase: "niveles" in "altos niveles de estrés", and "levels" in "high levels of stress"."""
    words = phrase.split()
    return words[head_position(words, lang)] if words else ""


def head_position(words: Sequence[str], lang: Analyzer) -> int:
    """The index of the head: the first word past any adverb or preposed adjective, or the last before a preposition."""
    group = noun_group(words, lang)
    if group < 2 or not lang.head_first:
        return max(group - 1, 0)
    if lang.part_of_speech(words[0]) == "adverb" or words[0].lower() in lang.determiners:
        return 1
    return int(is_preposed(words[0], lang) and words[1].lower() not in lang.conjunctions)


def noun_group(words: Sequence[str], lang: Analyzer) -> int:
    """The number of words before the first preposition that follows a word."""
    for i in range(1, len(words)):
        if is_preposition(words[i], lang):
            return i
    return len(words)


@lru_cache(REMEMBERED)
def is_preposition(word: str, lang: Analyzer) -> bool:
    """Whether a written word is a preposition, or starts with an elided one: "d’information"."""
    key, role = lang.read(re.split("['’]", word)[0])
    is_joint = role is Role.CONNECTOR or (role is Role.STOP and word.lower() in lang.grammar.joints.values())
    return is_joint and key not in lang.conjunctions


@lru_cache(REMEMBERED)
def is_preposed(word: str, lang: Analyzer) -> bool:
    """Whether a word is one of the adjectives that usually come before their noun, in any of its forms."""
    return bool(lang.grammar.preposed) and _masculine_singular(word.lower(), lang) in lang.grammar.preposed


@lru_cache(REMEMBERED)
def in_number(word: str, plural: bool, lang: Analyzer) -> str:
    """A word in the plural or in the singular. Acronyms stay as they are, and so does a word with no such form."""
    is_acronym = word.isupper() or _NO_VOWEL.fullmatch(word)
    if is_acronym or not word[-1:].isalpha() or has_ending(word, lang.grammar.plural_ending) == plural:
        return word
    return _if_in_use(rewritten(word, lang.grammar.plural if plural else lang.grammar.singular, lang), word, lang)


@lru_cache(REMEMBERED)
def agreeing(adjective: str, feminine: bool, plural: bool, lang: Analyzer) -> str:
    """An adjective, given in any of its forms, in this gender and number."""
    form = _masculine_singular(adjective, lang)
    if feminine:
        form = _if_in_use(rewritten(form, lang.grammar.feminine, lang), form, lang)
    return in_number(form, plural, lang)


def before_noun(adjective: str, feminine: bool, plural: bool, lang: Analyzer) -> str:
    """`agreeing`, with the short form that some adjectives have before a singular noun: "buen uso", "gran parte"."""
    form = agreeing(adjective, feminine, plural, lang)
    return lang.grammar.preposed.get(form) or form


@lru_cache(REMEMBERED)
def phrase_in_number(phrase: str, plural: bool, lang: Analyzer) -> str:
    """A noun phrase with its head in this number, and with it every adjective that agrees with the head."""
    words = phrase.split()
    if not words or is_plural(phrase, lang) == plural:
        return phrase
    noun = head_position(words, lang)
    inflected = in_number(words[noun], plural, lang)
    if inflected == words[noun] and not (plural and inflected.endswith(("s", "x"))):  # "análisis" is also a plural.
        return phrase
    for i in list(_adjectives_of(words, noun, lang)) if lang.head_first else ():
        if i < noun:
            words[i] = before_noun(words[i], is_feminine(words[noun], lang), plural, lang)
        else:
            words[i] = in_number(words[i], plural, lang)
    words[noun] = inflected
    return " ".join(words)


def prefix_of(word: str, lang: Analyzer) -> tuple[str, str]:
    """The English form of the longest productive prefix that a word starts with, and the rest of the word."""
    found = [(english, written) for english, written in lang.grammar.prefixes.items() if word.startswith(written)]
    english, written = max(found, key=lambda prefix: len(prefix[1]), default=("", ""))
    return english, word.removeprefix(written)


def prefixed(prefix: str, word: str, lang: Analyzer) -> str:
    """A word with a prefix, which is given in its English form."""
    joined = f"{lang.grammar.prefixes[prefix]}-{word}"
    return next(rewritings(joined, lang.grammar.prefixing), joined)


def elided(phrase: str, lang: Analyzer) -> str:
    """A composed phrase with its elisions and contractions: "de el" becomes "del"."""
    return _by_all(phrase, lang.grammar.elisions)


def are_variants(word: str, other: str, lang: Analyzer) -> bool:
    """Whether two keys differ only as regional spellings do: "paediatric" and "pediatric"."""
    return _by_all(word, lang.grammar.respellings) == _by_all(other, lang.grammar.respellings)


@lru_cache(REMEMBERED)
def has_ending(word: str, ending: str) -> bool:
    """Whether a word ends with a match of this regular expression. An empty one matches nothing."""
    return bool(ending) and re.search(f"(?:{ending})$", word.lower()) is not None


def rewritings(word: str, rules: Rules) -> Iterator[str]:
    """The result of each rule that matches a word, in the rules' order."""
    return (
        pattern.sub(replacement, word, count=1) for pattern, replacement in _compiled(rules) if pattern.search(word)
    )


def likeliest(forms: Sequence[str], lang: Analyzer) -> str:
    """The first of these forms, unless another is much commoner in general text."""
    commonest = max(forms, key=lambda form: zipf(form, lang))
    return commonest if zipf(commonest, lang) > zipf(forms[0], lang) + _COMMONER else forms[0]


@lru_cache(REMEMBERED)
def rewritten(word: str, rules: Rules, lang: Analyzer) -> str:
    """A word by the first rule that matches, unless another gives a much commoner word: "mes" for "meses"."""
    return likeliest([*rewritings(word, rules)] or [word], lang)


def _by_all(text: str, rules: Rules) -> str:
    for pattern, replacement in _compiled(rules):
        if pattern.search(text):
            text = pattern.sub(replacement, text)
    return text


@cache
def _compiled(rules: Rules) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]


def _adjectives_of(words: Sequence[str], noun: int, lang: Analyzer) -> Iterator[int]:
    """The positions of the adjectives that agree with the head. A name, or a noun such as "clave", does not."""
    plural = is_plural(words[noun], lang)
    yield from (i for i in range(noun) if is_preposed(words[i], lang))
    for i in range(noun + 1, noun_group(words, lang)):
        word = words[i]
        if word in lang.function_words or not word.islower() or is_plural(word, lang) != plural:
            continue
        if may_agree(word, lang) or (plural and words[i - 1] not in lang.conjunctions):
            yield i


def _masculine_singular(adjective: str, lang: Analyzer) -> str:
    if adjective in (preposed := lang.grammar.preposed).values():
        return next(full for full, short in preposed.items() if short == adjective)
    singular = in_number(adjective, False, lang)
    return _if_in_use(rewritten(singular, lang.grammar.masculine, lang), singular, lang)


def _if_in_use(form: str, word: str, lang: Analyzer) -> str:
    """An inflected form, or the word itself if general text has the word far more often."""
    return form if zipf(form, lang) or zipf(word, lang) - UNLISTED < _UNHEARD_OF else word


def _suffixed(word: str, suffix: str, lang: Analyzer) -> float:
    """The frequency of a word with a suffix, however the two are joined: "happiness", "largest", "biggest"."""
    stems = (word, word.removesuffix(suffix[0]), re.sub("y$", "i", word), word + word[-1:])
    return max(zipf(stem + suffix, lang) for stem in stems)
