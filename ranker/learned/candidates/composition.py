"""A translation put together from those of a term's head and its modifier, for when no paper has one that fits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from ....language.analyzers import Analyzer, Role
from ....language.text import tokenize
from ...terms import Direction, Ranked, Status, Term, contains
from ..agreement import agreeing, is_adjective, joined

CLUE = "the term's parts"
_FITS = 0.05  # A candidate with this chance leaves no room for a composed translation, unless it is a piece of that.
_FRAGMENT_FITS = 0.2
_LONGEST = 6  # Words.
_LITERAL = 0.4  # How often authors translate part by part, where the papers hold no translation of the whole.


@dataclass(frozen=True)
class Split:
    """One way to read a term as a head and a modifier."""

    head: Term
    modifier: Term


def is_doubtful(ranking: Sequence[Ranked]) -> bool:
    """Whether a composed translation might be wanted."""
    return _best_chance(ranking) < _FRAGMENT_FITS


def compose(
    terms: Sequence[Term], direction: Direction, rank: Callable[[list[Term]], list[list[Ranked]]]
) -> dict[Term, Ranked]:
    """For each term whose parts have translations, the likeliest way to join those."""
    options = {term: list(splits(term, direction.source)) for term in terms}
    parts = list(dict.fromkeys(part for split in chain(*options.values()) for part in (split.head, split.modifier)))
    firsts = {part: ranking[0] for part, ranking in zip(parts, rank(parts) if parts else (), strict=True) if ranking}
    composed = {}
    for term, found in options.items():
        known = [(firsts[s.head], firsts[s.modifier]) for s in found if s.head in firsts and s.modifier in firsts]
        if known:
            composed[term] = max((_join(*pair, direction.target) for pair in known), key=lambda ranked: ranked.score)
    return composed


def splits(term: Term, lang: Analyzer) -> Iterator[Split]:
    """At the genitive if the term has one, and else between any two words. Other prepositions resist composing."""
    tokens = [(token.strip(), *lang.read(token)) for token in tokenize(term.text)]
    words = [(written, key, role) for written, key, role in tokens if role < Role.BREAK]
    joints = [i for i, (_, _, role) in enumerate(words) if role is not Role.WORD]
    if len(words) > _LONGEST or any(words[i][1] != lang.genitive for i in joints):
        return

    def part(first: int, end: int) -> Term:
        chosen = words[first:end]
        return Term(" ".join(word[0] for word in chosen), " ".join(word[1] for word in chosen), term.hidden)

    for i in joints[:1] or range(1, len(words)):
        left, right = part(0, i), part(i + bool(joints), len(words))
        if min(len(left.key), len(right.key)) > 1:  # A letter has no translation of its own.
            yield Split(left, right) if lang.head_first or joints else Split(right, left)


def offer(composed: Ranked, ranking: list[Ranked]) -> list[Ranked]:
    """The ranking with the composed translation in its place. If it is there already, it gains the confidence."""
    if _best_chance(ranking) >= _FITS and not contains(composed.key, ranking[0].key):
        return ranking
    chance = (composed.confidence or 0) * (1 - _best_chance(ranking))
    same = next((ranked for ranked in ranking if ranked.key == composed.key), None)
    others = [replace(r, confidence=(r.confidence or 0) * (1 - chance)) for r in ranking if r is not same]
    own = replace(same or composed, confidence=chance + (1 - chance) * ((same.confidence or 0) if same else 0))
    return sorted([*others, own], key=lambda ranked: -(ranked.confidence or 0))


def _best_chance(ranking: Sequence[Ranked]) -> float:
    return (ranking[0].confidence or 0) if ranking else 0


def _join(head: Ranked, modifier: Ranked, lang: Analyzer) -> Ranked:
    if not lang.head_first:
        form = f"{modifier.form} {head.form}"
    elif modifier.entry and is_adjective(modifier.entry, lang):
        form = f"{head.form} {agreeing(modifier.entry.forms, head.form.split()[0], lang)}"
    else:
        form = joined(head.form, modifier.form, lang)
    chance = _LITERAL * (head.confidence or 0) * (modifier.confidence or 0)
    return Ranked(lang.key(form), form, chance, chance, status=Status.COMPOSED, clues={CLUE: 1.0})
