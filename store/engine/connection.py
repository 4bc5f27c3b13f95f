"""Requests to an engine. Each gives a whole answer, after a few retries where they can help, or an `EngineError`."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from typing import Any, Literal
from urllib.parse import urlencode

import elastic_transport as transport
import msgspec
from elastic_transport.client_utils import url_to_node_config
from elasticsearch import ApiError, Elasticsearch
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_chain, wait_fixed

from ...core.errors import EngineError, ProjectError
from .access import CA_FILE, HOW_TO_SIGN_IN, auth_headers, check_url, tls_context

Json = dict[str, Any]
Dialect = Literal["elasticsearch", "opensearch"]

PAUSES = (0.1, 0.4, 1.0, 2.0, 3.0)  # Seconds before each retry.

_GREETING_SECONDS = 10
_REQUEST_SECONDS = 300
_IN_FLIGHT = 2  # While the engine works on one request, Python writes or reads the other.
_BATCH_BYTES = 4 << 20
_SEARCHES_IN_BATCH = 50
_DOCUMENTS_IN_BATCH = 5_000
_OLDEST_VERSION = {"elasticsearch": 8, "opensearch": 2}

# Asked of every search, so that a failure shows, and so that `filter_path` drops no answer from its place in the list.
_VERDICT = ("status", "error", "timed_out", "_shards")


class MissingIndexError(EngineError, ProjectError):
    """An index or an alias does not exist: the engine is well, and the project needs a build."""


class _TransientError(EngineError):
    """A transient failure, which is worth a retry."""


class _Serializer(transport.JsonSerializer):
    def json_loads(self, data: bytes) -> Any:
        return msgspec.json.decode(data)


class Connection:
    """One cluster, through any of its nodes. Safe to share between threads."""

    def __init__(self, url: str) -> None:
        self.url = check_url(url)
        nodes = [url_to_node_config(node, use_default_ports_for_scheme=True) for node in self.url.split(",")]
        trust: Json = {"ssl_context": context} if nodes[0].scheme == "https" and (context := tls_context()) else {}
        self._options: Json = {
            "request_timeout": _REQUEST_SECONDS,
            "max_retries": len(nodes) - 1,
            "retry_on_status": (),
        }
        self._client = Elasticsearch(nodes, serializer=_Serializer(), **self._options, **trust)
        self._headers = {**auth_headers(), "accept": "application/json"}
        self.dialect: Dialect = "opensearch"  # Asks nothing of the server, which suits the first request.
        self.dialect = self._greet()

    def request(self, method: str, path: str, body: Json | None = None, **params: str) -> Json:
        """The answer to one request, which must be safe to repeat."""
        data = None if body is None else msgspec.json.encode(body)
        return _retrying()(self._send, method, path, params, data)

    def search(self, index: str, bodies: Iterable[Json], *wanted: str) -> Iterator[Json]:
        """The answer to each search of one index, cut down to the wanted paths."""
        return self.search_each(((index, body) for body in bodies), *wanted)

    def search_each(self, searches: Iterable[tuple[str, Json]], *wanted: str) -> Iterator[Json]:
        """As `search`, where each search names its own index."""
        params = {"filter_path": ",".join(f"responses.{path}" for path in (*_VERDICT, *wanted))}

        def send(data: bytes) -> list[Json]:
            answers = self._send("POST", "/_msearch", params, data, "application/x-ndjson")
            return list(map(_whole_or_failed, answers["responses"]))

        encode = msgspec.json.Encoder().encode_lines
        items = (encode([{"index": index, "allow_partial_search_results": False}, body]) for index, body in searches)
        return self._in_batches(send, _batches(items, _SEARCHES_IN_BATCH))

    def write(self, index: str, documents: Iterable[tuple[str, Json]]) -> int:
        """Indexes documents under their ids, which makes a repeat harmless. Returns how many there were."""
        params = {"filter_path": "items.*.status,items.*.error"}

        def send(data: bytes) -> list[Json]:
            answers = self._send("POST", f"/{index}/_bulk", params, data, "application/x-ndjson")
            return [item["index"] for item in answers["items"]]

        encode = msgspec.json.encode
        items = (b'{"index":{"_id":%b}}\n%b\n' % (encode(name), encode(document)) for name, document in documents)
        return sum(1 for _ in self._in_batches(send, _batches(items, _DOCUMENTS_IN_BATCH)))

    def _in_batches(self, send: Callable[[bytes], list[Json]], batches: Iterator[list[bytes]]) -> Iterator[Json]:
        if len(first := list(islice(batches, 2))) < 2:  # Starting a thread would take as long as a small request.
            yield from (answer for batch in first for answer in self._complete(send, batch))
            return
        with ThreadPoolExecutor(_IN_FLIGHT) as pool:
            flying: deque[Future[list[Json]]] = deque()
            for batch in chain(first, batches):
                flying.append(pool.submit(self._complete, send, batch))
                if len(flying) > _IN_FLIGHT:
                    yield from flying.popleft().result()
            while flying:
                yield from flying.popleft().result()

    def _complete(self, send: Callable[[bytes], list[Json]], items: list[bytes]) -> list[Json]:
        """An answer for every item. An engine reports failed items under a 200, and only those are sent again."""
        answers: dict[int, Json] = {}
        for attempt in _retrying():
            with attempt:
                waiting = [i for i in range(len(items)) if i not in answers]
                replies = dict(zip(waiting, send(b"".join(items[i] for i in waiting)), strict=True))
                answers |= {i: reply for i, reply in replies.items() if "error" not in reply}
                if failed := [reply for reply in replies.values() if "error" in reply]:
                    worst = min(failed, key=lambda reply: _may_pass(reply["status"]))
                    raise self._failure(worst["status"], worst)
        return [answers[i] for i in range(len(items))]

    def _greet(self) -> Dialect:
        match self.request("GET", "/"):
            case {"version": {"number": str(number), **version}} if number.partition(".")[0].isdecimal():
                dialect: Dialect = "opensearch" if version.get("distribution") == "opensearch" else "elasticsearch"
                if int(number.partition(".")[0]) >= _OLDEST_VERSION[dialect]:
                    return dialect
                raise EngineError(f"{self.url} runs version {number}; termclue needs Elasticsearch 8 or OpenSearch 2")
        raise self._stranger()

    def _send(
        self, method: str, path: str, params: dict[str, str], data: bytes | None, content_type: str = "application/json"
    ) -> Json:
        headers = {**self._headers, "content-type": content_type}
        timeout = _GREETING_SECONDS if path == "/" else _REQUEST_SECONDS
        target = f"{path}?{urlencode(params)}" if params else path
        try:
            if self.dialect == "elasticsearch":
                response = self._client.perform_request(method, target, headers=headers, body=data)
                meta, answer = response.meta, response.body
            else:  # The client refuses any other product, but the transport under it speaks plain HTTP.
                options: Json = self._options | {"request_timeout": timeout}
                meta, answer = self._client.transport.perform_request(
                    method, target, headers=headers, body=data, **options
                )
        except ApiError as error:
            meta, answer = error.meta, error.body
            if meta.status < 300:
                raise EngineError(f"{self.url} lacks the header X-Elastic-Product; let it through any proxy") from error
        except transport.TransportError as error:
            raise self._unreachable(error, timeout) from error
        if meta.status >= 300:
            raise self._failure(meta.status, answer)
        if not isinstance(answer, dict):
            raise self._stranger()
        return answer

    def _unreachable(self, error: transport.TransportError, timeout: int) -> EngineError:
        match error:
            case transport.TlsError():
                return EngineError(
                    f"no verified TLS connection to {self.url}: {error.message}. "
                    f"If its certificate is your own, name the authority's file in {CA_FILE}"
                )
            case transport.ConnectionTimeout():
                return EngineError(f"the engine at {self.url} gave no answer in {timeout} seconds")
            case transport.ConnectionError():
                return _TransientError(
                    f"cannot reach the engine at {self.url}; check the address and whether it needs https",
                    cli_advice="or run `termclue engine start`",
                )
        return self._stranger()

    def _stranger(self) -> EngineError:
        return EngineError(f"{self.url} answers, but not as Elasticsearch or OpenSearch does")

    def _failure(self, status: int, answer: object) -> EngineError:
        engine = f"the engine at {self.url}"
        kind, reason = _cause(answer)
        # The engine's own reasons for the first two quote the user's name or the key's id.
        if status == 401:
            return EngineError(f"{engine} refused the credentials, or got none; {HOW_TO_SIGN_IN}")
        if kind == "cluster_block_exception" and status in (403, 429):
            return EngineError(f"{engine} takes no writes ({reason}); is its disk full?")
        if status == 403:
            return EngineError(
                f"{engine} does not let this account do that", cli_advice="docs/engine.md lists the privileges"
            )
        if kind == "index_not_found_exception":
            return MissingIndexError(
                f"{engine} lacks this project's index ({reason})", cli_advice="run `termclue index --rebuild`"
            )
        if status == 429:
            return _TransientError(f"{engine} is overloaded ({reason}); try again later")
        if _may_pass(status):
            return _TransientError(f"{engine} could not give a whole answer ({reason}); check the cluster's health")
        return EngineError(f"{engine} rejected a request with status {status}: {reason}")


def hits_of(answer: Json) -> list[Json]:
    """The hits in a search's answer."""
    hits: list[Json] = answer.get("hits", {}).get("hits", [])  # `filter_path` drops what is empty.
    return hits


