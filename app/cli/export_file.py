"""The options and the writing of an exported file, for the commands that make one."""

from collections.abc import Iterable
from pathlib import Path

import click

from ...glossary.exports.registry import DEFAULT, FORMATS
from . import output_file
from .output import note

output = output_file.option(required=True)
style = click.option(
    "--format",
    "style",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help=f"By default, what the file's suffix says, or else {DEFAULT}.",
)


def write(data: bytes, path: Path, warnings: Iterable[str]) -> str:
    """Writes the file, prints its warnings, and returns the name of the place."""
    place = output_file.write(data, path)
    for warning in warnings:
        note(f"Warning: {warning}.")
    return place
