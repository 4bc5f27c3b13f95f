"""An HTTP session that reaches only the public internet: the guard against server-side request forgery."""

import ipaddress
import socket
from contextlib import suppress
from typing import Any

import requests
import urllib3
from requests.adapters import HTTPAdapter
from requests.utils import select_proxy
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.util.connection import create_connection

from ...core.errors import InputError

_NAT64 = ipaddress.IPv6Network("64:ff9b::/96")


class PrivateAddressError(InputError):
    """The host is not on the public internet."""


def is_public(address: str) -> bool:
    """Whether an IP address is globally routed. An IPv6 address that wraps an IPv4 one is judged by that."""
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if ip.is_site_local:
            return False
        ip = ipaddress.IPv4Address(ip.packed[-4:]) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour or ip
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


def _public_addresses(host: str) -> list[str]:
    addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    if not all(map(is_public, addresses)):
        raise PrivateAddressError("this server does not fetch from private or loopback addresses", host)
    return addresses


class _Connection(HTTPConnection):
    def _new_conn(self) -> socket.socket:
        """Connects to the very address that was checked, since a second look-up could give another."""
        with suppress(OSError):
            for address in _public_addresses(self.host):
                with suppress(OSError):
                    return create_connection((address, self.port), self.timeout, socket_options=self.socket_options)
        raise urllib3.exceptions.NewConnectionError(self, "no address answers")


class _SecureConnection(_Connection, HTTPSConnection):
    pass


class _Pool(urllib3.HTTPConnectionPool):
    ConnectionCls = _Connection


class _SecurePool(urllib3.HTTPSConnectionPool):
    ConnectionCls = _SecureConnection


class _Adapter(HTTPAdapter):
    def __init__(self) -> None:
        super().__init__()
        self.poolmanager.pool_classes_by_scheme = {"http": _Pool, "https": _SecurePool}

    def send(self, request: requests.PreparedRequest, *arguments: Any, **options: Any) -> requests.Response:
        """Sends a request. Through a proxy, which makes its own connection, only the host's name is checked."""
        url = request.url or ""
        if select_proxy(url, options.get("proxies")):
            try:
                _public_addresses((urllib3.util.parse_url(url).host or "").strip("[]"))
            except OSError:
                raise InputError("the server's name is not known; check the address", url) from None
        return super().send(request, *arguments, **options)


class PublicSession(requests.Session):
    """Checks each connection, also after a redirect, and lends nobody the operator's logins in `~/.netrc`."""

    def __init__(self) -> None:
        super().__init__()
        self.auth = lambda request: request
        for scheme in ("http://", "https://"):
            self.mount(scheme, _Adapter())

    def rebuild_auth(self, prepared_request: requests.PreparedRequest, response: requests.Response) -> None:
        """No login follows a redirect."""
        prepared_request.headers.pop("Authorization", None)
