"""`termclue clues`."""

import click

from ...evaluation.text_tables import Table, ratios
from ...language.analyzers import ENGLISH
from ..project import Project
from . import options
from .output import note, print_json, print_table


@click.command("clues")
@click.option("--where", metavar="QUERY", help="Only the papers that match, such as 'year:[2010 TO *]'.")
@click.option("--from", "source", metavar="LANG", default=ENGLISH, show_default=True, help="The terms' language.")
@click.option("--format", "style", type=click.Choice(["table", "json"]), default="table", show_default=True)
@options.pass_project
def command(project: Project, where: str | None, source: str, style: str) -> None:
    """Show how strong each pair of resources is as a clue.

    A ratio is the log of how much likelier than a random phrase it is that a phrase in the second field translates a
    term in the first. Declare more pairs in termclue.yaml, as `clues: [[keywords.en, cited_titles.es]]`.
    """
    table = project.clues(where, source=source)
    if style == "json":
        print_json(table)
    else:
        print_figures(ratios(table))
    if where and not table.papers:
        note("No paper matches the query.")
    elif not table.terms:
        note("Ratios are estimated from keywords, and no paper lists them in both languages.")


def print_figures(table: Table) -> None:
    """A table with its figures aligned right."""
    header = [name if place < table.labels else f">{name}" for place, name in enumerate(table.header)]
    print_table(header, table.rows, table.title)
