"""Generating translations: options for a term's parts, a beam search over their orders, and a bigram model."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain, combinations, pairwise
from math import log

from msgspec import Struct, structs

from .....language import inflection
from .....language.analyzers import Role
from .....language.declension import declension
from .....language.frequencies import zipf
from .....language.morphology import dictionary_form
from .....language.text import WordRange
from .....store.protocol import Entry, Store
from .....store.schema.link_strength import WordTranslations
from .....store.schema.link_table import LinkTable
from .....store.schema.word_links import WordLinks
from ....terms import Direction
from ...parsed_term import Base, Choices, ParsedTerm, TermWord
from ..paraphrases import RelatedTerms
from .bigrams import BigramModel
from .chart import Chart
from .options import Option, leaves_of, negations, word_options
from .patterns import Patterns, head_is_first
from .phrases import Origin, Phrase, Piece, in_number
from .transliteration import Transliterator

_LONGEST = 8  # Content words.
_KEPT = 8
_FLUENCY = 0.3  # The weight of the bigram model beside the translation model.
_INNER_PHRASE = 1.2  # A phrase's own translation outweighs what its words would give.
_SHORTER = 0.4  # An aligner often loses a word of a phrase.
_NEGATED = 0.3
_PREFIXED = 0.6
_LEARNED_WORD = 6  # Letters. A shorter word is seldom of Greek or Latin stock.
_REPEATED = 0.02  # Two words of the term may be linked to the same word, which is no reason to say it twice.
_REMEMBERED = 2000  # Words.

OptionsOf = Callable[[TermWord, WordTranslations, Choices], list[Option]]


@dataclass(frozen=True)
class GenerationModel:
    """The generator's model for one direction: the counts of `Patterns`, and the character model."""

    patterns: LinkTable
    transliteration: LinkTable


class Hypothesis(Struct, frozen=True):
    """A generated translation. `score` is log P(translation | term) plus the weighted `fluency`."""

    key: str
    form: str
    score: float
    fluency: float
    fit: float  # How well the parts of speech suit its worst join.
    pieces: tuple[Piece, ...]


class Generator:
    """Generates translations in one direction, and remembers the options of the words that it has seen."""

    def __init__(self, store: Store, model: GenerationModel, direction: Direction) -> None:
        self._store, self._model, self._direction = store, model, direction
        self._spelling = Transliterator(model.transliteration)
        self._remembered_options = lru_cache(_REMEMBERED)(self._fresh_options)
        self._leaves_of = lru_cache(8 * _REMEMBERED)(partial(leaves_of, direction=direction))

    def __call__(self, terms: Sequence[tuple[ParsedTerm, RelatedTerms]]) -> list[list[Hypothesis]]:
        """The best hypotheses for each term, in two requests to the store."""
        store, direction = self._store, self._direction
        terms = [(_with_prepositions(parsed, direction), related) for parsed, related in terms]
        vocabulary = store.links.vocabularies[1 - direction.side]

        @lru_cache(1)
        def patterns(hidden: frozenset[int]) -> Patterns:
            return Patterns(self._model.patterns.without(hidden), direction)

        def is_word(word: str) -> bool:
            return bool(zipf(word, direction.target) or vocabulary.form(direction.target.key(word)))

        options: list[dict[WordRange, list[Option]]] = [defaultdict(list) for _ in terms]
        for own, (parsed, related) in zip(options, terms, strict=True):
            for span, more in _options(parsed, related, store.links, self._word_options, direction):
                own[span] += more
        keys = {option.key for own in options for option in chain(*own.values())}
        entries = store.entries(direction.target.code, sorted(keys))
        found = []
        for (parsed, _), own in zip(terms, options, strict=True):
            leaves = _leaves(parsed, own, entries, self._leaves_of, direction)
            definite = _definite(parsed.term.text, direction)
            chart = Chart(parsed.written, leaves, patterns(parsed.term.hidden), definite, is_word)
            grounded = (phrase for phrase in (chart.best() if own else ()) if _is_grounded(phrase, parsed))
            found.append([_hypothesis(phrase, parsed, direction) for phrase in grounded])
        bigrams = BigramModel(store, direction, {each.key for each in chain(*found)})
        return [_rescored(own, bigrams, parsed.term.hidden) for (parsed, _), own in zip(terms, found, strict=True)]

    def _word_options(self, word: TermWord, translations: WordTranslations, choices: Choices) -> list[Option]:
        unattached = TermWord(word.form, word.key, is_name=word.is_name)
        return list(self._remembered_options(unattached, translations, tuple(choices.items())))

    def _fresh_options(
        self, word: TermWord, translations: WordTranslations, choices: tuple[tuple[str, float], ...]
    ) -> list[Option]:
        return word_options(word, translations, dict(choices), self._store.links, self._spelling, self._direction)


