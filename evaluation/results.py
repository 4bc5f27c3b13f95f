"""The plan and the results of an evaluation."""

from dataclasses import dataclass

from ..core.errors import QueryError
from ..language.analyzers import ENGLISH
from ..ranker.methods import METHODS
from ..store.protocol import Summary
from .clue_table import ClueTable
from .metrics import Calibration, Estimate, Scores

EVERY_KEYWORD = "every-keyword"
PROTOCOLS = ("blind", "paper", EVERY_KEYWORD)


@dataclass(frozen=True)
class Plan:
    """How to evaluate. `filtered` applies the report's filter to the keyword pairs, and `limit` samples the terms."""

    protocol: str = "blind"
    source: str = ENGLISH
    methods: tuple[str, ...] = METHODS
    folds: int = 10
    seed: int = 1
    filtered: bool = True
    limit: int | None = None
    suggester: bool = False  # Whether the project's language model is compared with `best`.

    def __post_init__(self) -> None:
        if self.protocol not in PROTOCOLS:
            raise QueryError(f"there is no protocol {self.protocol!r}; choose from {', '.join(PROTOCOLS)}")
        if not self.methods or self.folds < 2 or self.seed < 0 or (self.limit is not None and self.limit < 1):
            raise QueryError("an evaluation needs a method, 2 folds or more, a seed from 0 and a limit from 1")


@dataclass(frozen=True)
class Outcome:
    """How one method did on one term: the rank of the first right translation or 0, and its first answers."""

    term: str
    right: tuple[str, ...]
    rank: int
    answers: tuple[str, ...]
    confidence: float | None


@dataclass(frozen=True)
class Rate:
    """A fraction: `count / of`."""

    count: int
    of: int

    def __str__(self) -> str:
        return f"{self.count / self.of:.1%}" if self.of else "-"


@dataclass(frozen=True)
class Faults:
    """How often a method's lists go wrong in each of the ways that the report's section 7.1 names."""

    empty: Rate  # Of lists.
    untranslated: Rate  # Of candidates: those in the term's own language.
    fragment_first: Rate  # Of lists whose first right translation has several words: a part of it ranks higher.
    no_clue: Rate  # Of lists that are not empty: no candidate has a score.


@dataclass(frozen=True)
class Ablation:
    """The change in MRR and in top-1 without a clue. A clue that helps has a negative one."""

    clue: str
    mrr: Estimate
    top1: Estimate


@dataclass(frozen=True)
class MethodResult:
    """How one method did. Only a method that gives confidences has a calibration."""

    method: str
    scores: Scores
    faults: Faults
    calibration: Calibration | None
    ablation: tuple[Ablation, ...]
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True)
class Comparison:
    """The top-1 of termclue, of the language model, or of both, and how it differs from that of the model alone."""

    system: str
    top1: Estimate
    gain: Estimate
    better: int  # Terms that it gets right and the model wrong.
    worse: int
    answers: dict[str, str]  # The first answer, by term.


@dataclass(frozen=True)
class Evaluation:
    """The report's tables for one corpus. Two evaluations with the same signature have the same figures."""

    signature: str
    plan: Plan
    terms: int
    corpus: Summary
    clues: ClueTable
    methods: tuple[MethodResult, ...]
    notes: tuple[str, ...] = ()
    format: int = 1
    suggester: tuple[Comparison, ...] = ()

    def __getitem__(self, method: str) -> MethodResult:
        return {result.method: result for result in self.methods}[method]
