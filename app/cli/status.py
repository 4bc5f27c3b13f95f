"""`termclue status`."""

from collections.abc import Iterable, Sequence

import click

from ...core.fields import RESOURCES, field_name
from ...language.analyzers import ENGLISH, analyzer
from ...store.protocol import Summary
from ...store.schema.index import MOST_DRIFT
from ..project import Project
from ..services.folder.project_language import OtherLanguage
from . import options
from .output import note, print_json, print_table


@click.command("status")
@click.option("--format", "style", type=click.Choice(["table", "json"]), default="table", show_default=True)
@options.pass_project
def command(project: Project, style: str) -> None:
    """Show what the project holds, and what would improve it."""
    status = project.status()
    if style == "json":
        print_json(status)
        return
    click.echo(f"Project: {status.folder}\nStore: {status.engine or 'embedded'}")
    click.echo(f"Dictionaries: {', '.join(status.dictionaries) or 'none'}")
    for summary in (status.summary, *status.others):
        print_summary(summary)
        click.echo(
            f"Drift: {summary.drift:.1%} of the corpus has changed since the last full build, "
            f"which is done again past {MOST_DRIFT:.0%}. Layers: {summary.layers}."
        )
    print_advice(status.advice, (status.summary, *status.others), status.other_languages)
    if status.library_is_lost:
        note("To copy the papers back from the index, run `termclue index --recover`.")
    if status.stale:
        note("The index lacks the latest changes to the project: run `termclue index`.")


def print_advice(tips: Iterable[str], summaries: Sequence[Summary], others: Iterable[OtherLanguage]) -> None:
    """Prints what would improve the translations, and the commands for it."""
    given = " ".join(f"--lang {summary.lang}" for summary in summaries)
    for other in others:
        note(
            f"{other.papers:,} papers are in {other.name}, which this project does not translate; "
            f"to add it, run `termclue index {given} --lang {other.lang}`."
        )
    for tip in tips:
        note(tip)
    if not all(summary.dictionary_entries for summary in summaries):
        note("To add a dictionary, use `index --dictionary FILE` or `dictionary fetch`.")


def print_summary(summary: Summary) -> None:
    """Prints the size of the corpus and the share of papers with each resource: the report's Tables 1 and 2."""
    langs = summary.lang, ENGLISH
    names = [f">{analyzer(lang).name}" for lang in langs]
    click.echo(
        f"The index has {summary.papers:,} papers, {summary.passages:,} bilingual passages, "
        f"{summary.keyword_pairs:,} keyword pairs and {summary.citation_links:,} citation links.\n"
    )
    sizes = {"Papers": summary.papers_by_lang, "Words": summary.words, "Phrases": summary.lexicon}
    rows = [[name, *(f"{counts.get(lang, 0):,}" for lang in langs)] for name, counts in sizes.items()]
    foreign = max(summary.papers - summary.papers_by_lang.get(ENGLISH, 0), 1)
    for resource, label in RESOURCES.items():
        counts = [summary.coverage[field_name(resource, lang)] for lang in langs]
        rows.append([label, *(f"{count / foreign:.1%}" for count in counts)])
    print_table(["", *names], rows)
    click.echo("\nShares are of the papers that are not in English.")
    if others := [f"{lang}: {count:,}" for lang, count in summary.papers_by_lang.items() if lang not in langs]:
        click.echo(f"They include papers in other languages ({', '.join(others)}).")
