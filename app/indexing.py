"""Keeping a project's index in step with its library."""

import hashlib
import socket
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from ..core.errors import InputError, Problem, ProjectError
from ..core.language import ENGLISH, language, language_codes
from ..core.memory import collector_paused, handed_over
from ..core.paper import Paper
from ..core.progress import track
from ..core.settings import EngineSettings, Settings
from ..core.tables import to_tables
from ..indexer.build import build_index
from ..indexer.dictionaries.reading import read_dictionary
from ..indexer.encoder import load_encoder, with_dense_vectors
from ..indexer.merging import merge
from ..indexer.readers.reading import read
from ..indexer.readers.record import Record
from ..ranker.best.method import Best
from ..ranker.best.network import DEFAULT_WEIGHTS
from ..ranker.examples import keyword_examples
from ..ranker.terms import Direction
from ..store.embedded.index import Index
from ..store.embedded.store import EmbeddedStore
from ..store.protocol import Summary
from .library import Changes, Library
from .reports import IndexReport
from .settings_file import save_settings
from .stores import open_store, publish


class _PapersElsewhereError(ProjectError):
    """The folder only asks an engine, whose index another machine has built."""


@contextmanager
def exclusively(folder: Path) -> Iterator[Library]:
    """The library, once no other process is changing the project."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "index.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for another termclue that is indexing {folder} ...", file=sys.stderr)
        lock.acquire()
    library = Library(folder)
    is_new = not library.path.exists()
    try:
        with library:
            yield library
    except _PapersElsewhereError:
        if is_new:  # Beside an empty library, the index would look out of date.
            library.path.unlink()
        raise
    finally:
        lock.release()


def update(
    folder: Path, library: Library, settings: Settings, paths: Sequence[Path], dictionaries: Sequence[Path], force: bool
) -> IndexReport:
    """Adds the files to the library, and builds the index if it no longer matches."""
    current = _summary(folder, settings)
    if current and current.papers and settings.engine and not force and next(library.records(), None) is None:
        raise _PapersElsewhereError(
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
            index = _build(folder, library, settings, current)
            publish(index, folder, settings)
            current = index.summary
    except ProjectError as error:  # Files that could not be read may be the cause, so they are still named.
        raise ProjectError("\n".join(map(str, [*problems, error]))) from error
    save_settings(folder, settings)
    return IndexReport(files, changes.added, changes.changed, changes.unchanged, tuple(problems), stale, current)


def fingerprint(library: Library, settings: Settings) -> str:
    """Changes whenever the index would."""
    engine = settings.engine and replace(settings.engine, url="")  # Another address may lead to the same cluster.
    shaping = [settings.lang, engine, replace(settings.context, demote_fragments=True), settings.encoder]
    parts = msgspec.json.encode([library.fingerprint(), shaping]) + DEFAULT_WEIGHTS.read_bytes()
    return hashlib.sha256(parts).hexdigest()[:16]


def library_papers(library: Library) -> Iterator[Paper]:
    """Each record's paper, not merged."""
    return (record.paper for record in library.records())


def commonest_language(papers: Iterable[Paper]) -> str:
    """The commonest language besides English: of the papers, or failing that, of their front matter."""
    counts: Counter[str] = Counter()
    for paper in papers:
        counts.update(
            {paper.lang: 1000, **dict.fromkeys({*paper.title, *paper.abstract, *paper.keywords} - {paper.lang}, 1)}
        )
    known = [code for code in language_codes() if code != ENGLISH]
    if not any(counts[code] for code in known):
        names = ", ".join(language(code).name for code in known)
        raise ProjectError(f"no paper so far has any of {names}; add some that do, or name the language with --lang")
    return max(known, key=lambda code: counts[code])


def with_engine(
    settings: Settings, folder: Path, url: str | None, shards: int | None, replicas: int | None
) -> Settings:
    """The settings with these options in place of the remembered ones. An empty URL means the embedded store."""
    engine = settings.engine
    if url:
        from ..store.engine.access import check_url

        # The same folder always gets the same names, so that what a killed first build left is found again.
        mark = hashlib.sha256(f"{socket.gethostname()}:{folder.resolve()}".encode(errors="replace")).hexdigest()[:10]
        engine = replace(engine, url=check_url(url)) if engine else EngineSettings(check_url(url), f"termclue-{mark}")
    if url == "" or engine is None:
        if shards is not None or replicas is not None:
            raise ProjectError("shards and replicas are a search engine's; name one with --engine URL")
        return replace(settings, engine=None)
    replicas = engine.replicas if replicas is None else replicas
    return replace(settings, engine=replace(engine, shards=shards or engine.shards, replicas=replicas))


def refined(index: Index) -> Index:
    """The index with the ranker's weights tuned to its own keyword pairs, in both directions."""
    store, networks = EmbeddedStore(index), []
    for source in track([ENGLISH, index.summary.lang], "Tuning the ranker"):
        direction = Direction.of(source, index.summary.lang)
        networks.append(Best.of(store, direction).fit(keyword_examples(store.all_pairs(), direction)).network)
    return replace(index, tables=index.tables | to_tables(tuple(networks), "networks"))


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


@collector_paused()
def _build(folder: Path, library: Library, settings: Settings, current: Summary | None) -> Index:
    if settings.encoder:
        load_encoder(settings.encoder)  # A wrong name should fail before the long work.
    mark, papers = fingerprint(library, settings), merge(library.records())
    lang = settings.lang or (current.lang if current and not papers else commonest_language(papers))
    entries = [entry for each in library.dictionaries() if each.lang == lang for entry in each.entries]
    index = build_index(handed_over(papers), lang, entries, settings.context, folder / "analyses.cache")
    index = refined(replace(index, summary=replace(index.summary, fingerprint=mark)))
    return with_dense_vectors(index, settings.encoder) if settings.encoder else index
