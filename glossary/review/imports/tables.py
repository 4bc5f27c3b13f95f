"""Term bases in sheets: a row for each concept or for each term, or two columns with no header."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....core.errors import InputError, Problem, QueryError
from ....ingest.files.sheets import Row
from ....language.analyzers import ENGLISH
from ..concepts import Concept, ConceptTerm
from ..decisions import TermStatus
from .cells import alternatives
from .headings import OTHER, TERM, Heading, is_language_tag, locale_of
from .languages import unlabelled_columns
from .options import ImportOptions
from .statuses import Marks, StatusReader, decision_word, is_flag, status_word

_MARKED = re.compile(r"(.+?)\s*[(\[（]([^()\[\]]+)[)\]）]")  # Such as "cribado (forbidden)".
_RULED_OUT = re.compile(r"(?:^|; )(deprecated|forbidden) terms: ([^;]+)")  # As `write_omegat` has them.
_BANNED = (TermStatus.DEPRECATED, TermStatus.FORBIDDEN)
_LIST = re.compile(r"\D, \D")


def is_deepl(rows: Sequence[Row]) -> bool:
    """Whether rows end in their two language codes, as in DeepL's CSV. In a header alone they head two columns."""
    tagged = [_ends_in_codes(cells) for _, cells in rows if sum(map(bool, cells)) > 2]
    return 2 * sum(tagged) > len(tagged) or tagged == [False, True]


def deepl(rows: Sequence[Row], statuses: StatusReader, name: str) -> Iterator[Concept | Problem]:
    """A concept for each row of term, translation, source language and target language."""
    for position, (line, cells) in enumerate(rows):
        if _ends_in_codes(cells):
            headings = [Heading(tag, TERM, locale_of(tag)) for tag in cells[2:4]]
            yield from by_concept(headings, [(line, cells[:2])], statuses, name)
        else:
            yield Problem(name, "the row does not end in two language codes", line, not position or len(cells) < 3)


def headless(rows: Sequence[Row], name: str) -> tuple[list[Heading], list[Row]]:
    """Term, translation and comment, as OmegaT and DeepL have them. Terms that a comment rules out get columns."""
    if (width := max(column + 1 for _, cells in rows for column, cell in enumerate(cells) if cell)) > 3:
        raise InputError(f"no row names the languages of the {width} columns; give them a header", name)
    widened = []
    for line, cells in rows:
        term, translation, comment = [*cells, "", ""][:3]
        listed = dict(_RULED_OUT.findall(comment))
        widened.append((line, [term, translation, _RULED_OUT.sub("", comment), *(listed.get(s, "") for s in _BANNED)]))
    return [Heading("", role) for role in (TERM, TERM, "note", *_BANNED)], widened


def with_languages(headings: Sequence[Heading], rows: Sequence[Row], options: ImportOptions) -> list[Heading]:
    """The headings, with a language for the first two columns of terms, which did not both name one."""
    left, right, *others = (column for column, each in enumerate(headings) if each.role == TERM)
    pairs = [(cells[left], cells[right]) for _, cells in rows if len(cells) > right and cells[left] and cells[right]]
    if not pairs:
        raise InputError("no row has a term and its translation, in two columns", options.name)
    source = options.source or headings[left].lang or (ENGLISH if headings[right].lang in options.languages else None)
    found = dict(zip((left, right), unlabelled_columns(pairs, replace(options, source=source)), strict=True))
    return [
        replace(each, role=OTHER) if column in others else replace(each, locale=each.locale or found.get(column, ""))
        for column, each in enumerate(headings)
    ]


def by_concept(
    headings: Sequence[Heading], rows: Sequence[Row], statuses: StatusReader, name: str
) -> Iterator[Concept | Problem]:
    """A concept for each row."""
    owners = [_owner(headings, column) for column in range(len(headings))]
    for line, cells in rows:
        try:
            found, fields = _parted(headings, owners, cells)
        except QueryError as error:
            yield Problem(name, str(error), line)
            continue
        of_row = statuses.read(fields.pop(None, ()), line)
        of_column = {owner: statuses.read(each, line).within(of_row) for owner, each in fields.items()}
        terms = []
        for column, text in found:
            this, marks = headings[column], of_column.get(column, of_row)
            if this.role != TERM:
                marks = Marks(TermStatus(this.role)).within(of_column.get(owners[column], marks))
            if (marked := _MARKED.fullmatch(text)) and statuses.meaning(marked[2]):
                text, marks = marked[1], statuses.read([("status", marked[2])], line).within(marks)
            if not marks.is_unclear:
                terms.append(
                    ConceptTerm(text, this.locale or _locale_beside(headings, column), marks.status, marks.note)
                )
        if len(listed := [term.text for term in terms if _LIST.search(term.text)]) == 1:
            yield Problem(name, f"“{listed[0]:.60}” was taken as one term; part several with |", line, warning=True)
        yield Concept(_with_own_notes(terms), line=line)


