"""From terms to a glossary. An entry holds what `translate` answers for its term, in the manuscript's sentence."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..core.progress import track
from ..language.tagging.words import Tag
from ..ranker.notes import LACKING, instead
from ..ranker.results import Answer, Translation
from ..ranker.terms import Direction, Status
from ..ranker.translator import LONGEST_CONTEXT
from .entries import Glossary, GlossaryEntry, alphabetical
from .examples import find_examples
from .extraction.terms import Found
from .forms import variants
from .gender import genders
from .review.decisions import Ruling
from .review.reviewed import Reviewed, is_as_written

# An alternative is a rival if it has this share of the first translation's confidence, and this much of its own.
_RIVAL_SHARE = 1 / 3
_RIVAL_CONFIDENCE = 0.1
# It is a synonym if so many papers list it, and it is this likely.
_SYNONYM_LISTS = 2
_SYNONYM_CONFIDENCE = 0.15
_NAMED = 20  # Terms that a note names.


def compile_glossary(
    title: str, terms: Iterable[Found], reviewed: Reviewed, direction: Direction, min_confidence: float
) -> Glossary:
    """Translates the terms, and sorts them into the settled, the open, and those that the user has excluded."""
    settled, unsure, left_out = [], [], []
    entries, notes = translate_terms(list(terms), reviewed, direction, min_confidence)
    for entry in entries:
        if reviewed.decisions.ruling(entry.term, direction).excluded:
            left_out.append(entry)
        elif entry.is_open:
            unsure.append(entry)
        else:
            settled.append(entry)
    source, target = direction.source.code, direction.target.code
    return Glossary(title, source, target, alphabetical(settled), alphabetical(unsure), alphabetical(left_out), notes)


def translate_terms(
    terms: Sequence[Found], reviewed: Reviewed, direction: Direction, min_confidence: float
) -> tuple[list[GlossaryEntry], tuple[str, ...]]:
    """An entry for each term, in order, and the notes. A term that `translate` takes for another is left open."""
    source, target, store = direction.source, direction.target, reviewed.translator.store
    sentences = {term.forms[0]: term.context for term in terms if len(term.context) <= LONGEST_CONTEXT}
    asked = reviewed.answers([term.forms[0] for term in terms], source.code, context=sentences)
    answers = list(track(asked, "Translating", len(terms)))
    entries = [
        _entry(term, answer, reviewed.decisions.ruling(term.forms[0], direction), direction)
        for term, answer in zip(terms, answers, strict=True)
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
            is_open=not entry.is_settled(min_confidence),
            evidence=(examples[pair],) if pair in examples else (),
            term_gender=term_genders.get(entry.term, ""),
            gender=translation_genders.get(entry.translation, "") if entry.part_of_speech == Tag.NOUN else "",
        )
        for entry, pair in zip(entries, pairs, strict=True)
    ], tuple(_notes(answers, direction))


def _notes(answers: Sequence[Answer], direction: Direction) -> Iterator[str]:
    misspelt = [f"{each.term} (for {each.corrected})" for each in answers if each.corrected]
    turned = [each.term for each in answers if each.wrong_direction and not each.corrected]
    for terms, reason in ((misspelt, "perhaps misspelt"), (turned, f"perhaps in {direction.target.name} already")):
        if terms:
            more = f"; and {len(terms) - _NAMED:,} more" * (len(terms) > _NAMED)
            yield f"Left open, as {reason}: {'; '.join(terms[:_NAMED])}{more}."
    yield from dict.fromkeys(remark for answer in answers for remark in answer.remarks)


def _entry(term: Found, answer: Answer, ruling: Ruling, direction: Direction) -> GlossaryEntry:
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
    if not is_as_written(answer):
        return replace(entry, reason=LACKING)
    entry = replace(entry, parts=answer.parts, nearest=answer.nearest, senses=answer.senses, chosen_by=answer.chosen_by)
    if answer.lacking:
        rejected = answer.note if ruling.rejected and not answer.parts else ""  # It names the user's rejection.
        return replace(entry, reason=rejected or instead(answer))
    first, *others = (each for each in answer.translations if not each.guess)
    confidence = first.confidence or 0
    contenders = [] if ruling.accepted else others  # Once the user has chosen, only the user adds synonyms.
    allowed = [each.translation(direction) for each in (*ruling.accepted.values(), *ruling.admitted.values())]
    synonyms = [each.text for each in contenders if _is_synonym(each)]
    least = max(_RIVAL_SHARE * confidence, _RIVAL_CONFIDENCE)
    return replace(
        entry.assessed(first),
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
