"""XML as servers really send it, parsed without ever loading an entity or a DTD."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from html.entities import html5

from lxml import etree

from ...core.errors import InputError
from .decoding import decode

Element = etree._Element

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_FORBIDDEN = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|&#0*(?:[0-8]|1[124-9]|2\\d|3[01]);|&#x0*(?:[0-8bcef]|1[\\da-f]);", re.I
)
_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#\d+;|#x[\da-fA-F]+;|(?:amp|lt|gt|quot|apos);)(\w+;)?", re.S)


def parse(data: bytes, name: str) -> Element:
    """The root element, with no namespaces on any tag.

    HTML's entities, stray control characters and undeclared prefixes are forgiven, as none of them is ambiguous.
    """
    text = decode(data, name)
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
    text = _AMPERSAND.sub(_escaped, _FORBIDDEN.sub(" ", text.lstrip()))
    parser = etree.XMLParser(
        encoding="utf-8",
        recover=True,
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    with suppress(etree.XMLSyntaxError):  # Its cause is in the log.
        root = etree.fromstring(text.encode() or b" ", parser)
    for error in parser.error_log.filter_from_fatals():
        raise InputError(_fault(error.message, text), name, error.line + blank_lines)
    for element in root.iter(etree.Element):
        element.tag = re.split("[}:]", str(element.tag))[-1]
    return root


def _escaped(found: re.Match[str]) -> str:
    """A character for an entity of HTML. Any other reference becomes plain text, so that none is left to expand."""
    if found[0].startswith("<"):
        return found[0]
    characters = html5.get(found[1] or "")
    return "".join(f"&#{ord(character)};" for character in characters) if characters else "&amp;" + found[0][1:]


def _fault(message: str, text: str) -> str:
    root = re.search(r"<([\w:.-]+)", text)
    if root and f"</{root[1]}" not in text:
        return f"the file ends inside <{root[1]}>, so it is truncated; get it again"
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

    return "" if element is None else " ".join("".join(pieces(element)).split())


def texts(element: Element, path: str) -> list[str]:
    """The text of each element at a path that has any."""
    return [text for found in element.iterfind(path) if (text := text_of(found))]
