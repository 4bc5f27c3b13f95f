"""XLIFF 1.2 and 2, with the dialects of Trados (sdlxliff), memoQ (mqxliff) and Phrase (mxliff)."""

from collections.abc import Iterator
from itertools import chain, islice

from ....core.errors import Problem
from ....core.paper import Paper
from ....language.detection import code, detect
from ...files.file import File
from ...files.xmltree import Element, own_language, records
from .units import Unit, by_code, inline_text, papers

_PENDING = ("new", "needs-translation")
_SAMPLE = 50  # Units from which a language is detected, if the file does not name it.

_Side = tuple[str, str]  # A language tag, which may be empty, and a text.


def stream(file: File) -> Iterator[Paper | Problem]:
    """The translated units as papers."""
    return papers(units(file), file.name)


def units(file: File) -> Iterator[Unit]:
    """Each unit, or each of its sentences if it is segmented. Matches and alternative translations are left out."""
    found = _segments(file)
    sample = list(islice(found, _SAMPLE))
    defaults = [
        detect(" ".join(sides[side][1] for _, sides, _ in sample if not code(sides[side][0]))) for side in (0, 1)
    ]
    for identifier, sides, pending in chain(sample, found):
        texts = by_code((code(tag) or default, text) for (tag, text), default in zip(sides, defaults, strict=True))
        yield Unit(identifier, texts, pending)


def _segments(file: File) -> Iterator[tuple[str, tuple[_Side, _Side], bool]]:
    for number, unit in enumerate(records(file, "trans-unit", "unit"), 1):
        source_tag = _inherited(unit, "source-language", "srcLang") or _own(unit.find("source"))
        target_tag = _inherited(unit, "target-language", "trgLang") or _own(unit.find("target"))
        pending = _inherited(unit, "translate") == "no" or any(
            t.get("state") in _PENDING for t in unit.findall("target")
        )
        for source, target in _pairs(unit):
            if text := inline_text(source):
                yield unit.get("id") or str(number), ((source_tag, text), (target_tag, inline_text(target))), pending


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
