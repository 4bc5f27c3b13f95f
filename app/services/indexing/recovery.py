"""Guarding against a lost library: refusing to write without it, and recovering its papers from the index."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ....core.errors import ProjectError
from ....core.progress import track
from ....ingest.library.additions import add_papers
from ....ingest.library.database import FILE_NAME, Changes, Library
from ....ingest.library.dictionary import Dictionary
from ....ingest.library.record import Record
from ....store.protocol import PaperSearch, Store
from ....store.query import And
from ..folder.locking import locked
from ..folder.settings_file import load_settings
from ..folder.stores import built_languages, open_store

_PAGE = 200


@contextmanager
def exclusively(folder: Path, *, may_be_lost: bool = False) -> Iterator[Library]:
    """The library, under the lock. Unless it `may_be_lost`, an empty one beside an index with papers is refused."""
    with locked(folder):
        is_new = not (folder / FILE_NAME).exists()
        with Library(folder) as library:
            refusal = None if may_be_lost else _lost_library(folder, library)
            if not refusal:
                yield library
                return
        if is_new:  # Beside an empty library, the index would look out of date.
            library.path.unlink()
        raise refusal


def _lost_library(folder: Path, library: Library) -> ProjectError | None:
    """The error that refuses to write, if the library is empty and the index is not."""
    if not library.is_empty or library.removals() or not any(store.summary.papers for store in _stores(folder)):
        return None
    if engine := load_settings(folder).engine:
        return ProjectError(
            f"the papers of the index at {engine.url} are not in {folder}; add papers on the machine that has them",
            cli_advice="or copy them here with `termclue index --recover`, or add --rebuild to start afresh",
        )
    return ProjectError(
        f"{folder / FILE_NAME} is missing or empty, and indexing would drop the papers that the index still has; "
        "restore the file from a backup",
        cli_advice="or run `termclue index --recover`. To start afresh, name the papers and add --rebuild",
    )


def recover(folder: Path, library: Library) -> Changes:
    """Stores the papers and dictionary entries of the index in an empty library."""
    if not library.is_empty:
        raise ProjectError(f"{library.path} is not empty, so there is nothing to recover")
    if not (stores := list(_stores(folder))):
        raise ProjectError(f"{folder} has no index that this termclue can recover papers from")
    with library.transaction():
        for store in stores:
            if entries := tuple(store.links.phrasebook.all()):
                library.put_dictionary(Dictionary(f"recovered-{store.summary.lang}", store.summary.lang, entries))
        return add_papers(library, (record for store in stores for record in _records(store)))


def _stores(folder: Path) -> Iterator[Store]:
    settings = load_settings(folder)
    langs: Sequence[str | None] = settings.langs or built_languages(folder)
    for lang in langs or [None]:
        with suppress(ProjectError):
            yield open_store(folder, settings, lang)


def _records(store: Store) -> Iterator[Record]:
    [hits] = store.search([PaperSearch(And(()), store.summary.papers)])
    for start in track(range(0, hits.total, _PAGE), "Recovering papers"):
        yield from (
            Record(each.paper, "recovered", "jsonl") for each in store.documents(hits.papers[start : start + _PAGE])
        )
