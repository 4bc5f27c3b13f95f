"""Loading an index into an engine. Readers see the old build or the new one, and never a part of either."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import islice

from ...core.errors import EngineError, ProjectError
from ...core.progress import track
from ...core.settings import EngineSettings
from ...language.analyzers import ENGLISH
from ..embedded import export
from ..embedded.similarity import Rows
from ..embedded.store import EmbeddedStore
from ..schema.index import Fitted, Index
from ..schema.link_table import LinkTable
from . import documents, mirror, queries
from .allocation import create_index
from .connection import Connection, Dialect, Json, MissingIndexError
from .layout import ROLES, Manifest, Names, index_body, new_build
from .mined import MinedTranslation
from .records import PAGE
from .store import read_manifest, stored_manifest

_PREVIOUS = "previous"  # The alias that marks the build before the current one.


def owner_of(settings: EngineSettings) -> tuple[str, ...] | None:
    """The owner that the current build was published with, whatever its format, or None if there is no build."""
    try:
        return tuple(stored_manifest(Connection(settings.url), Names(settings.prefix)).get("owner", ()))
    except MissingIndexError:
        return None


def publish(index: Index, settings: EngineSettings, owner: tuple[str, ...] = ()) -> None:
    """Makes the engine answer from this index. If it has the index's first layer, only the rest is sent."""
    names, connection = Names(settings.prefix), Connection(settings.url)
    try:
        held = read_manifest(connection, names)
    except ProjectError:
        held = None
    if held and held.layers[0] == index.layers[0].name:
        _update(connection, names, index, held, owner)
    else:
        _replace(connection, names, index, settings, owner)


def _replace(
    connection: Connection, names: Names, index: Index, settings: EngineSettings, owner: tuple[str, ...]
) -> None:
    """Loads new indices. The build that they replace stays until the next is current, for its last readers."""
    build, dense_width = new_build(), max((rows.weights.shape[-1] for rows in index.fitted.dense), default=0)
    _discard(connection, names)
    try:
        for role in ROLES:
            body = index_body(role, connection.dialect, settings, index.summary.lang, dense_width)
            create_index(connection, names.index(role, build), body)
        files = _send(connection, names, index, build, _layers_of(index))
        manifest = _manifest(index, build, files, owner)
        written = connection.write(names.index("build", build), [("manifest", {"manifest": manifest})])
        _seal(connection, names.index("build", build), written)
        _switch(connection, names, manifest)
    except BaseException:
        with suppress(EngineError):  # The first error says more, and the next build deletes what is left.
            _discard(connection, names, build)
        raise
    with suppress(EngineError):  # The build has succeeded, and the next one deletes what is left.
        _discard(connection, names)


def _update(connection: Connection, names: Names, index: Index, held: Manifest, owner: tuple[str, ...]) -> None:
    """Adds layers to the current indices. No reader sees them until one write has replaced the manifest."""
    layers = _layers_of(index)
    retired = (*held.retired, *(layer for layer in held.layers if layer not in layers))
    for role in ROLES[1:]:  # Of what a killed update has left, and of context vectors that are out of date.
        _delete_rows(connection, names.index(role, held.build), queries.stray([*_layers(held), *retired]))
    files = {name: file for name, file in held.files.items() if name.startswith(tuple(layers))}
    files |= _send(connection, names, index, held.build, [each for each in layers if each not in _layers(held)])
    manifest = replace(_manifest(index, held.build, files, owner), retired=retired)
    connection.write(names.index("build", held.build), [("manifest", {"manifest": manifest})])
    _refresh(connection, names.index("build", held.build))
    _alias(connection, _aliases(names, manifest))


def _manifest(index: Index, build: str, files: dict[str, mirror.RemoteFile], owner: tuple[str, ...]) -> Manifest:
    return Manifest(
        build,
        index.summary,
        sum(len(segment.pairs.papers) for segment in index.segments),
        files,
        tuple(layer.name for layer in index.layers),
        tuple(index.layers[-1].tombstones.tolist()),
        index.layers[0].summary.lexicon,
        index.vectors.name if index.vectors else None,
        owner=owner,
    )


def _layers(manifest: Manifest) -> list[str]:
    return [*manifest.layers, *([manifest.vectors] if manifest.vectors else ())]


def _layers_of(index: Index) -> list[str]:
    return [*(layer.name for layer in index.layers), *([index.vectors.name] if index.vectors else ())]


def _send(
    connection: Connection, names: Names, index: Index, build: str, layers: Sequence[str]
) -> dict[str, mirror.RemoteFile]:
    """Writes the documents and files of these layers, and checks that all have arrived. Returns the files."""
    for role in (role for role in ROLES[1:] if role != "links"):
        rows = (
            (f"{layer}-{number}", document | {"layer": layer})
            for layer in layers
            for number, document in enumerate(_documents(index, layer, role, connection.dialect))
        )
        written = connection.write(names.index(role, build), track(rows, f"Loading {role}"))
        _seal(connection, names.index(role, build), written, layers)
    files = {
        mirror.file_name(layer, content): mirror.upload(connection, names.index("links", build), layer, content, value)
        for layer, content, value in _files(index)
        if layer in layers
    }
    _seal(connection, names.index("links", build), sum(file.parts for file in files.values()), layers)
    return files