def _with_own_notes(terms: Sequence[ConceptTerm]) -> tuple[ConceptTerm, ...]:
    """Of a shared note, a clause "TERM: ..." is about that term, and the rest is about the most wanted terms."""
    texts, found = {term.text for term in terms}, []
    best = min((term.status.rank if term.status else 0 for term in terms if term.note), default=0)
    for term in terms:
        clauses = [clause.partition(": ") for clause in term.note.split("; ")]
        leads = term.status is None or term.status.rank == best
        own = [rest for start, _, rest in clauses if start == term.text and rest]
        shared = ["".join(clause) for clause in clauses if not (clause[0] in texts and clause[2])]
        is_shared = sum(other.note == term.note for other in terms) > 1
        found.append(replace(term, note="; ".join([*shared * (leads or not is_shared), *own])))
    return tuple(found)


def _ends_in_codes(cells: Sequence[str]) -> bool:
    return len(cells) >= 4 and all(map(is_language_tag, cells[2:4]))


def _parted(
    headings: Sequence[Heading], owners: Sequence[int | None], cells: Sequence[str]
) -> tuple[list[tuple[int, str]], dict[int | None, list[tuple[str, str]]]]:
    """A row's terms with their columns, and its other cells as named fields, by their owners."""
    terms, fields = [], defaultdict(list)
    for column, (each, owner, cell) in enumerate(zip(headings, owners, cells, strict=False)):
        if each.role in list(TermStatus):  # Under such as "Forbidden" stand either terms or ticks.
            if is_flag(cell) is None:
                terms += [(column, text) for text in alternatives(cell)]
            else:
                fields[owner].append((each.role, cell))
        elif each.role == TERM and each.locale:
            terms += [(column, text) for text in alternatives(cell)]
        elif each.role != OTHER:
            fields[owner].append((each.role if each.role in ("status", "note") else each.text, cell))
    return terms, fields


def by_term(
    headings: Sequence[Heading], rows: Sequence[Row], statuses: StatusReader, name: str
) -> Iterator[Concept | Problem]:
    """Concepts from rows that each hold an entry's id, a language and one term."""
    roles = [each.role for each in headings]
    entry, language, term = (roles.index(role) for role in ("entry", "language", TERM))
    entries: dict[str, list[Concept]] = defaultdict(list)
    for line, cells in rows:
        if len(cells) <= max(entry, language, term) or not (cells[entry] and cells[language]):
            yield Problem(name, "the row lacks its entry, its language or its term", line)
            continue
        labelled = [*headings[:term], Heading("", TERM, locale_of(cells[language])), *headings[term + 1 :]]
        for item in by_concept(labelled, [(line, cells)], statuses, name):
            if isinstance(item, Problem):
                yield item
            else:
                entries[cells[entry]].append(item)
    for parts in entries.values():
        yield Concept(tuple(term for part in parts for term in part.terms), line=parts[0].line)


def refuse_code_columns(headings: Sequence[Heading], rows: Sequence[Row], name: str) -> None:
    """In a DeepL file whose columns were moved, a language's code would be taken for a term."""
    for column, each in enumerate(headings):
        cells = [*filter(None, (each.text, *(row[column] for _, row in rows if column < len(row))))]
        if each.role == TERM and len(cells) > 1 and len(set(cells)) == 1 and is_language_tag(cells[0]):
            raise InputError(f"column {column + 1} holds a language's code, and no terms", name)


def refuse_stray_verdicts(headings: Sequence[Heading], rows: Sequence[Row], name: str, line: int | None) -> None:
    """A yes or a no under a heading that is not known would be passed over, and a rejected row accepted."""
    for column in range(max((len(cells) for _, cells in rows), default=0)):
        each = headings[column] if column < len(headings) else Heading("")
        filled = [cells[column] for _, cells in rows if column < len(cells) and cells[column]]
        verdicts = [cell for cell in filled if decision_word(cell)]
        is_clear = column < len(headings) and all(status_word(cell) in list(TermStatus) for cell in verdicts)
        if not each.role and 2 * len(verdicts) > len(filled) and not is_clear:
            raise InputError(f"head the column “{each.text or column + 1}” as “Decision”, or remove it", name, line)


def _owner(headings: Sequence[Heading], column: int) -> int | None:
    """The column of the term that a field is about, or None if it is about the whole row.

    A heading may name the language. One that is repeated follows its term, as in the exports of memoQ and Phrase.
    """
    this = headings[column]
    terms = [i for i, each in enumerate(headings) if each.names_terms]
    if this.locale:
        same = [i for i in terms if headings[i].locale == this.locale] or [
            i for i in terms if headings[i].lang == this.lang
        ]
        return max((i for i in same if i <= column), default=same[0] if same else column)
    is_repeated = sum(each.text.rstrip(" .0123456789") == this.text.rstrip(" .0123456789") for each in headings) > 1
    return max((i for i in terms if i < column), default=None) if is_repeated else None


def _locale_beside(headings: Sequence[Heading], column: int) -> str:
    """That of the nearest column of terms to the left, or else of the last of all."""
    terms = [i for i, each in enumerate(headings) if each.names_terms]
    return headings[max((i for i in terms if i < column), default=terms[-1])].locale
