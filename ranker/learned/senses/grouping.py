"""Grouping a word's translations into senses, by the other words that they translate (Dyvik's semantic mirrors)."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....language import inflection
from ....store.schema.word_links import WordLinks
from ...terms import Direction, Ranked, Term, contains

SENSE_DEPTH = 12  # The translations that a ranking needs for its senses to be found.

_LEAST = 0.04  # The confidence from which a translation is given a sense.
_PIVOT = 0.1  # The share of a translation's alignments that makes a word one of its meanings.
_GLOSS = 2  # Words.
_CLEAR_LEAD = 2.5


@dataclass(frozen=True)
class RankedSense:
    """Translations that mean the same, the best first. `gloss` has other words of the term's language for them."""

    members: tuple[Ranked, ...]
    gloss: tuple[str, ...]
    confidence: float  # The sum of the members'.


def group_senses(ranking: Sequence[Ranked], term: Term, links: WordLinks, direction: Direction) -> list[RankedSense]:
    """The senses of a one-word term, the likeliest first, or nothing if it has only one.

    A translation joins the first sense whose best member is a form of it, or shares another meaning with it.
    """
    likely = [each for each in ranking if (each.confidence or 0) >= _LEAST and " " not in term.key]
    pivots = {each.key: _pivots(each.key, term, links, direction) for each in likely}
    groups: list[list[Ranked]] = []
    for ranked in likely:
        if own := next((group for group in groups if _is_synonym(ranked, group[0], pivots, direction)), None):
            own.append(ranked)
        else:
            groups.append([ranked])
    senses = []
    for group in groups:
        elsewhere = {word for other in groups if other is not group for word in pivots[other[0].key]}
        gloss = [form for word, form in pivots[group[0].key].items() if word not in elsewhere]
        senses.append(RankedSense(tuple(group), tuple(gloss[:_GLOSS]), sum(each.confidence or 0 for each in group)))
    return sorted(senses, key=lambda sense: -sense.confidence) if len(senses) > 1 else []


def is_undecided(senses: Sequence[RankedSense]) -> bool:
    """Whether the likeliest sense has no clear lead over the next."""
    return len(senses) > 1 and senses[0].confidence < _CLEAR_LEAD * senses[1].confidence


def _pivots(key: str, term: Term, links: WordLinks, direction: Direction) -> dict[str, str]:
    """The written forms, by key, of the source words outside the term's family that a translation stands for.

    Those that the papers align with it come first, and then a dictionary's, the commonest first.
    """
    source, side, vocabulary = direction.source, 1 - direction.side, links.vocabularies[direction.side]
    shares = {word: share for word, (share, _) in links.aligned.chances(side, key, 2).items() if share >= _PIVOT}
    forms = {word: vocabulary.form(word) for word in shares} | links.phrasebook.translations(side, key)
    order = sorted(forms, key=lambda word: (-round(shares.get(word, 0), 4), -vocabulary.count(word), word))
    return {word: forms[word] for word in order if source.stem(term.key) not in map(source.stem, word.split())}


def _is_synonym(one: Ranked, other: Ranked, pivots: dict[str, dict[str, str]], direction: Direction) -> bool:
    target = direction.target
    if inflection.is_infinitive(one.form, target) != inflection.is_infinitive(other.form, target):
        return False
    stems = [" ".join(map(target.stem, each.key.split())) for each in (one, other)]
    return contains(*stems) or contains(*stems[::-1]) or not pivots[one.key].keys().isdisjoint(pivots[other.key])
