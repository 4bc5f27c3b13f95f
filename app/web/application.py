"""The ASGI application: the API under `/api`, and one page whose scripts draw every view."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from ..project import Project
from .descriptions import describe_types
from .errors import RESPONSES, explain_failures
from .guard import Guard
from .jobs import Jobs
from .routes import checks, corpus, glossaries, jobs, papers, review, terms
from .workers import Pool

_STATIC = Path(__file__).with_name("static")
_PAGES = ("/", "/verify", "/search", "/paper", "/memory", "/glossary", "/decisions", "/check", "/corpus", "/docs")


def create_app(project: Project, token: str | None = None, *, workers: int = 0, allow_private: bool = False) -> FastAPI:
    """The app for a project. Without a token, it answers only requests that are addressed to this machine.

    Look-ups are shared among `workers` processes, or done in the server's own if there are none. With a token, the
    server counts as shared, and fetches from private and loopback addresses only if `allow_private`.
    """
    app = FastAPI(
        title="termclue",
        summary="What the authors of a field really call a term, and the papers that prove it.",
        version="1",  # Of the API, which changes less often than the package.
        docs_url=None,  # FastAPI's two viewers load from a CDN.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        lifespan=_lifespan,
    )
    app.state.project, app.state.shared, app.state.long_request = project, bool(token), asyncio.Lock()
    app.state.pool, app.state.jobs = Pool(workers), Jobs(project, public_only=bool(token) and not allow_private)
    app.add_middleware(Guard, token=token)
    explain_failures(app)
    describe_types(app)

    documented_token = [Depends(HTTPBearer(auto_error=False))] if token else []  # `Guard` is what checks it.
    api = APIRouter(prefix="/api", responses=RESPONSES, dependencies=documented_token)
    for subject in (terms, glossaries, review, checks, papers, corpus, jobs):
        api.include_router(subject.router)
    app.include_router(api)

    mimetypes.add_type("text/javascript", ".js")  # Windows may call it text/plain, which browsers will not run.
    app.mount("/static", StaticFiles(directory=_STATIC, follow_symlink=True))  # Some installers link each file.
    for path in _PAGES:
        app.add_route(path, lambda _: FileResponse(_STATIC / "index.html"), include_in_schema=False)
    app.exception_handler(404)(_not_found)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(app.state.pool), closing(app.state.jobs):
        yield


async def _not_found(request: Request, error: HTTPException) -> Response:
    """The 404 answer: JSON for a program, and for a person the app, which says that there is no such page."""
    if request.url.path.startswith("/api/") and "text/html" not in request.headers.get("accept", ""):
        return await http_exception_handler(request, error)
    return FileResponse(_STATIC / "index.html", 404)
