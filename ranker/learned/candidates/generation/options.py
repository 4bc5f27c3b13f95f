"""The translation options of a term's words and inner phrases: the leaves of the search."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from heapq import nlargest
from math import exp, log1p

from rapidfuzz.distance import Levenshtein

from .....language import inflection
from .....language.analyzers import Analyzer
from .....store.protocol import Entry
from .....store.schema.link_strength import WordTranslations
from .....store.schema.link_table import LinkTable
from .....store.schema.usage_features import usage_of
from .....store.schema.word_links import WordLinks
from ....terms import Direction
from ...parsed_term import Word
from .phrases import Origin, Phrase, Piece
from .transliteration import transliterate

_OPTIONS = 7
_SPELLINGS = 3
_UNSEEN = 0.1  # The weight of the translations that nothing has shown.
_DICTIONARY = 0.25  # Shared among a word's entries.
_COGNATE = 0.25
_TRANSLITERATED = 0.3
_WELL_KNOWN = 0.85  # A word with this share of its links accounted for is not transliterated.


@dataclass(frozen=True, slots=True)
class Option:
    """One translation of a word or phrase, and P(translation | source)."""

    key: str
    form: str
    chance: float
    origin: Origin = Origin.LINKS
    is_proper: bool = True  # Whether it may keep a capital.


def word_options(
    word: Word,
    translations: WordTranslations,
    choices: Mapping[str, float],
    links: WordLinks,
    spelling: LinkTable,
    direction: Direction,
) -> list[Option]:
    """weight = P(aligned) + P(listed) + dictionary + cognate + transliteration + copy, normalised."""
    vocabulary, target = links.vocabularies[1 - direction.side], direction.target
    entries = links.phrasebook.translations(direction.side, word.key)
    weights: dict[str, float] = defaultdict(float)
    for key, strength in choices.items():
        seen = translations.aligned.get(key, (0, 0)), translations.listed.get(key, (0, 0))
        weights[key] = sum(forth * back**0.3 for forth, back in seen) + _COGNATE * strength**4
        if target.key(word.form) == key and key not in entries and not word.is_name:  # It is a cognate of itself.
            weights[key] -= 0.6 * _COGNATE * strength**4
    known = min(sum(forth for table in (translations.aligned, translations.listed) for forth, _ in table.values()), 1)
    for key in entries:
        weights[key] += _DICTIONARY / len(entries) ** 0.7 * (0.4 + log1p(vocabulary.count(key)) / 4)
    forms = {key: vocabulary.form(key) or entries[key] for key in weights}
    origins: dict[str, Origin] = {}
    is_proper = word.is_name or not (links.vocabularies[direction.side].form(word.key) or word.form).islower()

    unknown = (1 - 0.9 * known) * (0.25 if entries else 1)
    guesses = {word.form: (0.8 if word.is_name else 0.06) * max(unknown, 0.3 * word.is_name)}
    for form, chance in _transliterations(word.form, spelling, direction) if known < _WELL_KNOWN else ():
        key = target.key(form)
        is_word = bool(vocabulary.form(key)) or key in entries
        if is_word or not any(Levenshtein.distance(key, other) <= 1 for other in forms if other != word.key):
            guesses[form] = (1 + is_word) * _TRANSLITERATED * chance**0.7 * unknown
    for form, weight in guesses.items():
        if key := target.key(form):
            if key not in forms:
                forms[key] = vocabulary.form(key) or form
                origins[key] = Origin.COPIED if form == word.form else Origin.TRANSLITERATED
            if form == word.form and word.is_name:
                forms[key], origins[key] = form, Origin.COPIED
            weights[key] += weight

    total = sum(weights.values()) + _UNSEEN
    best = nlargest(_OPTIONS, weights, key=lambda key: (weights[key], key))
    return [Option(key, forms[key], weights[key] / total, origins.get(key, Origin.LINKS), is_proper) for key in best]


def _transliterations(word: str, model: LinkTable, direction: Direction) -> list[tuple[str, float]]:
    if not word.isalpha() or word.isupper():
        return []
    singular = inflection.in_number(word.lower(), False, direction.source)
    best = nlargest(_SPELLINGS, transliterate(singular, model).items(), key=lambda item: item[1])
    return [(form, chance) for form, chance in best if form != singular]


def leaf(term: str, option: Option, entry: Entry | None, direction: Direction) -> Phrase:
    """An option with what the corpus, or else its ending, says of its part of speech and gender."""
    target = direction.target
    form = entry.forms[0] if entry and option.origin is not Origin.COPIED else option.form
    form = form.lower() if form.istitle() and not option.is_proper and target.grammar.joints else form
    words, head = tuple(form.split()), inflection.head(form, target)
    usage = usage_of(entry.usage) if entry else defaultdict(float)
    count, ending = entry.count if entry else 0, target.part_of_speech(head)
    was_adjective = direction.source.part_of_speech(term) == "adjective"
    is_name = head != head.lower() or (option.origin is Origin.COPIED and not was_adjective)

    # Votes for each gender: the articles before it, and one for its ending.
    votes = count * (usage["after_feminine_cue"] - usage["after_masculine_cue"])
    feminine = votes + (0.7 if inflection.is_feminine(head, target) else -0.7) > 0
    is_verb = (
        ending == "verb"
        and not was_adjective
        and count * (usage["after_feminine_cue"] + usage["after_masculine_cue"]) < 0.5
    )
    is_misfit = target.head_first and ((is_verb and not _modifies(usage)) or usage["after_verb_cue"] > 0.3)
    is_untranslated = option.origin is Origin.LINKS and (
        usage["least_foreign"] > 1 or (len(words) > 1 and form.lower() == term.lower())
    )
    adjective = _adjective(ending, was_adjective, usage, count) if len(words) == 1 and not is_name else 0
    if len(words) > 1 and ending == "adjective" and was_adjective:  # "basées sur les contraintes"
        adjective = 0.9
    return Phrase(
        words,
        option.chance * (0.1 if is_misfit else 1) * (0.15 if is_untranslated else 1),
        (Piece(term, form, option.chance, option.origin),),
        target.lemma(target.key(head)),
        words.index(head),
        adjective,
        feminine,
        inflection.is_plural(head, target),
        is_name,
        ending == "adverb",
    )


def negations(phrases: list[Phrase], weight: float, lang: Analyzer) -> Iterator[Phrase]:
    """Such as "no supervisado" from "supervisado"."""
    for phrase in phrases if lang.grammar.negation else ():
        agreeing = tuple(position + 1 for position in phrase.agreeing)
        yield replace(
            phrase,
            words=(lang.grammar.negation, *phrase.words),
            chance=weight * phrase.chance,
            head=phrase.head + 1,
            agreeing=agreeing,
        )


def _modifies(usage: Mapping[str, float]) -> bool:
    return usage["after_word"] > 0.7 and usage["before_determiner"] < 0.2


def _adjective(ending: str, was_adjective: bool, usage: Mapping[str, float], count: int) -> float:
    """A logistic curve over the share of its uses that follow a word and not an article, smoothed by both endings."""
    prior = {"adjective": 0.55, "noun": 0.1}.get(ending, 0.35) + 0.3 * was_adjective
    modifying, heading = (
        count * share for share in (usage["after_word"], usage["after_noun_cue"] + usage["after_break"])
    )
    return 1 / (1 + exp(-9 * ((modifying + 3 * prior) / (modifying + heading + 3) - 0.55)))
