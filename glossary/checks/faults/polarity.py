"""Polarity: a negation that was dropped or added, and a word that was turned into its opposite.

The two are read together, since they cancel: "not high" may be translated as "low".
"""

from collections.abc import Iterator
from itertools import product

from ....language.cognates import likeness
from ....language.text import Span
from ....language.translation_checks.cues import Member, cues
from ....language.translation_checks.gazetteer import Mention
from ....language.translation_checks.negations import Negations, find_negations, negated_stem
from ....language.translation_checks.quantities import comparison_spans
from ..alignment.bitext import Sentence
from ..alignment.words import SentencePair
from ..findings import DraftFault
from .reporting import Draft, Located, located

_FARTHEST = 0.3  # Between the places of a word and its opposite, as shares of their sentences.
_COGNATE = 0.6


def changed_polarity(draft: Draft) -> Iterator[Located]:
    """A difference counts only if the whole segment has it too, since words may move between sentences."""
    for segment in draft:
        negations = [[find_negations(side.masked, side.lang) for side in pair.sides] for pair in segment]
        total = sum(len(source.explicit) - len(target.explicit) for source, target in negations)
        for pair, (source, target) in zip(segment, negations, strict=True):
            if not (pair.source.keys and pair.target.keys):
                continue
            opposites, surplus = [*_opposites(pair), *_negated_cognates(pair)], _surplus(source, target)
            if len(source.explicit) == len(target.explicit) and len(source.implicit) - len(target.implicit) in (
                -1,
                0,
                1,
            ):
                yield from (located(DraftFault.OPPOSITE, pair, [was], [now]) for was, now in opposites)
            elif surplus * total > 0 and not opposites:
                message = f"The {'source' if surplus > 0 else 'translation'} has a negation that the other lacks."
                yield located(DraftFault.NEGATION, pair, source.explicit, target.explicit, message)


def _surplus(source: Negations, target: Negations) -> int:
    """The source's explicit negations that nothing in the translation renders, or minus the translation's."""
    explicit = len(source.explicit) - len(target.explicit)
    more, fewer = (source, target) if explicit > 0 else (target, source)
    spare = [len(fewer.implicit) - len(more.implicit), len(fewer.affixed) - len(more.affixed), len(fewer.concordant)]
    unexplained = max(abs(explicit) - sum(max(count, 0) for count in spare), 0)
    return unexplained if explicit > 0 else -unexplained


def _opposites(pair: SentencePair) -> Iterator[tuple[Span, Span]]:
    """Different members of one contrast set, among the words that no equal member on the other side accounts for."""
    source, target = _members(pair.source), _members(pair.target)

    def distance(mentions: tuple[Mention[Member], Mention[Member]]) -> float:
        return abs(mentions[0].start / len(pair.source.text) - mentions[1].start / len(pair.target.text))

    nearest = sorted(product(source, target), key=distance)
    for was, now in nearest:
        if was in source and now in target and was.labels & now.labels:
            source.remove(was)
            target.remove(now)
    farthest = _FARTHEST if all(cues(side.lang.code).fixed_order for side in pair.sides) else 2 * _FARTHEST
    for was, now in nearest:
        is_contrast = {name for name, _ in was.labels} & {name for name, _ in now.labels}
        if was in source and now in target and is_contrast and distance((was, now)) <= farthest:
            source.remove(was)
            target.remove(now)
            yield was.span, now.span


def _members(sentence: Sentence) -> list[Mention[Member]]:
    """The words of contrast sets, but not in comparisons such as "more than 5", which go with their quantities."""
    taken = comparison_spans(sentence.masked, sentence.lang)
    found = cues(sentence.lang.code).members.find(sentence.masked)
    return [each for each in found if not any(start <= each.start < end for start, end in taken)]


def _negated_cognates(pair: SentencePair) -> Iterator[tuple[Span, Span]]:
    """A word that has a negative prefix on one side only: "unstable" and "estable"."""
    yield from _without_prefix(pair.source, pair.target)
    yield from ((was, now) for now, was in _without_prefix(pair.target, pair.source))


def _without_prefix(own: Sentence, other: Sentence) -> Iterator[tuple[Span, Span]]:
    for position in own.content:
        stem = negated_stem(own.written(range(position, position + 1)), own.lang, sure=True)
        if stem and other.words:
            keys = [own.lang.cognate_key(own.lang.key(stem)), own.lang.cognate_key(own.keys[position])]
            bare, whole = likeness(keys, list(map(other.lang.cognate_key, other.words)))
            best = other.content[int(bare.argmax())]
            is_negated = negated_stem(other.written(range(best, best + 1)), other.lang) or _follows_joiner(other, best)
            is_repeated = own.lang.key(stem) in own.words
            if bare.max() >= max(_COGNATE, whole.max() + 0.1) and not is_negated and not is_repeated:
                yield own.offsets[position], other.offsets[best]


def _follows_joiner(sentence: Sentence, position: int) -> bool:
    return sentence.text[: sentence.offsets[position][0]].endswith("-")
