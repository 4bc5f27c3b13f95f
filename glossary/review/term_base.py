"""The term base to export: the imported entries as the decisions in force leave them, and the other decisions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ...language.analyzers import ENGLISH
from ...language.text import fold
from ...ranker.terms import Direction
from .concepts import (
    DECIDED_BY,
    NOTE,
    Concept,
    ConceptTerm,
    Field,
    TermBase,
    fields_of,
    language_of,
    pair_note,
    pair_statuses,
    value_of,
)
from .decisions import Decision, Decisions, TermStatus
from .identity import term_key

_Key = tuple[str, str, str]  # The language besides English, the English term's key, and the other's.
_Decided = Sequence[tuple[Direction, Decision]]


def of_decisions(
    title: str, by_language: Mapping[str, Decisions], source: str = ENGLISH, entries: Sequence[Concept] = ()
) -> TermBase:
    """The imported `entries`, and a concept for each other term of `source` that has a decision on a translation."""
    directions = {lang: Direction.of(source, lang) for lang in by_language}
    ruled = {
        (lang, *decisions.keys(each)): each
        for lang, decisions in by_language.items()
        for term in decisions.terms(directions[lang]).values()
        for each in decisions.ruling(term, directions[lang]).decisions
    }
    overlay = _Overlay(ruled, directions, entries)
    by_term: dict[str, list[Concept]] = defaultdict(list)
    for concept in filter(None, map(overlay.applied, entries)):
        by_term[term_key((concept.terms_in(source) or concept.terms)[0].text, source)].append(concept)
    others = defaultdict(list)
    for key, each in ruled.items():
        if key not in overlay.covered:
            others[term_key(each.term(directions[key[0]]), source)].append((directions[key[0]], each))
    for term, decided in others.items():
        by_term[term] = _joined(by_term[term], decided)
    concepts = [_tidied(overlay.ordered(concept), source) for group in by_term.values() for concept in group]
    concepts.sort(key=lambda each: (fold(each.terms[0].text), overlay.rank(each), each.terms[0].text))
    return TermBase(title, (source, *(each.target.code for each in directions.values())), tuple(concepts))


def translations(decided: _Decided) -> Iterator[ConceptTerm]:
    """The translation of each decision, with its status, note and author."""
    for way, each in decided:
        fields = fields_of({DECIDED_BY: each.by})
        yield ConceptTerm(each.translation(way), way.target.code, each.status(way), each.note, fields)


class _Overlay:
    """Applies the decisions in force to imported entries. `covered` collects the decisions that these then state."""

    def __init__(
        self, ruled: Mapping[_Key, Decision], directions: Mapping[str, Direction], entries: Sequence[Concept]
    ) -> None:
        self.covered: set[_Key] = set()
        self._ruled, self._directions = ruled, directions
        self._positions = {key: position for position, key in enumerate(ruled)}
        # A decision that says what some entry says came from there, and leaves the pair's other entries as they are.
        self._stated = {
            (key, pair_statuses(*(t.status or TermStatus.PREFERRED for t in pair))[1 - way.side], pair_note(*pair))
            for entry in entries
            for key, way, pair in self._pairs(entry)
        }

    def applied(self, entry: Concept) -> Concept | None:
        """The entry with the present status of each term, and without the terms whose decisions were taken back."""
        paired, kept = set[ConceptTerm](), dict[ConceptTerm, ConceptTerm]()
        for key, direction, pair in self._pairs(entry):
            paired.update(pair)
            if (decision := self._ruled.get(key)) is None:
                continue
            term, translation = pair[::-1] if direction.side else pair
            kept.setdefault(term, term)
            if (key, decision.status(direction), decision.note) in self._stated:
                stated = replace(translation, status=translation.status or TermStatus.PREFERRED)
                kept.setdefault(translation, _signed(stated, decision, entry))
            elif translation not in kept:
                changed = replace(translation, status=decision.status(direction), note=decision.note)
                kept[translation] = _signed(changed, decision, entry)
            elif kept[translation].status is not decision.status(direction):
                continue  # It holds for one synonym only, which an entry cannot say.
            self.covered.add(key)
        if paired and not kept:
            return None
        terms = (kept.get(term, term) for term in entry.terms if term in kept or term not in paired)
        return replace(entry, terms=tuple(terms))

    def ordered(self, concept: Concept) -> Concept:
        """The concept with its translations in the order in which a look-up gives them."""
        positions: dict[ConceptTerm, int] = {}
        for key, direction, pair in self._pairs(concept):
            positions.setdefault(pair[1 - direction.side], self._positions.get(key, len(self._positions)))
        ranked = iter(sorted(positions, key=positions.__getitem__))
        return replace(
            concept, terms=tuple(next(ranked) if t in positions else t for t in dict.fromkeys(concept.terms))
        )

    def rank(self, concept: Concept) -> int:
        """Orders the concepts of one term: that with its first translation has the least."""
        return min((self._positions[key] for key, *_ in self._pairs(concept) if key in self._positions), default=0)

    def _pairs(self, concept: Concept) -> Iterator[tuple[_Key, Direction, tuple[ConceptTerm, ConceptTerm]]]:
        for lang, direction in self._directions.items():
            for pair in concept.pairs(lang):
                yield (lang, term_key(pair[0].text, ENGLISH), term_key(pair[1].text, lang)), direction, pair


def _signed(term: ConceptTerm, decision: Decision, entry: Concept) -> ConceptTerm:
    """The term with the author of its decision, unless the entry names that person already."""
    if decision.by in ("", entry.decided_by(term)):
        return term
    others = (each for each in term.fields if each.name != DECIDED_BY)
    return replace(term, fields=(*others, Field(DECIDED_BY, decision.by)))


def _joined(concepts: list[Concept], decided: _Decided) -> list[Concept]:
    """The concepts of a term, with further translations of it.

    They join its only concept, unless that would claim too much: that they translate its synonyms too, or that a second
    preferred translation has the meaning that the entry defines.
    """
    terms, source = tuple(translations(decided)), decided[0][0].source.code
    if len(concepts) == 1 and len((only := concepts[0]).terms_in(source)) == 1:
        rivals = (each for term in terms if term.status is TermStatus.PREFERRED for each in only.terms_in(term.lang))
        has_rival = any(each.status is TermStatus.PREFERRED for each in rivals)
        if not (has_rival and (only.domain or only.definition(terms[0].lang))):
            locales = {language_of(term.lang): term.lang for term in only.terms if not term.is_passive}
            added = (replace(term, lang=locales.get(term.lang, term.lang)) for term in terms)
            return [replace(only, terms=(*only.terms, *added))]
    return [*concepts, Concept((_headword(decided), *terms))]


def _headword(decided: _Decided) -> ConceptTerm:
    """The source term. It is not itself forbidden just because all its translations are."""
    own = [each.statuses[way.side] for way, each in decided if each.status(way).is_allowed]
    status = min(own, key=lambda status: status.rank, default=TermStatus.PREFERRED)
    direction, first = decided[0]
    return ConceptTerm(first.term(direction), direction.source.code, status)


def _tidied(concept: Concept, source: str) -> Concept:
    """The concept with its source terms first, a status on every term, and a note that all terms share said once."""
    marked = {term.lang for term in concept.terms if term.status is TermStatus.PREFERRED}
    terms = [
        replace(term, status=term.status or (TermStatus.ADMITTED if term.lang in marked else TermStatus.PREFERRED))
        for term in concept.terms
    ]
    terms.sort(key=lambda term: (term.is_passive, language_of(term.lang) != source, not term.is_allowed))
    note, *others = {term.note for term in terms}
    if others or not note or value_of(concept.fields, NOTE):
        return replace(concept, terms=tuple(terms))
    terms = [replace(term, note="") for term in terms]
    return replace(concept, terms=tuple(terms), fields=(*concept.fields, Field(NOTE, note)))
