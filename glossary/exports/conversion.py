"""From glossaries to the concepts that term base formats hold."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from ...core.errors import QueryError
from ...language.analyzers import analyzer
from ...language.text import fold
from ...ranker.terms import Direction
from ..entries import Glossary, GlossaryEntry
from ..forms import one_line
from ..review.concepts import (
    DEFINITION,
    DOMAIN,
    EXAMPLE,
    GENDER,
    PART_OF_SPEECH,
    SOURCE,
    Concept,
    ConceptTerm,
    Field,
    TermBase,
    fields_of,
)
from ..review.decisions import Decision, TermStatus
from ..review.term_base import translations
from .remarks import citation, examples, remark

_XML_NAME = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)


def of_glossaries(glossaries: Sequence[Glossary]) -> TermBase:
    """The entries of glossaries from one language, without guesses. Those of one term become one concept."""
    sources, targets = {each.source for each in glossaries}, [each.target for each in glossaries]
    if len(sources) != 1 or len(set(targets)) < len(targets):
        raise QueryError("glossaries that are exported together need one source language, and each another target")
    first = glossaries[0]
    if len(glossaries) == 1:
        concepts = list(_concepts(first))
        return TermBase(first.title, (first.source, first.target), tuple(concepts))
    by_term: dict[tuple[str, tuple[Field, ...]], Concept] = {}
    source = analyzer(first.source)
    for glossary in glossaries:
        for each in _concepts(glossary):
            concept = replace(each, remark=each.remark and f"{each.remark} ({glossary.target})")
            # A term's further concepts have no remark, and are told apart by their definitions and domains.
            key = source.key(each.terms[0].text), () if each.remark else each.fields
            if (known := by_term.setdefault(key, concept)) is not concept:
                terms = (*known.terms, *concept.terms_in(glossary.target))
                by_term[key] = replace(
                    known, terms=terms, remark=". ".join(filter(None, (known.remark, concept.remark)))
                )
    concepts = sorted(by_term.values(), key=lambda concept: fold(concept.terms[0].text))
    return TermBase(first.title, (first.source, *targets), tuple(concepts))


def identifiers(termbase: TermBase) -> Iterator[str]:
    """A unique XML name for each concept, by which a tool can update its copy: its own id, or a digest of its term."""
    seen: Counter[str] = Counter()
    for concept in termbase.concepts:
        digest = "c" + hashlib.sha256(fold(one_line(concept.terms[0].text)).encode()).hexdigest()[:16]
        name = concept.id if _XML_NAME.fullmatch(concept.id) and not seen[concept.id] else digest
        seen[name] += 1  # "AIDS" and "aids" fold alike.
        yield name + f"-{seen[name]}" * (seen[name] > 1)


@cache
def language_tag(locale: str) -> str:
    """The BCP 47 tag of a locale whose region may be a name, as in "es-Mexico"."""
    lang, _, region = locale.partition("-")
    if len(region) <= 3:
        return locale
    from babel import Locale

    codes = {name.replace(" ", "-").title(): code for code, name in Locale("en").territories.items()}
    return f"{lang}-{codes.get(region) or re.sub('[^A-Za-z0-9-]', '', fold(region).title()) or 'ZZ'}"


def other_translations(entry: GlossaryEntry, glossary: Glossary) -> list[ConceptTerm]:
    """An entry's translations besides its first: those that were decided on, and then its variants."""
    direction = Direction(analyzer(glossary.source), analyzer(glossary.target))
    decided = translations([(direction, decision) for decision in entry.decisions])
    variants = (ConceptTerm(text, glossary.target, TermStatus.ADMITTED) for text in entry.variants)
    by_text: dict[str, ConceptTerm] = {}
    for term in (*decided, *variants):
        status = TermStatus.ADMITTED if term.status is TermStatus.PREFERRED else term.status
        by_text.setdefault(fold(term.text), replace(term, status=status))
    by_text.pop(fold(entry.translation), None)
    return sorted(by_text.values(), key=lambda term: term.status.rank if term.status else 0)


def description(entry: GlossaryEntry) -> dict[str, str]:
    """The definition and domain that a term base gives the entry's translation."""
    for each in entry.decisions:
        if entry.translation in (each.english, each.foreign):
            return {DEFINITION: each.definition, DOMAIN: each.domain}
    return {DEFINITION: "", DOMAIN: ""}


def _concepts(glossary: Glossary) -> Iterator[Concept]:
    """A concept for each entry, and one for each other meaning that a term base gives its term.

    Of an entry whose translation is open or a guess, only the user's decisions are left.
    """
    unsure = {entry.term for entry in glossary.unsure}
    direction = Direction(analyzer(glossary.source), analyzer(glossary.target))
    for entry in (*glossary.entries, *glossary.unsure):
        apart = entry.decisions
        if entry.is_settled(min_confidence=0) and not entry.is_open and entry.term not in unsure:
            meaning = fields_of(description(entry))
            apart = tuple(each for each in entry.decisions if meaning and _meaning(each) not in ((), meaning))
            texts = {each.translation(direction) for each in apart}
            decisions = tuple(each for each in entry.decisions if each not in apart)
            variants = tuple(each for each in entry.variants if each not in texts)
            yield _concept(replace(entry, decisions=decisions, variants=variants), glossary)
        term = ConceptTerm(entry.term, glossary.source, TermStatus.PREFERRED)
        for meaning in dict.fromkeys(map(_meaning, apart)):
            decided = [(direction, each) for each in apart if _meaning(each) == meaning]
            yield Concept((term, *translations(decided)), meaning)


def _meaning(decision: Decision) -> tuple[Field, ...]:
    return fields_of({DEFINITION: decision.definition, DOMAIN: decision.domain})


def _concept(entry: GlossaryEntry, glossary: Glossary) -> Concept:
    (of_term, of_translation), paper = examples(entry), citation(entry)
    others = other_translations(entry, glossary)
    note = "" if entry.note in (term.note for term in others) else entry.note

    def fields(gender: str, example: str, source: str) -> tuple[Field, ...]:
        cited = {f"{EXAMPLE} {SOURCE}": source if example else ""}
        return fields_of({PART_OF_SPEECH: entry.part_of_speech, GENDER: gender, EXAMPLE: example} | cited)

    of_source = fields(entry.term_gender, of_term, glossary.title if entry.context else paper)
    of_target = fields(entry.gender, of_translation, paper)
    terms = (
        ConceptTerm(entry.term, glossary.source, TermStatus.PREFERRED, "", of_source),
        *(ConceptTerm(text, glossary.source, TermStatus.ADMITTED) for text in entry.term_variants),
        ConceptTerm(entry.translation, glossary.target, TermStatus.PREFERRED, note, of_target),
        *others,
    )
    return Concept(terms, fields_of(description(entry)), remark=remark(entry))
