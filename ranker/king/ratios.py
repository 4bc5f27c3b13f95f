"""How strong each pair of resources is as a clue: the log-likelihood ratio of the report's section 4.2."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from ...core.arrays import Floats
from ...store.protocol import Store
from ...store.query import Query
from ...store.schema.index import MIN_COUNT
from ..examples import keyword_examples
from ..terms import Direction, Example, Term
from .field_pairs import FieldPair, Grid, Ratio

PSEUDO_TERMS = 2  # Imagined terms for which a pair is no clue at all. They pull a ratio with little data towards 1.
_MOST_EXAMPLES = 3000


def listed_examples(store: Store, direction: Direction) -> list[Example]:
    """The corpus's keyword pairs with no list hidden, as in the report's Table 3. A large corpus gives a sample."""
    examples = keyword_examples(store.all_pairs(), direction)[:_MOST_EXAMPLES]
    return [Example(Term(example.term.text, example.term.key), example.right) for example in examples]


def estimate(
    store: Store,
    direction: Direction,
    pairs: Sequence[FieldPair],
    examples: Sequence[Example],
    where: Query | None = None,
) -> tuple[Ratio, ...]:
    """The log-likelihood ratio of each field pair.

        log mean over terms T of  p(w ∈ tr(T) | w ∈ target, T ∈ source) / p(w ∈ tr(T) | w ∈ lexicon)

    The mean is over the terms for which the first probability is defined, and `PSEUDO_TERMS` more with a ratio of 1.
    """
    ratios = _term_ratios(store, direction, pairs, examples, where)
    terms, found = np.isfinite(ratios).sum(axis=0), (ratios > 0).sum(axis=0)
    logs = np.log((np.nansum(ratios, axis=0) + PSEUDO_TERMS) / (terms + PSEUDO_TERMS))
    return tuple(
        Ratio(pair.clue, pair.source, pair.target, round(float(logs[i]), 4), int(terms[i]), int(found[i]))
        for i, pair in enumerate(pairs)
    )


def lexicon_size(store: Store, lang: str) -> int:
    """The number of entries that occur at least `MIN_COUNT` times. Rarer ones are keywords, and are numbered first."""
    total = store.summary.lexicon[lang]
    return total - bisect_left(range(total), MIN_COUNT, key=lambda number: store.numbered(lang, [number])[0].count)


def _term_ratios(
    store: Store, direction: Direction, pairs: Sequence[FieldPair], examples: Sequence[Example], where: Query | None
) -> Floats:
    """Likelihood ratios with shape (terms, pairs), NaN where undefined. Skips terms with no translation indexed."""
    lang, grid = direction.target.code, Grid(pairs)
    entries = store.entries(lang, sorted({key for example in examples for key in example.right}))
    numbers = {key: entry.number for key, entry in entries.items() if entry.count >= MIN_COUNT}
    usable = [example for example in examples if not example.right.isdisjoint(numbers)]
    right = [sorted(numbers[key] for key in example.right if key in numbers) for example in usable]
    searches = [grid.search(example.term, where) for example in usable]

    ratios, size = np.full((len(usable), len(pairs)), np.nan), lexicon_size(store, lang)
    for row, counts, sizes in zip(ratios, store.count_clues(searches, right), store.sizes(searches), strict=True):
        hits, words = grid.by_pair(counts.together).sum(axis=0), grid.by_pair(sizes)
        by_chance = len(counts.together) / size
        np.divide(hits, words * by_chance, out=row, where=words > 0)
    return ratios
