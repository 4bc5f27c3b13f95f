"""`termclue verify`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from ...core.progress import track
from ...glossary.exports.spreadsheets import Cells, delimited
from ...language.analyzers import ENGLISH
from ...language.names import primary_language
from ...ranker.results import Verdict, Verification
from ..project import Project
from . import options
from .answers import (
    VERDICT_COLUMNS,
    output_format,
    print_verification,
    printable,
    quotations,
    require_decoded,
    sentence,
    verdict_cells,
)
from .output import note, print_json, print_table, report

_FAULTS = (Verdict.REJECTED, Verdict.DOUBTFUL)
_ORDER = (*_FAULTS, Verdict.UNSEEN, Verdict.USED, Verdict.USUAL, Verdict.ADMITTED, Verdict.ACCEPTED)


@click.command("verify")
@click.argument("pair", nargs=-1, metavar="[TERM TRANSLATION]")
@click.option(
    "--pairs",
    "file",
    type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path),
    help="A sheet of two columns, or a term base; - for standard input.",
)
@click.option(
    "--from",
    "source",
    metavar="LANG",
    type=primary_language,
    help="The terms' language.  [default: en, or the file's first]",
)
@output_format
@quotations
@sentence
@click.option("--encoding", metavar="NAME", default="", help="Of a file that is not in Unicode, such as mac-roman.")
@click.option("--strict", is_flag=True, help="End with code 1 if a pair is doubtful or rejected.")
@options.to
@options.termbase
@options.prefer
@options.pass_project
def command(
    project: Project,
    pair: tuple[str, ...],
    file: Path | None,
    source: str | None,
    style: str,
    evidence: int,
    context: str,
    encoding: str,
    strict: bool,
) -> None:
    """Judge a translation, or all those of a glossary: do the papers use it for this term?"""
    if len(pair) != (0 if file else 2):
        raise click.UsageError("Give a term and a translation, each in quotes, or else a file with --pairs.")
    require_decoded([*pair, context], "--pairs")
    read = project.review.pairs_in(file, source=source, encoding=encoding) if file else None
    if read:
        pairs, source, project = read.pairs, read.source, project.using(to=read.target)
    else:
        pairs = ((pair[0], pair[1]),)
    is_quoted = style == "json" or (style == "table" and not file)
    found = project.verify_all(pairs, source=source or ENGLISH, evidence=evidence * is_quoted, context=context)
    verified = list(track(found, "Verifying", len(pairs)))
    if style == "json":
        print_json(verified)
    elif style == "tsv":
        _print_tsv(verified)
    elif file:
        _print_audit(verified)
    else:
        print_verification(verified[0])
    report(read.problems if read else ())
    if strict and any(each.verdict in _FAULTS for each in verified):
        raise click.exceptions.Exit(1)


def _print_tsv(verified: Sequence[Verification]) -> None:
    rows: list[Cells] = [["term", "translation", *VERDICT_COLUMNS]]
    rows += ([each.term, each.translation, *verdict_cells(each)] for each in verified)
    click.echo(delimited(rows, "\t").encode(errors="replace"), nl=False)


def _print_audit(verified: Sequence[Verification]) -> None:
    """A table with the rejected and doubtful pairs first, and the count of each verdict."""
    rows = (
        (printable(each.term), printable(each.translation), each.verdict, printable(each.reason))
        for each in sorted(verified, key=lambda each: _ORDER.index(each.verdict))
    )
    print_table(["Term", "Translation", "Verdict", "Reason"], rows)
    counts = Counter(each.verdict for each in verified)
    note(", ".join(f"{counts[verdict]:,} {verdict}" for verdict in _ORDER if counts[verdict]) + ".")
