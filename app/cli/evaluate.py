"""`termclue evaluate`."""

from pathlib import Path
from typing import Any

import click

from ...evaluation import text_tables
from ...evaluation.results import PROTOCOLS, Evaluation
from ...language.analyzers import ENGLISH
from ...ranker.methods import METHODS
from ..project import Project
from . import options, output_file
from .clues import print_figures
from .output import note, print_json


def _page_path(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
    """Checks the report's suffix before the work starts."""
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("the report is a web page, so its name must end in .html")
    return path


@click.command("evaluate")
@click.option(
    "--gold",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Two columns: terms and their right translations. By default, the papers' keyword pairs.",
)
@click.option(
    "--protocol",
    type=click.Choice(PROTOCOLS),
    default="blind",
    show_default=True,
    help="blind hides the keyword lists that hold a test term; paper, the report's setting, does not; "
    "every-keyword hides half the lists, and asks all their keywords.",
)
@click.option("--from", "source", metavar="LANG", default=ENGLISH, show_default=True, help="The terms' language.")
@click.option("--method", "methods", type=click.Choice(METHODS), multiple=True, help="Only this one; may be repeated.")
@click.option("--filter/--no-filter", "filtered", default=True, help="Keep keywords seen 5 times, translated twice.")
@click.option("--limit", type=click.IntRange(1), help="Test on a sample of so many terms.")
@click.option(
    "--suggester", is_flag=True, help="Compare termclue, your language model, and both. The model is sent every term."
)
@click.option("--folds", type=click.IntRange(2, 100), default=10, show_default=True)
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--format", "style", type=click.Choice(["table", "json"]), default="table", show_default=True)
@output_file.option(
    "--report",
    callback=_page_path,
    metavar="FILE.html",
    help="Also write a page with charts and the misses.",
)
@options.pass_project
def command(
    project: Project, /, source: str, methods: tuple[str, ...], style: str, report: Path | None, **options: Any
) -> None:
    """Measure each method by cross-validation: recall, MRR and top-N accuracy."""
    evaluation = project.evaluate(source=source.lower(), methods=methods or METHODS, **options)
    for remark in evaluation.notes:
        note(remark)
    if style == "json":
        print_json(evaluation)
    else:
        _print_tables(evaluation)
    if report:
        from ...evaluation.page import render

        output_file.write(render(evaluation).encode(), report)
        note(f"Wrote {report}.")


def _print_tables(evaluation: Evaluation) -> None:
    """The results come last, where the eye is when the command ends."""
    corpus = (
        text_tables.corpus_sizes(evaluation.corpus),
        text_tables.coverage(evaluation.corpus),
        text_tables.ratios(evaluation.clues),
    )
    results = text_tables.ablation, text_tables.faults, text_tables.accuracy, text_tables.ranking_quality
    for table in (*corpus, *(make(evaluation) for make in results), text_tables.suggester(evaluation)):
        if table.rows:
            print_figures(table)
            click.echo()
    click.echo(evaluation.signature)
