"""Making a segment's catalogue, and joining catalogues on the keys of their citations."""

from collections.abc import Collection, Iterable, Iterator, Sequence

import msgspec
import numpy as np

from ...core.arrays import Ints, Strings, distinct
from ...core.fields import Document
from ...core.hashing import Lookup, hashes_of
from ...store.schema.segment import Catalogue
from ..citations.links import paper_keys
from ..job import Job


def catalogue_of(documents: Sequence[Document], origins: Ints, cites: Lookup | None = None) -> Catalogue:
    """The catalogue of these papers. `cites` are the keys of their references, once those are resolved."""
    papers = [document.paper for document in documents]
    return Catalogue(
        np.array([document.number for document in documents], np.int32),
        Strings.of(map(msgspec.json.encode, documents)),
        origins,
        lookup_of([paper_keys(document) for document in documents]),
        cites or lookup_of([]),
        np.array([paper.year or 0 for paper in papers], np.int64),
        Strings.of(paper.id for paper in papers),
        Strings.of(paper.lang for paper in papers),
        Strings.of(paper.doi for paper in papers),
        Strings.of(paper.source for paper in papers),
        Strings.of(paper.country for paper in papers),
        Strings.of("\n".join(paper.authors) for paper in papers),
        Strings.of(paper.foreign_titles for paper in papers),
    )


def lookup_of(keys: Sequence[Collection[str]]) -> Lookup:
    """A look-up table from each key to the rows that have it."""
    rows = np.arange(len(keys)).repeat([len(own) for own in keys])
    return Lookup.of(hashes_of(key for own in keys for key in own), rows)


def catalogues(job: Job, stage: str) -> Iterator[Catalogue]:
    """The catalogues of the layers below, and then those that a stage wrote for this layer."""
    if index := job.index():
        yield from (segment.catalogue for segment in index.segments)
    yield from (job.read(Catalogue, f"{stage}.{batch}") for batch in job.added)


def known_as(among: Iterable[Catalogue], keys: Iterable[str], tombstones: Ints) -> Iterator[Document]:
    """The live papers that have one of these citation keys."""
    hashes = distinct(hashes_of(keys))
    return (found for each in among for found in _live(each, each.known_as.find(hashes)[1], tombstones))


def citing(among: Iterable[Catalogue], keys: Iterable[str], tombstones: Ints) -> Iterator[Document]:
    """The live papers that have a reference with one of these keys."""
    hashes = distinct(hashes_of(keys))
    return (found for each in among for found in _live(each, each.cites.find(hashes)[1], tombstones))


def _live(catalogue: Catalogue, rows: Ints, tombstones: Ints) -> Iterator[Document]:
    rows = distinct(rows)
    return map(catalogue.document, rows[~np.isin(catalogue.numbers[rows], tombstones)].tolist())
