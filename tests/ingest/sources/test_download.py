import gzip
import time
from email.utils import formatdate

import pytest

from termclue.core.errors import InputError
from termclue.ingest.sources import download as module
from termclue.ingest.sources.download import download

MIB = 1 << 20


def get(server):
    return download(server.url, MIB, lambda _: None)


def test_retry_after_is_obeyed_as_seconds_and_as_a_date(server, waits):
    date = formatdate(time.time() + 300, usegmt=True)
    server.script = [(503, {"Retry-After": "7"}, b""), (429, {"Retry-After": date}, b""), b"done"]
    assert get(server) == b"done"
    assert waits == [7, pytest.approx(300, abs=60)]


def test_an_answer_that_breaks_off_is_asked_for_again(server):
    server.script = [(200, {"Content-Length": 100}, b"half"), b"whole"]
    assert get(server) == b"whole"


def test_redirects_are_followed_and_gzip_is_undone(server):
    server.script = [(302, {"Location": "/moved"}, b""), (200, {"Content-Encoding": "gzip"}, gzip.compress(b"text"))]
    assert get(server) == b"text"


@pytest.mark.parametrize(
    ("reply", "requests", "message"),
    [
        ((500, {}, b""), 4, "answered 500.*several tries"),
        ((503, {"Retry-After": "soon"}, b""), 4, "several tries"),
        ((503, {"Retry-After": "0"}, b""), 11, "several tries"),
        ((503, {"Retry-After": "3600"}, b""), 1, "a wait of 60 minutes"),
        ((403, {}, b""), 1, "answered 403"),
        ((302, {"Location": "/"}, b""), 31, "redirects"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(5 * MIB))), 1, "limit of 1 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_trying_ends(server, reply, requests, message):
    server.answer = lambda *_: reply
    with pytest.raises(InputError, match=message):
        get(server)
    assert len(server.requests) == requests


def test_a_transfer_past_its_deadline_ends(server, monkeypatch):
    monkeypatch.setattr(module, "TRANSFER_SECONDS", -1)
    server.script = [b"slow"]
    with pytest.raises(InputError, match="takes longer than the limit"):
        get(server)


def test_a_server_that_has_stopped_is_reported_at_once(server, waits):
    server.http.shutdown()
    server.http.server_close()
    with pytest.raises(InputError, match="cannot be reached"):
        get(server)
    assert waits == []
