"""What has changed in a library since its index was built, and whether to add a layer or to build afresh."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..core.arrays import Ints
from ..core.fields import Document
from ..core.paper import Paper
from ..store.embedded import files
from ..store.schema.index import MOST_DRIFT, Contents, Index
from .analysis.catalogue import citing, known_as
from .citations.links import Bibliography, CitablePapers, id_key, paper_keys
from .citations.references import complete
from .layers import InputPaper, Plan

MOST_LAYERS = 6

LEAST_BYTES = 1 << 20  # A smaller corpus is built afresh in about the time that a layer takes.
_MOST_BYTES = 64 << 20  # The papers of a later layer are held in memory.

PapersOf = Callable[[Ints], Iterator[InputPaper]]  # The papers that have these origins.


def plan_changes(folder: Path, manifest: files.Manifest, full: Plan, sources: PapersOf) -> Plan:
    """The plan of a layer that brings an index up to a `full` build's contents, or `full` if a rebuild is due."""
    first = files.read(folder, manifest).layers[0].contents
    drift = (_missing(first, full.contents) + _missing(full.contents, first)) / max(first.sizes.sum(), 1)
    if first.basis != full.contents.basis or drift > MOST_DRIFT or first.sizes.sum() < LEAST_BYTES:
        return full
    below = files.Manifest(_kept_layers(folder, manifest.layers), manifest.fitted)
    index = files.read(folder, below)
    before = index.layers[-1].contents
    if _missing(before, full.contents) + _missing(full.contents, before) > _MOST_BYTES:
        return full
    fresh = list(sources(np.setdiff1d(full.contents.origins, before.origins)))
    origins = np.concatenate([np.empty(0, np.int64), *(segment.catalogue.origins for segment in index.segments)])
    gone = np.flatnonzero(index.live & ~np.isin(origins, full.contents.origins))
    touched = np.intersect1d(origins[_touched(index, fresh, gone.tolist())], full.contents.origins)
    added = [*fresh, *sources(touched)]
    removed = np.union1d(gone, np.flatnonzero(index.live & np.isin(origins, touched))).tolist()
    size = sum(len(source.paper.to_json()) for source in added)
    return replace(full, added=added, size=size, dictionary=(), below=below, removed=removed, drift=float(drift))


def _missing(these: Contents, among: Contents) -> int:
    """The total size in bytes of the blocks of `these` that `among` lacks."""
    return int(these.sizes[~np.isin(these.origins, among.origins)].sum())


def _kept_layers(folder: Path, layers: Sequence[files.File]) -> tuple[files.File, ...]:
    """The merge policy: which layers to keep. Past `MOST_LAYERS`, the top ones are rebuilt as one.

    Each that is no larger than those above it together goes, which keeps the total work of merging near n log n.
    """
    if len(layers) < MOST_LAYERS:
        return tuple(layers)
    sizes, kept = [(folder / layer.name).stat().st_size for layer in layers], len(layers) - 2
    while kept > 1 and sizes[kept - 1] <= sum(sizes[kept:]):
        kept -= 1
    return tuple(layers[:kept])


def _touched(index: Index, fresh: Sequence[InputPaper], gone: Sequence[int]) -> list[int]:
    """The papers that cite, or are cited by, those that come and go. Their fields change, so they are indexed again."""
    catalogues, tombstones = [segment.catalogue for segment in index.segments], index.layers[-1].tombstones
    changed = [Document(-1, complete(source.paper), {}, source.aliases) for source in fresh]
    changed += [(own := index.segment_of(number)).catalogue.document(number - own.first) for number in gone]

    bibliographies = [Bibliography(document.paper) for document in changed]
    candidates = list(known_as(catalogues, (key for each in bibliographies for key in each.join_keys()), tombstones))
    citable = CitablePapers(candidates)
    cited = {each for bibliography in bibliographies for each in _cited(bibliography.resolved(citable))}
    touched = [document.number for document in candidates if document.paper.id in cited]

    # An indexed reference has lost any id that led nowhere, but that is still among its keys.
    ids = [id_key(each) for document in changed for each in (document.paper.id, *document.aliases)]
    touched += [document.number for document in citing(catalogues, ids, tombstones)]
    citable = CitablePapers(changed)
    citers = citing(catalogues, (key for document in changed for key in paper_keys(document)), tombstones)
    return touched + [each.number for each in citers if _cited(Bibliography(each.paper).resolved(citable))]


def _cited(paper: Paper) -> set[str]:
    return {reference.id for reference in paper.references if reference.id}
