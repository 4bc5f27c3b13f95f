"""`termclue mcp`."""

import gc
from importlib.util import find_spec

import click

from . import options


@click.command("mcp")
@options.to
@options.termbase
@options.prefer
@click.option("--allow-decisions", is_flag=True, help="Add a tool with which the assistant records your decisions.")
@click.pass_obj
def command(chosen: options.ProjectOptions, allow_decisions: bool) -> None:
    """Serve the project to an assistant, by the Model Context Protocol on standard input and output."""
    if not find_spec("mcp"):
        raise click.ClickException('this needs the `mcp` extra; in termclue\'s folder, run: pip install ".[mcp]"')
    gc.disable()  # Importing the SDK makes many objects and no garbage, and an assistant waits for it.
    from ..mcp.server import server

    gc.freeze()
    gc.enable()
    # The assistant would take the guesses of the project's own language model for evidence.
    server(lambda: options.open_project(chosen, suggester=False), allow_decisions).run("stdio")
