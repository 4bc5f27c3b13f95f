"""The formatting of a run, through Word's style hierarchy: defaults, paragraph style, character style, the run."""

import re
from typing import NamedTuple

from ....files.xmltree import Element
from ..runs import Position
from .package import attribute, child, is_on, local_name

_DEFAULT_SIZE = 11.0
_LEAST_SIZES = {"title": 20.0, "subtitle": 14.0, "heading 1": 13.0}
_ALIGNMENTS = {"superscript": Position.RAISED, "subscript": Position.LOWERED}
_LEAST_SHIFT = 2  # Points by which text is moved off the baseline to pass for a superscript or a subscript.
_MEASURE = re.compile(r"(-?\d{1,5}(?:\.\d+)?)(pt)?")

Properties = dict[str, Element]  # The children of a `w:rPr`, by local name.


class Format(NamedTuple):
    """What decides how a run is read."""

    size: float
    position: Position
    font: str
    is_hidden: bool


class Styles:
    """The styles of one document."""

    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else root.findall("{*}style")
        self._styles = {attribute(style, "styleId"): style for style in styles}
        self._defaults = _properties(child(root, "docDefaults", "rPrDefault", "rPr"))
        usual = (style for style in styles if attribute(style, "default") in ("1", "true", "on"))
        self._usual = next((attribute(each, "styleId") for each in usual if attribute(each, "type") == "paragraph"), "")
        self._inherited: dict[str, Properties] = {}

    def name(self, style: str) -> str:
        """A style's name in lower case. Built-in styles have English names, whatever Word's language."""
        return attribute(child(self._styles.get(style), "name"), default=style).lower()

    def format(self, paragraph_style: str, own: Element | None) -> Format:
        """The format of a run or a paragraph mark whose `w:rPr` is `own`."""
        direct = _properties(own)
        paragraph, character = self._of(paragraph_style or self._usual), self._of(attribute(direct.get("rStyle")))
        merged = self._defaults | paragraph | character | direct
        size = _points(merged.get("sz")) or _DEFAULT_SIZE
        if "sz" not in direct:
            size = max(size, _LEAST_SIZES.get(self.name(paragraph_style), 0))
        shift = _points(merged.get("position"))
        shifted = Position((shift >= _LEAST_SHIFT) - (shift <= -_LEAST_SHIFT))
        fonts = (attribute(level.get("rFonts"), "ascii") for level in (direct, character, paragraph))
        # Hiding is a toggle property (ECMA-376, 17.7.3): two styles that both hide cancel out.
        by_style = is_on(paragraph.get("vanish")) != is_on(character.get("vanish"))
        is_hidden = is_on(direct["vanish"]) if "vanish" in direct else by_style
        position = _ALIGNMENTS.get(attribute(merged.get("vertAlign")), shifted)
        return Format(size, position, next(filter(None, fonts), ""), is_hidden)

    def _of(self, style: str) -> Properties:
        """A style's run properties, over those of the styles that it is based on."""
        if style not in self._inherited:
            found, seen, ancestor = Properties(), set(), style
            while ancestor in self._styles and ancestor not in seen:
                seen.add(ancestor)
                found = _properties(child(self._styles[ancestor], "rPr")) | found
                ancestor = attribute(child(self._styles[ancestor], "basedOn"))
            self._inherited[style] = found
        return self._inherited[style]


def _properties(element: Element | None) -> Properties:
    return {} if element is None else {local_name(each): each for each in element}


def _points(element: Element | None) -> float:
    """A length, which is in half points unless it names its unit."""
    found = _MEASURE.fullmatch(attribute(element))
    return float(found[1]) / (1 if found[2] else 2) if found else 0
