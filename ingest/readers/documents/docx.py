"""Word documents, with tables, text boxes, footnotes and tracked insertions."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from docx import Document
from docx.document import Document as WordDocument
from docx.opc.exceptions import OpcError
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.oxml.text.paragraph import CT_P
from docx.oxml.text.run import CT_R
from docx.styles.style import ParagraphStyle

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ...files.limits import check_zip
from .article import Printout, check_length, papers_in
from .lines import Block, Run, block_of

_OLE = b"\xd0\xcf\x11\xe0"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # A second copy of a text box.
_DEFAULT_SIZE = 11.0
_LEAST_SIZES = {"title": 20.0, "subtitle": 14.0, "heading 1": 13.0}


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in a Word document."""
    return papers_in(printout(data, name), name)


def printout(data: bytes, name: str, longest: int | None = None) -> Printout:
    """What the document shows."""
    if not data:
        raise InputError("the file is empty", name)
    if data.startswith(_OLE):
        raise InputError("the document is encrypted, or in Word's old format; save it as .docx with no password", name)
    try:
        with ZipFile(BytesIO(data)) as archive:
            check_zip(archive, len(data), name)
        document = Document(BytesIO(data))
        check_length(sum(len(text.text or "") for text in document.element.iter(qn("w:t"))), longest, name)
        return _printout(document)
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, SyntaxError, RuntimeError, OpcError) as error:
        raise InputError("the document is truncated or damaged; open it in Word and save it again", name) from error


def _printout(document: WordDocument) -> Printout:
    sizes = {style.style_id: _style_size(style) for style in document.styles if isinstance(style, ParagraphStyle)}
    default = next((_style_size(style) for style in document.styles if style.name == "Normal"), _DEFAULT_SIZE)

    def blocks(*kinds: str) -> list[Block]:
        parts = [link.target_part for link in document.part.rels.values() if link.reltype.endswith(kinds)]
        roots = [parse_xml(part.blob) for part in parts] if kinds else [document.element]
        return [
            _block(paragraph, sizes.get(paragraph.style or "", default))
            for root in roots
            for paragraph in root.iter(qn("w:p"))
            if isinstance(paragraph, CT_P) and next(paragraph.iterancestors(_FALLBACK), None) is None
        ]

    heads = tuple(line.text for block in blocks("/header", "/footer") for line in block)
    # A header is stored once, and printed again on each page.
    return Printout(blocks(), heads + heads, notes=blocks("/footnotes", "/endnotes"))


def _style_size(style: ParagraphStyle) -> float:
    size, ancestor = None, style
    for _ in range(10):  # Styles can be based on each other in a circle.
        size = size or ancestor.font.size
        ancestor = ancestor.base_style or ancestor
    return max(size.pt if size else _DEFAULT_SIZE, _LEAST_SIZES.get((style.name or "").lower(), 0))


def _block(paragraph: CT_P, style_size: float) -> Block:
    runs = [
        run
        for run in paragraph.iter(qn("w:r"))
        if isinstance(run, CT_R) and next(run.iterancestors(qn("w:p"), qn("w:del"), qn("w:moveFrom"))) is paragraph
    ]
    sizes = (None if run.rPr is None else run.rPr.sz_val for run in runs)
    return block_of([Run(run.text, size.pt if size else style_size) for run, size in zip(runs, sizes, strict=True)])