def _with_prepositions(parsed: ParsedTerm, direction: Direction) -> ParsedTerm:
    """The term with a preposition such as "toward", which keys treat as a content word, as the next word's joint."""
    words, prepositions = list(parsed.written), direction.source.grammar.joints.values()
    inner = [i for i in range(1, len(words) - 1) if words[i].form in prepositions and not words[i + 1].hyphenated]
    if not inner or len(words) != len(parsed.words):
        return parsed
    for i in inner:
        words[i + 1] = structs.replace(words[i + 1], joint=words[i].key)
    kept = [i for i in range(len(words)) if i not in inner]
    return replace(
        parsed,
        written=[words[i] for i in kept],
        words=[parsed.words[i] for i in kept],
        choices=[parsed.choices[i] for i in kept],
        negated={kept.index(i): base for i, base in parsed.negated.items() if i in kept},
        prefixed={kept.index(i): base for i, base in parsed.prefixed.items() if i in kept},
        compounds={word: kept.index(i) for word, i in parsed.compounds.items() if {i, i + 1} <= set(kept)},
    )


def _definite(text: str, direction: Direction) -> set[str]:
    """The keys of the words that follow a definite article."""
    source = direction.source
    after = (source.read(b) for a, b in pairwise(source.tokenize(text)) if a.strip().lower() in source.grammar.articles)
    return {key for key, role in after if role is Role.WORD}


def _rescored(hypotheses: list[Hypothesis], bigrams: BigramModel, hidden: frozenset[int]) -> list[Hypothesis]:
    """The best hypotheses after rescoring by the bigram model, one for each key."""
    fluent = [
        structs.replace(each, fluency=(gain := bigrams.fluency(each.key, hidden)), score=each.score + _FLUENCY * gain)
        for each in hypotheses
    ]
    best = {each.key: each for each in sorted(fluent, key=lambda each: each.score) if each.key}
    return sorted(best.values(), key=lambda each: (-round(each.score, 6), each.key))[:_KEPT]


def _options(
    parsed: ParsedTerm, related: RelatedTerms, links: WordLinks, options_of: OptionsOf, direction: Direction
) -> Iterator[tuple[WordRange, list[Option]]]:
    """The options for each range of words. An empty range holds those of a negated base: "(un)supervised"."""
    words = parsed.written
    if len(words) > _LONGEST or len(words) != len(parsed.words):
        return
    for i, word in enumerate(words):
        options = options_of(word, parsed.words[i], parsed.choices[i])
        if i in parsed.prefixed:
            options = [structs.replace(option, chance=(1 - _PREFIXED) * option.chance) for option in options]
            spelt = {option.key: option.form for option in options}  # "termómetro", and not "termo" + "metro".
            prefixed = _prefixed_options(parsed.prefixed[i], options_of, direction)
            options += [structs.replace(option, form=spelt.get(option.key, option.form)) for option in prefixed]
        yield (i, i + 1), options
        if base := parsed.negated.get(i):
            bare = TermWord(links.vocabularies[direction.side].form(base.word) or base.word, base.word)
            yield (i, i), options_of(bare, base, parsed.choices[i])
    for compound, first in parsed.compounds.items() if direction.target.compounding else ():
        yield (first, first + 2), [Option(compound, "", _INNER_PHRASE / len(parsed.compounds))]
    for start, end in combinations(range(len(words) + 1), 2):
        if 1 < end - start < len(words):
            key = " ".join(
                filter(None, [words[start].key, *chain(*((w.joint, w.key) for w in words[start + 1 : end]))])
            )
            forms = links.phrasebook.translations(direction.side, key)
            shares = defaultdict(float, dict.fromkeys(forms, 0.4 / max(len(forms), 1)))
            for table in (related.listed_parts, related.aligned_parts):
                for translation, share in table.get(key, {}).items():
                    is_short = len(direction.target.content_words(translation)) < end - start
                    shares[translation] += share * (_SHORTER if is_short else 1)
            total = max(sum(shares.values()), 1) / _INNER_PHRASE
            yield (start, end), [Option(k, forms.get(k, ""), share / total) for k, share in shares.items()]


