"""Opening the project for a command, and the options that narrow it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from ..project import Project
from ..services.workspace import Workspace


def pass_project(command: Callable[..., Any]) -> Callable[..., Any]:
    """Opens the project once the arguments are parsed, and passes it as the command's first argument."""

    @click.pass_obj
    @wraps(command)
    def opening(chosen: Workspace, /, **arguments: Any) -> Any:
        project = Project(chosen.folder, to=chosen.to, termbase=chosen.termbase, prefer=chosen.prefer)
        return command(project, **arguments)

    return opening


def _narrow(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value and option.name:
        context.obj = context.obj.using(**{option.name: value})


to = click.option(
    "--to",
    metavar="LANG",
    expose_value=False,
    callback=_narrow,
    help="The target language, in a project with several.",
)
termbase = click.option(
    "--termbase",
    metavar="NAME",
    expose_value=False,
    callback=_narrow,
    help="A client's own decisions, on top of the project's.",
)
prefer = click.option(
    "--prefer",
    metavar="QUERY",
    expose_value=False,
    callback=_narrow,
    help="Favour the usage of the papers that match a field query.",
)
