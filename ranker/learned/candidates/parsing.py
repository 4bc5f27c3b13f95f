"""Reading a term: its words, what each may translate to, and the search for phrases that are made of those."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise, product

import numpy as np

from ....language.text import fold, tokenize
from ....store.protocol import WordSearch
from ....store.schema.link_strength import WordTranslations, link_kinds, strength
from ....store.schema.word_links import WordLinks
from ...terms import Direction, Term
from ..candidate_set import ParsedTerm

_CHOICES = 12  # Translations of each word that are searched for.
_PHRASES = 60
_WEAKEST = 0.12
_LOOK_ALIKE = 0.5  # The weakest link that counts for a term of which nothing is known.
_SHORTEST_BASE = 5
_UNIT = 1000  # Weights are whole numbers.

Choices = dict[str, float]  # A word's likeliest translations, with their strengths.


def parse_terms(
    terms: Sequence[Term], links: WordLinks, direction: Direction
) -> list[tuple[ParsedTerm, list[Choices]]]:
    """Each term's parsed, and the choices for its content words. A word that several share is looked up once."""
    visible = lru_cache(maxsize=1)(links.without)

    @cache
    def look_up(word: str, hidden: frozenset[int]) -> tuple[WordTranslations, Choices]:
        translations = WordTranslations(visible(hidden), direction.languages, direction.side, word)
        return translations, _choices(translations, links, direction)

    return [_read(term, visible(term.hidden), direction, partial(look_up, hidden=term.hidden)) for term in terms]


def _read(
    term: Term, links: WordLinks, direction: Direction, look_up: Callable[[str], tuple[WordTranslations, Choices]]
) -> tuple[ParsedTerm, list[Choices]]:
    key = " ".join(_respelt(word, links, direction) for word in term.key.split())
    found = list(map(look_up, direction.source.content_words(key)))
    words, choices = [word for word, _ in found], [choice for _, choice in found]
    if not any(word.is_linked or links.vocabularies[direction.side].count(word.word) for word in words):
        # Some word of a large corpus looks a little like any string of letters.
        choices = [{word: weight for word, weight in choice.items() if weight >= _LOOK_ALIKE} for choice in choices]
    compounds = frozenset(_compounds(term, choices, links, direction))
    negated = {i: base for i, word in enumerate(words) if (base := _negated(word.word, links, direction))}
    for i, base in negated.items():
        choices[i] = _choices(base, links, direction) | choices[i]
        choices.append(dict.fromkeys(sorted(direction.target.negation_keys), 0.5))
    return ParsedTerm(term, key, words, compounds, links.phrasebook.translations(direction.side, key), negated), choices


def word_search(parsed: ParsedTerm, choices: Sequence[Choices]) -> WordSearch:
    """Phrases score for each word of the term that they translate, and pay for each word that translates none."""
    groups = [{word: round(_UNIT * (0.5 + weight)) for word, weight in choice.items()} for choice in choices]
    for group in groups:
        group.update(dict.fromkeys(parsed.compounds, _UNIT))
    linked = sorted({word for group in groups for word in group})
    second_helpings = [{word: _UNIT // 4} for word in linked]
    return WordSearch(tuple(filter(None, [*groups, *second_helpings])), round(0.55 * _UNIT), _PHRASES)


def _respelt(word: str, links: WordLinks, direction: Direction) -> str:
    """The word, or what it is a slip for if nothing at all is known of it."""
    source, target = links.vocabularies[direction.side], links.vocabularies[1 - direction.side]
    cognate_key = direction.source.cognate_key(word)
    if not word.isalpha() or source.count(word) or links.dictionary.chances(direction.side, word, 1):
        return word
    if target.has_cognate_key(cognate_key) or links.listed.chances(direction.side, word, 1):
        return word
    return source.correction(cognate_key) or source.parted(word) or word


def _negated(word: str, links: WordLinks, direction: Direction) -> WordTranslations | None:
    """What a word negates, if it is a negative prefix and a commoner word."""
    vocabulary = links.vocabularies[direction.side]
    for prefix in map(fold, direction.source.negative_prefixes):
        base = word.removeprefix(prefix)
        if _SHORTEST_BASE <= len(base) < len(word) and vocabulary.count(base) > vocabulary.count(word) / 2:
            return WordTranslations(links, direction.languages, direction.side, base)
    return None


def _choices(word: WordTranslations, links: WordLinks, direction: Direction) -> Choices:
    likely = word.likely()
    strengths = strength(link_kinds([word], likely, direction.target))[0]
    vocabulary = links.vocabularies[1 - direction.side]
    choices: Choices = {}
    for i in np.argsort(-strengths, kind="stable").tolist():
        if strengths[i] < _WEAKEST or len(choices) == _CHOICES:
            break
        if likely[i] in vocabulary:
            choices[likely[i]] = float(strengths[i])
    return choices


def _compounds(term: Term, choices: list[Choices], links: WordLinks, direction: Direction) -> Iterator[str]:
    """Words that join two of the term's: "metaanálisis" for "meta-analysis", or "autoestima" for "self-esteem"."""
    vocabulary, target = links.vocabularies[1 - direction.side], direction.target
    written = [fold(token.strip()) for token in tokenize(term.text) if token.strip().isalnum()]
    for first, second in pairwise(written):
        cognate_key = direction.source.cognate_key(direction.source.read(first + second)[0])
        close = vocabulary.cognates(cognate_key, 1)
        yield from (word for word in close if len(target.cognate_key(word)) >= len(cognate_key) - 2)
    for (left, right), prefix in zip(pairwise(choices), written, strict=False):
        heads = [prefix, *(word + vowel for word in list(left)[:3] for vowel in ("", "o"))]
        yield from (word for word in map("".join, product(heads, list(right)[:3])) if vocabulary.count(word))
