"""The names that term bases give to the fields of an entry, and the level at which each field belongs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from ....language.text import fold
from ..concepts import (
    APPROVED_BY,
    CREATED_BY,
    DECIDED_BY,
    DEFINITION,
    DOMAIN,
    EXAMPLE,
    GENDER,
    MODIFIED_BY,
    NOTE,
    PART_OF_SPEECH,
    SOURCE,
    Concept,
    ConceptTerm,
    Field,
)

CREATED, MODIFIED = "created", "modified"  # Dates.
TERM_TYPE = "term type"
# The fields of the person and of the date, by TBX's type of transaction.
TRANSACTIONS = {"origination": (CREATED_BY, CREATED), "modification": (MODIFIED_BY, MODIFIED)}


@lru_cache(maxsize=1024)
def plain(word: str) -> str:
    """A label without case, accents, spaces and punctuation: "notRecommended" and "Not recommended." are one."""
    return re.sub(r"[\W_]+", "", fold(word)) or word.strip(" \ufe0f")


def vocabulary(spellings: dict[str, str]) -> dict[str, str]:
    """The meaning of each spelling, by its `plain` form. Spellings are parted by commas."""
    return {plain(word): meaning for meaning, words in spellings.items() for word in words.split(",")}


_NAMES = vocabulary(
    {
        DEFINITION: "definition, def, description, definición, descripción, definição, descrição, "
        "definizione, 定义, 定義",
        DOMAIN: "domain, domains, subject, subject field, subject area, dominio, área temática, materia, domaine, "
        "Fachgebiet, Sachgebiet, 领域, 分野",
        EXAMPLE: "example, examples, context, sentence, usage example, ejemplo, exemple, exemplo, contexto, contexte, "
        "Beispiel, Kontext, 例句, 用例",
        SOURCE: "source, reference, references, fuente, fonte, referencia, Quelle, 来源, 出典",
        PART_OF_SPEECH: "part of speech, pos, categoría gramatical, Wortart, 词性, 品詞",
        GENDER: "gender, grammatical gender, género, genre, Genus",
        TERM_TYPE: "term type",
        DECIDED_BY: "decided by, by, reviewer, reviewed by, revisor, revisado por",
        APPROVED_BY: "approved by, approver, validated by, aprobado por, aprovado por, approuvé par, validé par, "
        "freigegeben von",
        CREATED_BY: "created by, creator, author, added by, autor, creado por, auteur",
        MODIFIED_BY: "modified by, modifier, last modified by, updated by, modificado por",
        CREATED: "created, created at, creation date",
        MODIFIED: "modified, modified at, last modified, modification date",
    }
)


def field_name(label: str) -> str:
    """termclue's name for the field with this label, or "" if it has none."""
    return _NAMES.get(plain(label), "")


def concept_of(
    terms: Sequence[ConceptTerm], fields: Iterable[Field], note: str = "", id: str = "", line: int | None = None
) -> Concept:
    """An entry, to which its terms' definitions and domains move up. It keeps a `note` that no term inherited."""
    raised = [
        Field(each.name, each.value, term.lang if each.name == DEFINITION else "")
        for term in terms
        for each in term.fields
        if each.name in (DEFINITION, DOMAIN)
    ]
    own = [replace(each, lang="") if each.name == DOMAIN else each for each in fields]
    if note and all(term.note != note for term in terms):
        own.append(Field(NOTE, note))
    if raised:
        terms = [
            replace(term, fields=tuple(each for each in term.fields if each.name not in (DEFINITION, DOMAIN)))
            for term in terms
        ]
    return Concept(tuple(terms), tuple(dict.fromkeys((*own, *raised))), id, line)
