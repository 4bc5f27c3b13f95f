"""Dictionary forms and agreement of whole phrases, in any language."""

from collections.abc import Sequence
from functools import lru_cache

from . import inflection
from .analyzers import Analyzer
from .analyzers.base import REMEMBERED
from .declension import NOMINATIVE, declension
from .frequencies import zipf, zipf_table


def dictionary_form(phrase: str, lang: Analyzer, plural: bool | None = None, part_of_speech: str = "noun") -> str:
    """A phrase from a sentence as a glossary enters it: "нейронной сети" as "нейронная сеть".

    A noun phrase goes into the nominative, and into the number given, or keeps its own for `None`. An "adjective" goes
    into the masculine singular, and a "verb" into the infinitive. What cannot be inflected comes back unchanged.
    """
    words, cases = phrase.split(), declension(lang.code)
    if not words or part_of_speech == "adverb":
        return phrase
    if part_of_speech == "verb":
        return " ".join([cases.lemma(words[0], "verb") if cases else _infinitive(words[0], lang), *words[1:]])
    if cases and part_of_speech != "adjective" and (declined := cases.declined(phrase, NOMINATIVE, plural)):
        return declined
    if cases:
        return cases.lemma(words[0], "adjective") if len(words) == 1 else phrase
    if part_of_speech == "adjective":
        if words[i := inflection.noun_group(words, lang) - 1].islower() and lang.grammar.feminine:
            words[i] = inflection.agreeing(words[i], False, False, lang)
        return " ".join(words)
    return phrase if plural is None else inflection.phrase_in_number(phrase, plural, lang)


@lru_cache(REMEMBERED // 8)
def agrees(phrase: str, lang: Analyzer) -> bool:
    """False if an adjective surely disagrees with its noun: "efectos indirecto". True wherever that is in doubt."""
    if cases := declension(lang.code):
        return cases.agrees(phrase)
    words = phrase.lower().split()
    if not lang.grammar.feminine or len(words) < 2:
        return True
    head = inflection.head_position(words, lang)
    if head and inflection.is_preposed(words[0], lang) and not _may_modify(words[0], words[head], lang):
        return False
    return all(_has_noun(words, i, lang) for i in _adjectives(phrase.split(), head, lang))


def disagreeing(phrase: str, lang: Analyzer) -> str | None:
    """A copy of a phrase with one adjective in the wrong gender or number, or `None` if it has no such adjective."""
    words = phrase.split()
    if not lang.grammar.feminine or len(words) < 2:
        return None
    for i in _adjectives(words, inflection.head_position(words, lang), lang):
        plural, feminine = inflection.is_plural(words[i], lang), inflection.has_feminine_ending(words[i], lang)
        for wrong in ((not feminine, plural), (feminine, not plural)):
            spoilt = " ".join([*words[:i], inflection.agreeing(words[i], *wrong, lang), *words[i + 1 :]])
            if spoilt != phrase and not agrees(spoilt, lang):
                return spoilt
    return None


def is_known_word(word: str, lang: Analyzer) -> bool:
    """Whether general text has a word, in either number. True if there is no word list for the language."""
    return not zipf_table(lang.code) or any(
        zipf(form, lang) for form in (word, inflection.in_number(word, False, lang))
    )


def _infinitive(verb: str, lang: Analyzer) -> str:
    if inflection.is_infinitive(verb, lang) or not (lang.grammar.infinitive or lang.grammar.infinitive_marker):
        return verb
    import simplemma

    lemma = simplemma.lemmatize(verb, lang.code)
    return lemma if inflection.is_infinitive(lemma, lang) or lang.grammar.infinitive_marker else verb


def _adjectives(words: Sequence[str], head: int, lang: Analyzer) -> list[int]:
    """The positions of the adjectives that follow a content word."""
    return [
        i
        for i in range(head + 1, len(words))
        if words[i].islower()
        and words[i].isalpha()
        and not {words[i - 1].lower(), words[i]} & lang.function_words
        and not inflection.is_preposed(words[i - 1], lang)
        and inflection.is_adjective(words[i], lang)
    ]


def _has_noun(words: Sequence[str], position: int, lang: Analyzer) -> bool:
    """Whether the adjective here agrees with some noun before it. Coordination allows any number."""
    if lang.conjunctions.intersection(words):
        return True
    before = [word for word in words[:position] if word not in lang.function_words]
    nouns = [word for word in before if lang.part_of_speech(word) != "adverb"]
    return not nouns or any(_may_modify(words[position], noun, lang) for noun in nouns)


def _may_modify(adjective: str, noun: str, lang: Analyzer) -> bool:
    grammar, plural = lang.grammar, inflection.is_plural(adjective, lang)
    shows_number = not any(inflection.is_plural(w, lang) < w.endswith(("s", "x")) for w in (noun, adjective))
    if not noun.isalpha() or not is_known_word(noun, lang):
        return True
    if shows_number and plural != inflection.is_plural(noun, lang):
        return inflection.in_number(adjective, not plural, lang) == adjective
    masculine, feminine = (inflection.agreeing(adjective, each, plural, lang) for each in (False, True))
    if masculine == feminine:
        return True
    if adjective == feminine:
        return not inflection.has_ending(noun, grammar.masculine_noun)
    return not inflection.is_feminine(noun, lang) or inflection.has_ending(noun, grammar.either_gender)
