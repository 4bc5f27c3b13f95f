"""Builds an index from papers in memory, with no project folder."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from ..core.paper import Paper
from ..core.settings import ContextSettings
from ..store.embedded import files
from ..store.embedded.store import EmbeddedStore
from ..store.schema.index import FEW_PASSAGES, Contents, Index
from .layers import InputPaper, Plan, build_layer
from .vectors.stages import build_vectors
from .workers import Resources

_DEFAULT_CONTEXT = ContextSettings()


def build_store(
    papers: Iterable[Paper],
    lang: str,
    dictionary: Sequence[tuple[str, str]] = (),
    context: ContextSettings = _DEFAULT_CONTEXT,
    folder: Path | None = None,
) -> EmbeddedStore:
    """A store of papers in English and `lang`. Dictionary entries have the English first.

    An index that is kept in a `folder` gets context vectors only if it has few passages.
    """
    if not folder:
        return EmbeddedStore(build_index(papers, lang, dictionary, context))
    files.commit(folder, manifest := _build(folder, papers, lang, dictionary, context, FEW_PASSAGES))
    return EmbeddedStore(files.read(folder, manifest))


def build_index(
    papers: Iterable[Paper],
    lang: str,
    dictionary: Sequence[tuple[str, str]] = (),
    context: ContextSettings = _DEFAULT_CONTEXT,
) -> Index:
    """The index in memory, with its context vectors."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        index = files.read(Path(name), _build(Path(name), papers, lang, dictionary, context, np.inf))
        return deepcopy(index)


def _build(
    folder: Path,
    papers: Iterable[Paper],
    lang: str,
    dictionary: Sequence[tuple[str, str]],
    context: ContextSettings,
    vectors_below: float,
) -> files.Manifest:
    sources = [InputPaper(paper) for paper in sorted(papers, key=lambda paper: paper.id)]
    size, contents = sum(len(source.paper.to_json()) for source in sources), Contents(*np.empty((2, 0), np.int64))
    manifest = build_layer(folder, Plan(lang, context, sources, size, contents, dictionary), Resources())
    if files.read(folder, manifest).summary.passages >= vectors_below:
        return manifest
    return replace(manifest, vectors=build_vectors(folder, manifest, context, Resources()))
