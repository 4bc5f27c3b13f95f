"""A term base as the trade lays it out: one entry for each concept, with its terms in every language."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ...language.analyzers import ENGLISH
from ...language.text import fold
from ...ranker.terms import Direction
from .decisions import Decision, Decisions, TermStatus


@dataclass(frozen=True)
class ConceptTerm:
    """One name of a concept. In a file that is read, `lang` may have a region, and `status` may be missing."""

    text: str
    lang: str
    status: TermStatus | None = None
    note: str = ""
    part_of_speech: str = ""
    gender: str = ""
    example: str = ""
    source: str = ""  # Of the example.


@dataclass(frozen=True)
class Concept:
    """The terms of one meaning. In each language the most wanted comes first."""

    terms: tuple[ConceptTerm, ...]
    remark: str = ""  # How far to trust the entry.
    line: int | None = None  # In the file that it was read from.

    def terms_in(self, lang: str, *statuses: TermStatus) -> list[ConceptTerm]:
        """Its terms in one language: all, or those with one of these statuses."""
        return [term for term in self.terms if term.lang == lang and (not statuses or term.status in statuses)]


@dataclass(frozen=True)
class TermBase:
    """What an export is given. The first of the languages is the source, and every concept starts with a term in it."""

    title: str
    languages: tuple[str, ...]
    concepts: tuple[Concept, ...]


def of_decisions(title: str, by_language: Mapping[str, Decisions], source: str = ENGLISH) -> TermBase:
    """A concept for each term of `source` that has a decision on a translation, into any of the languages."""
    directions = [Direction.of(source, lang) for lang in by_language]
    spellings: dict[str, str] = {}
    for direction, decisions in zip(directions, by_language.values(), strict=True):
        spellings = decisions.terms(direction) | spellings
    concepts = []
    for term in sorted(spellings.values(), key=lambda text: (fold(text), text)):
        rulings = (each.ruling(term, way) for way, each in zip(directions, by_language.values(), strict=True))
        decided = [(way, each) for way, ruling in zip(directions, rulings, strict=True) for each in ruling.decisions]
        if decided:
            concepts.append(Concept((_headword(decided), *translations(decided))))
    return TermBase(title, (source, *(direction.target.code for direction in directions)), tuple(concepts))


def translations(decided: Sequence[tuple[Direction, Decision]]) -> Iterator[ConceptTerm]:
    """The translation of each decision, with its status and note."""
    for direction, each in decided:
        yield ConceptTerm(each.translation(direction), direction.target.code, each.status(direction), each.note)


def _headword(decided: Sequence[tuple[Direction, Decision]]) -> ConceptTerm:
    """A term is not itself forbidden just because all its translations are."""
    own = [each.statuses[way.side] for way, each in decided if each.status(way).is_allowed]
    status = min(own, key=lambda status: status.rank, default=TermStatus.PREFERRED)
    direction, first = decided[0]
    return ConceptTerm(first.term(direction), direction.source.code, status)
