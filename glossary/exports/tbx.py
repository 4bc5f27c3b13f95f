"""TermBase eXchange in its Basic dialect: ISO 30042:2008, and the 2019 edition, which renames the same elements."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lxml import etree
from lxml.builder import ElementMaker

from ..forms import one_line
from ..review.concepts import (
    DEFINITION,
    DOMAIN,
    EXAMPLE,
    GENDER,
    NOTE,
    PART_OF_SPEECH,
    SOURCE,
    Concept,
    ConceptTerm,
    Field,
    TermBase,
)
from ..review.decisions import TermStatus
from ..review.imports.fields import TERM_TYPE, TRANSACTIONS
from ..review.imports.signatures import ID_FIELD, NAMED_NOTE, OWN_REMARK, TBX_SOURCE
from .conversion import identifiers, language_tag

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_V3 = "urn:iso:std:iso:30042:ed-2"
# TBX-Basic has no "forbidden". Tools take its "deprecated" for that, and a note tells the two apart. It names the
# term, since OmegaT shows the notes of all the terms of an entry together.
_STATUSES = {
    TermStatus.PREFERRED: "preferredTerm-admn-sts",
    TermStatus.ADMITTED: "admittedTerm-admn-sts",
    TermStatus.DEPRECATED: "deprecatedTerm-admn-sts",
    TermStatus.FORBIDDEN: "deprecatedTerm-admn-sts",
}
# TBX-Basic's data categories by the fields that they hold. A `termNote` may have a closed list of values.
_TERM_NOTES = {
    PART_OF_SPEECH: ("partOfSpeech", ("noun", "verb", "adjective", "adverb", "properNoun", "other")),
    GENDER: ("grammaticalGender", ("masculine", "feminine", "neuter", "other")),
    TERM_TYPE: ("termType", ("abbreviation", "acronym", "fullForm", "shortForm", "variant", "phrase")),
    "geographicalUsage": ("geographicalUsage", ()),
    "termLocation": ("termLocation", ()),
}
_OF_ENTRY = {DOMAIN: "subjectField", DEFINITION: "definition"}
_OF_LANGUAGE = {DEFINITION: "definition"}
_OF_TERM = {EXAMPLE: "context"}
_ADMINISTRATIVE = (SOURCE, "customerSubset", "projectSubset")
_LINKS = ("externalCrossReference", "xGraphic")
_LINK = re.compile(r"(.*?) ?<(\S+)>")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class _Edition:
    make: ElementMaker
    concept: str
    language: str
    term: str


def write_2008(termbase: TermBase) -> bytes:
    """The edition that most CAT tools read. It has no DOCTYPE, since their parsers would look for the DTD's file."""
    make = ElementMaker()
    header = make.martifHeader(_about(make, termbase), make.encodingDesc(make.p("TBXBasicXCSV02.xcs", type="XCSURI")))
    text = _text(_Edition(make, "termEntry", "langSet", "tig"), termbase)
    return _document(make.martif({"type": "TBX-Basic", _LANG: termbase.languages[0]}, header, text))


def write_v3(termbase: TermBase) -> bytes:
    """The current edition, with data categories as attributes."""
    make = ElementMaker(namespace=_V3, nsmap={None: _V3})
    header = make.tbxHeader(_about(make, termbase))
    text = _text(_Edition(make, "conceptEntry", "langSec", "termSec"), termbase)
    return _document(make.tbx({"type": "TBX-Basic", "style": "dca", _LANG: termbase.languages[0]}, header, text))


def v3_warnings(termbase: TermBase) -> list[str]:
    """The tools that cannot read the file."""
    return ["OmegaT and translate-toolkit cannot read TBX v3; for them, use the format tbx"]


def _document(root: etree._Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _about(make: ElementMaker, termbase: TermBase) -> etree._Element:
    return make.fileDesc(make.titleStmt(make.title(one_line(termbase.title))), make.sourceDesc(make.p(TBX_SOURCE)))


def _text(edition: _Edition, termbase: TermBase) -> etree._Element:
    named = zip(identifiers(termbase), termbase.concepts, strict=True)
    return edition.make.text(edition.make.body(*(_concept(edition, name, concept) for name, concept in named)))


def _concept(edition: _Edition, name: str, concept: Concept) -> etree._Element:
    make, languages = edition.make, dict.fromkeys(term.lang for term in concept.terms)
    # A language section needs a term, so the fields of a language that has none stay with the entry.
    own = [each for each in concept.fields if each.lang not in languages]
    own += [Field(ID_FIELD, concept.id)] * (concept.id not in ("", name))
    entry = make(edition.concept, {"id": name}, *([make.note(concept.remark)] if concept.remark else ()))
    entry.extend(_fields(make, own, _OF_ENTRY))
    for lang in languages:
        fields = _fields(make, [each for each in concept.fields if each.lang == lang], _OF_LANGUAGE)
        terms = (_term(edition, term) for term in concept.terms if term.lang == lang)
        entry.append(make(edition.language, {_LANG: language_tag(lang)}, *fields, *terms))
    return entry


def _term(edition: _Edition, term: ConceptTerm) -> etree._Element:
    make, others = edition.make, []
    group = make(edition.term, make.term(one_line(term.text)))
    if term.status:
        group.append(make.termNote(_STATUSES[term.status], type="administrativeStatus"))
    for each in term.fields:
        category, values = _TERM_NOTES.get(each.name, ("", ()))
        value = next((value for value in values if value.lower() == each.value.lower()), "") if values else each.value
        if category and value:
            group.append(make.termNote(one_line(value), type=category))
        else:
            others.append(each)
    group.extend(_fields(make, others, _OF_TERM))
    if term.status is TermStatus.FORBIDDEN:
        group.append(make.note(f"Forbidden ({one_line(term.text)})"))
    group.extend(_fields(make, [Field(NOTE, term.note)], {}))
    return group


def _fields(make: ElementMaker, fields: Sequence[Field], descrips: dict[str, str]) -> Iterator[etree._Element]:
    """The elements of one level, which allows these `descrip` categories."""
    rest = [Field(one_line(each.name), value) for each in fields if (value := one_line(each.value))]

    def taken(name: str, pattern: str | re.Pattern[str] = ".*") -> list[str]:
        """Takes out the first such field, and returns its value in a list."""
        found = [each for each in rest if each.name == name and re.fullmatch(pattern, each.value)][:1]
        return [rest.pop(rest.index(each)).value for each in found]

    for name, category in descrips.items():
        while values := taken(name):
            sources = (make.admin(each, type=SOURCE) for each in taken(f"{name} {SOURCE}"))
            yield make.descripGrp(make.descrip(values[0], type=category), *sources)
    for kind, (person, date) in TRANSACTIONS.items():
        people = [make.transacNote(each, type="responsibility") for each in taken(person)]
        if found := [*people, *map(make.date, taken(date, _DATE))]:
            yield make.transacGrp(make.transac(kind, type="transactionType"), *found)
    for each in rest:
        if each.name in _ADMINISTRATIVE:
            yield make.admin(each.value, type=each.name)
        elif each.name in _LINKS and (link := _LINK.fullmatch(each.value)):
            yield make.xref(link[1], type=each.name, target=link[2])
        elif each.name == NOTE and not _needs_name(each.value):
            yield make.note(each.value)
        else:
            yield make.note(f"[{each.name}] {each.value}")


def _needs_name(note: str) -> bool:
    """Whether an import would take the note for one of termclue's own."""
    return bool(NAMED_NOTE.match(note) or OWN_REMARK.match(note)) or note.startswith("Forbidden (")
