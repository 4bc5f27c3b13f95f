"""Applies the user's decisions to answers: accepted translations come first, and rejected ones are removed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ...ranker.evidence.quotations import find_evidence
from ...ranker.notes import note
from ...ranker.results import Answer, Translation
from ...ranker.terms import Direction, Ranked, Status, Term
from ...ranker.translator import Translator
from .decisions import Decision, Decisions, Ruling
from .identity import term_key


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
        top: int = 5,
        evidence: int = 0,
        explain: bool = False,
        suggestions: Mapping[str, Sequence[str]] | None = None,
        context: str = "",
    ) -> Iterator[Answer]:
        """An answer for each text, in order. `Project.translate_all` describes the options."""
        direction = self.translator.direction(source)
        rulings = [self.decisions.ruling(text, direction) for text in texts]
        decided = [text for text, ruling in zip(texts, rulings, strict=True) if len(ruling)]
        others = [text for text, ruling in zip(texts, rulings, strict=True) if not len(ruling)]
        # A decided term is ranked deeper, so that others can fill the places of its rejected translations.
        deeper = top + max(map(len, rulings), default=0)
        plain = self.translator.answers(others, source, method, top, evidence, explain, suggestions or {}, context)
        deep = self.translator.answers(decided, source, method, deeper, evidence, explain, suggestions or {}, context)
        for ruling in rulings:
            if len(ruling):
                yield self._shaped(_as_decided(next(deep), direction), ruling, direction, top, evidence)
            else:
                yield self._as_meant(next(plain), top, evidence)
        yield from plain  # There are no more, but an empty batch has its options checked too.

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
                looked_up = self._looked_up(answer.term, text, direction, evidence)
                known = looked_up if known is None else replace(known, evidence=looked_up.evidence)
            variants = dict.fromkeys(form for form in (known.text, *known.variants) if form.lower() != text.lower())
            confidence = 1.0 if key in ruling.accepted else known.confidence or 0.0
            status = Status.ACCEPTED if key in ruling.accepted else Status.ADMITTED
            known = replace(known, text=text, status=status, variants=tuple(variants))
            return replace(known, confidence=confidence if answer.method == "best" else None)

        allowed = ruling.accepted | ruling.admitted
        order = list(dict.fromkeys([*(ruling.accepted or list(ranked)[:1]), *ruling.admitted, *ranked]))[:top]
        translations = tuple(decided(key, allowed[key]) if key in allowed else ranked[key] for key in order)
        if ruling.accepted:
            remark = next(iter(ruling.accepted.values())).note
        elif answer.translations and term_key(answer.translations[0].text, direction.target.code) in ruling.rejected:
            remark = f"You rejected “{answer.translations[0].text}”."
        else:
            return replace(answer, translations=translations)
        return replace(answer, translations=translations, note=" ".join([remark, *answer.remarks]).strip(), parts=())

    def _looked_up(self, text: str, translation: str, direction: Direction, evidence: int) -> Translation:
        """What the papers know of a translation that the ranker passed over."""
        store, term = self.translator.store, Term(text, direction.source.key(text))
        key = direction.target.key(translation)
        entry = store.entries(direction.target.code, [key]).get(key)
        (pairs,) = store.pairs(direction.source.code, [term.key])
        listed_by = tuple(pair.paper for pair in pairs if pair.keys[1 - direction.side] == key)
        ranked = Ranked(key, translation, 0, entry=entry, listed_by=listed_by)
        (quoted,) = find_evidence(store, direction, [(term, ranked)], evidence) if evidence else [()]
        papers, forms = (entry.used_in, entry.forms) if entry else (len(listed_by), ())
        return Translation(
            translation, key, None, 0, papers=papers, listed=len(listed_by), variants=forms, evidence=quoted
        )


def _as_decided(answer: Answer, direction: Direction) -> Answer:
    """A term that the user has decided on is meant as it is written, whatever the ranker took it for."""
    if is_as_written(answer):
        return answer
    blank = replace(answer, translations=(), parts=(), corrected="", wrong_direction=False)
    return replace(blank, source=direction.source.code, target=direction.target.code, note=" ".join(answer.remarks))
