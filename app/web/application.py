"""The ASGI application: the API under `/api`, and one page whose scripts draw every view."""

import asyncio
import mimetypes
from pathlib import Path

from fastapi import APIRouter, Depends, FastAPI
from fastapi.responses import FileResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles

from ..project import Project
from ..services.drafts import Drafts
from .errors import RESPONSES, explain_failures
from .guard import Guard
from .routes import corpus, glossaries, papers, review, terms

_STATIC = Path(__file__).with_name("static")
_PAGES = ("/", "/search", "/paper", "/glossary", "/decisions", "/check", "/corpus", "/docs")


def create_app(project: Project, token: str | None = None) -> FastAPI:
    """The app for a project. Without a token, it answers only requests that are addressed to this machine."""
    app = FastAPI(
        title="termclue",
        summary="What the authors of a field really call a term, and the papers that prove it.",
        version="1",  # Of the API, which changes less often than the package.
        docs_url=None,  # FastAPI's two viewers load from a CDN.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.project, app.state.drafts, app.state.long_job = project, Drafts(), asyncio.Lock()
    app.add_middleware(Guard, token=token)
    explain_failures(app)

    documented_token = [Depends(HTTPBearer(auto_error=False))] if token else []  # `Guard` is what checks it.
    api = APIRouter(prefix="/api", responses=RESPONSES, dependencies=documented_token)
    for subject in (terms, glossaries, review, papers, corpus):
        api.include_router(subject.router)
    app.include_router(api)

    mimetypes.add_type("text/javascript", ".js")  # Windows may call it text/plain, which browsers will not run.
    app.mount("/static", StaticFiles(directory=_STATIC, follow_symlink=True))  # Some installers link each file.
    for path in _PAGES:
        app.add_route(path, lambda _: FileResponse(_STATIC / "index.html"), include_in_schema=False)
    return app
