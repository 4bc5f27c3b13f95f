"""Telling text from what a font with no character map leaves in its place: glyph numbers read as characters."""

import re

_UNPRINTABLE = "\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd"
_EXTENDED = "".join(map(chr, range(0x100, 0x250)))
_SMALL, _CAPITAL = "".join(filter(str.islower, _EXTENDED)), "".join(filter(str.isupper, _EXTENDED))

# Czech or Turkish is full of extended Latin letters too, but does not change case in the middle of a word.
_SYMPTOM = re.compile(rf"[{_UNPRINTABLE}]|\(cid:\d+\)|[{_SMALL}][{_CAPITAL}]|[\u0100-\u024f]{{5}}")
_SYMPTOM_SHARE = 0.05
_SUSPECT = re.compile(f"[{_UNPRINTABLE}\u0100-\u0130\u0132-\u0151\u0154-\u024f\u0350-\u0385\u03d8-\u03ff]")

# Glyph numbers often lie 29 below ASCII, which turns "este trabajo" into "HVWH WUDEDMR".
_CAPITALS = re.compile(r"[A-Z]{6,}")
_FEWEST_CAPITALS = 24
_VOWEL_SHARE = 0.2


def is_garbage(text: str) -> bool:
    """Whether so much of a text is unreadable that none of it should be indexed."""
    symptoms = len(_SYMPTOM.findall(text))
    if symptoms > 1 and symptoms >= _SYMPTOM_SHARE * len(text):
        return True
    capitals = "".join(_CAPITALS.findall(text))
    mostly_capitals = len(capitals) >= max(_FEWEST_CAPITALS, len(text) / 3)
    return mostly_capitals and sum(map(capitals.count, "AEIOU")) < _VOWEL_SHARE * len(capitals)


def is_suspect(text: str) -> bool:
    """Whether a text, however short, may be garbage. For use where garbage is known to be about."""
    return bool(_SUSPECT.search(text)) or is_garbage(text)
