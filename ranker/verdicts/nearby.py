"""What the papers have in place of a term that they lack: its parts, and the nearest keywords."""

from collections.abc import Sequence
from itertools import islice
from math import log

from ...language.analyzers import Analyzer
from ...language.text import flatten
from ...store.protocol import Store, WordSearch
from ..evidence.snippets import spanned_keys
from ..terms import Direction, contains, parts
from .judge import Judge
from .words import are_kin

_LONGEST = 12  # Words of a term whose parts are looked up.
_NEAREST = 3
_CANDIDATES = 40
_FAMILY = 6  # Words with the same stem that may stand for a word of the term.
_OVERLAP = 0.35  # The share of a term's weight that a near keyword must have.
_UNIT = 100  # A search's weights are whole numbers.


def split(terms: Sequence[str], judge: Judge, direction: Direction) -> list[list[str]]:
    """Cuts each term into the longest phrases that the papers translate, and its other words, as typed and in order."""
    lang, texts = direction.source, list(map(flatten, terms))
    empty = {*lang.stop_keys, *lang.grammar.prefixes.values()}
    keys = [
        set(parts(lang.key(text), lang)) - empty if len(spanned_keys(text, lang)[0]) <= _LONGEST else set()
        for text in texts
    ]
    judge.pairings(key for own in keys for key in own if " " in key)  # In one request.
    return [_pieces(text, own, judge, lang) for text, own in zip(texts, keys, strict=True)]


def _pieces(text: str, keys: set[str], judge: Judge, lang: Analyzer) -> list[str]:
    words, spans = spanned_keys(text, lang)
    found: dict[int, str] = {}
    free = set(range(len(words)))
    for length in range(len(words) - 1, 0, -1):
        for start in reversed(range(len(words) - length + 1)):
            places = range(start, start + length)
            piece = text[spans[start][0] : spans[places[-1]][1]]
            if free.issuperset(places) and lang.key(piece) in keys and (length == 1 or judge.vouched(piece)):
                found[start], free = piece, free.difference(places)
    return [found[start] for start in sorted(found) if len(found[start].encode()) > 1]


def nearest_keywords(terms: Sequence[str], store: Store, judge: Judge, direction: Direction) -> list[list[str]]:
    """For each term, the translated keywords that share most of it. A word weighs `log(all words / its count)`."""
    lang, vocabulary = direction.source, store.links.vocabularies[direction.side]
    total = max(store.summary.words.get(lang.code, 0), 1)

    def group(word: str) -> dict[str, int]:
        weight, stem = log(1 + total / (1 + vocabulary.count(word))), lang.stem(word)
        family = (
            each for each in vocabulary.starting(stem, _FAMILY) if lang.stem(each) == stem and are_kin(each, word)
        )
        return dict.fromkeys(family, round(_UNIT * weight * 0.8)) | {word: round(_UNIT * weight)}

    keys = [lang.key(term) for term in terms]
    searches = [WordSearch(tuple(map(group, lang.content_words(key))), _UNIT, _CANDIDATES) for key in keys]
    near = []
    for key, search, numbers in zip(keys, searches, store.made_of(lang.code, searches), strict=True):
        least = _OVERLAP * sum(max(weights.values()) for weights in search.groups)
        near.append(
            [
                entry.forms[0]
                for entry in store.numbered(lang.code, numbers)
                if entry.listed_in
                and not contains(key, entry.key)
                and sum(max(weights.get(word, 0) for word in entry.key.split()) for weights in search.groups) >= least
            ]
        )
    judge.pairings(lang.key(form) for forms in near for form in forms[:_NEAREST])  # In one request.
    return [list(islice(filter(judge.vouched, forms), _NEAREST)) for forms in near]
