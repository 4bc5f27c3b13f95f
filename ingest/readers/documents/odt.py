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
from .lines import Block, Run, block_of

_NAMESPACE = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
_STYLE, _TEXT, _FO = (_NAMESPACE % name for name in ("style", "text", "xsl-fo-compatible"))
_ZIP_ERRORS = (BadZipFile, zlib.error, LZMAError, EOFError, KeyError, ValueError, OSError, RuntimeError)
_INLINE = ("span", "a", "meta", "ruby", "ruby-base", "title", "subject", "keywords", "text-input", "user-defined")
_UNSEEN = ("tracked-changes", "annotation", "table-of-content", "alphabetical-index")
_SIZE = re.compile(r"(\d{1,4}(?:\.\d{1,4})?)(pt|%)")
_DEFAULT_SIZE = 12.0


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in an OpenDocument text."""
    return papers_in(printout(data, name), name)


def printout(data: bytes, name: str, longest: int | None = None) -> Printout:
    """What the document shows."""
    content, *others = (parse(part, name) for part in _parts(data, name))
    if (text := content.find("body/text")) is None:
        raise InputError("the file is not a text document; save it as .odt", name)
    for unseen in list(text.iter(*_UNSEEN)):
        unseen.clear(keep_tail=True)
    check_length(sum(len(piece) for piece in text.itertext() if not piece.isspace()), longest, name)
    styles = {style.get(f"{_STYLE}name", ""): style for root in (*others, content) for style in root.iter("style")}
    body: list[Block] = []
    notes: list[Block] = []
    for paragraph in text.iter("p", "h"):
        is_note = next(paragraph.iterancestors("note"), None) is not None
        (notes if is_note else body).append(block_of(list(_runs(paragraph, _DEFAULT_SIZE, styles))))
    heads = tuple("".join(p.itertext()) for root in (content, *others) for p in root.iterfind("master-styles//p"))
    return Printout(body, heads + heads, notes=notes)


def _parts(data: bytes, name: str) -> list[bytes]:
    """The XML of the content, and that of the styles where it is apart."""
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


def _runs(element: Element, size: float, styles: dict[str, Element]) -> Iterator[Run]:
    size = _size(element.get(f"{_TEXT}style-name", ""), size, styles)
    yield Run(re.sub(r"[ \t\r\n]+", " ", element.text or ""), size)
    for child in element:
        if child.tag in _INLINE:
            yield from _runs(child, size, styles)
        elif child.tag == "s":
            yield Run(" " if child.get(f"{_TEXT}c", "1") == "1" else "  ", size)
        elif child.tag in ("tab", "line-break"):
            yield Run("\t" if child.tag == "tab" else "\n", size)
        yield Run(re.sub(r"[ \t\r\n]+", " ", child.tail or ""), size)


def _size(name: str, inherited: float, styles: dict[str, Element]) -> float:
    """A style's type size, which may be a percentage of its parent's."""
    scale = 1.0
    for _ in range(10):  # Styles can be based on each other in a circle.
        if not name or (style := styles.get(name)) is None:
            break
        properties = style.find("text-properties")
        if properties is not None and (found := _SIZE.fullmatch(properties.get(f"{_FO}font-size", ""))):
            if found[2] == "pt":
                return max(scale * float(found[1]), 1)
            scale *= float(found[1]) / 100
        name = style.get(f"{_STYLE}parent-style-name", "")
    return max(scale * inherited, 1)
