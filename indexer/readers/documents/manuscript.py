"""The words of a manuscript, for a glossary."""

from ....core.paper import Paper
from . import docx, pdf, text


def plain_text(data: bytes, name: str) -> str:
    """The whole text of a PDF, DOCX, Markdown or plain text file."""
    reader = pdf if b"%PDF-" in data[:1024] else docx if data.startswith(b"PK\x03\x04") else text
    return "\n\n".join(paper.text for paper in reader.read(data, name) if isinstance(paper, Paper))
