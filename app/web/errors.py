"""Every failure answers with `{"detail": "a message for people"}`."""

from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from ...core.errors import EngineError, ProjectError, TermclueError


@dataclass(frozen=True)
class Failure:
    """What went wrong, and what to do."""

    detail: str


RESPONSES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Failure, "description": "The request is wrong, or not allowed."},
    "5XX": {"model": Failure, "description": "The index is missing, or its engine is out of reach."},
}


def explain_failures(app: FastAPI) -> None:
    """Makes the app answer failures in termclue's own words."""

    @app.exception_handler(TermclueError)
    async def refused(_: Request, error: TermclueError) -> JSONResponse:
        return _failure(503 if isinstance(error, EngineError | ProjectError) else 400, str(error))

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = (f"{'.'.join(map(str, each['loc'][1:] or each['loc']))}: {each['msg']}" for each in error.errors()[:5])
        return _failure(422, "; ".join(faults))

    @app.exception_handler(Exception)
    async def unforeseen(_: Request, error: Exception) -> JSONResponse:
        return _failure(500, "the server failed; its terminal shows why")


def _failure(status: int, detail: str) -> JSONResponse:
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status)
