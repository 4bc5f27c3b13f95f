"""Numbers in figures and in words, and their values under a language's conventions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from functools import cache
from itertools import product
from unicodedata import normalize, numeric

from ..analyzers import ENGLISH, Analyzer
from ..text import UNSPACED, fold, has_unspaced
from .cues import cues, gazetteer, labelled
from .gazetteer import LETTER, Gazetteer
from .literals import FRACTIONS, RAISED
from .locales import month_names, scale_words, separators, spellings
from .units import unit_name_at

_EXPONENT = rf"(?:[⁺⁻]?[{RAISED[:10]}]{{1,3}}|\^[({{]?[-−+]?\d{{1,3}}[)}}]?)"
_FIGURES = re.compile(
    rf"""(?:(?P<whole>\d{{1,9}})\ ?)?(?P<glyph>[{FRACTIONS}])
    | (?:(?P<mixed>\d{{1,3}})[ ](?=[1-7][/⁄][2-8](?!\d)))?
      (?<![/\d])(?P<over>\d{{1,9}})[/⁄](?P<under>[1-9]\d{{0,8}})(?![/\d]|[.,]\d)
    | 10(?P<power>{_EXPONENT})
    | (?P<digits>
          [1-9]\d{{0,2}}(?P<mark>[., '’])\d{{3}}(?:(?P=mark)\d{{3}}){{0,9}}
          (?:(?!(?P=mark))[.,]\d{{1,30}})?(?![.,]?\d)                                  # 12,345.6
        | (?<!\d[.,])\d{{1,30}}[.,٫·]\d{{1,30}}(?![.,]?\d)                             # 3.14
        | (?<![\w.,)\]%])[.,]\d{{1,30}}                                                # .05
        | \d{{1,30}}                                                                   # Each of 1.2.2024
      )(?:\ ?[×x·⋅*]\ ?10(?P<times>{_EXPONENT}|[-−–]\d\d?)|[eE](?P<e>[-−+]?\d\d?)(?!\w))?
    | (?P<raised>[{RAISED[:10]}]{{1,3}})
    | (?<![^\W{UNSPACED}])(?P<roman>(?=[IVX])X{{0,3}}(?:IX|IV|V?I{{0,3}}))(?<=[IVX])(?:e|ème)?(?![^\W{UNSPACED}])""",
    re.VERBOSE,
)
_DECIMAL_MARK = re.compile(r"(?<![\d.,])(?:0(?=[.,]\d)|\d+(?=[.,]\d\d?(?![.,]?\d)))([.,])")
_MINUS = re.compile(rf"(?:^|(?<=[\s=(\[<>≤≥:;,~≈/{UNSPACED}]))(?:[-–]|− ?)$")
_RANGE_START = re.compile(r"[\d%°CF年月日岁歳] ?$")
_IN_A_NAME = re.compile(rf"{LETTER}-?$")  # "COVID-19"
_NO_QUANTITY = re.compile(r"\)|\s?[月월]")  # After the number of a list's item, or of a month.
_DECADE = re.compile(r"(?:1\d|20)\d0(?:['’]?s|er|年代|-[ех])")
_YEAR_AFTER = re.compile(r"(?:\d[./]\d\d?[./]|(?:19|20)\d\d[-–/])$")
_ABBREVIATED_SCALE = re.compile(r" ?(k|K|M|m|bn|B|Md)(?![A-Za-z])")
_ABBREVIATIONS = {"k": 3, "K": 3, "M": 6, "m": 6, "bn": 9, "B": 9, "Md": 9}
_ROMAN = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_LONGEST = 12  # Words of one number.
_LARGEST_SPELT = 10**6


class Form(Enum):
    """How a number is written, which says how freely a translation may treat it."""

    FIGURES = auto()  # It must be kept.
    WORDS = auto()  # It may be left out, as in "the two groups", but not changed. So may the next three.
    ORDINAL = auto()
    MONTH = auto()
    ROMAN = auto()
    VAGUE = auto()  # It may be no number at all: an article, a label, or part of a name.


@dataclass(frozen=True)
class Number:
    """A number and each value that it may have: in Spanish, "1,500" is 1.5 or 1500.

    `parts` are the numbers that it may be a list of: "2,45" in "F(2,45)", or "120/80".
    """

    start: int
    end: int
    values: frozenset[Fraction]
    form: Form = Form.FIGURES
    parts: tuple["Number", ...] = ()
    is_scale: bool = False  # It multiplies what stands before it, as "million" does.


def decimal_marks(texts: Iterable[str], lang: Analyzer) -> frozenset[str]:
    """The decimal separators of a draft: those of its language, or the comma alone if the draft uses no other.

    Points prove nothing, since the numbers of sections and versions have them in every language.
    """
    known = separators(lang.code)[0]
    used = {mark for text in texts for mark in _DECIMAL_MARK.findall(text)}
    return frozenset(used) if used == {","} and "," in known else known


def find_numbers(text: str, lang: Analyzer, marks: frozenset[str]) -> list[Number]:
    """The numbers of a masked text, from left to right. `marks` are its decimal separators."""
    figures = [_in_figures(match, lang, marks) for match in _FIGURES.finditer(text)]
    atoms = sorted([*figures, *_in_words(text, lang)], key=lambda atom: atom.start)
    groups: list[list[Number]] = []
    for i, atom in enumerate(atoms):
        if groups and _continues(groups[-1], atom, atoms[i + 1 : i + 2], text, lang):
            groups[-1].append(atom)
        elif not groups or atom.start >= groups[-1][-1].end:
            groups.append([atom])
    found = [_signed(_combined(group), text, lang) for group in groups]
    for i, group in enumerate(groups[1:]):  # In "2 to 3 million", the first may be millions too.
        if len(groups[i]) == 1 < len(group) and group[-1].is_scale and group[0].start - found[i].end <= len(" and "):
            scaled = {value * scale for value in found[i].values for scale in group[-1].values}
            found[i] = replace(found[i], values=found[i].values | scaled)
    return found


def is_spelt(value: Fraction, text: str, lang: Analyzer) -> bool:
    """Whether a text has a number in words that `find_numbers` does not read, such as "zweihundertzehn" or "35th"."""
    if value.denominator > 1 or not 12 < value <= _LARGEST_SPELT:
        return False
    spelt = spellings(int(value), lang.code) | spellings(int(value), lang.code, ordinal=True)
    return any(re.search(rf"(?<!{LETTER}){re.escape(fold(words))}(?!{LETTER})", fold(text)) for words in spelt)


def _in_figures(match: re.Match[str], lang: Analyzer, marks: frozenset[str]) -> Number:
    def number(*values: Fraction | int, form: Form = Form.FIGURES) -> Number:
        return Number(*match.span(), frozenset(map(Fraction, values)), form)

    if match["glyph"]:
        return number(int(match["whole"] or 0) + Fraction(numeric(match["glyph"])).limit_denominator(10))
    if match["over"]:
        value = int(match["mixed"] or 0) + Fraction(int(match["over"]), int(match["under"]))
        return replace(number(value), parts=_parts(match))
    if match["power"]:
        return number(_power_of_ten(match["power"]))
    if match["raised"]:  # A citation mark, or the exponent of a variable.
        return number(int(normalize("NFKC", match[0])), form=Form.WORDS)
    if roman := match["roman"]:
        tens = len(roman) - len(roman.lstrip("X"))
        return number(10 * tens + _ROMAN.index(roman[tens:]), form=Form.ROMAN if len(roman) > 1 else Form.VAGUE)
    values = _readings(match, lang, marks)
    if exponent := match["times"] or match["e"]:
        return number(*(value * _power_of_ten(exponent) for value in values))
    return _in_context(match, values)


def _in_context(match: re.Match[str], values: set[Fraction]) -> Number:
    """Plain digits, with the other readings that their neighbours allow: "5k", a decade, a year of two digits."""
    text, (start, end), digits = match.string, match.span(), match["digits"]
    if scale := _ABBREVIATED_SCALE.match(text, end):
        values |= {value * 10 ** _ABBREVIATIONS[scale[1]] for value in values}
    if _DECADE.match(text, start):  # "The 1990s" are "los años 90", and "20世纪90年代".
        values.add(Fraction(digits[2:]))
    elif len(digits) == 2 and _YEAR_AFTER.search(text, max(start - 6, 0), start):
        values |= {century + int(digits) for century in (Fraction(1900), Fraction(2000))}
    is_label = min(values) <= 12 and digits.isdecimal() and _NO_QUANTITY.match(text, end)
    is_vague = is_label or _IN_A_NAME.search(text, max(start - 2, 0), start) or text.startswith("世纪", end)
    return Number(start, end, frozenset(values), Form.VAGUE if is_vague else Form.FIGURES, _parts(match))


def _readings(match: re.Match[str], lang: Analyzer, marks: frozenset[str]) -> set[Fraction]:
    """Only a single mark before three digits is ambiguous, and there the language decides."""
    digits, mark = match["digits"], match["mark"] or ""
    readings = {digits.replace(mark, "") if mark else digits}
    if mark in (".", ",") and len(re.findall(r"\D", digits)) == 1:
        may_group = mark in separators(lang.code)[1] and marks != {mark}
        is_list = match.string[: match.start()].endswith(("(", "[")) and match.string.startswith(
            (")", "]"), match.end()
        )
        if is_list or may_group == (mark in marks):
            readings.add(digits)
        elif not may_group:
            readings = {digits}
    return {Fraction(re.sub("[,٫·]", ".", reading)) for reading in readings}


def _parts(match: re.Match[str]) -> tuple[Number, ...]:
    runs = list(re.compile(r"\d+").finditer(match.string, *match.span()))
    return tuple(Number(*run.span(), frozenset({Fraction(run[0])})) for run in runs) if len(runs) > 1 else ()


def _power_of_ten(exponent: str) -> Fraction:
    return Fraction(10) ** int(re.sub("[−–]", "-", normalize("NFKC", exponent)).strip("^(){}"))


def _in_words(text: str, lang: Analyzer) -> Iterator[Number]:
    for mention in _number_words(lang).find(text):
        written, unit = text[mention.start : mention.end], unit_name_at(text, mention.start, lang.code)
        forms = {form for _, form, _ in mention.labels}
        if (unit and unit.end > mention.end) or (Form.MONTH in forms and lang.code == ENGLISH and written.islower()):
            continue  # The 千 of 千克, and the verb "may".
        values = frozenset(value for value, _, _ in mention.labels)
        form = (
            Form.VAGUE if unit or (len(written) == 1 and has_unspaced(written)) else min(forms, key=lambda f: f.value)
        )
        yield Number(*mention.span, values, form, is_scale=any(is_scale for _, _, is_scale in mention.labels))


@cache
def _number_words(lang: Analyzer) -> Gazetteer[tuple[Fraction, Form, bool]]:
    """Each word's value, its form, and whether it is a scale word."""
    code, words = lang.code, dict[str, tuple[Fraction | int, Form, bool]]()
    for name, month, is_full in sorted(month_names(code), key=lambda each: each[2]):
        words[name.lower()] = month, Form.MONTH if is_full else Form.VAGUE, False
    for value in range(1, 13):
        words |= dict.fromkeys(
            spellings(value, code, ordinal=True), (value, Form.ORDINAL if value > 2 else Form.VAGUE, False)
        )
    for value in (*range(100), *range(100, 1000, 100), 1000):
        is_article = value == 0 or (value == 1 and code != ENGLISH)
        spelt = {each.replace("-", gap) for each in spellings(value, code) for gap in "- "}
        words |= dict.fromkeys(spelt, (value, Form.VAGUE if is_article else Form.WORDS, False))
    for scale in (100, 1000):  # What follows "three" in "three hundred".
        pairs = product(spellings(3 * scale, code), spellings(3, code))
        rests = (whole.removeprefix(three).strip() for whole, three in pairs if whole.startswith(three))
        words |= dict.fromkeys(rests, (scale, Form.WORDS, True))
    words |= {word.lower(): (scale, Form.WORDS, True) for word, scale in scale_words(code)}
    for word, listed in labelled(cues(code).numbers):
        is_scale = listed.startswith("×")
        words[word] = Fraction(listed.lstrip("×")), Form.WORDS if is_scale else Form.VAGUE, is_scale
    return Gazetteer((word, (Fraction(value), form, is_scale)) for word, (value, form, is_scale) in words.items())


