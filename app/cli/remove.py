"""`termclue remove`."""

import click

from ..project import Project
from . import options
from .index import print_report


@click.command("remove")
@click.argument("ids", nargs=-1)
@click.option("--file", "files", multiple=True, metavar="PATH", help="All the papers of this file or address.")
@options.pass_project
def command(project: Project, ids: tuple[str, ...], files: tuple[str, ...]) -> None:
    """Take papers out of the project, by id. `search` shows ids."""
    if not ids and not files:
        raise click.UsageError("Name the ids of the papers to remove, or a --file.")
    print_report(project.remove(ids, files=files))
