"""The text of a Word document as a person sees it, with tracked changes accepted.

Papers, manuscripts, bilingual tables and the commented copy all read a document through `read_word`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .....core.errors import InputError
from ....files.xmltree import Element
from ..article import check_length
from ..lines import Block
from ..runs import Position, Run, block_of, with_degree_signs
from ..symbol_fonts import shown_in
from .equations import linear
from .package import Package, attribute, child, is_on, local_name
from .styles import Format, Styles

_REMOVED = ("del", "moveFrom")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_PAGE_FIELD = re.compile(r"\s*(?:PAGE|PAGEREF|NUMPAGES|SECTIONPAGES)\b", re.IGNORECASE)  # A translation has others.
_SYMBOL_FIELD = re.compile(r'\s*SYMBOL\s+(\d{1,3})\b.*?\\f\s+"?([^"\\]+)', re.IGNORECASE)
_WIDEST_TABLE = 63  # Word's own limit on columns.


class Piece(NamedTuple):
    """Some text, and the element that shows it: a child of a run, or an equation. A `w:t` has its very length."""

    run: Run
    element: Element


@dataclass(eq=False)
class WordParagraph:
    """A paragraph in `part` of the package. `style` is its style's name in lower case."""

    part: str
    style: str
    pieces: list[Piece]

    @cached_property
    def block(self) -> Block:
        """Its lines, in their type size."""
        return block_of([piece.run for piece in self.pieces])

    @cached_property
    def text(self) -> str:
        """Its text on one line."""
        return " ".join(" ".join(line.text for line in self.block).replace("\xad", "").split())


Cell = list[WordParagraph]
Table = list[list[Cell]]


@dataclass
class WordText:
    """The paragraphs that have text, in reading order. `tables` holds those of the body again, by row and column."""

    package: Package
    body: list[WordParagraph] = field(default_factory=list)  # A text box follows the paragraph that holds it.
    notes: list[WordParagraph] = field(default_factory=list)
    margins: list[WordParagraph] = field(default_factory=list)  # Headers and footers.
    tables: list[Table] = field(default_factory=list)


def read_word(data: bytes, name: str, longest: int | None = None) -> WordText:
    """The text of a DOCX file. One with more than `longest` characters is refused as soon as that shows."""
    return _Reader(Package(data, name), longest).read()


@dataclass
class _Field:
    """An open field, such as a cross-reference. Its instruction is never shown, and its result is."""

    instruction: str = ""
    in_result: bool = False

    @property
    def shows(self) -> bool:
        return self.in_result and not _PAGE_FIELD.match(self.instruction)


