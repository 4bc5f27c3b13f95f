from dataclasses import replace

import numpy as np
import pytest

from termclue.core.errors import EngineError, OutdatedIndexError
from termclue.core.paper import Paper
from termclue.core.settings import EngineSettings
from termclue.indexer.pipeline import build_index
from termclue.store.embedded.store import EmbeddedStore
from termclue.store.engine.connection import Connection, MissingIndexError
from termclue.store.engine.layout import ROLES
from termclue.store.engine.mined import MinedTranslation
from termclue.store.engine.publishing import add_translations, publish
from termclue.store.engine.store import EngineStore
from termclue.store.protocol import PaperSearch
from termclue.store.query import Phrase

from .stand_in import SHARDS, error


def edition(name):
    """An index of one paper, with no lexicon to speak of."""
    index = build_index([Paper(name, "es", title={"es": "Un faro", "en": "A lighthouse"})], "es")
    return replace(index, layers=(replace(index.layers[0], summary=replace(index.summary, fingerprint=name)),))


@pytest.fixture
def settings(stand_in):
    settings = EngineSettings(stand_in.url, "p")
    publish(edition("old"), settings)
    stand_in.requests.clear()
    return settings


def test_a_project_that_was_never_built_says_so(stand_in):
    with pytest.raises(MissingIndexError, match="termclue index"):
        EngineStore(EngineSettings(stand_in.url, "p"))


def test_an_index_in_another_format_is_not_read(stand_in, settings):
    stand_in.memory.indices[stand_in.memory.aliases["p-build"]]["manifest"]["manifest"]["format"] = 0
    with pytest.raises(OutdatedIndexError, match="older termclue"):
        EngineStore(settings)


def test_all_aliases_move_in_one_request(stand_in, settings):
    publish(edition("new"), settings)
    [request] = stand_in.sent("_aliases")
    actions = [(verb, move["alias"]) for action in request.lines[0]["actions"] for verb, move in action.items()]
    moves = [(verb, f"p-{role}") for verb in ("add", "remove") for role in ROLES]
    assert sorted(actions) == sorted([*moves, ("add", "p-previous")])


def rejected(_):
    return 200, {"items": [{"index": error(400, "document_parsing_exception", "a bad field")}]}


def miscounted(answer):
    return 200, {"responses": [answer["responses"][0] | {"hits": {"total": {"value": 0}}}]}


@pytest.mark.parametrize(
    ("pattern", "spoil", "message"),
    [
        ("PUT /p-lexicon", lambda _: (400, error(400, "validation_exception", "too many shards")), "too many shards"),
        ("papers.*_bulk", rejected, "a bad field"),
        ("papers.*_bulk", lambda _: (429, error(429, "circuit_breaking_exception", "no memory")), "overloaded"),
        ("papers.*_bulk", lambda _: (429, error(429, "cluster_block_exception", "flood stage")), "is its disk full"),
        ("papers.*_bulk", lambda _: None, "cannot reach"),
        ("_refresh", lambda _: (200, {"_shards": SHARDS | {"failed": 1}}), "a shard of"),
        ("papers.*_msearch", miscounted, "holds 0 of 1 documents"),
    ],
)
def test_a_failed_build_leaves_the_old_one_and_nothing_else(stand_in, settings, pattern, spoil, message):
    before = set(stand_in.memory.indices)
    stand_in.fail(pattern, spoil)
    with pytest.raises(EngineError, match=message):
        publish(edition("new"), settings)
    assert set(stand_in.memory.indices) == before
    assert EngineStore(settings).summary.fingerprint == "old"


def test_shards_that_a_full_disk_keeps_off_every_node_are_named_at_once(stand_in, settings):
    decider = {"decider": "disk_threshold", "decision": "NO", "explanation": "the node is above the high watermark"}
    refusal = {
        "current_state": "unassigned",
        "can_allocate": "no",
        "node_allocation_decisions": [{"deciders": [decider]}],
    }
    stand_in.fail("PUT /p-papers", lambda _: (200, {"acknowledged": True, "shards_acknowledged": False}))
    stand_in.fail("allocation/explain", lambda _: (200, refusal))
    with pytest.raises(EngineError, match=r"its disk is too full \(the node is above the high watermark\)"):
        publish(edition("new"), settings)
    assert not stand_in.sent("_bulk")
    assert EngineStore(settings).summary.fingerprint == "old"


def test_a_build_that_went_live_survives_a_lost_confirmation(stand_in, settings):
    stand_in.fail("_aliases", lambda _: None)
    with pytest.raises(EngineError):
        publish(edition("new"), settings)
    assert EngineStore(settings).summary.fingerprint == "new"


def test_a_build_deletes_what_killed_ones_left_and_nothing_of_others(stand_in, settings):
    leftover, others = "p-papers-20200101-000000-abcdef", ["p-notes", "p-2-papers-20200101-000000-abcdef"]
    stand_in.memory.indices |= {name: {} for name in [leftover, *others]}
    publish(edition("new"), settings)
    assert [request.path for request in stand_in.sent("DELETE")] == [f"/{leftover}"]


