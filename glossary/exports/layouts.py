"""The columns of the sheets that are exported. `review.imports` reads each of them back."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ...language.analyzers import analyzer
from ...language.names import is_language
from ...ranker.terms import Status
from ..entries import Glossary, GlossaryEntry
from ..review.concepts import DEFINITION, DOMAIN, NOTE, Concept, ConceptTerm, Field, TermBase, language_of, value_of
from ..review.decisions import Decision, TermStatus
from ..review.imports.cells import has_syntax
from ..review.imports.fields import field_name
from ..review.imports.stamps import Stamp
from ..review.imports.statuses import is_flag, states_status
from .conversion import description, identifiers, language_tag, other_translations
from .remarks import citation, examples
from .spreadsheets import LONGEST_CELL, Cells, Sheet

_TERM_WIDTH = 36
# After those of the two languages. Proposed repeats the translation, so that an edit to it shows.
_REVIEW_COLUMNS = {
    "Decision": 11,
    "Note": 20,
    "Confidence": 12,
    "Papers": 9,
    "Status": 11,
    "Verdict": 11,
    "Pairs": 8,
    "Teams": 8,
    "Reason": 60,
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
    "Domain": 20,
    "Definition": 60,
    "Term base": 20,  # An import of the edits goes there.
    "Stamp": 0,
}
_LAST = 1_000_000  # The place of the columns that are about the whole entry.
_DECISIONS = ("accept", "admit", "reject", "deprecate", "exclude", "forget")

# What columns are sorted by: the place of the language, the rank of the status, the number of the term, the heading.
_Column = tuple[int, int, int, str]


def for_review(glossary: Glossary) -> Sheet:
    """A row for each entry, the open ones too."""
    languages = dict.fromkeys((analyzer(glossary.source).name, analyzer(glossary.target).name), _TERM_WIDTH)
    entries, unsure = glossary.all_entries, {entry.term for entry in glossary.unsure}
    is_open = [entry.is_open or entry.term in unsure for entry in entries]
    rows = [_review_row(entry, glossary, flag) for entry, flag in zip(entries, is_open, strict=True)]
    highlighted = [position for position, flag in enumerate(is_open) if flag]
    return Sheet("Glossary", languages | _REVIEW_COLUMNS, rows, {"Decision": _DECISIONS}, highlighted)


def by_concept(termbase: TermBase) -> Sheet:
    """A row for each concept. Each term has a cell of its own, under its language and status, and so has each field."""
    headwords = Counter(concept.terms[0].text for concept in termbase.concepts)
    every = (term.lang for concept in termbase.concepts for term in concept.terms)
    locales = list(dict.fromkeys(every))
    locales += [lang for lang in termbase.languages[:2] if lang not in map(language_of, locales)]
    order = [*termbase.languages, *map(language_of, locales)]
    locales.sort(key=lambda locale: order.index(language_of(locale)))
    rows = []
    for name, concept in zip(identifiers(termbase), termbase.concepts, strict=True):
        # Without ids, two concepts of one term would be read as one.
        own_id = concept.id or name * (headwords[concept.terms[0].text] > 1)
        rows.append(_concept_row(concept, locales) | {(_LAST, 0, 0, "ID"): own_id})
    filled = {column for row in rows for column, cell in row.items() if cell}
    columns = sorted(filled | {(place, 0, 1, _language_heading(each)) for place, each in enumerate(locales)})
    widths = {heading: _TERM_WIDTH for *_, heading in columns}
    return Sheet("Term base", widths, [[row.get(column, "") for column in columns] for row in rows])


def xlsx_warnings(termbase: TermBase) -> list[str]:
    """The entries with a text that no cell of a workbook can hold."""
    return [
        f"a text of “{concept.terms[0].text}” is cut at a workbook's {LONGEST_CELL:,} characters; csv and tbx hold all"
        for concept in termbase.concepts
        if any(len(text) > LONGEST_CELL for text in (*_notes(concept), *(each.value for each in concept.fields)))
    ]


def of_decisions(decisions: Sequence[Decision], lang: str) -> list[list[str]]:
    """A header and a row for each decision, with all that it holds. Columns after Time are left out if empty."""
    name = analyzer(lang).name
    rows = [["English", name, "Decision", "Note", "Time"]]
    rows[0] += ["English status", f"{name} status", "Only from", "By", "Domain", "Definition"]
    for each in decisions:
        rows.append([each.english, each.foreign, verdict_word(each), each.note, each.time])
        rows[-1] += [each.english_status or "", each.foreign_status or "", each.only_from]
        rows[-1] += [each.by, each.domain, each.definition]
    kept = [column for column in range(len(rows[0])) if column < 5 or any(row[column] for row in rows[1:])]
    return [[row[column] for column in kept] for row in rows]


def verdict_word(decision: Decision) -> str:
    """What was decided, in one word."""
    return "excluded" if decision.is_exclusion else "included" if decision.is_inclusion else decision.verdict.value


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
        entry.verdict.value if entry.translation else "",
        entry.pairs,
        entry.teams,
        entry.reason,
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
        description(entry)[DOMAIN],
        description(entry)[DEFINITION],
        glossary.termbase,
        str(Stamp.of(entry.revision, is_accepted, cells)),
    ]


def _concept_row(concept: Concept, locales: Sequence[str]) -> dict[_Column, str]:
    row: dict[_Column, str] = {}
    numbers: Counter[tuple[int, int]] = Counter()
    for term in concept.terms:
        status = term.status or TermStatus.PREFERRED
        numbers[kind := (locales.index(term.lang), status.rank)] += 1
        heading = _language_heading(term.lang) + f" ({status})" * (status is not TermStatus.PREFERRED)
        heading += f" {numbers[kind]}" * (numbers[kind] > 1)
        row[*kind, numbers[kind], heading] = term.text
        for name, value in _by_name((*term.fields, Field(NOTE, term.note))).items():
            row[*kind, numbers[kind], f"{heading}: {name}"] = value
    for place, locale in enumerate(locales):
        for name, value in _by_name(each for each in concept.fields if each.lang == locale).items():
            column = place, 0, 1, f"{_language_heading(locale)}: {name}"
            row[column] = "; ".join(filter(None, (value, row.get(column))))
    for name, value in _by_name(each for each in concept.fields if each.lang not in locales).items():
        is_known = name == NOTE or (field_name(name) == name and name != "source")
        row[_LAST, 1, 0, name.capitalize() if is_known else f"Entry: {name}"] = value
    if any(map(_is_misread, concept.terms)) or any(map(states_status, _notes(concept))):
        row[_LAST, 2, 0, "Verbatim"] = "x"
    return row


def _language_heading(locale: str) -> str:
    return language_tag(locale) if "-" in locale or not is_language(locale) else analyzer(locale).name


def _by_name(fields: Iterable[Field]) -> dict[str, str]:
    listed = list(fields)
    return {each.name: value_of(listed, each.name) for each in listed}


def _notes(concept: Concept) -> list[str]:
    return [value_of(concept.fields, NOTE), *(term.note for term in concept.terms)]


def _is_misread(term: ConceptTerm) -> bool:
    """Whether an import would take the term's cell for several terms, a term with a status, or a tick."""
    return has_syntax(term.text) or (term.status is not TermStatus.PREFERRED and is_flag(term.text) is not None)
