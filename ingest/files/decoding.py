"""The one place where bytes become text."""

from charset_normalizer import from_bytes

from ...core.errors import InputError

_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_32",
    "cp1252",
]  # The first that fits is right: no other text is valid UTF-8 by chance.
_ANY_MESS = 100  # Formulas and tables look like noise to the detector. Garbage is judged later, line by line.


def decode(data: bytes, name: str) -> str:
    """The text of a file in UTF-8, Windows-1252 or marked UTF-16, without its byte order mark."""
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS, preemptive_behaviour=False)
    found = min(fitting, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if found is None or (text := str(found)).count("\0") > len(text) / 10:
        raise InputError("this is not a text file, or its encoding is unknown; save it as UTF-8", name)
    return text
