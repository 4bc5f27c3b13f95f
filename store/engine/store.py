"""The `Store` protocol over indices in an engine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from operator import attrgetter
from pathlib import Path
from typing import Any, Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Strings
from ...core.errors import EngineError, ProjectError
from ...core.fields import Document
from ...core.settings import EngineSettings
from ...language.analyzers import ENGLISH
from ..protocol import (
    Byline,
    ClueCounts,
    ClueSearch,
    Entry,
    Facets,
    Hits,
    Pair,
    PaperSearch,
    Passage,
    Summary,
    Tables,
    Vector,
    VectorSearch,
    WordSearch,
)
from ..query import Query
from ..schema.format import check_format
from ..schema.index import Fitted
from ..schema.lexicon import MIN_COUNT
from ..schema.word_links import LinkTables, WordLinks
from . import documents, queries
from .connection import Connection, Json, hits_of
from .layout import ROLES, Manifest, Names
from .mirror import Mirror
from .records import LookUp, RecordCache, pages
from .vectors import RemoteVectors

_BUCKETS = 60_000  # An engine refuses an answer with more than 65,535.


def stored_manifest(connection: Connection, names: Names, *fields: str) -> Json:
    """The current build's manifest as stored. It is fetched by a search, which works while a cluster has no manager."""
    manifest: Json = (_source(connection, names.alias("build"), "manifest", *fields) or {}).get("manifest", {})
    return manifest


def read_manifest(connection: Connection, names: Names) -> Manifest:
    """The current build's manifest, if this release can read it."""
    if "format" in (manifest := stored_manifest(connection, names)):
        check_format(manifest["format"], connection.url)
        with suppress(msgspec.ValidationError):
            return msgspec.convert(manifest, Manifest)
    raise ProjectError(f"the index at {connection.url} is damaged or outdated", cli_advice="run `termclue index`")


