"""What every part of `Project` works on: the folder, its settings, its index and its decisions."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from ...core.errors import OutdatedIndexError, ProjectError, QueryError
from ...core.settings import Settings
from ...language.analyzers import ENGLISH, analyzer
from ...language.names import is_language, unknown_language
from ...ranker.suggesters import Suggester
from ...ranker.translator import Translator
from ...store.protocol import Store
from ..services.review import Review
from ..services.settings_file import load_settings
from ..services.stores import open_store

Paths = str | Path | Iterable[str | Path]


class Workspace:
    """A part of `Project`."""

    def __init__(
        self,
        folder: str | Path | None = None,
        *,
        to: str | None = None,
        termbase: str | None = None,
        prefer: str | None = None,
    ) -> None:
        self.to, self.termbase, self.prefer = to and to.lower(), termbase, prefer
        self.folder = Path(folder or os.environ.get("TERMCLUE_PROJECT") or ".termclue")
        self.review = Review(self.folder, lambda: self.translator, termbase, self)
        self._translators: dict[str | None, Translator] = {}

    def using(self, *, to: str | None = None, termbase: str | None = None, prefer: str | None = None) -> Self:
        """The same project with another target language, a client's term base, or a query for the papers to favour."""
        view = type(self)(
            self.folder, to=to or self.to, termbase=termbase or self.termbase, prefer=prefer or self.prefer
        )
        view._translators = self._translators
        return view

    @property
    def settings(self) -> Settings:
        """What `termclue.yaml` says now."""
        return load_settings(self.folder)

    @property
    def translator(self) -> Translator:
        """The translator over the current index. Hold on to it to get all answers from one build."""
        translator, settings = self._translators.get(self.to), self.settings
        if translator is None or translator.settings != settings or not translator.store.is_current():
            translator = self._translators[self.to] = Translator(
                self._open(settings), settings, self._suggester(settings)
            )
        return translator.preferring(self.prefer) if self.prefer else translator

    @property
    def store(self) -> Store:
        """The current index."""
        return self.translator.store

    def language(self) -> str:
        """The language besides English: the one that `to` names, or else the project's first."""
        return self._chosen(self.settings) or self.languages()[0]

    def languages(self) -> tuple[str, ...]:
        """All the project's languages besides English, the default target first."""
        if langs := self.settings.langs:
            return langs
        from ...ingest.library.database import Library
        from ..services import project_language

        try:  # An earlier release kept the language only in the index.
            return (open_store(self.folder, self.settings).summary.lang,)
        except ProjectError:
            with Library(self.folder) as library:
                return (project_language.commonest_language(project_language.library_papers(library)),)

    def for_source(self, source: str | None) -> Self:
        """The view whose index, and whose decisions, pair this language with English."""
        langs = self.settings.langs
        if source in (None, ENGLISH) or len(langs) < 2 or source == self.language():
            return self
        if source not in langs:
            raise QueryError(f"this project translates from {', '.join((ENGLISH, *langs))}, and not from {source!r}")
        if self.bypasses_english(source):
            raise QueryError(
                f"only `translate` goes from {source} to {self.to}; all else pairs a language with English"
            )
        return self.using(to=source)

    def bypasses_english(self, source: str) -> bool:
        """Whether this source and the view's target are two languages other than English."""
        return self.to not in (None, ENGLISH, source) and source in self.settings.langs

    def _chosen(self, settings: Settings) -> str | None:
        """The language that `to` names, unless that is English."""
        if self.to in (None, ENGLISH):
            return None
        if self.to not in (langs := settings.langs or self.languages()):
            if not is_language(self.to):
                raise QueryError(str(unknown_language(self.to)))
            options = " ".join(f"--lang {code}" for code in (*langs, self.to))
            raise QueryError(
                f"this project has {', '.join((ENGLISH, *langs))}, and no {analyzer(self.to).name}; "
                f"to add it, run `termclue index {options}`"
            )
        return self.to

    def _suggester(self, settings: Settings) -> Suggester | None:
        if not settings.suggester:
            return None
        from ..services.suggester import ChatSuggester

        return ChatSuggester(settings.suggester, self.folder)

    def _existing(self) -> Settings:
        if not self.folder.is_dir():
            raise ProjectError(f"there is no project in {self.folder}")
        return self.settings

    def _open(self, settings: Settings) -> Store:
        lang = self._chosen(settings)
        try:
            return open_store(self.folder, settings, lang)
        except OutdatedIndexError as outdated:
            from ..services.upgrade import rebuild

            rebuild(self.folder, settings, outdated)
            return open_store(self.folder, self.settings, lang)


def as_paths(paths: Paths) -> list[Path]:
    """One path or several, as a list."""
    return [Path(paths)] if isinstance(paths, str | Path) else [Path(path) for path in paths]
