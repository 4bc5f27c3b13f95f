"""Two terms that changed places, as in "the effect of A on B" for "the effect of B on A"."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ....language.text import Span
from ....language.translation_checks.cues import cues, gazetteer
from ..alignment.bitext import Sentence
from ..alignment.words import STRONG, SentencePair
from ..findings import DraftFault
from .reporting import Draft, Located, located

_FARTHEST = 0.15  # Between the place of a term and the place that the other took, as shares of their sentences.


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
        if len(moved) == 2 and _is_swap(pair, *moved):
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


def _is_swap(pair: SentencePair, first: _Anchor, second: _Anchor) -> bool:
    """Not where the order is free, as around "and", nor where a passive, a genitive or a comma explains the change."""
    for side, before, after in ((pair.source, first.source, second.source), (pair.target, second.target, first.target)):
        known = cues(side.lang.code)
        between = side.text[side.offsets[before[-1]][1] : side.offsets[after[0]][0]]
        links = [key for key in side.keys[before.stop : after.start] if key != side.lang.genitive]
        if not side.nominal.issuperset((before[-1], after[-1])) or set(between) & set(",;:()'’") or not links:
            return False
        if any(gazetteer(f"{known.coordinators}, {known.passive}").find(between)):
            return False
    places = [(first.source, second.target), (second.source, first.target)]
    return all(abs(_place(pair.source, a) - _place(pair.target, b)) <= _FARTHEST for a, b in places)


def _place(sentence: Sentence, words: range) -> float:
    return sum(_span(sentence, words)) / 2 / len(sentence.text)


def _hull(first: range, second: range) -> range:
    return range(min(first.start, second.start), max(first.stop, second.stop))


def _span(sentence: Sentence, words: range) -> Span:
    return sentence.offsets[words[0]][0], sentence.offsets[words[-1]][1]
