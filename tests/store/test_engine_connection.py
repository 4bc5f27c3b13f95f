import pytest

from termclue.core.errors import EngineError
from termclue.store.engine.connection import PAUSES, Connection

from .stand_in import SHARDS, StandIn, error

BUSY = error(429, "es_rejected_execution_exception", "the queue is full")
ATTEMPTS = len(PAUSES) + 1


@pytest.fixture
def connection(stand_in):
    connection = Connection(stand_in.url)
    connection.write("letters", [(letter, {"letter": letter}) for letter in "abc"])
    stand_in.requests.clear()
    return connection


def find(connection, letters):
    answers = connection.search("letters", [{"query": {"ids": {"values": [letter]}}} for letter in letters], "hits")
    return "".join(answer["hits"]["hits"][0]["_source"]["letter"] for answer in answers)


def spoil_last_search(change):
    return lambda answer: (200, {"responses": [*answer["responses"][:-1], answer["responses"][-1] | change]})


def spoil_last_item(failure):
    return lambda answer: (200, {"items": [*answer["items"][:-1], {"index": failure}]})


def test_elasticsearch_is_reached_through_its_own_client(stand_in, connection):
    assert find(connection, "cab") == "cab"
    [request] = stand_in.requests
    assert request.headers["content-type"] == "application/vnd.elasticsearch+x-ndjson; compatible-with=8"
    assert request.lines[::2] == [{"index": "letters", "allow_partial_search_results": False}] * 3


def test_opensearch_gets_plain_media_types(stand_in):
    stand_in.greeting, stand_in.product = {"version": {"distribution": "opensearch", "number": "2.19.0"}}, None
    connection = Connection(stand_in.url)
    connection.request("PUT", "/letters", {})
    assert connection.dialect == "opensearch"
    assert stand_in.requests[-1].headers["content-type"] == "application/json"


@pytest.mark.parametrize(
    ("greeting", "message"),
    [
        ({"version": {"number": "7.17.0"}}, "runs version 7.17.0"),
        ({"couchdb": "Welcome", "version": "3.3"}, "not as Elasticsearch or OpenSearch"),
        ("<html>Kibana</html>", "not as Elasticsearch or OpenSearch"),
    ],
)
def test_other_servers_are_refused(stand_in, greeting, message):
    stand_in.greeting = greeting
    with pytest.raises(EngineError, match=message):
        Connection(stand_in.url)


def test_a_proxy_that_hides_the_product_is_named(stand_in):
    stand_in.product = None
    with pytest.raises(EngineError, match="X-Elastic-Product"):
        Connection(stand_in.url).request("PUT", "/letters", {})


@pytest.mark.usefixtures("stand_in")
def test_an_engine_that_is_down_is_named():
    with StandIn() as server:
        connection = Connection(server.url)
    with pytest.raises(EngineError, match=f"cannot reach the engine at {server.url}"):
        find(connection, "a")


def test_another_node_answers_when_one_is_down(stand_in, connection):
    with StandIn() as other:
        both = Connection(f"{other.url},{stand_in.url}")
    assert [find(both, "abc") for _ in range(4)] == ["abc"] * 4


def test_many_searches_are_answered_in_order(stand_in, connection):
    assert find(connection, "abcb" * 100) == "abcb" * 100
    assert 1 < len(stand_in.requests) < 20


def test_nothing_is_sent_for_no_searches(stand_in, connection):
    assert find(connection, "") == ""
    assert not stand_in.requests


FAILURES = {
    "busy engine": (lambda _: (429, BUSY), "overloaded"),
    "busy search": (spoil_last_search(BUSY), "overloaded .the queue is full"),
    "bad gateway": (lambda _: (502, "<html>Bad gateway</html>"), "could not give a whole answer"),
    "dropped connection": (lambda _: None, "cannot reach"),
    "lost shard": (spoil_last_search(error(503, "no_shard_available_action_exception", None)), "no_shard_available"),
    "failed shard": (spoil_last_search({"_shards": SHARDS | {"total": 3, "failed": 2}}), "1 of 3 shards"),
    "silent shard": (spoil_last_search({"_shards": SHARDS | {"total": 2}}), "1 of 2 shards"),
    "timeout": (spoil_last_search({"timed_out": True}), "timed out"),
}


@pytest.mark.parametrize("name", FAILURES)
def test_a_passing_failure_is_retried(stand_in, connection, name):
    stand_in.fail("_msearch", FAILURES[name][0], times=2)
    assert find(connection, "abc") == "abc"
    assert len(stand_in.requests) == 3


@pytest.mark.parametrize("name", FAILURES)
def test_a_lasting_failure_is_an_error_after_bounded_retries(stand_in, connection, name):
    spoil, message = FAILURES[name]
    stand_in.fail("_msearch", spoil)
    with pytest.raises(EngineError, match=message):
        find(connection, "abc")
    assert len(stand_in.requests) == ATTEMPTS


def test_only_the_busy_items_are_sent_again(stand_in, connection):
    stand_in.fail("_bulk", spoil_last_item(BUSY), times=1)
    assert connection.write("letters", [("d", {}), ("e", {})]) == 2
    assert [len(request.lines) // 2 for request in stand_in.requests] == [2, 1]
    assert stand_in.requests[1].lines[0] == {"index": {"_id": "e"}}


def test_a_rejected_item_is_not_retried(stand_in, connection):
    stand_in.fail("_bulk", spoil_last_item(error(400, "document_parsing_exception", "failed to parse field [year]")))
    with pytest.raises(EngineError, match=r"failed to parse field \[year\]"):
        connection.write("letters", [("d", {}), ("e", {})])
    assert len(stand_in.requests) == 1


BLOCKED = {"type": "cluster_block_exception", "reason": "disk usage exceeded flood-stage watermark"}


@pytest.mark.parametrize(
    ("status", "answer", "message"),
    [
        (429, {"timed_out": False, "failures": [{"id": "a", "cause": BLOCKED, "status": 429}]}, "is its disk full"),
        (400, {"timed_out": False, "failures": [{"shard": 0, "reason": {"type": "x", "reason": "why"}}]}, "400: why"),
        (408, {"timed_out": True, "failures": []}, "it timed out"),
    ],
)
def test_a_deletion_that_fails_in_part_names_its_cause(stand_in, connection, status, answer, message):
    stand_in.fail("_delete_by_query", lambda _: (status, answer), carried_out=False)
    with pytest.raises(EngineError, match=message):
        connection.request("POST", "/letters/_delete_by_query", {"query": {"match_all": {}}})


def test_a_missing_privilege_does_not_name_the_account(stand_in, connection):
    stand_in.fail("PUT", lambda _: (403, error(403, "security_exception", "unauthorized for user [reader]")))
    with pytest.raises(EngineError, match="privileges") as caught:
        connection.request("PUT", "/letters", {})
    assert "reader" not in str(caught.value)
