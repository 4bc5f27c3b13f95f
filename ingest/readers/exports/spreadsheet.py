"""A table with one paper a row: an export of Scopus, Web of Science, Embase or Zotero, or the user's own."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice
from pathlib import PurePath

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ....language.analyzers import analyzer, language_codes
from ....language.detection import code
from ....language.text import has_unspaced
from ...files.file import File
from ...files.sheets import Row, stream_sheets
from ...library.identity import words
from ..cleaning.tidy import has_text
from ..fields import Tagged, find_year, first, listed_references, lists_by_tag, texts_by_tag
from ..headings import is_total
from ..markup import dublin_core
from ..memories import table, units
from . import web_of_science

# Headings without case or accents, the preferred first. The language files add theirs for abstracts and keywords.
_HEADINGS = {
    "id": "id, identifier, identificador, identifiant",
    "lang": "lang, language, language of original document, article language, idioma, lengua, langue, lingua, la",
    "year": "year, publication year, ano, anio, annee, ano de publicacion, py, date, fecha, data",
    "authors": "authors, author, author names, author s, autores, autor, autor es, auteurs, auteur, au",
    "source": "source title, publication title, journal, revista, revue, periodico, so, source, fuente",
    "title": "title, article title, document title, titulo, titre, ti, original title, translated title",
    "abstract": "abstract note, ab, original abstract",
    "keywords": "author keywords, de, manual tags, automatic tags",
    "text": "text, full text, fulltext, body, texto, texto completo, texte",
    "references": "references, cited references, referencias, cr",
    "doi": "doi, di",
    "url": "url, link, enlace, lien, full text link",
    "license": "license, licence, licencia, licenca, rights",
}
_CHINESE_AND_JAPANESE = {
    "year": "年, 年份, 发表时间, 出版年, 発行年",
    "authors": "作者, 著者, 著者名",
    "source": "文献来源, 刊名, 期刊, 雑誌名",
    "title": "题名, 标题, 篇名, 题目, 標題, 題名, タイトル, 表題, 論文名",
    "text": "正文, 全文, 本文",
}
_BY_LANGUAGE = ("title", "abstract", "keywords")
_EXPORT_HEADINGS = {"eid", "item type", "embase link", "ut", "ut unique wos id"}  # Their other columns are no loss.
_FILLERS = {"in", "en", "em", "the", "del", "articulo"}
_LANGUAGE_PREFIX = re.compile("([中英和日]文)(.+)")
_HEADER_ROWS = 30
_NO_HEADER = "no row names a column of titles, abstracts, keywords or text, and the table is not bilingual"
_ADVICE = "add a header such as title, abstract or English, Spanish"
_TOO_WIDE = "the row has more cells than the header; quote cells that hold the separator"
_NO_TEXT = "the row has no title, abstract, keywords or text"

_RowReader = Callable[[Sequence[str], Sequence[str]], Paper]  # Of the headings and the cells.


@dataclass(frozen=True)
class _Column:
    place: int
    field: str
    rank: int
    tag: str = ""  # The language that the heading names, as in "Title (Spanish)".
    written_in: str = ""  # The language of the heading itself, as in "Resumen".

    def cell(self, cells: list[str]) -> str:
        return cells[self.place] if self.place < len(cells) else ""


def stream(file: File) -> Iterator[Paper | Problem]:
    """The papers of each sheet that has a header, and the segments of each that is bilingual."""
    passed_over: dict[int, Row] = {}
    found = False
    for number, sheet in enumerate(stream_sheets(file), 1):
        sample = list(islice(sheet, table.SAMPLE_ROWS))
        header = _header(sample)
        if export := _export(sample):
            header, row_paper = export
            yield from _export_papers(sample[header][1], chain(sample[header + 1 :], sheet), row_paper, file.name)
        elif layout := _bilingual(sample, header):
            yield from units.papers(layout.units(chain(sample, sheet)), file.name)
        elif header is not None:
            yield from _papers(sample[header], chain(sample[header + 1 :], sheet), file.name)
        elif sample:
            passed_over[number] = sample[0]
        found = found or header is not None or layout is not None
    if not found:
        start = ", ".join(filter(None, next(iter(passed_over.values()), (0, []))[1]))
        raise InputError(f"{_NO_HEADER}: it starts with {start!r:.80}; {_ADVICE}", file.name)
    for number in passed_over:
        yield Problem(file.name, f"sheet {number} has no column of titles, abstracts, keywords or text", warning=True)


def _export(sample: list[Row]) -> tuple[int, _RowReader] | None:
    """The header of a database that has headings of its own, and how to read its rows."""
    for at, (_, cells) in enumerate(sample[:_HEADER_ROWS]):
        for database in (web_of_science, dublin_core):
            if database.is_header(cells):
                return at, database.row_paper
    return None


def _export_papers(
    headings: list[str], rows: Iterable[Row], row_paper: _RowReader, name: str
) -> Iterator[Paper | Problem]:
    for line, cells in _body(headings, rows):
        if any(cells[len(headings) :]):
            yield Problem(name, _TOO_WIDE, line)
        else:
            yield paper if has_text(paper := row_paper(headings, cells)) else Problem(name, _NO_TEXT, line)


def _body(headings: list[str], rows: Iterable[Row]) -> Iterator[Row]:
    """The data rows, without the repeated headers of exports that were pasted together."""
    return (row for row in rows if row[1] != headings and not is_total(row[1]))


def _bilingual(sample: list[Row], header: int | None) -> table.Layout | None:
    """Reads columns such as "text_en" and "text_es" as segments, unless the table also describes papers."""
    if header is None:
        return table.labelled(sample) or table.unlabelled(sample)
    layout = table.labelled(sample)
    describes_papers = any(column.field in _BY_LANGUAGE for column in _columns(sample[header][1]))
    return layout if layout and (layout.header < sample[header][0] or not describes_papers) else None


def _header(sheet: list[Row]) -> int | None:
    """The first row that names the most columns, since a title or a search query may stand above it."""
    named = [_columns(cells) for _, cells in sheet[:_HEADER_ROWS]]
    counts = [len(columns) * any(c.field in (*_BY_LANGUAGE, "text") for c in columns) for columns in named]
    # A sheet of notes may explain the headings, one on each row.
    listed = {column.field for columns in named for column in columns if not column.place}
    return counts.index(max(counts)) if any(counts) and (max(counts) > 1 or len(listed) < 3) else None


def _papers(header: Row, rows: Iterable[Row], name: str) -> Iterator[Paper | Problem]:
    header_line, headings = header
    columns = _columns(headings)
    filled: set[int] = set()
    for line, cells in _body(headings, rows):
        filled.update(place for place, cell in enumerate(cells[: len(headings)]) if cell)
        if any(cells[len(headings) :]):
            yield Problem(name, _TOO_WIDE, line)
        elif len(headings) > 2 and not any(cells[1:]) and (len(cells) == 1 or cells[0].startswith("#")):
            yield Problem(name, f"the row has only one cell, {cells[0]!r:.40}, and is passed over", line, warning=True)
        elif has_text(paper := _paper(columns, cells, name)):
            yield paper
            if not paper.year and (date := first(c.cell(cells) for c in columns if c.field == "year")):
                yield Problem(name, f"{date!r:.40} has no year of four digits, and is left out", line, warning=True)
        else:
            yield Problem(name, _NO_TEXT, line)
    unread = [headings[place] or f"number {place + 1}" for place in sorted(filled - {c.place for c in columns})]
    if unread and _EXPORT_HEADINGS.isdisjoint(" ".join(words(heading)) for heading in headings):
        yield Problem(name, f"these columns are not read: {', '.join(unread)}", header_line, warning=True)


def _columns(headings: list[str]) -> list[_Column]:
    columns = [column for place, heading in enumerate(headings) if (column := _column(place, heading))]

    def tagged(column: _Column) -> _Column:
        """A field's cells with their languages. "Keywords" means English only beside "Palabras clave" or the like."""
        rivals = {other.tag or other.written_in for other in columns if other.field == column.field} - {""}
        return replace(column, tag=column.tag or column.written_in) if len(rivals) > 1 else column

    return sorted(map(tagged, columns), key=lambda column: column.rank)


