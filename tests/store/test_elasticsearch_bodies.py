"""Every body of the Elasticsearch dialect, checked against Elastic's published specification."""

import json

import pytest
from jsonschema_rs import Draft4Validator

from termclue.core.settings import EngineSettings
from termclue.store.embedded.store import EmbeddedStore
from termclue.store.engine import queries
from termclue.store.engine.layout import ROLES
from termclue.store.engine.publishing import publish
from termclue.store.protocol import ClueSearch, PaperSearch, VectorSearch, WordSearch
from termclue.store.query import And, Exact, Has, Named, Not, Or, Phrase, Years

LEAVES = (
    Phrase("title.en", "a b"),
    Phrase("text.es", "a", True),
    Exact("id", "1"),
    Named("source", "a"),
    Has("text.es"),
)
QUERY = And((Or(LEAVES), Not(Years(1, None)), Years(None, 2), And(()), Or(())))
CLUES = [
    ClueSearch("a", (("title.en", "keywords.en"), ("text.en",), ()), ("keywords.es", "prose.es"), hidden, where)
    for hidden, where in [(frozenset(), None), (frozenset({1}), QUERY)]
]


@pytest.fixture(scope="module")
def validators(shared):
    schema = json.loads((shared / "specs" / "elasticsearch-8.17.schema.json").read_text())
    return {
        name: Draft4Validator({**schema[name], "definitions": schema["definitions"]}) for name in ("search", "create")
    }


def examples(index):
    """The arguments that take each builder of bodies down each of its paths."""
    store, last = EmbeddedStore(index), index.summary.lexicon["en"]
    vectors = [next(filter(None, store.vectors("en", range(last), kind))) for kind in ("sparse", "dense")]
    return {
        queries.by_id: [("manifest",), ("manifest", "manifest.layers")],
        queries.count: [(), (["a"],)],
        queries.entries: [("es", "key", ["a"], 1), ("es", "number", [1], 2)],
        queries.filtered: [(queries.count(), queries.live(role, ["a"], [1])) for role in ROLES],
        queries.stray: [(["a"],)],
        queries.made_of: [
            ("es", WordSearch(groups, 1, 5)) for groups in [({"a": 1, "b": 2}, {"c": 3}), ({"a": 1},) * 2000, ()]
        ],
        queries.passages: [("en", "a b", 3)],
        queries.pairs: [("en", ["a"], 3)],
        queries.numbered: [([1, 2],)],
        queries.sources: [([1, 2],)],
        queries.glossary_rows: [("run", True), ("run", False)],
        queries.clue_counts: [(search, candidates) for search in CLUES for candidates in ([], [1, 2])],
        queries.clue_commonest: [(search, 5) for search in CLUES],
        queries.clue_sizes: [(search,) for search in CLUES],
        queries.vectors: [("en", [1], "dense")],
        queries.nearest: [
            ("es", VectorSearch(v, 5, among), "elasticsearch") for v in vectors for among in (None, (1,))
        ],
        queries.nearest_by_words: [("es", vectors[0], index.vectors.words, 10)],
        queries.papers: [(PaperSearch(QUERY, 10, 20),)],
        queries.facets: [(QUERY,)],
    }


def test_every_search_body_is_valid(validators, store_index):
    calls = examples(store_index)
    builders = [value for name, value in vars(queries).items() if name[0] != "_" and callable(value)]
    assert {*calls, queries.live} == {builder for builder in builders if builder.__module__ == queries.__name__}
    for builder, argument_lists in calls.items():
        for arguments in argument_lists:
            validators["search"].validate(builder(*arguments))


def test_every_index_is_valid_and_strict(validators, store_index, stand_in):
    publish(store_index, EngineSettings(stand_in.url, "p", shards=3, replicas=2))
    created = dict(zip(ROLES, (request.lines[0] for request in stand_in.sent("PUT")), strict=True))
    for body in created.values():
        validators["create"].validate(body)
        assert body["mappings"]["dynamic"] == "strict"
        assert body["settings"]["number_of_replicas"] == 2
    assert created["papers"]["settings"]["number_of_shards"] == 3
    assert created["vectors"]["mappings"]["properties"]["dense"] == {"type": "dense_vector", "dims": 6, "index": False}
