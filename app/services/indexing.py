"""Keeping a project's index in step with its library."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...core.errors import InputError, Problem, ProjectError
from ...core.settings import Settings
from ...ingest.dictionaries.registry import read_dictionary
from ...ingest.library.database import Changes, Library
from ...ingest.library.record import Record
from ...ingest.readers.pipeline import read
from ...store.protocol import Summary
from .building import build, fingerprint
from .locking import PapersElsewhereError
from .project_language import commonest_language, library_papers
from .settings_file import save_settings
from .status import IndexReport
from .stores import open_store, publish


def update(
    folder: Path, library: Library, settings: Settings, paths: Sequence[Path], dictionaries: Sequence[Path], force: bool
) -> IndexReport:
    """Adds the files to the library, and builds the index if it no longer matches."""
    current = _summary(folder, settings)
    if current and current.papers and settings.engine and not force and next(library.records(), None) is None:
        raise PapersElsewhereError(
            f"the papers of the index at {settings.engine.url} are not in {folder}; "
            "index on the machine that has them, or add --rebuild to replace that index"
        )
    changes, files = _add_papers(library, paths)
    problems = list(changes.problems)
    try:
        if dictionaries:
            lang = settings.lang or commonest_language(library_papers(library))
            problems += _add_dictionaries(library, dictionaries, lang)
        stale = force or current is None or current.fingerprint != fingerprint(library, settings)
        if stale and (current or next(library.records(), None)):
            index = build(folder, library, settings, current)
            publish(index, folder, settings)
            current = index.summary
    except ProjectError as error:  # Files that could not be read may be the cause, so they are still named.
        raise ProjectError("\n".join(map(str, [*problems, error]))) from error
    save_settings(folder, settings)
    return IndexReport(files, changes.added, changes.changed, changes.unchanged, tuple(problems), stale, current)


def _summary(folder: Path, settings: Settings) -> Summary | None:
    try:
        return open_store(folder, settings).summary
    except ProjectError:  # There is none, or it is damaged. Either way it is built anew.
        return None


def _add_papers(library: Library, paths: Sequence[Path]) -> tuple[Changes, int]:
    items = list(read(paths)) if paths else []
    records = [item for item in items if isinstance(item, Record)]
    problems = tuple(item for item in items if isinstance(item, Problem))
    return Changes(problems=problems) + library.add(records), len({record.file for record in records})


def _add_dictionaries(library: Library, paths: Sequence[Path], lang: str) -> Iterator[Problem]:
    for path in paths:
        try:
            dictionary, problems = read_dictionary(path, lang)
        except InputError as error:
            yield error.problem
        else:
            yield from (*problems, *library.add_dictionary(dictionary).problems)