def _continues(group: Sequence[Number], atom: Number, following: Sequence[Number], text: str, lang: Analyzer) -> bool:
    """Whether a word goes on with a number: it is a scale word, or it fills the places that are still empty."""
    last, gap = group[-1], text[group[-1].end : atom.start]
    if len(group) >= _LONGEST or atom.start < last.end or {last.form, atom.form} & {Form.MONTH, Form.ROMAN}:
        return False
    if atom.is_scale:
        return gap in ("", " ", "-") and last.form is not Form.ORDINAL
    in_figures = text[atom.start].isdigit()
    if gap != "" if in_figures else gap.strip(" -") not in ("", *lang.conjunctions, *lang.connectors & {"e"}):
        return False
    room = 100 if text[last.start].isalpha() and min(last.values) == 0 and not gap else min(last.values)  # 一百零五
    scale = next((min(each.values) for each in following if each.is_scale and each.start - atom.end <= 1), 1)
    is_round = last.is_scale or (not text[last.start].isdigit() and room >= 100 and room % 100 == 0)
    return is_round and min(atom.values) < room and (scale > room or min(atom.values) * scale < room)


def _combined(group: Sequence[Number]) -> Number:
    if len(group) == 1:
        return replace(group[0], form=Form.VAGUE) if group[0].is_scale else group[0]
    values = set()
    for reading in product(*(atom.values for atom in group)):
        terms: list[Fraction] = []
        for atom, value in zip(group, reading, strict=True):
            if atom.is_scale:
                smaller = [term for term in terms if term < value or len(terms) == 1]
                terms = [*terms[: len(terms) - len(smaller)], value * (sum(smaller) or 1)]
            else:
                terms.append(value)
        values.add(sum(terms, Fraction(0)))
    form = Form.FIGURES if group[0].form is Form.FIGURES else Form.WORDS
    return Number(group[0].start, group[-1].end, frozenset(values), form)


def _signed(number: Number, text: str, lang: Analyzer) -> Number:
    """With its minus sign. A dash that may be a range's, a list's or a parenthesis gives both readings."""
    negative = frozenset(-value for value in number.values)
    if number.form is Form.FIGURES and (sign := _MINUS.search(text, max(number.start - 2, 0), number.start)):
        is_range = _RANGE_START.search(text, max(sign.start() - 2, 0), sign.start())
        is_aside = sign[0] == "–" and re.search(r"\w–(?!\w)", text[number.end :])
        is_bullet = sign.start() == 0 and sign[0] == "-" and text.endswith((";", ","))
        values = negative | number.values if is_range or is_aside or is_bullet else negative
        return replace(number, start=number.start if is_range else sign.start(), values=values)
    if any(gazetteer(cues(lang.code).minus).find(text[max(number.start - 12, 0) : number.end + 32])):
        return replace(number, values=number.values | negative)
    return number
