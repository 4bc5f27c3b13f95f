"""Parsing a term: its words, what each may translate to, and the search for phrases that are made of those."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice, pairwise, product

import numpy as np

from ....language import inflection
from ....language.analyzers import Role
from ....language.text import fold
from ....store.protocol import WordSearch
from ....store.schema.link_strength import WordTranslations, link_kinds, strength
from ....store.schema.word_links import WordLinks
from ...terms import Direction, Term
from ..parsed_term import Base, Choices, ParsedTerm, TermWord
from .compounds import joined

_CHOICES = 15  # Translations of each word that are searched for.
_PHRASES = 50
_WEAKEST = 0.12
_LOOK_ALIKE = 0.5  # The weakest link that counts for a term of which nothing is known.
_SHORTEST_BASE = 5
_SHORTEST_PREFIXED = 3
_REMEMBERED = 2000  # Words.
_UNIT = 1000  # Weights are whole numbers.

LookUp = Callable[[str], tuple[WordTranslations, Choices]]


class TermParser:
    """Parses terms in one direction, and remembers the words that it has looked up."""

    def __init__(self, links: WordLinks, direction: Direction) -> None:
        self._links, self._direction = links, direction
        self._visible, self._look_up = lru_cache(1)(links.without), lru_cache(_REMEMBERED)(self._translations)

    def __call__(self, term: Term) -> ParsedTerm:
        """The parsed term. The keyword lists of its `hidden` papers are ignored."""
        return _parse(term, self._links, self._direction, partial(self._look_up, hidden=term.hidden))

    def _translations(self, word: str, hidden: frozenset[int]) -> tuple[WordTranslations, Choices]:
        links, direction = self._visible(hidden), self._direction
        translations = WordTranslations(links, direction.languages, direction.side, word)
        return translations, _choices(translations, links, direction, bool(hidden))


def word_search(parsed: ParsedTerm, direction: Direction) -> WordSearch:
    """The search for candidate phrases. Each gains for a translated word of the term, and loses for any other word."""
    negations = [dict.fromkeys(sorted(direction.target.negation_keys), 0.5) for _ in parsed.negated]
    groups = [
        {word: round(_UNIT * (0.5 + weight)) for word, weight in choice.items()}
        for choice in (*parsed.choices, *negations)
    ]
    for group in groups:
        group.update(dict.fromkeys(parsed.compounds, _UNIT))
    linked = sorted({word for group in groups for word in group})
    any_linked_word = [{word: _UNIT // 4} for word in linked]
    return WordSearch(tuple(filter(None, [*groups, *any_linked_word])), round(0.55 * _UNIT), _PHRASES)


def _parse(term: Term, links: WordLinks, direction: Direction, look_up: LookUp) -> ParsedTerm:
    found = list(map(look_up, direction.source.content_words(term.key)))
    words, choices = [word for word, _ in found], [choice for _, choice in found]
    if not any(word.is_linked or links.vocabularies[direction.side].count(word.word) for word in words):
        # Some word of a large corpus looks a little like any string of letters.
        choices = [{word: weight for word, weight in choice.items() if weight >= _LOOK_ALIKE} for choice in choices]
    written = list(_written(term, links, direction))
    compounds = dict(_compounds(written, choices, links, direction))
    negated, prefixed = {}, dict(_bases(written, words, direction, look_up))
    for i, word in enumerate(words):
        if base := _negated(word.word, links, direction):
            negated[i], of_base = look_up(base)
            choices[i] = of_base | choices[i]
    return ParsedTerm(term, written, words, choices, negated, prefixed, compounds, *_entries(term, links, direction))


def _written(term: Term, links: WordLinks, direction: Direction) -> Iterator[TermWord]:
    lang, joint, hyphenated = direction.source, list[str](), False
    tokens = lang.tokenize(term.text.lower() if term.text.isupper() and len(term.text) > 6 else term.text)
    in_title_case = all(token.strip()[0].isupper() for token in tokens if lang.read(token)[1] is Role.WORD)
    for position, token in enumerate(tokens):
        form, (key, role) = token.strip().rstrip("'’"), lang.read(token)
        if role >= Role.BREAK:
            hyphenated = role is Role.JOINER and form in "-‐/"
        elif key in lang.function_keys:
            joint.append(key)
        else:
            usual = links.vocabularies[direction.side].form(key)
            entries = links.phrasebook.translations(direction.side, key).values()
            is_common = usual.islower() or any(map(str.islower, entries))
            is_capitalised = form[0].isupper() and (
                not is_common or (position > 0 and not in_title_case and not entries)
            )
            is_name = is_capitalised or form[1:] != form[1:].lower() or not form.isalpha() or len(form) == 1
            between = joint[0] if joint else ""
            is_name = is_name and form.isascii()
            yield TermWord(
                form if is_name else form.lower(),
                key,
                between,
                hyphenated and not joint,
                between in lang.conjunctions,
                is_name,
            )
            joint, hyphenated = [], False


def _entries(term: Term, links: WordLinks, direction: Direction) -> tuple[dict[str, str], frozenset[str]]:
    """The dictionary's translations of the term, and the keys of those that belong to a word with other accents."""
    entries, typed = links.phrasebook.translations(direction.side, term.key), term.text.lower()
    if " " in term.key or not direction.side:
        return entries, frozenset()
    headwords = {key: links.phrasebook.translations(0, key).get(term.key, "").lower() for key in entries}
    others = {key for key, word in headwords.items() if word != typed and fold(word) == fold(typed)}
    if typed not in headwords.values():
        return entries, frozenset()
    return {key: form for key, form in entries.items() if key not in others}, frozenset(others)


