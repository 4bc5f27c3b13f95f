"""Adding and removing papers, and what the index holds."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ...core.errors import ProjectError
from ...language.analyzers import ENGLISH, analyzer
from ..services.settings_file import load_settings, with_engine
from ..services.status import IndexReport, ProjectStatus, advice
from .workspace import Paths, Workspace, as_paths


class Indexing(Workspace):
    """A part of `Project`."""

    def index(
        self,
        paths: Paths = (),
        dictionaries: Paths = (),
        *,
        lang: str | None = None,
        engine: str | None = None,
        shards: int | None = None,
        replicas: int | None = None,
        encoder: str | None = None,
        rebuild: bool = False,
    ) -> IndexReport:
        """Adds files and folders, and builds the index if anything changed.

        Options are remembered; an empty `engine` or `encoder` forgets it. Input that cannot be read is named in the
        report's problems, and the rest is indexed.
        """
        from ..services import indexing, locking

        if lang and analyzer(lang).code == ENGLISH:
            raise ProjectError("a project's language is the one besides English")
        load_settings(self.folder)  # Refuses a newer format before anything is written.
        with locking.exclusively(self.folder) as library:
            settings = with_engine(self.settings, self.folder, engine, shards, replicas)
            encoder = settings.encoder if encoder is None else encoder or None
            settings = replace(settings, lang=lang or settings.lang, encoder=encoder)
            return indexing.update(self.folder, library, settings, as_paths(paths), as_paths(dictionaries), rebuild)

    def remove(self, ids: str | Iterable[str]) -> IndexReport:
        """Takes papers out, by id, and builds the index again. If an id is unknown, nothing is taken out."""
        from ...ingest.library.merging import groups
        from ..services import indexing, locking

        wanted, settings = {ids} if isinstance(ids, str) else set(ids), self._existing()
        with locking.exclusively(self.folder) as library:
            found = [group for group in groups(library.records()) if any(r.paper.id in wanted for r in group)]
            if unknown := wanted - {record.paper.id for group in found for record in group}:
                raise ProjectError(f"no paper has the id {', '.join(map(repr, sorted(unknown)))}; nothing was removed")
            library.remove(record for group in found for record in group)
            return indexing.update(self.folder, library, settings, (), (), force=True)

    def status(self) -> ProjectStatus:
        """What the project holds, and what would improve it."""
        from ...ingest.library.database import FILE_NAME, Library
        from ..services.building import fingerprint

        settings, summary = self.settings, self.store.summary
        names: tuple[str, ...] = ()
        stale = False
        if (self.folder / FILE_NAME).exists():  # A machine that only asks an engine has no library.
            with Library(self.folder) as library:
                names = tuple(dictionary.name for dictionary in library.dictionaries())
                stale = fingerprint(library, settings) != summary.fingerprint
        engine = settings.engine.url if settings.engine else None
        return ProjectStatus(str(self.folder), engine, names, stale, summary, advice(summary))
