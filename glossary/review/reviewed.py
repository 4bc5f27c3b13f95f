"""Applies the user's decisions to answers: accepted translations come first, and rejected ones are removed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from ...ranker.notes import note
from ...ranker.results import Answer, TranslatedPart, Translation, Verdict, Verification
from ...ranker.terms import Direction, Status
from ...ranker.translator import TOP, Context, Translator
from .decisions import Decision, Decisions, Ruling
from .identity import term_key

Judged = TypeVar("Judged", Translation, Verification)


def is_as_written(answer: Answer) -> bool:
    """False if the answer is for another spelling of the term, or for the term as a word of the other language."""
    return not (answer.corrected or answer.wrong_direction)


@dataclass(frozen=True)
class Reviewed:
    """A translator together with a snapshot of the user's decisions."""

    translator: Translator
    decisions: Decisions

    def answers(
        self,
        texts: Sequence[str],
        source: str,
        method: str = "best",
        top: int | None = None,
        evidence: int = 0,
        explain: bool = False,
        suggestions: Mapping[str, Sequence[str]] | None = None,
        context: Context = "",
        brief: bool = False,
    ) -> Iterator[Answer]:
        """An answer for each text, in order. `Project.translate_all` describes the options.

        With `brief`, an answer may end at its first translation, and may have no parts if the papers lack its term.
        """
        direction, guesses, top = self.translator.direction(source), top is not None, TOP if top is None else top
        rulings = [self.decisions.ruling(text, direction) for text in texts]
        decided = [text for text, ruling in zip(texts, rulings, strict=True) if len(ruling)]
        others = [text for text, ruling in zip(texts, rulings, strict=True) if not len(ruling)]
        # A decided term is ranked deeper, so that others can fill the places of its rejected translations.
        deeper = top + max(map(len, rulings), default=0)
        options = evidence, explain, suggestions or {}, context, guesses
        brief = brief and not self.translator.suggester  # It may put a guess first.
        plain = self.translator.answers(others, source, method, 1 if brief else top, *options, brief)
        deep = self.translator.answers(decided, source, method, deeper, *options)
        for ruling in rulings:
            if len(ruling):
                answer = self._shaped(_as_decided(next(deep), direction), ruling, direction, top, evidence)
            else:
                answer = self._as_meant(next(plain), top, evidence)
            parts, nearest = (self._obeying(each, answer.source, evidence) for each in (answer.parts, answer.nearest))
            yield replace(answer, parts=parts, nearest=nearest)
        yield from plain  # There are no more, but an empty batch has its options checked too.

    def verify(
        self, pairs: Sequence[tuple[str, str]], source: str, evidence: int = 0, context: Context = ""
    ) -> Iterator[Verification]:
        """The verdict on each pair of a term and a translation, in order: the user's, or else the papers'."""
        for each in self.translator.verify(pairs, source, evidence, context):
            direction = self.translator.direction(each.source)
            yield _ruled(each, each.translation, self.decisions.ruling(each.term, direction), direction)

    def _obeying(self, parts: Sequence[TranslatedPart], source: str, evidence: int) -> tuple[TranslatedPart, ...]:
        """A term's parts or nearest terms, with accepted translations put in and rejected ones left out."""
        direction, found = self.translator.direction(source), []
        for part in parts:
            ruling, translation = self.decisions.ruling(part.term, direction), part.translation
            if preferred := next(iter(ruling.accepted.values()), None):
                known = self._looked_up(part.term, preferred.translation(direction), direction, min(evidence, 1))
                translation = replace(known, confidence=1.0, status=Status.ACCEPTED)
            translation = _ruled(translation, translation.text, ruling, direction)
            if translation.verdict is not Verdict.REJECTED:
                found.append(TranslatedPart(part.term, translation))
        return tuple(found)

    def _as_meant(self, answer: Answer, top: int, evidence: int) -> Answer:
        """A term that was misspelt, or typed in the other language, obeys the decisions on what was looked up."""
        if is_as_written(answer):
            return answer
        direction = self.translator.direction(answer.source)
        ruling = self.decisions.ruling(answer.corrected or answer.term, direction)
        shaped = self._shaped(answer, ruling, direction, top, evidence)
        return replace(shaped, note=note(shaped)) if len(ruling) else answer

    def _shaped(self, answer: Answer, ruling: Ruling, direction: Direction, top: int, evidence: int) -> Answer:
        """The preferred translations, or else the ranker's first; then the admitted; then the ranker's others."""
        ranked: dict[str, Translation] = {}
        for each in answer.translations:
            if (key := term_key(each.text, direction.target.code)) not in ruling.rejected:
                ranked.setdefault(key, each)

        def decided(key: str, decision: Decision) -> Translation:
            text, known = decision.translation(direction), ranked.get(key)
            if known is None or (evidence and not known.evidence):
                looked_up = self._looked_up(answer.corrected or answer.term, text, direction, evidence)
                known = looked_up if known is None else replace(known, evidence=looked_up.evidence)
            variants = dict.fromkeys(form for form in (known.text, *known.variants) if form.lower() != text.lower())
            confidence = 1.0 if key in ruling.accepted else known.confidence or 0.0
            status = Status.ACCEPTED if key in ruling.accepted else Status.ADMITTED
            known = replace(known, text=text, status=status, variants=tuple(variants), guess=False)
            return replace(known, confidence=confidence if answer.method == "best" else None)

        allowed = ruling.accepted | ruling.admitted
        first = [key for key, each in ranked.items() if not each.guess][:1]
        order = list(dict.fromkeys([*(ruling.accepted or first), *ruling.admitted, *ranked]))[:top]
        chosen = (decided(key, allowed[key]) if key in allowed else ranked[key] for key in order)
        translations = tuple(_ruled(each, each.text, ruling, direction) for each in chosen)
        lacking = all(each.guess for each in translations)
        shaped = replace(answer, translations=translations, lacking=lacking, nearest=answer.nearest * lacking)
        shaped = replace(shaped, senses=(), undecided=False) if len(ruling) else shaped
        if ruling.accepted:
            remark, shaped = next(iter(ruling.accepted.values())).note, replace(shaped, chosen_by="user")
        elif answer.translations and term_key(answer.translations[0].text, direction.target.code) in ruling.rejected:
            remark = f"You rejected “{answer.translations[0].text}”."
            shaped = replace(shaped, chosen_by="papers")
        else:
            return shaped if lacking == answer.lacking else replace(shaped, note=" ".join(answer.remarks))
        return replace(shaped, note=" ".join([remark, *answer.remarks]).strip(), parts=())

    def _looked_up(self, term: str, text: str, direction: Direction, evidence: int) -> Translation:
        """What the papers know of a translation that the ranker passed over."""
        (found,) = self.translator.verify([(term, text)], direction.source.code, evidence)
        store, key = self.translator.store, direction.target.key(text)
        entry = store.entries(direction.target.code, [key]).get(key)
        (pairs,) = store.pairs(direction.source.code, [direction.source.key(term)])
        listed = sum(pair.keys[1 - direction.side] == key for pair in pairs)
        translation = Translation(text, key, None, 0, papers=found.papers, listed=listed, evidence=found.evidence)
        return replace(translation.assessed(found), variants=entry.forms if entry else ())


