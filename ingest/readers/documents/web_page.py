"""HTML as a manuscript: the text that a browser shows."""

import re
from collections.abc import Iterator

from lxml import etree, html
from lxml.html import defs

from ...files.decoding import decode
from ...files.xmltree import Element
from .article import Printout, check_length
from .runs import Position, Run, block_of

_UNSEEN = ("head", "script", "style", "template", "svg", "del", "rt", "rp")
_INLINE = defs.font_style_tags | defs.phrase_tags | defs.special_inline_tags | {"mark", "ruby", "wbr"}
_POSITIONS = {"sup": Position.RAISED, "sub": Position.LOWERED}
_HIDDEN = re.compile(r"display\s*:\s*none")


def printout(data: bytes, name: str, longest: int | None = None) -> Printout:
    """The page's text in reading order."""
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    page = etree.fromstring(decode(data, name).encode() + b" <p></p>", parser)
    paragraphs: list[list[Run]] = [[]]
    for run in _runs(page, Position.BASELINE):
        paragraphs.append([]) if run is None else paragraphs[-1].append(run)
    check_length(sum(len(run.text.strip()) for runs in paragraphs for run in runs), longest, name)
    return Printout([block_of(runs) for runs in paragraphs if runs])


def _runs(element: Element, position: Position) -> Iterator[Run | None]:
    """The runs of an element, with `None` where a paragraph ends."""
    if element.tag in _UNSEEN or "hidden" in element.attrib or _HIDDEN.search(element.get("style", "")):
        return
    position = _POSITIONS.get(str(element.tag), position)
    edge = [] if element.tag in _INLINE else [None]
    yield from edge
    yield Run("\n" if element.tag == "br" else re.sub(r"\s+", " ", element.text or ""), position=position)
    for child in element:
        yield from _runs(child, position)
        yield Run(re.sub(r"\s+", " ", child.tail or ""), position=position)
    yield from edge