class _Reader:
    def __init__(self, package: Package, longest: int | None) -> None:
        self._package, self._longest, self._length = package, longest, 0
        self._text = WordText(package)
        self._styles = Styles(self._related("styles"))
        self._part = package.main
        self._fields: list[_Field] = []
        self._boxes: list[WordParagraph] = []  # Of the paragraph being read.
        self._cited: dict[tuple[str, str], None] = {}  # The kind and id of each note, in the order of their marks.

    def read(self) -> WordText:
        package, text = self._package, self._text
        text.body = self._story(package.main, package.tree(package.main))
        tables, cited = list(text.tables), list(self._cited)
        for kind in ("footnote", "endnote"):
            if part := package.related(package.main, f"{kind}s"):
                notes = {attribute(note, "id"): note for note in package.tree(part).iterfind("*")}
                shown = (notes[id] for of, id in cited if of == kind and id in notes)
                text.notes += [paragraph for note in shown for paragraph in self._story(part, note)]
        text.margins = [each for part in self._margins() for each in self._story(part, package.tree(part))]
        text.tables = tables
        return text

    def _related(self, kind: str) -> Element | None:
        part = self._package.related(self._package.main, kind)
        return self._package.tree(part) if part else None

    def _margins(self) -> list[str]:
        """The parts of the headers and footers that some page shows. A section inherits those that it lacks."""
        links, has_even = self._package.relationships(self._package.main), self._has_even_pages()
        current: dict[tuple[str, str], str] = {}
        shown: list[str] = []
        for section in self._package.tree(self._package.main).iter("{*}sectPr"):
            for reference in section.iterchildren("{*}headerReference", "{*}footerReference"):
                if link := links.get(attribute(reference, "id")):
                    current[link.kind, attribute(reference, "type", "default")] = link.part
            used = {"default": True, "first": is_on(child(section, "titlePg")), "even": has_even}
            shown += [part for (_, pages), part in sorted(current.items(), reverse=True) if used.get(pages)]
        return list(dict.fromkeys(shown))

    def _has_even_pages(self) -> bool:
        return is_on(child(self._related("settings"), "evenAndOddHeaders"))

    def _story(self, part: str, container: Element) -> list[WordParagraph]:
        """The paragraphs of the body, a note, a header or a text box. Fields do not reach from one into another."""
        outer = self._part, self._fields, self._boxes
        self._part, self._fields, self._boxes = part, [], []
        paragraphs = self._paragraphs(container)
        self._part, self._fields, self._boxes = outer
        return paragraphs

    def _paragraphs(self, container: Element) -> list[WordParagraph]:
        """A paragraph whose mark is deleted or hidden runs on into the next."""
        found: list[WordParagraph] = []
        pieces: list[Piece] = []

        def end(style: str = "") -> None:
            if any(piece.run.text.strip() for piece in pieces):
                runs = with_degree_signs([piece.run for piece in pieces])
                shown = [Piece(run, piece.element) for run, piece in zip(runs, pieces, strict=True)]
                found.append(WordParagraph(self._part, self._styles.name(style), shown))
            found.extend(self._boxes)
            pieces.clear()
            self._boxes.clear()

        for element in _shown(container, ("p", "tbl", "altChunk")):
            if local_name(element) == "altChunk":
                message = "the document embeds another that is not converted yet; open it in Word and save it again"
                raise InputError(message, self._package.name)
            if local_name(element) == "tbl":
                end()
                found += self._table(element)
                continue
            style, mark = attribute(child(element, "pPr", "pStyle")), child(element, "pPr", "rPr")
            pieces += self._pieces(element, style)
            if not _is_removed(mark) and not self._styles.format(style, mark).is_hidden:
                end(style)
        end()
        return found

    def _table(self, element: Element) -> list[WordParagraph]:
        """A cell that spans columns is followed by empty ones, so that each column keeps its place."""
        table: Table = []
        self._text.tables.append(table)
        for row in _shown(element, ("tr",)):
            if not _is_removed(child(row, "trPr")):
                table.append(cells := [Cell() for _ in range(_count(child(row, "trPr", "gridBefore")))])
                for cell in _shown(row, ("tc",)):
                    cells.append(self._paragraphs(cell) if child(cell, "tcPr", "cellDel") is None else [])
                    cells += [Cell() for _ in range(1, _count(child(cell, "tcPr", "gridSpan")))]
        return [paragraph for cells in table for cell in cells for paragraph in cell]

    def _pieces(self, parent: Element, style: str) -> Iterator[Piece]:
        for element in _shown(parent, ("r", "fldSimple", "oMath", "oMathPara")):
            tag = local_name(element)
            if tag == "fldSimple":
                self._fields.append(_Field(attribute(element, "instr"), in_result=True))
                yield from self._pieces(element, style)
                del self._fields[-1:]
                continue
            format = self._styles.format(style, child(element, "rPr"))
            for content in _shown(element, ()) if tag == "r" else [element]:
                if local_name(content) == "ruby":  # The reading above the words is not part of the sentence.
                    for base in content.iterfind("{*}rubyBase"):
                        yield from self._pieces(base, style)
                elif text := self._content(content, format):
                    self._length += len(text)
                    check_length(self._length, self._longest, self._package.name)
                    position = format.position if tag == "r" else Position.VERBATIM
                    yield Piece(Run(text, format.size, position), content)

    def _content(self, element: Element, format: Format) -> str:
        """The text of an equation or of one child of a run. Fields, notes and text boxes are recorded on the way."""
        tag = local_name(element)
        text = self._field(element) if tag in ("fldChar", "instrText") else ""
        if format.is_hidden or not all(each.shows for each in self._fields):
            return ""
        match tag:
            case "t":
                return shown_in(format.font, (element.text or "").replace("\n", " "))
            case "sym" | "symEx" if re.fullmatch(r"0*1?[\da-fA-F]{1,4}", code := attribute(element, "char")):
                return shown_in(attribute(element, "font"), chr(int(code, 16))).encode(errors="replace").decode()
            case "oMath" | "oMathPara":
                return linear(element) if tag == "oMath" else f" {linear(element)} "
            case "footnoteReference" | "endnoteReference":
                self._cited[tag.removesuffix("Reference"), attribute(element, "id")] = None
            case "drawing" | "pict" | "object":
                self._boxes += self._drawn(element)
                return " " * (child(element, "anchor") is None)  # A picture in the line parts what is around it.
        return _CHARACTERS.get(tag, text)

    def _field(self, element: Element) -> str:
        """Follows a field through its marks. A SYMBOL field has no stored result, so its character is returned."""
        kind = attribute(element, "fldCharType")
        if kind == "begin":
            self._fields.append(_Field())
        elif self._fields and kind == "end":
            closed = self._fields.pop()
            if not closed.in_result and (symbol := _SYMBOL_FIELD.match(closed.instruction)):
                return shown_in(symbol[2].strip(), chr(int(symbol[1])))
        elif self._fields:
            self._fields[-1].instruction += element.text or ""
            self._fields[-1].in_result |= kind == "separate"
        return ""

    def _drawn(self, drawing: Element) -> Iterator[WordParagraph]:
        """The paragraphs of a drawing's text boxes, and the labels of its chart or diagram."""
        for element in _shown(drawing, ("txbxContent", "chart", "relIds")):
            if local_name(element) == "txbxContent":
                yield from self._story(self._part, element)
                continue
            links = self._package.relationships(self._part)
            if link := links.get(attribute(element, "dm") or attribute(element, "id")):
                for label in self._package.tree(link.part).iter("{*}p"):
                    if text := "".join(each.text or " " for each in label.iter("{*}t", "{*}br")).strip():
                        yield WordParagraph(self._part, "", [Piece(Run(text), drawing)])


def _shown(parent: Element, tags: tuple[str, ...]) -> Iterator[Element]:
    """The outermost descendants with these local names, or for none the children.

    Links, content controls and tracked insertions are looked through. Deletions and fallback copies are passed over.
    """
    for element in parent:
        tag = local_name(element)
        if tag == "AlternateContent":
            yield from (found for first in element.findall("*")[:1] for found in _shown(first, tags))
        elif tag in tags or not tags:
            yield element
        elif tag not in _REMOVED and not tag.endswith("Pr"):
            yield from _shown(element, tags)


def _is_removed(properties: Element | None) -> bool:
    return properties is not None and any(local_name(each) in _REMOVED for each in properties)


def _count(element: Element | None) -> int:
    return min(int(value), _WIDEST_TABLE) if (value := attribute(element)[:4]).isdecimal() else 0
