"""Apertium's bilingual dictionaries (`.dix`)."""

from collections.abc import Sequence

from ...core.errors import InputError
from ..files.xmltree import Element
from .sides import Pair, english_first


def read(root: Element, name: str, lang: str) -> Sequence[Pair]:
    """The lemmas of each entry, in whichever direction Apertium uses it. Patterns and ignored entries are left out."""
    entries = [entry for entry in root.iterfind("section/e") if entry.get("i") != "yes" and entry.find("re") is None]
    if 2 * sum("lm" in entry.attrib for entry in entries) > len(entries):
        raise InputError("this Apertium dictionary has one language; use the one named for both, as eng-spa.dix", name)
    return english_first([(_side(entry, "l"), _side(entry, "r")) for entry in entries], lang, name)


def _side(entry: Element, side: str) -> str:
    """The text of one side of an entry. `<i>` is on both sides, and `<b/>` is a space."""
    return "".join(map(_spelt, entry.iter("i", side)))


def _spelt(element: Element) -> str:
    inside = "".join(_spelt(child) + (child.tail or "") for child in element)
    return " " if element.tag == "b" else (element.text or "") + inside
