"""`termclue index`."""

from pathlib import Path

import click

from ...language.analyzers import ENGLISH, language_codes
from ..project import Project
from ..services.status import IndexReport, advice
from .output import note, report
from .status import print_summary

_SAMPLE = Path(__file__).parents[1] / "sample"


@click.command("index")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--lang",
    type=click.Choice([code for code in language_codes() if code != ENGLISH], case_sensitive=False),
    help="The language besides English.  [default: the commonest]",
)
@click.option("--dictionary", "dictionaries", multiple=True, type=click.Path(path_type=Path), help="May be repeated.")
@click.option("--engine", metavar="URL", help="Keep the index in Elasticsearch or OpenSearch; '' to stop that.")
@click.option("--shards", type=click.IntRange(1, 1024), help="Of each index in the engine.  [default: 1]")
@click.option("--replicas", type=click.IntRange(0, 16), help="Of each shard.  [default: 0]")
@click.option("--encoder", metavar="MODEL", help="Add a multilingual encoder's similarity as a clue; '' to stop that.")
@click.option("--sample", is_flag=True, help="Add the invented sample papers and their dictionary.")
@click.option("--rebuild", is_flag=True, help="Build the index even if nothing changed.")
@click.pass_obj
def command(
    project: Project,
    paths: tuple[Path, ...],
    lang: str | None,
    dictionaries: tuple[Path, ...],
    engine: str | None,
    shards: int | None,
    replicas: int | None,
    encoder: str | None,
    sample: bool,
    rebuild: bool,
) -> None:
    """Add files and folders of papers, and build the index. Options are remembered."""
    if sample:
        paths, dictionaries = (*paths, _SAMPLE / "papers.jsonl"), (*dictionaries, _SAMPLE / "dictionary.tsv")
    if not paths and not project.folder.is_dir():
        raise click.UsageError("Name the files or folders to index, or try --sample.")
    print_report(
        project.index(
            paths,
            dictionaries,
            lang=lang,
            engine=engine,
            shards=shards,
            replicas=replicas,
            encoder=encoder,
            rebuild=rebuild,
        )
    )


def print_report(result: IndexReport) -> None:
    """What was read and what the index now holds. It ends the command with code 1 if input was rejected."""
    if result.files or result.problems:
        left_out = f" {len(result.problems):,} left out or doubtful, as listed below." if result.problems else ""
        click.echo(
            f"Files read: {result.files:,}. Papers: {result.added:,} new, {result.changed:,} changed, "
            f"{result.unchanged:,} unchanged.{left_out}"
        )
    if result.summary is None:
        note("There are no papers to index.")
    elif result.rebuilt:
        print_summary(result.summary)
        for tip in advice(result.summary):
            note(tip)
    else:
        click.echo("The index is up to date.")
    report(result.problems)
    if result.summary is None:
        raise click.exceptions.Exit(1)
