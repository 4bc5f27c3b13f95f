"""`termclue remove`."""

import click

from ..project import Project
from .index import print_report


@click.command("remove")
@click.argument("ids", nargs=-1, required=True)
@click.pass_obj
def command(project: Project, ids: tuple[str, ...]) -> None:
    """Take papers out of the project, by id. `search` shows ids."""
    print_report(project.remove(ids))
