"""The `Store` protocol over indices in an engine."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, Literal, TypeVar

import msgspec
import numpy as np
from numpy.typing import NDArray

from ...core.errors import EngineError, ProjectError
from ...core.fields import Document
from ...core.settings import EngineSettings
from ...language.analyzers import ENGLISH
from ..protocol import (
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
from ..schema.lexicon import MIN_COUNT
from ..schema.word_links import WordLinks
from . import documents, queries
from .connection import Connection, Json
from .layout import ROLES, Manifest, Names
from .link_pages import remote_links
from .remote_arrays import RemoteTables

T = TypeVar("T")

_PAGE = 1_000  # Keys or numbers in one search.
_BUCKETS = 60_000  # An engine refuses an answer with more than 65,535.


def stored_manifest(connection: Connection, names: Names) -> Json:
    """The current build's manifest as stored. It is fetched by a search, which works while a cluster has no manager."""
    [answer] = connection.search(names.alias("build"), [queries.by_id("manifest")], "hits.hits._source")
    return next((hit["_source"].get("manifest", {}) for hit in _hits(answer)), {})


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

    def __init__(self, settings: EngineSettings, send_vectors: Callable[[Summary], None] = lambda _: None) -> None:
        """`send_vectors` is called if the engine has no context vectors when they are first asked for."""
        self._names = Names(settings.prefix)
        self._connection = Connection(settings.url)
        self._manifest = read_manifest(self._connection, self._names)
        self._send_vectors = send_vectors
        self._live = {role: queries.live(role, self._manifest.layers, self._manifest.tombstones) for role in ROLES[1:]}

    @property
    def summary(self) -> Summary:
        return self._manifest.summary

    @cached_property
    def tables(self) -> Tables:
        return RemoteTables(self._manifest.tables, self._table_parts)

    @cached_property
    def links(self) -> WordLinks:
        return remote_links(self._link_pages)

    def frequent(self, lang: str, limit: int) -> list[Entry]:
        return self.numbered(lang, range(self._manifest.frequent[lang])[::-1][:limit])

    def is_current(self) -> bool:
        return read_manifest(self._connection, self._names).layers == self._manifest.layers

    def entries(self, lang: str, keys: Sequence[str]) -> dict[str, Entry]:
        found = {entry.key: entry for entry in self._entries(lang, "key", keys)}
        live = {key: entry for key, entry in found.items() if entry.count >= MIN_COUNT or entry.listed_in}
        return {key: live[key] for key in keys if key in live}

    def numbered(self, lang: str, numbers: Sequence[int]) -> list[Entry]:
        found = {entry.number: entry for entry in self._entries(lang, "number", _plain(numbers))}
        return [found[number] for number in numbers]

    def made_of(self, lang: str, searches: Sequence[WordSearch]) -> list[list[int]]:
        answers = self._ask("lexicon", (queries.made_of(lang, search) for search in searches), "hits.hits.sort")
        return [[hit["sort"][-1] for hit in _hits(answer)] for answer in answers]

    def passages(self, lang: str, keys: Sequence[str], limit: int) -> list[list[Passage]]:
        answers = self._ask("passages", (queries.passages(lang, key, limit) for key in keys), "hits.hits.fields")
        return [[documents.to_record(hit, Passage) for hit in _hits(answer)] for answer in answers]

    def pairs(self, lang: str, keys: Sequence[str]) -> list[list[Pair]]:
        found = defaultdict(list)
        for pair in self._pairs(queries.pairs(lang, page, self._manifest.pairs) for page in _pages(keys)):
            found[pair.keys[lang != ENGLISH]].append(pair)
        return [list(found[key]) for key in keys]

    def all_pairs(self) -> Iterator[Pair]:
        return self._pairs(map(queries.numbered, _pages(range(self._manifest.pairs))))

    def count_clues(self, searches: Sequence[ClueSearch], candidates: Sequence[Sequence[int]]) -> list[ClueCounts]:
        pages = [
            _pages(_plain(numbers), _BUCKETS // max(len(search.sources) * len(search.targets), 1)) or [[]]
            for search, numbers in zip(searches, candidates, strict=True)
        ]
        answers = self._clues(
            queries.clue_counts(search, page)
            for search, its_pages in zip(searches, pages, strict=True)
            for page in its_pages
        )
        return [
            _counts(search, numbers, [next(answers) for _ in its_pages])
            for search, numbers, its_pages in zip(searches, candidates, pages, strict=True)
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
        asked = (
            self._among_vectors(queries.vectors(lang, page, kind), kind == "dense") for page in _pages(_plain(numbers))
        )
        found = {source["number"]: documents.to_vector(source) for source in self._sources("vectors", asked)}
        return [found.get(number) for number in numbers]

    def nearest(self, lang: str, searches: Sequence[VectorSearch]) -> list[list[tuple[int, float]]]:
        asked = (
            self._among_vectors(
                queries.nearest(lang, search, self._connection.dialect), search.vector.dimensions is None
            )
            for search in searches
        )
        return [
            [(number, cosine) for cosine, number in (hit["sort"] for hit in _hits(answer)) if cosine > 0]
            for answer in self._ask("vectors", asked, "hits.hits.sort")
        ]

    def search(self, searches: Sequence[PaperSearch]) -> list[Hits]:
        return [
            Hits(answer["hits"]["total"]["value"], tuple(hit["sort"][-1] for hit in _hits(answer)))
            for answer in self._ask("papers", map(queries.papers, searches), "hits.total", "hits.hits.sort")
        ]

    def facets(self, filters: Sequence[Query]) -> list[Facets]:
        return [
            Facets(*(_facet(answer["aggregations"][field]) for field in queries.FACETS))
            for answer in self._ask("papers", map(queries.facets, filters), "aggregations")
        ]

    def documents(self, numbers: Sequence[int]) -> list[Document]:
        sources = self._sources("papers", map(queries.numbered, _pages(_plain(numbers))))
        found = {source["number"]: documents.to_paper(source) for source in sources}
        return [found[number] for number in numbers]

    def _ask(self, role: str, searches: Iterable[Json], *wanted: str) -> Iterator[Json]:
        if role not in ("build", "vectors"):
            searches = (queries.filtered(search, self._live[role]) for search in searches)
        return self._connection.search(self._names.index(role, self._manifest.build), searches, *wanted)

    def _among_vectors(self, search: Json, dense: bool) -> Json:
        return queries.filtered(search, self._live["vectors"] if dense else self._sparse)

    @cached_property
    def _sparse(self) -> Json:
        """The filter for the context vectors of this index."""
        manifest = self._manifest
        if not manifest.vectors:
            self._send_vectors(self.summary)
            manifest = read_manifest(self._connection, self._names)
            if manifest.layers != self._manifest.layers:
                raise ProjectError(f"the index at {self._connection.url} has just changed; try again")
        return queries.live("vectors", [manifest.vectors or ""], ())

    def _link_pages(self, name: str, is_prefix: bool) -> Iterator[bytes]:
        [answer] = self._ask("links", [queries.link_pages(name, is_prefix)], "hits.hits.fields")
        return map(documents.to_bytes, _hits(answer))

    def _sources(self, role: str, searches: Iterable[Json]) -> Iterator[Json]:
        return (hit["_source"] for answer in self._ask(role, searches, "hits.hits._source") for hit in _hits(answer))

    def _table_parts(self, names: Sequence[str]) -> Iterator[Json]:
        return self._sources("build", map(queries.by_id, names))

    def _entries(self, lang: str, field: str, values: Sequence[Any]) -> Iterator[Entry]:
        answers = self._ask(
            "lexicon",
            (queries.entries(lang, field, page, len(self._manifest.layers)) for page in _pages(values)),
            "hits.hits.fields",
        )
        return (documents.to_record(hit, Entry) for answer in answers for hit in _hits(answer))

    def _pairs(self, searches: Iterable[Json]) -> Iterator[Pair]:
        return (documents.to_pair(source, self.summary.lang) for source in self._sources("translations", searches))

    def _clues(self, searches: Iterable[Json]) -> Iterator[Json]:
        """For each clue search, the bucket of each of its sources."""
        return (
            answer["aggregations"]["sources"]["buckets"] for answer in self._ask("papers", searches, "aggregations")
        )


def _hits(answer: Json) -> list[Json]:
    hits: list[Json] = answer.get("hits", {}).get("hits", [])  # `filter_path` drops what is empty.
    return hits


def _plain(numbers: Iterable[int]) -> list[int]:
    return list(map(int, numbers))  # NumPy's integers are not JSON.


def _pages(values: Iterable[T], size: int = _PAGE) -> list[list[T]]:
    """The distinct values, a few at a time."""
    distinct = list(dict.fromkeys(values))
    return [distinct[start : start + size] for start in range(0, len(distinct), size)]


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
