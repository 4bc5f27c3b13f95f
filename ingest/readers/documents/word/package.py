"""A DOCX file as an Open Packaging Conventions package: XML parts in a zip, joined by relationships.

Elements and attributes are matched by their local names, so that Transitional and Strict files read alike.
"""

import posixpath
from io import BytesIO
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree

from .....core.errors import InputError
from ....files.limits import ZIP_ERRORS, check_zip
from ....files.xmltree import Element

_OLE = b"\xd0\xcf\x11\xe0"
_FAULTS = (*ZIP_ERRORS, KeyError, RuntimeError, etree.XMLSyntaxError)


class Relationship(NamedTuple):
    """A link to a part. `kind` is the last word of its type, such as "footnotes"."""

    kind: str
    part: str


class Package:
    """The parts of one file. `main` names the part that holds the body."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self._trees: dict[str, Element] = {}
        if not data:
            raise InputError("the file is empty", name)
        if data.startswith(_OLE):
            message = "the document is encrypted, or in Word's old format; save it as .docx with no password"
            raise InputError(message, name)
        try:
            self._archive = ZipFile(BytesIO(data))
        except _FAULTS as error:
            raise self._damaged() from error
        check_zip(self._archive, len(data), name)
        self._members = {member.lower(): member for member in self._archive.namelist()}  # Part names ignore case.
        self.main = self.related("", "officeDocument")
        if local_name(self.tree(self.main)) != "document":
            raise InputError("the file is not a Word document; save its text as .docx", name)

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._members

    def tree(self, part: str) -> Element:
        """The root of a part. It is parsed once, and `saved` keeps the changes made to it."""
        if part.lower() not in self._trees:
            try:
                source = self._archive.read(self._members[part.lower()])
                self._trees[part.lower()] = etree.fromstring(source, etree.XMLParser(resolve_entities=False))
            except _FAULTS as error:
                raise self._damaged() from error
        return self._trees[part.lower()]

    def relationships(self, part: str) -> dict[str, Relationship]:
        """The links from a part, or for "" from the package, to parts that exist. They are keyed by id."""
        found = {}
        for link in self.tree(relationships_of(part)).iterfind("*") if relationships_of(part) in self else ():
            target = posixpath.join("/", posixpath.dirname(part), link.get("Target", ""))
            for spelling in (unquote(target), target):
                if (name := posixpath.normpath(spelling).lstrip("/")) in self:
                    found[link.get("Id", "")] = Relationship(link.get("Type", "").rpartition("/")[2], name)
        return found

    def related(self, part: str, kind: str) -> str:
        """The first part of a kind that another links to, or ""."""
        return next((link.part for link in self.relationships(part).values() if link.kind == kind), "")

    def add(self, part: str, root: Element) -> None:
        """Adds a part. The caller links to it."""
        self._members[part.lower()], self._trees[part.lower()] = part, root

    def saved(self, changed: set[str]) -> bytes:
        """The file, with the `changed` parts written from their trees and all others copied byte for byte."""
        out, rewritten = BytesIO(), {part.lower() for part in changed} & self._trees.keys()
        try:
            with ZipFile(out, "w", ZIP_DEFLATED) as archive:
                for key, member in self._members.items():
                    archive.writestr(member, _xml(self._trees[key]) if key in rewritten else self._archive.read(member))
        except _FAULTS as error:
            raise self._damaged() from error
        return out.getvalue()

    def _damaged(self) -> InputError:
        return InputError("the document is truncated or damaged; open it in Word and save it again", self.name)


def relationships_of(part: str) -> str:
    """The name of the part that lists the links from another."""
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def local_name(element: Element) -> str:
    """An element's tag without its namespace."""
    return str(element.tag).rpartition("}")[2]


def child(element: Element | None, *path: str) -> Element | None:
    """The first element down a path of local names."""
    for name in path:
        element = None if element is None else next(element.iterchildren(f"{{*}}{name}"), None)
    return element


def attribute(element: Element | None, name: str = "val", default: str = "") -> str:
    """An attribute by its local name."""
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), default)


def is_on(element: Element | None) -> bool:
    """The value of an on/off property. One that is present with no value is on."""
    return element is not None and attribute(element) not in ("0", "false", "off")


def _xml(root: Element) -> bytes:
    return etree.tostring(root.getroottree(), encoding="UTF-8", xml_declaration=True, standalone=True)
