"""Helpers with which readers fill a paper. They keep the file's language tags, which `tidy` then checks."""

import re
from collections.abc import Iterable

from ...core.paper import Reference
from ...language.text import fold

Tagged = tuple[str, str]  # A language tag, which may be empty or wrong, and a text.

_YEAR = re.compile(r"(?<!\d)(1[5-9]\d\d|20\d\d)(?:[01]\d[0-3]\d)?(?!\d)")
_THOUSANDS = re.compile(r"^([12])[., ](?=\d{3}$)")  # "2.009".
_DOI = re.compile(r"\b10\.\d{4,9}/\S+")
_SCOPUS_TITLE = re.compile(r"(?:[^,()]{2,40}, (?:\w\.[ -]?){1,4}, )++(.+?) \(\d{4}\)")  # "Ruiz, A., Title (2009) ..."


def texts_by_tag(values: Iterable[Tagged]) -> dict[str, str]:
    """Titles or abstracts by language tag. A repeated tag gets a private-use subtag, as in "es-x-2"."""
    texts: dict[str, str] = {}
    for tag, text in values:
        if text.strip():
            texts[f"{tag}-x-{len(texts) + 1}" if tag in texts else tag] = text
    return texts


def lists_by_tag(values: Iterable[Tagged]) -> dict[str, tuple[str, ...]]:
    """Keyword lists by language tag, in their order."""
    lists: dict[str, list[str]] = {}
    for tag, text in values:
        if text.strip():
            lists.setdefault(tag, []).append(text)
    return {tag: tuple(texts) for tag, texts in lists.items()}


def first(values: Iterable[str]) -> str:
    """The first value that is not empty."""
    return next(filter(None, values), "")


def find_year(date: str) -> int | None:
    """The year of a date in any spelling that has four digits for it."""
    found = _YEAR.search(_THOUSANDS.sub(r"\1", fold(date)))
    return int(found[1]) if found else None


def find_doi(text: str) -> str:
    """The DOI in a text or a link, bare and in lower case."""
    found = _DOI.search(text.replace("%2F", "/").replace("%2f", "/"))
    return found[0].rstrip(".,;").lower() if found else ""


def person(given: str, family: str) -> str:
    """A name in reading order."""
    return f"{given} {family}".strip()


def is_link(text: str) -> bool:
    """Whether a text is a web address."""
    return text.startswith(("http://", "https://"))


def listed_references(listing: str) -> tuple[Reference, ...]:
    """The references that a database joins with semicolons."""
    entries = (" ".join(entry.split()) for entry in re.split(r"(?<! \w\.)(?<!\.\w\.);\s", listing))
    return tuple(
        Reference(raw=entry, title=found[1] if (found := _SCOPUS_TITLE.match(entry)) else "", doi=find_doi(entry))
        for entry in entries
        if entry
    )
