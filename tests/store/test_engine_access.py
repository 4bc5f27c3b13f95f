import ssl
import traceback
from urllib.request import urlopen

import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, load_pem_private_key

from termclue.core.errors import EngineError
from termclue.store.engine import access
from termclue.store.engine.connection import Connection

from .stand_in import StandIn


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("http://localhost:9200/", "http://localhost:9200"),
        (" https://search.example.org/es ", "https://search.example.org/es"),
        ("http://[::1]:9200, http://127.0.0.1:9201", "http://[::1]:9200,http://127.0.0.1:9201"),
    ],
)
def test_urls_are_tidied(typed, stored):
    assert access.check_url(typed) == stored


@pytest.mark.parametrize(
    "url",
    [
        "https://ana:sesame@example.org",
        "https://ana:ses/ame@example.org",
        "ana:sesame@example.org:9200",
        "https://ana:sesame",
        "https://example.org?password=sesame",
        "https://example.org,https://ana:sesame@example.org",
        "https://example.org,http://sesame.example.org",
        "sesame:9200",
        "http://[sesame",
        "",
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(EngineError, match="the engine's") as caught:
        access.check_url(url)
    assert "ame" not in "".join(traceback.format_exception(caught.value, limit=0))


@pytest.mark.parametrize("prefix", ["", "*", "a,b", "Papers", "_all", "a/b", "a\n"])
def test_a_prefix_cannot_reach_other_indices(prefix):
    with pytest.raises(EngineError, match="cannot start an index name"):
        access.check_prefix(prefix)


@pytest.mark.parametrize(
    ("environment", "header"),
    [
        ({access.API_KEY: "a2V5\n"}, "ApiKey a2V5"),
        ({access.USER: "Aladdin", access.PASSWORD: "open sesame"}, "Basic QWxhZGRpbjpvcGVuIHNlc2FtZQ=="),  # RFC 7617.
        ({access.USER: "test", access.PASSWORD: "123£"}, "Basic dGVzdDoxMjPCow=="),
    ],
)
def test_credentials_go_with_every_request(stand_in, monkeypatch, environment, header):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    Connection(stand_in.url).request("PUT", "/index", {})
    assert [request.headers["authorization"] for request in stand_in.requests] == [header, header]


def test_wrong_credentials_are_neither_retried_nor_shown(stand_in, monkeypatch):
    stand_in.authorization = "Basic right"
    monkeypatch.setenv(access.USER, "reader")
    monkeypatch.setenv(access.PASSWORD, "sesame")
    with pytest.raises(EngineError, match="refused the credentials") as caught:
        Connection(stand_in.url)
    assert "reader" not in str(caught.value)
    assert "sesame" not in str(caught.value)
    assert len(stand_in.requests) == 1


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        (access.USER, "sesame", "set both"),
        (access.PASSWORD, "sesame", "set both"),
        (access.API_KEY, "ses\name", "one line"),
    ],
)
def test_unusable_credentials_are_explained(monkeypatch, name, value, message):
    monkeypatch.setenv(name, value)
    with pytest.raises(EngineError, match=message) as caught:
        access.auth_headers()
    assert value not in str(caught.value)


def serve_tls(tmp_path, host):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(host).configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    return StandIn(tls=context)


def test_a_private_authority_is_trusted_only_when_named(tmp_path, monkeypatch):
    with serve_tls(tmp_path, "127.0.0.1") as server:
        with pytest.raises(EngineError, match=f"no verified TLS.*{access.CA_FILE}"):
            Connection(server.url)
        assert not server.requests
        monkeypatch.setenv(access.CA_FILE, str(tmp_path / "ca.pem"))
        assert Connection(server.url).dialect == "elasticsearch"


def test_an_authority_with_no_key_usage_is_trusted_where_python_is_strict(tmp_path, monkeypatch):
    """Elasticsearch generates such a certificate, and from Python 3.13 a default context refuses it."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    whole = x509.load_pem_x509_certificate(authority.cert_pem.bytes())
    extensions = [each for each in whole.extensions if not isinstance(each.value, x509.KeyUsage)]
    dates = whole.not_valid_before_utc, whole.not_valid_after_utc
    builder = x509.CertificateBuilder(whole.issuer, whole.subject, whole.public_key(), 1, *dates, extensions)
    bare = builder.sign(load_pem_private_key(authority.private_key_pem.bytes(), None), SHA256())
    (tmp_path / "ca.pem").write_bytes(bare.public_bytes(Encoding.PEM))
    default = ssl.create_default_context

    def strict(**options):
        made = default(**options)
        made.verify_flags |= ssl.VERIFY_X509_STRICT
        return made

    monkeypatch.setattr(ssl, "create_default_context", strict)
    monkeypatch.setenv(access.CA_FILE, str(tmp_path / "ca.pem"))
    with StandIn(tls=context) as server:
        with pytest.raises(OSError, match="key usage"):
            urlopen(server.url, context=strict(cafile=tmp_path / "ca.pem"))
        assert Connection(server.url).dialect == "elasticsearch"


def test_a_certificate_for_another_host_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv(access.CA_FILE, str(tmp_path / "ca.pem"))
    with serve_tls(tmp_path, "other.example.org") as server, pytest.raises(EngineError, match="no verified TLS"):
        Connection(server.url)


@pytest.mark.parametrize("name", ["missing.pem", "notes.txt"])
def test_a_bad_ca_file_is_named(tmp_path, monkeypatch, name):
    (tmp_path / "notes.txt").write_text("no certificate")
    monkeypatch.setenv(access.CA_FILE, str(tmp_path / name))
    with serve_tls(tmp_path, "127.0.0.1") as server, pytest.raises(EngineError, match=access.CA_FILE):
        Connection(server.url)
