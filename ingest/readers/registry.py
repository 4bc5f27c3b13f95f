"""The registry of formats. A reader is a module that is imported when a file first needs it.

It has `read(data, name)`, or `stream(file)` if its files may be too large to hold in memory.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import PurePath
from types import ModuleType

from ...core.errors import Problem
from ...core.paper import Paper
from ..files.file import File

_HEAD_BYTES = 16384
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"


@dataclass(frozen=True)
class Format:
    """`signature` is a pattern for how such a file starts. It counts for more than the file's suffix."""

    name: str
    module: str
    suffixes: str = ""
    signature: str = ""

    @property
    def reader(self) -> ModuleType:
        """The module that reads the format."""
        return import_module(f".{self.module}", __package__)

    @property
    def streams(self) -> bool:
        """Whether a file of any size is read in bounded memory."""
        return hasattr(self.reader, "stream")

    def papers(self, file: File) -> Iterator[Paper | Problem]:
        """The papers of a file, untidied. Raises `InputError` if the file, or the rest of it, cannot be used."""
        yield from self.reader.stream(file) if self.streams else self.reader.read(file.read(), file.name)

    def read(self, data: bytes, name: str) -> Iterator[Paper | Problem]:
        """As `papers`, of a file in memory."""
        return self.papers(File.of(data, name))


def _root(names: str) -> str:
    """The signature of XML with one of these root elements."""
    return rf"(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)*+<(?:[\w.-]+:)?(?:{names})[\s>/]"


FORMATS = (
    Format("pdf", "documents.pdf", ".pdf", "%PDF-"),
    Format("docx", "documents.docx", ".docx"),
    Format("oai", "markup.oai", "", _root("OAI-PMH|ListRecords|GetRecord|records?|dc")),
    Format("jats", "markup.jats", ".nxml .jats", _root("article|articles|pmc-articleset")),
    Format("tei", "markup.tei", ".tei", _root("TEI|teiCorpus")),
    Format("acl", "markup.acl", "", _root("collection")),
    Format("tmx", "memories.tmx", ".tmx", _root("tmx")),
    Format("xliff", "memories.xliff", ".xlf .xliff .sdlxliff .mqxliff .mxliff", _root("xliff")),
    Format("html", "markup.meta_tags", ".html .htm .xhtml", _root("html|HTML")),
    Format("crossref", "exports.crossref", "", r'[\[{](?=\s*["{]).*"(?:message-type|reference-count|date-parts)"\s*:'),
    Format(
        "jsonl",
        "exports.jsonl",
        ".jsonl .ndjson",
        r'\[?\s*\{\s*"(?:id|lang|year|authors|title|abstract|keywords|text|doi|segments|country)"',
    ),
    Format("ris", "exports.ris", ".ris", r"(?:[^\n]*\n){0,5}TY  - "),
    Format("bibtex", "exports.bibtex", ".bib .bibtex", r"@\w+\{[^\s,]+,"),
    Format("table", "exports.spreadsheet", ".csv .tsv .tab .xlsx", r"PT\tAU\t"),
    Format("text", "documents.text", ".txt .md"),
)


def format_of(data: bytes, name: str) -> Format | None:
    """The format of a file, by how it starts or else by its suffix."""
    # Signatures are ASCII, which this leaves of every encoding that is read.
    head = data[:_HEAD_BYTES].replace(b"\0", b"").lstrip(_BYTE_ORDER_MARKS).lstrip().decode("latin-1")
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    signed = (found for found in FORMATS if found.signature and re.match(found.signature, head, re.DOTALL))
    named = (found for found in FORMATS if suffix in found.suffixes.split())
    return next(signed, None) or next(named, None)
