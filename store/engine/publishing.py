"""Loading an index into an engine. Readers see the old build or the new one, and never a part of either."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict

from ...core.errors import EngineError
from ...core.progress import track
from ...core.settings import EngineSettings
from ...language.analyzers import ENGLISH
from ..embedded import export
from ..schema.index import Index
from . import documents, queries, remote_arrays
from .connection import Connection, Dialect, Json
from .layout import ROLES, Manifest, Names, index_body, new_build
from .mined import MinedTranslation
from .store import read_manifest

_PREVIOUS = "previous"  # The alias that marks the build before the current one.


def publish(index: Index, settings: EngineSettings) -> None:
    """Makes this the current build. The one it replaces stays until the next is current, for its last readers."""
    names, connection, build = Names(settings.prefix), Connection(settings.url), new_build()
    dense_width = max(side.vectors.dense.shape[-1] for side in index.sides)
    _discard(connection, names)
    try:
        for role in ROLES:
            body = index_body(role, connection.dialect, settings, index.summary.lang, dense_width)
            connection.request("PUT", f"/{names.index(role, build)}", body)
        written = {
            role: connection.write(names.index(role, build), track(rows, f"Loading {role}"))
            for role, rows in _contents(index, build, connection.dialect).items()
        }
        for role, count in written.items():
            _seal(connection, names.index(role, build), count)
        _switch(connection, names, build)
    except BaseException:
        with suppress(EngineError):  # The first error says more, and the next build deletes what is left.
            _discard(connection, names, build)
        raise
    with suppress(EngineError):  # The build has succeeded, and the next one deletes what is left.
        _discard(connection, names)


def add_translations(settings: EngineSettings, rows: Iterable[MinedTranslation]) -> None:
    """Puts a glossary's pairs in the current build, in place of the last glossary's."""
    names, connection, run = Names(settings.prefix), Connection(settings.url), new_build()
    index = names.index("translations", read_manifest(connection, names).build)
    marks = {"origin": documents.GLOSSARY, "run": run}
    try:
        connection.write(index, ((f"{run}-{number}", asdict(row) | marks) for number, row in enumerate(rows)))
    except BaseException:
        with suppress(EngineError):
            _delete_rows(connection, index, queries.glossary_rows(run, of_run=True))
        raise
    _delete_rows(connection, index, queries.glossary_rows(run, of_run=False))


def _contents(index: Index, build: str, dialect: Dialect) -> dict[str, Iterator[tuple[str, Json]]]:
    """The ids and documents of each role, made as they are sent."""
    lang = index.summary.lang
    return {
        "build": _build_documents(index, build),
        "papers": ((str(record.document.number), documents.from_paper(record)) for record in export.papers(index)),
        "lexicon": (
            (f"{side}-{record.entry.number}", documents.from_entry(record, dialect))
            for side in (ENGLISH, lang)
            for record in export.entries(index, side)
        ),
        "passages": (
            (str(passage.number), documents.from_passage(passage, lang)) for passage in export.passages(index)
        ),
        "translations": ((str(i), documents.from_pair(i, pair, lang)) for i, pair in enumerate(export.pairs(index))),
    }


def _build_documents(index: Index, build: str) -> Iterator[tuple[str, Json]]:
    counts = {}
    for name, table in index.tables.items():
        parts = remote_arrays.split(table)
        counts[name] = len(parts)
        yield from ((remote_arrays.part_id(name, number), part) for number, part in enumerate(parts))
    yield "manifest", {"manifest": Manifest(build, index.summary, len(index.pairs.papers), counts)}


def _seal(connection: Connection, index: str, written: int) -> None:
    """Makes an index searchable, and checks that it holds all that was written."""
    _refresh(connection, index)
    [answer] = connection.search(index, [queries.count()], "hits.total")
    if (held := answer["hits"]["total"]["value"]) != written:
        raise EngineError(f"{index} holds {held} of {written} documents; is another build using the same prefix?")
    # An engine that is sent documents for a deleted index makes it anew, with mappings of its own.
    if connection.request("GET", f"/{index}/_mapping")[index]["mappings"].get("dynamic") != "strict":
        raise EngineError(f"{index} was deleted while it was loaded; is another build using the same prefix?")


def _refresh(connection: Connection, index: str) -> None:
    if connection.request("POST", f"/{index}/_refresh")["_shards"]["failed"]:
        raise EngineError(f"a shard of {index} failed at {connection.url}; check the cluster's health")


def _switch(connection: Connection, names: Names, build: str) -> None:
    aliases = {names.alias(role): names.index(role, build) for role in ROLES}
    held = _indices(connection, names)
    aliases |= {names.alias(_PREVIOUS): index for index in held if names.alias("build") in held[index]}
    removals = [{"remove": {"index": old, "alias": alias}} for old in held for alias in held[old] & aliases.keys()]
    additions = [{"add": {"index": index, "alias": alias}} for alias, index in aliases.items()]
    if not connection.request("POST", "/_aliases", {"actions": removals + additions})["acknowledged"]:
        raise EngineError(f"the engine at {connection.url} did not confirm the new index; check the cluster's health")


def _discard(connection: Connection, names: Names, only: str | None = None) -> None:
    """Deletes every build of the project, or only one. The current one and the one before it are always spared."""
    held = _indices(connection, names)
    spared = {names.build_of(index) for index in held if held[index] & {names.alias("build"), names.alias(_PREVIOUS)}}
    for index in held:
        if names.build_of(index) not in spared and only in (None, names.build_of(index)):
            connection.request("DELETE", f"/{index}", ignore_unavailable="true")


def _indices(connection: Connection, names: Names) -> dict[str, set[str]]:
    """The indices of all the project's builds, with the aliases of each."""
    answer = connection.request("GET", f"/{names.prefix}-*/_alias")
    return {index: set(answer[index]["aliases"]) for index in answer if names.build_of(index)}


def _delete_rows(connection: Connection, index: str, body: Json) -> None:
    _refresh(connection, index)
    answer = connection.request("POST", f"/{index}/_delete_by_query", body, refresh="true", conflicts="proceed")
    if answer["failures"] or answer["timed_out"]:
        raise EngineError(f"could not delete all earlier glossary rows from {index}; run the glossary again")
