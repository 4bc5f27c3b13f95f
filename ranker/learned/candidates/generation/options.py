"""The translation options of a term's words and inner phrases: the leaves of the search."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from math import exp, log1p

from msgspec import Struct
from msgspec.structs import replace
from rapidfuzz.distance import Levenshtein

from .....language import inflection
from .....language.analyzers import Analyzer
from .....language.cognates import general_cognate, likeness
from .....language.declension import NOMINATIVE, Declension, declension
from .....language.frequencies import RAREST, content_words, zipf, zipf_table
from .....language.morphology import is_known_word
from .....language.text import fold
from .....store.protocol import Entry
from .....store.schema.link_strength import WordTranslations
from .....store.schema.usage_features import usage_of
from .....store.schema.word_links import WordLinks
from ....terms import Direction
from ...parsed_term import TermWord
from .phrases import Origin, Phrase, Piece
from .transliteration import Transliterator

_OPTIONS = 7
_SPELLINGS = 3
_UNSEEN = 0.1  # The weight of the translations that nothing has shown.
_DICTIONARY = 0.25  # Shared among a word's entries.
_COGNATE = 0.15
_RELATED = 0.04  # For any word of a linked word's family.
_TRANSLITERATED = 0.3
_EVERYDAY = 3.3  # The translation of so common a word would be in general text too.
_SHORTEST_COGNATE = 5  # Letters. A shorter word respelt is another word by chance: "bone" and "бони".
_LONG_COGNATE = 7  # From this length, a word of general text that is spelt nearly alike is a cognate.
_MISPRINT = 0.2  # The weight of a word that the papers have once and general text never.
_ALIKE = 0.35  # The least `likeness` of a word and a spelling of it that happens to be a word.
_NOT_RARE = 2.7  # On the Zipf scale.
_LONGEST_ACRONYM = 4
_SURE_SPELLING = 0.3  # The least chance of a spelling that no word list has.
_LOAN = 0.2  # The share of a word's links that go to itself, from which the papers have borrowed it.
_ADJECTIVE = 0.95  # That a word is an adjective, if it and the word that it translates both inflect as one.
_WELL_KNOWN = 0.85  # A word with this share of its links accounted for is not transliterated.


class Option(Struct, frozen=True):
    """One translation of a word or phrase, and P(translation | source)."""

    key: str
    form: str
    chance: float
    origin: Origin = Origin.LINKS
    is_proper: bool = True  # Whether it may keep a capital.


def word_options(
    word: TermWord,
    translations: WordTranslations,
    choices: Mapping[str, float],
    links: WordLinks,
    spelling: Transliterator,
    direction: Direction,
) -> list[Option]:
    """A word's translations, weighted by P(aligned) + P(listed) + dictionary + cognate + transliteration + copy."""
    vocabulary, target = links.vocabularies[1 - direction.side], direction.target
    entries = links.phrasebook.translations(direction.side, word.key)
    known = min(sum(forth for table in (translations.aligned, translations.listed) for forth, _ in table.values()), 1)
    unknown = (1 - 0.9 * known) * (0.25 if entries else 1)
    forms = {key: vocabulary.form(key) or entries[key] for key in [*choices, *entries]}
    weights: dict[str, float] = defaultdict(float)
    alike = likeness([translations.cognate_key], list(map(target.cognate_key, choices)))[0].tolist()
    for (key, strength), cognate in zip(choices.items(), alike, strict=True):
        seen = translations.aligned.get(key, (0, 0)), translations.listed.get(key, (0, 0))
        unlinked = _COGNATE * cognate**3 * (0.4 if entries and key not in entries else 1) + _RELATED * strength**3
        weights[key] = sum(forth * back**0.3 for forth, back in seen) + unlinked * _suits(word, forms[key], direction)
        if vocabulary.count(key) < 2 and key not in entries and not is_known_word(forms[key], target):
            weights[key] *= _MISPRINT
    senses = {key: _suits(word, forms[key], direction) * (1 + log1p(vocabulary.count(key)) / 2) for key in entries}
    for key, weight in senses.items():
        weights[key] += _DICTIONARY * weight / (0.3 + sum(senses.values())) ** 0.7

    origins: dict[str, Origin] = {}
    guesses = _transliterations(word.form, spelling, direction, forms) if known < _WELL_KNOWN else {}
    guesses = {form: _TRANSLITERATED * weight * unknown for form, weight in guesses.items()}
    copy = 0.8 * max(unknown, 0.3) if word.is_name else 0.06 * unknown
    for form, weight in (*guesses.items(), (word.form, copy)):
        if key := target.key(form):
            if key not in forms:
                forms[key] = vocabulary.form(key) or form
                origins[key] = Origin.TRANSLITERATED if form in guesses else Origin.COPIED
            if form == word.form and word.is_name:
                forms[key], origins[key] = form, Origin.COPIED
            weights[key] += weight

    if not word.is_name and (key := target.key(word.form)) not in entries and _is_foreign(word.form, direction):
        loans = sum(table.get(key, (0, 0))[0] for table in (translations.aligned, translations.listed))
        is_jargon = vocabulary.count(key) > 0 and not zipf(word.form, direction.source)
        if (loans < _LOAN and not is_jargon) or not (
            vocabulary.form(key) or word.form
        ).islower():  # "Mayo Clinic" lends no word.
            weights.pop(key, None)

    is_proper = word.is_name or not (links.vocabularies[direction.side].form(word.key) or word.form).islower()
    total = sum(weights.values()) + _UNSEEN
    best = nlargest(_OPTIONS, weights, key=lambda key: (weights[key], key))
    return [Option(key, forms[key], weights[key] / total, origins.get(key, Origin.LINKS), is_proper) for key in best]


