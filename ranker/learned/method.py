"""`best`, from terms to ranked candidates. This is the place to start reading the ranker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self

import numpy as np

from ...core.named_arrays import from_tables
from ...language.encoder import Encoder
from ...store.protocol import Store
from ...store.query import Query
from ...store.schema.encoder import encoder_of
from ...store.schema.link_table import LinkTable
from ..terms import Direction, Example, Ranked, Term
from .candidate_set import CandidateSet
from .candidates.generation.search import GenerationModel
from .candidates.normalisation import is_in_target_language, normalised
from .candidates.parsing import TermParser
from .features.registry import features
from .model.network import softmax
from .model.training import TrainingGroup, refine
from .model.weights import TABLE, Weights, default_weights
from .opinions import sense
from .opinions.fidelity import fidelity
from .opinions.meaning import Meanings
from .opinions.preference import preferred
from .opinions.suggestions import suggested
from .retrieval import retrieve
from .scoring import Opinion, rank_candidates

GENERATION_TABLE = "generation"

_BATCH = 200
_GROUPS = 200  # More of a corpus's own pairs cost time and add nothing.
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
        return [
            rank_candidates(pool, self.weights, self._opinions(pool.parsed.term, meanings), limit, explain)
            for pool, meanings in self._candidate_sets(terms, self.encoder)
        ]

    @property
    def is_calibrated(self) -> bool:
        """The default calibration is for the languages that have a file. Another needs pairs of its own."""
        return self.direction.languages[1].has_file or self.weights.calibration.terms >= _CALIBRATED

    def is_misdirected(self, text: str) -> bool:
        """Whether a term was typed in the language that it should be translated into."""
        return is_in_target_language(text, self.store, self.direction)

    def normalised(self, terms: Sequence[Term]) -> list[Term]:
        """The terms as they are looked up."""
        source = self.direction.source
        return [
            replace(term, part_of_speech=sense.part_of_speech_in(term, source))
            if term.context and not term.part_of_speech
            else term
            for term in normalised(terms, self.store, self.store.links, self.direction)
        ]

    def fit(self, examples: Sequence[Example], start: Weights | None = None) -> Self:
        """With the default weights, or those of `start`, refined and calibrated on the first of these examples."""
        weights = start or default_weights()[self.direction.side]
        return replace(self, weights=adapted(weights, [group for _, group in self.groups(examples[:_GROUPS])]))

    def groups(self, examples: Sequence[Example]) -> Iterator[tuple[CandidateSet, TrainingGroup]]:
        """The examples as features. One with no candidates gives no group."""
        for example, (pool, _) in zip(examples, self._candidate_sets([e.term for e in examples], None), strict=True):
            if pool.candidates:
                shown = np.array(pool.unmarked)
                right = np.isin(shown, shown[[candidate.key in example.right for candidate in pool.candidates]])
                weight = _COPIED if example.right == {self.direction.target.key(example.term.text)} else 1
                yield pool, TrainingGroup(features(pool)[1], np.append(right, not right.any()), weight, fidelity(pool))

    def _candidate_sets(
        self, terms: Sequence[Term], encoder: Encoder | None
    ) -> Iterator[tuple[CandidateSet, Meanings | None]]:
        for start in range(0, len(terms), _BATCH):
            batch = self.normalised(terms[start : start + _BATCH])
            meanings = Meanings(encoder, self.store, self.direction, batch) if encoder else None
            hints = meanings.neighbours if meanings else {}
            parsed = list(map(self._parser, batch))
            for pool in retrieve(self.store, self.generation, self.direction, parsed, hints):
                yield pool, meanings

    @cached_property
    def _parser(self) -> TermParser:
        return TermParser(self.store.links, self.direction)

    def _opinions(self, term: Term, meanings: Meanings | None) -> dict[str, Opinion]:
        """By the names that `--explain` shows, in the order in which they are heard."""
        opinions: dict[str, Opinion] = {"fidelity": lambda pool, _: fidelity(pool)}
        if meanings:
            opinions["meaning"] = meanings.opinion
        if term.part_of_speech:
            opinions["part of speech"] = sense.part_of_speech
        if term.context:
            opinions["sentence"] = partial(sense.sense, self.store)
        if term.suggestions:
            opinions["suggestion"] = suggested
        if self.prefer:
            opinions["preferred papers"] = partial(preferred, self.store, self.prefer)
        return opinions


def adapted(weights: Weights, groups: Sequence[TrainingGroup]) -> Weights:
    """Refines the network, and calibrates on its answers from before, which had not seen these terms."""
    outcomes = [outcome(weights, group) for group in groups if group.weight == 1]
    return Weights(refine(weights.network, groups), weights.calibration.fitted(outcomes, _CALIBRATION_STIFFNESS))


def outcome(weights: Weights, group: TrainingGroup) -> tuple[float, bool]:
    """The uncalibrated chance of the first answer, and whether it is right."""
    chances = softmax(weights.network.scores(group.features) + group.offsets)[:-1]
    return float(chances.max()), bool(group.right[chances.argmax()])
