"""Lenient XML parsing that never loads an entity or a DTD."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from html.entities import html5
from itertools import chain
from typing import Any

from lxml import etree

from ...core.errors import InputError
from . import limits
from .decoding import codec, decode
from .file import File

Element = etree._Element

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_FORBIDDEN = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#0*(?:[0-8]|1[124-9]|2\\d|3[01]);|&#x0*(?:[0-8bcef]|1[\\da-f]);", re.I
)
_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#\d+;|#x[\da-fA-F]+;|(?:amp|lt|gt|quot|apos);)(\w+;)?", re.S)
_DECLARATION = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w-]+)""")
_UNFINISHED = re.compile(r"[&<][^\s&<>;]*\Z")
_BLOCK = 1 << 16
_SAFE: dict[str, Any] = {
    "encoding": "utf-8",
    "resolve_entities": False,
    "load_dtd": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
}


def parse(data: bytes, name: str, encoding: str = "") -> Element:
    """The root element, with no namespaces on any tag. `encoding` is for a fragment, which declares none.

    HTML's entities, stray control characters and undeclared prefixes are forgiven, as none of them is ambiguous.
    """
    text = decode(data, name, encoding or declared_encoding(data))
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
    text = _repaired(text.lstrip())
    parser = etree.XMLParser(recover=True, **_SAFE)
    with suppress(etree.XMLSyntaxError):  # Its cause is in the log.
        root = etree.fromstring(text.encode() or b" ", parser)
    for error in parser.error_log.filter_from_fatals():
        opened = re.search(r"<([\w:.-]+)", text)
        message = _truncated(opened[1]) if opened and f"</{opened[1]}" not in text else _unreadable(error.message)
        raise InputError(message, name, error.line + blank_lines)
    return _without_namespaces(root)


def records(file: File, *tags: str) -> Iterator[Element]:
    """Each element with one of these tags, as `parse` would give it, in constant memory.

    What stands before a record is dropped, but its ancestors keep their attributes. The records before a fault are
    given, and then it is raised.
    """
    # Exports embed whole documents in base64, which pass libxml2's usual limit for a text node.
    parser = etree.XMLPullParser(tag=[f"{{*}}{tag}" for tag in tags], huge_tree=True, **_SAFE)
    for block in chain(_blocks(file), [b""]):
        with suppress(etree.XMLSyntaxError):  # Its cause is in the log.
            parser.feed(block) if block else parser.close()
        fault = next(iter(parser.feed_error_log.filter_from_fatals()), None)
        if fault and not block:  # Closing also ends the record that was cut short.
            raise InputError(_truncated(), file.name, fault.line)
        for _, record in parser.read_events():
            yield _without_namespaces(record)
            for element in (record, *record.iterancestors()):
                while (parent := element.getparent()) is not None and element.getprevious() is not None:
                    del parent[0]
        if fault:
            raise InputError(_unreadable(fault.message), file.name, fault.line)


def _blocks(file: File) -> Iterator[bytes]:
    """The repaired text in UTF-8, cut outside entities and CDATA sections."""
    with file.text(declared_encoding(file.head(200))) as stream:
        text = stream.read(_BLOCK).lstrip()
        while following := stream.read(max(_BLOCK, len(text))):
            end = found.start() if (found := _UNFINISHED.search(text, len(text) - 40)) else len(text)
            if (section := text.rfind("<![CDATA[")) > text.rfind("]]>"):
                end = section
            if end:
                yield _repaired(text[:end]).encode()
            text = text[end:] + following
            limits.check_size(len(text), file.name)
        yield _repaired(text).encode() or b" "


def declared_encoding(data: bytes) -> str:
    """The encoding that the XML declaration names, or "" for Unicode, which `decode` tries first anyway."""
    with suppress(InputError):
        if (found := _DECLARATION.match(data)) and not codec(found[1].decode()).startswith("utf"):
            return found[1].decode()
    return ""


def _repaired(text: str) -> str:
    return _AMPERSAND.sub(_escaped, _FORBIDDEN.sub(" ", text))


def _without_namespaces(root: Element) -> Element:
    for element in root.iter(etree.Element):
        if ":" in (tag := str(element.tag)) or "}" in tag:
            with suppress(ValueError):  # "a:" and "a:1" have no local name.
                element.tag = tag.rpartition("}")[2].rpartition(":")[2]
    return root


def _escaped(found: re.Match[str]) -> str:
    """A character for an entity of HTML. Any other reference becomes plain text, so that none is left to expand."""
    if found[0].startswith("<"):
        return found[0]
    characters = html5.get(found[1] or "")
    return "".join(f"&#{ord(character)};" for character in characters) if characters else "&amp;" + found[0][1:]


def _truncated(tag: str = "") -> str:
    return f"the file ends inside {f'<{tag}>' if tag else 'an element'}, so it is truncated; get it again"


def _unreadable(message: str) -> str:
    reason = re.sub(r",? (?:use|try) XML_PARSE.*", "", message.strip())
    return f"the XML cannot be read ({reason})"


def language_of(element: Element) -> str:
    """The language tag of an element, or of its nearest ancestor that has one."""
    return next(filter(None, map(own_language, (element, *element.iterancestors()))), "")


def own_language(element: Element) -> str:
    """The language tag on the element itself."""
    return element.get(_LANG) or element.get("lang") or ""


def text_of(element: Element | None, skip: Collection[str] = (), blocks: Collection[str] = ("p",)) -> str:
    """The text in an element on one line, without the elements in `skip`, and with a space around `blocks`."""

    def pieces(parent: Element) -> Iterator[str]:
        yield parent.text or ""
        for child in parent:
            gap = " " if child.tag in blocks else ""
            if child.tag not in skip:
                yield from (gap, *pieces(child), gap)
            yield child.tail or ""

    if element is None:
        return ""
    return " ".join(("".join(pieces(element)) if len(element) else element.text or "").split())


def texts(element: Element, path: str) -> list[str]:
    """The text of each element at a path that has any."""
    return [text for found in element.iterfind(path) if (text := text_of(found))]
