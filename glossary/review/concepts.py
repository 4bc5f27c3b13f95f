"""The data model of a term base: one entry for each concept, with its terms in every language and its fields."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from ...language.analyzers import ENGLISH
from .decisions import TermStatus

# The fields that termclue knows by name. Any other keeps the name that its file gave it.
DEFINITION, DOMAIN, EXAMPLE, SOURCE, NOTE = "definition", "domain", "example", "source", "note"
PART_OF_SPEECH, GENDER = "part of speech", "gender"
DECIDED_BY, APPROVED_BY, MODIFIED_BY, CREATED_BY = "decided by", "approved by", "modified by", "created by"


@dataclass(frozen=True)
class Field:
    """A named value of an entry or a term. An entry's field has a `lang` if it is about one language only."""

    name: str
    value: str
    lang: str = ""


@dataclass(frozen=True)
class ConceptTerm:
    """One name of a concept. In an imported entry, `lang` may have a region, and `status` may be missing."""

    text: str
    lang: str
    status: TermStatus | None = None
    note: str = ""
    fields: tuple[Field, ...] = ()
    is_passive: bool = False  # Its language or region was not imported: it is only carried on to exports.

    @property
    def is_allowed(self) -> bool:
        """Whether a translator may use it."""
        return self.status is None or self.status.is_allowed


@dataclass(frozen=True)
class Concept:
    """The terms of one meaning. In each language the most wanted comes first."""

    terms: tuple[ConceptTerm, ...]
    fields: tuple[Field, ...] = ()
    id: str = ""  # In the file that it was read from.
    line: int | None = None
    remark: str = ""  # How far to trust a glossary's entry.

    def terms_in(self, lang: str, *statuses: TermStatus) -> list[ConceptTerm]:
        """Its terms in one language, without the passive: all, or those with one of these statuses."""
        terms = (term for term in self.terms if language_of(term.lang) == lang and not term.is_passive)
        return [term for term in terms if not statuses or term.status in statuses]

    def pairs(self, lang: str) -> list[tuple[ConceptTerm, ConceptTerm]]:
        """Each English term with each term in `lang`."""
        return list(product(self.terms_in(ENGLISH), self.terms_in(lang)))

    def definition(self, lang: str) -> str:
        """The entry's own definition, or else the English one, or else that in `lang`."""
        found = {language_of(each.lang): each.value for each in reversed(self.fields) if each.name == DEFINITION}
        return found.get("") or found.get(ENGLISH) or found.get(lang, "")

    @property
    def domain(self) -> str:
        """Its subject fields."""
        return value_of(self.fields, DOMAIN)

    def decided_by(self, term: ConceptTerm) -> str:
        """The person who answers for a term: its approver, or else its last editor, or else its author."""
        roles = DECIDED_BY, APPROVED_BY, MODIFIED_BY, CREATED_BY
        names = (value_of(fields, role) for role in roles for fields in (term.fields, self.fields))
        return next(filter(None, names), "")


@dataclass(frozen=True)
class TermBase:
    """The input of an export. The first of the languages is the source."""

    title: str
    languages: tuple[str, ...]
    concepts: tuple[Concept, ...]


def language_of(locale: str) -> str:
    """The language of such as "es-MX"."""
    return locale.partition("-")[0]


def value_of(fields: Iterable[Field], name: str) -> str:
    """The values of the fields of one name, as one text."""
    return "; ".join(dict.fromkeys(each.value for each in fields if each.name == name))


def fields_of(values: dict[str, str]) -> tuple[Field, ...]:
    """A field for each value that is not empty."""
    return tuple(Field(name, value) for name, value in values.items() if value)


def pair_statuses(english: TermStatus, foreign: TermStatus) -> tuple[TermStatus, TermStatus]:
    """The statuses of two terms as a pair. A banned term may be a false friend, so its counterpart is only admitted."""
    if english.is_allowed == foreign.is_allowed:
        return english, foreign
    return (TermStatus.ADMITTED, foreign) if english.is_allowed else (english, TermStatus.ADMITTED)


def pair_note(english: ConceptTerm, foreign: ConceptTerm) -> str:
    """The notes of two terms as one."""
    return "; ".join(dict.fromkeys(filter(None, (foreign.note, english.note))))
