"""The text of whatever file is given as a manuscript: a document, or the source side of a translation job."""

from contextlib import suppress

from ...core.errors import InputError
from .documents.article import check_length
from .documents.manuscript import plain_text
from .memories.bilingual import is_bilingual_format, read_units
from .registry import format_of

_JOBS = ("xliff", "tmx", "docx")


def manuscript_text(data: bytes, name: str, longest: int | None = None) -> str:
    """The paragraphs or source segments, with a blank line between them. One over `longest` characters is refused."""
    if not _is_job(data, name):
        return plain_text(data, name, longest)
    texts, length = [], 0
    for unit in read_units(data, name):
        texts.append(text := unit.texts.get(unit.source_lang, ""))
        check_length(length := length + len(text), longest, name)
    return "\n\n".join(filter(None, texts))


def _is_job(data: bytes, name: str) -> bool:
    """Whether a file is XLIFF, TMX, or a table that has a text beside its translation."""
    found = format_of(data, name)
    if found and found.name == "table":
        with suppress(InputError):
            return any(read_units(data, name))
    return bool(found and found.name in _JOBS and is_bilingual_format(data, name))
