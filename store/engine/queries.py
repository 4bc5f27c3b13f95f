"""The search body of each look-up, in the Elasticsearch DSL. Only the dense vector's script differs by dialect."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from elasticsearch.dsl import A, Q
from elasticsearch.dsl.aggs import Agg
from elasticsearch.dsl.query import Query as Clause

from ...core.arrays import Strings
from ...core.fields import split_field
from ...language.analyzers import analyzer
from ..protocol import ClueSearch, PaperSearch, Vector, VectorSearch, WordSearch
from ..query import OTHER_BOOST, RESOURCE_BOOSTS, And, Exact, Has, Named, Not, Or, Phrase, Query, Years
from .connection import Dialect, Json
from .documents import GLOSSARY, feature_name, word_term
from .layout import script

# A hit then costs no stored field: what is wanted of it comes in its sort values or its doc values.
_BARE: Json = {"stored_fields": "_none_"}
_RECORDS: Json = {**_BARE, "docvalue_fields": ["record"]}

FACETS = ("year", "source", "country")

_ALL_BUCKETS = 2**30  # No shard may cut its list short, or the counts would be approximate.
_MOST_FACETS = 20_000  # Three times this stays under an engine's limit of 65,535 buckets.
MOST_CLAUSES = 1_000  # An engine refuses a query with more than 1,024.
_MOST_TERMS = 60_000  # And one with more than 65,536 terms in a clause.
_HASH_BUCKETS = 256


def by_id(name: str, *fields: str) -> Json:
    """One document, or only some of its fields."""
    return _body(Q("ids", values=[name]), 1, _source=list(fields) or True)


def live(role: str, layers: Sequence[str], tombstones: Sequence[int]) -> Json:
    """The filter for one role's documents in these layers, without those of removed papers."""
    field = {"papers": "number", "passages": "paper", "translations": "paper"}.get(role)
    gone = [_one_of(field, tombstones[at : at + _MOST_TERMS]) for at in range(0, len(tombstones), _MOST_TERMS) if field]
    own = [_one_of("layer", layers), *([Q("term", origin=GLOSSARY)] if role == "translations" else ())]
    return dict(Q("bool", filter=[_any(*own)], must_not=gone).to_dict())


def filtered(body: Json, kept: Json) -> Json:
    """A search among some documents, with the same scores."""
    return body | {"query": {"bool": {"must": [body["query"]], "filter": [kept]}}}


def stray(layers: Sequence[str]) -> Json:
    """A query for the documents that belong to none of these layers."""
    return {"query": _all(Q("exists", field="layer"), ~_one_of("layer", layers)).to_dict()}


def entries(lang: str, field: str, values: Sequence[str] | Sequence[int], layers: int) -> Json:
    """Every version of the entries with these keys or numbers, the oldest first."""
    query = _all(Q("term", lang=lang), _one_of(field, values))
    return _body(query, len(values) * layers, sort=["depth"], **_RECORDS)


def made_of(lang: str, search: WordSearch) -> Json:
    """The search for `Store.made_of`: Σ over groups of the best word's weight, less cost × content words."""
    groups = [{word_term(lang, word): weight for word, weight in group.items()} for group in search.groups if group]
    params: Json = {"cost": search.cost}
    if sum(map(len, groups)) <= MOST_CLAUSES:
        name, holds = "words", _any(*map(_best_word, groups))
    else:  # A very long term. The slower script does the adding too.
        params["words"] = _by_word(groups)
        name, holds = "many-words", _one_of("words", list(params["words"]))
    query = Q("script_score", query=holds, script={"source": script(name), "params": params})
    return _body(query, search.limit, sort=["_score", {"number": "desc"}], **_RECORDS)


def _best_word(group: Mapping[str, int]) -> Clause:
    return Q("dis_max", queries=[Q("term", words={"value": word, "boost": weight}) for word, weight in group.items()])


def _by_word(groups: Sequence[Mapping[str, int]]) -> Json:
    by_word: Json = {}
    for place, group in enumerate(groups):
        for word, weight in group.items():
            by_word.setdefault(word, []).append([place, weight])
    return by_word


