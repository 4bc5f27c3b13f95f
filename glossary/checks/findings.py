"""Findings and reports: the result of checking a draft."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum

from ...ranker.evidence.snippets import Snippet
from ...ranker.results import Evidence

ID_LENGTH = 10


class Severity(StrEnum):
    """How much harm a fault does, by the three levels of MQM, the gravest first."""

    CRITICAL = "critical"  # The reader is told something false.
    MAJOR = "major"  # Something is lost, or the client's rule is broken.
    MINOR = "minor"


class DraftFault(StrEnum):
    """The kinds of fault in a translation, the gravest first."""

    NUMBER = "number"  # A number was changed, dropped or added. Its sign and its scale word are part of it.
    UNIT = "unit"
    COMPARISON = "comparison"  # Before a number: "at least", "<".
    NEGATION = "negation"
    OPPOSITE = "opposite"
    NAME = "name"  # A gene, drug, formula, symbol or cited author.
    FORBIDDEN = "forbidden"  # A decision rejects the translation.
    UNUSED = "unused"  # A decision accepts another.
    PLACEHOLDER = "placeholder"  # Or an address.
    SWAPPED = "swapped"  # Two terms changed places.
    MISSING = "missing"  # A clause, sentence or paragraph was left out, or a part of a submission is in one language.
    ADDED = "added"
    UNTRANSLATED = "untranslated"
    UNUSUAL = "unusual"  # The papers' verdict on the translation is `doubtful`.
    ACRONYM = "acronym"  # The translation defines one, and then uses another.
    INCONSISTENT = "inconsistent"  # The draft has another translation for the same term.

    @property
    def rank(self) -> int:
        """0 for the gravest."""
        return list(DraftFault).index(self)

    @property
    def severity(self) -> Severity:
        """The severity of every finding of this kind."""
        if self.rank <= DraftFault.NAME.rank:
            return Severity.CRITICAL
        return Severity.MAJOR if self.rank <= DraftFault.UNUSUAL.rank else Severity.MINOR


@dataclass(frozen=True)
class TermPair:
    """A term and a translation in their dictionary forms, as a term base should store them."""

    term: str
    translation: str


@dataclass(frozen=True)
class DraftFinding:
    """A `term` of the source, what was `found` for it in the translation, and what to write instead.

    `segment` is the unit's id, or its number from 1. `source` and `target` are the sentences, with the term and what
    was found marked. `confidence` is the one that `translate` gives the suggestion. `pair` is set where a decision on
    the term and what was found would settle the finding. `id` stays the same while the segment's text does.
    """

    fault: DraftFault
    segment: str
    term: str
    found: str
    suggestion: str
    message: str
    source: Snippet
    target: Snippet
    confidence: float | None = None
    evidence: tuple[Evidence, ...] = ()
    pair: TermPair | None = None
    severity: Severity = Severity.MAJOR  # Always the fault's. It is a field so that JSON has it.
    id: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        own = finding_id(self.fault, self.term, self.found, self.source.text, self.target.text)
        object.__setattr__(self, "id", self.id or own)
        object.__setattr__(self, "severity", self.fault.severity)


@dataclass(frozen=True)
class DraftReport:
    """The findings by severity, and then in the draft's order, without those that the user has `dismissed`.

    `ran` are the faults that were looked for, and `skipped` those that could not be, each with the reason. `notes` say
    what else was not checked, or holds for all suggestions.
    """

    name: str
    source: str
    target: str
    segments: int
    findings: tuple[DraftFinding, ...]
    notes: tuple[str, ...] = ()
    ran: tuple[DraftFault, ...] = ()
    skipped: dict[DraftFault, str] = field(default_factory=dict)
    dismissed: tuple[DraftFinding, ...] = ()


def finding_id(*parts: str) -> str:
    """A short digest of what identifies a finding."""
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:ID_LENGTH]