def _files(index: Index) -> Iterator[tuple[str, str, object]]:
    """What readers keep a copy of, each with its layer and its name."""
    yield index.layers[0].name, "tables", Fitted(index.fitted.tables)
    for layer in index.layers:
        dictionaries = replace(layer.links.dictionaries, lemmas=LinkTable.of(()))  # Only the indexer reads those.
        yield layer.name, "links", replace(layer.links, dictionaries=dictionaries)
    if index.vectors:
        yield index.vectors.name, "words", index.vectors.words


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


def _documents(index: Index, name: str, role: str, dialect: Dialect) -> Iterator[Json]:
    """The documents of one layer for one role. The context vectors count as a layer."""
    langs = ENGLISH, index.summary.lang

    if index.vectors and name == index.vectors.name:
        return (
            _vectors(index, index.vectors.parts, list(index.vectors.words), dialect) if role == "vectors" else iter(())
        )
    depth = [layer.name for layer in index.layers].index(name)
    layer, earlier_pairs = (
        index.layers[depth],
        sum(len(s.pairs.papers) for e in index.layers[:depth] for s in e.segments),
    )
    entries = (record for lang in langs for record in export.entries(layer, lang))
    return {
        "papers": map(documents.from_paper, export.papers(layer)),
        "lexicon": (documents.from_entry(record) | {"depth": depth} for record in entries),
        "passages": (documents.from_passage(passage, langs[1]) for passage in export.passages(layer)),
        "translations": (
            documents.from_pair(*each, langs[1]) for each in enumerate(export.pairs(layer), earlier_pairs)
        ),
        "vectors": _vectors(index, [] if depth else [[rows] for rows in index.fitted.dense], (), dialect),
    }[role]


def _vectors(index: Index, sides: Sequence[Sequence[Rows]], words: Sequence[str], dialect: Dialect) -> Iterator[Json]:
    """The documents of each language's vectors of one kind."""
    store = EmbeddedStore(index)
    for lang, parts in zip((ENGLISH, index.summary.lang), sides, strict=False):
        vectors = export.vectors(parts)
        while block := dict(islice(vectors, PAGE)):
            for entry in store.numbered(lang, list(block)):
                yield documents.from_vector(lang, entry.number, entry.forms[0], block[entry.number], words, dialect)


def _seal(connection: Connection, index: str, written: int, layers: Sequence[str] | None = None) -> None:
    """Makes an index searchable, and checks that it holds all that was written, to it or to these layers."""
    _refresh(connection, index)
    [answer] = connection.search(index, [queries.count(layers)], "hits.total")
    if (held := answer["hits"]["total"]["value"]) != written:
        raise EngineError(f"{index} holds {held} of {written} documents; is another build using the same prefix?")
    # An engine that is sent documents for a deleted index makes it anew, with mappings of its own.
    if connection.request("GET", f"/{index}/_mapping")[index]["mappings"].get("dynamic") != "strict":
        raise EngineError(f"{index} was deleted while it was loaded; is another build using the same prefix?")


def _refresh(connection: Connection, index: str) -> None:
    if connection.request("POST", f"/{index}/_refresh")["_shards"]["failed"]:
        raise EngineError(f"a shard of {index} failed at {connection.url}; check the cluster's health")


def _switch(connection: Connection, names: Names, manifest: Manifest) -> None:
    additions, held = _aliases(names, manifest), _indices(connection, names)
    additions += [
        {"index": index, "alias": names.alias(_PREVIOUS)} for index in held if names.alias("build") in held[index]
    ]
    moved = {addition["alias"] for addition in additions}
    _alias(connection, additions, [{"index": old, "alias": alias} for old in held for alias in held[old] & moved])


def _aliases(names: Names, manifest: Manifest) -> list[Json]:
    """Each role's alias. It has the filter that termclue's own searches have, for the sake of Kibana."""
    aliases: list[Json] = [{"index": names.index(role, manifest.build), "alias": names.alias(role)} for role in ROLES]
    for role, alias in zip(ROLES[1:], aliases[1:], strict=True):
        alias["filter"] = queries.live(role, _layers(manifest), manifest.tombstones)
    return aliases


def _alias(connection: Connection, additions: Sequence[Json], removals: Sequence[Json] = ()) -> None:
    actions = [*({"remove": each} for each in removals), *({"add": each} for each in additions)]
    if not connection.request("POST", "/_aliases", {"actions": actions})["acknowledged"]:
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
    """An engine answers with the status of the worst failure, if some documents could not be deleted."""
    _refresh(connection, index)
    connection.request("POST", f"/{index}/_delete_by_query", body, refresh="true", conflicts="proceed")
