"""The one place where bytes become text."""

import codecs
import re

from charset_normalizer import from_bytes

from ...core.errors import InputError

_UNICODE = ["utf_8", "utf_16", "utf_32"]  # The first that fits is right: no other text is valid UTF-8 by chance.
_ASCII = bytes(range(128))
_ANY_MESS = 100  # Formulas and tables look like noise to the detector. Garbage is judged later, line by line.
# Files that bear the first name are written in the second, as in the WHATWG's Encoding Standard.
_SUPERSETS = {"ascii": "cp1252", "iso8859_1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932"}
# Mac Roman's accented letters are these signs and rare letters in Windows-1252, and Chinese is a run of them.
_MISREAD = re.compile(r"\ufffd|[a-z][‡ˆ‰Š‹ŒŽ˜ƒŸ†›][a-z]|[cs]i—n\b|[a-z]–[ao]s?\b|g’a\b|[^\x00-\x7f]{6}|(?:[ƒ‚].){3}")


def decode(data: bytes, name: str, encoding: str = "") -> str:
    """The text of a file without its byte order mark. It is in UTF-8, marked UTF-16, or else `encoding`."""
    return data.decode(encoding_of(data, name, encoding)).removeprefix("\ufeff")


def encoding_of(data: bytes, name: str, encoding: str = "") -> str:
    """The codec of some text: a form of Unicode, or else `encoding`, which is Windows-1252 by default."""
    given = codec(encoding or "cp1252")
    candidates = [given] if given.startswith(("utf_16_", "utf_32_", "iso2022")) else [*_UNICODE, given]
    fitting = from_bytes(data, cp_isolation=candidates, threshold=_ANY_MESS, preemptive_behaviour=False)
    found = min(fitting, key=lambda match: candidates.index(match.encoding), default=None)
    if found is None or (text := str(found)).count("\0") > len(text) / 10:
        tried = f"it is not in {encoding}" if encoding else "its encoding is unknown"
        raise InputError(f"this is not a text file, or {tried}; save it as UTF-8, or name it with --encoding", name)
    return found.encoding


def codec(encoding: str) -> str:
    """Python's name for an encoding as a user or a file spells it."""
    try:
        " ".encode(encoding)  # Refuses codecs that are not for text, such as "zip".
    except (LookupError, ValueError):
        raise InputError(f"the encoding {encoding!r:.40} is not known; try mac-roman, gb18030 or shift-jis") from None
    name = codecs.lookup(encoding).name.replace("-", "_").removesuffix("_sig")
    return _SUPERSETS.get(name, name)


def misreading(data: bytes) -> str:
    """A stretch of some text that is not in Unicode, and reads badly as Windows-1252, or ""."""
    text = data.decode("cp1252", "replace")
    is_unicode = b"\0" in data or data.decode(errors="replace").count("\ufffd") * 4 <= len(data.translate(None, _ASCII))
    found = None if is_unicode else _MISREAD.search(text)
    return " ".join(text[max(0, found.start() - 10) : found.end() + 10].split()) if found else ""
