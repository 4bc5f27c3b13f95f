"""The XML files of the ACL Anthology."""

from collections.abc import Iterator

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.xmltree import Element, parse, text_of
from ..fields import find_year, person, texts_by_tag


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The papers of each volume, under their Anthology ids."""
    collection = parse(data, name)
    for volume in collection.iterfind("volume"):
        for paper in volume.iterfind("paper"):
            identifier = _anthology_id(collection.get("id", ""), volume.get("id", ""), paper.get("id", ""))
            yield _paper(identifier, paper, volume)


def _anthology_id(collection: str, volume: str, paper: str) -> str:
    """An Anthology id: "2022.acl-long.5", or before 2020 "J89-1001", where a workshop's volume has two digits."""
    if collection[:1].isdigit():
        return f"{collection}-{volume}.{paper}"
    wide = collection.startswith("W") or collection == "C69" or (collection == "D19" and volume >= "5")
    return f"{collection}-{volume:0>2}{paper:0>2}" if wide else f"{collection}-{volume}{paper:0>3}"


def _paper(identifier: str, paper: Element, volume: Element) -> Paper:
    def tagged(field: str) -> dict[str, str]:  # A second language is in <title_fr> and the like.
        named = ((str(child.tag).partition("_"), child) for child in paper)
        return texts_by_tag((lang, text_of(child)) for (tag, _, lang), child in named if tag == field)

    return Paper(
        id=identifier,
        lang=text_of(paper.find("language")),
        year=find_year(text_of(paper.find("year")) or text_of(volume.find("meta/year"))),
        authors=tuple(person(text_of(a.find("first")), text_of(a.find("last"))) for a in paper.iterfind("author")),
        source=text_of(volume.find("meta/booktitle")),
        title=tagged("title"),
        abstract=tagged("abstract"),
        doi=text_of(paper.find("doi")),
        url=f"https://aclanthology.org/{identifier}",
    )