def _negated(word: str, links: WordLinks, direction: Direction) -> str | None:
    """The base of a word with a negative prefix: "supervised" for "unsupervised". It must not be much rarer."""
    vocabulary = links.vocabularies[direction.side]
    for prefix in map(fold, direction.source.negative_prefixes):
        base = word.removeprefix(prefix)
        if _SHORTEST_BASE <= len(base) < len(word) and vocabulary.count(base) > vocabulary.count(word) / 2:
            return base
    return None


def _bases(
    written: Sequence[TermWord], words: Sequence[WordTranslations], direction: Direction, look_up: LookUp
) -> Iterator[tuple[int, Base]]:
    """The position and base of each untranslatable word that is a prefix plus a translatable word."""
    for i, (word, translations) in enumerate(zip(written, words, strict=False)):
        prefix, rest = inflection.prefix_of(word.form, direction.source)
        if prefix and len(rest) >= _SHORTEST_PREFIXED and not (translations.aligned or translations.in_dictionary):
            base = TermWord(rest, direction.source.key(rest))
            if base.key and (found := look_up(base.key))[0].is_linked:
                yield i, Base(prefix, base, *found)


def _choices(word: WordTranslations, links: WordLinks, direction: Direction, some_hidden: bool) -> Choices:
    likely = word.likely()
    strengths = strength(link_kinds([word], likely, direction.target))[0]
    side = 1 - direction.side
    vocabulary = links.vocabularies[side]
    choices: Choices = {}
    for i in np.argsort(-strengths, kind="stable").tolist():
        if strengths[i] < _WEAKEST or len(choices) == _CHOICES:
            break
        key = likely[i]
        if vocabulary.count(key) or (links.listed.chances(side, key, 1) if some_hidden else vocabulary.form(key)):
            choices[key] = float(strengths[i])
    return choices


def _compounds(
    words: Sequence[TermWord], choices: list[Choices], links: WordLinks, direction: Direction
) -> Iterator[tuple[str, int]]:
    """Words that join two of the term's: "metaanálisis" for "meta-analysis", or "autoestima" for "self-esteem"."""
    vocabulary, source, target = links.vocabularies[1 - direction.side], direction.source, direction.target
    for i, ((first, second), (left, right)) in enumerate(zip(pairwise(words), pairwise(choices), strict=False)):
        key = source.cognate_key(source.read(fold(first.form + second.form))[0])
        yield from ((word, i) for word in vocabulary.cognates(key, 1) if len(target.cognate_key(word)) >= len(key) - 2)
        prefix, rest = inflection.prefix_of(first.form, source)
        if second.hyphenated and prefix in target.grammar.prefixes and not rest:
            forms = (vocabulary.form(word) or word for word in islice(right, 4))
            yield from ((target.key(inflection.prefixed(prefix, form, target)), i) for form in forms)
        if target.compounding:
            modifiers, heads = [
                [*islice(choice, 4), *links.phrasebook.translations(direction.side, word.key), word.key]
                for word, choice in ((first, left), (second, right))
            ][:: -1 if second.joint else 1]
            yield from ((word, i) for word in joined(modifiers, heads, vocabulary))
        elif not second.joint and target.grammar.joints:
            starts = [fold(first.form), *(target.lemma(word) + end for word in islice(left, 3) for end in ("", "o"))]
            yield from ((word, i) for word in map("".join, product(starts, islice(right, 4))) if vocabulary.count(word))
