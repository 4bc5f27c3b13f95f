"""Look-ups that run in a worker process. They return JSON, which the server passes on as it is."""

from dataclasses import dataclass
from typing import Any

import msgspec

from ...ranker.results import Verification
from ..project import Project


@dataclass(frozen=True)
class Audit:
    """The verdicts on a file's pairs, in its order, and what could not be read."""

    source: str
    target: str
    verifications: list[Verification]
    problems: list[str]


def one(project: Project, term: str, **options: Any) -> bytes:
    """`Project.translate`."""
    return msgspec.json.encode(project.translate(term, **options))


def verified(project: Project, term: str, translation: str, **options: Any) -> bytes:
    """`Project.verify`."""
    return msgspec.json.encode(project.verify(term, translation, **options))


def all_verified(project: Project, pairs: list[tuple[str, str]], **options: Any) -> bytes:
    """`Project.verify_all`."""
    return msgspec.json.encode(list(project.verify_all(pairs, **options)))


def audit(project: Project, name: str, data: bytes, source: str | None, encoding: str) -> bytes:
    """`Project.verify_all` on the pairs of a file."""
    read = project.review.pairs_in(name, data, source=source, encoding=encoding)
    found = list(project.using(to=read.target).verify_all(read.pairs, source=read.source, evidence=0))
    return msgspec.json.encode(Audit(read.source, read.target, found, [each.brief for each in read.problems]))


def several(project: Project, **arguments: Any) -> bytes:
    """`Project.translate_all`."""
    return msgspec.json.encode(list(project.translate_all(**arguments)))