def _is_foreign(word: str, direction: Direction) -> bool:
    """Whether a source word is no word of the target language: its general text lacks it, or has it ten times less.

    A short word that is rare in the source too is taken for an acronym in lower case, which belongs to both: "hrv".
    """
    own, other = (zipf(word, lang) for lang in (direction.source, direction.target))
    is_acronym = len(word) <= _LONGEST_ACRONYM and word.isascii() and own < _NOT_RARE
    return not is_acronym and (not other or own - other > 1)


def _suits(word: TermWord, form: str, direction: Direction) -> float:
    """A frequency prior from 0 to 1: high if a form is about as common as the word, and is no source word."""
    source, target = direction.source, direction.target
    if not (zipf_table(source.code) and zipf_table(target.code)):
        return 1
    own = max(min([zipf(each, target) for each in content_words(form, target)]), RAREST - 0.5)
    distance = abs(own - max(zipf(word.form, source), RAREST - 0.5))
    return exp(-max(distance - 0.4, 0) - max(zipf(form, source) - own - 0.5, 0) * (not word.is_name))


def _transliterations(
    word: str, model: Transliterator, direction: Direction, others: Iterable[str]
) -> dict[str, float]:
    """Weighted spellings that general text has, and the regular cognate of a word with a Latin or Greek suffix."""
    if not word.isalpha() or word.isupper() or len(word) < _SHORTEST_COGNATE:
        return {}
    source, target, singular = (
        direction.source,
        direction.target,
        inflection.in_number(word.lower(), False, direction.source),
    )
    weights, rivals = {}, set(others) - {source.key(word)}
    spellings = model.spellings(singular)
    sure = max(_SURE_SPELLING, *spellings.values()) if spellings else 1
    for form, chance in spellings.items():
        english = singular if source.grammar.learned_word else form
        is_regular = chance >= sure and inflection.has_ending(english, direction.languages[0].grammar.learned_word)
        key, frequency = target.key(form), zipf(form, target)
        if frequency and frequency > zipf(form, source) - 1:
            if likeness([source.cognate_key(source.key(word))], [target.cognate_key(key)])[0, 0] >= _ALIKE:
                weights[form] = 3 * chance**0.5
        elif is_regular and (key in rivals or all(Levenshtein.distance(key, other) > 1 for other in rivals)):
            weights[form] = chance**0.7 * (0.3 if zipf(singular, source) > _EVERYDAY else 1)
    if len(singular) >= _LONG_COGNATE:
        cognate, alike = general_cognate(singular, list(spellings)[:_SPELLINGS], source, target)
        if cognate and all(fold(form) == fold(cognate) for form in weights if zipf(form, target)):
            return {cognate: 3 * alike**3}
    return dict(nlargest(_SPELLINGS, weights.items(), key=lambda item: item[1]))


def leaves_of(term: str, option: Option, entry: Entry | None, direction: Direction) -> Sequence[Phrase]:
    """An option as the leaves of the search: one for each part of speech that it may have."""
    target = direction.target
    form = entry.forms[0] if entry and option.origin is not Origin.COPIED else option.form
    form = form.lower() if form.istitle() and not option.is_proper and target.grammar.joints else form
    if cases := declension(target.code):
        return list(_declined_leaves(term, form, option, cases, direction))
    return [_leaf(term, form, option, entry, direction)]


