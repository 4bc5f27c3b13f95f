"""The check of a draft, from its texts to its findings. This is the place to start reading."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ...ranker.terms import Direction
from .alignment.bitext import Segment, Span, overlap
from .alignment.occurrences import Doubt, find_occurrences
from .alignment.pairing import pair_paragraphs, pair_segments
from .alignment.words import SentencePair
from .faults.consistency import inconsistent_translations
from .faults.numbers import differing_numbers
from .faults.termbase import TermBase
from .faults.unusual import unusual_translations
from .findings import DraftFinding
from .look_ups import LookUps


def check_segments(segments: Sequence[Segment], look_ups: LookUps) -> list[DraftFinding]:
    """The findings about texts that are already side by side."""
    return _findings(pair_segments(segments, look_ups.store, look_ups.direction), {}, look_ups)


def check_paragraphs(source: Sequence[str], target: Sequence[str], look_ups: LookUps) -> list[DraftFinding]:
    """The findings about a text and its translation, whose paragraphs need not correspond one to one."""
    return _findings(*pair_paragraphs(source, target, look_ups.store, look_ups.direction), look_ups)


def _findings(
    pairs: Sequence[SentencePair], omitted: dict[SentencePair, DraftFinding], look_ups: LookUps
) -> list[DraftFinding]:
    """In the draft's order. A fault that a segment repeats is reported once."""
    segments = [list(group) for _, group in groupby(pairs, lambda pair: pair.segment)]
    found: dict[SentencePair, list[DraftFinding]] = defaultdict(list, {pair: [each] for pair, each in omitted.items()})
    doubts = _doubts(segments, look_ups)
    suggested = look_ups.suggestions(doubt.occurrence.term for doubt in doubts)
    for doubt in doubts:
        found[doubt.occurrence.pair].append(doubt.finding(suggested.get(doubt.occurrence.term)))
    for segment in segments:
        for pair, finding in differing_numbers([pair for pair in segment if pair not in omitted]):
            found[pair].append(finding)
    ordered = ([each for pair in segment for each in sorted(found[pair], key=_place)] for segment in segments)
    return [finding for findings in ordered for finding in _distinct(findings, look_ups.direction)]


def _doubts(segments: Sequence[Sequence[SentencePair]], look_ups: LookUps) -> list[Doubt]:
    """The decisions have the first word on a term, and the field's usage and the draft's own the second."""
    termbase, doubts = TermBase(look_ups.reviewed.decisions, look_ups.direction), []
    settled: dict[SentencePair, list[Span]] = defaultdict(list)
    for occurrence, doubt in (each for segment in segments for each in termbase.check(segment)):
        settled[occurrence.pair].append(occurrence.span)
        doubts += [doubt] if doubt else []
    pairs = [pair for segment in segments for pair in segment]
    renderings = [
        each.rendered
        for each in find_occurrences(pairs, look_ups.store, look_ups.direction.source)
        if each.rendered and not any(overlap(each.span, span) for span in settled[each.pair])
    ]
    unusual = _apart(unusual_translations(renderings, look_ups))
    inconsistent = inconsistent_translations(renderings, {each.occurrence for each in unusual}, look_ups)
    return doubts + _apart(sorted([*inconsistent, *unusual], key=lambda doubt: -len(doubt.occurrence.span)))


def _apart(doubts: Iterable[Doubt]) -> list[Doubt]:
    """Of the doubts about terms that overlap, the first."""
    kept: dict[SentencePair, list[Doubt]] = defaultdict(list)
    for doubt in doubts:
        earlier = kept[doubt.occurrence.pair]
        if not any(overlap(doubt.occurrence.span, each.occurrence.span) for each in earlier):
            earlier.append(doubt)
    return [doubt for found in kept.values() for doubt in found]


def _place(finding: DraftFinding) -> tuple[tuple[int, int], ...]:
    return finding.target.marks or finding.source.marks


def _distinct(findings: Iterable[DraftFinding], direction: Direction) -> Iterator[DraftFinding]:
    seen = set()
    for finding in findings:
        same = finding.fault, direction.source.key(finding.term), direction.target.key(finding.found)
        if same not in seen or not finding.term:
            seen.add(same)
            yield finding
