"""The remark, examples and citation of a glossary's entry, as several formats show them."""

from ...ranker.terms import Status
from ...ranker.verdicts.assessment import Verdict
from ..entries import GlossaryEntry
from ..forms import one_line


def remark(entry: GlossaryEntry) -> str:
    """How far to trust the entry, in one line."""
    is_decided = entry.status in (Status.ACCEPTED, Status.ADMITTED)
    rivals = ", ".join(rival.text for rival in entry.rivals if not rival.guess)
    parts = (
        f"{entry.status.capitalize()} in review" if is_decided else f"Confidence {entry.confidence:.2f}",
        f"used in {_counted(entry.papers, 'paper')}" if entry.papers else "",
        f"doubtful: {entry.reason.removesuffix('.')}" if entry.verdict is Verdict.DOUBTFUL else "",
        "left untranslated" if entry.status is Status.KEPT else "",
        f"the term occurs {_counted(entry.occurrences, 'time')}" if entry.occurrences else "",
        f"close rivals: {rivals}" if rivals else "",
    )
    return one_line("; ".join(filter(None, parts)))


def examples(entry: GlossaryEntry) -> tuple[str, str]:
    """A sentence with the term and one with its translation, where there are any."""
    for evidence in entry.evidence:
        term = entry.context or (evidence.term.text if evidence.term else "")
        return one_line(term), one_line(evidence.translation.text)
    return one_line(entry.context), ""


def citation(entry: GlossaryEntry) -> str:
    """The paper that `examples` quotes."""
    for evidence in entry.evidence:
        year = f"({evidence.year})" if evidence.year else ""
        return one_line(f"{evidence.title or evidence.source} {year} {evidence.link}")
    return ""


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
