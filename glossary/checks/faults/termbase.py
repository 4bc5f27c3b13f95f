"""The check against the user's decisions: forbidden terms, and accepted ones that were not used."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ....ranker.terms import Direction
from ...review.decisions import Decision, Decisions, Ruling
from ..alignment.bitext import Positions, Sentence, overlap, within
from ..alignment.compounds import is_in_compound
from ..alignment.matching import Match, Phrases, find_loosely
from ..alignment.occurrences import Occurrence, TermFault
from ..alignment.words import SentencePair
from ..findings import DraftFault


@dataclass(frozen=True)
class _Decided:
    """A term of the source that has decisions, and the translations of it that the target has."""

    occurrence: Occurrence
    is_exact: bool
    ruling: Ruling
    allowed: list[Match]
    rejected: list[tuple[Match, Decision]]


class TermBase:
    """Checks the sentences of a draft against the decisions in force."""

    def __init__(self, decisions: Decisions, direction: Direction) -> None:
        self._decisions, self._direction = decisions, direction
        self._terms = Phrases(decisions.terms(direction).values(), direction.source)

    def check(self, pairs: Sequence[SentencePair]) -> Iterator[tuple[Occurrence, TermFault | None]]:
        """Each place in one segment that the decisions settle, with its fault if it has one."""
        for pair in pairs:
            decided = list(self._decided(pair)) if pair.target.keys else []
            for each in decided:
                fault = self._forbidden(each, decided) or self._unused(each, pairs)
                if fault or each.allowed or (each.ruling.accepted and each.is_exact):
                    yield each.occurrence, fault

    def _decided(self, pair: SentencePair) -> Iterator[_Decided]:
        """The source's terms that have decisions, by longest match: "working memory" hides "memory"."""
        taken: list[Positions] = []
        for match in sorted(self._terms.matches(pair.source), key=lambda match: (-len(match.span), not match.is_exact)):
            ruling = self._decisions.ruling(match.phrase, self._direction)
            if len(ruling) and not any(within(match.span, span) for span in taken):
                taken.append(match.span)
                by_text = {each.translation(self._direction): each for each in ruling.decisions}
                found = [(m, by_text[m.phrase]) for m in Phrases(by_text, self._direction.target).matches(pair.target)]
                allowed = [m for m, decision in found if decision.status(self._direction).is_allowed]
                rejected = [(m, decision) for m, decision in found if m not in allowed]
                is_exact = match.is_exact or len(match.span) > 1  # Alone, another gender may be another word.
                yield _Decided(Occurrence(pair, match.span, match.phrase), is_exact, ruling, allowed, rejected)

    def _forbidden(self, term: _Decided, decided: Sequence[_Decided]) -> TermFault | None:
        """A rejected translation, unless it is part of an allowed one, or stands for something else."""
        rendering, pair = term.occurrence.rendered, term.occurrence.pair
        for match, decision in sorted(term.rejected, key=lambda each: -len(each[0].span)):
            if any(_covers(allowed, match) for allowed in term.allowed):
                continue
            is_here = rendering is not None and overlap(rendering.span, match.span)
            is_anothers = any(_covers(allowed, match) for other in decided for allowed in other.allowed)
            if term.allowed and (is_anothers or not (is_here or pair.is_free(match.span))):
                continue
            message = f"This translation is {decision.status(self._direction)}. {decision.note}".strip()
            return TermFault(term.occurrence, DraftFault.FORBIDDEN, match.span, message, listed_as=match.phrase)
        return None

    def _unused(self, term: _Decided, segment: Sequence[SentencePair]) -> TermFault | None:
        """No allowed translation in the sentence or, where nothing there stands for the term, in the segment."""
        if term.allowed or not term.ruling.accepted or not term.is_exact:
            return None
        pair, rendering = term.occurrence.pair, term.occurrence.rendered
        allowed = [
            each.translation(self._direction)
            for each in (*term.ruling.accepted.values(), *term.ruling.admitted.values())
        ]
        if any(_has(each.target, text) for each in ([pair] if rendering else segment) for text in allowed):
            return None
        message = f"The accepted translation is not used. {term.ruling.note}".strip()
        return TermFault(term.occurrence, DraftFault.UNUSED, rendering.span if rendering else None, message)


def _has(sentence: Sentence, term: str) -> bool:
    return find_loosely(term, sentence) is not None or (sentence.lang.compounding and is_in_compound(term, sentence))


def _covers(allowed: Match, rejected: Match) -> bool:
    """Whether a rejected phrase is only part of an allowed one, or is that one and not exactly itself."""
    if allowed.span == rejected.span:
        return allowed.is_exact or not rejected.is_exact
    return within(rejected.span, allowed.span)
