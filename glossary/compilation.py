"""From terms to a glossary."""

from collections.abc import Iterable

from ..core.progress import track
from ..language.text import fold
from ..ranker.results import Answer, Translation
from ..ranker.terms import Direction, Status
from .entries import Glossary, GlossaryEntry
from .extraction.terms import Found
from .forms import in_one_number, variants
from .review.decisions import Ruling
from .review.reviewed import Reviewed

_ALTERNATIVES = 4
_LONE_DOUBT = 1.25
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
        (sure if entry.translation and entry.confidence >= min_confidence else unsure).append(entry)
    return Glossary(title, direction.source.code, direction.target.code, _sorted(sure), _sorted(unsure))


def _entry(found: Found, answer: Answer, ruling: Ruling, direction: Direction) -> GlossaryEntry:
    if not answer.translations:
        return GlossaryEntry(
            answer.term, "", 0, Status.UNATTESTED, occurrences=found.occurrences, context=found.context
        )
    first, *others = answer.translations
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
        _confidence(first),
        first.status,
        first.papers,
        found.occurrences,
        variants(term, found.forms),
        variants(translation, [first.text, *first.variants, *synonyms]),
        found.context,
        note,
        first.evidence,
        tuple(others),
    )


def _confidence(translation: Translation) -> float:
    """The ranker's confidence is that authors use the pair. If only one lists it, it may also be that one's slip."""
    doubt = (1 - (translation.confidence or 0)) * (_LONE_DOUBT if translation.listed == 1 else 1)
    return round(max(1 - doubt, 0), 3)


def _is_synonym(translation: Translation) -> bool:
    return translation.listed >= _SYNONYM_LISTS and (translation.confidence or 0) >= _SYNONYM_CONFIDENCE


def _sorted(entries: Iterable[GlossaryEntry]) -> tuple[GlossaryEntry, ...]:
    return tuple(sorted(entries, key=lambda entry: (fold(entry.term), entry.term)))
