"""Opens and publishes a project's stores. Each language's index is built in the folder, even for an engine."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ....core.errors import OutdatedIndexError, ProjectError
from ....core.settings import EngineSettings, Settings
from ....ranker.learned.fitting import is_fitted_for_this_release
from ....store.embedded import files
from ....store.engine.mined import MinedTranslation
from ....store.protocol import Store
from ....store.schema.index import SparseVectors
from .engine_owner import owner_id, owns
from .locking import locked

_INDEX = "index"
_KEYS = "duplicates"
_COPIES = "engine"  # Of the files that a reader downloads from an engine.


def index_folder(folder: Path, lang: str) -> Path:
    """Where the index of one language is."""
    return folder / _INDEX / lang


def keys_folder(folder: Path) -> Path:
    """Where the keys that find duplicate records are cached."""
    return folder / _INDEX / _KEYS


def built_languages(folder: Path) -> list[str]:
    """The languages that have an index in the folder, whatever the settings say."""
    return sorted(
        path.parent.name for path in (folder / _INDEX).glob(f"??*/{files.MANIFEST}") if len(path.parent.name) < 4
    )


def engine_of(settings: Settings, lang: str | None) -> EngineSettings | None:
    """The engine settings of one language's index. A further language adds its code to the prefix."""
    if settings.engine and lang in settings.langs[1:]:
        return replace(settings.engine, prefix=f"{settings.engine.prefix}-{lang}")
    return settings.engine


def open_store(folder: Path, settings: Settings, lang: str | None = None) -> Store:
    """The current index of a language, by default the project's first, if this release can use it."""
    if engine := engine_of(settings, lang):
        from ....store.engine.store import EngineStore

        copies = folder / _INDEX / _COPIES / engine.prefix
        remote = EngineStore(engine, lambda summary: _send_vectors(folder, settings, summary.lang), copies)
        return _checked(remote, folder)
    lang = lang or next(iter(settings.langs or built_languages(folder)), None)
    if lang and (store := open_local(folder, settings, lang)):
        return store
    raise ProjectError(
        f"there is no index in {folder}",
        cli_advice="make one with `termclue index PATH` or `termclue collect TOPIC --lang LANG`, or choose a --project",
    )


def open_local(folder: Path, settings: Settings, lang: str) -> Store | None:
    """The index in the folder, if there is one."""
    store = files.load(index_folder(folder, lang), lambda manifest: _vectors(folder, settings, lang, manifest))
    return _checked(store, folder) if store else None


def publish(folder: Path, settings: Settings, lang: str) -> None:
    """Sends the index in the folder to the project's engine, if it has one. Only new layers travel."""
    place = index_folder(folder, lang)
    if (engine := engine_of(settings, lang)) and (manifest := files.current(place)):
        from ....core.array_files import pages_released
        from ....store.engine import publishing

        with pages_released():
            publishing.publish(files.read(place, manifest), engine, owner_id(folder))


def publish_translations(folder: Path, settings: Settings, lang: str, rows: Iterable[MinedTranslation]) -> None:
    """Sends a glossary's pairs to the engine, for Kibana, if the indices there are this project's."""
    if (engine := engine_of(settings, lang)) and owns(folder, engine):
        from ....store.engine.publishing import add_translations

        add_translations(engine, rows)


def tidy(folder: Path, settings: Settings) -> None:
    """Deletes from the index folder all but the current index of each language."""
    for path in list((folder / _INDEX).glob("*")):
        if path.name in settings.langs:
            files.sweep(path)
        elif path.name != _KEYS and not (path.name == _COPIES and settings.engine):
            with suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def _vectors(folder: Path, settings: Settings, lang: str, wanted: files.Manifest) -> SparseVectors:
    """Makes the context vectors of an index, unless another process has just done so."""
    from ....indexer.vectors.stages import build_vectors
    from ....indexer.workers import Resources

    place = index_folder(folder, lang)
    with locked(folder):
        manifest = files.current(place)
        if not manifest or manifest.layers != wanted.layers:
            raise ProjectError(f"the index of {folder} has just changed; try again")
        if not (vectors := manifest.vectors):
            vectors = build_vectors(place, manifest, settings.context, Resources())
            files.commit(place, replace(manifest, vectors=vectors))
        return files.read_part(SparseVectors, place, vectors)


def _send_vectors(folder: Path, settings: Settings, lang: str) -> None:
    manifest, engine = files.current(index_folder(folder, lang)), engine_of(settings, lang)
    if not (manifest and engine and owns(folder, engine)):
        raise ProjectError(
            "the engine has no context vectors yet; use this method once in the project that built the index",
            cli_advice="there, run `termclue translate TERM --method context`",
        )
    _vectors(folder, settings, lang, manifest)
    with locked(folder):
        publish(folder, settings, lang)


def _checked(store: Store, folder: Path) -> Store:
    """Refuses weights that were refined for other features than the ranker now measures."""
    if not is_fitted_for_this_release(store.tables):
        raise OutdatedIndexError(f"the index of {folder} was built for another version of the ranker")
    return store
