"""The words of a manuscript, for a glossary."""

from importlib import import_module

from ....core.errors import InputError
from ..registry import format_of
from .article import Printout
from .bibliography import bibliographies
from .paragraphs import paragraphs_of


def plain_text(data: bytes, name: str, longest: int | None = None) -> str:
    """A document's whole text but its bibliography, with a blank line after each paragraph.

    One with more than `longest` characters is refused before it is laid out.
    """
    printout: Printout = import_module(f".{_reader(data, name)}", __package__).printout(data, name, longest)
    if printout.warning:  # A glossary of part of a manuscript would pass for a whole one.
        raise InputError(printout.warning, name)
    paragraphs = printout.paragraphs(name)
    cited = {paragraph for listed in bibliographies(paragraphs) for paragraph in listed}
    kept = [paragraph for paragraph in paragraphs if paragraph not in cited] + paragraphs_of(printout.notes)
    return "\n\n".join(paragraph.text for paragraph in kept)


def _reader(data: bytes, name: str) -> str:
    found = format_of(data, name)
    if found and found.name in ("pdf", "odt", "rtf", "latex"):
        return found.name
    if b"%PDF-" in data[:1024]:
        return "pdf"
    return "docx" if data.startswith(b"PK\x03\x04") or name.lower().endswith((".docx", ".doc")) else "text"
