"""Access control and size limits. Every request passes here first."""

import ipaddress
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...ingest.files.limits import MIB

BODY_BYTES = 20 * MIB  # Of a body that is held in memory.
UPLOAD_BYTES = 4096 * MIB  # Of one that is streamed to disk.

HEADERS = {
    # With trusted types and no policy, the browser itself refuses to turn any string into markup.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def is_loopback(host: str) -> bool:
    """Whether a name or an address can only mean this machine."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    """ASGI middleware that refuses what must not reach the API, and adds `HEADERS` to every answer."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        # What a token gave access to must not stay in the browser's cache after signing out.
        private = {"Cache-Control": "no-store"} if self._token and scope["path"].startswith("/api/") else {}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS | private)
            await send(message)

        app, limit = self._app, UPLOAD_BYTES if scope["path"] == "/api/uploads" else BODY_BYTES
        if refusal := self._refusal(scope["method"], scope["path"], Headers(scope=scope), limit):
            app = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
        await app(scope, _limited(receive, limit), send_with_headers)

    def _refusal(self, method: str, path: str, headers: Headers, limit: int) -> HTTPException | None:
        # Another site can point its own name at 127.0.0.1 (DNS rebinding), but it cannot learn a token that way.
        if not self._token and not is_loopback(_hostname(headers.get("host", ""))):
            return HTTPException(403, "without a token, this server answers only as localhost")
        if method not in ("GET", "HEAD") and _is_from_another_site(headers):
            return HTTPException(403, "pages of other sites may not write to this server")
        if self._token and path.startswith("/api/") and not _bears(headers, self._token):
            return HTTPException(401, "send the token as `Authorization: Bearer TOKEN`", {"WWW-Authenticate": "Bearer"})
        length = headers.get("content-length", "")
        return _too_large(limit) if length.isdecimal() and int(length) > limit else None


def _hostname(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _is_from_another_site(headers: Headers) -> bool:
    """Whether a request is cross-site, by the headers that browsers set and no page can change."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2].lower() != headers.get("host", "").lower()


def _bears(headers: Headers, token: str) -> bool:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return scheme.lower() == "bearer" and secrets.compare_digest(given.strip().encode(), token.encode())


def _limited(receive: Receive, limit: int) -> Receive:
    """Limits a body by counting it as it comes, since one that is sent in chunks declares no length."""
    received = 0

    async def limited() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise _too_large(limit)
        return message

    return limited


def _too_large(limit: int) -> HTTPException:
    return HTTPException(413, f"the upload is larger than the limit of {limit // MIB:,} MiB")
