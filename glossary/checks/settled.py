"""Whether a decision made since a check has settled one of its findings."""

from ...ranker.terms import Direction
from ..review.decisions import Decisions
from ..review.identity import term_key
from .findings import DraftFault, DraftFinding
from .keywords import Finding


def is_settled(finding: DraftFinding | Finding, decisions: Decisions, direction: Direction) -> bool:
    """Whether the translation is now allowed, or the decision against it is gone."""
    if not finding.pair:
        return False
    ruling = decisions.ruling(finding.pair.term, direction)
    is_lifted = {DraftFault.FORBIDDEN.value: not ruling.rejected, DraftFault.UNUSED.value: not ruling.accepted}
    return ruling.allows(term_key(finding.pair.translation, direction.target.code)) or is_lifted.get(
        finding.fault, False
    )
