"""A paper's title, abstract and keywords as segments, and the parts that it has in only one language."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...core.arrays import Floats
from ...core.paper import Paper
from ...indexer.alignment.keyword_pairs import pairing_chances
from ...language.analyzers import Analyzer
from ...language.translation_checks.literals import as_written
from ...ranker.evidence.snippets import Snippet
from ..forms import without_parenthetical
from .alignment.bitext import Segment, Sentence
from .alignment.word_table import WordTable
from .drafts import check_segments
from .findings import DraftFault, DraftFinding
from .look_ups import References

PARTS = ("title", "abstract", "keywords")
_SEPARATOR = "; "


def check_submission(paper: Paper, references: References) -> tuple[list[DraftFinding], int]:
    """The findings, in the order of the parts, and the number of segments that were compared."""
    source, target = references.direction.source, references.direction.target
    segments, findings = [], []
    for part, texts in (("title", paper.title), ("abstract", paper.abstract)):
        if source.code in texts and target.code in texts:
            segments.append(Segment(part, texts[source.code], texts[target.code]))
        elif source.code in texts or target.code in texts:
            lacking = target if source.code in texts else source
            left, right = (_snippet(part, lang, texts.get(lang.code, "")) for lang in (source, target))
            findings.append(
                DraftFinding(DraftFault.MISSING, part, "", "", "", f"There is no {lacking.name} {part}.", left, right)
            )
    own, other = ([as_written(each) for each in paper.keywords.get(lang.code, ())] for lang in (source, target))
    paired = _paired(own, other, references)
    segments += [Segment("keywords", without_parenthetical(a), without_parenthetical(b), True) for a, b in paired]
    findings += check_segments(segments, references)
    findings += _unpaired(own, other, paired, references)
    return [
        replace(each, source=_in_list(each.source, own), target=_in_list(each.target, other))
        if each.segment == "keywords"
        else each
        for each in sorted(findings, key=lambda each: PARTS.index(each.segment))
    ], len(segments)


def _paired(own: Sequence[str], other: Sequence[str], references: References) -> list[tuple[str, str]]:
    """The keywords that translate each other, paired as the index pairs a paper's lists."""
    if not own or not other:
        return []
    if not references.store and len(own) == len(other):
        return list(zip(own, other, strict=True))  # Spelling alone cannot tell that the order is another.
    direction = references.direction
    left = [Sentence.of(without_parenthetical(each), direction.source).words for each in own]
    right = [Sentence.of(without_parenthetical(each), direction.target).words for each in other]
    table = WordTable.of(references.store, direction, sum(left, ()), sum(right, ()))
    chances = pairing_chances(np.array([[_likeness(table.strengths(a, b)) for b in right] for a in left]))
    return [(own[i], other[j]) for i, j in np.argwhere(chances > 0.5).tolist()]


def _likeness(strengths: Floats) -> float:
    """The mean strength of each word's best link, from both sides."""
    return float(strengths.max(axis=0).mean() + strengths.max(axis=1).mean()) / 2 if strengths.size else 0


def _unpaired(
    own: Sequence[str], other: Sequence[str], paired: Sequence[tuple[str, str]], references: References
) -> Iterator[DraftFinding]:
    source, target = references.direction.source, references.direction.target
    alone = [without_parenthetical(each) for each in own if all(each != pair[0] for pair in paired)]
    suggested = references.suggestions(alone)
    for term in alone:
        message = f"The {target.name} keywords lack this one." if other else f"There are no {target.name} keywords."
        sides = _snippet("keywords", source, term, marked=True), _snippet("keywords", target, "")
        finding = DraftFinding(DraftFault.MISSING, "keywords", term, "", "", message, *sides)
        if first := suggested.get(term):
            finding = replace(finding, suggestion=first.text, confidence=first.confidence, evidence=first.evidence)
        yield finding
    for found in (each for each in other if all(each != pair[1] for pair in paired)):
        sides = _snippet("keywords", source, ""), _snippet("keywords", target, found, marked=True)
        yield DraftFinding(
            DraftFault.MISSING, "keywords", "", found, "", f"The {source.name} keywords lack this one.", *sides
        )


def _snippet(part: str, lang: Analyzer, text: str, marked: bool = False) -> Snippet:
    return Snippet(f"{part}.{lang.code}", text, ((0, len(text)),) if marked else ())


def _in_list(snippet: Snippet, keywords: Sequence[str]) -> Snippet:
    """A keyword's snippet, widened to its whole list."""
    place = next((i for i, each in enumerate(keywords) if snippet.text in (each, without_parenthetical(each))), None)
    if place is None:
        return snippet
    shift = sum(len(each) + len(_SEPARATOR) for each in keywords[:place])
    return Snippet(snippet.field, _SEPARATOR.join(keywords), tuple((a + shift, b + shift) for a, b in snippet.marks))
