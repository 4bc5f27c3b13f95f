"""Fitting the ranker and the generator to a project, as the last step of a build."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from numpy.typing import NDArray

from ...core.named_arrays import from_tables, to_tables
from ...core.progress import track
from ...language.analyzers import ENGLISH
from ...store.protocol import Pair, Store, Tables
from ..examples import list_examples
from ..terms import Direction
from .candidates.generation.patterns import learn_patterns
from .candidates.generation.search import GenerationModel
from .candidates.generation.transliteration import learn_transliteration
from .method import GENERATION_TABLE, LearnedRanker
from .model.weights import TABLE, Weights, default_weights

_MOST_PAIRS = 50_000  # Keyword pairs that are learned from.
_FEW_ENTRIES = 10_000
_LINKED = 1.5  # So often two words must be aligned to count as a pair of cognates.


def fitted_tables(store: Store, start: tuple[Weights, Weights] | None = None) -> dict[str, NDArray[Any]]:
    """For each direction: the generator's model, and the weights adapted to the corpus's own keyword pairs."""
    tables: dict[str, NDArray[Any]] = {}
    pairs = list(islice(store.all_pairs(), _MOST_PAIRS))
    for source, weights in track(
        list(zip((ENGLISH, store.summary.lang), start or default_weights(), strict=True)), "Tuning the ranker"
    ):
        direction = Direction.of(source, store.summary.lang)
        ranker = LearnedRanker(store, direction, generation_model(store, pairs, direction), weights)
        tables |= to_tables(ranker.generation, f"{GENERATION_TABLE}.{direction.side}")
        tables |= to_tables(ranker.fit(list_examples(pairs, direction), weights).weights, f"{TABLE}.{direction.side}")
    return tables


def generation_model(store: Store, pairs: Sequence[Pair], direction: Direction) -> GenerationModel:
    """Patterns from the keyword pairs, and a character model from the cognates among all pairs of words."""
    words = (pair[:: -1 if direction.side else 1] for pair in _word_pairs(store))
    return GenerationModel(
        learn_patterns(pairs, store.links, direction), learn_transliteration((a, b) for a, b in words)
    )


def is_fitted_for_this_release(tables: Tables) -> bool:
    """Whether an index's weights are for the features that the ranker now measures."""
    names = f"{TABLE}.0.network.names"
    return (
        f"{names}.json" in tables and from_tables(tuple[str, ...], tables, names) == default_weights()[0].network.names
    )


def _word_pairs(store: Store) -> Iterator[tuple[str, ...]]:
    """Words that translate each other, English first. Alignments are noisier, and only make up for a dictionary."""
    links = store.links
    yield from links.phrasebook.all()
    for english, foreign, weight, _ in links.aligned.all() if store.summary.dictionary_entries < _FEW_ENTRIES else ():
        if weight >= _LINKED:
            forms = links.vocabularies[0].form(english), links.vocabularies[1].form(foreign)
            if forms[0].endswith("s") == forms[1].endswith("s"):
                yield forms
