"""`termclue check`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

import click

from ...core.files import write_atomically
from ...glossary.checks.findings import DraftFault, DraftFinding, DraftReport
from ...glossary.checks.keywords import Fault, Finding
from ...glossary.checks.reports import FORMATS, LABELS, export_findings
from ...glossary.forms import one_line
from ...language.analyzers import analyzer
from ...ranker.evidence.snippets import Snippet, quote
from ..project import Project
from . import options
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
@click.pass_obj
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
    result = (
        project.check_draft(file, translation, source=source, faults=only)
        if file
        else project.check(where, faults=only)
    )
    findings: Sequence[DraftFinding | Finding] = result.findings if isinstance(result, DraftReport) else result
    if style == "table":
        table = "".join(
            f"{line}\n" for line in (_draft_lines(result) if isinstance(result, DraftReport) else _corpus_lines(result))
        )
        _write(table, output)
    else:
        checked = translation or file
        _write(export_findings(result, style, checked.read_bytes() if checked and style == "docx" else None), output)
    note(_draft_summary(result) if isinstance(result, DraftReport) else _corpus_summary(result, only))
    if strict and findings:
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


def _draft_lines(report: DraftReport) -> Iterator[str]:
    for segment, findings in groupby(report.findings, lambda finding: finding.segment):
        yield click.style(one_line(f"Segment {segment}" if segment[:1].isdigit() else segment), bold=True)
        for each in findings:
            yield f"  {click.style(LABELS[each.fault], fg='yellow')}: {_change(each.term, each.found, each)}".rstrip(
                ": "
            )
            yield f"    {one_line(each.message)}"
            yield from (f"    {_marked(side)}" for side in (each.source, each.target) if side.text)
            yield from _evidence(each)
        yield ""


def _corpus_lines(findings: Iterable[Finding]) -> Iterator[str]:
    for _, of_paper in groupby(findings, lambda finding: finding.paper):
        first, *others = of_paper
        yield click.style(one_line(f"{first.title} {f'({first.year})' if first.year else ''}"), bold=True)
        yield click.style(one_line(f"{first.paper} {first.link}"), dim=True)
        for message, group in groupby([first, *others], lambda finding: finding.message):
            yield click.style(f"  {message}", fg="yellow")
            for each in filter(lambda finding: finding.keyword, group):
                yield f"    {_change(each.keyword, each.given, each)}{'' if each.suggestion else ' → no suggestion'}"
                yield from _evidence(each)
        yield ""


def _change(term: str, found: str, finding: DraftFinding | Finding) -> str:
    confidence = "" if finding.confidence is None else f" ({finding.confidence:.0%})"
    given = " is given as ".join(f"“{text}”" for text in (term, found) if text)
    return one_line(f"{given} → {finding.suggestion}{confidence}" if finding.suggestion else given)


def _marked(sentence: Snippet) -> str:
    """The sentence, shortened around its first mark, which is underlined."""
    if not sentence.marks:
        return one_line(sentence.text)
    short = quote(sentence.field, sentence.text, sentence.marks[:1])
    ((start, end),) = short.marks
    before, mark, after = (
        one_line(f"|{part}|")[1:-1] for part in (short.text[:start], short.text[start:end], short.text[end:])
    )
    return before + click.style(mark, underline=True) + after


def _evidence(finding: DraftFinding | Finding) -> Iterator[str]:
    for each in finding.evidence[:1]:
        yield click.style(f"      {one_line(f'{each.translation.text} — {each.link or each.paper}')}", dim=True)


def _draft_summary(report: DraftReport) -> str:
    counts = Counter(finding.fault for finding in report.findings)
    found = ", ".join(f"{fault} {counts[fault]:,}" for fault in DraftFault if counts[fault]) or "no findings"
    languages = f"from {analyzer(report.source).name} into {analyzer(report.target).name}"
    return "\n".join(
        [*report.notes, f"Checked {report.segments:,} segment{'s' * (report.segments != 1)} {languages}: {found}."]
    )


def _corpus_summary(findings: Sequence[Finding], only: Sequence[str]) -> str:
    papers = Counter(fault for _, fault in {(finding.paper, finding.fault) for finding in findings})
    return f"Papers with each fault: {', '.join(f'{fault} {papers[fault]:,}' for fault in map(Fault, only or Fault))}."
