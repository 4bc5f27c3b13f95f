"""Term bases with no header: OmegaT's and DeepL's glossaries and typed lists, in which a cell is always one term."""

import re
from collections.abc import Iterator, Sequence

from ....core.errors import InputError, Problem, QueryError
from ....ingest.files.sheets import Row
from ..concepts import Concept, ConceptTerm
from ..decisions import TermStatus
from . import comments, tables
from .cells import checked
from .fields import concept_of
from .headings import TERM, Heading, is_language_tag, locale_of
from .languages import unlabelled_columns
from .options import ImportOptions
from .statuses import StatusReader

_SIGNS = (
    r"\s*(?:→|⇒|[-=]+>|=)\s*",
    r"\s+[-–—]\s+",
    r":\s+|：",
)  # Between a term and its translation; the surest first.
_BULLET = re.compile(r"^\s*(?:[-*•]|\d+[.)])\s+|\*\*")  # With Markdown's bold type.


def typed_rows(lines: Sequence[tuple[int, str]]) -> list[Row]:
    """The rows of a list whose numbered lines are mostly like "term → translation", or none if it is no such list."""
    bare = [(number, _BULLET.sub("", line).strip()) for number, line in lines if line.strip()]
    for sign in () if any("\t" in line for _, line in bare) else _SIGNS:
        rows = [(number, re.split(sign, line, maxsplit=1)) for number, line in bare]
        # After a table's own separator, the sign is only part of a cell.
        if 2 * sum(len(cells) == 2 and not re.search("[,;|]", cells[0]) for _, cells in rows) > len(rows):
            return [(number, [" ".join(cell.split()) for cell in cells]) for number, cells in rows]
    return []


def has_codes(rows: Sequence[Row]) -> bool:
    """Whether rows end in their two language codes, as in DeepL's CSV. In a header alone they head two columns."""
    tagged = [_ends_in_codes(cells) for _, cells in rows if sum(map(bool, cells)) > 2]
    return 2 * sum(tagged) > len(tagged) or tagged == [False, True]


def with_codes(rows: Sequence[Row], name: str) -> Iterator[Concept | Problem]:
    """A concept for each row of term, translation, source language and target language."""
    for position, (line, cells) in enumerate(rows):
        if _ends_in_codes(cells):
            terms = (ConceptTerm(text, locale_of(tag)) for text, tag in zip(cells[:2], cells[2:4], strict=True) if text)
            yield Concept(tuple(terms), line=line)
        else:
            yield Problem(name, "the row does not end in two language codes", line, not position or len(cells) < 3)


def with_comments(
    rows: Sequence[Row], options: ImportOptions, statuses: StatusReader, *, is_workbook: bool
) -> Iterator[Concept | Problem]:
    """A concept for each row of term, translation and an optional comment, after any column of row numbers.

    Neither tool reads a workbook, so there a cell may hold alternatives, as in any sheet.
    """
    width = max(column + 1 for _, cells in rows for column, cell in enumerate(cells) if cell)
    start = int(width > 2 and len(rows) > 1 and tables.holds_ids(rows, 0) and not tables.holds_ids(rows, 1))
    if width - start > 3:
        raise InputError(f"no row names the languages of the {width} columns; give them a header", options.name)
    rows = [(line, [*cells[start:], "", "", ""][:3]) for line, cells in rows]
    headings = [Heading("", TERM), Heading("", TERM), Heading("", "note")]
    tables.refuse_code_columns(headings, rows, options.name)
    if is_workbook:
        yield from tables.Table(tables.with_languages(headings, rows, options), statuses, options.name).concepts(rows)
        return
    parsed = [(line, term, translation, comments.read(comment)) for line, (term, translation, comment) in rows]
    pairs = [(term, other) for _, term, first, said in parsed for other in (first, *said.others) if term and other]
    if not pairs:
        raise InputError("no row has a term and its translation, in two columns", options.name)
    source, target = unlabelled_columns(pairs, options)
    for line, term, translation, said in parsed:
        marks = statuses.read([("note", said.note)], line, is_verbatim=said.is_quoted)
        has_peers = TermStatus.PREFERRED in said.others.values()
        status = marks.status or (
            TermStatus.ADMITTED if said.is_admitted else TermStatus.PREFERRED if has_peers else None
        )
        try:
            terms = [
                ConceptTerm(checked(term), source, marks.status),
                ConceptTerm(checked(translation), target, status, marks.note),
                *(ConceptTerm(text, target, each, said.notes.get(text, "")) for text, each in said.others.items()),
            ]
        except QueryError as error:
            yield Problem(options.name, str(error), line)
            continue
        if not marks.is_unclear:
            yield concept_of([each for each in terms if each.text], said.fields, line=line)


def _ends_in_codes(cells: Sequence[str]) -> bool:
    return len(cells) >= 4 and all(map(is_language_tag, cells[2:4]))
