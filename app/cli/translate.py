"""`termclue translate`."""

from pathlib import Path

import click

from ...core.progress import track
from ...language.analyzers import ENGLISH
from ...language.names import primary_language
from ...ranker.methods import METHODS
from ...ranker.translator import TOP
from ..project import Project
from . import options
from .answers import output_format, print_answers, print_tsv, quotations, require_decoded, sentence, table_notes
from .output import note, print_json

_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)


@click.command("translate")
@click.argument("terms", nargs=-1)
@click.option("--terms", "terms_file", type=_FILE, help="A file with a term on each line; - for standard input.")
@click.option("--from", "source", metavar="LANG", default=ENGLISH, show_default=True, help="The terms' language.")
@click.option("--method", type=click.Choice(METHODS), default="best", show_default=True)
@click.option("--top", type=click.IntRange(1), help=f"List this many, guesses too.  [default: up to {TOP}, no guesses]")
@output_format
@quotations
@click.option("--explain", is_flag=True, help="Show each clue's share of the score.")
@click.option("--suggestions", type=_FILE, help="Two columns: terms, and translations from elsewhere to check.")
@sentence
@click.option("--encoding", metavar="NAME", default="", help="Of files that are not in Unicode, such as mac-roman.")
@options.to
@options.termbase
@options.prefer
@options.pass_project
def command(
    project: Project,
    terms: tuple[str, ...],
    terms_file: Path | None,
    source: str,
    method: str,
    top: int | None,
    style: str,
    evidence: int,
    explain: bool,
    suggestions: Path | None,
    context: str,
    encoding: str,
) -> None:
    """Find what the papers call terms, with a verdict and evidence."""
    require_decoded([*terms, context], "--terms")
    asked, offered, source = list(terms), {}, primary_language(source)
    if terms_file or suggestions:
        from ..services.translation.term_files import read_suggestions, read_terms

        if str(terms_file) == str(suggestions) == "-":
            raise click.UsageError("Only one of --terms and --suggestions can be standard input.")
        offered = (
            read_suggestions(suggestions, source, project.workspace.for_source(source).language(), encoding)
            if suggestions
            else {}
        )
        asked += read_terms(terms_file, source, encoding) if terms_file else [] if terms else offered
    elif not terms:
        raise click.UsageError("Name a term, or a file of them with --terms.")
    found = project.translate_all(
        asked,
        source=source,
        method=method,
        top=top,
        evidence=0 if style == "tsv" else evidence,
        explain=explain,
        suggestions=offered,
        context=context,
    )
    # All or nothing: if an engine fails half way, no part of the answers is passed off as the whole.
    answers = list(track(found, "Translating", len(asked)))
    if style == "json":
        print_json(answers)
    elif style == "tsv":
        print_tsv(answers, explain)
        for remark in table_notes(answers):
            note(remark)
    else:
        print_answers(answers)
