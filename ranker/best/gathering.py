"""Gathering the cases of a batch of terms, in a fixed number of requests to the store."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from ...core.arrays import Floats
from ...indexer.word_links import WordLinks
from ...store.protocol import ClueSearch, Entry, Pair, Store, VectorSearch
from ..terms import Direction, Term, is_visible, parts
from .case import SOURCES, TARGETS, Candidate, Case, Reading
from .reading import read_term, word_search
from .spans import Span, project

_PASSAGES = 10
_SPANS = 20  # Candidates that a term's passages may add.


def gather(store: Store, links: WordLinks, direction: Direction, terms: Sequence[Term]) -> list[Case]:
    """The case of each term."""
    source, target = direction.source.code, direction.target.code
    read = [read_term(term, links, direction) for term in terms]
    readings, keys = [reading for reading, _ in read], [reading.key for reading, _ in read]

    passages = store.passages(source, keys, _PASSAGES)
    spans = [[project(passage, key, direction) for passage in found] for key, found in zip(keys, passages, strict=True)]
    made_of = store.made_of(target, [word_search(*pair) for pair in read])
    named = [_named(reading, found, direction) for reading, found in zip(readings, spans, strict=True)]
    candidates = _candidates(store, target, terms, made_of, named)

    numbers = [[c.entry.number for c in found if c.entry] for found in candidates]
    sources, targets = tuple(direction.sources(*group) for group in SOURCES.values()), direction.targets(*TARGETS)
    searches = [ClueSearch(key, sources, targets, term.hidden) for key, term in zip(keys, terms, strict=True)]
    counts = store.count_clues(searches, numbers)

    own = store.entries(source, keys)
    entries = [entry if (entry := own.get(key)) and entry.count >= 2 else None for key in keys]
    cosines = _cosines(store, direction, entries, numbers)
    inner = _pairs(store, source, chain.from_iterable(parts(key, direction.source) for key in keys))
    rivals = _pairs(store, target, (c.key for found in candidates for c in found if c.entry and c.entry.listed_in))
    return [
        Case(
            direction,
            store.summary,
            readings[i],
            entries[i],
            candidates[i],
            passages[i],
            spans[i],
            {part: _shares(_seen(inner[part], term), direction) for part in parts(keys[i], direction.source)},
            {c.key: _seen(rivals[c.key], term) for c in candidates[i] if c.key in rivals},
            counts[i],
            cosines[i],
        )
        for i, term in enumerate(terms)
    ]


def _named(reading: Reading, spans: list[list[Span]], direction: Direction) -> dict[str, str | None]:
    """Candidates that are named outright, by key. Those with a form, even an empty one, need no entry."""
    fits: dict[str, float] = defaultdict(float)
    for span in chain.from_iterable(spans):
        fits[span.key] += span.fit
    named: dict[str, str | None] = dict.fromkeys(sorted(fits, key=lambda key: -fits[key])[:_SPANS])
    named |= dict.fromkeys([direction.target.key(reading.term.text), *sorted(reading.compounds)])
    named |= {found[0].key: "" for found in spans if found and found[0].fit > 0.3}
    named |= reading.in_dictionary
    named |= {direction.target.key(suggestion): suggestion for suggestion in reading.term.suggestions}
    return {key: form for key, form in named.items() if key}


def _candidates(
    store: Store, lang: str, terms: Sequence[Term], made_of: list[list[int]], named: list[dict[str, str | None]]
) -> list[list[Candidate]]:
    """Each term's candidates, those with an entry first."""
    numbered = {entry.number: entry for entry in store.numbered(lang, sorted(set(chain.from_iterable(made_of))))}
    by_key = {entry.key: entry for entry in numbered.values()}
    by_key |= store.entries(lang, sorted(set(chain.from_iterable(named)) - by_key.keys()))
    candidates = []
    for term, numbers, forms in zip(terms, made_of, named, strict=True):
        entries = [*map(numbered.__getitem__, numbers), *filter(None, map(by_key.get, forms))]
        found = {e.key: Candidate(e.key, e, forms.get(e.key) or "") for e in entries if is_visible(e, term.hidden)}
        loose = [Candidate(key, None, form) for key, form in forms.items() if form is not None and key not in found]
        candidates.append([*found.values(), *loose])
    return candidates


def _cosines(store: Store, direction: Direction, terms: list[Entry | None], numbers: list[list[int]]) -> list[Floats]:
    """The cosine of each term's context vector with those of its candidates."""
    known = [i for i, entry in enumerate(terms) if entry and numbers[i]]
    vectors = store.vectors(direction.source.code, [entry.number for i in known if (entry := terms[i])], "sparse")
    searches = {
        i: VectorSearch(vector, len(numbers[i]), tuple(numbers[i]))
        for i, vector in zip(known, vectors, strict=True)
        if vector
    }
    found = dict(zip(searches, map(dict, store.nearest(direction.target.code, [*searches.values()])), strict=True))
    return [np.array([found.get(i, {}).get(n, 0) for n in held], np.float32) for i, held in enumerate(numbers)]


def _pairs(store: Store, lang: str, keys: Iterable[str]) -> dict[str, list[Pair]]:
    wanted = sorted(set(keys))
    return dict(zip(wanted, store.pairs(lang, wanted), strict=True))


def _seen(pairs: list[Pair], term: Term) -> list[Pair]:
    return [pair for pair in pairs if pair.paper not in term.hidden]


def _shares(pairs: list[Pair], direction: Direction) -> dict[str, float]:
    shares: dict[str, float] = defaultdict(float)
    for pair in pairs:
        shares[pair.keys[1 - direction.side]] += pair.confidence / (len(pairs) + 0.5)
    return shares
