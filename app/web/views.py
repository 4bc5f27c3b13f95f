"""A project under a scope, in the server or in one of its workers."""

from dataclasses import replace
from functools import cache
from multiprocessing.reduction import ForkingPickler
from pathlib import Path

from ...glossary.review.journal import Journal
from ..project import Project
from ..services.scope import Scope

_opened = cache(Project)


def scope_of(project: Project) -> Scope:
    """The target language, term base and preference of a view of a project."""
    return Scope(project.workspace.to, project.workspace.termbase, project.workspace.prefer)


def viewed(project: Project, scope: Scope) -> Project:
    """The project under a scope."""
    return project.using(to=scope.to, termbase=scope.termbase, prefer=scope.prefer)


def as_made(project: Project, scope: Scope) -> Project:
    """The project under the scope that a glossary or a check was made in, without its term base if that is deleted."""
    is_deleted = scope.termbase and not Journal(project.folder, scope.termbase).name()
    return viewed(project, replace(scope, termbase=None) if is_deleted else scope)


def _received(folder: Path, scope: Scope) -> Project:
    return viewed(_opened(folder), scope)


# A project goes to a worker as its folder and its scope. The worker keeps the index open from one call to the next.
ForkingPickler.register(Project, lambda project: (_received, (project.folder, scope_of(project))))
