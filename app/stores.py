"""Which store a project uses."""

from pathlib import Path

from ..core.errors import ProjectError
from ..core.settings import Settings
from ..store.embedded import files
from ..store.embedded.index import Index
from ..store.protocol import Store

_INDEX = "index"


def open_store(folder: Path, settings: Settings) -> Store:
    """The project's current index."""
    if settings.engine:
        from ..store.engine.store import EngineStore

        return EngineStore(settings.engine)
    if store := files.load(folder / _INDEX):
        return store
    raise ProjectError(f"there is no index in {folder}; make one with `termclue index PATH`, or choose a --project")


def publish(index: Index, folder: Path, settings: Settings) -> None:
    """Makes a build the project's current index, in one step."""
    if settings.engine:
        from ..store.engine import publishing

        publishing.publish(index, settings.engine)
    else:
        files.save(index, folder / _INDEX)