def _ruled(judged: Judged, text: str, ruling: Ruling, direction: Direction) -> Judged:
    """Puts the user's verdict on a translation in the place of the papers'. Their counts and reason stay beside it."""
    key = term_key(text, direction.target.code)
    for verdict, decisions in (
        (Verdict.ACCEPTED, ruling.accepted),
        (Verdict.ADMITTED, ruling.admitted),
        (Verdict.REJECTED, ruling.rejected),
    ):
        if key in decisions:
            reason = f"You {verdict} it; {judged.reason[:1].lower()}{judged.reason[1:]}"
            own = decisions[key]
            return replace(judged, verdict=verdict, reason=reason, definition=own.definition, domain=own.domain)
    if preferred := next(iter(ruling.accepted.values()), None):
        return replace(judged, reason=f"{judged.reason[:-1]}; you accepted “{preferred.translation(direction)}”.")
    return judged


def _as_decided(answer: Answer, direction: Direction) -> Answer:
    """A term that the user has decided on is meant as it is written, whatever the ranker took it for."""
    if is_as_written(answer):
        return answer
    blank = replace(answer, translations=(), parts=(), nearest=(), lacking=True, corrected="", wrong_direction=False)
    return replace(blank, source=direction.source.code, target=direction.target.code, note=" ".join(answer.remarks))
