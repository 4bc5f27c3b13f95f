"""PDF, through PDFium."""

from collections.abc import Iterator

import pypdfium2 as pdfium

from ....core.errors import InputError, Problem
from ....core.paper import Paper


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in a PDF."""
    try:
        with pdfium.PdfDocument(data) as document:
            yield Paper(text="\n".join(page.get_textpage().get_text_range() for page in document))
    except pdfium.PdfiumError as error:
        raise InputError(f"the PDF cannot be opened: {error}", name) from error
