"""Quantities: a number with its unit and its comparison, as in "at least 5 mg/kg", or a time of day."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from math import prod

from ..analyzers import Analyzer
from ..text import UNSPACED, Span
from .cues import Negation, cues, gazetteer, labelled
from .gazetteer import Gazetteer, Mention
from .locales import separators
from .numbers import Form, Number, find_numbers
from .units import Unit, unit_after

_SYMBOLS = {"<": "<", ">": ">", "≤": "≤, ⩽, ≦, <=, =<", "≥": "≥, ⩾, ≧, >=", "=": "=", "±": "±, +/-, +-, +/−"}
_NEGATED = {"<": "≥", ">": "≤", "≤": ">", "≥": "<"}
_GAP = re.compile(rf" ?(?:(?P<word>[^\W\d{UNSPACED}]+)[ '’]|[{UNSPACED}]{{1,2}} ?)?(?:US)?[$€£¥]? ?")
_MINUTES = re.compile(r"(?::| ?h ?|[点时時])([0-5]\d)(?!\d)|\.([0-5]\d)(?!\d)")
_AFTER_HOUR = re.compile(r"\d:$")
_CONVERSION_ERROR = Fraction(1, 10)  # What rounding may cost, as from 4 weeks to a month, or from 5 miles to 8 km.


@dataclass(frozen=True)
class Quantity:
    """A number and what qualifies it. `span` covers all of that.

    `relations` are the readings of its comparison, among < ≤ = ≥ > ±. "Over 5" has two, and so has "more than 5" in a
    negated sentence. It `is_compared` if the comparison cannot be meant otherwise, as "over 5 years" can.
    """

    number: Number
    span: Span
    unit: Unit = ()
    relations: frozenset[str] = frozenset()
    is_compared: bool = False
    half_day: str = ""  # "am" or "pm".

    def has_value_of(self, other: "Quantity") -> bool:
        """Whether the two numbers are equal, whatever their units."""
        return not self.number.values.isdisjoint(other.number.values)

    def has_amount_of(self, other: "Quantity") -> bool:
        """Whether the two are equal once their units are converted. Only the factors that both have count."""
        if shared := min(len(self.unit), len(other.unit)):
            units = self.unit[:shared], other.unit[:shared]
            if sorted((f.dimension, f.power) for f in units[0]) != sorted((f.dimension, f.power) for f in units[1]):
                return False
            sizes = [prod((factor.size for factor in unit), start=Fraction(1)) for unit in units]
            shift = (units[0][0].zero - units[1][0].zero) / sizes[1]
            converted = [value * sizes[0] / sizes[1] + shift for value in self.number.values]
            is_exact = not shift and str(max(sizes) / min(sizes)).rstrip("0") == "1"
            error = 0 if is_exact or self.has_value_of(other) else _CONVERSION_ERROR
            return any(abs(a - b) <= error * abs(b) for a in converted for b in other.number.values)
        return self.has_value_of(other) and {self.half_day, other.half_day} != {"am", "pm"}


def find_quantities(text: str, lang: Analyzer, marks: frozenset[str]) -> list[Quantity]:
    """The quantities of a masked text, from left to right. `marks` are its decimal separators."""
    found: list[Quantity] = []
    for number in find_numbers(text, lang, marks):
        if found and number.start < found[-1].span[1] and found[-1].unit:  # The 2 of "m2".
            continue
        unit, end = unit_after(text, number.end, lang.code)
        is_decade = text.startswith("0s", number.end - 1) and min(number.values) % 10 == 0
        found.append(Quantity(number, (number.start, end), () if is_decade else unit))
    before = list(_comparisons(lang.code, after=False).find(text))
    return [_compared(each, before, text, lang) for each in _with_times(found, text, lang)]


def _with_times(quantities: list[Quantity], text: str, lang: Analyzer) -> Iterator[Quantity]:
    """An hour of the afternoon is also its number on the 24-hour clock, and the minutes of a full hour may go."""
    for each in quantities:
        number = each.number
        if text[number.start : number.end] == "00":
            yield replace(each, number=replace(number, form=Form.VAGUE), unit=())
            continue
        if _AFTER_HOUR.search(text, max(number.start - 2, 0), number.start) and _half_day(text, 0, number.end, lang):
            yield Quantity(number, (number.start, number.end))  # These minutes are no picometres.
            continue
        hour = number.parts[0] if len(number.parts) == 2 else number
        minutes = _MINUTES.match(text, hour.end)
        ends = [minutes.end()] if minutes else [number.end, each.span[1]]
        half_day = max(_half_day(text, hour.start, end, lang) for end in ends)
        if not half_day or not 1 <= min(hour.values) <= 12 or (number.parts and not minutes):
            yield replace(each, unit=()) if minutes and minutes[1] else each
            continue
        values = hour.values | {min(hour.values) % 12 + 12 * (half_day == "pm")}
        yield Quantity(replace(hour, values=values), (hour.start, hour.end), half_day=half_day)
        for rest in number.parts[1:]:
            yield Quantity(replace(rest, form=Form.FIGURES if any(rest.values) else Form.VAGUE), (rest.start, rest.end))


def _half_day(text: str, start: int, end: int, lang: Analyzer) -> str:
    """The marker follows the time, or in Chinese and Japanese precedes it."""
    language = cues(lang.code)
    for name, listing in (("am", f"a.m, a. m, {language.am}"), ("pm", f"p.m, p. m, {language.pm}")):
        markers, preceding = gazetteer(listing), text[max(start - 3, 0) : start].rstrip()
        if markers.at(text, end + text.startswith(" ", end)):
            return name
        if not preceding.isascii() and any(each.end == len(preceding) for each in markers.find(preceding)):
            return name
    return ""


def _compared(quantity: Quantity, before: list[Mention[str]], text: str, lang: Analyzer) -> Quantity:
    start, end = quantity.span
    cue = _comparisons(lang.code, after=True).at(text, end + text.startswith(" ", end))
    if not cue or not cue.labels:
        cue = next((each for each in reversed(before) if each.end <= start), None)
        gap = cue and _GAP.fullmatch(text, cue.end, start)
        if not cue or not gap or (gap["word"] and gap["word"].lower() not in lang.function_words):
            return quantity
    relations = set(cue.labels)
    if any(Negation.IMPLICIT not in each.labels for each in cues(lang.code).negations.find(text)):
        relations |= {_NEGATED.get(each, each) for each in relations if text[cue.start].isalpha()}
    span = min(start, cue.start), max(end, cue.end)
    return replace(quantity, span=span, relations=frozenset(relations), is_compared=len(cue.labels) == 1)


def has_comparison(text: str, lang: Analyzer) -> bool:
    """Whether a text has any word or sign of comparison, wherever it stands."""
    return any(
        each.labels - {"=", "±"} for after in (False, True) for each in _comparisons(lang.code, after).find(text)
    )


@cache
def _comparisons(code: str, after: bool) -> Gazetteer[str]:
    """A list's key holds all the relations that its words may mean: "<≤" for "under"."""
    lists = [cues(code).after_number] if after else [cues(code).before_number, _SYMBOLS]
    return Gazetteer((entry, relation) for each in lists for entry, key in labelled(each) for relation in key)


def comparison_spans(text: str, lang: Analyzer) -> list[Span]:
    """The quantities of a masked text that have a comparison or a unit, each with those words."""
    found = find_quantities(text, lang, separators(lang.code)[0])
    return [each.span for each in found if each.relations or (each.unit and each.number.form is not Form.VAGUE)]
