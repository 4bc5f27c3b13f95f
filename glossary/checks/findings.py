"""What the check of a draft returns."""

from dataclasses import dataclass
from enum import StrEnum

from ...ranker.evidence.snippets import Snippet
from ...ranker.results import Evidence


class DraftFault(StrEnum):
    """What is wrong with a translation, the gravest first."""

    FORBIDDEN = "forbidden"  # A decision rejects it.
    UNUSED = "unused"  # A decision accepts another.
    NUMBER = "number"  # A number was changed, dropped or added.
    MISSING = "missing"  # A paragraph, or a part of a submission, is in only one language.
    UNUSUAL = "unusual"  # The field does not use it, and has a usual one.
    INCONSISTENT = "inconsistent"  # The draft has another for the same term.


@dataclass(frozen=True)
class DraftFinding:
    """A `term` of the source, what was `found` for it in the translation, and what to write instead.

    `segment` is the unit's id, or its number from 1. `source` and `target` are the sentences, with the term and what
    was found marked. `confidence` is the one that `translate` gives the suggestion.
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


@dataclass(frozen=True)
class DraftReport:
    """The findings, in the draft's order. `notes` say what could not be checked, or holds for all suggestions."""

    name: str
    source: str
    target: str
    segments: int
    findings: tuple[DraftFinding, ...]
    notes: tuple[str, ...] = ()
