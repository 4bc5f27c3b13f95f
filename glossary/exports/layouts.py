"""The columns of the sheets that are exported. `review.imports` reads each of them back."""

from collections.abc import Sequence

from ...language.analyzers import analyzer
from ...ranker.terms import Status
from ..entries import Glossary, GlossaryEntry
from ..review.concepts import Concept, TermBase
from ..review.decisions import Decision, TermStatus
from .conversion import other_translations
from .remarks import citation, examples
from .spreadsheets import Cells, Sheet
from .stamps import Stamp

_TERM_WIDTH = 36
# After those of the two languages. Proposed repeats the translation, so that an edit to it shows.
_REVIEW_COLUMNS = {
    "Decision": 11,
    "Note": 20,
    "Confidence": 12,
    "Papers": 9,
    "Status": 11,
    "Variants": 30,
    "Alternatives": 40,
    "Term in use": 60,
    "Translation in use": 60,
    "Source": 50,
    "Proposed": 0,
    "Close rivals": 30,
    "Forbidden": 30,
    "Part of speech": 16,
    "Gender": 11,
    "Count": 9,
    "Stamp": 0,
}
_DECISIONS = ("accept", "admit", "reject", "deprecate", "exclude", "forget")


def for_review(glossary: Glossary) -> Sheet:
    """A row for each entry, the open ones too."""
    languages = dict.fromkeys((analyzer(glossary.source).name, analyzer(glossary.target).name), _TERM_WIDTH)
    entries, unsure = glossary.all_entries, {entry.term for entry in glossary.unsure}
    is_open = [entry.is_open or entry.term in unsure for entry in entries]
    rows = [_review_row(entry, glossary, flag) for entry, flag in zip(entries, is_open, strict=True)]
    highlighted = [position for position, flag in enumerate(is_open) if flag]
    return Sheet("Glossary", languages | _REVIEW_COLUMNS, rows, {"Decision": _DECISIONS}, highlighted)


def by_concept(termbase: TermBase) -> Sheet:
    """A row for each concept, and a column for each language and status that has any term."""
    rows = [_concept_row(concept, termbase.languages) for concept in termbase.concepts]
    names = [analyzer(lang).name for lang in termbase.languages]
    filled = {heading for row in rows for heading, cell in row.items() if cell}
    headings = [heading for heading in (rows[0] if rows else names) if heading in filled or heading in names]
    return Sheet("Term base", dict.fromkeys(headings, _TERM_WIDTH), [[row[each] for each in headings] for row in rows])


def of_decisions(decisions: Sequence[Decision], lang: str) -> list[list[str]]:
    """A header and a row for each decision, with all that it holds."""
    names = ["English", analyzer(lang).name]
    has_statuses = any(each.english_status or each.foreign_status for each in decisions)
    header = [*names, "Decision", "Note", "Time", *(f"{name} status" for name in names if has_statuses)]
    rows = (
        [each.english, each.foreign, verdict_word(each), each.note, each.time]
        + [status or "" for status in (each.english_status, each.foreign_status) if has_statuses]
        for each in decisions
    )
    return [header, *rows]


def verdict_word(decision: Decision) -> str:
    """What was decided, in one word."""
    return "excluded" if decision.is_exclusion else decision.verdict.value


def _review_row(entry: GlossaryEntry, glossary: Glossary, is_open: bool) -> Cells:
    others, is_accepted = other_translations(entry, glossary), entry.status is Status.ACCEPTED
    cells = {
        "term": entry.term,
        "translation": entry.translation,
        "note": entry.note,
        "admitted": "; ".join(term.text for term in others if term.status is TermStatus.ADMITTED),
        "forbidden": "; ".join(term.text for term in others if term.status is not TermStatus.ADMITTED),
    }
    return [
        entry.term,
        entry.translation,
        "accept" if is_accepted else "",
        entry.note,
        entry.confidence,
        entry.papers,
        "open" if is_open else entry.status.value,
        cells["admitted"],
        "; ".join(other.text for other in entry.alternatives),
        *examples(entry),
        citation(entry),
        entry.translation,
        "; ".join(rival.text for rival in entry.rivals),
        cells["forbidden"],
        entry.part_of_speech,
        entry.gender,
        entry.occurrences,
        str(Stamp.of(entry.revision, is_accepted, cells)),
    ]


def _concept_row(concept: Concept, languages: Sequence[str]) -> dict[str, str]:
    row = {}
    for lang in languages:
        name, first = analyzer(lang).name, concept.terms_in(lang, TermStatus.PREFERRED)[:1]
        for status in TermStatus:
            heading = name if status is TermStatus.PREFERRED else f"{name} ({status})"
            row[heading] = " | ".join(term.text for term in concept.terms_in(lang, status))
        noted = (term for term in concept.terms_in(lang) if term.note)
        row[f"{name} note"] = "; ".join(term.note if term in first else f"{term.text}: {term.note}" for term in noted)
    return row
