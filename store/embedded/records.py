"""Rows of the arrays as the records of the `Store` protocol."""

from collections.abc import Iterator

import numpy as np

from ...core.arrays import Ints
from ..protocol import Byline, Entry, Pair, Passage
from ..schema.index import SLOTS
from ..schema.lexicon import Entries
from ..schema.segment import Pairs, Segment

_RESOURCES = list(SLOTS)
_RARE_FORM = 0.08  # A form is not shown below this share of the commonest one's weight.


def entries(table: Entries, rows: Ints) -> Iterator[Entry]:
    """The entries in these rows."""
    listed, weights = table.listed_in, table.form_weights[rows]
    shown = np.count_nonzero(weights >= _RARE_FORM * weights[:, :1], axis=1).tolist()
    bounds = zip(listed.offsets[rows].tolist(), listed.offsets[rows + 1].tolist(), strict=True)
    return map(
        Entry,
        table.numbers[rows].tolist(),
        table.keys.take(rows),
        [tuple(forms.split("\t")[:count]) for forms, count in zip(table.forms.take(rows), shown, strict=True)],
        table.counts[rows].tolist(),
        table.papers[rows].tolist(),
        [tuple(listed.values[start:end].tolist()) if end > start else () for start, end in bounds],
        table.used_in[rows].tolist(),
        map(np.ndarray.tobytes, table.usage[rows]),
    )


def passage(segment: Segment, row: int) -> Passage:
    """Its number sorts it by resource, then by paper, and then by its order in the paper."""
    passages = segment.passages
    slot, paper = divmod(passages.cells.item(row), segment.papers)
    paper += segment.first
    (english, foreign), (english_keys, foreign_keys) = passages.texts, passages.keys
    texts, keys = (english[row], foreign[row]), (english_keys[row], foreign_keys[row])
    return Passage(slot << 48 | paper << 20 | row, paper, _RESOURCES[slot], texts, keys, passages.links.raw(row))


def byline(segment: Segment, number: int) -> Byline:
    """A paper's byline, from the catalogue's columns. Its document may be a thousand times as long."""
    catalogue, row = segment.catalogue, number - segment.first
    is_memory = any(len(side.cells[SLOTS["segments"] * segment.papers + row]) for side in segment.positions)
    authors = tuple(filter(None, catalogue.authors[row].split("\n")))
    return Byline(number, catalogue.ids[row], authors, catalogue.sources[row] if is_memory else None)


def pairs(table: Pairs, rows: Ints) -> Iterator[Pair]:
    """The keyword pairs in these rows."""
    forms, keys = (zip(*(side.take(rows) for side in sides), strict=True) for sides in (table.forms, table.keys))
    return map(Pair, table.papers[rows].tolist(), forms, keys, table.confidences[rows].tolist())
