"""`best`, from terms to ranked candidates. This is the place to start reading the ranker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from ...core.arrays import Floats
from ...core.named_arrays import from_tables
from ...core.parallel import one_blas_thread
from ...language.encoder import Encoder
from ...store.protocol import Store
from ...store.query import Query
from ...store.schema.encoder import encoder_of
from ...store.schema.link_table import LinkTable
from ..terms import Direction, Example, Ranked, Term
from .candidate_set import CandidateSet
from .candidates.generation.search import GenerationModel, Generator
from .candidates.normalisation import is_in_target_language, normalised
from .candidates.parsing import TermParser
from .features.registry import features
from .model.network import Network, softmax
from .model.training import TrainingGroup, refine
from .model.weights import TABLE, Weights, default_weights
from .preference import with_preferred_uses
from .retrieval import retrieve
from .scoring import rank_candidates
from .senses.evidence import with_senses
from .senses.sentence import with_parts_of_speech
from .similarity import nearest_entries, with_similarities, with_substitutions

GENERATION_TABLE = "generation"
GROUPS = 200  # More of a corpus's own pairs cost time and add nothing.

_BATCH = 200
_REMEMBERED = 2000  # Rankings.
_COPIED = 0.3  # The weight of a keyword that is the same in both lists, as it was often just left untranslated.
_CALIBRATION_STIFFNESS = 40.0
_CALIBRATED = 100  # Terms.


@dataclass(frozen=True)
class LearnedRanker:
    """The learned ranker, for one direction. `prefer` names papers whose usage is favoured."""

    store: Store
    direction: Direction
    generation: GenerationModel
    weights: Weights
    encoder: Encoder | None = None
    prefer: Query | None = None

    @classmethod
    def of(cls, store: Store, direction: Direction) -> Self:
        """With what was fitted when the index was built, or else the default weights."""
        tables, side = store.tables, direction.side
        if not any(name.startswith(TABLE) for name in tables):
            return cls(store, direction, GenerationModel(LinkTable.of(()), LinkTable.of(())), default_weights()[side])
        generation = from_tables(GenerationModel, tables, f"{GENERATION_TABLE}.{side}")
        return cls(store, direction, generation, from_tables(Weights, tables, f"{TABLE}.{side}"), encoder_of(tables))

    def rank(self, terms: Sequence[Term], limit: int, explain: bool = False) -> list[list[Ranked]]:
        """The likeliest translations of each term."""
        plain, known = self.normalised(terms), self._rankings
        if len(known) > _REMEMBERED:
            known.clear()
        found = {term: own[1][:limit] for term in plain if not explain and (own := known.get(term)) and own[0] >= limit}
        new = [term for term in dict.fromkeys(plain) if term not in found]
        for batch in (new[start : start + _BATCH] for start in range(0, len(new), _BATCH)):
            found.update(zip(batch, rank_candidates(self._retrieved(batch), self.weights, limit, explain), strict=True))
        known.update((term, (limit, found[term])) for term in new if not explain)
        return [list(found[term]) for term in plain]

    @property
    def is_calibrated(self) -> bool:
        """The default calibration is for the languages that have a file. Another needs pairs of its own."""
        return self.direction.languages[1].has_file or self.weights.calibration.terms >= _CALIBRATED

    def is_misdirected(self, text: str) -> bool:
        """Whether a term was typed in the language that it should be translated into."""
        return is_in_target_language(text, self.store, self.direction)

    def normalised(self, terms: Sequence[Term]) -> list[Term]:
        """The terms as they are looked up."""
        plain = normalised(terms, self.store, self.store.links, self.direction)
        return with_parts_of_speech(plain, self.direction.source)

    def candidate_sets(self, terms: Sequence[Term]) -> Iterator[CandidateSet]:
        """The candidates of each term, with all the evidence that the features need."""
        for start in range(0, len(terms), _BATCH):
            yield from self._retrieved(self.normalised(terms[start : start + _BATCH]))

    def fit(self, examples: Sequence[Example], start: Weights | None = None) -> Self:
        """With the default weights, or those of `start`, refined and calibrated on the first of these examples."""
        weights = (start or default_weights()[self.direction.side]).for_language(self.direction.languages[1])
        return replace(self, weights=adapted(weights, [group for _, group in self.groups(examples[:GROUPS])]))

    def groups(self, examples: Sequence[Example]) -> Iterator[tuple[CandidateSet, TrainingGroup]]:
        """The examples as features, without the encoder, which is slow. One with no candidates gives no group."""
        for batch in (examples[start : start + _BATCH] for start in range(0, len(examples), _BATCH)):
            pools = list(replace(self, encoder=None).candidate_sets([example.term for example in batch]))
            for i, rows in sorted(features(pools), key=lambda each: each[0]):
                yield pools[i], training_group(pools[i], rows, batch[i])

    def _retrieved(self, terms: Sequence[Term]) -> list[CandidateSet]:
        store, direction, encoder = self.store, self.direction, self.encoder
        nearest = nearest_entries(encoder, store, direction, terms) if encoder else {}
        pools = retrieve(store, self._generator, direction, list(map(self._parser, terms)), nearest)
        pools = with_senses(store, direction, pools)
        if self.prefer:
            pools = [with_preferred_uses(store, self.prefer, pool) for pool in pools]
        if not encoder:
            return pools
        return [
            with_similarities(encoder, pool, nearest[pool.parsed.term])
            if pool.senses is None
            else with_substitutions(encoder, pool, self.weights.network)
            for pool in pools
        ]

    @cached_property
    def _rankings(self) -> dict[Term, tuple[int, list[Ranked]]]:
        """The latest rankings with their limits. A list's terms share parts, and a verdict asks for a term again."""
        return {}

    @cached_property
    def _generator(self) -> Generator:
        return Generator(self.store, self.generation, self.direction)

    @cached_property
    def _parser(self) -> TermParser:
        return TermParser(self.store.links, self.direction)


def training_group(pool: CandidateSet, rows: Floats, example: Example) -> TrainingGroup:
    """The features of a term's candidates, and which of them are right."""
    shown = np.array(pool.unmarked)
    right = np.isin(shown, shown[[candidate.key in example.right for candidate in pool.candidates]])
    weight = _COPIED if example.right == {pool.direction.target.key(example.term.text)} else 1
    return TrainingGroup(rows, np.append(right, not right.any()), weight)


def adapted(weights: Weights, groups: Sequence[TrainingGroup]) -> Weights:
    """Refines the network, and calibrates on its answers from before, which had not seen these terms."""
    with one_blas_thread():
        outcomes = [outcome(weights.network, group) for group in groups if group.weight == 1]
    calibration = weights.calibration.fitted(outcomes, _CALIBRATION_STIFFNESS)
    return replace(weights, network=refine(weights.network, groups), calibration=calibration)


def outcome(network: Network, group: TrainingGroup) -> tuple[float, bool]:
    """The uncalibrated chance of the first answer, and whether it is right."""
    chances = softmax(network.scores(group.features))[:-1]
    return float(chances.max()), bool(group.right[chances.argmax()])
