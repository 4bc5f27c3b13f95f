"""Adding notes to the units of an XLIFF file.

The notes are spliced into the file's text. Parsing and writing it again would change its quotes, entities and CDATA.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from xml.sax.saxutils import escape

from ...files.file import File

# A comment, a CDATA section, a processing instruction, or a tag.
_MARKUP = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>"""
    r"""|<(?P<closes>/)?(?P<prefix>[\w.-]+:)?(?P<name>[\w.-]+)(?:"[^"]*"|'[^']*'|[^>"'])*+>""",
    re.DOTALL,
)
_UNITS = ("trans-unit", "unit")

Edit = tuple[int, int, str]  # A stretch of the file, and what replaces it.


@dataclass
class _Node:
    """An element of a unit, and where it stands in the file's text."""

    tag: re.Match[str]
    end: int
    children: list["_Node"] = field(default_factory=list)

    def named(self, *names: str) -> list["_Node"]:
        return [child for child in self.children if child.tag["name"] in names]


def annotated(data: bytes, notes: Mapping[int, Sequence[str]], author: str) -> bytes:
    """The file with notes on its units, which are numbered from 1. Earlier notes by `author` are taken out."""
    data = File.of(data, "").read()
    codec = _codec(data)
    text = data.decode(codec, "surrogatepass")
    edits = [
        edit for number, unit in enumerate(_units(text), 1) for edit in _edits(unit, notes.get(number, ()), author)
    ]
    pieces, position = [], 0
    for start, end, replacement in sorted(edits):
        pieces += [text[position:start], replacement]
        position = end
    return "".join([*pieces, text[position:]]).encode(codec, "surrogatepass")


def _codec(data: bytes) -> str:
    """A codec that shows the markup and gives every byte back. Notes are in ASCII, which all encodings of XML share."""
    if data.startswith((b"\xff\xfe", b"<\0")):
        return "utf-16-le"
    return "utf-16-be" if data.startswith((b"\xfe\xff", b"\0<")) else "latin-1"


def _units(text: str) -> Iterator[_Node]:
    opened: list[_Node] = []
    for tag in _MARKUP.finditer(text):
        if not tag["name"] or not (opened or tag["name"] in _UNITS):
            continue
        if not tag["closes"]:
            node = _Node(tag, tag.end())
            if opened:
                opened[-1].children.append(node)
            opened.append(node)
        if tag["closes"] or tag[0].endswith("/>"):
            node = opened.pop()
            node.end = tag.end()
            if not opened:
                yield node


def _edits(unit: _Node, texts: Sequence[str], author: str) -> Iterator[Edit]:
    """XLIFF 1.2 has `<note>`s after the target. XLIFF 2 has them in `<notes>`, before the data and the segments."""
    prefix, is_version_2 = unit.tag["prefix"] or "", unit.tag["name"] == "unit"
    signature = f'category="{author}"' if is_version_2 else f'from="{author}"'
    escaped = (escape(text).encode("ascii", "xmlcharrefreplace").decode().replace("\n", "&#10;") for text in texts)
    added = "".join(f"<{prefix}note {signature}>{text}</{prefix}note>" for text in escaped)
    holder = next(iter(unit.named("notes")), None) if is_version_2 else unit
    notes = holder.named("note") if holder else []
    earlier = [note for note in notes if signature in note.tag[0].replace("'", '"')]
    if is_version_2 and (holder is None or earlier == notes):
        whole = f"<{prefix}notes>{added}</{prefix}notes>" if added else ""  # It may not be empty.
        if holder and (added or earlier):
            yield holder.tag.start(), holder.end, whole
        elif added:
            start = unit.named("originalData", "segment", "ignorable")[0].tag.start()
            yield start, start, whole
        return
    yield from ((note.tag.start(), note.end, "") for note in earlier)
    if added:
        end = (notes or unit.named("source", "seg-source", "target"))[-1].end
        yield end, end, added
