"""Units of measurement: their symbols and sizes from `data/checks/units.yaml`, and their names from the CLDR."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import Literal
from unicodedata import normalize

from babel.units import format_unit

from .cues import cues, gazetteer, labelled, read_data
from .gazetteer import Gazetteer, Mention, entries
from .locales import locales

_POWER = re.compile(r"\^?(?:[-−–⁻][123¹²³]|[23²³])(?![\d.,]\d|\d)")
_BEFORE_NAME = re.compile(r"[ -]?(?:de |d['’]|di |of )?")  # "3 millones de toneladas"
_SLASH = re.compile(r" ?/ ?")
_TIMES = re.compile(r"[ ·⋅.]")
_PLURAL_FORMS = (1, 2, 5)


@dataclass(frozen=True)
class Factor:
    """One simple unit. A value v of it is `v · size + zero` of the dimension's base unit, to this power."""

    dimension: str
    power: int
    size: Fraction
    zero: Fraction = Fraction(0)

    def raised(self, exponent: int) -> "Factor":
        """The unit to a power: square metres, or with −1 "per metre"."""
        return Factor(self.dimension, self.power * exponent, self.size**exponent)


Unit = tuple[Factor, ...]  # A product: mg/kg is mg · kg⁻¹.


def unit_after(text: str, start: int, code: str) -> tuple[Unit, int]:
    """The unit that follows a number, and its end: "mg/kg", "mg per kilogram" and "mg·kg⁻¹" are the same."""
    gap = _BEFORE_NAME.match(text, start)
    unit, end = _simple_unit(text, gap.end() if gap else start, code)
    if not unit:
        return (), start
    while True:
        per = _SLASH.match(text, end) or gazetteer(cues(code).per).at(text, end + text.startswith(" ", end))
        if per:
            after = per.end() if isinstance(per, re.Match) else per.end + text.startswith(" ", per.end)
            more, stop = _simple_unit(text, after, code)
            more = tuple(factor.raised(-1) for factor in more)
        else:
            more, stop = _simple_unit(text, end + 1, code) if _TIMES.match(text, end) else ((), end)
        if not more or more[0].power > 0:
            return unit, end
        unit, end = unit + more, stop


def mentioned_dimensions(text: str, code: str) -> set[str]:
    """The dimensions of all the units that a text names, with a number or without one."""
    found = (*_symbols(code).find(text), *_names(code).find(text))
    return {factor.dimension for mention in found for unit in mention.labels for factor in unit}


def unit_name_at(text: str, start: int, code: str) -> Mention[Unit] | None:
    """A unit in words."""
    return _names(code).at(text, start)


def _simple_unit(text: str, start: int, code: str) -> tuple[Unit, int]:
    found = [each for each in (_symbols(code).at(text, start), _names(code).at(text, start)) if each]
    mention = max(found, key=lambda each: each.end, default=None)
    if not mention or len(mention.labels) > 1 or text.startswith(("'", "’"), mention.end):
        return (), start
    (unit,) = mention.labels
    if power := _POWER.match(text, mention.end):
        exponent = int(re.sub("[−–]", "-", normalize("NFKC", power[0].lstrip("^"))))
        if exponent < 0 or unit[0].dimension in ("length", "time"):
            return tuple(factor.raised(exponent) for factor in unit), power.end()
    return unit, mention.end


@cache
def _table() -> dict[str, Unit]:
    """The units by their international symbols, with and without a prefix."""
    data, table = read_data("units"), dict[str, Unit]()
    for symbol, row in data["units"].items():
        base = Factor(row["of"], row.get("power", 1), Fraction(row.get("size", 1)), Fraction(row.get("zero", 0)))
        per = (table[row["per"]][0].raised(-1),) if "per" in row else ()
        for prefix in ("", *row.get("prefixes", "")):
            factor = replace(base, size=base.size * Fraction(10) ** data["prefixes"].get(prefix, 0))
            table |= {prefix + each: (factor, *per) for each in (symbol, *row.get("symbols", ()))}
    return table | {f"{each}{n}": (table[each][0].raised(n),) for each in ("m", "km", "cm", "ft", "mi") for n in (2, 3)}


@cache
def _symbols(code: str) -> Gazetteer[Unit]:
    """The international symbols, and the language's own, such as "мг" and "Mo"."""
    own = {name: unit for name, unit in _cldr_names(code, "short") if len(name) > 1 or not name.isascii()}
    symbols = {symbol: unit for symbol, unit in _table().items() if not symbol[-1].isdigit()}
    return Gazetteer((own | symbols).items(), match_case=True)


@cache
def _names(code: str) -> Gazetteer[Unit]:
    """The names of the CLDR and of the language's file, and those with the language's prefixes: "nanograms"."""
    table, language = _table(), cues(code)
    names = dict(_cldr_names(code, "long")) | {name: table[symbol] for name, symbol in labelled(language.units)}
    prefixed = {
        written + name: table[prefix + symbol]
        for symbol, row in read_data("units")["units"].items()
        for prefix in row.get("prefixes", "")
        for written in entries(language.unit_prefixes.get(prefix, ""))
        for name, unit in names.items()
        if unit == table[symbol]
    }
    return Gazetteer((prefixed | names).items())


def _cldr_names(code: str, length: Literal["short", "long"]) -> Iterator[tuple[str, Unit]]:
    data = read_data("units")
    ids = {row["cldr"]: symbol for symbol, row in data["units"].items() if "cldr" in row} | data["named"]
    for locale in locales(code):
        for id, symbol in ids.items():
            for count in _PLURAL_FORMS:
                number, _, name = format_unit(count, id, length, locale=locale).partition(str(count))
                if not number and (name := normalize("NFKC", name).strip(" .")) and not name[-1].isdigit():
                    yield name, _table()[symbol]
