"""Reading files, and fetching papers from servers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.errors import ProjectError, QueryError
from ...language.analyzers import ENGLISH, analyzer
from ..services.settings_file import load_settings
from .indexing import Indexing
from .workspace import Paths, as_paths

if TYPE_CHECKING:
    from ...core.errors import Problem
    from ...core.paper import Paper
    from ..services.collection import CollectReport
    from ..services.harvest import HarvestReport

DEFAULT_LIMIT = 1000  # Records from each service: all that DOAJ gives out, in well under a minute.


class Sources(Indexing):
    """A part of `Project`."""

    def harvest(
        self,
        url: str,
        sets: Sequence[str] = (),
        *,
        full: bool = False,
        public_only: bool = False,
        notify: Callable[[str], None] = lambda _: None,
    ) -> HarvestReport:
        """Adds what is new in a journal or repository, by its home page or OAI-PMH address. `index` then indexes it.

        `public_only` refuses private and loopback addresses. `notify` is told of waits and of what was found.
        """
        from ...ingest.sources.download import public_addresses_only
        from ..services import harvest, locking

        load_settings(self.folder)  # Refuses a newer format before anything is written.
        with locking.exclusively(self.folder) as library, public_addresses_only(public_only):
            return harvest.harvest(library, url, sets, full=full, notify=notify)

    def collect(
        self,
        topic: str,
        lang: str | None = None,
        *,
        limit: int = DEFAULT_LIMIT,
        services: Sequence[str] = (),
        full: bool = False,
        notify: Callable[[str], None] = lambda _: None,
    ) -> CollectReport:
        """Fetches up to `limit` papers on a topic from each open service, and indexes them.

        A service that fails is named in the report, and the others go on.
        """
        from ...ingest.sources.topic import query_of
        from ..services import collection, locking

        known = load_settings(self.folder).lang
        if not (lang := lang or known) or (lang := analyzer(lang).code) == ENGLISH:
            raise ProjectError("say which language to collect besides English, as with --lang es")
        if limit < 1:
            raise QueryError("the limit must be at least 1")
        query, clients = query_of(topic), collection.clients(services, notify)
        with locking.exclusively(self.folder) as library:
            reports = tuple(collection.collect(library, client, query, lang, limit, full) for client in clients)
        return collection.CollectReport(query, reports, self.index(lang=known or lang))

    @staticmethod
    def topic_like(path: str | Path, data: bytes | None = None) -> str:
        """A topic for `collect`, made of a manuscript's terms. Nothing is sent, and no project is needed."""
        from ..services.collection import topic_like
        from ..services.glossaries import read_manuscript

        return topic_like(read_manuscript(path, data), str(path))

    @staticmethod
    def read(paths: Paths, *, encoding: str = "") -> tuple[list[Paper], list[Problem]]:
        """The papers in files and folders, and what could not be read. It touches no project."""
        from ...core.errors import Problem
        from ...ingest.library.merging import merge
        from ...ingest.readers.pipeline import read

        items = list(read(as_paths(paths), encoding))
        return merge(i for i in items if not isinstance(i, Problem)), [i for i in items if isinstance(i, Problem)]
