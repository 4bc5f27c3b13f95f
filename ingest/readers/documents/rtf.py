"""Rich Text Format, with the type sizes, footnotes and text boxes that converters to plain text drop."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from .article import Printout, check_length, papers_in
from .lines import Block
from .runs import Position, Run, block_of
from .symbol_fonts import is_symbol_font, shown_in

DEEPEST_GROUP = 1000

# A control word and its number, escaped bytes, a control symbol, a brace, or text.
_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[\da-fA-F]{2})++)|\\(.)|([{}])|([^\\{}\r\n]+)", re.DOTALL
)
_BODY, _NOTES, _HEADS, _FONTS, _HIDDEN = "body", "notes", "heads", "fonts", "hidden"
_DESTINATIONS = (
    {"footnote": _NOTES, "fonttbl": _FONTS, "shpinst": _BODY, "do": _BODY}
    | {f"{margin}{pages}": _HEADS for margin in ("header", "footer") for pages in ("", "l", "r", "f")}
    | dict.fromkeys(("colortbl", "stylesheet", "info", "pict", "object", "fldinst", "listtext", "pntext"), _HIDDEN)
    | dict.fromkeys(("sp", "shprslt", "nonshppict", "xe", "tc", "ftnsep", "aftnsep"), _HIDDEN)
)
_PARAGRAPH_ENDS = frozenset(("par", "cell", "nestcell", "row", "sect", "page", "\n", "\r"))
_CHARACTERS = {"line": "\n", "tab": "\t", "emdash": "—", "endash": "–", "emspace": "\u2003", "enspace": " "}
_CHARACTERS |= {"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”", "bullet": "•"}
_CHARACTERS |= {"~": " ", "_": "-", "\\": "\\", "{": "{", "}": "}"}
_POSITIONS = {"super": Position.RAISED, "sub": Position.LOWERED, "nosupersub": Position.BASELINE}
_CODE_PAGES = {77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255}
_CODE_PAGES |= {0: 1252, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250}  # By a font's character set.


@dataclass
class _Group:
    """The formatting of an RTF group, which lasts until its closing brace."""

    destination: str = _BODY
    size: float = 12
    font: int = 0
    position: Position = Position.BASELINE
    fallback_length: int = 1  # How many characters follow each Unicode one, for readers without Unicode.
    is_invisible: bool = False  # Hidden, or deleted with changes tracked.


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in an RTF document."""
    return papers_in(printout(data, name), name)


def printout(data: bytes, name: str, longest: int | None = None) -> Printout:
    """The document's text in reading order."""
    start = data.find(b"{\\rtf", 0, 100)
    if start < 0:
        raise InputError("the file is not RTF, whatever its name says", name)
    blocks = _Parser(name, longest).parse(data, start)
    heads = tuple(line.text for block in blocks[_HEADS] for line in block)
    return Printout(blocks[_BODY], heads + heads, notes=blocks[_NOTES])


