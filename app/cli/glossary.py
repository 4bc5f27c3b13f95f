"""`termclue glossary`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from ...glossary.entries import MIN_CONFIDENCE, GlossaryEntry
from ...glossary.exports.registry import FORMATS, export, export_warnings, format_of
from ...glossary.forms import one_line
from ...language.analyzers import ENGLISH, analyzer
from ...language.names import primary_language
from ..project import Project
from . import export_file, options
from .output import note

_NAMED = 20  # Terms that a message names.


@click.command("glossary")
@click.argument("manuscript", required=False, type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@export_file.output
@export_file.style
@click.option(
    "--terms",
    type=click.Path(exists=True, dir_okay=False, allow_dash=True),
    help="Just these terms: a text file with one on each line, or a spreadsheet.",
)
@click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    default=MIN_CONFIDENCE,
    show_default=True,
    help="A term with no translation this sure is left open.",
)
@click.option(
    "--from", "source", metavar="LANG", type=primary_language, help="The terms' language. By default it is detected."
)
@options.to
@click.option("--all-languages", is_flag=True, help="From English into all the project's languages, in one entry.")
@options.termbase
@options.prefer
@options.pass_project
def command(
    project: Project,
    manuscript: str | None,
    output: Path,
    style: str | None,
    terms: str | None,
    min_confidence: float,
    source: str | None,
    all_languages: bool,
) -> None:
    """Make a term base for a manuscript, a list of terms, or the whole corpus.

    A manuscript is a txt, Markdown, DOCX, ODT, RTF, LaTeX, HTML or PDF file, or the source side of an XLIFF job.
    """
    style = style or format_of(output)
    if manuscript == terms == "-":
        raise click.UsageError("The manuscript and the terms cannot both come from standard input.")
    if all_languages and (project.workspace.to or source not in (None, ENGLISH) or "-" in (manuscript, terms)):
        raise click.UsageError("--all-languages starts from English, takes no --to, and cannot read standard input.")
    views = [project.using(to=lang) for lang in project.languages()] if all_languages else [project]
    glossaries = [
        view.glossary(manuscript, source=source, min_confidence=min_confidence, terms=terms) for view in views
    ]
    if len(glossaries) > 1 and glossaries[0].source != ENGLISH:
        raise click.ClickException(f"{manuscript}: --all-languages needs a manuscript in English")
    keeps_open = FORMATS[style].for_review and len(glossaries) == 1
    for remark in dict.fromkeys(remark for glossary in glossaries for remark in glossary.notes):
        note(one_line(remark))
    for glossary in glossaries:
        if terms and glossary.left_out:
            note(f"Left out, as you decided in review: {_named(glossary.left_out)}.")
        if (manuscript or terms) and glossary.unsure and not keeps_open:
            lacking = f"{analyzer(glossary.target).name} translation of confidence {min_confidence:g} or more"
            note(f"Left out, with no {lacking}: {_named(glossary.unsure)}. A csv or xlsx glossary keeps them, as open.")
    written = [entry for each in glossaries for entry in (each.all_entries if keeps_open else each.entries)]
    if not written:  # The TBX schemas and DeepL allow no empty glossary.
        is_unsure = any(glossary.unsure for glossary in glossaries)
        reason = "no translation is sure enough; lower --min-confidence" if is_unsure else "no terms were found"
        raise click.ClickException(f"nothing was written: {reason}")
    content = glossaries if len(glossaries) > 1 else glossaries[0]
    place = export_file.write(export(content, style), output, export_warnings(content, style))
    note(f"Wrote {_counted(written)} to {place} ({FORMATS[style].label}).")


def _counted(entries: Sequence[GlossaryEntry]) -> str:
    terms, still_open = len({entry.term for entry in entries}), sum(entry.is_open for entry in entries)
    return f"{terms:,} term{'s' * (terms != 1)}" + f", {still_open:,} of them open," * bool(still_open)


def _named(entries: Iterable[GlossaryEntry]) -> str:
    commonest = sorted(entries, key=lambda entry: -entry.occurrences)
    more = f"; and {len(commonest) - _NAMED:,} more" * (len(commonest) > _NAMED)
    return "; ".join(one_line(entry.term) for entry in commonest[:_NAMED]) + more
