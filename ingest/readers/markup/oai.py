"""OAI-PMH responses with Dublin Core records."""

from collections.abc import Iterator
from dataclasses import dataclass

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ...files.xmltree import Element, own_language, parse, text_of, texts
from ..fields import Tagged, find_doi, find_year, first, is_link, lists_by_tag, texts_by_tag

_ROOTS = ("OAI-PMH", "ListRecords", "GetRecord", "records", "record", "dc")


@dataclass(frozen=True)
class Page:
    """One response. Its papers are untidied, and have their OAI identifier as id."""

    papers: tuple[Paper, ...] = ()
    deleted: tuple[str, ...] = ()
    token: str = ""
    size: int | None = None  # Of the complete list.
    date: str = ""
    error_code: str = ""
    error_message: str = ""
    problems: tuple[Problem, ...] = ()


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The papers of a saved response."""
    found = page(data, name)
    if found.error_code and found.error_code != "noRecordsMatch":
        raise InputError(f"the response is the OAI-PMH error {found.error_code}: {found.error_message}", name)
    yield from found.papers
    yield from found.problems
    if not found.papers and not found.problems:
        yield Problem(name, "the response holds no live records; ListRecords gives them", warning=True)


def page(data: bytes, name: str) -> Page:
    """Everything in a response. Raises `InputError` for anything but a whole OAI-PMH response."""
    root = parse(data, name)
    if root.tag not in _ROOTS:
        raise InputError(f"this is not an OAI-PMH response: it starts with <{root.tag!s}>", name)
    papers, deleted, problems = [], [], []
    for record in [root] if root.tag == "dc" else root.iter("record"):
        identifier = text_of(record.find("header/identifier"))
        core = next(record.iter("dc", "qualifieddc"), None)
        if record.find("header[@status='deleted']") is not None:
            deleted.append(identifier)
        elif core is not None:
            papers.append(_paper(identifier, core))
        elif identifier:
            message = f"the record {identifier} is not in Dublin Core; ask for metadataPrefix=oai_dc"
            problems.append(Problem(name, message, record.sourceline))
    token, error = root.find(".//resumptionToken"), root.find("error")
    size = "" if token is None else token.get("completeListSize", "").strip()
    return Page(
        papers=tuple(papers),
        deleted=tuple(deleted),
        token="" if token is None else (token.text or "").strip(),
        size=int(size) if size.isdecimal() else None,
        date=text_of(root.find("responseDate")),
        error_code="" if error is None else error.get("code", "unknown"),
        error_message=text_of(error),
        problems=tuple(problems),
    )


def _paper(identifier: str, core: Element) -> Paper:
    def tagged(*tags: str) -> list[Tagged]:
        return [(own_language(element), text_of(element)) for element in core.iter(*tags)]

    identifiers, rights = texts(core, "identifier"), texts(core, "rights")
    years = [year for date in texts(core, "date") + texts(core, "issued") if (year := find_year(date))]
    languages = texts(core, "language")
    return Paper(
        id=identifier,
        lang=languages[0] if len(languages) == 1 else "",
        year=min(years, default=None),  # A repository also dates the deposit, which comes later.
        authors=tuple(creator.partition(";")[0] for creator in texts(core, "creator")),  # OJS adds an affiliation.
        source=first(texts(core, "source")).partition(";")[0],  # OJS adds the issue and the pages.
        title=texts_by_tag(tagged("title", "alternative")),
        abstract=texts_by_tag(tagged("description", "abstract")),
        keywords=lists_by_tag(tagged("subject")),
        doi=first(map(find_doi, identifiers)),
        url=first(filter(is_link, identifiers)),
        license=first(filter(is_link, rights)) or first(rights),
    )
