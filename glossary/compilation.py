"""From terms to a glossary."""

from collections.abc import Iterable
from dataclasses import replace

from ..core.progress import track
from ..ranker.results import Answer, Translation
from ..ranker.terms import Direction, Status
from .entries import Glossary, GlossaryEntry, alphabetical
from .extraction.terms import Found
from .forms import in_one_number, variants
from .review.decisions import Ruling
from .review.reviewed import Reviewed

_ALTERNATIVES = 4
_CLOSE = 1 / 3  # A rival has at least this share of the first translation's confidence.
# A rival translation is a synonym if so many papers list it, and it is this likely.
_SYNONYM_LISTS = 2
_SYNONYM_CONFIDENCE = 0.15


def compile_glossary(
    title: str, terms: Iterable[Found], reviewed: Reviewed, direction: Direction, min_confidence: float
) -> Glossary:
    """Translates the terms that the user has not excluded."""
    ruled = [(term, reviewed.decisions.ruling(term.forms[0], direction)) for term in terms]
    ruled = [(term, ruling) for term, ruling in ruled if not ruling.excluded]
    texts = [term.forms[0] for term, _ in ruled]
    answers = reviewed.answers(texts, direction.source.code, top=1 + _ALTERNATIVES, evidence=1)
    sure: list[GlossaryEntry] = []
    unsure: list[GlossaryEntry] = []
    for (term, ruling), answer in zip(ruled, track(answers, "Translating", len(texts)), strict=True):
        entry = _entry(term, answer, ruling, direction)
        if entry.translation and entry.confidence >= min_confidence:
            sure.append(entry)
        else:
            unsure.append(replace(entry, is_open=True))
    return Glossary(title, direction.source.code, direction.target.code, alphabetical(sure), alphabetical(unsure))


def _entry(found: Found, answer: Answer, ruling: Ruling, direction: Direction) -> GlossaryEntry:
    if not answer.translations:
        return GlossaryEntry(
            answer.term, "", 0, Status.UNATTESTED, occurrences=found.occurrences, context=found.context
        )
    first, *others = answer.translations
    confidence = first.confidence or 0
    if ruling.accepted:  # The user's words stand as they were typed, and only the user adds synonyms to them.
        decision, *earlier = ruling.accepted.values()
        term, translation, note = (
            answer.term if found.is_settled else decision.term(direction),
            first.text,
            decision.note,
        )
        synonyms = [each.translation(direction) for each in earlier]
    else:
        forms = found.forms[:1] if found.is_settled else found.forms
        (term, translation), note = in_one_number(forms, [first.text, *first.variants], direction), ""
        synonyms = [each.text for each in others if _is_synonym(each)]
    return GlossaryEntry(
        term,
        translation,
        confidence,
        first.status,
        first.papers,
        found.occurrences,
        variants(term, found.forms),
        variants(translation, [first.text, *first.variants, *synonyms]),
        found.context,
        note,
        first.evidence,
        tuple(others),
        rivals=()
        if ruling.accepted
        else tuple(each for each in others if (each.confidence or 0) >= _CLOSE * confidence),
    )


def _is_synonym(translation: Translation) -> bool:
    return translation.listed >= _SYNONYM_LISTS and (translation.confidence or 0) >= _SYNONYM_CONFIDENCE
