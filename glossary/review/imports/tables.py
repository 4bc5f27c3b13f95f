"""Term bases in sheets with a header: a row for each concept, or a row for each term."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....core.errors import InputError, Problem, QueryError
from ....ingest.files.sheets import Row
from ....language.analyzers import ENGLISH
from ..concepts import Concept, ConceptTerm, Field
from ..decisions import TermStatus
from .cells import COMMA_LIST, MARKED, SLASH, alternatives, has_stem_marks, without_stem_marks
from .fields import concept_of, plain
from .headings import ENTRY, OTHER, TERM, VERBATIM, Heading, is_language_tag, locale_of
from .languages import unlabelled_columns
from .options import ImportOptions
from .statuses import Marks, StatusReader, answer, decision_word, is_flag, status_word

_IDENTIFIER = re.compile(r"#?\d+\.?|[A-Za-z]{1,5}[-_.]?\d{3,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")

_Named = dict[int | None, list[tuple[str, str]]]  # Names and values, by the column of their term, or None for the row.


def holds_ids(rows: Sequence[Row], column: int) -> bool:
    """Whether a column has only row numbers or codes, such as "17" or "T-0042"."""
    cells = [cells[column] for _, cells in rows if column < len(cells) and cells[column]]
    return bool(cells) and all(map(_IDENTIFIER.fullmatch, cells))


def with_ids(headings: Sequence[Heading], rows: Sequence[Row]) -> list[Heading]:
    """The headings, with a column of ids known by its cells where its heading, such as "Term #", suggests terms."""
    found = list(headings)
    for column, each in enumerate(headings):
        has_spare = sum(other.role == TERM for other in found) > 2
        if each.role == TERM and not each.locale and has_spare and holds_ids(rows, column):
            found[column] = replace(each, role=ENTRY)
    return found


def with_languages(headings: Sequence[Heading], rows: Sequence[Row], options: ImportOptions) -> list[Heading]:
    """The headings, with a language for the first two columns of terms, which did not both name one."""
    left, right, *others = (column for column, each in enumerate(headings) if each.role == TERM)
    pairs = [(cells[left], cells[right]) for _, cells in rows if len(cells) > right and cells[left] and cells[right]]
    if not pairs:
        raise InputError("no row has a term and its translation, in two columns", options.name)
    options = options.for_file([headings[left].lang, headings[right].lang])
    source = options.source or headings[left].lang or (ENGLISH if headings[right].lang in options.languages else None)
    found = dict(zip((left, right), unlabelled_columns(pairs, replace(options, source=source)), strict=True))
    return [
        replace(each, role=OTHER) if column in others else replace(each, locale=each.locale or found.get(column, ""))
        for column, each in enumerate(headings)
    ]


class Table:
    """Reads the rows under one header."""

    def __init__(self, headings: Sequence[Heading], statuses: StatusReader, name: str) -> None:
        self._headings, self._statuses, self._name = headings, statuses, name
        self._owners = [_owner(headings, column) for column in range(len(headings))]
        self._id = next((column for column, each in enumerate(headings) if each.role == ENTRY), None)
        self._is_memoq = any(plain(each.text) == "terminfo" for each in headings)

    def concepts(self, rows: Sequence[Row]) -> Iterator[Concept | Problem]:
        """A concept for each row."""
        width, columns = len(self._headings), {i for i, each in enumerate(self._headings) if each.role == TERM}
        padded = [(line, [*cells, *[""] * width][:width]) for line, cells in rows]
        parsed = [(line, cells) for line, cells in padded if not (self._is_memoq or self._is_verbatim(cells))]
        if marked := [(line, cells[i]) for line, cells in parsed for i in columns if has_stem_marks([cells[i]])]:
            message = f"a bar inside a word, as in “{marked[0][1]:.60}”, was taken for the end of its stem"
            yield Problem(self._name, f"{message}; part several terms with a bar between spaces", marked[0][0], True)
            for _, cells in parsed:
                cells[:] = (without_stem_marks(cell) if i in columns else cell for i, cell in enumerate(cells))
        for line, cells in padded:
            try:
                yield from self._row(line, cells)
            except QueryError as error:
                yield Problem(self._name, str(error), line)

    def _row(self, line: int, cells: Sequence[str]) -> Iterator[Concept | Problem]:
        is_verbatim = self._is_verbatim(cells)
        is_whole = is_verbatim or self._is_memoq
        if not is_whole and (slashed := self._slashed(cells)):
            is_whole = True
            yield self._warning(f"“{slashed:.60}” was taken as one term, like its translation", line)
        found, named, carried = self._parted(cells, is_verbatim, is_whole)
        marks = {}
        for owner in {None, *named, *carried}:
            own = self._statuses.read(named.get(owner, ()), line, is_verbatim=is_verbatim)
            marks[owner] = replace(own, fields=(*own.fields, *(Field(*each) for each in carried.get(owner, ()))))
        terms = list(self._terms(found, marks, line, is_verbatim))
        if not is_whole and len(listed := [term.text for term in terms if COMMA_LIST.search(term.text)]) == 1:
            yield self._warning(f"“{listed[0]:.60}” was taken as one term", line)
        # What is said of a language that has no term in this row stays with the entry.
        unused = [owner for owner in marks if owner is not None and owner not in dict(found)]
        fields = [replace(f, lang=self._headings[owner].locale) for owner in unused for f in marks[owner].fields]
        name = "" if self._id is None else cells[self._id]
        yield concept_of(terms, [*marks[None].fields, *fields], marks[None].note, name, line)

    def _terms(
        self, found: Sequence[tuple[int, str]], marks: dict[int | None, Marks], line: int, is_verbatim: bool
    ) -> Iterator[ConceptTerm]:
        for column, text in found:
            this, own = self._headings[column], marks.get(column, Marks())
            if this.role != TERM:
                owner = self._owners[column]
                beside = Marks() if owner is None else marks.get(owner, Marks())
                beside = replace(beside, note="") if owner in dict(found) else beside
                own = replace(own, status=TermStatus(this.role)).within(beside)
            own = own.within(marks[None])
            if not is_verbatim and (marked := MARKED.fullmatch(text)) and self._statuses.meaning(marked[2]):
                text = marked[1]
                own = replace(self._statuses.read([("status", marked[2])], line).within(own), fields=own.fields)
            if not own.is_unclear:
                locale = this.locale or _locale_beside(self._headings, column)
                yield ConceptTerm(text, locale, own.status, own.note, own.fields)

    def _parted(
        self, cells: Sequence[str], is_verbatim: bool, is_whole: bool
    ) -> tuple[list[tuple[int, str]], _Named, _Named]:
        """A row's terms with their columns, its fields that may give a status or a note, and its other fields."""
        terms: list[tuple[int, str]] = []
        named: _Named = defaultdict(list)
        carried: _Named = defaultdict(list)
        for column, (each, owner, cell) in enumerate(zip(self._headings, self._owners, cells, strict=True)):
            if not cell or each.role in (VERBATIM, "language") or column == self._id:
                continue
            if each.role in list(TermStatus) and not is_verbatim and is_flag(cell) is not None:
                named[owner].append((each.role, cell))  # Under such as "Forbidden" stand either ticks or terms.
            elif each.role in list(TermStatus) or (each.role == TERM and each.locale):
                text = re.sub("[|*]", "", cell) if self._is_memoq else cell  # The end of a stem, and a wildcard.
                terms += [(column, term) for term in ([text] if is_whole else alternatives(text))]
            elif each.role == "fuzzy":  # Weblate's mark of a translation that needs editing.
                named[owner] += [("status", "fuzzy")] * bool(answer(cell))
            elif each.role in (OTHER, ENTRY):
                carried[owner].append((each.field or each.text, " ".join(cell.split())))
            else:
                named[owner].append((each.role if each.role in ("status", "note") else each.text, cell))
        return terms, named, carried

    def _is_verbatim(self, cells: Sequence[str]) -> bool:
        return any(each.role == VERBATIM and is_flag(cell) for each, cell in zip(self._headings, cells, strict=True))

    def _slashed(self, cells: Sequence[str]) -> str:
        """The first term, if all have the same slashes, as "input / output" and "entrada / salida" do."""
        terms = [cell for each, cell in zip(self._headings, cells, strict=True) if each.names_terms and cell]
        counts = {term.count(SLASH) for term in terms}
        return terms[0] if len(terms) > 1 and len(counts) == 1 and counts != {0} else ""

    def _warning(self, message: str, line: int) -> Problem:
        return Problem(self._name, f"{message}; part several with |", line, warning=True)


