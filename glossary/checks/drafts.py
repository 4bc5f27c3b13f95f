"""The check of a draft, from its texts to its findings. This is the place to start reading.

Sentences are aligned first. The checks of meaning then read each segment with no papers, and the checks of terms add
what the user's decisions and the papers say.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...language.translation_checks.cues import cues
from ...ranker.terms import Direction
from .alignment.bitext import Positions, Segment, overlap
from .alignment.occurrences import TermFault, find_occurrences
from .alignment.pairing import pair_paragraphs, pair_segments
from .alignment.words import SentencePair
from .faults.acronyms import abandoned_acronyms
from .faults.completeness import incomplete_translations, untranslated_text
from .faults.consistency import inconsistent_translations
from .faults.names import changed_literals, changed_names
from .faults.polarity import changed_polarity
from .faults.quantities import changed_quantities
from .faults.reporting import Draft, Located
from .faults.swaps import swapped_terms
from .faults.termbase import TermBase
from .faults.unusual import unusual_translations
from .findings import DraftFault, DraftFinding, finding_id
from .look_ups import References

# Where two of these mark the same words, the first is reported.
_CHECKS_OF_MEANING = (
    changed_literals,
    abandoned_acronyms,
    changed_names,
    changed_quantities,
    untranslated_text,
    changed_polarity,
    swapped_terms,
    incomplete_translations,
)


def check_segments(segments: Sequence[Segment], references: References) -> list[DraftFinding]:
    """The findings about texts that are already side by side, in the draft's order."""
    return _findings(pair_segments(segments, references.store, references.direction), {}, references)


def check_paragraphs(source: Sequence[str], target: Sequence[str], references: References) -> list[DraftFinding]:
    """The findings about a text and its translation, whose paragraphs need not correspond one to one."""
    return _findings(*pair_paragraphs(source, target, references.store, references.direction), references)


def skipped_checks(references: References) -> dict[DraftFault, str]:
    """The faults that cannot be looked for, each with the reason."""
    direction, skipped = references.direction, {}
    foreign = direction.languages[1]
    known, no_list = cues(foreign.code), f"termclue has no cue words for {foreign.name}"
    if not known.negation:
        skipped[DraftFault.NEGATION] = no_list
    if not known.contrasts:
        skipped[DraftFault.OPPOSITE] = no_list
    if not known.fixed_order:
        skipped[DraftFault.SWAPPED] = f"the order of words in {foreign.name} may not tell their roles"
    if not references.decisions.terms(direction):
        skipped |= dict.fromkeys((DraftFault.FORBIDDEN, DraftFault.UNUSED), f"there is no term base for {foreign.name}")
    if not references.look_ups:
        skipped |= dict.fromkeys((DraftFault.UNUSUAL, DraftFault.INCONSISTENT), f"no {foreign.name} papers are indexed")
    return skipped


def _findings(
    pairs: Sequence[SentencePair], omitted: dict[SentencePair, DraftFinding], references: References
) -> list[DraftFinding]:
    segments = [list(group) for _, group in groupby(pairs, lambda pair: pair.segment)]
    draft = [kept for segment in segments if (kept := [pair for pair in segment if pair not in omitted])]
    skipped, found = skipped_checks(references), defaultdict[SentencePair, list[DraftFinding]](list)
    for pair, finding in (each for check in _CHECKS_OF_MEANING for each in check(draft)):
        if finding.fault not in skipped and not any(_repeats(finding, earlier) for earlier in found[pair]):
            found[pair].append(finding)
    for pair, finding in (*omitted.items(), *_term_findings(draft, references)):
        copied = (each for each in found[pair] if each.fault is DraftFault.UNTRANSLATED)
        if not any(_repeats(finding, each) for each in copied):
            found[pair].append(finding)
    findings = []
    for segment in segments:
        text = finding_id(*(side.text for pair in segment for side in (pair.source, pair.target)))
        ordered = (each for pair in segment for each in sorted(found[pair], key=_place))
        findings += [replace(each, id=finding_id(each.id, text)) for each in _distinct(ordered, references.direction)]
    return findings


def _term_findings(draft: Draft, references: References) -> Iterator[Located]:
    """The user's decisions are applied first. The papers judge the terms that those do not settle."""
    termbase, faults = TermBase(references.decisions, references.direction), []
    settled: dict[SentencePair, list[Positions]] = defaultdict(list)
    for occurrence, fault in (each for segment in draft for each in termbase.check(segment)):
        settled[occurrence.pair].append(occurrence.span)
        faults += [fault] if fault else []
    if look_ups := references.look_ups:
        pairs = [pair for segment in draft for pair in segment]
        renderings = [
            each.rendered
            for each in find_occurrences(pairs, look_ups.store, look_ups.direction.source)
            if each.rendered and not any(overlap(each.span, span) for span in settled[each.pair])
        ]
        unusual = _apart(unusual_translations(renderings, look_ups))
        inconsistent = inconsistent_translations(renderings, {each.occurrence for each in unusual}, look_ups)
        faults += _apart([*unusual, *sorted(inconsistent, key=lambda fault: -len(fault.occurrence.span))])
    suggested = references.suggestions(fault.occurrence.term for fault in faults)
    return ((fault.occurrence.pair, fault.finding(suggested.get(fault.occurrence.term))) for fault in faults)


def _apart(faults: Iterable[TermFault]) -> list[TermFault]:
    """Of the faults whose terms overlap, the first."""
    kept: dict[SentencePair, list[TermFault]] = defaultdict(list)
    for fault in faults:
        earlier = kept[fault.occurrence.pair]
        if not any(overlap(fault.occurrence.span, each.occurrence.span) for each in earlier):
            earlier.append(fault)
    return [fault for found in kept.values() for fault in found]


def _repeats(finding: DraftFinding, earlier: DraftFinding) -> bool:
    """Whether a finding's marks lie within those of an earlier one, as the 2 of a changed "BRCA2" does."""
    sides = (finding.source, earlier.source), (finding.target, earlier.target)
    return all(any(a <= start and end <= b for a, b in old.marks) for new, old in sides for start, end in new.marks)


def _place(finding: DraftFinding) -> tuple[tuple[int, int], ...]:
    return finding.target.marks or finding.source.marks


def _distinct(findings: Iterable[DraftFinding], direction: Direction) -> Iterator[DraftFinding]:
    """A fault that a segment repeats is reported once."""
    seen = set()
    for each in findings:
        is_term = each.fault in (DraftFault.UNUSED, DraftFault.FORBIDDEN, DraftFault.UNUSUAL, DraftFault.INCONSISTENT)
        words = (direction.source.key(each.term), direction.target.key(each.found)) if is_term else each.message
        same = each.fault, words, each.source.text if each.fault is DraftFault.NEGATION or not each.term else ""
        if same not in seen:
            seen.add(same)
            yield each
