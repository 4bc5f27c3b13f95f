"""A project's folder as the services use it: its settings, languages, indices and decisions. It only reads."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ...core.errors import OutdatedIndexError, ProjectError, QueryError
from ...core.settings import Settings
from ...glossary.review.journal import Journal
from ...glossary.review.reviewed import Reviewed
from ...language.analyzers import ENGLISH, analyzer
from ...language.names import is_language, primary_language, unknown_language
from ...ranker.suggesters import Suggester
from ...ranker.translator import Translator
from ...store.protocol import Store
from .folder.settings_file import load_settings
from .folder.stores import built_languages, open_store


@dataclass(frozen=True)
class Workspace:
    """A folder with a choice of target language (`to`), client's term base and preferred papers (a field query).

    Copies that `using` makes share their open indices.
    """

    folder: Path
    to: str | None = None
    termbase: str | None = None
    prefer: str | None = None
    suggester: bool = True  # Whether the language model that the settings name is asked.
    _translators: dict[str | None, Translator] = field(default_factory=dict, repr=False, compare=False)

    def using(self, *, to: str | None = None, termbase: str | None = None, prefer: str | None = None) -> Workspace:
        """A copy in which the given choices replace the present ones."""
        to = primary_language(to) if to else self.to
        return replace(self, to=to, termbase=termbase or self.termbase, prefer=prefer or self.prefer)

    @property
    def settings(self) -> Settings:
        """The present contents of `termclue.yaml`."""
        return load_settings(self.folder)

    @property
    def translator(self) -> Translator:
        """The translator over the current index. Hold on to it to get all answers from one build."""
        translator, settings = self._translators.get(self.to), self.settings
        if translator is None or translator.settings != settings or not translator.store.is_current():
            store = self._open(settings)
            reopen = partial(open_store, self.folder.absolute(), settings, self._chosen_language())
            translator = self._translators[self.to] = Translator(store, settings, self._suggester(settings), reopen)
        return translator.preferring(self.prefer) if self.prefer else translator

    @property
    def store(self) -> Store:
        """The current index."""
        return self.translator.store

    def reviewed(self) -> Reviewed:
        """The current translator together with the current decisions, the client's over the project's."""
        journal = Journal(self.folder, self.termbase)
        journal.require()
        translator = self.translator
        return Reviewed(translator, journal.read(translator.store.summary.lang, inherited=True))

    def language(self) -> str:
        """The language besides English: the one that `to` names, or else the project's first."""
        return self._chosen_language() or self.languages()[0]

    def languages(self) -> tuple[str, ...]:
        """The project's languages besides English, the default target first."""
        if langs := self.settings.langs or self.indexed_languages():
            return langs
        from ...ingest.library.database import Library
        from .folder.project_language import commonest_language, library_papers

        with Library(self.folder) as library:  # It has been harvested, and not yet indexed.
            return (commonest_language(library_papers(library)),)

    def indexed_languages(self) -> tuple[str, ...]:
        """The languages that have an index, in the folder or in its engine. A project with no papers has none."""
        settings = self.settings
        if settings.engine:
            return settings.langs or (open_store(self.folder, settings).summary.lang,)
        built = built_languages(self.folder)
        return tuple(lang for lang in settings.langs or built if lang in built)

    def for_source(self, source: str | None) -> Workspace:
        """This workspace, with `source` as its foreign language unless that is English."""
        langs = self.settings.langs
        if source in (None, ENGLISH) or len(langs) < 2 or source == self.language():
            return self
        if source not in langs:
            raise QueryError(f"this project translates from {', '.join((ENGLISH, *langs))}, and not from {source!r}")
        if self.bypasses_english(source):
            raise QueryError(f"only a look-up goes from {source} to {self.to}; all else pairs a language with English")
        return self.using(to=source)

    def bypasses_english(self, source: str) -> bool:
        """Whether `source` and the target are two languages other than English."""
        return self.to not in (None, ENGLISH, source) and source in self.settings.langs

    def require_folder(self) -> None:
        """Raises `ProjectError` if the folder does not exist."""
        if not self.folder.is_dir():
            raise ProjectError(f"there is no project in {self.folder}")

    def _chosen_language(self) -> str | None:
        """The language that `to` names, unless that is English."""
        if self.to in (None, ENGLISH):
            return None
        if self.to not in (langs := self.languages()):
            if not is_language(self.to):
                raise QueryError(str(unknown_language(self.to)))
            options = " ".join(f"--lang {code}" for code in (*langs, self.to))
            raise QueryError(
                f"this project has {', '.join((ENGLISH, *langs))}, and no {analyzer(self.to).name}",
                cli_advice=f"to add it, run `termclue index {options}`",
            )
        return self.to

    def _open(self, settings: Settings) -> Store:
        try:
            return open_store(self.folder, settings, self._chosen_language())
        except OutdatedIndexError as error:
            raise ProjectError(
                error.brief,
                cli_advice="with this version of termclue, run `termclue index` in the project that has the papers, "
                "on the machine that built the index",
            ) from error

    def _suggester(self, settings: Settings) -> Suggester | None:
        if not (self.suggester and settings.suggester):
            return None
        from .suggester import ChatSuggester

        return ChatSuggester(settings.suggester, self.folder)
