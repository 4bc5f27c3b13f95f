"""Gathering the cases of a batch of terms, in a fixed number of requests to the store."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, permutations

import numpy as np

from ....core.arrays import Floats
from ....store.protocol import ClueCounts, ClueSearch, Entry, Store, VectorSearch
from ....store.query import And, anywhere
from ....store.schema.word_links import WordLinks
from ...terms import Direction, Term, is_visible
from ..candidate_set import NEARBY_TARGETS, SOURCES, TARGETS, Candidate, CandidateSet, ParsedTerm, RelatedTerms
from .paraphrases import find_related, pairs_by_key
from .parsing import parse_terms, word_search
from .projection import ALIGNED, Span, project

_PASSAGES = 10
_ENOUGH = 4  # With this many passages, weaker clues are not looked up.
_SPANS = 20  # Candidates that a term's passages may add.
_ACRONYM = 4  # Letters, which the other language may put in any order.

Named = dict[str, str | None]  # Candidates by key. Those with a form, even an empty one, need no entry.


def retrieve(
    store: Store, links: WordLinks, direction: Direction, terms: Sequence[Term], hints: Mapping[Term, Sequence[int]]
) -> list[CandidateSet]:
    """The case of each term. `hints` are the numbers of further entries to consider."""
    source, target = direction.source.code, direction.target.code
    read = parse_terms(terms, links, direction)
    parsed_terms, keys = [parsed for parsed, _ in read], [parsed.key for parsed, _ in read]

    passages = store.passages(source, keys, _PASSAGES)
    spans = [[project(passage, key, direction) for passage in found] for key, found in zip(keys, passages, strict=True)]
    rare = [i for i, found in enumerate(passages) if len(found) < _ENOUGH]
    related = find_related(store, direction, parsed_terms, {keys[i] for i in rare})

    made_of = store.made_of(target, [word_search(*pair) for pair in read])
    numbered = [[*found, *hints.get(term, ())] for term, found in zip(terms, made_of, strict=True)]
    named = [_named(*facts, direction) for facts in zip(parsed_terms, spans, related, strict=True)]
    candidates = _candidates(store, target, terms, numbered, named)
    numbers = [[c.entry.number for c in found if c.entry] for found in candidates]

    counts = store.count_clues([_holding(parsed, direction) for parsed in parsed_terms], numbers)
    scattered = _counts(store, {i: _scattered(parsed_terms[i], direction) for i in rare if " " in keys[i]}, numbers)
    quoted = _counts(store, {i: _quoted(terms[i], direction) for i in rare}, numbers)

    own = store.entries(source, keys)
    entries = [entry if (entry := own.get(key)) and entry.count >= 2 else None for key in keys]
    cosines = _cosines(store, direction, entries, numbers)
    rivals = pairs_by_key(store, target, (c.key for c in chain(*candidates) if c.entry and c.entry.listed_in))
    return [
        CandidateSet(
            direction,
            store.summary,
            parsed_terms[i],
            entries[i],
            candidates[i],
            passages[i],
            spans[i],
            related[i],
            {c.key: term.visible(rivals[c.key]) for c in candidates[i] if c.key in rivals},
            counts[i],
            scattered.get(i),
            quoted.get(i),
            cosines[i],
        )
        for i, term in enumerate(terms)
    ]


def _named(parsed: ParsedTerm, spans: list[list[Span]], related: RelatedTerms, direction: Direction) -> Named:
    """Candidates that passages, dictionaries, suggestions or the term's own letters name outright."""
    fits: dict[str, float] = defaultdict(float)
    for span in chain.from_iterable(spans):
        fits[span.key] += span.fit
    text, key_of = parsed.term.text, direction.target.key
    spellings = map("".join, permutations(text)) if text.isupper() and len(text) <= _ACRONYM else [text]
    named: Named = dict.fromkeys(sorted(fits, key=lambda key: -fits[key])[:_SPANS])
    named |= dict.fromkeys([*map(key_of, spellings), *sorted(parsed.compounds), *related.paraphrased])
    named |= {found[0].key: "" for found in spans if found and found[0].fit > ALIGNED}
    named |= parsed.in_dictionary
    named |= {key_of(suggestion): suggestion for suggestion in parsed.term.suggestions}
    return {key: form for key, form in named.items() if key}


def _candidates(
    store: Store, lang: str, terms: Sequence[Term], numbered: list[list[int]], named: list[Named]
) -> list[list[Candidate]]:
    """Each term's candidates, those with an entry first."""
    by_number = {entry.number: entry for entry in store.numbered(lang, sorted(set(chain.from_iterable(numbered))))}
    by_key = {entry.key: entry for entry in by_number.values()}
    by_key |= store.entries(lang, sorted(set(chain.from_iterable(named)) - by_key.keys()))
    candidates = []
    for term, numbers, forms in zip(terms, numbered, named, strict=True):
        entries = [*map(by_number.__getitem__, numbers), *filter(None, map(by_key.get, forms))]
        found = {e.key: Candidate(e.key, e, forms.get(e.key) or "") for e in entries if is_visible(e, term.hidden)}
        loose = [Candidate(key, None, form) for key, form in forms.items() if form is not None and key not in found]
        candidates.append([*found.values(), *loose])
    return candidates


def _counts(store: Store, searches: dict[int, ClueSearch], numbers: list[list[int]]) -> dict[int, ClueCounts]:
    return dict(zip(searches, store.count_clues([*searches.values()], [numbers[i] for i in searches]), strict=True))


def _holding(parsed: ParsedTerm, direction: Direction) -> ClueSearch:
    sources = tuple(direction.sources(*group) for group in SOURCES.values())
    return ClueSearch(parsed.key, sources, direction.targets(*TARGETS), parsed.term.hidden)


def _scattered(parsed: ParsedTerm, direction: Direction) -> ClueSearch:
    fields, (first, *rest) = direction.sources("title", "abstract"), (word.word for word in parsed.words)
    where = And(tuple(anywhere(fields, word) for word in rest))
    return ClueSearch(first, (fields,), direction.targets(*NEARBY_TARGETS), where=where)


def _quoted(term: Term, direction: Direction) -> ClueSearch:
    fields = direction.targets("abstract", "text")
    return ClueSearch(direction.target.key(term.text), (fields,), direction.targets(*NEARBY_TARGETS))


def _cosines(store: Store, direction: Direction, terms: list[Entry | None], numbers: list[list[int]]) -> list[Floats]:
    """The cosine of each term's context vector with those of its candidates."""
    known = [i for i, entry in enumerate(terms) if entry and numbers[i] and store.summary.passages < 200]
    vectors = store.vectors(direction.source.code, [entry.number for i in known if (entry := terms[i])], "sparse")
    searches = {
        i: VectorSearch(vector, len(numbers[i]), tuple(numbers[i]))
        for i, vector in zip(known, vectors, strict=True)
        if vector
    }
    found = dict(zip(searches, map(dict, store.nearest(direction.target.code, [*searches.values()])), strict=True))
    return [np.array([found.get(i, {}).get(n, 0) for n in held], np.float32) for i, held in enumerate(numbers)]
