"""An engine's address, credentials and TLS. Addresses may be stored and shown; credentials stay in the environment."""

import os
import re
import ssl
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlsplit

from ...core.errors import EngineError

API_KEY = "TERMCLUE_ENGINE_API_KEY"
USER = "TERMCLUE_ENGINE_USER"
PASSWORD = "TERMCLUE_ENGINE_PASSWORD"
CA_FILE = "TERMCLUE_ENGINE_CA_FILE"

HOW_TO_SIGN_IN = f"set {API_KEY}, or {USER} and {PASSWORD}"


def check_url(url: str) -> str:
    """The address of an engine, or of several of its nodes between commas, in the form that is safe to store.

    No message repeats the address, since a mistyped one may hold a password anywhere.
    """
    if re.search("[@?#]", url):
        raise EngineError(f"the engine's URL must hold no user, password or query; {HOW_TO_SIGN_IN} instead")
    nodes = [node.strip().rstrip("/") for node in url.split(",")]
    if not all(map(_is_address, nodes)):
        raise EngineError("the engine's URL must look like http://localhost:9200 or https://search.example.org")
    if len({urlsplit(node).scheme for node in nodes}) > 1:
        raise EngineError("the engine's nodes must all use https, or all use http")
    return ",".join(nodes)


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and " " not in url
    except ValueError:
        return False


def check_prefix(prefix: str) -> str:
    """The prefix, if it can start an index name. A wildcard or a comma would reach other projects' indices."""
    if not re.fullmatch("[a-z0-9][a-z0-9_-]{0,99}", prefix):
        raise EngineError(
            f"the prefix {prefix!r} cannot start an index name; use up to 100 small letters, digits, - and _, "
            "and begin with a letter or digit"
        )
    return prefix


def auth_headers() -> dict[str, str]:
    """The `Authorization` header for the credentials in the environment, or none. An API key comes first."""
    if key := os.environ.get(API_KEY, "").strip():
        if not re.fullmatch("[!-~]+", key):  # An HTTP library would quote a bad header in its error.
            raise EngineError(f"{API_KEY} must be the key in its encoded form, on one line")
        return {"Authorization": f"ApiKey {key}"}
    user, password = os.environ.get(USER), os.environ.get(PASSWORD)
    if user and password:
        return {"Authorization": f"Basic {b64encode(os.fsencode(f'{user}:{password}')).decode()}"}
    if user or password:
        raise EngineError(f"set both {USER} and {PASSWORD}, or neither")
    return {}


def ca_file() -> str | None:
    """The file of certificates to trust in place of the usual ones, if the environment names one."""
    path = os.environ.get(CA_FILE) or None
    if path and not Path(path).is_file():
        raise EngineError(f"{CA_FILE} names {path}, which is not a file")
    return path


def tls_context() -> ssl.SSLContext | None:
    """The TLS context that verifies a server's chain and host name against `ca_file()`, if there is one.

    From Python 3.13 the default also wants a key usage in the authority's certificate, and the one that Elasticsearch
    generates for itself has none.
    """
    if not (path := ca_file()):
        return None
    try:
        context = ssl.create_default_context(cafile=path)
    except OSError as error:
        raise EngineError(f"{CA_FILE} must name a file of certificates in PEM form") from error
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context