def _retrying() -> Retrying:
    pauses, attempts = wait_chain(*map(wait_fixed, PAUSES)), stop_after_attempt(len(PAUSES) + 1)
    return Retrying(retry=retry_if_exception_type(_TransientError), wait=pauses, stop=attempts, reraise=True)


def _may_pass(status: int) -> bool:
    return status == 429 or status >= 500


def _cause(answer: object) -> tuple[str, str]:
    """The type and the reason of an error, from its root if it names one."""
    match answer:
        case {"error": {"root_cause": [{"type": kind, "reason": str(reason)}, *_]}}:
            return kind, reason[:300]
        case {"error": {"type": kind, "reason": reason, "caused_by": {"reason": str(detail)}}}:
            return kind, f"{reason or kind}: {detail}"[:300]
        case {"error": {"type": kind, **error}}:
            return kind, str(error.get("reason") or kind)[:300]
        case {"failures": [{"cause": cause} | {"reason": cause}, *_]}:  # Of a deletion by query, and of its search.
            return _cause({"error": cause})
        case {"timed_out": True}:
            return "", "it timed out"
    return "", "no reason given"


def _whole_or_failed(answer: Json) -> Json:
    """A search's answer, turned into an error if it left out part of the index."""
    if "error" in answer:
        return answer
    shards = answer["_shards"]
    if answer["timed_out"] or shards["failed"] or shards["successful"] < shards["total"]:
        reason = (
            "it timed out" if answer["timed_out"] else f"{shards['successful']} of {shards['total']} shards answered"
        )
        return {"status": 503, "error": {"type": "partial", "reason": reason}}
    return answer


def _batches(items: Iterable[bytes], most: int) -> Iterator[list[bytes]]:
    batch: list[bytes] = []
    size = 0
    for item in items:
        batch.append(item)
        size += len(item)
        if len(batch) == most or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
