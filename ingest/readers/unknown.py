"""Files that no reader knows, and that must not be taken for one paper's text."""

import re
from collections import Counter

from ...core.errors import InputError
from ..files.file import File

FORMATS_ADVICE = "`termclue read --help` lists the formats"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_XML_ROOT = re.compile(rb"[^<\w]*+(?:<[?!][^>]*>\s*)*+<([\w:.-]{1,40})")
_SAMPLE = 200_000
_LABELS = {
    "title": r"title|article title|t[ií]tulo|titre|题名|标题|タイトル",
    "author": r"authors?|author\(s\)|author (?:names|information)|autor(?:es)?|auteurs?|作者|著者",
    "abstract": r"abstract|summary|resumen|resumo|r[ée]sum[ée]|摘要|抄録",
    "keywords": r"(?:author )?key ?words|palabras clave|palavras-chave|mots[- ]cl[ée]s|关键词|キーワード",
    "number": r"pmid|accession number|record #?\d+ of \d+",
}
_TAGS = {
    "title": "TI|T1|%T",
    "author": "AU|A1|%A",
    "abstract": "AB|N2|%X",
    "keywords": "KW|K1|DE|%K",
    "number": "AN|UT",
}
# "Title: ", "{Title}: ", "Title-题名: ", "TI - " and "TI ", or the label on a line of its own.
_FIELD = re.compile(
    "^[ \t]*(?:"
    + "|".join(
        rf"(?P<{name}>[{{【]?(?i:{labels})(?:-\w+)?(?:】|\}}? ?(?:[:：\t]|$))|(?:{_TAGS[name]})[ :\t-])"
        for name, labels in _LABELS.items()
    )
    + ")",
    re.MULTILINE,
)
_STRUCTURED = re.compile(r'\s*(?:(?P<XML><\?xml)|(?P<JSON>\[?\s*\{\s*"))')


def unknown_format(head: bytes) -> str:
    """The message for a file in no known format, with what its first bytes show."""
    root = _XML_ROOT.match(head.replace(b"\0", b""))
    what = f"it is XML that starts with <{root[1].decode()}>" if root else ""
    if head.startswith(_OLD_OFFICE):
        what = "it is in an old format of Word or Excel, so save it as DOCX or xlsx"
    return f"the format is not known{what and ': '}{what}"


def refuse_records(file: File) -> None:
    """Raises `InputError` if a text file is data or a list of records, and no paper.

    In such a list three kinds of field come twice, or two kinds three times, under the very same labels.
    """
    with file.text() as stream:
        text = stream.read(_SAMPLE)
    labels = Counter((found.lastgroup, found[0].strip().lower()) for found in _FIELD.finditer(text))
    repeats = sorted({kind: count for (kind, _), count in reversed(labels.most_common())}.values(), reverse=True)
    many = (len(repeats) > 2 and repeats[2] >= 2) or (len(repeats) > 1 and repeats[1] >= 3)
    if (structured := _STRUCTURED.match(text)) or many:
        what = structured.lastgroup if structured else "many records"
        raise InputError(f"the file holds {what} in a format that is not known", file.name, cli_advice=FORMATS_ADVICE)
