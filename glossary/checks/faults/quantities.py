"""Quantities that differ between a text and its translation: numbers, units and comparisons."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ....language.translation_checks.cues import cues
from ....language.translation_checks.numbers import Form, decimal_marks, is_spelt
from ....language.translation_checks.quantities import Quantity, find_quantities, has_comparison
from ....language.translation_checks.units import mentioned_dimensions
from ..alignment.bitext import Sentence
from ..alignment.words import SentencePair
from ..findings import DraftFault
from .reporting import Draft, Located, located

_Match = Callable[[Quantity, Quantity], bool]

_NEARBY = 3  # Sentences before and after, to which a translator may move a number.
_DIRECTION = {"<": "less", "≤": "less", ">": "more", "≥": "more", "=": "equal", "±": "around"}


def changed_quantities(draft: Draft) -> Iterator[Located]:
    """Quantities are paired within their sentences, and what is left over is sought in the sentences nearby."""
    if not draft:
        return
    sides = zip(*((pair.source, pair.target) for segment in draft for pair in segment), strict=True)
    left, right = (decimal_marks((each.masked for each in side), side[0].lang) for side in sides)
    for segment in draft:
        sources = [find_quantities(pair.source.masked, pair.source.lang, left) for pair in segment]
        targets = [find_quantities(pair.target.masked, pair.target.lang, right) for pair in segment]
        for i, pair in enumerate(segment):
            near = slice(max(i - _NEARBY, 0), i + _NEARBY + 1)
            in_source, in_target = ([each for found in side[near] for each in found] for side in (sources, targets))
            yield from _compared(pair, sources[i], targets[i], in_source, in_target)


def _compared(
    pair: SentencePair,
    source: Sequence[Quantity],
    target: Sequence[Quantity],
    in_source: Sequence[Quantity],
    in_target: Sequence[Quantity],
) -> Iterator[Located]:
    source, target = _parted(source, target), _parted(target, source)
    _take_pairs(source, target, lambda a, b: _is_same(a, b) and bool(a.unit) == bool(b.unit))
    for was, now in _take_pairs(source, target, Quantity.has_amount_of):
        if _comparisons_differ(was, now, pair):
            yield located(DraftFault.COMPARISON, pair, [was.span], [now.span])
        elif _lacks_unit(was, now, pair.target) or _lacks_unit(now, was, pair.source):
            yield located(DraftFault.UNIT, pair, [was.span], [now.span])
    for was, now in _take_pairs(source, target, lambda a, b: a.has_value_of(b) and _are_firm(a, b)):
        yield located(DraftFault.UNIT if was.unit else DraftFault.NUMBER, pair, [was.span], [now.span])
    dropped = [each for each in source if not _is_among(each, in_target, pair.target)]
    added = [each for each in target if not _is_among(each, in_source, pair.source)]
    dropped, added = _without_loose(dropped, target), _without_loose(added, source)
    source, target = ([each for each in side if each.number.form is not Form.VAGUE] for side in (source, target))
    if len(source) == len(target):
        changed = [
            (a, b) for a, b in zip(source, target, strict=True) if (a in dropped or b in added) and _are_firm(a, b)
        ]
        yield from (_number_finding(pair, [was], [now]) for was, now in changed)
        dropped = [each for each in dropped if all(each != was for was, _ in changed)]
        added = [each for each in added if all(each != now for _, now in changed)]
    dropped, added = ([each for each in side if each.number.form is Form.FIGURES] for side in (dropped, added))
    if dropped or added:
        yield _number_finding(pair, dropped, added)


def _take_pairs(source: list[Quantity], target: list[Quantity], match: _Match) -> list[tuple[Quantity, Quantity]]:
    """Removes matching pairs from the two lists, figures before words, and returns them."""
    pairs = []
    for was in sorted(source, key=lambda each: each.number.form.value):
        if matching := [each for each in target if match(was, each)]:
            pairs.append((was, now := min(matching, key=lambda each: each.number.form.value)))
            source.remove(was)
            target.remove(now)
    return pairs


def _is_same(was: Quantity, now: Quantity) -> bool:
    is_as_firm = (was.number.form is Form.VAGUE) == (now.number.form is Form.VAGUE)
    return is_as_firm and was.relations == now.relations and was.has_amount_of(now)


def _are_firm(was: Quantity, now: Quantity) -> bool:
    """Whether two numbers can stand for each other: both count something, or both are months, or both ordinals."""
    forms = {was.number.form, now.number.form}
    return Form.VAGUE not in forms and (len(forms) == 1 or Form.FIGURES in forms)


def _comparisons_differ(was: Quantity, now: Quantity, pair: SentencePair) -> bool:
    """Whether they exclude each other, or one side has a sure comparison and the other sentence has none at all."""
    if was.relations and now.relations:
        if was.is_compared and now.is_compared:
            return was.relations.isdisjoint(now.relations)
        return {_DIRECTION[each] for each in was.relations}.isdisjoint(_DIRECTION[each] for each in now.relations)
    compared, other = (was, pair.target) if was.relations else (now, pair.source)
    is_bound = compared.is_compared and compared.relations.isdisjoint("=±") and _are_firm(was, now)
    return is_bound and bool(cues(other.lang.code).before_number) and not has_comparison(other.masked, other.lang)


def _lacks_unit(measured: Quantity, bare: Quantity, sentence: Sentence) -> bool:
    """Whether a sentence names no unit of that kind anywhere. Ages and shares often go without theirs."""
    if not measured.unit or bare.unit or not _are_firm(measured, bare) or not cues(sentence.lang.code).units:
        return False
    if measured.unit[0].dimension in ("time", "share") or sentence.masked[bare.span[1] :][:2].strip().isalpha():
        return False  # The next word may be a unit that is not known.
    return measured.unit[0].dimension not in mentioned_dimensions(sentence.masked, sentence.lang.code)


def _is_among(quantity: Quantity, others: Sequence[Quantity], sentence: Sentence) -> bool:
    """Whether the other side has the quantity, or spells its number."""
    return any(quantity.has_value_of(each) or quantity.has_amount_of(each) for each in others) or any(
        is_spelt(value, sentence.masked, sentence.lang) for value in quantity.number.values
    )


def _parted(quantities: Sequence[Quantity], others: Sequence[Quantity]) -> list[Quantity]:
    """Reads a number as a list where the other side has just its parts: "F(2,45)" against "F(2, 45)"."""
    found = []
    for each in quantities:
        parts = [Quantity(part, (part.start, part.end)) for part in each.number.parts]
        is_list = parts and all(any(map(part.has_value_of, others)) for part in parts)
        found += parts if is_list and not any(map(each.has_value_of, others)) else [each]
    return found


def _without_loose(quantities: Sequence[Quantity], others: Sequence[Quantity]) -> list[Quantity]:
    """Drops the amounts that the other side may give loosely: "18 months" as "a year and a half"."""
    loose = {each.unit[0].dimension for each in others if each.unit and each.number.form is Form.VAGUE}
    firm = {each.unit[0].dimension for each in others if each.unit and each.number.form is not Form.VAGUE}
    return [each for each in quantities if not (each.unit and each.unit[0].dimension in loose - firm)]


def _number_finding(pair: SentencePair, dropped: Sequence[Quantity], added: Sequence[Quantity]) -> Located:
    source, target = ([(each.number.start, each.number.end) for each in side] for side in (dropped, added))
    _, finding = located(DraftFault.NUMBER, pair, source, target)
    return pair, replace(finding, suggestion=finding.term if finding.term.isdecimal() else "")
