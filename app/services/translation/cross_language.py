"""Translating between two languages other than English.

English gives a prior, `P(t | s) = sum over e of P(e | s) P(t | e)`. The papers that have the term and both languages
then vote: `confidence(t) = (P(t | s) + votes(t)) / (1 + all votes)`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....core.errors import QueryError
from ....language.analyzers import ENGLISH, analyzer
from ....ranker.guesses import GOOD_ENOUGH
from ....ranker.notes import LACKING
from ....ranker.results import Answer, Assessment, Translation, Verdict
from ....ranker.terms import Direction, Status
from ....ranker.translator import TOP
from ....ranker.verdicts.reasons import paired
from ....ranker.verdicts.teams import count_teams
from ..workspace import Workspace
from .parallel_papers import Vote, votes

_PIVOTS = 3  # English translations that are followed.
_ONWARD = 10
_UNLIKELY = 0.0005


def cross_answers(
    workspace: Workspace, terms: Sequence[str], source: str, method: str, top: int | None, evidence: int
) -> Iterator[Answer]:
    """An answer for each term, in the workspace's target language. Decisions apply to both steps."""
    if method != "best":
        raise QueryError("only the method `best` translates between two languages other than English")
    guesses, top = top is not None, TOP if top is None else top
    if top < 1:
        raise QueryError("top must be at least 1")
    first = workspace.using(to=ENGLISH).for_source(source)
    direction = Direction(analyzer(source), analyzer(workspace.language()))
    english = _step(first, terms, source, _PIVOTS, 0)
    pivots = list(dict.fromkeys(each.text for answer in english for each in answer.translations))
    onward = dict(zip(pivots, _step(workspace, pivots, ENGLISH, max(top, _ONWARD), evidence), strict=True))
    for term, answer in zip(terms, english, strict=True):
        prior, through = _through_english(answer, onward)
        chances = {key: each.score for key, each in prior.items()}
        cast = votes(term, chances, direction, first.store, workspace.store)
        ranked = sorted(_combined(prior, cast, evidence), key=lambda each: (-each.score, each.key))
        judged = _judged([each for each in ranked if each.score >= _UNLIKELY], cast)
        translations = tuple(each for each in judged if guesses or not each.guess)[:top]
        best = next((each.key for each in translations if not each.guess), "")
        note = _note(best, cast, through, direction)
        languages = direction.source.code, direction.target.code
        yield Answer(term, *languages, answer.method, translations, note, lacking=not best)


def _step(workspace: Workspace, terms: Sequence[str], source: str, top: int, evidence: int) -> list[Answer]:
    """One step, into English or out of it. A term that is taken for the target language gets no translations."""
    answers = workspace.reviewed().answers(terms, source, top=top, evidence=evidence)
    return [answer if answer.source == source else replace(answer, translations=()) for answer in answers]


def _through_english(english: Answer, onward: dict[str, Answer]) -> tuple[dict[str, Translation], dict[str, str]]:
    """Two maps by key: the translations with `P(t | s)` as their score, and the best English pivot of each."""
    found: dict[str, Translation] = {}
    through: dict[str, str] = {}
    for pivot, pivot_chance in _chances(english):
        for each, chance in _chances(onward[pivot.text]):
            known = found.setdefault(each.key, replace(each, score=0, listed=0, status=_status(pivot, each)))
            found[each.key] = replace(known, score=known.score + pivot_chance * chance)
            through.setdefault(each.key, pivot.text)
    return found, through


def _chances(answer: Answer) -> list[tuple[Translation, float]]:
    """The translations with their confidences, scaled to sum to at most 1."""
    total = max(sum(each.confidence or 0 for each in answer.translations), 1)
    return [(each, (each.confidence or 0) / total) for each in answer.translations]


def _status(pivot: Translation, translation: Translation) -> Status:
    """The status after two steps: accepted only if both are, and never kept, which refers to the English pivot."""
    if translation.status is Status.KEPT or (translation.status is Status.ACCEPTED != pivot.status):
        return Status.ATTESTED if translation.papers else Status.UNATTESTED
    return translation.status


def _combined(prior: dict[str, Translation], cast: Sequence[Vote], evidence: int) -> Iterator[Translation]:
    total = 1 + sum(vote.weight for vote in cast)
    for key in dict.fromkeys([*prior, *(vote.key for vote in cast)]):
        own = sorted((vote for vote in cast if vote.key == key), key=lambda vote: -vote.weight)
        known = prior.get(key) or Translation(own[0].form, key, 0, 0)
        chance = 1.0 if known.status is Status.ACCEPTED else (known.score + sum(vote.weight for vote in own)) / total
        quoted = {vote.evidence.paper: vote.evidence for vote in reversed(own)}
        yield replace(
            known,
            confidence=round(chance, 3),
            score=round(chance, 4),
            status=Status.ATTESTED if own and known.status is not Status.ACCEPTED else known.status,
            papers=max(known.papers, len(quoted)),
            listed=sum(vote.is_listed for vote in own),
            evidence=tuple(reversed(quoted.values()))[:evidence] or known.evidence,
        )


def _judged(translations: Sequence[Translation], cast: Sequence[Vote]) -> Iterator[Translation]:
    """Replaces the verdicts of the second step, which are about English, by the count of the papers' direct votes."""
    voters = {each.key: {v.evidence.paper: v.authors for v in cast if v.key == each.key} for each in translations}
    leader = max(translations, key=lambda each: len(voters[each.key]), default=None)
    for each in translations:
        own, is_likely = voters[each.key], each.score >= GOOD_ENOUGH
        found = Assessment(pairs=len(own), teams=count_teams(own.values()), reason="It was found through English.")
        if each.status is Status.ACCEPTED:
            found = replace(found, verdict=Verdict.ACCEPTED, reason="You accepted both steps through English.")
        elif leader and own and (is_likely or len(own) > 1):
            rival = leader.text if len(voters[leader.key]) > len(own) else ""
            verdict = Verdict.USED if rival else Verdict.USUAL
            found = replace(found, verdict=verdict, rival=rival, reason=f"{paired(found).capitalize()}.")
        yield replace(each.assessed(found), guess=not (is_likely or found.verdict.is_endorsed))


def _note(best: str, cast: Sequence[Vote], through: dict[str, str], direction: Direction) -> str:
    languages = f"{direction.source.name} and {direction.target.name}"
    if not best:
        return LACKING
    if papers := len({vote.evidence.paper for vote in cast if vote.key == best}):
        return f"From {papers} {'paper that has' if papers == 1 else 'papers that have'} both {languages}."
    return f"Through English (“{through[best]}”): no paper shows this pair in {languages}."
