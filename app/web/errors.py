"""Every failure of the API answers with `{"detail": "a message for people"}`."""

import errno
from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.requests import ClientDisconnect

from ...core.errors import EngineError, ProjectError, TermclueError
from ...glossary.review.imports.options import AmbiguousFileError

UNFORESEEN = "the server failed; its log shows why"
DISK_FULL = "the server's disk is full; free some space and try again"


class NotFoundError(TermclueError):
    """The request names something that the project does not hold."""


class BusyError(TermclueError):
    """The request may succeed once other work has ended."""


@dataclass(frozen=True)
class Failure:
    """What went wrong, and what to do."""

    detail: str
    parameter: str | None = None
    choices: tuple[str, ...] = ()


RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "The request is wrong, or not allowed."},
    "5XX": {"model": Failure, "description": "The index is missing, its engine is out of reach, or the disk is full."},
}
_STATUSES = {NotFoundError: 404, BusyError: 409, EngineError: 503, ProjectError: 503, TermclueError: 400}
_PARAMETERS = {"locales": "locale", "source": "from", "to": "to"}  # Of `Review.import_file`, by their names in the API.


def explain_failures(app: FastAPI) -> None:
    """Makes the app answer failures in termclue's own words."""

    @app.exception_handler(TermclueError)
    async def refused(_: Request, error: TermclueError) -> JSONResponse:
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        return _failure(status, error.brief)

    @app.exception_handler(AmbiguousFileError)
    async def ambiguous(_: Request, error: AmbiguousFileError) -> JSONResponse:
        return _failure(400, error.brief, parameter=_PARAMETERS[error.option], choices=error.choices)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = (f"{'.'.join(map(str, each['loc'][1:] or each['loc']))}: {each['msg']}" for each in error.errors()[:5])
        return _failure(422, "; ".join(faults))

    @app.exception_handler(ClientDisconnect)
    async def abandoned(_: Request, error: ClientDisconnect) -> JSONResponse:
        return _failure(400, "the request was cut short")

    @app.exception_handler(OSError)
    async def disk_full(_: Request, error: OSError) -> JSONResponse:
        if not is_disk_full(error):
            raise error
        return _failure(507, DISK_FULL)

    @app.exception_handler(Exception)
    async def unforeseen(_: Request, error: Exception) -> JSONResponse:
        return _failure(500, UNFORESEEN)


def is_disk_full(error: OSError) -> bool:
    """Whether an error is that of a full disk or an exhausted quota."""
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def _failure(status: int, detail: str, **more: object) -> JSONResponse:
    return JSONResponse({"detail": detail.encode(errors="replace").decode(), **more}, status)
