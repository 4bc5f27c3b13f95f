"""Telling text from what a font with no character map leaves in its place: glyph numbers read as characters."""

import re

_UNPRINTABLE = "\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd"
_EXTENDED = "".join(map(chr, range(0x100, 0x250)))
_SMALL, _CAPITAL = "".join(filter(str.islower, _EXTENDED)), "".join(filter(str.isupper, _EXTENDED))

# Czech or Turkish is full of extended Latin letters too, but does not change case in the middle of a word.
_SYMPTOM = re.compile(rf"[{_UNPRINTABLE}]|\(cid:\d+\)|[{_SMALL}][{_CAPITAL}]|[\u0100-\u024f]{{5}}")
_SYMPTOM_SHARE = 0.05
_SUSPECT = re.compile(
    rf"(?![\uf000-\uf0ff]\s)[{_UNPRINTABLE}\u0100-\u0130\u0132-\u0151\u0154-\u024f\u0350-\u0385\u03d8-\u03ff]|\(cid:"
)

_CAPITALS = re.compile(r"[A-Z]{5,}")
_FIRST_GLYPHS = "!\"#$&'*+"
_SHORTEST_SAMPLE = 24


def is_garbage(text: str) -> bool:
    """Whether so much of a text is unreadable that it should not be indexed as it is."""
    symptoms = len(_SYMPTOM.findall(text))
    return (symptoms > 1 and symptoms >= _SYMPTOM_SHARE * len(text)) or _is_shifted(text) or _is_renumbered(text)


def is_suspect(text: str) -> bool:
    """Whether a text, however short, may be garbage. For use where garbage is known to be about."""
    return bool(_SUSPECT.search(text)) or is_garbage(text)


def hides_words(line: str) -> bool:
    """Whether a line has garbage in place of words, and not just in place of the symbols of a formula."""
    if not is_garbage(line):
        return False
    kept = set(without_garbage(line).split(" "))
    return sum(len(word) for word in line.split(" ") if len(word) > 4 and word not in kept) >= _SHORTEST_SAMPLE


def without_garbage(text: str) -> str:
    """The text less its unreadable lines. A line that is sound but for a formula loses only that."""
    return "\n".join(_sound_words(line) if is_garbage(line) else line for line in text.split("\n"))


def _sound_words(line: str) -> str:
    sound = " ".join(word for word in line.split(" ") if not _SUSPECT.search(word))
    return "" if len(sound) < len(line) / 2 or is_garbage(sound) else sound


def _is_shifted(text: str) -> bool:
    """Glyph numbers often lie 29 below ASCII, which turns "este trabajo" into "HVWH WUDEDMR"."""
    capitals = "".join(_CAPITALS.findall(text))
    is_mostly_capitals = len(capitals) >= max(_SHORTEST_SAMPLE, len(text) / 3)
    vowels, shifted_vowels = (sum(map(capitals.count, letters)) for letters in ("AEIOU", "DHLRX"))
    return is_mostly_capitals and vowels < len(capitals) / 4 < shifted_vowels


def _is_renumbered(text: str) -> bool:
    """A subset of a font may number its glyphs as they come, which turns "este trabajo" into !"#!$#%&'&()."""
    counts = [count for count in map(text.count, _FIRST_GLYPHS) if count]
    return len(counts) > 4 and len(text) >= _SHORTEST_SAMPLE and sum(counts) > len(text) / 5
