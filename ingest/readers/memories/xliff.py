"""XLIFF 1.2 and 2, with the dialects of Trados (sdlxliff), memoQ (mqxliff) and Phrase (mxliff)."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from ....core.errors import Problem
from ....core.paper import Paper
from ....language.detection import code, detect
from ...files.file import File
from ...files.xmltree import Element, own_language, records
from .inline import inline_text
from .units import Unit, by_code, papers

_PENDING = ("new", "needs-translation")
_SAMPLE = 50  # Units from which a language is detected, if the file does not name it.


class XliffSegment(NamedTuple):
    """A source and its target, each a language tag, which may be empty, and a text.

    `unit` is the number of its unit in the file, from 1, and `id` that unit's id, which is unique only in a `<file>`.
    """

    unit: int
    id: str
    sides: tuple[tuple[str, str], tuple[str, str]]
    pending: bool


def stream(file: File) -> Iterator[Paper | Problem]:
    """The translated units as papers."""
    return papers(units(file), file.name)


def units(file: File) -> Iterator[Unit]:
    """Each unit, or each of its sentences if it is segmented. Matches and alternative translations are left out."""
    found = segments(file)
    sample = list(islice(found, _SAMPLE))
    unnamed = ([each.sides[side][1] for each in sample if not code(each.sides[side][0])] for side in (0, 1))
    defaults = [detect(" ".join(texts)) for texts in unnamed]
    for _, identifier, sides, pending in chain(sample, found):
        texts = by_code((code(tag) or default, text) for (tag, text), default in zip(sides, defaults, strict=True))
        yield Unit(identifier, texts, pending)


def segments(file: File) -> Iterator[XliffSegment]:
    """The segments that have a source text, as the file gives them."""
    number, definitions = 0, dict[str, str]()
    for record in records(file, "trans-unit", "unit", "tag-defs"):
        if record.tag == "tag-defs":  # Trados keeps the markup of a whole file's codes in its header.
            definitions = {tag.get("id", ""): _defined(tag) for tag in record.iterfind("tag")}
            continue
        number += 1
        originals = {data.get("id", ""): "".join(data.itertext()) for data in record.iterfind("originalData/data")}
        source_tag = _inherited(record, "source-language", "srcLang") or _own(record.find("source"))
        target_tag = _inherited(record, "target-language", "trgLang") or _own(record.find("target"))
        states = (target.get("state") for target in record.iterfind("target"))
        pending = _inherited(record, "translate") == "no" or any(state in _PENDING for state in states)
        for pair in _pairs(record):
            source, target = (inline_text(side, originals or definitions) for side in pair)
            if source:
                sides = (source_tag, source), (target_tag, target)
                yield XliffSegment(number, record.get("id") or str(number), sides, pending)


def _defined(tag: Element) -> str:
    """The name and the markup of a code, from its definition."""
    return " ".join(f"{each.get('name', '')} {each.text or ''}" for each in tag.iterchildren("bpt", "ph", "st"))


def _pairs(unit: Element) -> list[tuple[Element | None, Element | None]]:
    """XLIFF 2 has `<segment>`s. XLIFF 1.2 marks sentences in `<seg-source>` and `<target>`, and pairs them by `mid`."""
    if unit.tag == "unit":
        return [(segment.find("source"), segment.find("target")) for segment in unit.iterfind("segment")]
    sources = unit.findall("seg-source//mrk[@mtype='seg']")
    targets = {mark.get("mid"): mark for mark in unit.iterfind("target//mrk[@mtype='seg']")}
    if sources and targets:
        return [(source, targets.get(source.get("mid"))) for source in sources]
    return [(unit.find("source"), unit.find("target"))]


def _inherited(element: Element, *names: str) -> str:
    """The first of these attributes on an element or its nearest ancestor."""
    holders = (element, *element.iterancestors())
    return next((value for holder in holders for name in names if (value := holder.get(name))), "")


def _own(element: Element | None) -> str:
    return "" if element is None else own_language(element)
