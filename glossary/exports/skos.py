"""A SKOS concept scheme, in Turtle."""

import json
from collections.abc import Iterator

from ..forms import one_line
from ..review.concepts import DEFINITION, DOMAIN, EXAMPLE, NOTE, Concept, Field, TermBase
from ..review.decisions import TermStatus
from .conversion import identifiers, language_tag

_PROPERTIES = {DEFINITION: "definition", DOMAIN: "scopeNote", EXAMPLE: "example", NOTE: "note"}


def write(termbase: TermBase) -> bytes:
    """A concept for each entry, with one preferred label in each language. To publish it, change the prefix `:`."""
    head = (
        f"@prefix : <urn:termclue:{'-'.join(termbase.languages)}:> .\n"
        "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n\n"
        f":scheme a skos:ConceptScheme ;\n    skos:prefLabel {_literal(termbase.title, 'en')} .\n"
    )
    concepts = (
        " ;\n    ".join([f":{name} a skos:Concept", *_statements(concept)]) + " .\n"
        for name, concept in zip(identifiers(termbase), termbase.concepts, strict=True)
    )
    return "\n".join([head, *concepts]).encode()


def _statements(concept: Concept) -> Iterator[str]:
    """A term that is not to be used is a hidden label: a search finds it, and nothing shows it."""
    yield "skos:inScheme :scheme"
    yield from (_documentation(each, each.lang) for each in concept.fields)
    labelled = set()
    for term in concept.terms:
        is_first = term.status is TermStatus.PREFERRED and term.lang not in labelled
        labelled |= {term.lang} if is_first else set()
        label = "pref" if is_first else "alt" if term.is_allowed else "hidden"
        yield f"skos:{label}Label {_literal(term.text, term.lang)}"
        yield from (_documentation(each, term.lang) for each in term.fields if each.name == EXAMPLE)
        if term.note:
            yield f"skos:note {_literal(term.note if is_first else f'{term.text}: {term.note}')}"
    if concept.remark:
        yield f"skos:editorialNote {_literal(concept.remark, 'en')}"


def _documentation(field: Field, lang: str) -> str:
    """A field that SKOS has no property for is an editorial note."""
    if field.name in _PROPERTIES:
        return f"skos:{_PROPERTIES[field.name]} {_literal(field.value, lang)}"
    return f"skos:editorialNote {_literal(f'{field.name}: {field.value}')}"


def _literal(text: str, lang: str = "") -> str:
    """Every escape of JSON is one of Turtle's too."""
    return json.dumps(one_line(text), ensure_ascii=False) + f"@{language_tag(lang)}" * bool(lang)
