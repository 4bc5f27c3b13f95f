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


def _keys(names: str) -> str:
    """The signature of JSON with one of these keys."""
    return rf'[\[{{](?=\s*["{{]).*"(?:{names})"\s*:'


def _line(start: str, within: int = 30) -> str:
    """The signature of text in which one of the first lines starts so."""
    return rf"(?:[^\n]*\n){{0,{within}}}?(?:{start})"


def _heading(names: str) -> str:
    """A lookahead for a cell on this line. Prose would have a space after its commas."""
    return rf'(?=(?:[^\n]*[\t,;])?"?(?i:{names})"?[\t,;\n])'


_ODT = r"PK\x03\x04.{0,30}mimetype.{0,40}application/vnd\.oasis\.opendocument\.text|"
_HEADER = _heading(r"(?:article |document )?title|ti|t\S{1,2}tulo|titre|dc\.title[^\t,;]*") + _heading(
    r"abstract|resum[eo]n?|(?:author )?keywords|authors?|autores|year|id|pt|ab"
)
_TWO_COLUMNS = r"(?:[^\t\n]++\t[^\t\n]++\n++){2,}+[^\n]*\Z"

FORMATS = (
    Format("pdf", "documents.pdf", ".pdf", "%PDF-"),
    Format("odt", "documents.odt", ".odt .fodt .ott", _ODT + _root(r"document(?=[^>]*opendocument\.text)")),
    Format("docx", "documents.docx", ".docx", r"PK\x03\x04(?!.*xl/workbook).*word/(?:_rels/)?document"),
    Format("rtf", "documents.rtf", ".rtf", r"\{\\rtf"),
    Format(
        "latex",
        "documents.latex",
        ".tex .ltx",
        r"(?:\s|%[^\n]*\n)*+\\(?:documentclass|RequirePackage|PassOptionsToPackage|DocumentMetadata)\b",
    ),
    Format("endnote-xml", "exports.endnote_xml", "", _root("xml|records") + r".*?<(?:ref-type|titles|rec-number)\b"),
    Format(
        "oai",
        "markup.oai",
        "",
        _root("ListRecords|GetRecord|records?|dc") + r"|(?![\[{]).{0,4000}<(?:\w+:)?OAI-PMH[\s>]",
    ),
    Format("pubmed-xml", "exports.pubmed_xml", "", _root("Pubmed(?:Book)?Article(?:Set)?")),
    Format("crossref-xml", "exports.crossref_xml", "", _root("doi_batch|doi_records?|crossref_result|crossref")),
    Format(
        "ojs",
        "exports.ojs_native",
        "",
        r"(?=.*?(?:pkp\.sfu\.ca\W[^>]*>|<title locale=))(?!.*?<front)" + _root("(?:article|issue|preprint)s?"),
    ),
    Format("jats", "markup.jats", ".nxml .jats", _root("article|articles|pmc-articleset")),
    Format("dspace", "markup.dublin_core", "", _root(r"dim|dublin_core|metadata(?=.*?<(?:\w+:)?element name=)")),
    Format("tei", "markup.tei", ".tei", _root("TEI|teiCorpus")),
    Format("acl", "markup.acl", "", _root("collection(?![^>]*MARC21)")),
    Format("tmx", "memories.tmx", ".tmx", _root("tmx")),
    Format("xliff", "memories.xliff", ".xlf .xliff .sdlxliff .mqxliff .mxliff", _root("xliff")),
    Format("html", "markup.meta_tags", ".html .htm .xhtml", _root("html|HTML")),
    Format("crossref", "exports.crossref", "", _keys("message-type|reference-count|date-parts")),
    Format(
        "openalex",
        "exports.openalex",
        "",
        _keys("abstract_inverted_index|authorships|db_response_time_ms")
        + r"|(?=.*openalex\.org/W)"
        + _keys("results|display_name|publication_year"),
    ),
    Format("hal", "exports.hal", "", _keys(r"numFound|halId_s|(?:\w\w_)?title_s")),
    Format("doaj", "exports.doaj", "", _keys('bibjson|pageSize|total"\\s*:\\s*0,.*"results')),
    Format(
        "jsonl",
        "exports.jsonl",
        ".jsonl .ndjson",
        r'\[?\s*\{\s*"(?:id|lang|year|authors|title|abstract|keywords|text|doi|segments|country)"',
    ),
    Format("ris", "exports.ris", ".ris", _line("TY  - ", within=10)),
    Format("medline", "exports.medline", ".nbib", _line(r"PMID- ?\d+ *\n")),
    Format("wos", "exports.web_of_science", ".ciw .isi", _line(r"PT [A-Z]\s*\n[A-Z][A-Z\d] ")),
    Format(
        "embase",
        "exports.embase",
        "",
        _line(r'RECORD \d+\s*\n[A-Z]{3}|"?TITLE"?[,;\t].*\n"?(?:AUTHOR NAMES|SOURCE)"?[,;\t]', 200),
    ),
    Format("ovid", "exports.ovid", "", _line(r"<\d+\.? ?>\s*\n[A-Z]{2} {1,2}- ", within=200)),
    Format("enw", "exports.endnote_tagged", ".enw", _line(r"%0 [A-Z][^\n]*\n+%\S ")),
    Format(
        "bibtex", "exports.bibtex", ".bib .bibtex", r"@\w+\{[^\s,]+,|" + _line(r"@\w+\{[^\s,]*,\s*\w+\s*=", within=10)
    ),
    Format(
        "table",
        "exports.spreadsheet",
        ".csv .tsv .tab .xlsx",
        rf"PK\x03\x04.*xl/|{_TWO_COLUMNS}|" + _line(_HEADER, within=5),
    ),
    Format("text", "documents.text", ".txt .md"),
)


def format_of(data: bytes, name: str) -> Format | None:
    """The format of a file, by how it starts or else by its suffix."""
    # Signatures are ASCII, which this leaves of every encoding that is read.
    head = data[:_HEAD_BYTES].replace(b"\0", b"").lstrip(_BYTE_ORDER_MARKS).lstrip().decode("latin-1")
    head = re.sub("\r\n?", "\n", head)
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    signed = (found for found in FORMATS if found.signature and re.match(found.signature, head, re.DOTALL))
    named = (found for found in FORMATS if suffix in found.suffixes.split())
    return next(signed, None) or next(named, None)
