"""Fitting the ranker and the generator to a project, as the last step of a build."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from numpy.typing import NDArray

from ...core.array_files import pages_released
from ...core.named_arrays import from_tables, to_tables
from ...language.analyzers import ENGLISH, analyzer
from ...store.protocol import Pair, Store, Tables
from ..examples import list_examples
from ..terms import Direction, Example
from .candidates.generation.patterns import learn_patterns
from .candidates.generation.search import GenerationModel
from .candidates.generation.transliteration import learn_transliteration
from .method import GENERATION_TABLE, GROUPS, LearnedRanker, adapted
from .model.training import TrainingGroup
from .model.weights import TABLE, Weights, default_weights

if TYPE_CHECKING:
    from ...core.tasks import Stages

_EXAMPLES_IN_TASK = 100
_MOST_PAIRS = 50_000  # Keyword pairs that are learned from.
_FEW_ENTRIES = 10_000
_LINKED = 1.5  # So often two words must be aligned to count as a pair of cognates.


def fitting(open_store: Callable[[], Store]) -> "Stages[dict[str, NDArray[Any]]]":
    """For each direction: the generator's model, and the weights adapted to the corpus's own keyword pairs.

    Each task opens the store for itself, since it may run on another machine.
    """
    sides = 0, 1
    learned = yield "Learning from keywords", [partial(_learn, open_store, side) for side in sides]
    samples = [
        (side, generation, examples[start : start + _EXAMPLES_IN_TASK])
        for side, (generation, examples) in enumerate(learned)
        for start in range(0, len(examples), _EXAMPLES_IN_TASK)
    ]
    measured = yield "Trying the ranker", [partial(_groups, open_store, *sample) for sample in samples]
    groups: list[list[TrainingGroup]] = [[], []]
    for (side, *_), own in zip(samples, measured, strict=True):
        groups[side] += own
    weights = yield "Tuning the ranker", [partial(_adapted, open_store, side, groups[side]) for side in sides]
    tables: dict[str, NDArray[Any]] = {}
    for side in sides:
        tables |= to_tables(learned[side][0], f"{GENERATION_TABLE}.{side}")
        tables |= to_tables(weights[side], f"{TABLE}.{side}")
    return tables


def _learn(open_store: Callable[[], Store], side: int) -> tuple[GenerationModel, list[Example]]:
    store = open_store()
    pairs, direction = list(islice(store.all_pairs(), _MOST_PAIRS)), _direction(store, side)
    return generation_model(store, pairs, direction), list_examples(pairs, direction)[:GROUPS]


def _groups(
    open_store: Callable[[], Store], side: int, generation: GenerationModel, examples: Sequence[Example]
) -> list[TrainingGroup]:
    store = open_store()
    ranker = LearnedRanker(store, _direction(store, side), generation, default_weights()[side])
    with pages_released():
        return [group for _, group in ranker.groups(examples)]


def _adapted(open_store: Callable[[], Store], side: int, groups: Sequence[TrainingGroup]) -> Weights:
    return adapted(default_weights()[side].for_language(analyzer(open_store().summary.lang)), groups)


def _direction(store: Store, side: int) -> Direction:
    return Direction.of((ENGLISH, store.summary.lang)[side], store.summary.lang)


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
