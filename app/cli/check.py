"""`termclue check`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

import click

from ...glossary.checks.keywords import Fault, Finding
from ...glossary.exports.spreadsheets import delimited
from ...glossary.forms import one_line
from ..project import Project
from .output import note, print_json

_COLUMNS = ("paper", "title", "year", "link", "fault", "message", "source", "keyword", "given", "suggestion")


@click.command("check")
@click.option("--where", metavar="QUERY", help="Only the papers that match a field query, such as year:2024.")
@click.option("--only", multiple=True, type=click.Choice([fault.value for fault in Fault]), help="Only this fault.")
@click.option("--format", "style", type=click.Choice(["table", "tsv", "json"]), default="table", show_default=True)
@click.pass_obj
def command(project: Project, where: str | None, only: tuple[str, ...], style: str) -> None:
    """Find keywords whose translation is missing or doubtful."""
    findings = project.check(where, faults=only)
    if style == "json":
        print_json(findings)
    elif style == "tsv":
        rows = [(*_COLUMNS, "confidence", "evidence"), *map(_row, findings)]
        click.echo(delimited(rows, "\t").encode(), nl=False)
    else:
        for _, of_paper in groupby(findings, lambda finding: finding.paper):
            click.echo("\n".join(_lines(list(of_paper))) + "\n")
    papers = Counter(fault for _, fault in {(finding.paper, finding.fault) for finding in findings})
    counts = ", ".join(f"{fault} {papers[fault]:,}" for fault in map(Fault, only or Fault))
    note(f"Papers with each fault: {counts}.")


def _row(finding: Finding) -> list[str]:
    evidence = " ".join(each.link or each.paper for each in finding.evidence)
    return [str(cell or "") for cell in (*(getattr(finding, name) for name in _COLUMNS), finding.confidence, evidence)]


def _lines(findings: Sequence[Finding]) -> Iterator[str]:
    first = findings[0]
    yield click.style(one_line(f"{first.title} {f'({first.year})' if first.year else ''}"), bold=True)
    yield click.style(one_line(f"{first.paper} {first.link}"), dim=True)
    for message, group in groupby(findings, lambda finding: finding.message):
        yield click.style(f"  {message}", fg="yellow")
        for finding in filter(lambda finding: finding.keyword, group):
            given = f" is given as “{finding.given}”" if finding.given else ""
            suggestion = f"{finding.suggestion} ({finding.confidence:.0%})" if finding.suggestion else "no suggestion"
            yield "    " + one_line(f"“{finding.keyword}”{given} → {suggestion}")
            for each in finding.evidence[:1]:
                quoted = one_line(f"{each.translation.text} — {each.link or each.paper}")
                yield click.style(f"      {quoted}", dim=True)