def _column(place: int, heading: str) -> _Column | None:
    parts = [word for word in words(re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", heading[:100])) if not word.isdigit()]
    if known := _known().get(" ".join(parts)):
        return replace(known, place=place)
    # CNKI's "Title-题名", and "英文摘要".
    if len(parts) == 2 and has_unspaced(parts[1]) and (known := _known().get(parts[1])):
        return replace(known, place=place, tag=code(parts[0]))
    if prefixed := _LANGUAGE_PREFIX.fullmatch("".join(parts)):
        parts = ["ja" if prefixed[1] == "和文" else prefixed[1], prefixed[2]]
    for at in reversed(range(len(parts))):
        rest = " ".join(word for word in parts[:at] + parts[at + 1 :] if word not in _FILLERS)
        known = _known().get(rest)
        if known and known.field in (*_BY_LANGUAGE, "text") and code(parts[at]) not in ("", "id", "de"):
            return replace(known, place=place, tag=code(parts[at]))
    return None


@cache
def _known() -> dict[str, _Column]:
    known = {
        " ".join(words(heading)): _Column(0, field, rank, written_in="en" if heading == "title" else "")
        for field, headings in (*_HEADINGS.items(), *_CHINESE_AND_JAPANESE.items())
        for rank, heading in enumerate(headings.split(", "))
    }
    known |= {"titre": replace(known["titre"], written_in="fr")}
    for lang in language_codes():
        for field in ("abstract", "keywords"):
            labels = (" ".join(words(label)) for label in analyzer(lang).labels[field])
            known |= {label: _Column(0, field, 0, written_in=lang) for label in labels if label != "index terms"}
    return known


def _paper(columns: list[_Column], cells: list[str], name: str) -> Paper:
    filled = [(column, cell) for column in columns if (cell := column.cell(cells))]

    def tagged(field: str) -> list[Tagged]:
        return [(column.tag, cell) for column, cell in filled if column.field == field]

    def value(field: str) -> str:
        return first(cell for _, cell in tagged(field))

    # A database's tags are taken only where the authors' keywords are missing.
    best = min((column.rank for column, _ in filled if column.field == "keywords"), default=0)
    identifier = value("id")
    return Paper(
        id=f"{PurePath(name).stem}-{identifier}" if identifier.isdigit() else identifier,  # Every table has a row 1.
        lang=value("lang"),
        year=find_year(value("year")),
        authors=tuple(re.split(r";|(?<=[\s.][A-Z]\.),\s", value("authors"))),
        source=value("source"),
        title=texts_by_tag(tagged("title")),
        abstract=texts_by_tag(tagged("abstract")),
        keywords=lists_by_tag((c.tag, cell) for c, cell in filled if c.field == "keywords" and c.rank == best),
        text=value("text"),
        references=listed_references(value("references")),
        doi=value("doi"),
        url=value("url"),
        license=value("license"),
    )
