"""OAI-PMH responses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ...files.file import File
from ...files.limits import MIB
from ...files.xmltree import Element, declared_encoding, parse, records, text_of, texts
from .oai_formats import paper_of

_LARGEST_RESPONSE = 16 * MIB
_ROOTS = ("OAI-PMH", "ListRecords", "GetRecord", "records", "record", "dc")
_PREFIX = r"(?:[\w.-]{1,40}:)?"
_OPENING = re.compile(rf"<{_PREFIX}OAI-PMH[\s>]".encode())
_RECORD_START = re.compile(rf"<{_PREFIX}record(?:\s[^<>]*)?>\s*<{_PREFIX}header[\s>]".encode())
_RECORD_END = re.compile(rf".*</{_PREFIX}record\s*>".encode(), re.DOTALL)
_DECLARATION = re.compile(rb"<\?xml [^<>\n]*\?>")
_OPEN_TAG = re.compile(rb"<\w")
_IDENTIFIER = re.compile(rb"identifier[^<>]{0,200}>\s*([!-;=-~]{1,200})")


@dataclass(frozen=True)
class Page:
    """One response. Its papers are untidied, and have their OAI identifier as id.

    An identifier is among the papers or the deleted, never both: its later datestamp wins, and at a tie the paper.
    """

    papers: tuple[Paper, ...] = ()
    deleted: tuple[str, ...] = ()
    token: str = ""
    size: int | None = None  # Of the complete list.
    date: str = ""
    error_code: str = ""
    error_message: str = ""
    problems: tuple[Problem, ...] = ()
    datestamps: dict[str, str] = field(default_factory=dict)  # By identifier.
    prefixes: tuple[str, ...] = ()  # What ListMetadataFormats offers.


def stream(file: File) -> Iterator[Paper | Problem]:
    """The papers of a saved response or, one at a time, of a harvester's dump that is too large to be one."""
    name = file.name
    if len(file.head(_LARGEST_RESPONSE)) == _LARGEST_RESPONSE:
        for record in records(file, "record"):
            if record.find("header[@status='deleted']") is None and (paper := paper_of(record)):
                yield replace(paper, id=text_of(record.find("header/identifier")))
        return
    found = page(file.read(), name)
    if found.error_code and found.error_code != "noRecordsMatch":
        raise InputError(f"the response is the OAI-PMH error {found.error_code}: {found.error_message}", name)
    yield from found.papers
    yield from found.problems
    if not found.papers and not found.problems:
        yield Problem(name, "the response holds no live records; ListRecords gives them", warning=True)


def is_response(data: bytes) -> bool:
    """Whether a server's answer is OAI-PMH, whatever it prints before that."""
    return _OPENING.search(data.replace(b"\0", b"")) is not None


def page(data: bytes, name: str) -> Page:
    """Everything in a response. A damaged record is a problem, and a damaged envelope raises `InputError`."""
    root, elements, problems = _parse_records(_without_notices(data), name)
    if root.tag not in _ROOTS:
        raise InputError(f"this is not an OAI-PMH response: it starts with <{root.tag!s}>", name)
    latest: dict[str | int, tuple[str, bool, Paper]] = {}
    for number, (line, record) in enumerate(elements):
        identifier, stamp = text_of(record.find("header/identifier")), text_of(record.find("header/datestamp"))
        is_live = record.find("header[@status='deleted']") is None
        if paper := paper_of(record) if is_live else Paper():
            if (stamp, is_live) >= latest.get(identifier or number, ("", False))[:2]:
                latest[identifier or number] = stamp, is_live, replace(paper, id=identifier)
        elif identifier:
            message = f"the record {identifier} is in no known format; ask for metadataPrefix=oai_dc"
            problems.append(Problem(name, message, line))
    token, error = root.find(".//resumptionToken"), root.find("error")
    size = "" if token is None else token.get("completeListSize", "").strip()
    return Page(
        papers=tuple(paper for _, is_live, paper in latest.values() if is_live),
        deleted=tuple(paper.id for _, is_live, paper in latest.values() if not is_live),
        token="" if token is None else (token.text or "").strip(),
        size=int(size) if size.isdecimal() and len(size) < 19 else None,
        date=text_of(root.find("responseDate")),
        error_code="" if error is None else error.get("code", "unknown"),
        error_message=text_of(error),
        problems=tuple(problems),
        datestamps={paper.id: stamp for stamp, _, paper in latest.values()},
        prefixes=tuple(texts(root, "ListMetadataFormats/metadataFormat/metadataPrefix")),
    )


def _without_notices(data: bytes) -> bytes:
    """A response without the notices that PHP prints around it. Its XML declaration and line numbers are kept."""
    if not (opening := _OPENING.search(data)):
        return data
    closing = data.rfind(b"OAI-PMH>", opening.end())
    end = len(data) if closing < 0 else closing + len(b"OAI-PMH>")
    declaration = found[0] if (found := _DECLARATION.search(data, 0, opening.start())) else b""
    return declaration + b"\n" * data.count(b"\n", 0, opening.start()) + data[opening.start() : end]


def _parse_records(data: bytes, name: str) -> tuple[Element, list[tuple[int | None, Element]], list[Problem]]:
    """The envelope, each record with its line, and the problems. Records are parsed apart, to contain faults."""
    starts = [found.start() for found in _RECORD_START.finditer(data)]
    if not starts:
        root = parse(data, name)
        found = [root] if root.tag == "dc" else root.xpath("descendant-or-self::record[not(ancestor::record)]")
        return root, [(record.sourceline, record) for record in found], []
    last = _RECORD_END.match(data, starts[-1])
    head, end = data[: starts[0]], last.end() if last else len(data)
    envelope = head + b"\n" * data.count(b"\n", starts[0], end) + data[end:]
    root = parse(envelope if _OPEN_TAG.search(head) else b"<records/>", name)
    elements: list[tuple[int | None, Element]] = []
    problems, line = [], head.count(b"\n") + 1
    for start, stop in pairwise([*starts, end]):
        piece = data[start:stop]
        try:
            record = whole[0] if (whole := _RECORD_END.match(piece)) else piece
            elements.append((line, parse(record, name, declared_encoding(head))))
        except InputError as error:
            which = f"the record {named[1].decode()}" if (named := _IDENTIFIER.search(piece)) else "a record"
            problems.append(Problem(name, f"{which} is left out: {error.problem.message}", line))
        line += piece.count(b"\n")
    return root, elements, problems
