"""The label, names, years and DOI of a reference as printed."""

import re
from urllib.parse import unquote

from ...language.text import fold

YEAR = re.compile(r"(?:19|20)\d\d(?<!\d{5})(?!\d)")
WORD = re.compile(r"[^\W\d_]{2,}")

_LONGEST_ENTRY = 1000  # What lies further is text that ran into the bibliography.
_LABEL = re.compile(r"\s*(?:\[([^\[\]]{1,60})\]|\(?(\d{1,3})(?:[.)-]+(?!\d)|(?=\s+[^\W\d]))|[•*])?[\s.:–-]*")
_SMALL_CAPS = re.compile(r" (?<=\b[A-ZÀ-Þ] )(?=[A-ZÀ-Þ]{2,}\b|[A-ZÀ-Þ][ ,])")
_DOI = re.compile(r"10\.\d{4,9}/[^\s\"“”«»]+")
_NOT_A_LETTER = re.compile(r"[\W_]+")
_INITIALS = re.compile(r" (?<=[a-zà-ÿ] )[A-Z]{2,3}\b")
_END_OF_NAME = re.compile(r"[,;:&(\d]|\.(?<=[^\W\d_]{2}\.)| (?:and|et|y|e) ")
_PARTICLES = frozenset({"da", "de", "del", "den", "der", "di", "do", "dos", "du", "in", "jr", "la", "le", "van", "von"})


def letters(text: str) -> str:
    """A text's letters and digits, folded, so that spacing, hyphenation and small capitals make no difference."""
    return _NOT_A_LETTER.sub("", fold(text))


def split_label(raw: str) -> tuple[str, str]:
    """The label that the text cites an entry by, such as "3" or "Jai99", if it has one, and the entry without it."""
    label = _LABEL.match(raw)
    assert label  # Every part of the pattern is optional.
    return label[1] or label[2] or "", raw[label.end() : label.end() + _LONGEST_ENTRY]


def join_small_caps(text: str) -> str:
    """Mends "A BEILLÉ", which is how a name in small capitals comes out of a PDF."""
    return _SMALL_CAPS.sub("", text)


def name_words(name: str) -> list[str]:
    """The folded words of a person's name, without initials or particles."""
    words = WORD.findall(fold(_INITIALS.sub("", name)))
    return [word for word in words if word not in _PARTICLES] or words


def first_author(entry: str) -> list[str]:
    """The words of the name that an entry starts with."""
    return name_words(_END_OF_NAME.split(join_small_caps(entry[:60]), maxsplit=1)[0])[:4]


def find_doi(text: str) -> str:
    """The first DOI in a text, without the punctuation around it."""
    found = _DOI.search(unquote(text))
    if not found:
        return ""
    doi = found[0]
    for opening, closing in ("()", "[]", "<>"):
        if doi.count(closing) > doi.count(opening):
            doi = doi.rpartition(closing)[0]
    return doi.rstrip(".,;:")
