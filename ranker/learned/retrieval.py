"""Retrieving the candidate sets of a batch of terms, in a fixed number of requests to the store."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, permutations
from typing import Any

import numpy as np
from msgspec.structs import replace

from ...core.arrays import Floats
from ...core.fields import PROSE_RESOURCES
from ...language.analyzers import ENGLISH, Analyzer
from ...store.protocol import ClueCounts, ClueSearch, Entry, Pair, Store, VectorSearch
from ...store.query import And, anywhere
from ...store.schema.index import FEW_PASSAGES
from ..terms import Direction, Term, is_visible
from .candidate_set import NEARBY_TARGETS, SOURCES, TARGETS, Candidate, CandidateSet
from .candidates.generation.search import Generator, Hypothesis
from .candidates.paraphrases import RelatedTerms, find_related, pairs_by_key
from .candidates.parsing import word_search
from .candidates.projection import ALIGNED, Projection, project
from .parsed_term import ParsedTerm

_PASSAGES = 14
_ENOUGH = 4  # With this many passages, weaker clues are not looked up, and nothing is generated.
_SPANS = 20  # Candidates that a term's passages may add.
_ACRONYM = 4  # Letters, which the other language may put in any order.

Named = dict[str, str | None]  # Candidates by key. Those with a form, even an empty one, need no entry.


def retrieve(
    store: Store,
    generate: Generator,
    direction: Direction,
    parsed: Sequence[ParsedTerm],
    hints: Mapping[Term, Sequence[int]],
) -> list[CandidateSet]:
    """The candidate set of each term. `hints` are the numbers of further entries to consider."""
    source, target = direction.source.code, direction.target.code
    terms, keys = [each.term for each in parsed], [each.key for each in parsed]
    passages = store.passages(source, keys, _PASSAGES)
    spans = [project(found, key, direction) for key, found in zip(keys, passages, strict=True)]
    pairs = [term.visible(found) for term, found in zip(terms, store.pairs(source, keys), strict=True)]
    rare = [i for i, found in enumerate(passages) if len(found) < _ENOUGH]
    related = find_related(store, direction, parsed, {keys[i] for i in rare})
    generated = dict(zip(rare, generate([(parsed[i], related[i]) for i in rare]), strict=True))
    hypotheses = [generated.get(i, []) for i in range(len(terms))]

    made_of = store.made_of(target, [word_search(each, direction) for each in parsed])
    numbered = [[*found, *hints.get(term, ())] for term, found in zip(terms, made_of, strict=True)]
    named = [_named(*facts, direction) for facts in zip(parsed, spans, related, pairs, hypotheses, strict=True)]
    candidates = _candidates(store, direction, parsed, numbered, named, hypotheses)

    numbers = [[c.entry.number for c in found if c.entry] for found in candidates]
    counts, scattered, quoted, sightings = _counts(
        store,
        {i: (_holding(each, direction), numbers[i]) for i, each in enumerate(parsed)},
        {i: (_scattered(parsed[i], direction), numbers[i]) for i in rare if " " in keys[i]},
        {i: (_quoted(terms[i], direction), numbers[i]) for i in rare},
        {place: (search, []) for place, search in _unlisted(store, direction, terms, candidates)},
    )
    for (i, j), seen in sightings.items():
        candidates[i][j] = replace(candidates[i][j], sightings=tuple(seen.papers.tolist()))
    own = store.entries(source, keys)
    entries = [entry if (entry := own.get(key)) and entry.count >= 2 else None for key in keys]
    cosines = _cosines(store, direction, entries if store.summary.passages < FEW_PASSAGES else [], numbers)
    rivals = pairs_by_key(store, target, (c.key for c in chain(*candidates) if c.entry and c.entry.listed_in))
    word_counts = (
        _aligned_counts(store, direction.side, (word.word for each in parsed for word in each.words)),
        _aligned_counts(store, 1 - direction.side, (word for c in chain(*candidates) for word in c.key.split())),
    )
    return [
        CandidateSet(
            direction,
            store.summary,
            parsed[i],
            entries[i],
            candidates[i],
            passages[i],
            spans[i],
            related[i],
            pairs[i],
            {
                c.key: [pair for pair in term.visible(rivals[c.key]) if pair.keys[direction.side] != term.key]
                for c in candidates[i]
                if c.key in rivals
            },
            counts[i],
            scattered.get(i),
            quoted.get(i),
            cosines[i],
            word_counts,
        )
        for i, term in enumerate(terms)
    ]


def _named(
    parsed: ParsedTerm,
    spans: list[list[Projection]],
    related: RelatedTerms,
    pairs: list[Pair],
    hypotheses: list[Hypothesis],
    direction: Direction,
) -> Named:
    """Candidate keys from passages, keyword lists, the generator, dictionaries, suggestions and acronyms."""
    fits: dict[str, float] = defaultdict(float)
    for span in chain.from_iterable(spans):
        fits[span.key] += span.fit
    text, key_of = parsed.term.text, direction.target.key
    spellings = map("".join, permutations(text)) if text.isupper() and len(text) <= _ACRONYM else [text]
    named: Named = dict.fromkeys(sorted(fits, key=lambda key: -fits[key])[:_SPANS])
    named |= dict.fromkeys([*map(key_of, spellings), *sorted(parsed.compounds), *related.paraphrased])
    named |= {found[0].key: "" for found in spans if found and found[0].fit > ALIGNED}
    named |= {pair.keys[1 - direction.side]: "" for pair in pairs}
    named |= {hypothesis.key: hypothesis.form for hypothesis in hypotheses}
    named |= parsed.in_dictionary
    named |= {key_of(text): text for source in parsed.term.suggestions for text in source.texts}
    return {key: form for key, form in named.items() if key}


def _candidates(
    store: Store,
    direction: Direction,
    terms: Sequence[ParsedTerm],
    numbered: list[list[int]],
    named: list[Named],
    generated: list[list[Hypothesis]],
) -> list[list[Candidate]]:
    """Each term's candidates, those with an entry first."""
    lang = direction.target.code
    by_number = {entry.number: entry for entry in store.numbered(lang, sorted(set(chain.from_iterable(numbered))))}
    by_key = {entry.key: entry for entry in by_number.values()}
    by_key |= store.entries(lang, sorted(set(chain.from_iterable(named)) - by_key.keys()))
    vocabulary = store.links.vocabularies[1 - direction.side]

    def spelt(key: str) -> str:
        return direction.target.join(vocabulary.form(word) or word for word in key.split())

    candidates = []
    for parsed, numbers, forms, hypotheses in zip(terms, numbered, named, generated, strict=True):
        entries = [*map(by_number.__getitem__, numbers), *filter(None, map(by_key.get, forms))]
        found: dict[str, Entry | None] = {e.key: e for e in entries if is_visible(e, parsed.term.hidden)}
        found |= {key: None for key, form in forms.items() if form is not None and key not in found}
        hypothesis = {each.key: each for each in hypotheses}.get
        suggested = {direction.target.key(text) for source in parsed.term.suggestions for text in source.texts}
        candidates.append(
            [
                Candidate(
                    key, entry, forms.get(key) or ("" if entry else spelt(key)), hypothesis(key), key in suggested
                )
                for key, entry in found.items()
                if key in suggested or not (key in parsed.of_homographs or _is_cut_short(key, direction.target))
            ]
        )
    return candidates


