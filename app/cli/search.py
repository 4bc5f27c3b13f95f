"""`termclue search`."""

from typing import TYPE_CHECKING

import click

from . import options
from .output import console, note, print_json

if TYPE_CHECKING:
    from ..project import Project
    from ..services.papers.search import SearchHit


# A query may start with the minus that means NOT, so click must not look for short options such as -h in it.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("query")
@click.option("--format", "form", type=click.Choice(["table", "json"]), default="table", show_default=True)
@click.option("--top", type=click.IntRange(min=0), default=10, show_default=True, help="How many papers to list.")
@click.option("--offset", type=click.IntRange(min=0), default=0, help="How many papers to pass over first.")
@click.option("--journal", metavar="NAME", help="Only the papers of this journal, by its whole name.")
@click.option("--year", type=click.IntRange(1, 9999), help="Only the papers of this year.")
@click.option("--country", metavar="CODE", help="Only the papers from this country, such as MX.")
@options.to
@options.pass_project
def command(
    project: "Project",
    query: str,
    form: str,
    top: int,
    offset: int,
    journal: str | None,
    year: int | None,
    country: str | None,
) -> None:
    """Find papers by words, a title, an author or a DOI, or with a field query.

    \b
    termclue search 'Working memory and reading: what do we know?'
    termclue search 'title.en:"neural network" AND year:[2005 TO 2010]'
    termclue search 'keywords:(parsing OR tagging) -authors:ruiz neur*'

    The fields are title, abstract, keywords, text, citation_summary, cited_titles, citing_titles, mentions and
    parentheses, each alone or with a language; and year, authors, source, journal, country, id, lang and doi.
    """
    if query == "-h":
        click.echo(click.get_current_context().get_help())
        return
    results = project.search(query, top, offset, journal=journal, year=year, country=country)
    if form == "json":
        print_json(results)
        return
    for rank, hit in enumerate(results.hits, offset + 1):
        _print_hit(rank, hit)
    shown = (
        f"; showing {offset + 1:,} to {offset + len(results.hits):,}" if 0 < len(results.hits) < results.total else ""
    )
    note(f"{results.total:,} {'paper matches' if results.total == 1 else 'papers match'}{shown}.")


def _print_hit(rank: int, hit: "SearchHit") -> None:
    from rich.table import Table
    from rich.text import Text

    authors = "; ".join(hit.authors[:3]) + " et al." * (len(hit.authors) > 3)
    table = Table.grid(padding=(0, 2))
    table.add_column(min_width=12, justify="right", style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    table.add_row(f"{rank}.", Text(hit.title, style="bold"))
    table.add_row("", " · ".join(str(part) for part in (authors, hit.year, hit.source, hit.id, hit.link) if part))
    for snippet in hit.highlights:
        text = Text(snippet.text)
        for start, end in snippet.marks:
            text.stylize("bold yellow", start, end)
        table.add_row(snippet.field, text)
    console().print(table, "")
