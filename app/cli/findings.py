"""The findings of `termclue check`, for a terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

import click

from ...glossary.checks.findings import DraftFault, DraftFinding, DraftReport, Severity
from ...glossary.checks.keywords import CorpusReport, Fault, Finding
from ...glossary.checks.output.reports import LABELS
from ...glossary.forms import one_line
from ...language.analyzers import analyzer
from ...ranker.evidence.snippets import Snippet, quote

_COLOURS = {Severity.CRITICAL: "red", Severity.MAJOR: "yellow", Severity.MINOR: "cyan"}


def draft_lines(report: DraftReport) -> Iterator[str]:
    """Each finding with its segment, the two sentences and one quotation."""
    for each in report.findings:
        place = one_line(f"Segment {each.segment}" if each.segment[:1].isdigit() else each.segment)
        label = click.style(f"{LABELS[each.fault]} ({each.severity})", fg=_COLOURS[each.severity])
        yield f"{click.style(place, bold=True)}: {label} {click.style(each.id, dim=True)}"
        if each.pair or each.segment == "keywords":
            yield f"    {_change(each.term, each.found, each)}"
        yield f"    {one_line(each.message)}"
        yield from (f"    {_marked(side)}" for side in (each.source, each.target) if side.text)
        yield from _evidence(each)
        yield ""


def corpus_lines(report: CorpusReport) -> Iterator[str]:
    """Each finding under its paper."""
    for _, of_paper in groupby(report.findings, lambda finding: finding.paper):
        first, *others = of_paper
        yield click.style(one_line(f"{first.title} {f'({first.year})' if first.year else ''}"), bold=True)
        yield click.style(one_line(f"{first.paper} {first.link}"), dim=True)
        for message, group in groupby([first, *others], lambda finding: finding.message):
            yield click.style(f"  {message}", fg="yellow")
            for each in filter(lambda finding: finding.keyword, group):
                change = _change(each.keyword, each.given, each) + ("" if each.suggestion else " → no suggestion")
                yield f"    {change} {click.style(each.id, dim=True)}"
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


def draft_summary(report: DraftReport) -> str:
    """Which checks ran and which could not, and the count of each fault."""
    counts = Counter(finding.fault for finding in report.findings)
    found = ", ".join(f"{fault} {counts[fault]:,}" for fault in DraftFault if counts[fault]) or "no findings"
    languages = f"from {analyzer(report.source).name} into {analyzer(report.target).name}"
    lines = [f"Checks that ran: {', '.join(report.ran) or 'none'}."]
    for reason, faults in groupby(report.skipped, report.skipped.__getitem__):
        lines.append(f"Not checked: {', '.join(faults)}, as {reason}.")
    checked = f"Checked {report.segments:,} segment{'s' * (report.segments != 1)} {languages}: {found}."
    return "\n".join([*lines, checked + _dismissed(report)])


def corpus_summary(report: CorpusReport, only: Sequence[str]) -> str:
    """How many papers have each of the faults that were asked for."""
    papers = Counter(fault for _, fault in {(finding.paper, finding.fault) for finding in report.findings})
    counts = ", ".join(f"{fault} {papers[fault]:,}" for fault in map(Fault, only or Fault))
    return f"Papers with each fault: {counts}.{_dismissed(report)}"


def _dismissed(report: DraftReport | CorpusReport) -> str:
    return f" Dismissed: {len(report.dismissed):,}." if report.dismissed else ""
