"""termclue's own format: JSON Lines, one paper a line. A JSON array of papers is read too."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from ...core.errors import Problem
from ...core.paper import Mention, Paper, Reference
from .decoding import decode
from .fields import find_doi, find_year

_LINE_END = re.compile(r"\r\n?")
_SPREAD_OVER_LINES = re.compile(r"\s*(?:\[\s*\{|\{[ \t]*\n)")


class _FieldError(ValueError):
    """A value has a shape that cannot be taken in just one way."""


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """A paper or a problem for each line, and a warning for each field that a paper does not have."""
    unknown: dict[str, int | None] = {}
    seen: dict[str, Paper] = {}
    for line, source in _sources(decode(data, name)):
        strays: list[str] = []
        try:
            paper = Paper(**_fields(msgspec.json.decode(source), _PAPER, strays))
        except (msgspec.DecodeError, RecursionError) as error:
            reason = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
            yield Problem(name, f"this is not valid JSON: {reason.removeprefix('JSON is malformed: ')}", line)
            continue
        except _FieldError as error:
            yield Problem(name, str(error), line)
            continue
        unknown = dict.fromkeys(strays, line) | unknown
        if not (paper.title or paper.abstract or paper.keywords or paper.text.strip() or paper.mentions):
            yield Problem(name, "the paper has no title, abstract, keywords or text", line)
            continue
        if paper.doi.strip() and not find_doi(paper.doi):
            yield Problem(name, f"{paper.doi!r:.60} is not a DOI, and is left out", line, warning=True)
        if paper.id and seen.setdefault(paper.id, paper) != paper:
            yield Problem(name, f"an earlier paper has the id {paper.id!r}, so the two become one", line, warning=True)
        yield paper
    for field, line in sorted(unknown.items()):
        yield Problem(name, f"the field {field!r} is not read; a paper has {', '.join(_PAPER)}", line, warning=True)


def _sources(text: str) -> list[tuple[int | None, str | msgspec.Raw]]:
    if _SPREAD_OVER_LINES.match(text):
        try:
            whole = text if text.lstrip().startswith("[") else f"[{text}]"
            return [(None, source) for source in msgspec.json.decode(whole, type=list[msgspec.Raw])]
        except (msgspec.DecodeError, RecursionError):
            pass  # Then its lines are at fault, and each is named.
    lines = (_LINE_END.sub("\n", text) if "\r" in text else text).split("\n")
    return [(number, line) for number, line in enumerate(lines, 1) if line and not line.isspace()]


_Parser = Callable[[Any, list[str]], Any]


def _fields(value: Any, parsers: dict[str, _Parser], strays: list[str], prefix: str = "") -> dict[str, Any]:
    if not isinstance(value, dict):
        raise _FieldError(f"expected an object in braces, found {value!r:.40}")
    fields = {}
    for written, item in value.items():
        field = written.strip().lower()
        if field not in parsers or field in fields:
            strays.append(prefix + written)
        elif item is not None:
            try:
                fields[field] = parsers[field](item, strays)
            except _FieldError as error:
                raise _FieldError(f"in {written!r}: {error}") from None
    return fields


def _text(value: Any, _: object = None) -> str:
    if isinstance(value, str):
        return value
    raise _FieldError(f"expected text in quotes, found {value!r:.40}")


def _id(value: Any, _: object) -> str:
    return str(value) if type(value) is int else _text(value)


def _year(value: Any, _: object) -> int | None:
    year = find_year(str(value)) if isinstance(value, str | int | float) else None
    if year is None and value not in ("", 0):
        raise _FieldError(f"expected a year such as 2009, found {value!r:.40}")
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
}
