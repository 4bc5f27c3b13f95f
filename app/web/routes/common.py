"""Parameters, dependencies and responses that several routes share."""

import re
from collections.abc import AsyncIterator, Sequence
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Query, Request, Response
from pydantic import AfterValidator

from ....language.names import primary_language
from ....language.text import fold
from ...project import Project
from ...services.scope import Scope
from ..jobs import Jobs
from ..uploads import Uploads
from ..views import viewed

_Code = AfterValidator(lambda tag: tag and primary_language(tag))  # "es-MX" is "es".
_To = Annotated[str | None, Query(max_length=35, description="The target language, in a project with several.")]
_Termbase = Annotated[
    str | None, Query(max_length=200, description="A client's term base, whose decisions hold on top of the project's.")
]
_Prefer = Annotated[str | None, Query(description="A field query: favour the usage of the papers that match.")]


async def _whole(request: Request) -> Project:
    project: Project = request.app.state.project
    return project


Whole = Annotated[Project, Depends(_whole)]


async def _in_language(project: Whole, to: _To = None) -> Project:
    return viewed(project, Scope(to))


async def _for_client(project: Whole, to: _To = None, termbase: _Termbase = None) -> Project:
    return viewed(project, Scope(to, termbase))


async def _preferring(project: Whole, to: _To = None, termbase: _Termbase = None, prefer: _Prefer = None) -> Project:
    return viewed(project, Scope(to, termbase, prefer and prefer.strip()))


async def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs


async def _uploads(project: Whole) -> Uploads:
    return Uploads(project.folder)


async def _body(request: Request) -> bytes:
    return await request.body()


async def _turn(request: Request) -> AsyncIterator[None]:
    """Runs long requests one at a time, so that others keep their threads, and because PDFium is not thread-safe."""
    async with request.app.state.long_request:
        yield


# The project as an operation sees it. Each of these takes the parameters of the one before, and one more.
InLanguage = Annotated[Project, Depends(_in_language)]
ForClient = Annotated[Project, Depends(_for_client)]
Preferring = Annotated[Project, Depends(_preferring)]

Queue = Annotated[Jobs, Depends(_jobs)]
Uploaded = Annotated[Uploads, Depends(_uploads)]
Turn = Annotated[None, Depends(_turn)]
Where = Annotated[str, Query(description="A field query: only the papers that match.")]
Source = Annotated[
    str, Query(alias="from", description="The term's language: `en`, or another of the project's."), _Code
]
Detected = Annotated[
    str | None, Query(alias="from", description="The language of the text; detected unless given."), _Code
]

# A file is the request's whole body, which `curl --data-binary` and `fetch` both send with no multipart wrapping.
Body = Annotated[bytes, Depends(_body)]
FileName = Annotated[str, Query(min_length=1, max_length=255, description="The file's name, with its suffix.")]
BINARY = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
FILE_BODY = {"requestBody": BINARY}


def attachment(data: bytes, title: str, suffix: str, media_type: str, warnings: Sequence[str] = ()) -> Response:
    """A download under a name of plain letters. Warnings about it go in a header, percent-encoded."""
    name = "-".join(re.findall("[a-z0-9]+", fold(title)))[:80] or "termclue"
    headers = {"Content-Disposition": f'attachment; filename="{name}{suffix}"'}
    if warnings:
        headers["Termclue-Warning"] = quote(" ".join(warnings)[:300])
    return Response(data, headers=headers, media_type=media_type)