def _prefixed_options(base: Base, options_of: OptionsOf, direction: Direction) -> Iterator[Option]:
    target = direction.target
    options = options_of(base.word, base.translations, base.choices)
    for option in options[:3] if base.prefix in target.grammar.prefixes else ():
        if " " not in option.form and option.origin is Origin.LINKS:
            form = inflection.prefixed(base.prefix, option.form.lower(), target)
            yield Option(target.key(form), form, _PREFIXED * option.chance)


def _leaves(
    parsed: ParsedTerm,
    options: Mapping[WordRange, list[Option]],
    entries: Mapping[str, Entry],
    as_leaves: Callable[[str, Option, Entry | None], Sequence[Phrase]],
    direction: Direction,
) -> dict[WordRange, list[Phrase]]:
    """The chart's leaves. Plurals and the term's head keep their number, and other nouns take their commonest."""
    leaves: dict[WordRange, list[Phrase]] = defaultdict(list)
    words, head = parsed.written, _head(parsed.written, direction)
    for (start, end), own in options.items():
        inside = words[start : max(end, start + 1)]
        text = direction.source.join(filter(None, [inside[0].form, *chain(*((w.joint, w.form) for w in inside[1:]))]))
        usable = [(option, entry) for option in own if (entry := entries.get(option.key)) or option.form]
        phrases = [leaf for option, entry in usable for leaf in as_leaves(text, option, entry)]
        if (plural := inflection.is_plural(text, direction.source)) or start <= head < end:
            phrases = [in_number(phrase, plural, direction.target) for phrase in phrases]
        leaves[start, max(end, start + 1)] += phrases if end > start else negations(phrases, _NEGATED, direction.target)
    return leaves


def _head(words: Sequence[TermWord], direction: Direction) -> int:
    if direction.source.head_first:
        return 0
    ends = [
        i for i, word in enumerate(words) if i and not word.coordinated and head_is_first(word.joint, direction.source)
    ]
    return min(ends, default=len(words)) - 1


def _is_grounded(phrase: Phrase, parsed: ParsedTerm) -> bool:
    """Whether something is translated, or there is nothing to translate: "stress de water" is no answer."""
    return all(word.is_name for word in parsed.written) or any(
        piece.origin is Origin.LINKS
        or (
            piece.origin is Origin.TRANSLITERATED
            and len(piece.term) >= _LEARNED_WORD
            and (piece.form != piece.term or len(phrase.pieces) == 1)
        )
        for piece in phrase.pieces
    )


def _hypothesis(phrase: Phrase, parsed: ParsedTerm, direction: Direction) -> Hypothesis:
    """A finished phrase. It loses for repeating a word, and for being an adjective where the term is a noun."""
    form = inflection.elided(direction.target.join(phrase.words), direction.target)
    if (
        phrase.adjective > 0.7
        and len(phrase.pieces) == 1
        and inflection.is_adjective(parsed.term.text, direction.source)
    ):
        form = dictionary_form(form, direction.target, part_of_speech="adjective")
    head = parsed.written[_head(parsed.written, direction)].form
    is_modifier = len(parsed.written) == 1 or direction.source.part_of_speech(head) == "adjective"
    shows_adjectives = direction.target.head_first or declension(direction.target.code)
    chance = phrase.chance * (1.05 - phrase.adjective if shows_adjectives and not is_modifier else 1)
    key = direction.target.key(form)
    lemmas = list(map(direction.target.lemma, direction.target.content_words(key)))
    chance *= _REPEATED ** (len(lemmas) - len(set(lemmas)))
    return Hypothesis(key, form, log(chance + 1e-12), 0, phrase.fit, phrase.pieces)
