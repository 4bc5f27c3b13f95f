"""What several operations take."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Query, Request
from pydantic import BaseModel, ConfigDict, StringConstraints

from ....glossary.review.decisions import LONGEST_NOTE
from ....ranker.translator import LONGEST_TERM
from ...project import Project


async def _project(request: Request) -> Project:
    project: Project = request.app.state.project
    return project


async def _body(request: Request) -> bytes:
    return await request.body()


async def _turn(request: Request) -> AsyncIterator[None]:
    """Long jobs run one at a time, so that look-ups keep their threads, and because PDFium is not thread-safe."""
    async with request.app.state.long_job:
        yield


class Strict(BaseModel):
    """A JSON body. A mistyped field must not pass for one that was left at its default."""

    model_config = ConfigDict(extra="forbid", str_max_length=LONGEST_NOTE)


Served = Annotated[Project, Depends(_project)]
Turn = Annotated[None, Depends(_turn)]
Where = Annotated[str, Query(description="A field query: only the papers that match.")]
TermText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TERM)]
Source = Annotated[str, Query(alias="from", description="The term's language: `en`, or the project's other one.")]

# A file is the request's whole body, which `curl --data-binary` and `fetch` both send with no multipart wrapping.
Upload = Annotated[bytes, Depends(_body)]
FileName = Annotated[str, Query(min_length=1, max_length=255, description="The file's name, with its suffix.")]
BINARY = {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
UPLOAD = {"requestBody": BINARY}
