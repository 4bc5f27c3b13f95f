"""The `termclue` command. Subcommands load only when called, which keeps a cold start short."""

import atexit
import gc
import io
import logging
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from ...core.errors import TermclueError
from .options import ProjectOptions

# Each is the click command `command` in the module of its name.
COMMANDS = (
    "index",
    "translate",
    "verify",
    "search",
    "glossary",
    "review",
    "check",
    "serve",
    "mcp",
    "evaluate",
    "clues",
    "read",
    "harvest",
    "collect",
    "dictionary",
    "status",
    "remove",
    "engine",
    "kibana",
)


def _takes_files(arguments: Sequence[str]) -> bool:
    return next((each for each in arguments if each in COMMANDS), None) in ("index", "read")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f".{cmd_name}", __package__).command
        return command

    def main(self, *args: Any, **options: Any) -> Any:
        """On Windows, Click expands `*` into file names. That is kept from every command that may take a query."""
        options["windows_expand_args"] = _takes_files(sys.argv[1:])
        return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TermclueError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # Click ends quietly on this one.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.option(
    "--project",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="TERMCLUE_PROJECT",
    default=".termclue",
    show_default=True,
    show_envvar=True,
    help="The project's folder.",
)
@click.version_option(package_name="termclue")
@click.pass_context
def main(ctx: click.Context, project: Path) -> None:
    """Find what the authors of a field really call a term, and see the papers that prove it."""
    logging.getLogger().addHandler(logging.NullHandler())  # Libraries log what termclue reports in its own words.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Windows writes a redirected table in a code page that lacks "→".
    atexit.register(gc.freeze)  # Or else Python frees the caches object by object, for up to a second.
    ctx.obj = ProjectOptions(project)
