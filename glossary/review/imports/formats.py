"""Recognises the format of a term base, and reads it as changes to the decisions or as plain pairs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from ....core.errors import InputError, Problem
from ....ingest.files import xmltree
from ....ingest.files.decoding import decode
from ....ingest.files.sheets import Row, sheets
from ....language.analyzers import ENGLISH
from ..concepts import Concept, language_of
from . import markup, pairs, tables, word_lists
from .cells import unguarded
from .edits import REVIEW_ROLES, edits
from .fields import plain
from .headings import ENTRY, OTHER, TERM, Heading, heading, headings_of
from .languages import chosen_locales
from .options import ImportOptions, Item
from .signatures import SYNONYMS_HEADING
from .statuses import StatusReader

_TOP_ROWS = 20  # Where a header may stand.
_OMEGAT_SUFFIXES = (".txt", ".tab", ".utf8")
_BEFORE_XML = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # Byte order marks, and spaces in UTF-8 or UTF-16.
_ONE_WAY = re.compile(rb"(?:\xef\xbb\xbf)?(?:@prefix \w*: <|%b)" % SYNONYMS_HEADING.encode())


@dataclass(frozen=True)
class FilePairs:
    """The terms of a file with their translations, in its order, and what could not be read."""

    source: str
    target: str
    pairs: tuple[tuple[str, str], ...]
    problems: tuple[Problem, ...]


def read_changes(data: bytes, options: ImportOptions) -> list[Item]:
    """The changes that a file asks for, the entries to keep, and what cannot be understood."""
    statuses, name = StatusReader(options.statuses), options.name
    found = _read(data, options, statuses)
    items = [*(item for item in found if not isinstance(item, Concept)), *statuses.problems(name)]
    concepts = [item for item in found if isinstance(item, Concept) and item.terms]
    try:
        return [*items, *pairs.changes(concepts, options, are_rows=not _is_xml(data, name))] if concepts else items
    except InputError as error:
        # A language is missing because all its terms were left out: that is the cause to name.
        if type(error) is InputError and any(statuses.problems(name)):
            return items
        raise


def read_pairs(data: bytes, options: ImportOptions) -> FilePairs:
    """Every pair of English and one other language, whatever its status. The source is by default the file's first."""
    found = _read(data, replace(options, ignores_decisions=True), StatusReader({}, keeps_unclear=True))
    concepts = [item for item in found if isinstance(item, Concept) and item.terms]
    if not concepts:
        raise InputError("there are no terms in the file", options.name)
    in_file = list(dict.fromkeys(language_of(term.lang) for concept in concepts for term in concept.terms))
    options = options.for_file(in_file)
    options = replace(
        options, languages=[lang for lang in options.languages if lang in in_file][:1] or options.languages
    )
    locales, lang = chosen_locales(({t.lang for t in c.terms} for c in concepts), options), options.languages[0]
    source = options.source or min(ENGLISH, lang, key=in_file.index)
    target, listed = lang if source == ENGLISH else ENGLISH, list[tuple[str, str]]()
    problems = [item for item in found if isinstance(item, Problem)]
    for concept in concepts:
        terms, others = (pairs.terms_of(concept, each, locales) for each in (source, target))
        if 0 < len(terms) * len(others) <= pairs.MOST_PAIRS:
            listed += [(term.text, other.text) for term in terms for other in others]
        else:
            cause = "has too many pairs" if terms and others else "has no translation"
            problems.append(Problem(options.name, f"“{concept.terms[0].text:.40}” {cause}", concept.line, True))
    return FilePairs(source, target, tuple(listed), tuple(problems))


def _read(data: bytes, options: ImportOptions, statuses: StatusReader) -> list[Concept | Item]:
    if _ONE_WAY.match(data):
        raise InputError("SKOS and lists of synonyms cannot be imported; use TBX or a sheet", options.name)
    if _is_xml(data, options.name):
        return list(markup.concepts(xmltree.parse(data, options.name), options.name, statuses))
    return list(_sheets(data, options, statuses))


def _is_xml(data: bytes, name: str) -> bool:
    is_delimited = PurePath(name).suffix.lower() in (".csv", ".tsv")
    return data[:1000].lstrip(_BEFORE_XML).startswith(b"<") and not is_delimited


def _sheets(data: bytes, options: ImportOptions, statuses: StatusReader) -> Iterator[Concept | Item]:
    name, is_omegat = options.name, b"-*- coding:" in data[:100]
    if not (found := [rows for rows in _rows(data, options, is_omegat) if rows]):
        raise InputError("there are no terms in the file", name)
    starts = [_named_header(rows, options) if is_omegat else _header(rows, options) for rows in found]
    has_header = any(start is not None for start in starts)
    for rows, start in zip(found, starts, strict=True):
        if word_lists.has_codes(rows):
            yield from word_lists.with_codes(rows, name)
        elif start is not None:
            line, header = rows[start]
            body = [row for row in rows[start + 1 :] if row[1] != header]  # It is repeated where files were joined.
            yield from _table(headings_of(header, options.languages), line, body, options, statuses)
        elif has_header:
            yield Problem(name, f"the sheet that starts {' '.join(rows[0][1]).strip()!r:.40} has no header", None, True)
        else:
            _refuse_other_header(rows, options)
            yield from word_lists.with_comments(rows, options, statuses, is_workbook=data.startswith(b"PK\x03\x04"))


