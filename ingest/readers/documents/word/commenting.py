"""Adding comments to a Word document, at the places that its reader gives."""

import posixpath
from collections.abc import Sequence
from copy import deepcopy
from itertools import count
from typing import NamedTuple

from lxml import etree

from ....files.xmltree import Element
from .package import Package, attribute, local_name, relationships_of

_CONTENT_TYPES = "[Content_Types].xml"
_COMMENTS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_LINKS = "http://schemas.openxmlformats.org/package/2006/relationships"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


class Place(NamedTuple):
    """A character: the element of a `Piece`, and an offset in its text."""

    element: Element
    offset: int


class Comment(NamedTuple):
    """Lines of text about the characters from `first` to `last`, which are in `part` of the package."""

    lines: Sequence[str]
    part: str
    first: Place
    last: Place


def commented(package: Package, comments: Sequence[Comment], author: str) -> bytes:
    """The file with these comments beside those that it has."""
    if not comments:
        return package.saved(set())
    part = package.related(package.main, "comments") or _add_comments_part(package)
    root = package.tree(part)
    taken = [int(id) for each in root if (id := attribute(each, "id")).isdecimal()]
    marks: list[tuple[Element, int, list[Element]]] = []
    for id, comment in zip(map(str, count(max(taken, default=-1) + 1)), comments, strict=False):
        root.append(_new(root, "comment", *(_paragraph(root, line) for line in comment.lines), id=id, author=author))
        end = [_new(root, "commentRangeEnd", id=id), _new(root, "r", _new(root, "commentReference", id=id))]
        marks.append((comment.first.element, comment.first.offset, [_new(root, "commentRangeStart", id=id)]))
        marks.append((comment.last.element, comment.last.offset + 1, end))
    # A cut leaves the start of a text in its element, so cutting from the end keeps the other offsets true.
    for element, offset, inserted in sorted(marks, key=lambda mark: -mark[1]):
        _insert(element, offset, inserted, is_end=len(inserted) > 1)
    # ECMA-376 links only the body to the comments, but LibreOffice 7.4 cannot open a file whose notes have a comment
    # unless their part is linked too.
    holders = {package.main, *(each.part for each in comments)}
    for holder in holders:
        if not package.related(holder, "comments"):
            _link_comments(package, holder, part)
    return package.saved({part, _CONTENT_TYPES, *holders, *map(relationships_of, holders)})


def _insert(element: Element, offset: int, marks: list[Element], *, is_end: bool) -> None:
    """Puts marks between two runs, at an offset in a `w:t`, or else around the whole element."""
    text = element.text or ""
    is_inside = local_name(element) == "t" and 0 < offset < len(text)
    if is_inside:
        element.addnext(tail := deepcopy(element))
        element.text, tail.text = text[:offset], text[offset:]
        element.set(_SPACE, "preserve")
        tail.set(_SPACE, "preserve")
    goes_after = is_inside or (offset > 0 if local_name(element) == "t" else is_end)
    holder = element if local_name(element).startswith("oMath") else _own_run(element)
    for mark in reversed(marks) if goes_after else marks:
        holder.addnext(mark) if goes_after else holder.addprevious(mark)


def _own_run(element: Element) -> Element:
    """Cuts an element's run, so that the element is alone in one with the same formatting."""
    run = next(element.iterancestors("{*}r"))
    own = next(each for each in (element, *element.iterancestors()) if each.getparent() is run)
    before = [each for each in own.itersiblings(preceding=True) if local_name(each) != "rPr"]
    for content, add in ((before[::-1], run.addprevious), (list(own.itersiblings()), run.addnext)):
        if content:
            add(other := run.makeelement(run.tag, dict(run.attrib)))
            other.extend([*map(deepcopy, run.findall("{*}rPr")), *content])
    return run


def _add_comments_part(package: Package) -> str:
    folder, namespace = posixpath.dirname(package.main), etree.QName(package.tree(package.main)).namespace or ""
    names = (f"comments{number or ''}.xml" for number in count())
    name = next(name for name in names if posixpath.join(folder, name) not in package)
    package.add(part := posixpath.join(folder, name), etree.Element(f"{{{namespace}}}comments", nsmap={"w": namespace}))
    types = package.tree(_CONTENT_TYPES)
    etree.SubElement(types, _beside(types, "Override"), PartName=f"/{part}", ContentType=_COMMENTS_TYPE)
    return part


def _link_comments(package: Package, holder: str, part: str) -> None:
    if relationships_of(holder) not in package:
        package.add(relationships_of(holder), etree.fromstring(f'<Relationships xmlns="{_LINKS}"/>'))
    links = package.tree(relationships_of(holder))
    ids = {link.get("Id") for link in links}
    id = next(id for number in count(1) if (id := f"rId{number}") not in ids)
    # Transitional and Strict files name their kinds of link differently, and the link to the body shows how.
    kinds = (link.get("Type", "") for link in package.tree(relationships_of("")))
    kind = next(kind for kind in kinds if kind.endswith("/officeDocument")).removesuffix("officeDocument") + "comments"
    target = posixpath.relpath(f"/{part}", f"/{posixpath.dirname(holder)}")
    etree.SubElement(links, _beside(links, "Relationship"), Id=id, Type=kind, Target=target)


def _paragraph(root: Element, line: str) -> Element:
    text = _new(root, "t")
    text.text = line
    return _new(root, "p", _new(root, "r", text))


def _new(root: Element, name: str, *children: Element, **attributes: str) -> Element:
    """An element whose name and attributes are in the namespace of `root`."""
    element = root.makeelement(_beside(root, name), {_beside(root, key): value for key, value in attributes.items()})
    element.extend(children)
    return element


def _beside(element: Element, name: str) -> str:
    """A name in an element's namespace."""
    return etree.QName(etree.QName(element).namespace, name).text
