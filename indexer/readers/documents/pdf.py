"""PDF, through PDFium."""

from collections.abc import Iterator
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ...languages import detect
from .article import Printout, papers_in
from .garbage import is_garbage, is_suspect
from .glyphs import PageText
from .layout import blocks_of, split_running_heads
from .lines import Line
from .ocr import OcrError, recognise

MOST_PAGES = 3000
MOST_OCR_PAGES = 300

_STAMP = 400  # Characters. A scan may carry a line or two of text from the library that made it.
_FORMULA = 30  # Characters. Shorter lines of garbage are mostly mathematics, which is not worth OCR.


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in a PDF, after a warning if some pages could not be read."""
    return papers_in(printout(data, name), name)


def printout(data: bytes, name: str) -> Printout:
    """What the pages show."""
    if not data:
        raise InputError("the file is empty", name)
    try:
        with pdfium.PdfDocument(data) as document:
            if len(document) > MOST_PAGES:
                raise InputError(f"the PDF has over {MOST_PAGES:,} pages; split it into its papers", name)
            pages, warning = _pages(document)
    except pdfium.PdfiumError as error:
        raise InputError(_cause(error, data), name) from error
    if _is_cut_short(data):
        warning = "the PDF is cut short, and some text may be missing; download it again"
    pages, heads = split_running_heads(pages)
    return Printout(blocks_of(pages), tuple(line.text for line in heads), warning)


def _cause(error: pdfium.PdfiumError, data: bytes) -> str:
    if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
        return "the PDF is encrypted; save a copy without the password"
    if b"%PDF-" not in data[:1024]:
        return "the file is not a PDF, whatever its name says"
    return f"the PDF is {'truncated' if _is_cut_short(data) else 'damaged'}; download it again"


def _is_cut_short(data: bytes) -> bool:
    return b"%%EOF" not in data.rstrip(b"\0")[-4096:]


def _pages(document: pdfium.PdfDocument) -> tuple[list[list[Line]], str]:
    """The lines of each page, by OCR where the text layer fails, and a warning if that fails too."""
    pages, unreadable = [], []
    for number, page in enumerate(document):
        pages.append(PageText(page, number).lines())
        if _is_garbled(pages[-1]) or _is_scan(page, pages[-1]):
            unreadable.append(number)
        page.close()
    layers = {number: pages[number] for number in unreadable}
    for number in unreadable:
        pages[number] = [line for line in pages[number] if not is_suspect(line.text)]
    for done, number in enumerate(unreadable):
        lang = detect(" ".join(line.text for page in pages for line in page)[:20_000])
        try:
            if done == MOST_OCR_PAGES:
                raise OcrError(f"OCR stops after {MOST_OCR_PAGES} pages, so split the file")
            seen = recognise(document[number], number, lang)
        except OcrError as error:
            left = f"{len(unreadable) - done} of {len(pages)} pages"
            return pages, f"{left} are scanned or use a font with no character map, and were not read in full; {error}"
        pages[number] = _with_type_of(layers[number], seen)
    return pages, ""


def _is_garbled(lines: list[Line]) -> bool:
    return any(len(line.text) >= _FORMULA and is_garbage(line.text) for line in lines)


def _is_scan(page: pdfium.PdfPage, lines: list[Line]) -> bool:
    if not lines:  # Letters may also be drawn as outlines.
        return bool(raw.FPDFPage_CountObjects(page))
    if sum(len(line.text) for line in lines) > _STAMP:
        return False
    boxes = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    width, height = page.get_size()
    return sum((right - left) * (top - bottom) for left, bottom, right, top in boxes) > 0.7 * width * height


def _with_type_of(layer: list[Line], seen: list[Line]) -> list[Line]:
    """The lines that OCR saw. Where the text layer has one in the same place, its type and any sound text are kept."""
    lines = []
    for line in seen:
        twins = [
            twin for twin in layer if twin.is_level_with(line) and twin.left < line.right and line.left < twin.right
        ]
        if len(twins) == 1 and abs(twins[0].left - line.left) + abs(twins[0].right - line.right) < 3 * line.size:
            lines.append(replace(twins[0], text=line.text) if is_suspect(twins[0].text) else twins[0])
        else:
            lines.append(replace(line, size=twins[0].size, fonts=twins[0].fonts) if twins else line)
    return lines
