"""From a library to the index of one of its languages, in the project's folder."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ....core.array_files import pages_released
from ....core.arrays import Ints
from ....core.named_arrays import to_tables
from ....core.settings import Settings
from ....indexer.changes import plan_changes
from ....indexer.layers import InputPaper, Plan, build_layer
from ....indexer.vectors.dense import dense_vectors
from ....indexer.vectors.stages import build_vectors
from ....indexer.workers import Resources
from ....ingest.library.blocking import Blocks
from ....ingest.library.database import Library
from ....ingest.library.merging import combine, groups
from ....language.analyzers import ENGLISH
from ....language.encoder import load_encoder
from ....ranker.learned.fitting import fitting
from ....store.embedded import files
from ....store.embedded.store import EmbeddedStore
from ....store.protocol import Store, Tables
from ....store.schema.encoder import ENCODER_TABLE
from ....store.schema.index import FEW_PASSAGES, Contents, Fitted
from ..folder.fingerprints import basis, fingerprint
from ..folder.project_language import belongs
from ..folder.stores import index_folder, keys_folder


def build(
    folder: Path, library: Library, settings: Settings, lang: str, resources: Resources, current: files.Manifest | None
) -> None:
    """Commits an index of all that the library holds: by a layer on the `current` one if that will do, else afresh."""
    if settings.encoder:
        load_encoder(settings.encoder)  # A wrong name should fail before the long work.
    place, blocks = index_folder(folder, lang), Blocks(library, keys_folder(folder))

    def sources(origins: Ints) -> Iterator[InputPaper]:
        for origin, records in blocks.records(origins):
            for group in groups(records) if records[1:] else [records]:
                if belongs(paper := combine(group), lang, settings.langs):
                    aliases = tuple(sorted({record.paper.id for record in group} - {paper.id}))
                    yield InputPaper(paper, origin, aliases)

    contents = Contents(blocks.origins, blocks.sizes, basis(library, settings, lang))
    plan = Plan(lang, settings.context, sources(blocks.origins), int(blocks.sizes.sum()), contents)
    plan = replace(plan, fingerprint=fingerprint(library, settings, lang))
    plan = plan_changes(place, current, plan, sources) if current else plan
    if not plan.below:
        entries = (entry for each in library.dictionaries() if each.lang == lang for entry in each.entries)
        plan = replace(plan, dictionary=entries)
    try:
        files.sweep(place)  # Of what a killed build has left.
        manifest = build_layer(place, plan, resources)
        if files.read(place, manifest).summary.passages < FEW_PASSAGES:
            manifest = replace(manifest, vectors=build_vectors(place, manifest, settings.context, resources))
        if not manifest.fitted:
            open_store = partial(_open, place.resolve(), manifest)
            with resources.workers(place, is_small=plan.is_small) as workers:
                [tables] = workers.run_stages(fitting(open_store))
            fitted = _with_encoder(tables, open_store(), settings.encoder) if settings.encoder else Fitted(tables)
            manifest = replace(manifest, fitted=files.write_part(place, fitted))
        files.commit(place, manifest)
    finally:
        files.sweep(place)


def _open(place: Path, manifest: files.Manifest) -> Store:
    return EmbeddedStore(files.read(place, manifest))


def _with_encoder(tables: Tables, store: Store, encoder: str) -> Fitted:
    with pages_released():
        dense = tuple(dense_vectors(store, lang, load_encoder(encoder)) for lang in (ENGLISH, store.summary.lang))
    return Fitted({**tables, **to_tables(encoder, ENCODER_TABLE)}, dense)