def by_term(
    headings: Sequence[Heading], rows: Sequence[Row], statuses: StatusReader, name: str
) -> Iterator[Concept | Problem]:
    """Concepts from rows that each hold an entry's id, a language and one term."""
    roles = [each.role for each in headings]
    entry, language, term = (roles.index(role) for role in (ENTRY, "language", TERM))
    entries: dict[str, list[Concept]] = defaultdict(list)
    for line, cells in rows:
        if len(cells) <= max(entry, language, term) or not (cells[entry] and cells[language]):
            yield Problem(name, "the row lacks its entry, its language or its term", line)
            continue
        labelled = [replace(each, owner=term) for each in headings]
        labelled[term] = Heading("", TERM, locale_of(cells[language]))
        for item in Table(labelled, statuses, name).concepts([(line, cells)]):
            if isinstance(item, Problem):
                yield item
            else:
                entries[cells[entry]].append(item)
    for first, *others in entries.values():
        terms = (term for part in (first, *others) for term in part.terms)
        yield concept_of(list(terms), (f for part in (first, *others) for f in part.fields), "", first.id, first.line)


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

    A heading may name that column, or its language. One that is repeated follows its term, as in the exports of memoQ
    and Phrase.
    """
    this = headings[column]
    if this.owner is not None:
        return this.owner
    terms = [i for i, each in enumerate(headings) if each.names_terms]
    if this.locale:
        same = [i for i in terms if headings[i].locale == this.locale] or [
            i for i in terms if headings[i].lang == this.lang
        ]
        return max((i for i in same if i <= column), default=same[0] if same else column)
    is_repeated = sum(each.text.rstrip(" .0123456789") == this.text.rstrip(" .0123456789") for each in headings) > 1
    is_repeated &= not this.text.startswith("Entry")
    return max((i for i in terms if i < column), default=None) if is_repeated else None


def _locale_beside(headings: Sequence[Heading], column: int) -> str:
    """The locale of the nearest column of terms to the left, or else of the last of all."""
    terms = [i for i, each in enumerate(headings) if each.names_terms]
    return headings[max((i for i in terms if i < column), default=terms[-1])].locale
