"""Look-ups that run in a worker process. They return JSON, which the server passes on as it is."""

from typing import Any

import msgspec

from ..project import Project


def one(project: Project, term: str, **options: Any) -> bytes:
    """`Project.translate`."""
    return msgspec.json.encode(project.translate(term, **options))


def verified(project: Project, term: str, translation: str, **options: Any) -> bytes:
    """`Project.verify`."""
    return msgspec.json.encode(project.verify(term, translation, **options))


def all_verified(project: Project, pairs: list[tuple[str, str]], **options: Any) -> bytes:
    """`Project.verify_all`."""
    return msgspec.json.encode(list(project.verify_all(pairs, **options)))


def several(project: Project, **arguments: Any) -> bytes:
    """`Project.translate_all`."""
    return msgspec.json.encode(list(project.translate_all(**arguments)))
