"""`Project`: the whole API, behind the command line and the web app too.

Each method imports its service when it is called, so that a look-up does not wait for readers, SciPy or an engine's
client to load.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import TYPE_CHECKING

from ..glossary.entries import MIN_CONFIDENCE
from ..language.analyzers import ENGLISH
from ..language.names import primary_language
from ..ranker.methods import METHODS
from .services.indexing.upgrade import bring_up_to_date
from .services.review.review import Review
from .services.translation.look_up import look_up, verify
from .services.workspace import Workspace

if TYPE_CHECKING:
    from ..core.errors import Problem
    from ..core.paper import Paper
    from ..core.settings import Settings
    from ..evaluation.clue_table import ClueTable
    from ..evaluation.results import Evaluation
    from ..glossary.checks.findings import DraftFinding, DraftReport
    from ..glossary.checks.keywords import CorpusReport, Finding
    from ..glossary.entries import Glossary
    from ..ranker.results import Answer, Verification
    from ..store.protocol import Store
    from .services.indexing.status import IndexReport, ProjectContents, ProjectStatus
    from .services.papers.search import SearchResults
    from .services.sources.collection import CollectReport
    from .services.sources.harvest import HarvestReport

Paths = str | Path | Iterable[str | Path]

COLLECT_LIMIT = 1000  # Records from each service: all that DOAJ gives out, in well under a minute.


class Project:
    """A folder of papers, dictionaries and decisions, and the index that is built from them.

    The folder is `TERMCLUE_PROJECT` or `.termclue` unless one is given. `using` describes `to`, `termbase` and
    `prefer`. Opening a project rebuilds an index that is damaged or was made by an earlier release; a caller that is
    about to `index` anyway can save that with `upgrade=False`. With `suggester=False`, the language model that the
    settings name is never asked.

    A project may be shared between threads, and it moves on to a new index as soon as one is complete.
    """

    def __init__(
        self,
        folder: str | Path | None = None,
        *,
        to: str | None = None,
        termbase: str | None = None,
        prefer: str | None = None,
        upgrade: bool = True,
        suggester: bool = True,
    ) -> None:
        self.folder = Path(folder or os.environ.get("TERMCLUE_PROJECT") or ".termclue")
        self.workspace = Workspace(self.folder, suggester=suggester).using(to=to, termbase=termbase, prefer=prefer)
        if upgrade:
            bring_up_to_date(self.folder)

    def using(self, *, to: str | None = None, termbase: str | None = None, prefer: str | None = None) -> Project:
        """The same project with another target language, a client's term base, or a query for the papers to favour."""
        view = copy(self)
        view.workspace = self.workspace.using(to=to, termbase=termbase, prefer=prefer)
        return view

    # Terms

    def translate(
        self,
        term: str,
        *,
        source: str = ENGLISH,
        method: str = "best",
        top: int | None = None,
        evidence: int = 3,
        explain: bool = False,
        suggestions: Sequence[str] = (),
        context: str = "",
    ) -> Answer:
        """One term's translations. `translate_all` describes the options."""
        offered = {term: suggestions} if suggestions else None
        source = primary_language(source)
        (answer,) = look_up(self.workspace, [term], source, method, top, evidence, explain, offered, context)
        return answer

    def translate_all(
        self,
        terms: Iterable[str],
        *,
        source: str = ENGLISH,
        method: str = "best",
        top: int | None = None,
        evidence: int = 3,
        explain: bool = False,
        suggestions: Mapping[str, Sequence[str]] | None = None,
        context: str | Mapping[str, str] = "",
    ) -> Iterator[Answer]:
        """An answer for each term, in order. Each translation has a verdict, and quotes up to `evidence` papers.

        An answer has up to five translations, and none if the papers lack the term. With `top`, it has up to that
        many, guesses included. `explain` adds each clue's share of the score. `suggestions` are translations from
        elsewhere, by term, which are ranked with the rest. `context` is the sentence that the terms stand in, or each
        term's own, which chooses the sense and the part of speech. What was accepted in `review` comes first, and what
        was rejected is left out.
        """
        source = primary_language(source)
        return look_up(self.workspace, list(terms), source, method, top, evidence, explain, suggestions, context)

    def verify(
        self, term: str, translation: str, *, source: str = ENGLISH, evidence: int = 3, context: str = ""
    ) -> Verification:
        """The verdict on one translation of a term. `verify_all` describes the options."""
        (found,) = self.verify_all([(term, translation)], source=source, evidence=evidence, context=context)
        return found

    def verify_all(
        self,
        pairs: Iterable[tuple[str, str]],
        *,
        source: str = ENGLISH,
        evidence: int = 3,
        context: str | Mapping[str, str] = "",
    ) -> Iterator[Verification]:
        """The verdict on each pair of a term and a translation, in order: the user's, or else the papers'.

        Each quotes up to `evidence` papers. `context` is the sentence that the terms stand in, or each term's own,
        which decides between the senses of a word.
        """
        return verify(self.workspace, list(pairs), primary_language(source), evidence, context)

    def glossary(
        self,
        manuscript: str | Path | None = None,
        *,
        text: str | None = None,
        data: bytes | None = None,
        source: str | None = None,
        min_confidence: float = MIN_CONFIDENCE,
        terms: str | Path | Iterable[str] | None = None,
    ) -> Glossary:
        """The terms of a manuscript with their translations, or with no manuscript the term base of the whole corpus.

        The manuscript is a txt, Markdown, DOCX or PDF file. If its `text` or its bytes are given, the path only names
        it. Its language is detected unless `source` says it; without one, the terms are English unless told otherwise.
        `terms`, a list or the path of a file, gives just those terms. A manuscript adds their counts and sentences.
        """
        from .services.glossaries.making import make_glossary

        return make_glossary(self.workspace, manuscript, text, data, _code(source), min_confidence, terms)

    @property
    def review(self) -> Review:
        """The user's decisions: those of the chosen term base, or else the project's."""
        return Review(self.workspace)

    # Checks

    def check_draft(
        self,
        file: str | Path,
        translation: str | Path | None = None,
        *,
        data: bytes | None = None,
        translation_data: bytes | None = None,
        source: str | None = None,
        faults: Sequence[str] = (),
    ) -> DraftReport:
        """The faults of a translation, which is not added to the corpus. It needs no papers, and no folder.

        One file is XLIFF, TMX or a table of two columns, or a paper with its title, abstract and keywords in two
        languages. Two files are a document and its translation. If a file's bytes are given, its path only names it.
        The languages are those that the files show, and `source` says which of them was translated from.
        """
        from .services.checks.checking import check_files

        return check_files(self.workspace, file, translation, data, translation_data, _code(source), faults)

    def check_text(
        self, text: str, translation: str, *, source: str | None = None, faults: Sequence[str] = ()
    ) -> DraftReport:
        """The faults of a text's translation. Each line that is not blank is a paragraph."""
        from .services.checks.checking import check_text

        return check_text(self.workspace, text, translation, _code(source), faults)

    def check_corpus(self, where: str | None = None, *, faults: Sequence[str] = ()) -> CorpusReport:
        """Keywords whose translation is missing or doubtful, in all papers or in those that match a field query.

        `faults` narrows the check to some of "missing", "length" and "unusual". Unusual translations come first, and
        the surest of those at the top.
        """
        from .services.checks.checking import check_corpus

        return check_corpus(self.workspace, where, faults)

    def check(self, where: str | None = None, *, faults: Sequence[str] = ()) -> list[Finding]:
        """The findings of `check_corpus` alone."""
        return list(self.check_corpus(where, faults=faults).findings)

    def dismiss(self, *findings: DraftFinding | Finding | str) -> None:
        """Hides findings, or those with these ids, from later checks, for as long as their segment is unchanged."""
        from .services.checks.dismissals import dismiss

        dismiss(self.folder, findings)

    def restore(self, *findings: DraftFinding | Finding | str) -> None:
        """Reports dismissed findings again."""
        from .services.checks.dismissals import restore

        restore(self.folder, findings)

    # Papers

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
        pairs: Iterable[tuple[str | Path, str | Path]] = (),
    ) -> IndexReport:
        """Adds files and folders, and brings the index of each language up to date.

        The options up to `encoder` are remembered; an empty `engine` or `encoder` forgets it. `memory` bounds the
        build, in bytes or as "2G", and `cluster` is the address of a Dask scheduler to run it on. `recover` first fills
        a lost library from the index. `pairs` are documents with their translations, which are aligned and added as
        memories. Input that cannot be read is named in the report, and the rest is indexed.
        """
        from ..indexer.workers import Resources, parse_size
        from .services.indexing.updating import Additions, Choices, index

        documents = [(Path(source), Path(translation)) for source, translation in pairs]
        additions = Additions(_paths(paths), _paths(dictionaries), encoding, documents)
        choices = Choices(lang, engine, shards, replicas, encoder)
        resources = Resources(None if memory is None else parse_size(memory), cluster)
        return index(self.folder, additions, choices, resources, rebuild=rebuild, recover=recover)

    def remove(
        self, ids: str | Iterable[str] = (), *, files: Paths = (), dictionaries: str | Iterable[str] = ()
    ) -> IndexReport:
        """Takes out papers by id, all those of files or addresses, and dictionaries by name, and updates the index.

        If one of them is unknown, nothing is taken out.
        """
        from .services.indexing.removal import remove

        self.workspace.require_folder()
        return remove(self.folder, _names(ids), _names(files), _names(dictionaries))

    def harvest(
        self,
        url: str,
        sets: Sequence[str] = (),
        *,
        full: bool = False,
        public_only: bool = False,
        notify: Callable[[str], None] = lambda _: None,
    ) -> HarvestReport:
        """Adds what is new in a journal or repository, by its home page, OAI-PMH address or SciELO ISSN.

        `index` then indexes it. `public_only` refuses private and loopback addresses. `notify` is told of waits and of
        what was found.
        """
        from .services.sources.harvest import harvest_into

        return harvest_into(self.folder, url, sets, full, public_only, notify)

    def collect(
        self,
        topic: str,
        lang: str | None = None,
        *,
        limit: int = COLLECT_LIMIT,
        services: Sequence[str] = (),
        full: bool = False,
        notify: Callable[[str], None] = lambda _: None,
    ) -> CollectReport:
        """Fetches up to `limit` papers on a topic from each open service, and indexes them.

        A service that fails is named in the report, and the others go on.
        """
        from .services.sources.collection import collect_into

        return collect_into(self.folder, topic, _code(lang), limit, services, full, notify)

    @staticmethod
    def topic_like(path: str | Path, data: bytes | None = None) -> str:
        """A topic for `collect`, made of a manuscript's terms. Nothing is sent, and no project is needed."""
        from .services.glossaries.making import read_manuscript
        from .services.sources.collection import topic_like

        return topic_like(read_manuscript(path, data), str(path))

    @staticmethod
    def read(paths: Paths, *, encoding: str = "") -> tuple[list[Paper], list[Problem]]:
        """The papers in files and folders, and what could not be read. It touches no project."""
        from .services.papers.reading import read_papers

        return read_papers(_paths(paths), encoding)

    def search(
        self,
        query: str,
        limit: int = 10,
        offset: int = 0,
        *,
        journal: str | None = None,
        year: int | None = None,
        country: str | None = None,
    ) -> SearchResults:
        """The papers that match words, a title, an author, a DOI, or a field query such as `title.en:"neural network"`.

        `journal`, `year` and `country` keep only the papers that have just that value.
        """
        from .services.papers.search import Filters, search

        return search(self.store, query, limit, offset, Filters(journal, year, country))

    # The project itself

    def status(self) -> ProjectStatus:
        """The size and state of the indices, and advice on what would improve the translations."""
        from .services.indexing.status import status

        return status(self.workspace)

    def contents(self) -> ProjectContents:
        """The files and addresses that papers came from, and the dictionaries. It needs no index."""
        from .services.indexing.status import contents

        return contents(self.folder)

    def languages(self) -> tuple[str, ...]:
        """The project's languages besides English, the default target first."""
        return self.workspace.languages()

    def language(self) -> str:
        """The language besides English: the one that `to` names, or else the project's first."""
        return self.workspace.language()

    @property
    def settings(self) -> Settings:
        """The present contents of `termclue.yaml`."""
        return self.workspace.settings

    @property
    def store(self) -> Store:
        """The current index."""
        return self.workspace.store

    # Research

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
        suggester: bool = False,
    ) -> Evaluation:
        """Cross-validates the methods on a file of terms and translations, or on the papers' keyword pairs.

        `filtered` keeps the keyword pairs that pass the report's filter, and `limit` takes a sample of the terms.
        `suggester` also compares `best` with the project's language model, and with the two together.
        """
        from ..evaluation.results import Plan
        from .services.evaluation import evaluate

        names = (methods,) if isinstance(methods, str) else tuple(methods)
        plan = Plan(protocol, primary_language(source), names, folds, seed, filtered, limit, suggester)
        return evaluate(self.workspace.translator, plan, Path(gold) if gold else None, self.status().stale)

    def clues(self, where: str | None = None, *, source: str = ENGLISH) -> ClueTable:
        """The strength of each pair of resources as a clue, in all papers or in those that match a field query."""
        from .services.evaluation import clues

        return clues(self.workspace.translator, where, primary_language(source))


def _code(tag: str | None) -> str | None:
    return primary_language(tag) if tag else None


def _paths(given: Paths) -> list[Path]:
    return [Path(given)] if isinstance(given, str | Path) else [Path(path) for path in given]


def _names(given: Paths) -> set[str]:
    return {str(given)} if isinstance(given, str | Path) else set(map(str, given))
