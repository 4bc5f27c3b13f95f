"""The text of a document in any format, for a glossary or a check."""

import re
from dataclasses import replace
from importlib import import_module

from lxml.html import defs

from ....core.errors import InputError
from ..registry import format_of
from .article import Printout
from .bibliography import cited_paragraphs
from .lines import Line, Paragraph
from .paragraphs import paragraphs_of
from .word.text import WordParagraph, WordText, read_word

_HEAD = 1 << 16
# XML, with an attribute on its root or some closing tag, or JSON.
_MARKUP = re.compile(
    r"""(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)*+"""
    r"""(?:<(?P<root>[A-Za-z][\w:.-]{0,40})(?:\s+[\w:-]+\s*=|\s*/>|\s*>.*?(?:</|/>))|\[?\s*\{\s*"[^"]*"\s*:)""",
    re.DOTALL,
)
_COLUMNS_OF_A_LIST = 2  # Word sets numbered references as a table. A wider one holds data.


def plain_text(data: bytes, name: str, longest: int | None = None) -> str:
    """The paragraphs of `whole_text`, with a blank line between them."""
    return "\n\n".join(whole_text(data, name, longest))


def whole_text(data: bytes, name: str, longest: int | None = None) -> list[str]:
    """A document's paragraphs: the body without its reference lists, then the notes, then headers and footers.

    A document with more than `longest` characters is refused before it is laid out.
    """
    reader = _reader(data, name)
    if reader == "docx":
        texts = [paragraph.text for paragraph in word_paragraphs(read_word(data, name, longest))]
    else:
        texts = _printed(import_module(f".{reader}", __package__).printout(data, name, longest), name)
    if not any(character.isalpha() for text in texts for character in text):
        raise InputError("the file holds no readable text", name)
    return texts


def word_paragraphs(text: WordText) -> list[WordParagraph]:
    """The paragraphs that `whole_text` gives of a Word document, in the same order."""
    body = {Paragraph(each.text, (replace(each.block[0], text=each.text),)): each for each in text.body if each.text}
    wide_rows = (row for table in text.tables for row in table if sum(map(bool, row)) > _COLUMNS_OF_A_LIST)
    tabled = {paragraph for row in wide_rows for cell in row for paragraph in cell}
    ends = {found for found, each in body.items() if each in tabled or each.style.startswith(("caption", "heading 1"))}
    cited = cited_paragraphs(list(body), ends)
    margins = {paragraph.text: paragraph for paragraph in text.margins}
    kept = [each for found, each in body.items() if found not in cited]
    return [each for each in (*kept, *text.notes, *margins.values()) if each.text]


def _printed(printout: Printout, name: str) -> list[str]:
    if printout.warning:  # Part of a manuscript would pass for a whole one.
        raise InputError(printout.warning, name)
    paragraphs = printout.paragraphs(name)
    cited = cited_paragraphs(paragraphs)
    kept = [paragraph for paragraph in paragraphs if paragraph not in cited] + paragraphs_of(printout.notes)
    heads = {head.strip("0123456789 \t"): head for head in printout.running_heads}  # Once, whatever the page's number.
    return [paragraph.text for paragraph in kept + paragraphs_of([[Line(head)] for head in heads if head])]


def _reader(data: bytes, name: str) -> str:
    """The module that reads a file. Markup that none of them knows is refused, lest its tags be taken for words."""
    found, head = format_of(data, name), data[:_HEAD].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")
    if found and found.name in ("pdf", "odt", "rtf", "latex"):
        return found.name
    if b"%PDF-" in data[:1024]:
        return "pdf"
    if data.startswith(b"PK\x03\x04") or name.lower().endswith((".docx", ".doc")):
        return "docx"
    markup = None if name.lower().endswith((".md", ".markdown")) else _MARKUP.match(head.decode("latin-1"))
    if (found and found.name == "html") or (
        markup and (markup["root"] or "").lower() in defs.tags - {"article", "svg"}
    ):
        return "web_page"
    if markup:
        what = f"XML that starts with <{markup['root']}>" if markup["root"] else "JSON"
        raise InputError(f"the file is {what}, and no document; save its text as DOCX, PDF or plain text", name)
    return "text"
