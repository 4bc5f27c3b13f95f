"""Which store a project uses."""

from pathlib import Path

from ...core.errors import OutdatedIndexError, ProjectError
from ...core.named_arrays import from_tables
from ...core.settings import Settings
from ...ranker.learned.model.network import default_networks
from ...store.embedded import files
from ...store.protocol import Store
from ...store.schema.index import Index

_INDEX = "index"
_FEATURES = "networks.0.names"  # The table that names what the refined weights apply to.


def open_store(folder: Path, settings: Settings) -> Store:
    """The project's current index, if this release can use it."""
    store: Store | None
    if settings.engine:
        from ...store.engine.store import EngineStore

        store = EngineStore(settings.engine)
    elif not (store := files.load(folder / _INDEX)):
        raise ProjectError(f"there is no index in {folder}; make one with `termclue index PATH`, or choose a --project")
    if _has_other_features(store):
        raise OutdatedIndexError(f"the index of {folder} was built for another version of the ranker")
    return store


def publish(index: Index, folder: Path, settings: Settings) -> None:
    """Makes a build the project's current index, in one step."""
    if settings.engine:
        from ...store.engine import publishing

        publishing.publish(index, settings.engine)
    else:
        files.save(index, folder / _INDEX)


def _has_other_features(store: Store) -> bool:
    """Whether the weights that were refined with the index are for other features than the ranker now measures."""
    refined = any(name.startswith(_FEATURES) for name in store.tables)
    return refined and from_tables(tuple[str, ...], store.tables, _FEATURES) != default_networks()[0].names
