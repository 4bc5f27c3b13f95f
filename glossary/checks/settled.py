"""Whether a decision made since a check has answered one of its findings."""

from ..review.identity import term_key
from ..review.reviewed import Reviewed
from .findings import DraftFault, DraftFinding
from .keywords import Fault, Finding


def is_settled(finding: DraftFinding | Finding, reviewed: Reviewed, source: str = "") -> bool:
    """Whether the translation is now allowed, or the decision against it is gone. `source` is a draft's language."""
    if isinstance(finding, Finding):
        term, found, source = finding.keyword, finding.given, finding.source
    else:
        term, found = finding.term, finding.found
    if finding.fault in (Fault.MISSING, Fault.LENGTH, DraftFault.NUMBER):
        return False
    direction = reviewed.translator.direction(source)
    ruling = reviewed.decisions.ruling(term, direction)
    is_lifted = {DraftFault.FORBIDDEN.value: not ruling.rejected, DraftFault.UNUSED.value: not ruling.accepted}
    return ruling.allows(term_key(found, direction.target.code)) or is_lifted.get(finding.fault, False)
