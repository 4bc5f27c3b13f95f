"""From a library to an index."""

import hashlib
from dataclasses import replace
from pathlib import Path

import msgspec

from ...core.memory import collector_paused, handed_over
from ...core.named_arrays import to_tables
from ...core.progress import track
from ...core.settings import Settings
from ...indexer.pipeline import build_index
from ...indexer.vectors.dense import with_dense_vectors
from ...ingest.library.database import Library
from ...ingest.library.merging import merge
from ...language.analyzers import ENGLISH
from ...language.encoder import load_encoder
from ...ranker.examples import keyword_examples
from ...ranker.learned.method import LearnedRanker
from ...ranker.learned.model.network import DEFAULT_WEIGHTS
from ...ranker.terms import Direction
from ...store.embedded.store import EmbeddedStore
from ...store.protocol import Store, Summary, Tables
from ...store.schema.index import Index
from .project_language import commonest_language


def fingerprint(library: Library, settings: Settings) -> str:
    """Changes whenever the index would."""
    engine = settings.engine and replace(settings.engine, url="")  # Another address may lead to the same cluster.
    shaping = [settings.lang, engine, replace(settings.context, demote_fragments=True), settings.encoder]
    parts = msgspec.json.encode([library.fingerprint(), shaping]) + DEFAULT_WEIGHTS.read_bytes()
    return hashlib.sha256(parts).hexdigest()[:16]


def fitted_tables(store: Store) -> Tables:
    """The ranker's weights, tuned to the store's own keyword pairs in both directions."""
    networks = []
    for source in track([ENGLISH, store.summary.lang], "Tuning the ranker"):
        direction = Direction.of(source, store.summary.lang)
        networks.append(LearnedRanker.of(store, direction).fit(keyword_examples(store.all_pairs(), direction)).network)
    return to_tables(tuple(networks), "networks")


def refined(index: Index) -> Index:
    """The index with the ranker's tables."""
    return replace(index, tables={**index.tables, **fitted_tables(EmbeddedStore(index))})


@collector_paused()
def build(folder: Path, library: Library, settings: Settings, current: Summary | None) -> Index:
    """The index of all that the library holds."""
    if settings.encoder:
        load_encoder(settings.encoder)  # A wrong name should fail before the long work.
    mark, papers = fingerprint(library, settings), merge(library.records())
    lang = settings.lang or (current.lang if current and not papers else commonest_language(papers))
    entries = [entry for each in library.dictionaries() if each.lang == lang for entry in each.entries]
    index = build_index(handed_over(papers), lang, entries, settings.context, folder / "analyses.cache")
    index = refined(replace(index, summary=replace(index.summary, fingerprint=mark)))
    return with_dense_vectors(index, settings.encoder) if settings.encoder else index
