"""Two terms that changed places, as in "the effect of A on B" for "the effect of B on A"."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from ....language.text import Span
from ....language.translation_checks.cues import cues, gazetteer
from ..alignment.bitext import Sentence
from ..alignment.words import STRONG, SentencePair
from ..findings import DraftFault
from .reporting import Draft, Located, located

_FREE_ORDER = re.compile(r"[,;:()]|['’]s\b")
_LEEWAY = 1  # Content words by which the rest of the two sentences may differ.


@dataclass(frozen=True)
class _Anchor:
    """Words that stand together in the source, and the words that surely translate them, as word positions."""

    source: range
    target: range


def swapped_terms(draft: Draft) -> Iterator[Located]:
    """The sentences whose anchors are all in order, but for two noun phrases that each stand in the other's place."""
    for pair in (pair for segment in draft for pair in segment):
        if pair.is_term or not all(cues(side.lang.code).fixed_order for side in pair.sides):
            continue
        anchors = _anchors(pair)
        in_target = sorted(anchors, key=lambda each: each.target.start)
        moved = [each for each, other in zip(anchors, in_target, strict=True) if each != other]
        if len(moved) == 2 and _is_swap(pair, moved[0], moved[1], (moved[0], moved[1]) in set(pairwise(anchors))):
            source = [_span(pair.source, each.source) for each in moved]
            target = [_span(pair.target, each.target) for each in reversed(moved)]
            first, second = (pair.source.written(each.source) for each in moved)
            yield located(DraftFault.SWAPPED, pair, source, target, f"“{first}” and “{second}” have changed places.")


def _anchors(pair: SentencePair) -> list[_Anchor]:
    """Strong links between words that occur once. Those in one noun compound are merged, as its order may turn."""
    source, target = pair.sides
    counts, anchors = [Counter(side.words) for side in pair.sides], list[_Anchor]()
    for i, j in sorted(pair.links):
        if pair.strengths[i, j] < STRONG or counts[0][source.words[i]] > 1 or counts[1][target.words[j]] > 1:
            continue
        new = _Anchor(range(source.content[i], source.content[i] + 1), range(target.content[j], target.content[j] + 1))
        last = anchors[-1] if anchors else None
        if last and (_is_compound(source, last.source, new.source) or _is_compound(target, last.target, new.target)):
            anchors[-1] = _Anchor(_hull(last.source, new.source), _hull(last.target, new.target))
        else:
            anchors.append(new)
    return anchors


def _is_compound(sentence: Sentence, first: range, second: range) -> bool:
    return sentence.nominal.issuperset(_hull(first, second))


def _is_swap(pair: SentencePair, first: _Anchor, second: _Anchor, are_neighbours: bool) -> bool:
    """Whether the sentences are built alike around the two, and no passive or free order explains the change."""
    frames = []
    for side, before, after in ((pair.source, first.source, second.source), (pair.target, second.target, first.target)):
        known = cues(side.lang.code)
        between = side.text[side.offsets[before[-1]][1] : side.offsets[after[0]][0]]
        links = [key for key in side.keys[before.stop : after.start] if key != side.lang.genitive]
        is_free = _FREE_ORDER.search(between) or any(gazetteer(known.coordinators).find(between))
        if not side.nominal.issuperset((before[-1], after[-1])) or not links or (is_free and are_neighbours):
            return False
        if any(gazetteer(known.passive).find(between)):
            return False
        frames.append(_frame(side, before, after))
    return (
        frames[0][1] == frames[1][1]
        and sum(abs(a - b) for a, b in zip(frames[0][0], frames[1][0], strict=True)) <= _LEEWAY
    )


def _frame(sentence: Sentence, first: range, second: range) -> tuple[list[int], bool]:
    """The content words before, between and after two phrases, counted, and whether the first has a preposition."""
    parts = range(first.start), range(first.stop, second.start), range(second.stop, len(sentence.keys))
    start = max((position + 1 for position in sentence.content if position < first.start), default=0)
    is_governed = not sentence.lang.connectors.isdisjoint(sentence.keys[start : first.start])
    return [sum(position in part for position in sentence.content) for part in parts], is_governed


def _hull(first: range, second: range) -> range:
    return range(min(first.start, second.start), max(first.stop, second.stop))


def _span(sentence: Sentence, words: range) -> Span:
    return sentence.offsets[words[0]][0], sentence.offsets[words[-1]][1]
