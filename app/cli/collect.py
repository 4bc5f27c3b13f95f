"""`termclue collect`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..project import COLLECT_LIMIT, Project
from . import options
from .index import print_report
from .output import note, print_table, report

if TYPE_CHECKING:
    from ..services.sources.collection import ServiceReport


@click.command("collect")
@click.argument("topic", nargs=-1)
@click.option("--lang", metavar="LANG", type=str.lower, help="The language besides English.  [default: the project's]")
@click.option("--like", type=click.Path(path_type=Path), help="Take the topic from this manuscript's terms.")
@click.option("--limit", type=click.IntRange(1), default=COLLECT_LIMIT, show_default=True, help="For each service.")
@click.option("--service", "services", multiple=True, metavar="NAME", help="Only hal, pubmed or doaj. May be repeated.")
@click.option("--full", is_flag=True, help="Start again, and not from where the last run left off.")
@click.option("--dry-run", is_flag=True, help="Show the query, and send nothing.")
@click.option("--yes", is_flag=True, help="Send a manuscript's terms without asking.")
@options.pass_project
def command(
    project: Project,
    topic: tuple[str, ...],
    lang: str | None,
    like: Path | None,
    limit: int,
    services: tuple[str, ...],
    full: bool,
    dry_run: bool,
    yes: bool,
) -> None:
    """Fetch a field's papers from HAL, PubMed and DOAJ, and index them.

    TOPIC is best in English. A paper must have all its words; commas part alternatives, as in "sleep quality, shift
    work". Run the command again to resume, or with a higher --limit to get more.
    """
    from ...ingest.sources.topic import query_of

    if not topic and not like:
        raise click.UsageError("Give a topic, or a manuscript with --like.")
    wanted = ", ".join(filter(None, [" ".join(topic), project.topic_like(like) if like else ""]))
    click.echo(f"Query: {query_of(wanted)}")
    if dry_run:
        return
    if like and not yes and sys.stdin.isatty():  # The manuscript may be confidential.
        click.confirm("Send it?", default=True, abort=True, err=True)
    result = project.collect(wanted, lang, limit=limit, services=services, full=full, notify=note)
    print_table(
        ["Service", ">Found", ">Fetched", ">Kept", ">Titles", ">Abstracts", ">Keywords", ">New", ""],
        map(_row, result.services),
    )
    note("Titles, Abstracts and Keywords count the kept papers that have them in both languages.")
    if not all(service.complete for service in result.services):
        note("What has arrived is kept, and the same command goes on from there.")
    elif all(service.found == 0 for service in result.services):
        note("Nothing matches. Try fewer words, English ones, or alternatives parted by commas.")
    if result.advice:
        note(result.advice)
    try:
        print_report(result.index)
    finally:  # Also if there is nothing to index, since these problems then say why.
        report(result.problems)


def _row(service: "ServiceReport") -> list[object]:
    found, bilingual = (
        "" if service.found is None else service.found,
        (service.titles, service.abstracts, service.keywords),
    )
    return [service.service, found, service.fetched, service.kept, *bilingual, service.added, _state(service)]


def _state(service: "ServiceReport") -> str:
    if not service.complete:
        return "failed"
    return "at its limit already; see --limit and --full" if service.found is None else ""
