"""From terms to a glossary. An entry's translation and confidence are those that `translate` gives for its term."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..core.progress import track
from ..ranker.results import Translation
from ..ranker.terms import Direction, Status
from .entries import Glossary, GlossaryEntry, alphabetical
from .examples import find_examples
from .extraction.terms import Found
from .extraction.words import Tag
from .forms import variants
from .gender import genders
from .review.decisions import Ruling
from .review.reviewed import Reviewed

_ALTERNATIVES = 4
# An alternative is a rival if it has this share of the first translation's confidence, and this much of its own.
_RIVAL_SHARE = 1 / 3
_RIVAL_CONFIDENCE = 0.1
# It is a synonym if so many papers list it, and it is this likely.
_SYNONYM_LISTS = 2
_SYNONYM_CONFIDENCE = 0.15


def compile_glossary(
    title: str, terms: Iterable[Found], reviewed: Reviewed, direction: Direction, min_confidence: float
) -> Glossary:
    """Translates the terms, and sorts them into the settled, the open, and those that the user has excluded."""
    settled, unsure, left_out = [], [], []
    for entry in translate_terms(list(terms), reviewed, direction, min_confidence):
        if reviewed.decisions.ruling(entry.term, direction).excluded:
            left_out.append(entry)
        elif entry.is_open:
            unsure.append(entry)
        else:
            settled.append(entry)
    return Glossary(
        title, direction.source.code, direction.target.code, *map(alphabetical, (settled, unsure, left_out))
    )


def translate_terms(
    terms: Sequence[Found], reviewed: Reviewed, direction: Direction, min_confidence: float
) -> list[GlossaryEntry]:
    """An entry for each term, in order."""
    source, target, store = direction.source, direction.target, reviewed.translator.store
    answers = reviewed.answers([term.forms[0] for term in terms], source.code, top=1 + _ALTERNATIVES)
    entries = [
        _entry(
            term,
            answer.translations if answer.source == source.code else (),
            reviewed.decisions.ruling(term.forms[0], direction),
            direction,
        )
        for term, answer in zip(terms, track(answers, "Translating", len(terms)), strict=True)
    ]
    pairs = [(source.key(entry.term), target.key(entry.translation)) for entry in entries]
    examples = find_examples(
        store, direction, [pair for pair, entry in zip(pairs, entries, strict=True) if entry.papers]
    )
    nouns = [entry for entry in entries if entry.part_of_speech == Tag.NOUN]
    term_genders = genders((entry.term for entry in nouns), source, store)
    translation_genders = genders((entry.translation for entry in nouns if entry.translation), target, store)
    return [
        replace(
            entry,
            is_open=not entry.translation or entry.confidence < min_confidence,
            evidence=(examples[pair],) if pair in examples else (),
            term_gender=term_genders.get(entry.term, ""),
            gender=translation_genders.get(entry.translation, "") if entry.part_of_speech == Tag.NOUN else "",
        )
        for entry, pair in zip(entries, pairs, strict=True)
    ]


def _entry(term: Found, translations: Sequence[Translation], ruling: Ruling, direction: Direction) -> GlossaryEntry:
    entry = GlossaryEntry(
        term.forms[0],
        "",
        0,
        Status.UNATTESTED,
        occurrences=term.occurrences,
        term_variants=variants(term.forms[0], (*term.forms, *term.acronyms)),
        context=term.context,
        note=ruling.note,
        part_of_speech=term.part_of_speech,
        forbidden=tuple(each.translation(direction) for each in ruling.rejected.values()),
        decisions=ruling.decisions,
        revision=ruling.revision,
    )
    if not translations:
        return entry
    first, *others = translations
    confidence = first.confidence or 0
    contenders = [] if ruling.accepted else others  # Once the user has chosen, only the user adds synonyms.
    allowed = [each.translation(direction) for each in (*ruling.accepted.values(), *ruling.admitted.values())]
    synonyms = [each.text for each in contenders if _is_synonym(each)]
    least = max(_RIVAL_SHARE * confidence, _RIVAL_CONFIDENCE)
    return replace(
        entry,
        translation=first.text,
        confidence=confidence,
        status=first.status,
        papers=first.papers,
        variants=variants(first.text, (*first.variants, *allowed, *synonyms)),
        alternatives=tuple(others),
        rivals=tuple(each for each in contenders if (each.confidence or 0) >= least),
    )


def _is_synonym(translation: Translation) -> bool:
    return translation.listed >= _SYNONYM_LISTS and (translation.confidence or 0) >= _SYNONYM_CONFIDENCE