def paper_id(store):
    [hits] = store.search([PaperSearch(Phrase("title.es", "far", prefix=True), 1)])
    return store.documents(hits.papers)[0].paper.id


def test_an_open_store_keeps_to_its_build_until_the_next_but_one(engine_settings):
    settings, neighbour = engine_settings("a"), engine_settings("a-papers")
    publish(edition("neighbour"), neighbour)
    publish(edition("first"), settings)
    first = EngineStore(settings)
    publish(edition("second"), settings)
    second = EngineStore(settings)
    assert (paper_id(first), first.is_current()) == ("first", False)
    assert (paper_id(second), second.is_current()) == ("second", True)
    publish(edition("third"), settings)
    with pytest.raises(MissingIndexError):
        paper_id(first)
    assert (paper_id(second), paper_id(EngineStore(neighbour))) == ("second", "neighbour")


def test_a_replaced_build_still_answers_while_the_next_is_loaded(engine_settings, monkeypatch):
    settings, write, seen = engine_settings("queue"), Connection.write, set()
    publish(edition("first"), settings)
    first = EngineStore(settings)
    publish(edition("second"), settings)

    def read_and_write(*arguments):
        seen.add(paper_id(first))
        return write(*arguments)

    monkeypatch.setattr(Connection, "write", read_and_write)
    publish(edition("third"), settings)
    assert seen == {"first"}


def test_a_build_that_another_deletes_half_way_does_not_go_live(engine_settings, monkeypatch):
    settings, write = engine_settings("rivals"), Connection.write
    publish(edition("old"), settings)

    def write_after_deletion(connection, index, documents):
        if "-papers-" in index:
            connection.request("DELETE", f"/{index}")
        return write(connection, index, documents)

    monkeypatch.setattr(Connection, "write", write_after_deletion)
    with pytest.raises(EngineError, match="another build using the same prefix"):
        publish(edition("new"), settings)
    assert paper_id(EngineStore(settings)) == "old"


def test_a_glossary_replaces_the_last_unless_it_fails(engine_settings):
    settings = engine_settings("glossary")
    publish(edition("only"), settings)

    def held():
        answer = Connection(settings.url).request(
            "GET", f"/{settings.prefix}-translations/_search", q="origin:glossary"
        )
        return [hit["_source"]["foreign"] for hit in answer["hits"]["hits"]]

    add_translations(settings, [MinedTranslation("lighthouse", "fanal", 0.2, 1), MinedTranslation("a", "b", 1, 1)])
    add_translations(settings, [MinedTranslation("lighthouse", "faro", 0.9, 1)])
    assert held() == ["faro"]
    with pytest.raises(EngineError, match="papers"):
        add_translations(settings, [MinedTranslation("a", "b", 1, 1), MinedTranslation("c", "d", 1, "many")])
    assert held() == ["faro"]


def test_a_phrase_s_context_words_can_be_read_and_searched(engine_settings, store_index):
    settings, embedded = engine_settings("context"), EmbeddedStore(store_index)
    publish(store_index, settings)
    number = int(store_index.vectors.parts[1][0].numbers[-1])
    [entry], [vector] = embedded.numbered("es", [number]), embedded.vectors("es", [number], "sparse")
    words = store_index.vectors.words.take(vector.dimensions)
    heaviest = words[np.argmax(vector.weights)]
    wanted = [{"term": {"phrase": entry.forms[0]}}, {"term": {"lang": "es"}}]
    feature = {"rank_feature": {"field": f"context.{heaviest.replace('.', '%2E')}", "linear": {}}}
    body = {"query": {"bool": {"filter": wanted, "must": feature}}}
    [hit] = Connection(settings.url).request("POST", f"/{settings.prefix}-vectors/_search", body)["hits"]["hits"]
    assert hit["_score"] == pytest.approx(vector.weights.max(), rel=2**-8)
    assert hit["_source"]["strongest"][0] == heaviest
    context = {word.replace("%2E", "."): weight for word, weight in hit["_source"]["context"].items()}
    assert context == pytest.approx(dict(zip(words, vector.weights.tolist(), strict=True)), abs=1e-6)


def test_a_lost_shard_is_an_error_and_no_shorter_answer(engine_settings, monkeypatch):
    monkeypatch.setattr("termclue.store.engine.connection.PAUSES", [0])
    settings = engine_settings("lost", shards=3)
    publish(edition("only"), settings)
    store, engine = EngineStore(settings), Connection(settings.url)
    [index] = engine.request("GET", f"/{settings.prefix}-papers/_alias")
    nodes = engine.request("GET", "/_nodes/_all/_none")["nodes"]
    # Made again with room for one shard on a node, the index has nowhere to put the last of its shards.
    room = {"number_of_shards": len(nodes) + 1, "number_of_replicas": 0, "routing.allocation.total_shards_per_node": 1}
    engine.request("DELETE", f"/{index}")
    engine.request("PUT", f"/{index}", {"settings": room}, timeout="1s")
    with pytest.raises(EngineError, match="could not give a whole answer"):
        store.facets([Phrase("title.es", "far")])
