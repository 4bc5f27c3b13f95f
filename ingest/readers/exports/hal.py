"""The JSON of HAL's search API, which has a field for each language, as `fr_title_s`."""

import re
from collections.abc import Iterator
from statistics import mode

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.file import File
from ..fields import Tagged, find_year, first, lists_by_tag, texts_by_tag
from .typed_json import papers

_BY_LANGUAGE = re.compile(r"([a-z]{2,3})_(title|subTitle|abstract|keyword)_s")


def stream(file: File) -> Iterator[Paper | Problem]:
    """The documents that have a title or an abstract."""
    return papers(file, "docs", dict[str, object], _paper, "HAL")


def _paper(document: dict[str, object]) -> Paper:
    def values(*fields: str) -> list[str]:
        found = (document[field] for field in fields if field in document)
        return [str(item) for value in found for item in (value if isinstance(value, list) else [value]) if item]

    def tagged(kind: str) -> list[Tagged]:
        """A field's values by language. HAL's `title_s` holds those of all languages, without naming them."""
        fields = [found for field in document if (found := _BY_LANGUAGE.fullmatch(field)) and found[2] == kind]
        named = [(field[1], text) for field in fields for text in values(field[0])]
        known = {text for _, text in named}
        return named + [("", text) for text in values(f"{kind}_s") if text not in known]

    subtitles = {tag: text for tag, text in tagged("subTitle") if tag}
    titles = [(tag, f"{text}: {subtitles[tag]}" if tag in subtitles else text) for tag, text in tagged("title")]
    return Paper(
        id=first(values("halId_s")),
        lang=first(values("language_s")),
        year=find_year(first(values("producedDateY_i", "publicationDateY_i", "producedDate_s", "publicationDate_s"))),
        authors=tuple(values("authFullName_s")),
        source=first(values("journalTitle_s", "conferenceTitle_s", "bookTitle_s")),
        title=texts_by_tag(titles),
        abstract=texts_by_tag(tagged("abstract")),
        keywords=lists_by_tag(tagged("keyword")),
        doi=first(values("doiId_s")),
        url=first(values("uri_s")),
        license=first(values("licence_s")),
        country=mode(values("structCountry_s") or [""]),  # Of the authors' institutions; `country_s` is a conference's.
    )
