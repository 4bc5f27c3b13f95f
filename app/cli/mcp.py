"""`termclue mcp`."""

from importlib.util import find_spec

import click

from ..services.workspace import Workspace
from . import options


@click.command("mcp")
@options.to
@options.termbase
@options.prefer
@click.option("--allow-decisions", is_flag=True, help="Add a tool with which the assistant records your decisions.")
@click.pass_obj
def command(chosen: Workspace, allow_decisions: bool) -> None:
    """Serve the project to an assistant, by the Model Context Protocol on standard input and output."""
    if not find_spec("mcp"):
        raise click.ClickException('this needs the `mcp` extra; in termclue\'s folder, run: pip install ".[mcp]"')
    from ..mcp.server import server

    server(chosen, allow_decisions).run("stdio")
