"""The one place where bytes become text."""

import chardet

from ...core.errors import InputError

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes, name: str) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte order mark."""
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) or 1)["encoding"]
    if encoding is None:
        raise InputError("this is not a text file", name)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise InputError("the text is truncated or in an unknown encoding; save it as UTF-8", name) from None
