"""The strongest evidence: what authors who list the term put beside it."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...store.protocol import Entry, Pair
from ..terms import Direction, Ranked, Status, Term
from .surface_forms import lowered, status_of, written_like

CLUE = "authors' keywords"
_RANKER_VOTES = 0.25  # What the ranker's judgement is worth, in papers.


def with_listed(
    judged: list[Ranked], pairs: Sequence[Pair], entries: Mapping[str, Entry], term: Term, direction: Direction
) -> list[Ranked]:
    """confidence = (votes for it + α × the ranker's chance) / (all votes + α), where a sure pair is one vote."""
    if not pairs:
        return judged
    side, by_key = 1 - direction.side, defaultdict(list)
    for pair in pairs:
        by_key[pair.keys[side]].append(pair)
    candidates = {key: Ranked(key, "", 0, 0, entries.get(key)) for key in sorted(by_key)}
    candidates |= {ranked.key: ranked for ranked in judged}
    total = _RANKER_VOTES + _votes(pairs)
    voted = []
    for key, ranked in candidates.items():
        own = by_key[key]
        votes, belief = _votes(own), _RANKER_VOTES * (ranked.confidence or 0)
        if own:
            form = _form(entries.get(key), [pair.forms[side] for pair in own])
            share = votes / (votes + belief)
            clues = {CLUE: share} | {clue: (1 - share) * amount for clue, amount in ranked.clues.items()}
            papers = tuple(pair.paper for pair in own)
            status = status_of(form, term.text)
            ranked = replace(ranked, form=form, entry=entries.get(key), status=status, clues=clues, listed_by=papers)
        voted.append(replace(ranked, confidence=round((votes + belief) / total, 5)))
    return sorted(voted, key=lambda ranked: (-(ranked.confidence or 0), ranked.status is Status.UNATTESTED))


def _votes(pairs: Sequence[Pair]) -> float:
    return sum(pair.confidence**2 for pair in pairs)


def _form(entry: Entry | None, keywords: list[str]) -> str:
    """The commonest way that it is listed, with the capitals and accents that it has in prose."""
    listed = Counter(map(lowered, keywords)).most_common(1)[0][0]
    if not entry:
        return listed
    exact = [form for form in entry.forms if form.lower() == listed.lower()]
    if exact or " " in entry.key:
        return (exact or entry.forms)[0]
    return written_like([*entry.forms, listed], [listed]) if entry.count else listed
