"""`termclue check`."""

from pathlib import Path

import click

from ...core.files import write_atomically
from ...glossary.checks.findings import DraftFault, DraftReport
from ...glossary.checks.keywords import CorpusReport, Fault
from ...glossary.checks.output.reports import FORMATS, export_findings
from ...glossary.forms import one_line
from ..project import Project
from . import options
from .findings import corpus_lines, corpus_summary, draft_lines, draft_summary
from .output import note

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
    help="By default, what the output's suffix says, or else table. docx is a copy of the checked file with comments.",
)
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path), help="The file to write."
)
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
    strict: bool,
    source: str | None,
) -> None:
    """Check a translation, a submission, or the keywords of the corpus.

    FILE is XLIFF, TMX or a table of two columns; or a paper with its title, abstract and keywords in two languages; or
    a document, whose TRANSLATION follows. With no FILE, find the corpus's keywords whose translation is missing or
    doubtful.
    """
    style = _format(style, output, translation or file)
    if output and output.exists() and any(each and output.samefile(each) for each in (file, translation)):
        raise click.UsageError("The findings would overwrite the file that is checked; choose another file for -o.")
    if (file and where) or (source and not file):
        raise click.UsageError("--where is for the check of the corpus, and --from for that of a file.")
    report: DraftReport | CorpusReport
    if file:
        report = project.check_draft(file, translation, source=source, faults=only)
        lines, summary = draft_lines(report), draft_summary(report)
    else:
        report = project.check_corpus(where, faults=only)
        lines, summary = corpus_lines(report), corpus_summary(report, only)
    if style == "table":
        _write("".join(f"{line}\n" for line in lines), output)
    else:
        checked = translation or file
        document = checked.read_bytes() if checked and style == "docx" else None
        _write(export_findings(report if isinstance(report, DraftReport) else report.findings, style, document), output)
    note("\n".join([*map(one_line, report.notes), summary]))
    if strict and report.findings:
        raise click.exceptions.Exit(1)


def _format(style: str, output: Path | None, checked: Path | None) -> str:
    """The format to write. Whatever stands in its way is said before the work, and not after it."""
    is_default = click.get_current_context().get_parameter_source("style") is click.core.ParameterSource.DEFAULT
    if is_default and output and (suffix := output.suffix.lower().removeprefix(".")) not in ("", "txt"):
        if suffix not in FORMATS:
            raise click.UsageError(f"There is no format {suffix!r}; name the file .{', .'.join(FORMATS)} or .txt.")
        style = suffix
    if style in ("xlsx", "docx") and not output:
        raise click.UsageError(f"The format {style} needs a file to write; name it with -o.")
    if style == "docx" and not (checked and checked.suffix.lower() == ".docx"):
        raise click.UsageError("Comments go into a copy of the checked file, which must be a DOCX; try xlsx.")
    if output and not output.parent.is_dir():
        raise click.ClickException(f"{output}: there is no folder {output.parent}")
    return style


def _write(content: str | bytes, output: Path | None) -> None:
    if output is None or str(output) == "-":
        click.echo(content, nl=False)
        return
    data = content if isinstance(content, bytes) else click.unstyle(content).encode()
    if output.exists() and not output.is_file():  # A pipe or a device, which must not be replaced.
        output.write_bytes(data)
    else:
        write_atomically(output.resolve(), data)
