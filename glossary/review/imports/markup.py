"""Term bases in XML: TBX 2008, TBX v3 in both its styles, TBX-Min, and MultiTerm's export.

All nest the same three levels (concept, language, term) under other names, and hang fields on each. A field's name is
its `type` attribute, or else its tag.
"""

from collections.abc import Collection, Iterator

from ....core.errors import InputError
from ....ingest.files.xmltree import Element, language_of, text_of
from ...exports.remarks import is_own_remark
from ..concepts import Concept, ConceptTerm
from .headings import locale_of
from .statuses import StatusReader

_ROOTS = ("martif", "tbx", "mtf")
_CONCEPTS = ("termEntry", "conceptEntry", "conceptGrp", "entry")
_LANGUAGES = ("langSet", "langSec", "langGroup", "languageGrp")
_TERMS = ("tig", "ntig", "termSec", "termGroup", "termGrp")
_NO_MARKS = ("transacGrp", "transac", "termCompList", "term")


def concepts(root: Element, name: str, statuses: StatusReader) -> Iterator[Concept]:
    """The entries of the file."""
    if str(root.tag).lower() not in _ROOTS:
        hint = "; give a translation memory to `termclue index`" * (root.tag in ("tmx", "xliff"))
        raise InputError(f"this XML is <{root.tag!s}>, and neither TBX nor MultiTerm's export{hint}", name)
    if root.find(".//term") is None:
        raise InputError("there are no terms in the file", name)
    for entry in root.iter(*_CONCEPTS):
        yield Concept(tuple(_terms(entry, statuses)), line=entry.sourceline)


def _terms(entry: Element, statuses: StatusReader) -> Iterator[ConceptTerm]:
    fields = [(name, value) for name, value in _fields(entry, _LANGUAGES) if not is_own_remark(value)]
    flags = [("", flag.strip()) for flag in entry.get("weblate-flags", "").split(",")]
    of_entry = statuses.read(fields + flags, entry.sourceline)
    for language in entry.iterchildren(*_LANGUAGES):
        of_language = statuses.read(_fields(language, _TERMS), language.sourceline).within(of_entry)
        locale = locale_of(_language_tag(language))
        for group in language.iterchildren(*_TERMS):
            text = text_of(group.find(".//term"))
            fields = [(name, value.removesuffix(f" ({text})")) for name, value in _fields(group)]  # "Forbidden (TERM)".
            marks = statuses.read(fields, group.sourceline).within(of_language)
            if text and not marks.is_unclear:
                yield ConceptTerm(text, locale, marks.status, marks.note)


def _language_tag(language: Element) -> str:
    """MultiTerm names the language in a child, by a code and by a label of the user's."""
    if (named := language.find("language")) is None:
        return language_of(language)
    return next(filter(None, map(named.get, ("lang", "locale", "type", "name"))), "")


def _fields(element: Element, below: Collection[str] = ()) -> Iterator[tuple[str, str]]:
    """The fields of one level, without those of the level below."""
    for child in element:
        tag = str(child.tag)
        if tag.endswith(("Grp", "Group")) and tag not in below and tag not in _NO_MARKS:
            yield from _fields(child)
        elif tag not in below and tag not in _NO_MARKS:
            yield "note" if tag in ("note", "noteValue") else child.get("type", tag), text_of(child)
