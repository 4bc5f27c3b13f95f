"""A local server that answers as Elasticsearch 8 does, and fails on demand.

It keeps indices, aliases and documents itself, and can find documents by id. Given a real OpenSearch, it has that do
the work instead, and makes up for the vector type that OpenSearch lacks.
"""

import fnmatch
import json
import re
import threading
from dataclasses import dataclass, field
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

GREETING = {"version": {"number": "8.17.0", "build_flavor": "default"}, "tagline": "You Know, for Search"}
SHARDS = {"total": 1, "successful": 1, "skipped": 0, "failed": 0}
DOT = "double dot(List a, List b) { double s = 0; for (int i = 0; i < a.size(); i++) { s += a[i] * b[i] } return s } "


def error(status, kind, reason):
    cause = {"type": kind, "reason": reason}
    return {"status": status, "error": {"root_cause": [cause], **cause}}


@dataclass
class Request:
    method: str
    target: str
    headers: dict
    lines: list

    @property
    def path(self):
        return unquote(urlsplit(self.target).path)

    @property
    def line(self):
        """As "METHOD /path", where a search has the index of its first header in front."""
        index = f"/{self.lines[0]['index']}" if self.path == "/_msearch" else ""
        return f"{self.method} {index}{self.path}"


@dataclass
class Fault:
    """Spoils the answers to the first few requests that match "METHOD /path"."""

    pattern: str
    spoil: object  # From the true answer to a status and a body, or to nothing, which drops the connection.
    times: float
    carried_out: bool


@dataclass
class Memory:
    """Just enough of an engine to publish to."""

    indices: dict = field(default_factory=dict)
    aliases: dict = field(default_factory=dict)

    def answer(self, request):
        name, _, action = request.path[1:].partition("/")
        name = self.aliases.get(name, name)
        match request.method, action or name:
            case "GET", "_alias":
                found = fnmatch.filter(self.indices, name)
                return {i: {"aliases": {a: {} for a, to in self.aliases.items() if to == i}} for i in found}
            case "POST", "_aliases":
                additions = [action["add"] for action in request.lines[0]["actions"] if "add" in action]
                self.aliases |= {add["alias"]: add["index"] for add in additions}
            case "GET", "_mapping":
                return {name: {"mappings": {"dynamic": "strict"}}}
            case "PUT", _:
                self.indices[name] = {}
            case "DELETE", _:
                self.indices.pop(name, None)
            case "POST", "_bulk":
                ids = [line["index"]["_id"] for line in request.lines[::2]]
                self.indices.setdefault(name, {}).update(zip(ids, request.lines[1::2], strict=True))
                return {"items": [{"index": {"status": 201}} for _ in ids]}
            case "POST", "_msearch":
                return {"responses": list(map(self.search, request.lines[::2], request.lines[1::2]))}
        return {"acknowledged": True, "_shards": SHARDS}

    def search(self, header, body):
        name = self.aliases.get(header["index"], header["index"])
        if name not in self.indices:
            return error(404, "index_not_found_exception", f"no such index [{name}]")
        held = self.indices[name]
        hits = [{"_source": held[id_]} for id_ in body["query"].get("ids", {}).get("values", []) if id_ in held]
        total = {"value": len(held), "relation": "eq"}
        return {"status": 200, "timed_out": False, "_shards": SHARDS, "hits": {"total": total, "hits": hits}}


class StandIn(ThreadingHTTPServer):
    def __init__(self, opensearch=None, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.opensearch, self.memory = opensearch, Memory()
        self.greeting, self.product, self.authorization = GREETING, "Elasticsearch", None
        self.requests, self.faults = [], []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def fail(self, pattern, spoil, times=float("inf"), carried_out=True):
        self.faults.append(Fault(pattern, spoil, times, carried_out))

    def sent(self, pattern):
        return [request for request in self.requests if re.search(pattern, request.line)]

    def answer(self, request):
        self.requests.append(request)
        if self.authorization and request.headers.get("authorization") != self.authorization:
            return 401, error(401, "security_exception", "unable to authenticate user [reader] for REST request [/]")
        for fault in self.faults:
            if fault.times > 0 and re.search(fault.pattern, request.line):
                fault.times -= 1
                return fault.spoil(self.carry_out(request)[1] if fault.carried_out else None)
        return self.carry_out(request)

    def carry_out(self, request):
        if request.path == "/":
            return 200, self.greeting
        return self.forward(request) if self.opensearch else (200, self.memory.answer(request))

    def forward(self, request):
        body = "".join(json.dumps(line) + "\n" for line in request.lines)
        body = re.sub(r'\{"type": "dense_vector"[^}]*\}', '{"type": "object", "enabled": false}', body)
        body = re.sub(r"\"([^\"]*)dotProduct\(([\w.]+), '(\w+)'\)", rf'"{DOT}\1dot(\2, params._source.\3)', body)
        connection = HTTPConnection(urlsplit(self.opensearch).netloc)
        connection.request(request.method, request.target, body.encode(), {"content-type": "application/json"})
        response = connection.getresponse()
        answer = json.load(response)
        connection.close()
        return response.status, answer


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        data = self.rfile.read(int(self.headers.get("content-length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, self.path, headers, list(map(json.loads, data.splitlines())))
        if not (outcome := self.server.answer(request)):
            return
        status, answer = outcome
        is_page = isinstance(answer, str)
        media = headers["accept"].replace(" ", "")  # Elasticsearch answers in the versioned type that it was asked for.
        body = (answer if is_page else json.dumps(answer)).encode()
        self.send_response(status)
        self.send_header("content-type", "text/html" if is_page else media)
        self.send_header("content-length", str(len(body)))
        if self.server.product:
            self.send_header("x-elastic-product", self.server.product)
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_PUT = do_POST = do_DELETE = respond  # noqa: N815

    def log_message(self, *_):
        pass
