"""`termclue engine`: a private OpenSearch on this computer."""

from collections.abc import Callable
from pathlib import Path

import click

from ...store.engine.local import HEAP_MB, PEER_OFFSET, PORT, LocalNode, default_folder
from .output import note

_PORTS = click.IntRange(1024, 65535 - PEER_OFFSET)


def _node_options(function: Callable[..., None]) -> Callable[..., None]:
    port = click.option(
        "--port",
        type=_PORTS,
        default=PORT,
        envvar="TERMCLUE_ENGINE_PORT",
        show_default=True,
        show_envvar=True,
        help=f"The node's HTTP port. It also takes the port {PEER_OFFSET} above.",
    )
    folder = click.option(
        "--folder",
        type=click.Path(file_okay=False, path_type=Path),
        default=default_folder(),
        envvar="TERMCLUE_ENGINE_FOLDER",
        show_default=True,
        show_envvar=True,
        help="Where the program and its data live.",
    )
    return port(folder(function))


@click.group("engine")
def command() -> None:
    """Run a private OpenSearch on loopback, with no Docker."""


@command.command()
@_node_options
@click.option("--heap", type=click.IntRange(256), default=HEAP_MB, show_default=True, help="Java's heap, in MB.")
@click.option("--join", type=_PORTS, metavar="PORT", help="Form a cluster with the node on this port.")
def start(port: int, folder: Path, heap: int, join: int | None) -> None:
    """Install the engine if need be, start it, and print its URL."""
    node = LocalNode(folder, port)
    if join and not LocalNode(folder, join).process():
        raise click.BadParameter(f"no node of {folder} runs on port {join}", param_hint="--join")
    if not node.is_installed:
        note(f"Installing OpenSearch from conda-forge in {folder} (740 MB).")
    note("The engine is already running." if node.process() else "Starting the engine, which can take a minute.")
    node.start(heap, join)
    click.echo(node.url)


@command.command()
@_node_options
def stop(port: int, folder: Path) -> None:
    """Stop the engine. Its indices stay on disk."""
    note("Stopped the engine." if LocalNode(folder, port).stop() else "The engine was not running.")


@command.command()
@_node_options
def status(port: int, folder: Path) -> None:
    """Say whether the engine is running. The exit code is 1 unless it is ready."""
    node = LocalNode(folder, port)
    process = node.process()
    health = node.health() if process else None
    if not process or not health:
        click.echo(f"The engine is not ready; see {node.log}." if process else "The engine is not running.")
        raise click.exceptions.Exit(1)
    click.echo(f"The engine is running at {node.url}.")
    click.echo(f"Health: {health.status}\nNodes: {health.number_of_nodes}\nProcess: {process.pid}\nFiles: {node.files}")
