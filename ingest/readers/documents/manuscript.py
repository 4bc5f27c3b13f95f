"""The words of a manuscript, for a glossary."""

from ....core.errors import InputError
from . import docx, pdf, text
from .bibliography import bibliographies
from .paragraphs import paragraphs_of


def plain_text(data: bytes, name: str) -> str:
    """The whole text of a PDF, DOCX, Markdown or plain text file but its bibliography, a blank line per paragraph."""
    if b"%PDF-" in data[:1024] or name.lower().endswith(".pdf"):
        printout = pdf.printout(data, name)
    elif data.startswith(b"PK\x03\x04") or name.lower().endswith((".docx", ".doc")):
        printout = docx.printout(data, name)
    else:
        printout = text.printout(data, name)
    if printout.warning:  # A glossary of part of a manuscript would pass for a whole one.
        raise InputError(printout.warning, name)
    paragraphs = printout.paragraphs(name)
    cited = {paragraph for listed in bibliographies(paragraphs) for paragraph in listed}
    kept = [paragraph for paragraph in paragraphs if paragraph not in cited] + paragraphs_of(printout.notes)
    return "\n\n".join(paragraph.text for paragraph in kept)
