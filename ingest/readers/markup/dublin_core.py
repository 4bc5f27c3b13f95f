"""Dublin Core: plain, qualified, and as DSpace writes it in DIM, XOAI, an archive's `dublin_core.xml` and CSV."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ....core.errors import Problem
from ....core.paper import Paper
from ....language.detection import code
from ...files.file import File
from ...files.xmltree import Element, own_language, records, text_of, texts
from ..fields import Tagged, find_doi, find_year, first, is_link, lists_by_tag, texts_by_tag

_COLUMN = re.compile(r"(dc|dcterms)\.(\w+)(?:\.([\w.-]+))? ?(?:\[([\w*-]*)\])?", re.IGNORECASE)
_SCHEMAS = ("dc", "dcterms")
# Any other qualifier of `subject` names a classification or a thesaurus, as "ddc", "mesh" and "cnpq" do.
_KEYWORD_QUALIFIERS = re.compile(r"|other|proposal|uncontrolled|free\w*|author\w*|keyword\w*|palab\w+|palav\w+")
# As in "dc.subject.eng", which Brazilian repositories use.
_LANGUAGE_QUALIFIERS = {tag: code(tag) for tag in ("en", "eng", "es", "spa", "pt", "por", "fr", "fra")}


@dataclass(frozen=True)
class _Field:
    element: str
    qualifier: str
    lang: str
    text: str


def stream(file: File) -> Iterator[Paper | Problem]:
    """The items of a file that is not wrapped in OAI-PMH."""
    return filter(None, map(paper, records(file, "dim", "metadata", "dublin_core")))


def paper(record: Element, identifier: str = "") -> Paper | None:
    """The paper in an OAI-PMH record, or in its metadata alone. None if that is in another format."""
    if (core := next(record.iter("dc", "qualifieddc"), None)) is not None:
        fields = [_Field(str(element.tag), "", own_language(element), text_of(element)) for element in core.iter()][1:]
        if _is_from_eprints(record):  # Its subjects are the classes of the repository, unless they are a list.
            fields = [field for field in fields if field.element != "subject" or ";" in field.text]
        return _paper(fields, identifier)
    fields = [*_dim_fields(record), *_xoai_fields(record)]
    return _paper(_untagged_subjects(fields), identifier) if fields else None


def _is_from_eprints(record: Element) -> bool:
    has_classes = any(name.lower().startswith(b"subjects=".hex()) for name in texts(record, "header/setSpec"))
    return has_classes or not {"PeerReviewed", "NonPeerReviewed"}.isdisjoint(texts(record, ".//type"))


def _dim_fields(item: Element) -> Iterator[_Field]:
    for field in item.iter("field", "dcvalue"):
        if field.get("element") and field.get("mdschema", "dc") in _SCHEMAS:
            qualifier, lang = (
                field.get("qualifier", "").removesuffix("none"),
                field.get("language") or own_language(field),
            )
            yield _Field(field.get("element", ""), qualifier, lang, text_of(field))


def _xoai_fields(item: Element) -> Iterator[_Field]:
    """The fields of XOAI, which nests each value under its schema, element, optional qualifier and language."""
    for value in item.iterfind(".//element/field[@name='value']"):
        schema, *names = [parent.get("name", "") for parent in value.iterancestors("element")][::-1]
        if schema in _SCHEMAS and names:
            yield _Field(names[0], ".".join(names[1:-1]), names[-1] if names[1:] else "", text_of(value))


def is_header(cells: Sequence[str]) -> bool:
    """Whether a table's row has headings such as "dc.title[es]"."""
    return any(found[2].lower() == "title" for cell in cells if (found := _COLUMN.fullmatch(cell)))


def row_paper(headings: Sequence[str], cells: Sequence[str]) -> Paper:
    """The paper on a row of such a table. Its `id` column is no more than a row number, and is not read."""
    columns = ((_COLUMN.fullmatch(heading), cell) for heading, cell in zip(headings, cells, strict=False) if cell)
    fields = [
        # A value under authority control is followed by its key and a confidence.
        _Field(found[2].lower(), (found[3] or "").lower(), found[4] or "", re.sub(r"::[^:]*::-?\d+$", "", text.strip()))
        for found, cell in columns
        if found
        for text in cell.split("||")
    ]
    return _paper(_untagged_subjects(fields), "")


def _paper(fields: Sequence[_Field], identifier: str) -> Paper:
    def named(*names: str) -> list[_Field]:
        """The fields with names such as "date.issued", in the order of the names."""
        return [field for name in names for field in by_name.get(name, ()) if field.text]

    def values(*names: str) -> list[str]:
        return [field.text for field in named(*names)]

    def having(element: str) -> list[_Field]:
        return sorted((field for field in fields if field.element == element), key=lambda field: bool(field.qualifier))

    by_name: dict[str, list[_Field]] = {}
    for field in fields:
        by_name.setdefault(f"{field.element}.{field.qualifier}".rstrip("."), []).append(field)
    abstracts = [f for f in having("description") if f.qualifier.startswith(("abstract", "resum", "summary"))]
    identifiers = values("identifier.doi", "identifier.uri", "identifier", "identifier.other", "relation.doi")
    langs = values("language.iso") or values("language")
    dates = values("date.issued", "issued") or values("date", "date.created")
    link = first(filter(is_link, values("identifier.uri", "identifier")))
    return Paper(
        id=identifier,
        lang=langs[0] if len(set(map(code, langs))) == 1 else "",
        year=min(filter(None, map(find_year, dates)), default=None),  # The deposit is dated too, and comes later.
        authors=tuple(name.partition(";")[0] for name in values("contributor.author", "creator")),  # OJS adds more.
        source=first(values("relation.ispartofjournal", "relation.journal", "relation.ispartof", "source")).partition(
            ";"
        )[0],
        title=texts_by_tag(
            _tagged(field for field in having("title") + named("alternative") if field.qualifier != "subtitle")
        ),
        abstract=texts_by_tag(_tagged(abstracts + named("abstract") or named("description"))),
        keywords=lists_by_tag(_tagged(filter(_is_keyword, having("subject")))),
        doi=first(map(find_doi, identifiers)),
        url=link,
        license=first(filter(is_link, values("rights.uri", "rights", "license"))) or first(values("rights")),
        country=first(values("publisher.country")),
    )


def _tagged(fields: Iterable[_Field]) -> list[Tagged]:
    return [(_language(field), field.text) for field in fields]


def _language(field: _Field) -> str:
    return _LANGUAGE_QUALIFIERS.get(field.qualifier) or code(field.lang)


def _is_keyword(subject: _Field) -> bool:
    return subject.qualifier in _LANGUAGE_QUALIFIERS or bool(_KEYWORD_QUALIFIERS.fullmatch(subject.qualifier))


def _untagged_subjects(fields: list[_Field]) -> list[_Field]:
    """Keywords without a tag that they all share: DSpace gives each the repository's language by default."""
    langs = {_language(field) for field in fields if field.element == "subject" and _is_keyword(field)} - {""}
    return [replace(field, lang="") if field.element == "subject" and len(langs) == 1 else field for field in fields]
