"""A bilingual table: a text and its translation on each row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest

from ....core.errors import InputError
from ....language.detection import detect
from ...files.file import File
from ...files.sheets import Row, stream_sheets
from ..headings import is_id, is_source, is_target, is_total, language_named
from .inline import cell_text
from .units import Unit

SAMPLE_ROWS = 200
_HEADER_ROWS = 10
_LEAST_SHARE = 0.7  # Of a sample's rows that fill both columns, where there is no header.
_SENTENCE_BYTES = 20  # In UTF-8, in which a text and its translation are of a like length in any script.
_MOST_RATIO = 2.5
_SIDES = (is_source, is_target)
_IDENTIFIER = re.compile(r"[!-~]*(?:[\d_]|\w[./:]\w|[a-z][A-Z])[!-~]*")  # "17", "SEG-001", "menu.open", "saveAs".


@dataclass(frozen=True)
class Layout:
    """The column of each language, with the source first. The units start after the line `header`.

    `tags` has, for a column of text, the column that names its language row by row.
    """

    columns: dict[str, int]
    header: int = 0
    id_column: int | None = None
    tags: dict[int, int] = field(default_factory=dict)

    def units(self, rows: Iterable[Row]) -> Iterator[Unit]:
        """A unit for each row below the header."""
        return (unit for _, unit in self.units_by_line(rows))

    def units_by_line(self, rows: Iterable[Row]) -> Iterator[tuple[int, Unit]]:
        """As `units`, each after the number of its line."""
        body = ((line, cells) for line, cells in rows if line > self.header and not is_total(cells))
        for number, (line, cells) in enumerate(body, 1):
            texts = {lang: cell_text(_cell(cells, column)) for lang, column in self.columns_of(cells).items()}
            if any(texts.values()) and [*map(language_named, texts.values())] != [*texts]:  # Not the header again.
                yield line, Unit(_cell(cells, self.id_column) or str(number), texts)

    def columns_of(self, cells: Sequence[str]) -> dict[str, int]:
        """The column of each language in one row."""
        if not self.tags:
            return self.columns
        return {language_named(_cell(cells, self.tags.get(at))) or lang: at for lang, at in self.columns.items()}


def units(file: File) -> Iterator[Unit]:
    """The units of each sheet that is bilingual. Raises `InputError` if none is."""
    found = False
    for rows in stream_sheets(file):
        sample = list(islice(rows, SAMPLE_ROWS))
        if layout := labelled(sample) or unlabelled(sample):
            found = True
            yield from layout.units(chain(sample, rows))
    if not found:
        message = "no two columns are in two languages; head them with their languages, such as English and Spanish"
        raise InputError(f"the table is not bilingual: {message}", file.name)


def labelled(sample: Sequence[Row]) -> Layout | None:
    """The layout under a header that names two languages, or says "source" and "target"."""
    for at, (line, cells) in enumerate(sample[:_HEADER_ROWS]):
        if sum(bool(language_named(cell) or is_source(cell) or is_target(cell)) for cell in cells) < 2:
            continue
        values = _values(sample[at + 1 :] or sample[:at], len(cells))
        ordered = sorted(range(len(cells)), key=lambda column: is_target(cells[column]))
        tags = [column for column in ordered if _holds_languages(values[column])]
        id_column = next((column for column in ordered if is_id(cells[column])), None)
        columns: dict[str, int] = {}
        for column in ordered:
            if column not in tags and (lang := language_named(cells[column])):
                columns.setdefault(lang, column)
        if len(columns) > 1:
            return Layout(columns, line, id_column)
        sides = [[each for each in ordered if is_side(cells[each]) and each not in tags] for is_side in _SIDES]
        if all(sides):  # Beside "Source" there may be "Source ID" or "Source file".
            texts = [max(side, key=lambda column: _amount_of_text(values[column])) for side in sides]
            if layout := _layout(values, texts, tags, line, id_column):
                return layout
    return None


def unlabelled(sample: Sequence[Row]) -> Layout | None:
    """The layout of a table whose two columns of sentences are in two languages. Others may hold ids or codes."""
    rows = [row for row in sample if sum(map(bool, row[1])) > 1]
    values = _values(rows)
    tags = [column for column, cells in enumerate(values) if _holds_languages(cells)]
    ids = [column for column, cells in enumerate(values) if _holds_ids(cells)]
    worded = [
        column
        for column, cells in enumerate(values)
        if column not in tags + ids and 2 * sum(any(map(str.isalpha, cell)) for cell in cells) > len(rows)
    ]
    if len(worded) != 2 or len(rows) < _LEAST_SHARE * (len(sample) - 2):  # Two rows may be a title and a footer.
        return None
    shorter, longer = sorted(len("".join(values[column]).encode()) for column in worded)
    if shorter < _SENTENCE_BYTES * len(rows) or longer > _MOST_RATIO * shorter:
        return None  # A dictionary, or titles and abstracts.
    id_column = next((column for column in ids if len(set(values[column])) == len(rows)), None)
    return _layout(values, worded, tags, rows[0][0] - 1, id_column)


def _layout(
    values: list[list[str]], texts: list[int], tags: list[int], header: int, id_column: int | None
) -> Layout | None:
    """The layout of two columns of text, whose languages are named by the columns `tags`, or else detected."""
    langs = [detect(" ".join(values[column])) for column in texts]
    tag_of = dict(zip(texts, tags, strict=False))
    if len(tags) == 1:  # It names the target's language, unless the source is in that one.
        tag_of = {texts[language_named(values[tags[0]][-1]) != langs[0]]: tags[0]}
    langs = [language_named(values[tag_of[at]][-1]) if at in tag_of else langs[i] for i, at in enumerate(texts)]
    columns = {lang: column for lang, column in zip(langs, texts, strict=True) if lang}
    return Layout(columns, header, id_column, tag_of) if len(columns) == 2 else None


def _values(rows: Sequence[Row], width: int = 0) -> list[list[str]]:
    """The cells of each column that are not empty, for at least `width` columns."""
    return [list(filter(None, cells)) for cells in zip_longest([""] * width, *(cells for _, cells in rows))]


def _holds_languages(cells: Sequence[str]) -> bool:
    """Whether a column has codes or names of languages, below a heading or not."""
    values = dict.fromkeys(cells[1:] or cells)
    return bool(values) and all(language_named(value) and not re.search(r"\s\d", value) for value in values)


def _holds_ids(cells: Sequence[str]) -> bool:
    return 2 * sum(bool(_IDENTIFIER.fullmatch(cell[:100])) for cell in cells) > len(cells)


def _amount_of_text(cells: Sequence[str]) -> int:
    return 0 if _holds_ids(cells) else sum(map(len, set(cells)))


def _cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""