class EngineStore:
    """Answers from the build that is current when it opens. `protocol.Store` documents the methods.

    It reads that build's indices by name, never through an alias, so that it cannot mix two builds.
    """

    def __init__(
        self,
        settings: EngineSettings,
        send_vectors: Callable[[Summary], None] = lambda _: None,
        copies: Path | None = None,
    ) -> None:
        """`send_vectors` is called if the engine has no context vectors when they are first asked for.

        `copies` is the folder of the `Mirror`.
        """
        self._names = Names(settings.prefix)
        self._connection = Connection(settings.url)
        self._manifest = read_manifest(self._connection, self._names)
        self._copies, self._records = copies, RecordCache(self._search_records)
        self._send_vectors = send_vectors
        self._live = {role: queries.live(role, self._manifest.layers, self._manifest.tombstones) for role in ROLES[1:]}

    @property
    def summary(self) -> Summary:
        return self._manifest.summary

    @cached_property
    def tables(self) -> Tables:
        return self._mirror(self._manifest).read(Fitted, self._manifest.layers[0], "tables").tables

    @cached_property
    def links(self) -> WordLinks:
        mirror = self._mirror(self._manifest)
        return WordLinks.of([mirror.read(LinkTables, layer, "links") for layer in self._manifest.layers])

    def frequent(self, lang: str, limit: int) -> list[Entry]:
        return self.numbered(lang, range(self._manifest.frequent[lang])[::-1][:limit])

    def is_current(self) -> bool:
        latest = stored_manifest(self._connection, self._names, "manifest.layers")
        return tuple(latest.get("layers", ())) == self._manifest.layers

    def prefetch(self, lang: str, keys: Sequence[str], passages: int) -> None:
        self._records.fetch([self._entries(lang, "key"), self._pairs(lang), self._passages(lang, passages)], keys)

    def entries(self, lang: str, keys: Sequence[str]) -> dict[str, Entry]:
        found = (versions[-1] for versions in self._records.find(self._entries(lang, "key"), keys) if versions)
        return {entry.key: entry for entry in found if entry.count >= MIN_COUNT or entry.listed_in}

    def numbered(self, lang: str, numbers: Sequence[int]) -> list[Entry]:
        return [versions[-1] for versions in self._records.find(self._entries(lang, "number"), _plain(numbers))]

    def made_of(self, lang: str, searches: Sequence[WordSearch]) -> list[list[int]]:
        found = []
        for records in self._search_records(("lexicon", queries.made_of(lang, search)) for search in searches):
            found.append([msgspec.msgpack.decode(record, type=Entry).number for record in records])
            if len(self._manifest.layers) == 1:  # Otherwise a later layer may have superseded them.
                self._records.keep(self._entries(lang, "number"), records)
                self._records.keep(self._entries(lang, "key"), records)
        return found

    def passages(self, lang: str, keys: Sequence[str], limit: int) -> list[list[Passage]]:
        return self._records.find(self._passages(lang, limit), keys)

    def pairs(self, lang: str, keys: Sequence[str]) -> list[list[Pair]]:
        return self._records.find(self._pairs(lang), keys)

    def all_pairs(self) -> Iterator[Pair]:
        searches = (("translations", queries.numbered(page)) for page in pages(range(self._manifest.pairs)))
        return (msgspec.msgpack.decode(each, type=Pair) for page in self._search_records(searches) for each in page)

    def count_clues(self, searches: Sequence[ClueSearch], candidates: Sequence[Sequence[int]]) -> list[ClueCounts]:
        paged = [
            pages(_plain(numbers), _BUCKETS // max(len(search.sources) * len(search.targets), 1)) or [[]]
            for search, numbers in zip(searches, candidates, strict=True)
        ]
        answers = self._clues(
            queries.clue_counts(search, page)
            for search, its_pages in zip(searches, paged, strict=True)
            for page in its_pages
        )
        return [
            _counts(search, numbers, [next(answers) for _ in its_pages])
            for search, numbers, its_pages in zip(searches, candidates, paged, strict=True)
        ]

    def commonest(self, searches: Sequence[ClueSearch], limit: int) -> list[list[int]]:
        return [
            sorted({bucket["key"] for _, _, measure in _measures(sources) for bucket in measure["buckets"]})
            for sources in self._clues(queries.clue_commonest(search, limit) for search in searches)
        ]

    def sizes(self, searches: Sequence[ClueSearch]) -> list[NDArray[np.int64]]:
        sizes = [np.zeros((len(search.sources), len(search.targets)), np.int64) for search in searches]
        for table, sources in zip(sizes, self._clues(map(queries.clue_sizes, searches)), strict=True):
            for source, target, measure in _measures(sources):
                table[source, target] = measure["value"]
        return sizes

    def vectors(self, lang: str, numbers: Sequence[int], kind: Literal["sparse", "dense"]) -> list[Vector | None]:
        return self._vectors.find(lang, _plain(numbers), kind)

    def nearest(self, lang: str, searches: Sequence[VectorSearch]) -> list[list[tuple[int, float]]]:
        return self._vectors.nearest(lang, searches)

    def search(self, searches: Sequence[PaperSearch]) -> list[Hits]:
        return [
            Hits(answer["hits"]["total"]["value"], tuple(hit["sort"][-1] for hit in hits_of(answer)))
            for answer in self._ask("papers", map(queries.papers, searches), "hits.total", "hits.hits.sort")
        ]

    def facets(self, filters: Sequence[Query]) -> list[Facets]:
        return [
            Facets(*(_facet(answer["aggregations"][field]) for field in queries.FACETS))
            for answer in self._ask("papers", map(queries.facets, filters), "aggregations")
        ]

    def documents(self, numbers: Sequence[int]) -> list[Document]:
        answers = self._ask("papers", map(queries.sources, pages(_plain(numbers))), "hits.hits._source")
        papers = (documents.to_paper(hit["_source"]) for answer in answers for hit in hits_of(answer))
        found = {paper.number: paper for paper in papers}
        return [found[number] for number in numbers]

    def bylines(self, numbers: Sequence[int]) -> list[Byline]:
        look_up = LookUp("papers", "number", Byline, queries.numbered, attrgetter("number"))
        return [byline for [byline] in self._records.find(look_up, _plain(numbers))]

    def _entries(self, lang: str, field: str) -> LookUp[Any, Entry]:
        body = partial(queries.entries, lang, field, layers=len(self._manifest.layers))
        return LookUp("lexicon", f"{field}.{lang}", Entry, body, attrgetter(field))

    def _pairs(self, lang: str) -> LookUp[str, Pair]:
        body = partial(queries.pairs, lang, most=self._manifest.pairs)
        return LookUp("translations", lang, Pair, body, lambda pair: pair.keys[lang != ENGLISH])

    def _passages(self, lang: str, limit: int) -> LookUp[str, Passage]:
        return LookUp("passages", lang, Passage, lambda keys: queries.passages(lang, keys[0], limit), limit=limit)

    def _search_records(self, searches: Iterable[tuple[str, Json]]) -> Iterator[list[bytes]]:
        answers = self._connection.search_each((self._placed(*search) for search in searches), "hits.hits.fields")
        return (list(map(documents.to_bytes, hits_of(answer))) for answer in answers)

    def _ask(self, role: str, searches: Iterable[Json], *wanted: str) -> Iterator[Json]:
        return self._connection.search_each((self._placed(role, search) for search in searches), *wanted)

    def _placed(self, role: str, search: Json) -> tuple[str, Json]:
        """A role's index, and the search among its live documents."""
        return self._names.index(role, self._manifest.build), queries.filtered(search, self._live[role])

    def _mirror(self, manifest: Manifest) -> Mirror:
        index = self._names.index("links", manifest.build)
        return Mirror(self._copies, manifest.files, partial(_source, self._connection, index))

    @cached_property
    def _vectors(self) -> RemoteVectors:
        index = self._names.index("vectors", self._manifest.build)
        return RemoteVectors(self._connection, index, self._manifest.layers, self._sparse)

    def _sparse(self) -> tuple[str, Strings]:
        """The layer that has this index's context vectors, and the word of each dimension."""
        manifest = self._manifest
        if not manifest.vectors:
            self._send_vectors(self.summary)
            manifest = read_manifest(self._connection, self._names)
            if manifest.layers != self._manifest.layers:
                raise ProjectError(f"the index at {self._connection.url} has just changed; try again")
        if not manifest.vectors:
            return "", Strings.of(())
        return manifest.vectors, self._mirror(manifest).read(Strings, manifest.vectors, "words")

    def _clues(self, searches: Iterable[Json]) -> Iterator[Json]:
        """For each clue search, the bucket of each of its sources."""
        return (
            answer["aggregations"]["sources"]["buckets"] for answer in self._ask("papers", searches, "aggregations")
        )


def _source(connection: Connection, index: str, name: str, *fields: str) -> Json | None:
    """The document with an id, if there is one, or some of its fields."""
    [answer] = connection.search(index, [queries.by_id(name, *fields)], "hits.hits._source")
    return next((hit["_source"] for hit in hits_of(answer)), None)


def _plain(numbers: Iterable[int]) -> list[int]:
    return list(map(int, numbers))  # NumPy's integers are not JSON.


def _measures(sources: Json) -> Iterator[tuple[int, int, Json]]:
    """Each measure in a clue aggregation, with the positions of its source and its target."""
    for source, bucket in sources.items():
        for name, measure in bucket.items():
            if name.isdecimal() and bucket["doc_count"]:
                yield int(source), int(name), measure.get("visible", measure)


def _counts(search: ClueSearch, candidates: Sequence[int], answers: list[Json]) -> ClueCounts:
    rows = {number: row for row, number in enumerate(candidates)}
    together = np.zeros((len(candidates), len(search.sources), len(search.targets)), np.int64)
    for sources in answers:
        for source, target, measure in _measures(sources):
            for bucket in measure["buckets"]:
                together[rows[bucket["key"]], source, target] = bucket["doc_count"]
    papers = np.array([answers[0][str(place)]["doc_count"] for place in range(len(search.sources))], np.int64)
    return ClueCounts(papers, together[[rows[number] for number in candidates]])


def _facet(aggregation: Json) -> dict[Any, int]:
    if aggregation["sum_other_doc_count"]:
        raise EngineError("the papers have too many different sources to count; narrow the query")
    return {bucket["key"]: bucket["doc_count"] for bucket in aggregation["buckets"]}
