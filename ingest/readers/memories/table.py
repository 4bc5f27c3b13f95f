"""A bilingual table: a text and its translation on each row."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from ....core.errors import InputError
from ....language.detection import detect
from ...files.file import File
from ...files.sheets import Row, stream_sheets
from ..cleaning.plain_text import plain
from ..headings import is_id, is_source, is_target, is_total, language_named
from .units import Unit

SAMPLE_ROWS = 200
_HEADER_ROWS = 10
_LEAST_SHARE = 0.7  # Of a sample's rows that fill both columns, where there is no header.
_SENTENCE_BYTES = 20  # In UTF-8, in which a text and its translation are of a like length in any script.
_MOST_RATIO = 2.5


@dataclass(frozen=True)
class Layout:
    """The column of each language, with the source first. The units start after the line `header`."""

    columns: dict[str, int]
    header: int = 0
    id_column: int | None = None

    def units(self, rows: Iterable[Row]) -> Iterator[Unit]:
        """A unit for each row below the header."""
        body = (dict(enumerate(cells)) for line, cells in rows if line > self.header and not is_total(cells))
        for number, cells in enumerate(body, 1):
            texts = {lang: plain(cells.get(column, "")) for lang, column in self.columns.items()}
            if any(texts.values()) and [*map(language_named, texts.values())] != [*texts]:  # Not the header again.
                yield Unit((self.id_column is not None and cells.get(self.id_column)) or str(number), texts)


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
        ordered = sorted(range(len(cells)), key=lambda column: is_target(cells[column]))
        columns: dict[str, int] = {}
        for column in ordered:
            if lang := language_named(cells[column]):
                columns.setdefault(lang, column)
        sides = [[column for column in ordered if is_side(cells[column])] for is_side in (is_source, is_target)]
        if len(columns) < 2 and all(sides):
            columns = _detected(sample[at + 1 :], [sides[0][0], sides[1][0]])
        if len(columns) > 1:
            return Layout(columns, line, next((column for column in ordered if is_id(cells[column])), None))
    return None


def unlabelled(sample: Sequence[Row]) -> Layout | None:
    """The layout of a table whose two columns of sentences are in two languages."""
    rows = [row for row in sample if sum(map(bool, row[1])) > 1]
    worded = [
        column
        for column, cells in enumerate(zip_longest(*(cells for _, cells in rows), fillvalue=""))
        if 2 * sum(any(map(str.isalpha, cell)) for cell in cells) > len(cells)
    ]
    if len(worded) != 2 or len(rows) < _LEAST_SHARE * (len(sample) - 2):  # Two rows may be a title and a footer.
        return None
    shorter, longer = sorted(sum(len("".join(cells[c : c + 1]).encode()) for _, cells in rows) for c in worded)
    if (
        shorter < _SENTENCE_BYTES * len(rows) or longer > _MOST_RATIO * shorter
    ):  # A dictionary, or titles and abstracts.
        return None
    columns = _detected(rows, worded)
    return Layout(columns, rows[0][0] - 1) if len(columns) == 2 else None


def _detected(rows: Sequence[Row], columns: Sequence[int]) -> dict[str, int]:
    texts = {column: " ".join(cells[column] for _, cells in rows if column < len(cells)) for column in columns}
    return {lang: column for column, text in texts.items() if (lang := detect(text))}
