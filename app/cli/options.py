"""Opening the project for a command, and the options that narrow it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from ..project import Project


@dataclass(frozen=True)
class ProjectOptions:
    """The options that say which project a command works on. Parsing them loads nothing."""

    folder: Path
    to: str | None = None
    termbase: str | None = None
    prefer: str | None = None


def open_project(chosen: ProjectOptions, *, suggester: bool = True) -> "Project":
    """The project that the options name."""
    from ..project import Project

    return Project(chosen.folder, to=chosen.to, termbase=chosen.termbase, prefer=chosen.prefer, suggester=suggester)


def pass_project(command: Callable[..., Any]) -> Callable[..., Any]:
    """Opens the project once the arguments are parsed, and passes it as the command's first argument."""

    @click.pass_obj
    @wraps(command)
    def opening(chosen: ProjectOptions, /, **arguments: Any) -> Any:
        return command(open_project(chosen), **arguments)

    return opening


def _narrow(context: click.Context, option: click.Parameter, value: str | None) -> None:
    if value and option.name:
        context.obj = replace(context.obj, **{option.name: value})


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
