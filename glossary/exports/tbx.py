"""TermBase eXchange in its Basic dialect: ISO 30042:2008, and the 2019 edition, which renames the same elements."""

from collections.abc import Sequence
from dataclasses import dataclass

from lxml import etree
from lxml.builder import ElementMaker

from ..entries import Glossary, GlossaryEntry
from ..forms import one_line
from .remarks import citation, examples, identifier, remark

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_V3 = "urn:iso:std:iso:30042:ed-2"
_SOURCE = "Mined from papers by termclue."


@dataclass(frozen=True)
class _Edition:
    make: ElementMaker
    concept: str
    language: str
    term: str


def write_2008(glossary: Glossary) -> bytes:
    """The edition that most CAT tools read. It has no DOCTYPE, since their parsers would look for the DTD's file."""
    make = ElementMaker()
    header = make.martifHeader(_about(make, glossary), make.encodingDesc(make.p("TBXBasicXCSV02.xcs", type="XCSURI")))
    text = _text(_Edition(make, "termEntry", "langSet", "tig"), glossary)
    return _document(make.martif({"type": "TBX-Basic", _LANG: glossary.source}, header, text))


def write_v3(glossary: Glossary) -> bytes:
    """The current edition, with data categories as attributes."""
    make = ElementMaker(namespace=_V3, nsmap={None: _V3})
    header = make.tbxHeader(_about(make, glossary))
    text = _text(_Edition(make, "conceptEntry", "langSec", "termSec"), glossary)
    return _document(make.tbx({"type": "TBX-Basic", "style": "dca", _LANG: glossary.source}, header, text))


def _document(root: etree._Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _about(make: ElementMaker, glossary: Glossary) -> etree._Element:
    return make.fileDesc(make.titleStmt(make.title(one_line(glossary.title))), make.sourceDesc(make.p(_SOURCE)))


def _text(edition: _Edition, glossary: Glossary) -> etree._Element:
    return edition.make.text(edition.make.body(*(_concept(edition, glossary, entry) for entry in glossary.entries)))


def _concept(edition: _Edition, glossary: Glossary, entry: GlossaryEntry) -> etree._Element:
    make, (of_term, of_translation), paper = edition.make, examples(entry), citation(entry)
    term_source = glossary.title if entry.context else paper
    return make(
        edition.concept,
        {"id": identifier(entry)},
        make.note(remark(entry)),
        _language(edition, glossary.source, (entry.term, *entry.term_variants), of_term, term_source),
        _language(edition, glossary.target, (entry.translation, *entry.variants), of_translation, paper),
    )


def _language(edition: _Edition, lang: str, forms: Sequence[str], example: str, source: str) -> etree._Element:
    make = edition.make
    terms = [
        make(
            edition.term,
            make.term(one_line(form)),
            make.termNote(f"{'admitted' if place else 'preferred'}Term-admn-sts", type="administrativeStatus"),
        )
        for place, form in enumerate(forms)
    ]
    if example:
        context = make.descrip(example, type="context")
        terms[0].append(make.descripGrp(context, make.admin(one_line(source), type="source")))
    return make(edition.language, {_LANG: lang}, *terms)
