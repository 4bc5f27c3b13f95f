"""`termclue index`."""

from pathlib import Path
from typing import Any

import click

from ..project import Project
from ..services.indexing.status import IndexReport, advice
from .language_code import LanguageCode
from .options import ProjectOptions
from .output import note, report
from .status import print_advice, print_summary

_SAMPLE = Path(__file__).parents[1] / "sample"


@click.command("index")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--lang",
    multiple=True,
    type=LanguageCode(),
    help="A language besides English. May be repeated.  [default: the commonest]",
)
@click.option("--dictionary", "dictionaries", multiple=True, type=click.Path(path_type=Path), help="May be repeated.")
@click.option(
    "--pair",
    "pairs",
    nargs=2,
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="SOURCE TRANSLATION",
    help="A document and its translation, to align and add as a memory. May be repeated.",
)
@click.option("--engine", metavar="URL", help="Keep the index in Elasticsearch or OpenSearch; '' to stop that.")
@click.option("--shards", type=click.IntRange(1, 1024), help="Of each index in the engine.  [default: 1]")
@click.option("--replicas", type=click.IntRange(0, 16), help="Of each shard.  [default: 0]")
@click.option("--encoder", metavar="MODEL", help="Add a multilingual encoder's similarity as a clue; '' to stop that.")
@click.option("--sample", is_flag=True, help="Add the invented sample papers and their dictionary.")
@click.option("--rebuild", is_flag=True, help="Build the whole index afresh, even if nothing changed.")
@click.option("--memory", metavar="SIZE", help="The most that the build may use, such as 2G.  [default: half of all]")
@click.option("--cluster", metavar="ADDRESS", help="Build on the workers of this Dask scheduler: tcp://HOST:8786.")
@click.option(
    "--encoding",
    default="",
    metavar="NAME",
    help="The encoding of text files that are not in Unicode, such as mac-roman or gb18030.  [default: windows-1252]",
)
@click.option("--recover", is_flag=True, help="Fill a lost library with the papers that the index still has.")
@click.pass_obj
def command(
    chosen: ProjectOptions, /, paths: tuple[Path, ...], dictionaries: tuple[Path, ...], sample: bool, **options: Any
) -> None:
    """Add files and folders of papers, and update the index. The language, engine and encoder are remembered."""
    if sample:
        paths, dictionaries = (*paths, _SAMPLE / "papers.jsonl"), (*dictionaries, _SAMPLE / "dictionary.tsv")
    if not (paths or dictionaries or options["pairs"]) and not chosen.folder.is_dir():
        raise click.UsageError("Name the files or folders to index, or try --sample.")
    print_report(Project(chosen.folder, upgrade=False).index(paths, dictionaries, **options))


def print_report(result: IndexReport) -> None:
    """Prints what was read and what the index now holds. It ends the command with code 1 if input was rejected."""
    if result.files or result.problems:
        left_out = f" {len(result.problems):,} left out or doubtful, as listed below." if result.problems else ""
        click.echo(
            f"Files read: {result.files:,}. Papers: {result.added:,} new, {result.changed:,} changed, "
            f"{result.unchanged:,} unchanged.{left_out}"
        )
    if result.summary is None:
        note("There are no papers to index. Name their files, or fetch some: termclue collect TOPIC --lang LANG")
    elif result.rebuilt:
        summaries = result.summary, *result.others
        for summary in summaries:
            print_summary(summary)
        print_advice(
            dict.fromkeys(tip for each in summaries for tip in advice(each)), summaries, result.other_languages
        )
    else:
        click.echo("The index is up to date.")
    report(result.problems)
    if result.summary is None:
        raise click.exceptions.Exit(1)
