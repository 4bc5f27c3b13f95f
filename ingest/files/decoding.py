"""The one place where bytes become text."""

import codecs

from charset_normalizer import from_bytes

from ...core.errors import InputError

_UNICODE = ["utf_8", "utf_16", "utf_32"]  # The first that fits is right: no other text is valid UTF-8 by chance.
_ANY_MESS = 100  # Formulas and tables look like noise to the detector. Garbage is judged later, line by line.
# Files that bear the first name are written in the second, as in the WHATWG's Encoding Standard.
_SUPERSETS = {"ascii": "cp1252", "iso8859_1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932"}


def decode(data: bytes, name: str, encoding: str = "") -> str:
    """The text of a file without its byte order mark. It is in UTF-8, marked UTF-16, or else `encoding`."""
    return data.decode(encoding_of(data, name, encoding)).removeprefix("\ufeff")


def encoding_of(data: bytes, name: str, encoding: str = "") -> str:
    """The codec of some text, by charset-normalizer: UTF-8, UTF-16 or UTF-32, else `encoding` or Windows-1252."""
    given = codec(encoding or "cp1252")
    candidates = [given] if given.startswith(("utf_16_", "utf_32_", "iso2022")) else [*_UNICODE, given]
    fitting = from_bytes(data, cp_isolation=candidates, threshold=_ANY_MESS, preemptive_behaviour=False)
    found = min(fitting, key=lambda match: candidates.index(match.encoding), default=None)
    if found is None or (text := str(found)).count("\0") > len(text) / 10:
        tried = f"it is not in {encoding}" if encoding else "its encoding is unknown"
        message = f"this is not a text file, or {tried}; save it as UTF-8"
        raise InputError(message, name, cli_advice="or name its encoding with --encoding")
    return found.encoding


def codec(encoding: str) -> str:
    """Python's name for an encoding as a user or a file spells it."""
    try:
        " ".encode(encoding)  # Refuses codecs that are not for text, such as "zip".
    except (LookupError, ValueError):
        raise InputError(f"the encoding {encoding!r:.40} is not known; try mac-roman, gb18030 or shift-jis") from None
    name = codecs.lookup(encoding).name.replace("-", "_").removesuffix("_sig")
    return _SUPERSETS.get(name, name)
