"""TermBase eXchange in its Basic dialect: ISO 30042:2008, and the 2019 edition, which renames the same elements."""

from dataclasses import dataclass

from lxml import etree
from lxml.builder import ElementMaker

from ..forms import one_line
from ..review.concepts import Concept, ConceptTerm, TermBase
from ..review.decisions import TermStatus
from .conversion import identifiers

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_V3 = "urn:iso:std:iso:30042:ed-2"
_SOURCE = "Made with termclue."
# TBX-Basic has no "forbidden". Tools take its "deprecated" for that, and a note tells the two apart. It names the
# term, since OmegaT shows the notes of all the terms of an entry together.
_STATUSES = {
    TermStatus.PREFERRED: "preferredTerm-admn-sts",
    TermStatus.ADMITTED: "admittedTerm-admn-sts",
    TermStatus.DEPRECATED: "deprecatedTerm-admn-sts",
    TermStatus.FORBIDDEN: "deprecatedTerm-admn-sts",
}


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
    """What to know before the file is used."""
    return ["OmegaT and translate-toolkit cannot read TBX v3; for them, use the format tbx"]


def _document(root: etree._Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _about(make: ElementMaker, termbase: TermBase) -> etree._Element:
    return make.fileDesc(make.titleStmt(make.title(one_line(termbase.title))), make.sourceDesc(make.p(_SOURCE)))


def _text(edition: _Edition, termbase: TermBase) -> etree._Element:
    named = zip(identifiers(termbase), termbase.concepts, strict=True)
    return edition.make.text(edition.make.body(*(_concept(edition, name, concept) for name, concept in named)))


def _concept(edition: _Edition, name: str, concept: Concept) -> etree._Element:
    make = edition.make
    entry = make(edition.concept, {"id": name}, *([make.note(concept.remark)] if concept.remark else ()))
    for lang in dict.fromkeys(term.lang for term in concept.terms):
        entry.append(make(edition.language, {_LANG: lang}, *(_term(edition, term) for term in concept.terms_in(lang))))
    return entry


def _term(edition: _Edition, term: ConceptTerm) -> etree._Element:
    make = edition.make
    categories = {
        "administrativeStatus": term.status and _STATUSES[term.status],
        "partOfSpeech": term.part_of_speech,
        "grammaticalGender": term.gender,
    }
    group = make(edition.term, make.term(one_line(term.text)))
    group.extend([make.termNote(value, type=category) for category, value in categories.items() if value])
    if term.example:
        source = [make.admin(one_line(term.source), type="source")] if term.source else []
        group.append(make.descripGrp(make.descrip(term.example, type="context"), *source))
    notes = f"Forbidden ({one_line(term.text)})" * (term.status is TermStatus.FORBIDDEN), one_line(term.note)
    group.extend([make.note(note) for note in notes if note])
    return group
