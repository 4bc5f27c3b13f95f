"""PDF, through PDFium."""

from collections.abc import Iterator
from contextlib import closing
from itertools import accumulate

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ....language.detection import detect
from ..cleaning.garbage import hides_words, is_suspect
from .article import Printout, check_length, papers_in
from .glyphs import PageText
from .layout import blocks_of, split_running_heads
from .lines import Line
from .ocr import OcrError, recognise

MOST_PAGES = 3000
MOST_OCR_PAGES = 300

_STAMP = 400  # Characters. A scan may carry a line or two of text from the library that made it.


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in a PDF, after a warning if some pages could not be read."""
    return papers_in(printout(data, name), name)


def printout(data: bytes, name: str, longest: int | None = None) -> Printout:
    """The text of the pages in reading order."""
    if not data:
        raise InputError("the file is empty", name)
    try:
        with pdfium.PdfDocument(data) as document:
            if len(document) > MOST_PAGES:
                raise InputError(f"the PDF has over {MOST_PAGES:,} pages; split it into its papers", name)
            if longest is not None:
                for length in accumulate(map(_length, document)):
                    check_length(length, longest, name)
            pages, warning = _pages(document)
    except pdfium.PdfiumError as error:
        raise InputError(_cause(error, data), name) from error
    if not warning and _is_cut_short(data):
        warning = "the PDF is cut short, and some text may be missing; download it again"
    pages, heads = split_running_heads(pages)
    return Printout(blocks_of(pages), tuple(line.text for line in heads), warning)


def _length(page: pdfium.PdfPage) -> int:
    with closing(page):
        return int(page.get_textpage().count_chars())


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
    pages: list[list[Line]] = []
    unreadable: dict[int, list[Line]] = {}
    for number, page in enumerate(document):
        lines = PageText(page, number).lines()
        if _is_scan(page, lines):
            unreadable[number] = lines = []
        elif any(hides_words(line.text) for line in lines):
            unreadable[number], lines = lines, [line for line in lines if not is_suspect(line.text)]
        pages.append(lines)
        page.close()
    for done, (number, layer) in enumerate(unreadable.items()):
        lang = detect(" ".join(line.text for page in pages for line in page))
        try:
            if done == MOST_OCR_PAGES:
                raise OcrError(f"OCR stops after {MOST_OCR_PAGES} pages, so split the file")
            pages[number] = recognise(document[number], number, lang, layer)
        except OcrError as error:
            left = f"{len(unreadable) - done} of {len(pages)} pages"
            return pages, f"{left} are scanned or use a font with no character map, and were not read in full; {error}"
    return pages, ""


def _is_scan(page: pdfium.PdfPage, lines: list[Line]) -> bool:
    if not lines:  # Letters may also be drawn as outlines.
        return bool(raw.FPDFPage_CountObjects(page))
    if sum(len(line.text) for line in lines) > _STAMP:
        return False
    boxes = (image.get_bounds() for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    width, height = page.get_size()
    return bool(sum((right - left) * (top - bottom) for left, bottom, right, top in boxes) > 0.7 * width * height)