def _is_cut_short(key: str, lang: Analyzer) -> bool:
    """Whether a phrase ends in a negation, as "aprendizaje no" does."""
    return " " in key and key.rpartition(" ")[2] in lang.negation_keys


def _unlisted(
    store: Store, direction: Direction, terms: Sequence[Term], candidates: list[list[Candidate]]
) -> Iterator[tuple[tuple[int, int], ClueSearch]]:
    """By term and row, a search for each candidate that has no entry: the lexicon lacks a phrase that is seen once."""
    fields = direction.targets(*PROSE_RESOURCES), direction.targets("keywords")
    vocabulary = store.links.vocabularies[1 - direction.side]
    return (
        ((i, j), ClueSearch(candidate.key, fields, (), term.hidden))
        for i, term in enumerate(terms)
        for j, candidate in enumerate(candidates[i])
        if not candidate.entry
        and all(vocabulary.form(word) or word in direction.target.stop_keys for word in candidate.key.split())
    )


def _aligned_counts(store: Store, side: int, words: Iterable[str]) -> dict[str, float]:
    """An estimate of each word's count in aligned text: its count in prose × the share of prose that is bilingual."""
    sizes, vocabulary = store.summary.words, store.links.vocabularies[side]
    share = min(min(sizes.values()) / max(sizes[store.summary.lang if side else ENGLISH], 1), 1)
    return {word: vocabulary.count(word) * share * bool(store.summary.passages) for word in set(words)}


def _counts(store: Store, *groups: Mapping[Any, tuple[ClueSearch, list[int]]]) -> list[dict[Any, ClueCounts]]:
    """The counts of each group's searches and candidates, under the same keys, in one request."""
    asked = [each for group in groups for each in group.values()]
    found = iter(store.count_clues([search for search, _ in asked], [numbers for _, numbers in asked]))
    return [{key: next(found) for key in group} for group in groups]


def _holding(parsed: ParsedTerm, direction: Direction) -> ClueSearch:
    sources = tuple(direction.sources(*group) for group in SOURCES.values())
    return ClueSearch(parsed.key, sources, direction.targets(*TARGETS), parsed.term.hidden)


def _scattered(parsed: ParsedTerm, direction: Direction) -> ClueSearch:
    fields, (first, *rest) = direction.sources("title", "abstract", "segments"), (word.word for word in parsed.words)
    where = And(tuple(anywhere(fields, word) for word in rest))
    return ClueSearch(first, (fields,), direction.targets(*NEARBY_TARGETS), where=where)


def _quoted(term: Term, direction: Direction) -> ClueSearch:
    fields = direction.targets("abstract", "text")
    return ClueSearch(direction.target.key(term.text), (fields,), direction.targets(*NEARBY_TARGETS))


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
