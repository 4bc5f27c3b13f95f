"""Only this test's own loopback servers are ever connected to."""

import socket

import pytest

from termclue import Project
from termclue.ingest.sources import public_session
from termclue.ingest.sources.download import download, public_addresses_only
from termclue.ingest.sources.public_session import PrivateAddressError, is_public


def guarded(url):
    with public_addresses_only():
        return download(url, 1000, lambda _: None)


@pytest.fixture
def names(monkeypatch, server):
    """A resolver, whose names give their addresses in turn. The server's address passes for public."""
    known, real = {}, socket.getaddrinfo
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(public_session, "is_public", "127.0.0.1".__eq__)
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, *a, **k: real(host if host[0].isdigit() else known[host].pop(0), *a, **k)
    )
    return known


@pytest.mark.parametrize(
    "address",
    [
        "127.0.0.1",
        "10.1.2.3",
        "172.16.0.1",
        "192.168.1.1",
        "169.254.1.1",
        "100.64.0.1",
        "0.0.0.0",
        "224.0.0.1",
        "::1",
        "::",
        "fe80::1",
        "fd00::1",
        "fec0::1",
        "::ffff:10.0.0.1",
        "::10.0.0.1",
        "64:ff9b::a00:1",
        "2002:a00:1::",
    ],
)
def test_these_addresses_are_not_public(address):
    assert not is_public(address)


def test_globally_routed_addresses_are_public():
    assert all(map(is_public, ["93.184.215.14", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"]))


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_loopback_is_refused_only_while_the_guard_is_on(server, scheme):
    server.script = [b"open"]
    with pytest.raises(PrivateAddressError, match="private or loopback"):
        guarded(server.url.replace("http", scheme))
    assert server.requests == []
    assert download(server.url, 1000, lambda _: None) == b"open"


def test_a_redirect_to_a_private_address_is_refused(server, names):
    names["inside.test"] = ["127.0.0.2"]
    server.script = [(302, {"Location": f"http://inside.test:{server.http.server_port}/"}, b"")]
    with pytest.raises(PrivateAddressError, match=r"inside\.test"):
        guarded(server.url)


def test_the_checked_address_is_the_one_connected_to(server, names):
    names["journal.test"] = ["127.0.0.1", "127.0.0.2"]
    server.script = [b"papers"]
    assert guarded(f"http://journal.test:{server.http.server_port}/") == b"papers"
    assert names["journal.test"] == ["127.0.0.2"]


def test_behind_a_proxy_the_name_is_checked(server, names, monkeypatch):
    monkeypatch.setenv("no_proxy", "none.test")
    monkeypatch.setenv("http_proxy", server.url)
    names |= {"inside.test": ["127.0.0.2"], "journal.test": ["127.0.0.1"]}
    server.script = [b"papers"]
    with pytest.raises(PrivateAddressError):
        guarded("http://inside.test/")
    assert guarded("http://journal.test/") == b"papers"


def test_the_operators_logins_are_not_lent(server, names, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login operator password made-up")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    server.script = [(302, {"Location": "/moved"}, b""), b"one", b"two"]
    guarded(server.url)
    download(server.url, 1000, lambda _: None)
    assert ["Authorization" in headers for headers in server.headers] == [False, False, True]


def test_a_guarded_harvest_reports_the_refusal(server, tmp_path):
    report = Project(tmp_path).harvest(server.url, public_only=True)
    assert (report.complete, server.requests) == (False, [])
    assert "private or loopback" in report.problems[0].message
