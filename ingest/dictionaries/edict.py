"""EDICT and EDICT2 for Japanese, and CC-CEDICT for Chinese, which took their format: `headwords [reading] /gloss/`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...core.errors import Problem
from ...language.analyzers import ENGLISH
from ...language.text import has_unspaced
from ..files.file import File
from ..readers.cleaning.plain_text import plain
from .senses import paired, without_particle
from .sides import Pair, other_languages

SIGNATURE = re.compile(rb"(?:\xef\xbb\xbf)?(?:(?:#[^\n]*|\s*)\n)*+[^\t\n/]+ /[^\t\n]*/\s*(?:\n|\Z)")

_ENTRY = re.compile(r"([^\[/]+?) (?:\[+([^/]*?)\]+ )?/(.*)")
_REMARK = re.compile(r"\([^()]*\)|\{[^{}]*\}")
# Glosses that refer to another entry have its characters, and go for that.
_NO_TRANSLATION = re.compile(r"EntL\d+X?$|CL:|surname [A-Z]|.*\[.*\d|.*\bpr\. |used (?:in|as|to|for|after|before) ")
_LONGEST_GLOSS = 6  # Words. A longer one is a definition.


def read(file: File, lang: str) -> Iterator[Pair | Problem]:
    """Each spelling of a headword with each of its short glosses. EDICT is distributed in EUC-JP."""
    for number, line in replace(file, encoding=file.encoding or "euc_jp").lines():
        if not line.strip() or line.startswith(("#", "\u3000？？？")):  # The second is EDICT's header.
            continue
        if not (entry := _ENTRY.fullmatch(plain(line))):
            yield Problem(file.name, f"{line!r:.60} is not a headword and its glosses", number, warning=True)
            continue
        headwords, reading, senses = entry.groups("")
        own = "zh" if " " in headwords else "ja"  # Traditional and simplified.
        if own != lang:
            raise other_languages([ENGLISH, own], lang, file.name)
        spellings = f"{headwords};{reading}" if "(uk)" in senses else headwords  # "Usually written in kana".
        yield from paired(_glosses(senses), re.split("[ ;]", _without_remarks(spellings)), file.name)


def _glosses(senses: str) -> list[str]:
    glosses = (" ".join(gloss.split()) for gloss in re.split("[/;]", _without_remarks(senses)))
    return [
        without_particle(gloss.removeprefix("fig. ").removeprefix("lit. "))
        for gloss in glosses
        if gloss and gloss.count(" ") < _LONGEST_GLOSS and not has_unspaced(gloss) and not _NO_TRANSLATION.match(gloss)
    ]


def _without_remarks(text: str) -> str:
    return _REMARK.sub("", _REMARK.sub("", text))  # A remark may hold another.
