"""From terms to a glossary."""

from collections.abc import Iterable

from ..core.progress import track
from ..core.text import fold
from ..ranker.results import Answer
from ..ranker.terms import Direction, Status
from .decisions import Ruling
from .entries import Glossary, GlossaryEntry
from .extraction import Found
from .reviewed import Reviewed

_ALTERNATIVES = 4


def compile_glossary(
    title: str, terms: Iterable[Found], reviewed: Reviewed, direction: Direction, min_confidence: float
) -> Glossary:
    """Translates the terms that the user has not excluded."""
    ruled = [(term, reviewed.decisions.ruling(term.forms[0], direction)) for term in terms]
    ruled = [(term, ruling) for term, ruling in ruled if not ruling.excluded]
    texts = [term.forms[0] for term, _ in ruled]
    answers = reviewed.answers(texts, direction.source.code, top=1 + _ALTERNATIVES, evidence=1)
    sure, unsure = [], []
    for (term, ruling), answer in zip(ruled, track(answers, "Translating", len(texts)), strict=True):
        entry = _entry(term, answer, ruling)
        (sure if entry.translation and entry.confidence >= min_confidence else unsure).append(entry)
    return Glossary(title, direction.source.code, direction.target.code, _sorted(sure), _sorted(unsure))


def _entry(term: Found, answer: Answer, ruling: Ruling) -> GlossaryEntry:
    if not answer.translations:
        return GlossaryEntry(answer.term, "", 0, Status.UNATTESTED, occurrences=term.occurrences, context=term.context)
    first, *others = answer.translations
    return GlossaryEntry(
        answer.term,
        first.text,
        first.confidence or 0,
        first.status,
        first.papers,
        term.occurrences,
        term.forms[1:],
        first.variants,
        term.context,
        answer.note if ruling.accepted else "",
        first.evidence,
        tuple(others),
    )


def _sorted(entries: Iterable[GlossaryEntry]) -> tuple[GlossaryEntry, ...]:
    return tuple(sorted(entries, key=lambda entry: (fold(entry.term), entry.term)))
