"""The results of a look-up: answers and their translations."""

from dataclasses import dataclass, field

from .evidence.quotations import Evidence
from .terms import Status

__all__ = ["Answer", "Evidence", "TranslatedPart", "Translation"]


@dataclass(frozen=True)
class Translation:
    """One way to say a term. `confidence` is the chance that the authors use it; only `best` gives one."""

    text: str
    key: str
    confidence: float | None
    score: float
    status: Status = Status.ATTESTED
    papers: int = 0  # Number of papers that use it, for this term or any other.
    listed: int = 0  # Papers whose keyword lists pair it with the term.
    suggested: bool = False
    variants: tuple[str, ...] = ()
    clues: dict[str, float] = field(default_factory=dict)  # Shares of the score. One that counts against is negative.
    evidence: tuple[Evidence, ...] = ()


@dataclass(frozen=True)
class TranslatedPart:
    """A piece of a term and its translation, where no paper has the translation of the whole."""

    term: str
    translation: Translation


@dataclass(frozen=True)
class Answer:
    """The translations of a term, the best first, and what else the reader should know."""

    term: str
    source: str
    target: str
    method: str
    translations: tuple[Translation, ...]
    note: str = ""  # Says in words what the fields below say.
    corrected: str = ""  # The term that was looked up, if the one that was typed seems misspelt.
    wrong_direction: bool = False  # The term is in the other language, so `source` and `target` have changed places.
    calibrated: bool = True  # Whether confidences were fitted for this language.
    preferred: int | None = None  # How many papers match the query whose usage is favoured.
    parts: tuple[TranslatedPart, ...] = ()
    remarks: tuple[str, ...] = ()  # The sentences of `note` that hold for any term, such as that a suggester failed.
