"""`termclue harvest`."""

import click

from ..project import Project
from . import options
from .index import print_report
from .output import note, report


@click.command("harvest")
@click.argument("url", metavar="URL|ISSN")
@click.option("--set", "sets", multiple=True, metavar="SET", help="Only this set. May be repeated.")
@click.option("--full", is_flag=True, help="Fetch every record again, and not only what changed.")
@options.pass_project
def command(project: Project, url: str, sets: tuple[str, ...], full: bool) -> None:
    """Add a journal's or repository's records.

    URL is its home page or its OAI-PMH address. An ISSN, such as 0034-8910, takes a journal from SciELO, with every
    language's abstract and keywords. Run it again to resume after an interruption, or to fetch what has changed.
    """
    result = project.harvest(url, sets, full=full, notify=note)
    click.echo(
        f"Records: {result.added:,} new, {result.changed:,} changed, {result.unchanged:,} unchanged, "
        f"{result.deleted:,} deleted."
    )
    if not result.complete:
        note("The harvest is not complete. What has arrived is kept, and the same command goes on from there.")
    try:
        print_report(project.index())
    finally:  # Also if there is nothing to index, since these problems then say why.
        report(result.problems)
