"""A SKOS concept scheme, in Turtle."""

import json
from collections.abc import Iterator

from ..entries import Glossary, GlossaryEntry
from ..forms import one_line
from .remarks import identifier, remark


def write(glossary: Glossary) -> bytes:
    """A concept for each entry, with one preferred label in each language. To publish it, change the prefix `:`."""
    head = (
        f"@prefix : <urn:termclue:{glossary.source}-{glossary.target}:> .\n"
        "@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n\n"
        f":scheme a skos:ConceptScheme ;\n    skos:prefLabel {_literal(glossary.title, 'en')} .\n"
    )
    concepts = (" ;\n    ".join(_statements(glossary, entry)) + " .\n" for entry in glossary.entries)
    return "\n".join([head, *concepts]).encode()


def _statements(glossary: Glossary, entry: GlossaryEntry) -> Iterator[str]:
    yield f":{identifier(entry)} a skos:Concept"
    yield "skos:inScheme :scheme"
    for lang, preferred, others in (
        (glossary.source, entry.term, entry.term_variants),
        (glossary.target, entry.translation, entry.variants),
    ):
        yield f"skos:prefLabel {_literal(preferred, lang)}"
        yield from (f"skos:altLabel {_literal(other, lang)}" for other in others)
    yield f"skos:editorialNote {_literal(remark(entry), 'en')}"


def _literal(text: str, lang: str) -> str:
    """Every escape of JSON is one of Turtle's too."""
    return f"{json.dumps(one_line(text), ensure_ascii=False)}@{lang}"