def passages(lang: str, key: str, limit: int) -> Json:
    return _body(_all(_phrase(lang, analyzer(lang).units(key))), limit, sort=["number"], **_RECORDS)


def pairs(lang: str, keys: Sequence[str], most: int) -> Json:
    return _body(_all(_one_of(f"keys.{lang}", keys)), most, sort=["number"], **_RECORDS)


def numbered(numbers: Sequence[int]) -> Json:
    """The records of the papers or keyword pairs with these numbers. A paper's record is its byline."""
    return _body(_all(_one_of("number", numbers)), len(numbers), sort=["number"], **_RECORDS)


def sources(numbers: Sequence[int]) -> Json:
    """The whole papers with these numbers."""
    return _body(_all(_one_of("number", numbers)), len(numbers))


def glossary_rows(run: str, of_run: bool) -> Json:
    """The glossary's rows from this run, or from every other."""
    in_run = Q("term", run=run)
    return {"query": _all(Q("term", origin=GLOSSARY), in_run if of_run else ~in_run).to_dict()}


def count(layers: Sequence[str] | None = None) -> Json:
    """Counts an index's documents, or those of some layers."""
    return _body(Q("match_all") if layers is None else _one_of("layer", layers), 0, track_total_hits=True)


def clue_counts(search: ClueSearch, candidates: Sequence[int]) -> Json:
    among = list(map(str, candidates))  # The specification allows only strings, even for a numeric field.
    return _clues(search, lambda field: A("terms", field=field, include=among, size=len(among)) if among else None)


def clue_commonest(search: ClueSearch, limit: int) -> Json:
    top: Json = {"size": limit, "shard_size": _ALL_BUCKETS, "order": [{"_count": "desc"}, {"_key": "asc"}]}
    return _clues(search, lambda field: A("terms", field=field, **top) if limit else None)


def clue_sizes(search: ClueSearch) -> Json:
    return _clues(search, lambda field: A("value_count", field=field))


def _clues(search: ClueSearch, measure: Callable[[str], Agg[Any] | None]) -> Json:
    """The aggregation of a clue search: a bucket for each source, with a measure of each target, named by position."""
    visible = ~_one_of("number", sorted(search.hidden))

    def hides(field: str) -> bool:
        return bool(search.hidden) and split_field(field)[0] == "keywords"

    def holds(field: str) -> Clause:
        phrase = _phrase(field, _units(field, search.key))
        return _all(phrase, visible) if hides(field) else phrase

    holders = [_any(*map(holds, source)) for source in search.sources or [()]]  # There must be a bucket.
    buckets: Agg[Any] = A("filters", filters={str(place): source for place, source in enumerate(holders)})
    for place, target in enumerate(search.targets):
        if (measured := measure(f"entries.{target}")) is not None:
            buckets[str(place)] = A("filter", visible, aggs={"visible": measured}) if hides(target) else measured
    where = [] if search.where is None else [_clause(search.where)]
    return _body(_all(_any(*holders), *where), 0, aggs={"sources": buckets})


def vectors(lang: str, numbers: Sequence[int], kind: str) -> Json:
    query = _all(Q("term", lang=lang), Q("term", kind=kind), _one_of("number", numbers))
    return _body(query, len(numbers), sort=["number"], **_RECORDS)


def nearest(lang: str, search: VectorSearch, dialect: Dialect) -> Json:
    """The search for `Store.nearest`. It scores every vector of the kind, or every one of `among`."""
    vector = search.vector
    if vector.dimensions is None:
        kind, scoring = "dense", {"source": script(f"dense-{dialect}"), "params": {"weights": vector.weights.tolist()}}
    else:
        kind, scoring = "sparse", {"source": script("sparse"), "params": _hash_table(vector)}
    among = [] if search.among is None else [_one_of("number", search.among)]
    query = Q("script_score", query=_all(Q("term", lang=lang), Q("term", kind=kind), *among), script=scoring)
    return _body(query, search.limit, sort=["_score", "number"], **_BARE)


