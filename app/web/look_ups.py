"""Look-ups that run in a worker process. They return JSON, which the server passes on as it is."""

from typing import Any

import msgspec

from ..project import Project


def one(project: Project, term: str, **options: Any) -> bytes:
    """`Project.translate`."""
    return msgspec.json.encode(project.translate(term, **options))


def several(project: Project, **arguments: Any) -> bytes:
    """`Project.translate_all`."""
    return msgspec.json.encode(list(project.translate_all(**arguments)))
