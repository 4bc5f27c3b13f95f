"""The glossaries of OmegaT and DeepL: UTF-8 with no byte-order mark, no header and no quoting."""

from collections.abc import Iterable, Sequence

from ..entries import Glossary
from ..forms import one_line
from .remarks import remark


def write_omegat(glossary: Glossary) -> bytes:
    """Term, translation and comment. The first line names the encoding, as in the files that OmegaT itself makes."""
    rows = (
        (entry.term, entry.translation, remark(entry) + f"; also: {', '.join(entry.variants)}" * bool(entry.variants))
        for entry in glossary.entries
    )
    lines = (b"\n" + _lines(rows)).replace(b"\n#", b"\n #")  # A line that starts with "#" is a comment.
    return b"# Glossary in tab-separated format -*- coding: utf-8 -*-" + lines


def write_deepl(glossary: Glossary) -> bytes:
    """Term and translation. DeepL refuses a file in which a term comes twice."""
    unique: dict[str, str] = {}
    for entry in glossary.entries:
        unique.setdefault(one_line(entry.term), entry.translation)
    return _lines(unique.items())


def _lines(rows: Iterable[Sequence[str]]) -> bytes:
    return "".join("\t".join(map(one_line, row)) + "\n" for row in rows).encode()
