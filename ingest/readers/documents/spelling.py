"""Repairs of typesetting's damage to words: detached accents, ligatures and line-end hyphens."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import pairwise

from .accents import accented
from .words import is_wide

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_TEX_LIGATURES = {"\x1b": "ff", "\x1c": "fi", "\x1d": "fl", "\x1e": "ffi", "\x1f": "ffl"}  # The T1 font encoding.
_TEX_LIGATURE = re.compile("[\x1b-\x1f](?:(?=[a-zà-ÿ])|(?<=[a-z].))")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b-\u200f\ue000-\uf8ff\ufeff\ufffd-\uffff]|\xad(?!\\s*$)")

# Windows-1252 read as Mac Roman: "résumé" comes out as "rÈsumÈ", and "sección" as "secciÛn".
_FROM_MAC = {
    ord(bytes([code]).decode("mac_roman")): bytes([code]).decode("cp1252", "ignore") for code in range(128, 256)
}
_MAC_SYMPTOM = re.compile("[a-z][ÈËÛÌÒÁ„](?=[a-z])")

_BEFORE = re.compile(r"(?P<mark>[´`ˆ¨](?= ?[aeiouıAEIOU])|˜(?= ?[naoNAO])|¸(?=[cC])) ?(?P<letter>.)")
_AFTER = re.compile(r"(?P<letter>[aeiouıAEIOU](?=[´`ˆ¨])|[naoNAO](?=˜)|[cC](?=¸))(?P<mark>.)")
_COMPOSED = re.compile("[áéíóúàèêãõñ]")

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_HYPHENS = "-‐\xad"
_SHORTEST_PART = 4


def repair_for(document: str) -> Callable[[str], str]:
    """A function that mends one line. The whole document shows which faults it has, as a single line cannot."""
    composed = len(_COMPOSED.findall(document))
    table = _LIGATURES | (_FROM_MAC if len(_MAC_SYMPTOM.findall(document)) > max(2, composed / 3) else {})
    # Among accents that are well made, a loose one is somebody's apostrophe: "l´analyse".
    detached = sum(map(document.count, "´˜¨¸")) > composed / 10
    accents = sorted((_BEFORE, _AFTER), key=lambda pattern: -len(pattern.findall(document))) if detached else []

    def repair(line: str) -> str:
        line = _TEX_LIGATURE.sub(lambda match: _TEX_LIGATURES[match[0]], line).translate(table)
        for pattern in accents:
            line = pattern.sub(_attach, line)
        return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", line).replace("ı\u0301", "í")).split())

    return repair


def _attach(match: re.Match[str]) -> str:
    return accented(match["letter"], match["mark"])


class Joiner:
    """Dehyphenation: joins lines, and keeps a line-end hyphen if the document's other words show that it belongs."""

    def __init__(self, lines: Iterable[str]) -> None:
        unbroken = re.sub(rf"(?<!\S)\S+[{_HYPHENS}]\n\S+", " ", "\n".join(lines))
        self._words = frozenset(_WORD.findall(unbroken.lower()))

    def join(self, lines: list[str]) -> str:
        """The lines as one text."""
        text = "".join(self._ended(line, following) for line, following in pairwise(lines)) + lines[-1]
        return re.sub(r"(?P<mark>[´ˆ˜¨])\n(?P<letter>.)", _attach, text).replace("\xad", "")

    def _ended(self, line: str, following: str) -> str:
        if line[-1] in "´ˆ˜¨" and following[0] in "aeiouın":
            return line + "\n"
        if is_wide(line[-1]) or is_wide(following[0]):
            return line
        if line[-1] not in _HYPHENS or not line[-2:-1].strip():
            return line + " "
        heads, tail = _WORD.findall(line[-60:]), _WORD.match(following)
        if line[-1] == "\xad" or (line[-2].isalpha() and heads and tail and self._is_one_word(heads[-1], tail[0])):
            return line[:-1]
        return line

    def _is_one_word(self, head: str, tail: str) -> bool:
        if (head + tail).lower() in self._words:
            return True
        if f"{head}-{tail}".lower() in self._words or head[-1].isupper() != tail[0].isupper():
            return False
        return not all(len(part) >= _SHORTEST_PART and part.lower() in self._words for part in (head, tail))