def nearest_by_words(lang: str, vector: Vector, words: Strings, window: int) -> Json:
    """Retrieves `window` context vectors by the inverted index of their words, and rescores them with their cosines.

    `words` names every dimension. The index keeps 9 bits of a weight, so its own scores are approximate.
    """
    assert vector.dimensions is not None
    shared = [
        Q("rank_feature", field=f"context.{feature_name(word)}", linear={}, boost=weight)
        for word, weight in zip(words.take(vector.dimensions), vector.weights.tolist(), strict=True)
    ]
    exact = Q("script_score", query=Q("match_all"), script={"source": script("sparse"), "params": _hash_table(vector)})
    rescore = {"window_size": window, "query": {"rescore_query": exact.to_dict(), "query_weight": 0}}
    query = Q("bool", must=[_any(*shared)], filter=[Q("term", lang=lang)])
    return _body(query, window, rescore=rescore, docvalue_fields=["number"], **_BARE)


def _hash_table(vector: Vector) -> Json:
    """The parameters of `sparse.painless`."""
    assert vector.dimensions is not None
    buckets = vector.dimensions % _HASH_BUCKETS
    order = np.argsort(buckets, kind="stable")
    return {
        "buckets": _HASH_BUCKETS,
        "starts": np.searchsorted(buckets[order], np.arange(_HASH_BUCKETS + 1)).tolist(),
        "dimensions": vector.dimensions[order].tolist(),
        "weights": vector.weights[order].tolist(),
    }


def papers(search: PaperSearch) -> Json:
    sort = ["_score", {"year": {"order": "desc", "missing": "_last"}}, "number"]
    page: Json = {"from": search.offset, "track_total_hits": True}
    return _body(_clause(search.query), search.limit, sort=sort, **page, **_BARE)


def facets(query: Query) -> Json:
    aggs = {field: A("terms", field=field, size=_MOST_FACETS, shard_size=_ALL_BUCKETS) for field in FACETS}
    return _body(_all(_clause(query)), 0, aggs=aggs)


def _clause(query: Query) -> Clause:
    """A field query, scored as `store.query` says."""
    match query:
        case Phrase(field, key, prefix):
            units = _units(field, key)
            holds = Q("prefix", **{f"keys.{field}": units}) if prefix and " " not in units else _phrase(field, units)
            return Q("constant_score", filter=holds, boost=RESOURCE_BOOSTS.get(split_field(field)[0], OTHER_BOOST))
        case And(parts):
            return Q("bool", must=list(map(_clause, parts))) if parts else _all(Q("match_all"))
        case Or(parts):
            return _any(*map(_clause, parts))
        case Not(part):
            return Q("bool", filter=[Q("match_all")], must_not=[_clause(part)])
        case _:
            return _all(_filter(query))


def _filter(query: Exact | Named | Years | Has) -> Clause:
    match query:
        case Exact(name, value):
            return Q("term", **{f"exact.{name}": value.lower()})
        case Named(name, words):
            return _phrase(name, words)
        case Years(first, last):
            largest = 2**31 - 1  # Of an integer field.
            return Q(
                "range", year={"gte": min(first or 0, largest), "lte": largest if last is None else min(last, largest)}
            )
        case Has(field):
            return Q("term", resources=field)


def _units(field: str, key: str) -> str:
    return analyzer(split_field(field)[1]).units(key)


def _phrase(field: str, key: str) -> Clause:
    return Q("match_phrase", **{f"keys.{field}": key})


def _one_of(field: str, values: Sequence[str] | Sequence[int]) -> Clause:
    return Q("terms", **{field: list(values)})


def _all(*clauses: Clause) -> Clause:
    """A conjunction of clauses, with no score."""
    return Q("bool", filter=list(clauses))


def _any(*clauses: Clause) -> Clause:
    """A disjunction of clauses, with the sum of their scores. An empty `bool` would match everything."""
    if len(clauses) == 1:
        return clauses[0]
    return Q("bool", should=list(clauses)) if clauses else Q("match_none")


def _body(query: Clause, size: int, aggs: Mapping[str, Agg[Any]] | None = None, **options: Any) -> Json:
    """A search's body. The DSL's own `Search` would take as long again as the clauses do."""
    measures = {"aggs": {name: aggregation.to_dict() for name, aggregation in aggs.items()}} if aggs else {}
    return {"query": query.to_dict(), **measures, "size": size, "track_total_hits": False, **options}