def _rows(data: bytes, options: ImportOptions, is_omegat: bool) -> Iterator[list[Row]]:
    """The rows of each sheet. OmegaT's glossaries quote nothing, and start a comment line with "#"."""
    name, encoding = options.name, options.encoding
    has_comments = is_omegat or PurePath(name).suffix.lower() in _OMEGAT_SUFFIXES
    lines = list(enumerate(re.split(r"\r\n?|\n", decode(data, name, encoding)), 1)) if has_comments else []
    comments = {number for number, line in lines if line.startswith(("#", '"# Glossary'))}
    rows = [(n, [*map(str.strip, line.split("\t"))]) for n, line in lines if line.strip() and n not in comments]
    is_quoted = all(cell[:1] == cell[-1:] == '"' for _, cells in rows for cell in cells)
    if is_omegat and not is_quoted and any(len(cells) > 1 for _, cells in rows):  # Or else a spreadsheet saved it.
        yield rows
        return
    if typed := word_lists.typed_rows([line for line in lines if line[0] not in comments]):
        yield typed
        return
    for sheet in sheets(data, name, encoding):
        yield [(line, list(map(unguarded, cells))) for line, cells in sheet if line not in comments]


def _table(
    headings: Sequence[Heading], line: int | None, rows: Sequence[Row], options: ImportOptions, statuses: StatusReader
) -> Iterator[Concept | Item]:
    headings = tables.with_ids(headings, rows)
    roles = {each.role for each in headings}
    tables.refuse_code_columns(headings, rows, options.name)
    if "decision" not in roles and not options.ignores_decisions:
        tables.refuse_stray_verdicts(headings, rows, options.name, line)
    if len(_languages(headings)) < 2:
        if roles >= {ENTRY, "language"}:
            yield from tables.by_term(headings, rows, statuses, options.name)
            return
        headings = tables.with_languages(headings, rows, options)
    if not roles & REVIEW_ROLES:
        yield from tables.Table(headings, statuses, options.name).concepts(rows)
    elif options.ignores_decisions:
        only_terms = [each if each.role == TERM else Heading("", OTHER) for each in headings]
        yield from tables.Table(only_terms, statuses, options.name).concepts(rows)
    else:
        yield from edits(headings, rows, options.for_file(_languages(headings)))


def _named_header(rows: Sequence[Row], options: ImportOptions) -> int | None:
    """The position of the first row that names English and a language that may be read."""
    for position, (_, cells) in enumerate(rows[:_TOP_ROWS]):
        named = _languages(headings_of(cells, options.languages))
        if ENGLISH in named and named & set(options.for_file(named).languages):
            return position
    return None


def _header(rows: Sequence[Row], options: ImportOptions) -> int | None:
    """The position of `_named_header`, or else of a first row that heads columns of terms."""
    if (position := _named_header(rows, options)) is not None:
        return position
    for position, (_, cells) in enumerate(rows[:_TOP_ROWS]):
        headings = headings_of(cells, options.languages)
        roles, named = [each.role for each in headings], _languages(headings)
        is_unnamed = roles.count(TERM) > 1 and len(named) < 2 and not (_is_pair(cells) or _names_a_language(cells))
        # "Chinese medicine" reads as a language and a region, so only a plain name can bring a new language.
        wanted = options.for_file(each.locale for each in headings if each.names_terms).languages
        is_wanted = named <= {ENGLISH, *wanted}
        if (is_unnamed and is_wanted) or {*roles} >= {ENTRY, "language", TERM}:
            return position
        if sum(bool(each.text) for each in headings) > 1:
            break  # Further down, "source, origen" is a pair of terms.
    return None


def _is_pair(cells: Sequence[str]) -> bool:
    """Whether words that could head columns translate each other, as "term" and "término" do."""
    first, second, *_ = (plain(re.sub(r"\d", "", cell)) for cell in cells)
    return len(cells) == 2 and not first.startswith(second) and first[:3] == second[:3] and " " not in "".join(cells)


def _names_a_language(cells: Sequence[str]) -> bool:
    """Whether a row starts with a language's name and its translation, such as "English" and "inglés"."""
    named = [each for each in map(heading, cells[:2]) if each.names_terms]
    return len(named) == 2 and named[0].locale == named[1].locale and named[0].text != named[1].text


def _refuse_other_header(rows: Sequence[Row], options: ImportOptions) -> None:
    """A header that names other languages, or only one, must not be taken for a pair of terms."""
    first = next((cells for _, cells in rows if sum(map(bool, cells)) > 1), [])
    named = [each for each in map(heading, first) if each.names_terms]
    if _names_a_language(first):
        return
    # "Chinese medicine" reads as a language and a region, as does "medicina china".
    if len({each.lang for each in named}) > 1 or any(each.locale in (ENGLISH, *options.languages) for each in named):
        raise options.other_languages([f"“{each.text}”" for each in named])


def _languages(headings: Sequence[Heading]) -> set[str]:
    return {each.lang for each in headings if each.names_terms}
