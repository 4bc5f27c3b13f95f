"""OpenDocument text, zipped or flat, with tables, frames, footnotes and tracked insertions."""

import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from lzma import LZMAError
from zipfile import BadZipFile, ZipFile

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ...files.limits import check_zip
from ...files.xmltree import Element, parse
from .article import Printout, check_length, papers_in
from .lines import Block
from .runs import Position, Run, block_of
from .symbol_fonts import shown_in

_NAMESPACE = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
_STYLE, _TEXT, _FO = (_NAMESPACE % name for name in ("style", "text", "xsl-fo-compatible"))
_ZIP_ERRORS = (BadZipFile, zlib.error, LZMAError, EOFError, KeyError, ValueError, OSError, RuntimeError)
_INLINE = ("span", "a", "meta", "ruby", "ruby-base", "title", "subject", "keywords", "text-input", "user-defined")
_FIELDS = (
    "sequence",
    "sequence-ref",
    "bookmark-ref",
    "reference-ref",
    "date",
    "time",
    "variable-get",
    "user-field-get",
)
_UNSEEN = ("tracked-changes", "annotation", "table-of-content", "alphabetical-index")
_SIZE = re.compile(r"(\d{1,4}(?:\.\d{1,4})?)(pt|%)")
_DEFAULT_SIZE = 12.0


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in an OpenDocument text."""
    return papers_in(printout(data, name), name)


def printout(data: bytes, name: str, longest: int | None = None) -> Printout:
    """The document's text in reading order."""
    content, *others = (parse(part, name) for part in _parts(data, name))
    if (text := content.find("body/text")) is None:
        raise InputError("the file is not a text document; save it as .odt", name)
    hidden = [section for section in text.iter("section") if section.get(f"{_TEXT}display") == "none"]
    for unseen in [*text.iter(*_UNSEEN), *hidden]:
        unseen.clear(keep_tail=True)
    check_length(sum(len(piece) for piece in text.itertext() if not piece.isspace()), longest, name)
    styles = {style.get(f"{_STYLE}name", ""): style for root in (*others, content) for style in root.iter("style")}
    body: list[Block] = []
    notes: list[Block] = []
    for paragraph in text.iter("p", "h"):
        is_note = next(paragraph.iterancestors("note"), None) is not None
        (notes if is_note else body).append(block_of(list(_runs(paragraph, [], styles))))
    margins = (paragraph for root in (content, *others) for paragraph in root.iterfind("master-styles//p"))
    heads = tuple(line.text for paragraph in margins for line in block_of(list(_runs(paragraph, [], styles))))
    return Printout(body, heads + heads, notes=notes)


def _parts(data: bytes, name: str) -> list[bytes]:
    """The XML of the content and, if it is a separate file, of the styles."""
    if not data.startswith(b"PK"):
        return [data]
    try:
        with ZipFile(BytesIO(data)) as archive:
            check_zip(archive, len(data), name)
            present = [part for part in ("styles.xml", "META-INF/manifest.xml") if part in archive.namelist()]
            parts = {part: archive.read(part) for part in present}
            if b"encryption-data" in parts.pop("META-INF/manifest.xml", b""):
                raise InputError("the document is encrypted; save a copy without the password", name)
            return [archive.read("content.xml"), *parts.values()]
    except _ZIP_ERRORS as error:
        raise InputError("the document is truncated or damaged; open it and save it again", name) from error


def _runs(element: Element, outer: list[Element], styles: dict[str, Element]) -> Iterator[Run]:
    """The runs of a paragraph or a span. `outer` has the text properties around it, the nearest first."""
    properties = [*_properties(element.get(f"{_TEXT}style-name", ""), styles), *outer]

    def value(name: str) -> str:
        return next(filter(None, (each.get(name) for each in properties)), "")

    size, position, font = _size(properties), _position(value(f"{_STYLE}text-position")), value(f"{_STYLE}font-name")

    def run(text: str) -> Run:
        return Run("" if value(f"{_TEXT}display") == "none" else shown_in(font, text), size, position)

    yield run(re.sub(r"[ \t\r\n]+", " ", element.text or ""))
    for child in element:
        if child.tag in _INLINE + _FIELDS:
            yield from _runs(child, properties, styles)
        elif child.tag == "s":
            yield run(" " if child.get(f"{_TEXT}c", "1") == "1" else "  ")
        elif child.tag in ("tab", "line-break"):
            yield run("\t" if child.tag == "tab" else "\n")
        yield run(re.sub(r"[ \t\r\n]+", " ", child.tail or ""))


def _properties(name: str, styles: dict[str, Element]) -> Iterator[Element]:
    """The text properties of a style, and then those of its ancestors."""
    for _ in range(10):  # Styles can be based on each other in a circle.
        if not name or (style := styles.get(name)) is None:
            return
        yield from style.iterfind("text-properties")
        name = style.get(f"{_STYLE}parent-style-name", "")


def _size(properties: list[Element]) -> float:
    """The type size, which each style may give as a percentage of the next one's."""
    scale = 1.0
    for each in properties:
        if found := _SIZE.fullmatch(each.get(f"{_FO}font-size", "")):
            if found[2] == "pt":
                return max(scale * float(found[1]), 1)
            scale *= float(found[1]) / 100
    return max(scale * _DEFAULT_SIZE, 1)


def _position(value: str) -> Position:
    """A `style:text-position`, which starts with "super", "sub" or a percentage of the type size."""
    if value.startswith(("sub", "-")):
        return Position.LOWERED
    return Position.RAISED if re.match("super|[1-9]", value) else Position.BASELINE
