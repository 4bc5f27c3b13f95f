"""Term bases in XML: TBX 2008, TBX v3 in both its styles, TBX-Min, and MultiTerm's export.

All nest the same three levels (concept, language, term) under other names, and hang fields on each. A field's name is
its `type` attribute, or else its tag.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from ....core.errors import InputError
from ....ingest.files.xmltree import Element, language_of, text_of
from ..concepts import APPROVED_BY, CREATED_BY, NOTE, SOURCE, Concept, ConceptTerm, Field
from .cells import has_stem_marks, without_stem_marks
from .fields import CREATED, TRANSACTIONS, concept_of, field_name
from .headings import locale_of
from .signatures import ID_FIELD, NAMED_NOTE, OWN_REMARK, TBX_SOURCE
from .statuses import Marks, StatusReader

_TRANSACTIONS = TRANSACTIONS | {"creation": (CREATED_BY, CREATED), "approval": (APPROVED_BY, "approval date")}
_ROOTS = ("martif", "tbx", "mtf")
_CONCEPTS = ("termEntry", "conceptEntry", "conceptGrp", "entry")
_LANGUAGES = ("langSet", "langSec", "langGroup", "languageGrp")
_TERMS = ("tig", "ntig", "termSec", "termGroup", "termGrp")
_NO_FIELDS = ("termCompList", "term", "concept", "language", "system")


def concepts(root: Element, name: str, statuses: StatusReader) -> Iterator[Concept]:
    """The entries of the file."""
    if str(root.tag).lower() not in _ROOTS:
        advice = "give a translation memory to `termclue index`" * (root.tag in ("tmx", "xliff"))
        raise InputError(f"this XML is <{root.tag!s}>, and neither TBX nor MultiTerm's export", name, cli_advice=advice)
    if root.find(".//term") is None:
        raise InputError("there are no terms in the file", name)
    people = {each.get("id", ""): text_of(each.find("item[@type='fn']")) for each in root.iter("refObject")}
    is_own = text_of(root.find(".//sourceDesc")) == TBX_SOURCE
    reader = _Reader(statuses, people, is_own, not is_own and has_stem_marks(map(text_of, root.iter("term"))))
    yield from map(reader.concept, root.iter(*_CONCEPTS))


@dataclass(frozen=True)
class _Reader:
    statuses: StatusReader
    people: Mapping[str, str]  # Names by id, from the file's back matter.
    is_own: bool
    has_stems: bool

    def concept(self, entry: Element) -> Concept:
        """One entry, with the fields of all its levels."""
        fields = [(name, value) for name, value in self._fields(entry, _LANGUAGES) if not OWN_REMARK.match(value)]
        flags = [flag.strip() for flag in entry.get("weblate-flags", "").split(",")]
        of_entry = self._marks(fields + [("flag", flag) for flag in flags], entry)
        terms, kept = list[ConceptTerm](), [each for each in of_entry.fields if each.name != ID_FIELD]
        for language in entry.iterchildren(*_LANGUAGES):
            locale, own = locale_of(_language_tag(language)), self._marks([*self._fields(language, _TERMS)], language)
            found = list(self._terms(language, locale, own.within(of_entry)))
            kept += [replace(each, lang=locale) for each in own.fields]
            if own.note and all(term.note != own.note for term in found):
                kept.append(Field("language note", own.note, locale))
            terms += found
        given = (each.value for each in of_entry.fields if each.name == ID_FIELD)
        name = next(given, "") or entry.get("id") or text_of(entry.find("concept"))
        return concept_of(terms, kept, of_entry.note, name, entry.sourceline)

    def _terms(self, language: Element, locale: str, inherited: Marks) -> Iterator[ConceptTerm]:
        for group in language.iterchildren(*_TERMS):
            text = text_of(group.find(".//term"))
            fields = [
                ("status", "forbidden") if each == (NOTE, f"Forbidden ({text})") else each
                for each in self._fields(group)
            ]
            marks = self._marks(fields, group).within(inherited)
            if text and not marks.is_unclear:
                text = without_stem_marks(text) if self.has_stems else text
                yield ConceptTerm(text, locale, marks.status, marks.note, marks.fields)

    def _marks(self, fields: list[tuple[str, str]], element: Element) -> Marks:
        named, others = list[tuple[str, str]](), list[tuple[str, str]]()
        for name, value in fields:
            if self.is_own and name == NOTE and (found := NAMED_NOTE.fullmatch(value)):
                (others if found[1] == NOTE else named).append((found[1], found[2]))
            else:
                others.append((name, value))
        marks = self.statuses.read(others, element.sourceline, is_verbatim=self.is_own)
        return replace(marks, fields=(*marks.fields, *(Field(*each) for each in named)))

    def _fields(self, element: Element, below: Collection[str] = ()) -> Iterator[tuple[str, str]]:
        """The fields of one level, without those of the level below."""
        for child in element:
            tag = str(child.tag)
            if tag in below or tag in _NO_FIELDS:
                continue
            if tag == "transacGrp":
                yield from self._transaction(child)
            elif tag == "descripGrp" and (group := list(self._fields(child))):
                described = field_name(group[0][0]) or group[0][0]
                yield group[0]
                yield from ((f"{described} {SOURCE}" if field_name(n) == SOURCE else n, v) for n, v in group[1:])
            elif tag.endswith(("Grp", "Group")):
                yield from self._fields(child)
            elif tag in ("note", "noteValue"):
                yield NOTE, text_of(child)
            elif tag == "xref" and (target := child.get("target")):
                yield child.get("type", tag), f"{text_of(child)} <{target}>".lstrip()
            else:
                yield child.get("type", tag), text_of(child)

    def _transaction(self, group: Element) -> Iterator[tuple[str, str]]:
        """Who did it and when. TBX has the type as text and the person in a note; MultiTerm has the person as text."""
        transac, note = group.find("transac"), group.find("transacNote")
        if transac is not None and transac.get("type", "transactionType") != "transactionType":
            kind, person = transac.get("type", ""), text_of(transac)
        else:
            kind = text_of(group.find("transactionType") if transac is None else transac)
            note = group.find("responsibility") if note is None else note
            person = "" if note is None else text_of(note) or self.people.get(note.get("target", ""), "")
        names = _TRANSACTIONS.get(kind, (f"{kind} by", f"{kind} date"))
        yield from zip(names, (person, text_of(group.find("date"))), strict=True)


def _language_tag(language: Element) -> str:
    """MultiTerm names the language in a child, by a code and by a label of the user's."""
    if (named := language.find("language")) is None:
        return language_of(language)
    return next(filter(None, map(named.get, ("lang", "locale", "type", "name"))), "")
