"""Adding and removing papers, and what the index holds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..services.settings_file import load_settings, with_engine
from ..services.status import IndexReport, ProjectContents, ProjectStatus, advice
from .workspace import Paths, Workspace, as_paths


class Indexing(Workspace):
    """A part of `Project`."""

    def index(
        self,
        paths: Paths = (),
        dictionaries: Paths = (),
        *,
        lang: str | Sequence[str] | None = None,
        engine: str | None = None,
        shards: int | None = None,
        replicas: int | None = None,
        encoder: str | None = None,
        rebuild: bool = False,
        memory: str | int | None = None,
        cluster: str | None = None,
        encoding: str = "",
        recover: bool = False,
    ) -> IndexReport:
        """Adds files and folders, and brings the index of each language up to date.

        The options up to `encoder` are remembered; an empty `engine` or `encoder` forgets it. `memory` bounds the
        build, in bytes or as "2G", and `cluster` is the address of a Dask scheduler to run it on. `recover` first fills
        a lost library from the index. Input that cannot be read is named in the report, and the rest is indexed.
        """
        from ...indexer.workers import Resources, parse_size
        from ..services import indexing, locking, project_language, recovery

        resources = Resources(None if memory is None else parse_size(memory), cluster)
        additions = indexing.Additions(as_paths(paths), as_paths(dictionaries), encoding)
        known = project_language.chosen(load_settings(self.folder), lang)  # Refuses before anything is written.
        replaces = rebuild and bool(additions.papers or known.engine)
        with locking.exclusively(self.folder, may_be_lost=recover or replaces) as library:
            settings = with_engine(project_language.chosen(self.settings, lang), self.folder, engine, shards, replicas)
            settings = replace(settings, encoder=settings.encoder if encoder is None else encoder or None)
            if recover:
                recovery.recover(self.folder, library)
            return indexing.update(self.folder, library, settings, additions, resources, rebuild=rebuild)

    def remove(
        self, ids: str | Iterable[str] = (), *, files: Paths = (), dictionaries: str | Iterable[str] = ()
    ) -> IndexReport:
        """Takes out papers by id, all those of files or addresses, and dictionaries by name, and updates the index.

        If one of them is unknown, nothing is taken out.
        """
        from ..services import indexing, locking, removal

        self._existing()
        with locking.exclusively(self.folder) as library:
            removal.remove(self.folder, library, _names(ids), _names(files), _names(dictionaries))
            return indexing.update(self.folder, library, self.settings)

    def contents(self) -> ProjectContents:
        """Where the library's papers came from, and its dictionaries. It needs no index, and waits for no build."""
        from ...ingest.library.database import FILE_NAME, Library

        if not (self.folder / FILE_NAME).exists():
            return ProjectContents((), ())
        with Library(self.folder) as library:
            return ProjectContents(tuple(library.files()), tuple(library.held_dictionaries()))

    def status(self) -> ProjectStatus:
        """What the project holds, and what would improve it."""
        from ...ingest.library.database import FILE_NAME, Library
        from ..services.fingerprints import fingerprint

        summary, settings = self.store.summary, self.settings
        others = tuple(self.using(to=lang).store.summary for lang in settings.langs if lang != summary.lang)
        names: tuple[str, ...] = ()
        stale = False
        tips = advice(summary, settings.langs)
        if (self.folder / FILE_NAME).exists():
            with Library(self.folder) as library:
                names = tuple(dictionary.name for dictionary in library.held_dictionaries())
                stale = any(fingerprint(library, settings, s.lang) != s.fingerprint for s in (summary, *others))
        elif not settings.engine:  # A machine that only asks an engine has no library.
            tips = (f"{FILE_NAME} is missing: restore it, or run `termclue index --recover`.", *tips)
        engine = settings.engine.url if settings.engine else None
        return ProjectStatus(str(self.folder), engine, names, stale, summary, tips, others)


def _names(given: Paths) -> set[str]:
    return set(map(str, given)) if isinstance(given, Iterable) and not isinstance(given, str) else {str(given)}
