"""From a file in any dictionary format to a `Dictionary`."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from pathlib import Path

from ...core.errors import InputError, Problem
from ..files import discovery, xmltree
from ..files.file import File
from ..library.dictionary import Dictionary
from . import apertium, edict, freedict, tbx, wiktextract, word_lists
from .sides import Pair

_XML_READERS: dict[str, Callable[[xmltree.Element, str, str], Iterable[Pair]]] = {
    "martif": tbx.read,
    "tbx": tbx.read,
    "dictionary": apertium.read,
    "TEI": freedict.read_tei,
    "TEI.2": freedict.read_tei,
}
_XML_START = re.compile(rb"\W*<(?:[?!]|(?:martif|tbx|dictionary|TEI|html)\b)")
_HEAD_BYTES = 16384
_JSON_LINES = re.compile(r"\.(?:jsonl?|ndjson)(?:\.gz)?$", re.I)
_DICTD = re.compile(r"\.(?:index|dict|dict\.dz)$")


def read_dictionary(path: Path, lang: str, encoding: str = "") -> tuple[Dictionary, list[Problem]]:
    """The entries between English and `lang`, and what was left out. Raises `InputError` if there are none.

    `encoding` is that of a text file that is not in Unicode.
    """
    try:
        return collect(_items(path, lang, encoding), _DICTD.sub("", path.name), lang, str(path))
    except OSError as error:
        raise InputError(f"this cannot be opened ({error.strerror})", error.filename or path) from None


def collect(items: Iterable[Pair | Problem], name: str, lang: str, file: str) -> tuple[Dictionary, list[Problem]]:
    """A dictionary of what a reader gave, with each entry once and in order."""
    entries: dict[Pair, None] = {}
    problems = []
    for item in items:
        if isinstance(item, Problem):
            problems.append(item)
        elif all(entry := (_clean(item[0]), _clean(item[1]))):
            entries[entry] = None
    if not entries:
        cause = next((p for p in problems if not p.warning), Problem(file, "the file holds no dictionary entries"))
        raise InputError(cause.message, cause.file, cause.line)
    printable = name.encode(errors="replace").decode()  # A file's name need not be valid UTF-8.
    return Dictionary(printable, lang, tuple(entries)), problems


def _items(path: Path, lang: str, encoding: str) -> Iterable[Pair | Problem]:
    name = str(path)
    if _JSON_LINES.search(name):
        return wiktextract.read(path, lang)
    if _DICTD.search(name):
        index = Path(_DICTD.sub(".index", name))
        plain = index.with_suffix(".dict")
        articles = plain if plain.exists() else index.with_suffix(".dict.dz")
        return freedict.read_dictd(_load(index), _load(articles), str(index), lang)
    data = _load(path)
    if edict.SIGNATURE.match(data[:_HEAD_BYTES]):
        return edict.read(File.of(data, name, encoding), lang)
    if not _XML_START.match(data[:1000].replace(b"\0", b"")):  # UTF-16 puts a zero beside each ASCII character.
        return word_lists.read(data, name, lang, encoding=encoding)
    root = xmltree.parse(data, name)
    if root.tag not in _XML_READERS:
        raise InputError(f"a file that starts with <{root.tag!s}> is not a TBX, Apertium or TEI dictionary", name)
    return _XML_READERS[root.tag](root, name, lang)


def _load(path: Path) -> bytes:
    """The bytes of a file, or of the largest in a zip file, whose others are a licence and notes."""
    data = b""
    for member in discovery.load(path):
        if isinstance(member, Problem):
            raise InputError(member.message, member.file)
        data = max(data, member.read(), key=len)
    if not data:
        raise InputError("the file is empty", path)
    return data


def _clean(term: str) -> str:
    return unicodedata.normalize("NFC", " ".join(term.split()))
