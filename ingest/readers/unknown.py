"""Files that no reader knows, and that must not be taken for one paper's text."""

import re
from collections import Counter

from ..files.file import File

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


def records_in(file: File) -> str:
    """What a text file is, if it is a list of records and no paper, or "".

    Three kinds of field come twice, or two kinds three times. A paper labels its translated abstract differently.
    """
    with file.text() as stream:
        text = stream.read(_SAMPLE)
    if structured := _STRUCTURED.match(text):
        return f"{structured.lastgroup}"
    labels = Counter((found.lastgroup, found[0].strip().lower()) for found in _FIELD.finditer(text))
    repeats = sorted({kind: count for (kind, _), count in reversed(labels.most_common())}.values(), reverse=True)
    many = (len(repeats) > 2 and repeats[2] >= 2) or (len(repeats) > 1 and repeats[1] >= 3)
    return "many records" if many else ""
