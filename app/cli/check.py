"""`termclue check`."""

from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import click

from ...glossary.checks.findings import DraftFault, DraftReport
from ...glossary.checks.keywords import CorpusReport, Fault
from ...glossary.checks.output.reports import COPIES, FORMATS, copy_format, export_findings
from ...glossary.forms import one_line
from ..project import Project
from . import options, output_file
from .findings import corpus_lines, corpus_summary, draft_lines, draft_summary
from .output import note

_Report = TypeVar("_Report", DraftReport, CorpusReport)

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_FAULTS = list(dict.fromkeys(fault.value for fault in (*Fault, *DraftFault)))


@click.command("check")
@click.argument("file", required=False, type=_FILE)
@click.argument("translation", required=False, type=_FILE)
@click.option("--where", metavar="QUERY", help="Only the papers that match a field query, such as year:2024.")
@click.option("--only", multiple=True, type=click.Choice(_FAULTS), help="Only this fault.")
@click.option(
    "--format",
    "style",
    type=click.Choice(["table", *FORMATS]),
    default="table",
    help="By default, what the output's suffix says, or else table. docx and xliff annotate a copy of the file.",
)
@output_file.option()
@click.option("--dismiss", multiple=True, metavar="ID", help="Hide a finding for as long as its segment is unchanged.")
@click.option("--restore", multiple=True, metavar="ID", help="Report a dismissed finding again.")
@click.option("--dismissed", is_flag=True, help="List the dismissed findings instead.")
@click.option("--strict", is_flag=True, help="End with code 1 if there are findings.")
@click.option("--from", "source", metavar="LANG", help="The language that a draft was translated from. It is detected.")
@options.to
@options.termbase
@options.prefer
@options.pass_project
def command(
    project: Project,
    file: Path | None,
    translation: Path | None,
    where: str | None,
    only: tuple[str, ...],
    style: str,
    output: Path | None,
    dismiss: tuple[str, ...],
    restore: tuple[str, ...],
    dismissed: bool,
    strict: bool,
    source: str | None,
) -> None:
    """Check a translation, a submission, or the keywords of the corpus.

    FILE is XLIFF, TMX or a table of two columns; or a paper with its title, abstract and keywords in two languages; or
    a document, whose TRANSLATION follows. It needs no papers and no project. With no FILE, find the corpus's keywords
    whose translation is missing or doubtful.
    """
    style = _format(style, output, translation or file)
    if (file and where) or (source and not file):
        raise click.UsageError("--where is for the check of the corpus, and --from for that of a file.")
    project.dismiss(*dismiss)
    project.restore(*restore)
    if (dismiss or restore) and not (file or where):
        note(f"Findings dismissed: {len(dismiss)}. Restored: {len(restore)}.")
        return
    report: DraftReport | CorpusReport
    if file:
        report = _shown(project.check_draft(file, translation, source=source, faults=only), dismissed)
        lines, summary = draft_lines(report), draft_summary(report)
    else:
        report = _shown(project.check_corpus(where, faults=only), dismissed)
        lines, summary = corpus_lines(report), corpus_summary(report, only)
    if style == "table":
        _write("".join(f"{line}\n" for line in lines), output)
    else:
        checked = translation or file
        document = checked.read_bytes() if checked and style in COPIES else None
        _write(export_findings(report if isinstance(report, DraftReport) else report.findings, style, document), output)
    note("\n".join([*map(one_line, report.notes), summary]))
    if strict and report.findings:
        raise click.exceptions.Exit(1)


def _shown(report: _Report, dismissed: bool) -> _Report:
    return replace(report, findings=report.dismissed, dismissed=()) if dismissed else report


def _format(style: str, output: Path | None, checked: Path | None) -> str:
    """The format to write. A choice that cannot work is refused before the check."""
    is_default = click.get_current_context().get_parameter_source("style") is click.core.ParameterSource.DEFAULT
    if is_default and output and (suffix := output.suffix.lower().removeprefix(".")) not in ("", "txt"):
        style = copy_format(output.name) or suffix
        if style not in FORMATS:
            raise click.UsageError(f"There is no format {suffix!r}; name the file .{', .'.join(FORMATS)} or .txt.")
    if style in ("xlsx", "docx") and not output:
        raise click.UsageError(f"The format {style} needs a file to write; name it with -o.")
    if style in COPIES and not (checked and copy_format(checked.name) == style):
        raise click.UsageError(
            f"That format annotates a copy of the checked file, which must be {COPIES[style]}; try xlsx."
        )
    return style


def _write(content: str | bytes, output: Path | None) -> None:
    if output is None:
        click.echo(content, nl=False)
    else:
        output_file.write(content if isinstance(content, bytes) else click.unstyle(content).encode(), output)
