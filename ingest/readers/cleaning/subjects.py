"""Filters for index terms among authors' keywords: class numbers, addresses and MeSH headings."""

import re
from collections.abc import Sequence

_NOT_A_KEYWORD = re.compile(
    r"""
      (?:https?|ftp)://.* | www\.\S+ | (?:info|urn|doi|hdl):\S.* | \S+@\S+\.\w+
    | \d{3}(?:\.\d+)*(?:[(:/+=-][\d().:/+="-]*)? | \d\d(?:\.\d\d){2,} | \d{4}\.\d\d(?:\s.*)?  # Dewey, UDC, PACS.
    | \d{3}(?:\.\d+)?\s[-–]\s.* | \d{3}\.\d+\s[^\W\d_a-z][a-zà-ÿ].*                        # Dewey with its caption.
    | (?i:ddc|cdd|udc|cdu|udk|удк|jel|msc|pacs|lcc|clc|dewey)(?i:\s(?:codes?|classification))?[\s:(/-]+[A-Z]{0,3}\d.*
    | (?:中图)?分类号.*
    | .*\w\s?::\s?[^\W_a-z].*                   # A path in a classification: "CNPQ::CIENCIAS DA SAUDE".
    | .*\(UMI\s?:?\s+\d{4}\)                    # ProQuest's categories.
    | \[[A-Z]{3,5}(?:[.-][A-Z-]+)*\]\s?[A-Z][a-z]+\s.*(?:/|\[|Sciences).*  # HAL's domains.
    """,
    re.VERBOSE,
)
_MESH_HEADING = re.compile(r"\*.*|.*/\*.*|Humans|Animals|[A-Z].*/[a-z][a-z &/]+")
_SURELY_MESH = re.compile(r"\*\w.*|.*/\*\w.*|Humans|Animals")


def is_keyword(subject: str) -> bool:
    """Whether an author could have chosen this as a keyword."""
    return not _NOT_A_KEYWORD.fullmatch(subject)


def without_mesh(subjects: Sequence[str]) -> Sequence[str]:
    """A keyword list without the MeSH headings that reference managers put at its start.

    The headings reach to the last with a star or a qualifier, and on from there while they are in alphabetical order.
    """
    if not any(map(_SURELY_MESH.fullmatch, subjects)):
        return subjects
    end = max(at for at, subject in enumerate(subjects) if _MESH_HEADING.fullmatch(subject)) + 1
    while end < len(subjects) and subjects[end][:1].isupper() and subjects[end] > subjects[end - 1].lstrip("*"):
        end += 1
    return subjects[end:]
