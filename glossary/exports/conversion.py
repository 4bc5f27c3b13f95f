"""From glossaries to the concepts that term base formats hold."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...core.errors import QueryError
from ...language.analyzers import analyzer
from ...language.text import fold
from ...ranker.terms import Direction
from ..entries import Glossary, GlossaryEntry
from ..forms import one_line
from ..review.concepts import Concept, ConceptTerm, TermBase, translations
from ..review.decisions import TermStatus
from .remarks import citation, examples, remark


def of_glossaries(glossaries: Sequence[Glossary]) -> TermBase:
    """The settled entries of glossaries from one language. Those of one term become one concept."""
    sources, targets = {each.source for each in glossaries}, [each.target for each in glossaries]
    if len(sources) != 1 or len(set(targets)) < len(targets):
        raise QueryError("glossaries that are exported together need one source language, and each another target")
    first = glossaries[0]
    if len(glossaries) == 1:
        concepts = [_concept(entry, first) for entry in first.entries]
        return TermBase(first.title, (first.source, first.target), tuple(concepts))
    by_term: dict[str, Concept] = {}
    source = analyzer(first.source)
    for glossary in glossaries:
        for entry in glossary.entries:
            concept = _concept(entry, glossary)
            concept = replace(concept, remark=f"{concept.remark} ({glossary.target})")
            if (known := by_term.setdefault(key := source.key(entry.term), concept)) is not concept:
                terms = (*known.terms, *concept.terms_in(glossary.target))
                by_term[key] = Concept(terms, f"{known.remark}. {concept.remark}")
    concepts = sorted(by_term.values(), key=lambda concept: fold(concept.terms[0].text))
    return TermBase(first.title, (first.source, *targets), tuple(concepts))


def identifiers(termbase: TermBase) -> Iterator[str]:
    """For each concept an XML name that stays the same while its term does, so that a tool can update its copy."""
    seen: Counter[str] = Counter()
    for concept in termbase.concepts:
        seen[term := fold(one_line(concept.terms[0].text))] += 1  # "AIDS" and "aids" fold alike.
        yield "c" + hashlib.sha256(term.encode()).hexdigest()[:16] + f"-{seen[term]}" * (seen[term] > 1)


def other_translations(entry: GlossaryEntry, glossary: Glossary) -> list[ConceptTerm]:
    """Besides an entry's translation: those that were decided on, and then its variants."""
    direction = Direction(analyzer(glossary.source), analyzer(glossary.target))
    decided = translations([(direction, decision) for decision in entry.decisions])
    variants = (ConceptTerm(text, glossary.target, TermStatus.ADMITTED) for text in entry.variants)
    by_text: dict[str, ConceptTerm] = {}
    for term in (*decided, *variants):
        status = TermStatus.ADMITTED if term.status is TermStatus.PREFERRED else term.status
        by_text.setdefault(fold(term.text), replace(term, status=status))
    by_text.pop(fold(entry.translation), None)
    return sorted(by_text.values(), key=lambda term: term.status.rank if term.status else 0)


def _concept(entry: GlossaryEntry, glossary: Glossary) -> Concept:
    (of_term, of_translation), paper, grammar = examples(entry), citation(entry), entry.part_of_speech
    where = glossary.title if entry.context else paper
    others = other_translations(entry, glossary)
    note = "" if entry.note in (term.note for term in others) else entry.note
    terms = (
        ConceptTerm(entry.term, glossary.source, TermStatus.PREFERRED, "", grammar, entry.term_gender, of_term, where),
        *(ConceptTerm(text, glossary.source, TermStatus.ADMITTED) for text in entry.term_variants),
        ConceptTerm(
            entry.translation, glossary.target, TermStatus.PREFERRED, note, grammar, entry.gender, of_translation, paper
        ),
        *others,
    )
    return Concept(terms, remark(entry))
