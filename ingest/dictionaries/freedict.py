"""FreeDict's dictionaries: their TEI sources, and the dictd files that are built from those."""

import re
import string
from collections.abc import Iterator, Sequence

from ...core.errors import InputError
from ..files.decoding import decode
from ..files.xmltree import Element, text_of, texts
from .senses import paired, terms
from .sides import Pair, english_first

_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
_INDEX_LINE = re.compile(r"([^\t]*)\t([A-Za-z0-9+/]{1,8})\t([A-Za-z0-9+/]{1,8})(?:\t.*)?")
_PRONUNCIATION = re.compile(r" /+[^/ ][^/]*/+")
_SENSE = re.compile(r"\d+\. +(.*)")
_NEXT_NUMBER = re.compile(r" \d+\.$")


def read_tei(root: Element, name: str, lang: str) -> Sequence[Pair]:
    """Each headword with each translation. The translations of examples are left out."""
    pairs: list[Pair] = []
    for entry in root.iter("entry"):
        headwords = texts(entry, "form/orth")
        quotes = [
            *entry.iterfind(".//sense/cit[@type='trans']/quote"),
            *entry.iterfind(".//sense/cit[@type='translation']/quote"),
            *entry.iterfind(".//trans/tr"),  # TEI P4.
        ]
        pairs += paired(headwords, [term for quote in quotes for term in terms(text_of(quote))], name)
    return english_first(pairs, lang, name)


def licence(root: Element) -> str:
    """The terms of use that a TEI dictionary states, with their links."""
    statement = root.find("teiHeader//availability")
    if statement is None:
        return ""
    links = [link for element in statement.iter() if (link := element.get("target"))]
    return " ".join([text_of(statement), *(f"<{link}>" for link in links)]).strip()


def read_dictd(index: bytes, articles: bytes, name: str, lang: str) -> Sequence[Pair]:
    """The pairs of the articles that the index points to. `name` is the index's."""
    spans = sorted(set(_spans(index, len(articles), name)))
    try:
        pairs = [pair for start, end in spans for pair in _article(articles[start:end].decode(), name)]
    except UnicodeDecodeError:
        raise InputError("the .dict file is not in UTF-8, or does not belong to this index", name) from None
    return english_first(pairs, lang, name)


def _spans(index: bytes, size: int, name: str) -> Iterator[tuple[int, int]]:
    for number, line in enumerate(decode(index, name).splitlines(), 1):
        if not line.strip():
            continue
        if not (found := _INDEX_LINE.fullmatch(line)):
            raise InputError("expected a headword, an offset and a length, as in a dictd index", name, number)
        start, length = _number(found[2]), _number(found[3])
        if start + length > size:
            raise InputError("the .dict file is truncated, or does not belong to this index", name, number)
        if not found[1].startswith(("00database", "00-database")):
            yield start, start + length


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) * 64**place for place, digit in enumerate(reversed(digits)))


def _article(text: str, name: str) -> list[Pair]:
    """The pairs of a dictd article: headwords on line 1, and translations on the numbered lines or on line 2.

    Other lines hold definitions, examples and notes.
    """
    head, *lines = text.strip().split("\n")
    senses = [found[1] for line in lines if (found := _SENSE.match(line))] or lines[:1]
    translations = [term for sense in senses for term in terms(_NEXT_NUMBER.sub("", sense).strip())]
    return paired(terms(_PRONUNCIATION.sub("", head)), translations, name)
