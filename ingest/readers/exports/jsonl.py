"""termclue's own format: JSON Lines, one paper a line. A JSON array of papers is read too."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any

import msgspec

from ....core.errors import InputError, Problem
from ....core.paper import Mention, Paper, Reference
from ....language.detection import code
from ...files.file import File
from ...files.json_records import records
from ..cleaning.countries import country_code
from ..cleaning.tidy import has_text
from ..fields import find_doi, find_year

_MOST_WARNINGS = 30
_HEAD = 4096  # Characters.
_SPREAD_OVER_LINES = re.compile(r"\s*(?:\[\s*\{|\{[ \t]*\n)")

_Parser = Callable[[Any, list[str]], Any]  # Of a value, and of the list that gathers unknown fields.


def stream(file: File) -> Iterator[Paper | Problem]:
    """A paper or a problem for each line, and a warning for each field that a paper does not have."""
    name = file.name
    unknown: dict[str, int] = {}
    with file.text() as text:
        is_spread = _SPREAD_OVER_LINES.match(text.read(_HEAD))
    for line, source in records(file) if is_spread else (line for line in file.lines() if line[1].strip()):
        strays: list[str] = []
        try:
            paper = _paper(source if is_spread else _parsed(source), strays)
        except InputError as error:
            yield Problem(name, error.problem.message, line)
            continue
        finally:
            for field in strays:
                unknown.setdefault(field, line)
        if paper.doi.strip() and not find_doi(paper.doi):
            yield Problem(name, f"{paper.doi!r:.60} is not a DOI, and is left out", line, warning=True)
        if paper.country.strip() and not country_code(paper.country):
            yield Problem(name, f"{paper.country!r:.60} is not a country, and is left out", line, warning=True)
        yield paper
    for field, line in islice(unknown.items(), _MOST_WARNINGS):
        yield Problem(name, f"the field {field!r} is not read; a paper has {', '.join(_PAPER)}", line, warning=True)


def _parsed(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise InputError(f"this is not valid JSON: {str(error).removeprefix('JSON is malformed: ')}") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None


def _paper(value: Any, strays: list[str]) -> Paper:
    paper = Paper(**_fields(value, _PAPER, strays))
    if not has_text(paper):
        raise InputError("the paper has no title, abstract, keywords or text")
    return paper


def _fields(value: Any, parsers: dict[str, _Parser], strays: list[str], prefix: str = "") -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"expected an object in braces, found {value!r:.40}")
    fields = {}
    for written, item in value.items():
        field = written.strip().lower()
        if field not in parsers or field in fields:
            strays.append(prefix + written)
        elif item is not None:
            try:
                fields[field] = parsers[field](item, strays)
            except InputError as error:
                raise InputError(f"in {written!r}: {error}") from None
    return fields


def _text(value: Any, _: object = None) -> str:
    if isinstance(value, str):
        return value
    raise InputError(f"expected text in quotes, found {value!r:.40}")


def _id(value: Any, _: object) -> str:
    return str(value) if type(value) is int else _text(value)


def _year(value: Any, _: object) -> int | None:
    year = find_year(str(value)) if isinstance(value, str | int | float) else None
    if year is None and value not in ("", 0):
        raise InputError(f"expected a year such as 2009, found {value!r:.40}")
    return year


def _list(value: Any) -> list[Any]:
    return [item for item in value if item is not None] if isinstance(value, list) else [value]


def _texts(value: Any, _: object = None) -> tuple[str, ...]:
    return tuple(map(_text, _list(value)))


def _authors(value: Any, _: object) -> tuple[str, ...]:
    return tuple(value.split(";")) if isinstance(value, str) else _texts(value)


def _by_language(parse: Callable[[Any], Any]) -> _Parser:
    def parser(value: Any, _: object) -> dict[str, Any]:
        values = value if isinstance(value, dict) else {"": value}
        return {tag: parse(item) for tag, item in values.items() if item not in (None, "", [])}

    return parser


def _references(value: Any, strays: list[str]) -> tuple[Reference, ...]:
    items = ({"raw": item} if isinstance(item, str) else item for item in _list(value))
    return tuple(Reference(**_fields(item, _REFERENCE, strays, "references.")) for item in items)


def _mentions(value: Any, strays: list[str]) -> tuple[Mention, ...]:
    items = ({"text": item} if isinstance(item, str) else item for item in _list(value))
    return tuple(Mention(**_fields(item, {"lang": _text, "text": _text}, strays, "mentions.")) for item in items)


def _segments(value: Any, _: object) -> tuple[dict[str, str], ...]:
    segments = tuple(_by_language(_text)(item, []) for item in _list(value))
    for tag in {tag: None for segment in segments for tag in segment}:
        if not code(tag):
            raise InputError(f'expected texts by language code, as {{"en": "...", "es": "..."}}, found {tag!r:.40}')
    return segments


_REFERENCE: dict[str, _Parser] = {"raw": _text, "id": _id, "title": _text, "doi": _text, "contexts": _texts}
_PAPER: dict[str, _Parser] = {
    "id": _id,
    "lang": _text,
    "year": _year,
    "authors": _authors,
    "source": _text,
    "title": _by_language(_text),
    "abstract": _by_language(_text),
    "keywords": _by_language(_texts),
    "text": _text,
    "references": _references,
    "mentions": _mentions,
    "doi": _text,
    "url": _text,
    "license": _text,
    "segments": _segments,
    "country": _text,
}
