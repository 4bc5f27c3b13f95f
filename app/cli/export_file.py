"""The options and the writing of an exported file, for the commands that make one."""

from collections.abc import Iterable
from pathlib import Path

import click

from ...core.files import write_atomically
from ...glossary.exports.registry import DEFAULT, FORMATS
from .output import note

output = click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="The file to write; - for standard output.",
)
style = click.option(
    "--format",
    "style",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help=f"By default, what the file's suffix says, or else {DEFAULT}.",
)


def write(data: bytes, path: Path, warnings: Iterable[str]) -> str:
    """Writes the file, prints its warnings, and returns the name of the place."""
    if str(path) == "-":
        click.echo(data, nl=False)
    elif not path.parent.is_dir():
        raise click.ClickException(f"{path}: there is no folder {path.parent}")
    elif path.exists() and not path.is_file():  # A pipe or a device, which must not be replaced.
        path.write_bytes(data)
    else:
        write_atomically(path.resolve(), data)
    for warning in warnings:
        note(f"Warning: {warning}.")
    return "standard output" if str(path) == "-" else str(path)