class _Parser:
    def __init__(self, name: str, longest: int | None) -> None:
        self._name, self._longest, self._length = name, longest, 0
        self._groups = [_Group()]
        self._blocks: dict[str, list[Block]] = {_BODY: [], _NOTES: [], _HEADS: []}
        self._runs: dict[str, list[Run]] = {destination: [] for destination in self._blocks}
        self._bytes = bytearray()  # A character of two bytes may come as one escaped byte and one plain.
        self._code_page, self._font_pages, self._default_font = 1252, dict[int, int](), 0
        self._font_names: dict[int, str] = {}
        self._to_skip = 0
        self._is_optional = False

    def parse(self, data: bytes, position: int) -> dict[str, list[Block]]:
        while token := _TOKEN.search(data, position):
            word, number, escaped, symbol, brace, text = token.groups()
            position = token.end()
            if escaped or text:
                raw = text or bytes.fromhex(escaped.replace(b"\\'", b"").decode())
                self._bytes += raw[self._to_skip :]
                self._to_skip = max(0, self._to_skip - len(raw))
                continue
            self._flush()
            if word == b"bin":
                position += max(0, int(number or 0))
            elif not brace:
                self._control((word or symbol).decode("latin-1"), None if number is None else int(number))
            elif self._nest(brace):
                return self._blocks
        raise InputError("the document is truncated; open it in Word and save it again", self._name)

    def _nest(self, brace: bytes) -> bool:
        """Opens or closes a group, and tells whether that was the document's end."""
        self._to_skip = 0
        if brace == b"{":
            if len(self._groups) > DEEPEST_GROUP:
                raise InputError(f"groups are nested deeper than the limit of {DEEPEST_GROUP:,}", self._name)
            self._groups.append(replace(self._groups[-1]))
            return False
        closed, is_last = self._groups.pop(), len(self._groups) == 1
        if is_last or closed.destination != self._groups[-1].destination:
            self._end_paragraph(closed.destination)
        return is_last

    def _control(self, word: str, number: int | None) -> None:
        group, is_optional, self._is_optional = self._groups[-1], self._is_optional, word == "*"
        if word in _DESTINATIONS or is_optional:
            found = _DESTINATIONS.get(word, _HIDDEN)
            if found == _HIDDEN or (found != _BODY and group.destination != _HIDDEN):
                group.destination = found
        elif word in _PARAGRAPH_ENDS:
            self._end_paragraph(group.destination)
        elif word in _CHARACTERS:
            self._add(_CHARACTERS[word])
        elif word in ("v", "deleted"):
            group.is_invisible = number != 0
        elif word == "plain":
            group.size, group.font, group.is_invisible = 12, self._default_font, False
            group.position = Position.BASELINE
        elif word in _POSITIONS:
            group.position = Position.BASELINE if number == 0 else _POSITIONS[word]
        elif word == "mac":
            self._code_page = _CODE_PAGES[77]
        elif number is not None:
            self._set(word, number, group)

    def _set(self, word: str, number: int, group: _Group) -> None:
        match word:
            case "u":
                self._add(chr(number % 0x10000))
                self._to_skip = group.fallback_length
            case "uc":
                group.fallback_length = max(number, 0)
            case "fs":
                group.size = max(number, 1) / 2
            case "f":
                group.font = number
            case "deff":
                group.font = self._default_font = number
            case "ansicpg":
                self._code_page = number
            case "fcharset" if number in _CODE_PAGES:
                self._font_pages[group.font] = _CODE_PAGES[number]

    def _flush(self) -> None:
        if self._bytes:
            page, encoding = self._font_pages.get(self._groups[-1].font, self._code_page), "cp1252"
            with suppress(LookupError):
                encoding = codecs.lookup("mac_roman" if page == _CODE_PAGES[77] else f"cp{page}").name
            group = self._groups[-1]
            if group.destination == _FONTS:
                self._font_names.setdefault(group.font, self._bytes.decode("latin-1").strip(" ;"))
            elif group.destination in self._runs:
                is_symbols = is_symbol_font(self._font_names.get(group.font, ""))
                self._add(self._bytes.decode("latin-1" if is_symbols else encoding, "replace"))
            self._bytes.clear()

    def _add(self, text: str) -> None:
        group = self._groups[-1]
        if group.destination in self._runs and not group.is_invisible:
            shown = shown_in(self._font_names.get(group.font, ""), text)
            self._runs[group.destination].append(Run(shown, group.size, group.position))
            self._length += len(text)
            check_length(self._length, self._longest, self._name)

    def _end_paragraph(self, destination: str) -> None:
        if runs := self._runs.get(destination):
            self._blocks[destination].append([replace(line, text=_paired(line.text)) for line in block_of(runs)])
            runs.clear()


def _paired(text: str) -> str:
    """Joins the UTF-16 surrogate pairs in which RTF writes characters beyond the basic plane."""
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
