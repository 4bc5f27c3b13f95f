"""`termclue serve`."""

import re

import click

from ..project import Project
from . import options
from .output import note

_TOKEN = re.compile(r"[!-~]{16,}")  # What a header can carry, and too long to guess.
_MOST_WORKERS = 4


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any address but this machine's needs a token.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--token", envvar="TERMCLUE_TOKEN", show_envvar=True, help="A secret that every client must send.")
@click.option("--open", "launch", is_flag=True, help="Open the web app in a browser.")
@click.option(
    "--workers", type=click.IntRange(0, 16), help="Processes for look-ups.  [default: one for each core, up to 4]"
)
@click.option("--allow-private", is_flag=True, help="Let users of a server with a token fetch from private addresses.")
@options.pass_project
def command(
    project: Project, host: str, port: int, token: str | None, launch: bool, workers: int | None, allow_private: bool
) -> None:
    """Run the web app and its REST API. In an empty project, the app starts by asking for papers."""
    from ...core.parallel import CORES
    from ..web.guard import is_loopback
    from ..web.server import Server

    if token is None and not is_loopback(host):
        raise click.UsageError(f"Others could reach {host!r}, so it needs a token: set TERMCLUE_TOKEN or use --token.")
    if token is not None and not _TOKEN.fullmatch(token):
        raise click.UsageError("A token needs 16 or more ASCII characters and no spaces; try `openssl rand -hex 16`.")
    workers = min(CORES, _MOST_WORKERS) if workers is None else workers
    server = Server(project, host, port, token, workers=workers, allow_private=allow_private)
    click.echo(server.url)
    note(f"Serving {project.folder}. The API is described at {server.url}/docs. Press Ctrl+C to stop.")
    if launch:
        click.launch(server.url)
    server.run()