def _leaf(term: str, form: str, option: Option, entry: Entry | None, direction: Direction) -> Phrase:
    """An option with what the corpus, or else its ending, says of its part of speech and gender."""
    target = direction.target
    words, head = tuple(form.split()), inflection.head(form, target)
    usage = usage_of(entry.usage) if entry else defaultdict(float)
    count, ending = entry.count if entry else 0, target.part_of_speech(head)
    was_adjective = direction.source.part_of_speech(term) == "adjective"
    inflects_as_adjective = inflection.is_adjective(term.split()[-1], direction.source) and all(
        word in target.conjunctions or inflection.is_adjective(word, target) for word in words
    )
    is_name = head != head.lower() or (option.origin is Origin.COPIED and not was_adjective)

    # Votes for each gender: the articles before it, and one for its ending.
    votes = count * (usage["after_feminine_cue"] - usage["after_masculine_cue"])
    feminine = votes + (0.7 if inflection.is_feminine(head, target) else -0.7) > 0
    is_verb = (
        ending == "verb"
        and not was_adjective
        and not (inflection.is_infinitive(head, target) and _modifies(usage))  # "celular"
        and count * (usage["after_feminine_cue"] + usage["after_masculine_cue"]) < 0.5
    )
    is_misfit = target.head_first and (is_verb or usage["after_verb_cue"] > 0.3)
    is_untranslated = option.origin is Origin.LINKS and (
        usage["least_foreign"] > 1 or (len(words) > 1 and form.lower() == term.lower())
    )
    adjective = _adjective(ending, was_adjective, usage, count) if len(words) == 1 and not is_name else 0
    if len(words) > 1 and ending == "adjective" and was_adjective:  # "basées sur les contraintes"
        adjective = 0.9
    is_preposed = len(words) == 1 and inflection.is_preposed(head, target) and ending != "noun"
    by_endings_alone = len(words) == 1 and was_adjective and ending == "adjective"  # So is "hospital".
    if ((inflects_as_adjective and not by_endings_alone) or is_preposed) and not is_name:
        adjective = max(adjective, _ADJECTIVE)
    agreeing = [i for i, word in enumerate(words) if not i or words[i - 1] in target.conjunctions]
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
        agreeing=tuple(agreeing if inflects_as_adjective else [words.index(head)]),
    )


def _declined_leaves(term: str, form: str, option: Option, cases: Declension, direction: Direction) -> Iterator[Phrase]:
    """An option as an adjective, as a noun in the term's number, or as both: "данные". Any other counts for little."""
    target, plural = direction.target, inflection.is_plural(term, direction.source)
    is_name = option.origin is Origin.COPIED
    readings = {(form if is_name else cases.declined(form, NOMINATIVE, plural), False): 1.0}
    if " " not in form and not is_name and cases.is_adjective(form):
        noun = 0 if inflection.is_adjective(term, direction.source) else 0.6
        readings = dict.fromkeys(readings, noun) | {(cases.lemma(form, "adjective"), True): 1}
    readings = {reading: share for reading, share in readings.items() if reading[0] and share} or {(form, False): 0.1}
    for (text, is_adjective), share in readings.items():
        words, piece = tuple(text.split()), Piece(term, text, option.chance, option.origin)
        head = cases.head(words)
        lemma = target.lemma(target.key(words[head]))
        yield Phrase(words, share * option.chance, (piece,), lemma, head, is_adjective, plural=plural, is_name=is_name)


def negations(phrases: list[Phrase], weight: float, lang: Analyzer) -> Iterator[Phrase]:
    """The phrases negated: "no supervisado" from "supervisado"."""
    for phrase in phrases if lang.grammar.negation else ():
        agreeing = tuple(position + 1 for position in phrase.agreeing)
        yield replace(
            phrase,
            words=(lang.grammar.negation, *phrase.words),
            chance=weight * phrase.chance,
            head=phrase.head + 1,
            agreeing=agreeing,
        )


def with_prefix(prefix: str, phrases: list[Phrase], weight: float, lang: Analyzer) -> Iterator[Phrase]:
    """The phrases with a prefix, given in its English form: "autoinformado" from "informado"."""
    for phrase in phrases if prefix in lang.grammar.prefixes else ():
        words = list(phrase.words)
        words[phrase.head] = inflection.prefixed(prefix, words[phrase.head], lang)
        yield replace(phrase, words=tuple(words), chance=weight * phrase.chance)


def _modifies(usage: Mapping[str, float]) -> bool:
    return usage["after_word"] > 0.7 and usage["before_determiner"] < 0.2


def _adjective(ending: str, was_adjective: bool, usage: Mapping[str, float], count: int) -> float:
    """P(adjective): a logistic curve over the share of uses that follow a word and not an article, smoothed."""
    prior = {"adjective": 0.55, "noun": 0.1}.get(ending, 0.35) + 0.3 * was_adjective
    modifying, heading = (
        count * share for share in (usage["after_word"], usage["after_noun_cue"] + usage["after_break"])
    )
    return 1 / (1 + exp(-9 * ((modifying + 3 * prior) / (modifying + heading + 3) - 0.55)))
