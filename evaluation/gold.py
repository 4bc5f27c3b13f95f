"""The terms to test on, and their right translations: the report's section 5."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..language.analyzers import ENGLISH
from ..language.text import fold
from ..ranker.examples import keyword_examples
from ..ranker.terms import Direction
from ..store.protocol import Pair, Store
from ..store.schema.index import MIN_COUNT

MIN_TERM_COUNT = 5


@dataclass(frozen=True)
class Accepted:
    """One right translation. `papers` are those whose lists give it; one from a file has none."""

    key: str
    form: str
    papers: frozenset[int] = frozenset()


@dataclass(frozen=True)
class GoldTerm:
    """A term, its right translations, and the papers whose keyword lists hold it."""

    text: str
    key: str
    right: tuple[Accepted, ...]
    lists: frozenset[int]


def from_keywords(store: Store, direction: Direction) -> list[GoldTerm]:
    """Each keyword that some paper's lists surely pair with a translation."""
    examples = keyword_examples(store.all_pairs(), direction)
    keys = [example.term.key for example in examples]
    pairs = store.pairs(direction.source.code, keys)
    return [
        GoldTerm(example.term.text, example.term.key, _accepted(own, example.right, direction), lists)
        for example, own, lists in zip(examples, pairs, _lists(store, direction, keys, pairs), strict=True)
    ]


def from_half_the_lists(store: Store, direction: Direction, seed: int) -> list[GoldTerm]:
    """Every translated keyword of half the papers, whose lists are all to be hidden.

    Any translation in those lists is right. If the other half lists the term too, only the commonest are.
    """
    side, pairs = direction.side, list(store.all_pairs())
    listing = {
        paper
        for entry in store.entries(ENGLISH, sorted({p.keys[0] for p in pairs})).values()
        for paper in entry.listed_in
    }
    hidden = frozenset(
        p for p in listing | {pair.paper for pair in pairs} if hashlib.sha256(f"{seed}:{p}".encode()).digest()[0] % 2
    )
    visible, by_key = {pair.keys[side] for pair in pairs if pair.paper not in hidden}, defaultdict(list)
    for pair in pairs:
        if pair.paper in hidden and fold(pair.forms[0]) != fold(pair.forms[1]):
            by_key[pair.keys[side]].append(pair)
    gold = []
    for key, own in by_key.items():
        right = _accepted(own, frozenset(pair.keys[1 - side] for pair in own), direction)
        commonest = tuple(each for each in right if len(each.papers) == len(right[0].papers))
        gold.append(GoldTerm(own[0].forms[side], key, commonest if key in visible else right, hidden))
    return gold


def from_pairs(store: Store, direction: Direction, pairs: Iterable[tuple[str, str]]) -> list[GoldTerm]:
    """The terms of these written pairs. Spellings of one term are one term."""
    texts: dict[str, str] = {}
    right: dict[str, dict[str, str]] = defaultdict(dict)
    for term, translation in pairs:
        if (key := direction.source.key(term)) and (translated := direction.target.key(translation)):
            texts.setdefault(key, term)
            right[key].setdefault(translated, translation)
    keys = list(texts)
    lists = _lists(store, direction, keys, store.pairs(direction.source.code, keys))
    return [
        GoldTerm(texts[key], key, tuple(Accepted(*each) for each in right[key].items()), papers)
        for key, papers in zip(keys, lists, strict=True)
    ]


def frequent(store: Store, direction: Direction, gold: Sequence[GoldTerm]) -> list[GoldTerm]:
    """The report's frequency filter: the term occurs five times in prose, and one of its translations twice."""
    terms = store.entries(direction.source.code, [term.key for term in gold])
    translations = store.entries(direction.target.code, sorted({each.key for term in gold for each in term.right}))
    common = {key for key, entry in terms.items() if entry.count >= MIN_TERM_COUNT}
    attested = {key for key, entry in translations.items() if entry.count >= MIN_COUNT}
    return [term for term in gold if term.key in common and any(each.key in attested for each in term.right)]


def _accepted(pairs: Sequence[Pair], keys: frozenset[str], direction: Direction) -> tuple[Accepted, ...]:
    side = 1 - direction.side
    by_key = {key: [pair for pair in pairs if pair.keys[side] == key] for key in sorted(keys)}
    accepted = [Accepted(key, own[0].forms[side], frozenset(p.paper for p in own)) for key, own in by_key.items()]
    return tuple(sorted(accepted, key=lambda each: -len(each.papers)))


def _lists(store: Store, direction: Direction, keys: Sequence[str], pairs: list[list[Pair]]) -> list[frozenset[int]]:
    """The papers that list each term, whether or not a translation was found beside it."""
    listed = {key: entry.listed_in for key, entry in store.entries(direction.source.code, keys).items()}
    return [frozenset([*listed.get(key, ()), *(p.paper for p in own)]) for key, own in zip(keys, pairs, strict=True)]
