"""Merging more records than fit in memory."""

import heapq
import pickle
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from operator import attrgetter

from ...core.paper import Paper
from ..library.identity import words
from ..library.merging import merge
from ..library.record import Record


def merged(records: Iterable[Record]) -> Iterator[Paper]:
    """As `merge`, with the records in a temporary file. Only those that may be merged, or cite one, are in memory."""
    with tempfile.TemporaryFile() as spool:

        def load(offset: int) -> Record:
            spool.seek(offset)
            record: Record = pickle.load(spool)
            return record

        entries = []
        holders: Counter[int] = Counter()
        for record in records:
            holders.update(keys := _keys(record.paper))
            entries.append((record.paper.id, spool.tell(), keys, any(cited.id for cited in record.paper.references)))
            pickle.dump(record, spool)
        entries.sort()
        shared = {identifier for identifier, _, keys, _ in entries if any(holders[key] > 1 for key in keys)}
        together, alone = [], []
        for identifier, offset, _, cites in entries:
            if identifier in shared or (
                shared and cites and any(r.id in shared for r in load(offset).paper.references)
            ):
                together.append(load(offset))
            else:
                alone.append(offset)
        yield from heapq.merge(merge(together), (load(offset).paper for offset in alone), key=attrgetter("id"))


def _keys(paper: Paper) -> tuple[int, ...]:
    """Hashes of what two records must share to be merged: an id, a DOI or a title."""
    titles = ("".join(words(title)) for title in paper.title.values())
    return tuple({hash(key) for key in (paper.id, paper.doi, *titles) if key})
