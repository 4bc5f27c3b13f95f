"""File signatures: patterns for the first bytes of each format, in which a dot also matches a line break."""


def root(names: str) -> str:
    """A pattern for XML with one of these root elements."""
    return rf"(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\]\s*)?>)*+<(?:[\w.-]+:)?(?:{names})[\s>/]"


def keys(names: str) -> str:
    """A pattern for JSON with one of these keys."""
    return rf'[\[{{](?=\s*["{{]).*"(?:{names})"\s*:'


def line(start: str, within: int = 30) -> str:
    """A pattern for text in which one of the first `within` lines matches `start`."""
    return rf"(?:[^\n]*\n){{0,{within}}}?(?:{start})"


def _heading(names: str) -> str:
    """A lookahead for a cell on this line. Prose would have a space after its commas."""
    return rf'(?=(?:[^\n]*[\t,;])?"?(?i:{names})"?[\t,;\n])'


def _either(*signatures: str) -> str:
    return "|".join(signatures)


_ZIP = r"PK\x03\x04"

DOCX = _ZIP + r"(?!.*xl/workbook).*word/(?:_rels/)?document"
ODT = _either(
    _ZIP + r".{0,30}mimetype.{0,40}application/vnd\.oasis\.opendocument\.text",
    root(r"document(?=[^>]*opendocument\.text)"),
)
LATEX = r"(?:\s|%[^\n]*\n)*+\\(?:documentclass|RequirePackage|PassOptionsToPackage|DocumentMetadata)\b"

# A server may print PHP's notices before the XML.
OAI = _either(root("ListRecords|GetRecord|records?|dc"), r"(?![\[{]).{0,4000}<(?:\w+:)?OAI-PMH[\s>]")
ENDNOTE_XML = root("xml|records") + r".*?<(?:ref-type|titles|rec-number)\b"
OJS = root("(?:article|issue|preprint)s?") + r"(?!.*?<front).*?(?:pkp\.sfu\.ca|<title locale=)"
DSPACE = root(r"dim|dublin_core|metadata(?=.*?<(?:\w+:)?element name=)")

OPENALEX = _either(
    keys("abstract_inverted_index|authorships|db_response_time_ms"),
    r"(?=.*openalex\.org/W)" + keys("results|display_name|publication_year"),
)
DOAJ = _either(keys("bibjson|pageSize"), r'\{\s*"total"\s*:\s*0,.*"results"')
JSONL = r'\[?\s*\{\s*"(?:id|lang|year|authors|title|abstract|keywords|text|doi|segments|country)"'

# The search that found the records may stand above them.
EMBASE = line(_either(r"RECORD \d+\s*\n[A-Z]{3}", r'"?TITLE"?[,;\t].*\n"?(?:AUTHOR NAMES|SOURCE)"?[,;\t]'), within=200)
OVID = line(r"<\d+\.? ?>\s*\n[A-Z]{2} {1,2}- ", within=200)
BIBTEX = _either(r"@\w+\{[^\s,]+,", line(r"@\w+\{[^\s,]*,\s*\w+\s*=", within=10))

_TITLE = _heading(r"(?:article |document )?title|ti|t\S{1,2}tulo|titre|dc\.title[^\t,;]{0,40}")
_OTHER_FIELD = _heading("abstract|resum[eo]n?|(?:author )?keywords|authors?|autores|year|id|pt|ab")
_TWO_COLUMNS = r"(?:[^\t\n]++\t[^\t\n]++\n++){2,}+[^\n]*\Z"
TABLE = _either(_ZIP + ".*xl/(?:workbook|worksheets|_rels)", _TWO_COLUMNS, line(_TITLE + _OTHER_FIELD, within=5))
