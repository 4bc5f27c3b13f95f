"""What kind of file it is, and the changes that it asks for."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

from ....core.errors import InputError, Problem
from ....ingest.files import xmltree
from ....ingest.files.decoding import decode
from ....ingest.files.sheets import Row, sheets
from ....language.analyzers import ENGLISH
from ...exports.spreadsheets import unguarded
from ..concepts import Concept
from . import markup, pairs, tables
from .edits import REVIEW_ROLES, Item, edits
from .headings import TERM, Heading, heading, headings_of
from .options import ImportOptions
from .statuses import StatusReader

_TOP_ROWS = 20  # Where a header may stand.
_OMEGAT_SUFFIXES = (".txt", ".tab", ".utf8")
_BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # Byte order marks, and spaces in UTF-8 or UTF-16.


def read_changes(data: bytes, options: ImportOptions) -> list[Item]:
    """The changes of a file, and what in it cannot be understood."""
    statuses, name = StatusReader(options.statuses), options.name
    found: list[Concept | Item]
    if data[:1000].lstrip(_BEFORE_XML).startswith(b"<") and not _is_delimited(name):
        found = list(markup.concepts(xmltree.parse(data, name), name, statuses))
    else:
        found = list(_sheets(data, options, statuses))
    items = [*(item for item in found if not isinstance(item, Concept)), *statuses.problems(name)]
    concepts = [item for item in found if isinstance(item, Concept) and item.terms]
    try:
        return [*items, *pairs.changes(concepts, options)] if concepts else items
    except InputError as error:
        # A language is missing because all its terms were left out: that is the cause to name.
        if type(error) is InputError and any(statuses.problems(name)):
            return items
        raise


def _is_delimited(name: str) -> bool:
    return PurePath(name).suffix.lower() in (".csv", ".tsv")


def _sheets(data: bytes, options: ImportOptions, statuses: StatusReader) -> Iterator[Concept | Item]:
    name, comments = options.name, _comment_lines(data, options)
    found = [
        rows
        for sheet in sheets(data, name, options.encoding)
        if (rows := [(line, list(map(unguarded, cells))) for line, cells in sheet if line not in comments])
    ]
    if not found:
        raise InputError("there are no terms in the file", name)
    starts = [_header_position(rows, options) for rows in found]
    has_header = any(start is not None for start in starts)
    for rows, start in zip(found, starts, strict=True):
        if tables.is_deepl(rows):
            yield from tables.deepl(rows, statuses, name)
        elif start is not None:
            line, header = rows[start]
            body = [row for row in rows[start + 1 :] if row[1] != header]  # It is repeated where files were joined.
            yield from _table(headings_of(header, options.languages), line, body, options, statuses)
        elif has_header:
            yield Problem(name, f"the sheet that starts {' '.join(rows[0][1]).strip()!r:.40} has no header", None, True)
        else:
            _refuse_other_header(rows, options)
            headings, body = tables.headless(rows, name)
            yield from _table(headings, None, body, options, statuses)


def _table(
    headings: Sequence[Heading], line: int | None, rows: Sequence[Row], options: ImportOptions, statuses: StatusReader
) -> Iterator[Concept | Item]:
    roles = {each.role for each in headings}
    tables.refuse_code_columns(headings, rows, options.name)
    if "decision" not in roles:
        tables.refuse_stray_verdicts(headings, rows, options.name, line)
    if len(_languages(headings)) < 2:
        if roles >= {"entry", "language"}:
            yield from tables.by_term(headings, rows, statuses, options.name)
            return
        headings = tables.with_languages(headings, rows, options)
    if roles & REVIEW_ROLES:
        yield from edits(headings, rows, options)
    else:
        yield from tables.by_concept(headings, rows, statuses, options.name)


def _header_position(rows: Sequence[Row], options: ImportOptions) -> int | None:
    """The first row that names English and one of the project's languages, or else columns of terms."""
    top = [headings_of(cells, options.languages) for _, cells in rows[:_TOP_ROWS]]
    for position, headings in enumerate(top):
        if ENGLISH in (languages := _languages(headings)) and languages & set(options.languages):
            return position
    for position, headings in enumerate(top):
        terms, roles = [each for each in headings if each.role == TERM], {each.role for each in headings}
        is_unnamed = len(terms) >= 2 and len(languages := _languages(headings)) < 2
        if (is_unnamed and languages <= {ENGLISH, *options.languages}) or roles >= {"entry", "language", TERM}:
            return position
        if sum(bool(each.text) for each in headings) > 1:
            break  # Further down, "source, origen" is a pair of terms.
    return None


def _refuse_other_header(rows: Sequence[Row], options: ImportOptions) -> None:
    """A header that names other languages, or only one, must not be taken for a pair of terms."""
    first = next((cells for _, cells in rows if sum(map(bool, cells)) > 1), [])
    named = [each for each in map(heading, first) if each.names_terms]
    # "Chinese medicine" reads as a language and a region, as does "medicina china".
    if len({each.lang for each in named}) > 1 or any(each.locale in (ENGLISH, *options.languages) for each in named):
        raise options.other_languages([f"“{each.text}”" for each in named])


def _languages(headings: Sequence[Heading]) -> set[str]:
    return {each.lang for each in headings if each.names_terms}


def _comment_lines(data: bytes, options: ImportOptions) -> set[int]:
    """In OmegaT's glossaries, a line that starts with "#" is a comment. Its own start with one, whatever their name."""
    is_omegat = PurePath(options.name).suffix.lower() in _OMEGAT_SUFFIXES or b"-*- coding:" in data[:100]
    lines = decode(data, options.name, options.encoding).split("\n") if is_omegat else []
    return {number for number, line in enumerate(lines, 1) if line.startswith("#")}
