"""The results of look-ups: answers with their translations, and verified pairs."""

from dataclasses import dataclass, field

from .evidence.quotations import Evidence
from .terms import Status
from .verdicts.assessment import Assessment, Doubt, Verdict

__all__ = [
    "Answer",
    "Assessment",
    "Doubt",
    "Evidence",
    "Sense",
    "TranslatedPart",
    "Translation",
    "Verdict",
    "Verification",
]


@dataclass(frozen=True)
class Translation(Assessment):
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
    guess: bool = False  # Too weak to be an answer. It is listed only if it was suggested, or `top` was given.
    definition: str = ""  # From the user's term base, as is the domain.
    domain: str = ""


@dataclass(frozen=True)
class TranslatedPart:
    """A piece of a term, or a term near it, with its translation."""

    term: str
    translation: Translation


@dataclass(frozen=True)
class Sense:
    """Translations of an ambiguous word that mean the same. `gloss` has other words of the term's language for them."""

    translations: tuple[str, ...]
    gloss: tuple[str, ...]
    confidence: float
    evidence: Evidence | None = None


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
    parts: tuple[TranslatedPart, ...] = ()  # Where the papers lack the term, or the first translation is composed.
    remarks: tuple[str, ...] = ()  # The sentences of `note` that hold for any term, such as that a suggester failed.
    lacking: bool = False  # The papers lack the term: any translation that is listed is a guess.
    term_papers: int = 0  # Where they do, the papers that have the term itself, without a sure translation.
    nearest: tuple[TranslatedPart, ...] = ()  # Where they do, the most similar keywords that they have.
    chosen_by: str = "papers"  # Who put the first translation first: "papers", "suggestion", "model" or "user".
    senses: tuple[Sense, ...] = ()  # Of a word that was given with its sentence, if it has several.
    undecided: bool = False  # The sentence does not decide between the first two senses.


@dataclass(frozen=True)
class Verification(Assessment):
    """The verdict on a pair that the user brought. A doubtful one's `evidence` shows what it `means` instead."""

    term: str
    translation: str
    source: str
    target: str
    papers: int = 0  # Number of papers that use the translation, for this term or any other.
    evidence: tuple[Evidence, ...] = ()
    definition: str = ""  # From the user's term base, as is the domain.
    domain: str = ""
