import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

from termclue.ingest.sources import download


@pytest.fixture
def waits(monkeypatch):
    """The seconds that downloads would have slept."""
    slept = []
    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=slept.append, monotonic=download.time.monotonic))
    return slept


@pytest.fixture
def server(monkeypatch, waits):
    """A local server. It gives each reply in `script` once, where that is not None, and then those of `answer`.

    A reply is a body, or a status, headers and a body. What `aside` answers comes first, and is not recorded.
    """
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    state = SimpleNamespace(script=[], requests=[], headers=[], answer=lambda path, arguments: (404, {}, b""))
    state.aside = lambda path, arguments: None

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            parts = urlsplit(self.path)
            state.headers.append(self.headers)
            arguments = dict(parse_qsl(parts.query))
            if not (reply := state.aside(parts.path, arguments)):
                state.requests.append(arguments)
                reply = (state.script and state.script.pop(0)) or state.answer(parts.path, arguments)
            status, headers, body = reply if isinstance(reply, tuple) else (200, {}, reply)
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,)).start()
        state.url, state.http = f"http://127.0.0.1:{http.server_port}", http
        yield state
        http.shutdown()
