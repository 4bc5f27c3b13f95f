"""A project under a scope, in the server or in one of its workers."""

from functools import cache
from multiprocessing.reduction import ForkingPickler
from pathlib import Path

from ..project import Project
from ..services.scope import Scope

_opened = cache(Project)


def scope_of(project: Project) -> Scope:
    """The target language, term base and preference of a view of a project."""
    return Scope(project.workspace.to, project.workspace.termbase, project.workspace.prefer)


def viewed(project: Project, scope: Scope) -> Project:
    """The project under a scope."""
    return project.using(to=scope.to, termbase=scope.termbase, prefer=scope.prefer)


def _received(folder: Path, scope: Scope) -> Project:
    return viewed(_opened(folder), scope)


# A project goes to a worker as its folder and its scope. The worker keeps the index open from one call to the next.
ForkingPickler.register(Project, lambda project: (_received, (project.folder, scope_of(project))))
