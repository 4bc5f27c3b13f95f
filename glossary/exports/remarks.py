"""What several formats say of an entry."""

import hashlib

from ...language.text import fold
from ...ranker.terms import Status
from ..entries import GlossaryEntry
from ..forms import one_line

_STATUS = {
    Status.KEPT: "left untranslated",
    Status.COMPOSED: "composed from its parts",
    Status.UNATTESTED: "not attested",
}


def identifier(entry: GlossaryEntry) -> str:
    """An XML name that stays the same while the term does, so that a tool can update its copy."""
    return "c" + hashlib.sha256(fold(one_line(entry.term)).encode()).hexdigest()[:16]


def remark(entry: GlossaryEntry) -> str:
    """How far to trust the entry, in one line."""
    trust = "Accepted in review" if entry.status is Status.ACCEPTED else f"Confidence {entry.confidence:.2f}"
    papers = f"used in {entry.papers:,} paper{'s' * (entry.papers != 1)}" if entry.papers else ""
    return one_line("; ".join(filter(None, (trust, papers, _STATUS.get(entry.status), entry.note))))


def examples(entry: GlossaryEntry) -> tuple[str, str]:
    """A sentence with the term and one with its translation, where there are any."""
    for evidence in entry.evidence:
        term = entry.context or (evidence.term.text if evidence.term else "")
        return one_line(term), one_line(evidence.translation.text)
    return one_line(entry.context), ""


def citation(entry: GlossaryEntry) -> str:
    """The paper that `examples` quotes."""
    for evidence in entry.evidence:
        return one_line(f"{evidence.title} {f'({evidence.year})' if evidence.year else ''} {evidence.link}")
    return ""
