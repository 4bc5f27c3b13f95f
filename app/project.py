"""A project: the one object behind the command line and the web app.

Methods import what they need when called, so that a look-up does not wait for readers, SciPy or an engine's client.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.errors import ProjectError, QueryError
from ..core.language import ENGLISH, language
from ..core.settings import Settings
from ..glossary.entries import MIN_CONFIDENCE, Glossary
from ..ranker.methods import METHODS
from ..ranker.results import Answer
from ..ranker.translator import Translator
from ..store.protocol import Store
from .reports import IndexReport, ProjectStatus, advice
from .reviewing import Review
from .settings_file import load_settings
from .stores import open_store

if TYPE_CHECKING:
    from ..core.errors import Problem
    from ..core.paper import Paper
    from ..evaluation.clue_table import ClueTable
    from ..evaluation.results import Evaluation
    from ..glossary.checking import Finding
    from ..glossary.reviewed import Reviewed
    from .harvesting import HarvestReport
    from .searching import SearchResults

Paths = str | Path | Iterable[str | Path]


class Project:
    """A folder of papers, dictionaries and decisions, and the index that is built from them.

    The folder is `TERMCLUE_PROJECT` or `.termclue` unless one is given. A project may be shared between threads, and
    it moves on to a new index as soon as one is complete.
    """

    def __init__(self, folder: str | Path | None = None) -> None:
        self.folder = Path(folder or os.environ.get("TERMCLUE_PROJECT") or ".termclue")
        self.review = Review(self.folder, lambda: self.translator)
        self._translator: Translator | None = None

    @property
    def settings(self) -> Settings:
        """What `termclue.yaml` says now."""
        return load_settings(self.folder)

    @property
    def translator(self) -> Translator:
        """The translator over the current index. Hold on to it to get all answers from one build."""
        translator, settings = self._translator, self.settings
        if translator is None or translator.settings != settings or not translator.store.is_current():
            translator = self._translator = Translator(open_store(self.folder, settings), settings)
        return translator

    @property
    def store(self) -> Store:
        """The current index."""
        return self.translator.store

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
        from . import indexing

        if lang and language(lang).code == ENGLISH:
            raise ProjectError("a project's language is the one besides English")
        load_settings(self.folder)  # Refuses a newer format before anything is written.
        with indexing.exclusively(self.folder) as library:
            settings = indexing.with_engine(self.settings, self.folder, engine, shards, replicas)
            encoder = settings.encoder if encoder is None else encoder or None
            settings = replace(settings, lang=lang or settings.lang, encoder=encoder)
            return indexing.update(self.folder, library, settings, _paths(paths), _paths(dictionaries), rebuild)

    def remove(self, ids: str | Iterable[str]) -> IndexReport:
        """Takes papers out, by id, and builds the index again. If an id is unknown, nothing is taken out."""
        from ..indexer.merging import groups
        from . import indexing

        wanted, settings = {ids} if isinstance(ids, str) else set(ids), self._existing()
        with indexing.exclusively(self.folder) as library:
            found = [group for group in groups(library.records()) if any(r.paper.id in wanted for r in group)]
            if unknown := wanted - {record.paper.id for group in found for record in group}:
                raise ProjectError(f"no paper has the id {', '.join(map(repr, sorted(unknown)))}; nothing was removed")
            library.remove(record for group in found for record in group)
            return indexing.update(self.folder, library, settings, (), (), force=True)

    def harvest(self, url: str, sets: Sequence[str] = ()) -> HarvestReport:
        """Adds what is new in an OAI-PMH repository. `index` then brings it into the index."""
        from . import harvesting, indexing

        load_settings(self.folder)
        with indexing.exclusively(self.folder) as library:
            return harvesting.harvest(library, url, sets)

    @staticmethod
    def read(paths: Paths) -> tuple[list[Paper], list[Problem]]:
        """The papers in files and folders, and what could not be read. It touches no project."""
        from ..core.errors import Problem
        from ..indexer.merging import merge
        from ..indexer.readers.reading import read

        items = list(read(_paths(paths)))
        return merge(i for i in items if not isinstance(i, Problem)), [i for i in items if isinstance(i, Problem)]

    def language(self) -> str:
        """The project's language besides English."""
        from . import indexing
        from .library import Library

        if lang := self.settings.lang:
            return lang
        with Library(self.folder) as library:
            return indexing.commonest_language(indexing.library_papers(library))

    def status(self) -> ProjectStatus:
        """What the project holds, and what would improve it."""
        from .indexing import fingerprint
        from .library import FILE_NAME, Library

        settings, summary = self.settings, self.store.summary
        names: tuple[str, ...] = ()
        stale = False
        if (self.folder / FILE_NAME).exists():  # A machine that only asks an engine has no library.
            with Library(self.folder) as library:
                names = tuple(dictionary.name for dictionary in library.dictionaries())
                stale = fingerprint(library, settings) != summary.fingerprint
        engine = settings.engine.url if settings.engine else None
        return ProjectStatus(str(self.folder), engine, names, stale, summary, advice(summary))

    def translate(
        self,
        term: str,
        *,
        source: str = ENGLISH,
        method: str = "best",
        top: int = 5,
        evidence: int = 3,
        explain: bool = False,
        suggestions: Sequence[str] = (),
    ) -> Answer:
        """One term's translations. `translate_all` describes the options."""
        offered = {term: suggestions} if suggestions else None
        (answer,) = self.translate_all(
            [term], source=source, method=method, top=top, evidence=evidence, explain=explain, suggestions=offered
        )
        return answer

    def translate_all(
        self,
        terms: Iterable[str],
        *,
        source: str = ENGLISH,
        method: str = "best",
        top: int = 5,
        evidence: int = 3,
        explain: bool = False,
        suggestions: Mapping[str, Sequence[str]] | None = None,
    ) -> Iterator[Answer]:
        """An answer for each term, in order, with up to `top` translations that each quote up to `evidence` papers.

        `explain` adds each clue's share of the score. `suggestions` are translations from elsewhere, by term, which
        are ranked with the rest. What was accepted in `review` comes first, and what was rejected is left out.
        """
        texts = list(terms)

        def answers(reviewed: Reviewed) -> Iterator[Answer]:
            begun = False
            try:
                for answer in reviewed.answers(texts, source, method, top, evidence, explain, suggestions):
                    begun = True
                    yield answer
            except ProjectError:  # An engine deletes a build once two later ones are complete.
                if begun or reviewed.translator.store.is_current():
                    raise
                yield from answers(self.review.applied())

        return answers(self.review.applied())

    def glossary(
        self,
        manuscript: str | Path | None = None,
        *,
        text: str | None = None,
        data: bytes | None = None,
        source: str | None = None,
        min_confidence: float = MIN_CONFIDENCE,
    ) -> Glossary:
        """The terms of a manuscript with their translations, or with no manuscript the term base of the whole corpus.

        The manuscript is a txt, Markdown, DOCX or PDF file. If its `text` or its bytes are given, the path only names
        it. Its language is detected unless `source` says it; a term base starts from English unless told otherwise.
        """
        from . import glossaries

        if not 0 <= min_confidence <= 1:
            raise QueryError(f"a confidence lies between 0 and 1, and {min_confidence} does not")
        reviewed, name = self.review.applied(), str(manuscript or "")
        if manuscript is None and text is None and data is None:
            return glossaries.of_corpus(reviewed, source, min_confidence)
        text = glossaries.read_manuscript(name, data) if text is None else text
        return glossaries.of_manuscript(reviewed, text, name, source, min_confidence)

    def check(self, where: str | None = None, *, faults: Sequence[str] = ()) -> list[Finding]:
        """Keywords whose translation is missing or doubtful, in all papers or in those that match a field query.

        `faults` narrows the check to some of "missing", "length" and "unusual".
        """
        from . import glossaries

        return glossaries.check(self.review.applied(), where, faults)

    def search(self, query: str, limit: int = 10, offset: int = 0) -> SearchResults:
        """The papers that match a field query, such as `title.en:"neural network" AND year:[2005 TO 2010]`."""
        from .searching import search

        return search(self.store, query, limit, offset)

    def evaluate(
        self,
        gold: str | Path | None = None,
        *,
        protocol: str = "blind",
        source: str = ENGLISH,
        methods: str | Iterable[str] = METHODS,
        folds: int = 10,
        seed: int = 1,
        filtered: bool = True,
        limit: int | None = None,
    ) -> Evaluation:
        """Cross-validates the methods on a file of terms and translations, or on the papers' keyword pairs.

        `filtered` keeps the keyword pairs that pass the report's filter, and `limit` takes a sample of the terms.
        """
        from ..evaluation.results import Plan
        from .evaluating import evaluate

        names = (methods,) if isinstance(methods, str) else tuple(methods)
        plan = Plan(protocol, source, names, folds, seed, filtered, limit)
        return evaluate(self.translator, plan, Path(gold) if gold else None, self.status().stale)

    def clues(self, where: str | None = None, *, source: str = ENGLISH) -> ClueTable:
        """How strong each pair of resources is as a clue, in all papers or in those that match a field query."""
        from .evaluating import clues

        return clues(self.translator, where, source)

    def _existing(self) -> Settings:
        if not self.folder.is_dir():
            raise ProjectError(f"there is no project in {self.folder}")
        return self.settings


def _paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | Path) else [Path(path) for path in paths]
