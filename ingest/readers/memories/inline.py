"""The text of a segment of XLIFF or TMX, without the inline codes that stand for the original format's markup.

Paired codes, such as bold, may fall inside a word, and leave nothing. A code that stands alone is a break, a picture or
a variable, and parts two words, unless its original markup says that it has no width.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...files.xmltree import Element
from ..cleaning.plain_text import plain
from ..documents.runs import Position, Run, text_of

_ALONE, _OPENS, _CLOSES = 0, 1, -1
_CODES = {"x": _ALONE, "ph": _ALONE, "br": _ALONE, "bpt": _OPENS, "bx": _OPENS, "sc": _OPENS}
_CODES |= dict.fromkeys(("ept", "ex", "ec"), _CLOSES) | dict.fromkeys(("it", "ut"), _OPENS)
_REFERENCES = ("dataRef", "dataRefStart")
_GAP = "\ufdd0"  # A noncharacter, which no text has.

_BREAK = re.compile(
    r"\b(?:[lpc]b|br|tab|nbsp|\w*break|newline|space(?!\s*=))\b"
    r"|[\t\n]|</?(?:p|div|li|t[dhr]|h[1-6])\b|\\(?:line|par|n)\b|&#(?:9|10|160);",
    re.IGNORECASE,
)
_HYPHEN = re.compile(r"no(?:n.?)?break(?:ing)?.?hyphen|\u2011", re.IGNORECASE)
_NO_WIDTH = re.compile(
    r"(?:soft|optional).?hyphen|\xad|\b(?:shy|wbr|bookmark\w*|proofErr|lastRenderedPageBreak)\b", re.IGNORECASE
)
_FORMATTING = re.compile(r"<(/?)(?:[biu]|em|strong|span|font|su[bp])\b")  # Some tools give each tag a code of its own.
_RAISED = re.compile(r"\bsup\b|\\super\b|superscript(?!\W{1,3}(?:false|off))|\{\^>", re.IGNORECASE)
_LOWERED = re.compile(r"\bsub\b|subscript(?!\W{1,3}(?:false|off))|\{_>", re.IGNORECASE)
# Codes that are typed in the text: OmegaT's <f0> and <x1/>, Phrase's {1>, <1}, {b> and {1}, and HTML's <sup>.
_TYPED = re.compile(
    r"(?P<alone><[a-z]{1,2}\d{1,3}/>|\{\d{1,3}\})"
    r"|(?P<opens><[a-z]\d{1,3}>|\{(?:\d{1,3}|[biu^_]{1,4})>|<su[bp]>)"
    r"|(?P<closes></[a-z]\d{1,3}>|<(?:\d{1,3}|[biu^_]{1,4})\}|</su[bp]>)"
)
_CODE_OR_SUPERSCRIPT = re.compile(r"[<{\\¹²³⁰-⁻]")
_ESCAPED_BREAK = re.compile(r"(?:\\r)?\\n|\\t")  # As a program's strings have them.
_OTHER_BACKSLASH = re.compile(r"\b[A-Z]:\\|\\[^nrt\"']|\\[a-z]+\{")  # A path, or LaTeX.
_GAP_BETWEEN_WORDS = re.compile(rf"(?<=[^\s(\[¿¡“«{_GAP}]){_GAP}+(?=[^\s.,;:!?)\]”»{_GAP}])")


class _Code(NamedTuple):
    """Whether a code opens, closes or stands alone, and all that the file says of it."""

    side: int
    markup: str


def inline_text(element: Element | None, originals: Mapping[str, str] | None = None) -> str:
    """A segment's text, with tracked changes accepted. `originals` has the markup that codes refer to, by id."""
    if element is None:
        return ""
    if not len(element) and not _CODE_OR_SUPERSCRIPT.search(element.text or ""):  # Most segments of a large memory.
        return plain(element.text or "")
    return _text(_content(element, originals or {}), Position.BASELINE)


def cell_text(text: str) -> str:
    """The text of a segment that a tool has exported to a table's cell, with its codes typed out."""
    return _text(_typed(text), Position.VERBATIM) if _CODE_OR_SUPERSCRIPT.search(text) else plain(text)


def _text(content: Iterator[str | _Code], position: Position) -> str:
    runs, positions = [], [position]
    for item in content:
        if isinstance(item, str):
            runs.append(Run(item, position=positions[-1]))
            continue
        runs.append(Run(_stand_in(item)))
        if item.side == _OPENS:
            lowered = Position.LOWERED if _LOWERED.search(item.markup) else positions[-1]
            positions.append(Position.RAISED if _RAISED.search(item.markup) else lowered)
        elif item.side == _CLOSES and positions[1:]:
            positions.pop()
    text = _GAP_BETWEEN_WORDS.sub(" ", text_of(runs)).replace(_GAP, "")
    return plain(_ESCAPED_BREAK.sub(" ", text) if "\\" in text and not _OTHER_BACKSLASH.search(text) else text)


def _stand_in(code: _Code) -> str:
    if _HYPHEN.search(code.markup):
        return "-"
    if _NO_WIDTH.search(code.markup) or (code.side != _ALONE and not _BREAK.search(code.markup)):
        return ""
    return _GAP


def _content(parent: Element, originals: Mapping[str, str]) -> Iterator[str | _Code]:
    yield from _typed(parent.text or "")
    for child in parent:
        if child.tag == "cp":  # A character that XML cannot hold, such as Word's vertical tab or its two hyphens.
            yield {"1E": "-", "1F": ""}.get(child.get("hex", "").upper().lstrip("0"), " ")
        elif child.tag in _CODES:
            yield _code(child, originals)
        elif {"x-sdl-deleted", "del"}.isdisjoint(child.attrib.values()):
            markup = _markup(child, originals)
            yield from (_Code(_OPENS, markup), *_content(child, originals), _Code(_CLOSES, markup))
        yield from _typed(child.tail or "")


def _code(element: Element, originals: Mapping[str, str]) -> _Code:
    side, markup = _CODES[str(element.tag)], f"{element.text or ''} {_markup(element, originals)}"
    if element.get("pos") in ("close", "end"):
        side = _CLOSES
    elif side == _ALONE and not _BREAK.search(markup) and (tag := _FORMATTING.search(markup)):
        side = _CLOSES if tag[1] else _OPENS
    return _Code(side, markup)


def _markup(element: Element, originals: Mapping[str, str]) -> str:
    """A code's attributes, and the original markup that it refers to: by `dataRef` in XLIFF 2, by `id` in Trados."""
    reference = next(filter(None, map(element.get, _REFERENCES)), None)
    own = element.get("id") if element.tag in ("x", "g") else None
    described = (value for name, value in element.items() if not name.endswith("id"))
    return " ".join([*described, originals.get(reference or own or "", "")])


def _typed(text: str) -> Iterator[str | _Code]:
    start = 0
    for found in _TYPED.finditer(text):
        yield text[start : found.start()]
        yield _Code(_OPENS if found["opens"] else _CLOSES if found["closes"] else _ALONE, found[0])
        start = found.end()
    yield text[start:]
