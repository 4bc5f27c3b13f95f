"""Look-ups as a worker does them. They answer in JSON, so that the server has only to pass it on."""

from typing import Any

import msgspec

from ..project import Project


def one(project: Project, term: str, **options: Any) -> bytes:
    """`Project.translate`."""
    return msgspec.json.encode(project.translate(term, **options))


def several(project: Project, **arguments: Any) -> bytes:
    """`Project.translate_all`."""
    return msgspec.json.encode(list(project.translate_all(**arguments)))
