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
from . import signatures
from .signatures import keys, line, root
from .unknown import refuse_records

_HEAD_BYTES = 16384
_BYTE_ORDER_MARKS = b"\xef\xbb\xbf\xff\xfe"


@dataclass(frozen=True)
class Format:
    """A file format and its reader. `signature` matches how such a file starts, and outranks the suffix."""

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


FORMATS = (
    Format("pdf", "documents.pdf", ".pdf", "%PDF-"),
    Format("odt", "documents.odt", ".odt .fodt .ott", signatures.ODT),
    Format("docx", "documents.docx", ".docx", signatures.DOCX),
    Format("rtf", "documents.rtf", ".rtf", r"\{\\rtf"),
    Format("latex", "documents.latex", ".tex .ltx", signatures.LATEX),
    Format("endnote-xml", "exports.endnote_xml", "", signatures.ENDNOTE_XML),
    Format("oai", "markup.oai", "", signatures.OAI),
    Format("pubmed-xml", "exports.pubmed_xml", "", root("Pubmed(?:Book)?Article(?:Set)?")),
    Format("crossref-xml", "exports.crossref_xml", "", root("doi_batch|doi_records?|crossref_result|crossref")),
    Format("ojs", "exports.ojs_native", "", signatures.OJS),
    Format("jats", "markup.jats", ".nxml .jats", root("article|articles|pmc-articleset")),
    Format("dspace", "markup.dublin_core", "", signatures.DSPACE),
    Format("tei", "markup.tei", ".tei", root("TEI|teiCorpus")),
    Format("acl", "markup.acl", "", root("collection(?![^>]*MARC21)")),
    Format("tmx", "memories.tmx", ".tmx", root("tmx")),
    Format("xliff", "memories.xliff", ".xlf .xliff .sdlxliff .mqxliff .mxliff", root("xliff")),
    Format("html", "markup.meta_tags", ".html .htm .xhtml", root("html|HTML")),
    Format("crossref", "exports.crossref", "", keys("message-type|reference-count|date-parts")),
    Format("openalex", "exports.openalex", "", signatures.OPENALEX),
    Format("hal", "exports.hal", "", keys(r"numFound|halId_s|(?:\w\w_)?title_s")),
    Format("articlemeta", "exports.articlemeta", "", keys("code_title|v(?:12|100|880)")),
    Format("doaj", "exports.doaj", "", signatures.DOAJ),
    Format("jsonl", "exports.jsonl", ".jsonl .ndjson", signatures.JSONL),
    Format("ris", "exports.ris", ".ris", line("TY  - ", within=10)),
    Format("medline", "exports.medline", ".nbib", line(r"PMID- ?\d+\s*\n")),
    Format("wos", "exports.web_of_science", ".ciw .isi", line(r"PT [A-Z]\s*\n[A-Z][A-Z\d] ")),
    Format("embase", "exports.embase", "", signatures.EMBASE),
    Format("ovid", "exports.ovid", "", signatures.OVID),
    Format("enw", "exports.endnote_tagged", ".enw", line(r"%0 [A-Z][^\n]*\n+%\S ")),
    Format("bibtex", "exports.bibtex", ".bib .bibtex", signatures.BIBTEX),
    Format("table", "exports.spreadsheet", ".csv .tsv .tab .xlsx", signatures.TABLE),
    Format("text", "documents.text", ".txt .md"),
)
WORD_TABLE = Format("word-table", "memories.word_table")


def format_of(data: bytes, name: str) -> Format | None:
    """The format of a file, by how it starts or else by its suffix."""
    # Signatures are ASCII, which this leaves of every encoding that is read.
    head = data[:_HEAD_BYTES].replace(b"\0", b"").lstrip(_BYTE_ORDER_MARKS).lstrip().decode("latin-1")
    head = re.sub("\r\n?", "\n", head)
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    signed = (found for found in FORMATS if found.signature and re.match(found.signature, head, re.DOTALL))
    named = (found for found in FORMATS if suffix in found.suffixes.split())
    return next(signed, None) or next(named, None)


def identify(file: File) -> Format | None:
    """As `format_of`, for the formats that only a look further into the file can tell apart."""
    found = format_of(file.head(), file.name)
    if found and found.name == "text":
        refuse_records(file)
    if found and found.name == "docx" and next(WORD_TABLE.reader.units(file), None):
        return WORD_TABLE
    return found
