"""Polarity: a negation that was dropped or added, and a word that was turned into its opposite.

The two are read together, since they cancel: "not high" may be translated as "low".
"""

from collections.abc import Iterator
from itertools import product

from ....language.cognates import likeness
from ....language.text import Span
from ....language.translation_checks.cues import Member, cues, gazetteer
from ....language.translation_checks.gazetteer import Mention
from ....language.translation_checks.negations import Negations, find_negations, negated_stem
from ....language.translation_checks.quantities import comparison_spans
from ..alignment.bitext import Sentence
from ..alignment.words import SentencePair
from ..findings import DraftFault
from .reporting import Draft, Located, located

_FARTHEST = 0.22  # Between the places of words that stand for each other, as shares of their sentences,
_NEAR_LETTERS = 28  # or in characters.
_COGNATE = 0.6


def changed_polarity(draft: Draft) -> Iterator[Located]:
    """Only close translations are compared. A negation must differ in the whole segment too, as words may move."""
    for segment in draft:
        negations = [[find_negations(side.masked, side.lang) for side in pair.sides] for pair in segment]
        total = sum(len(source.explicit) - len(target.explicit) for source, target in negations)
        for pair, (source, target) in zip(segment, negations, strict=True):
            if not (pair.source.keys and pair.target.keys and pair.is_close):
                continue
            opposites, surplus = (
                [*_opposites(pair), *_negated_cognates(pair)],
                len(source.explicit) - len(target.explicit),
            )
            if not surplus:
                yield from (located(DraftFault.OPPOSITE, pair, [was], [now]) for was, now in opposites)
            elif surplus * total > 0 and abs(surplus) > _renderings(pair, source, target, opposites):
                message = "The translation lacks a negation." if surplus > 0 else "The translation adds a negation."
                yield located(DraftFault.NEGATION, pair, source.explicit, target.explicit, message)


def _renderings(pair: SentencePair, source: Negations, target: Negations, opposites: list[tuple[Span, Span]]) -> int:
    """How many words may render the explicit negations that one side has more of: "fails", "unstable", an opposite.

    Such a word stands near the negation's place, and has no counterpart of its own kind.
    """
    is_dropped = len(source.explicit) > len(target.explicit)
    more, fewer = (source, target) if is_dropped else (target, source)

    def are_near(own: Span, other: Span) -> bool:
        return not _is_in_order(pair) or _are_near(pair, *((own, other) if is_dropped else (other, own)))

    spare = [*fewer.concordant, *(each[is_dropped] for each in opposites)]
    longer, shorter = pair.sides if is_dropped else pair.sides[::-1]
    affixed = [each for each in fewer.affixed if each not in fewer.implicit and not _is_cognate(each, shorter, longer)]
    own_affixed = [each for each in more.surely_affixed if not _is_cognate(each, longer, shorter)]
    for own, others in ((more.implicit, fewer.implicit), (own_affixed, affixed)):
        near = [each for each in others if any(are_near(negation, each) for negation in more.explicit)]
        spare += near[sum(any(are_near(word, each) for each in near) for word in own) :]
    return sum(any(are_near(negation, each) for negation in more.explicit) for each in spare)


def _is_cognate(word: Span, own: Sentence, other: Sentence) -> bool:
    """Whether the other side has a word together with its affix, as "information" does "información"."""
    written, lang = own.text[word[0] : word[1]], own.lang
    keys = [lang.cognate_key(lang.key(each)) for each in (written, negated_stem(written, lang))]
    whole, bare = likeness(keys, list(map(other.lang.cognate_key, other.words))).max(axis=1, initial=0)
    return bool(whole > bare)


def _is_in_order(pair: SentencePair) -> bool:
    return all(cues(side.lang.code).fixed_order for side in pair.sides)


def _distance(pair: SentencePair, was: Span, now: Span) -> float:
    return abs(was[0] / len(pair.source.text) - now[0] / len(pair.target.text))


def _are_near(pair: SentencePair, was: Span, now: Span) -> bool:
    farthest = max(_FARTHEST, _NEAR_LETTERS / max(len(side.text) for side in pair.sides))
    return _distance(pair, was, now) <= farthest * (1 if _is_in_order(pair) else 2)


def _opposites(pair: SentencePair) -> Iterator[tuple[Span, Span]]:
    """Different members of one contrast set, among the words that no equal member on the other side accounts for."""
    source, target = _members(pair.source), _members(pair.target)
    nearest = sorted(product(source, target), key=lambda each: _distance(pair, each[0].span, each[1].span))
    for was, now in nearest:
        if was in source and now in target and was.labels & now.labels:
            source.remove(was)
            target.remove(now)
    for was, now in nearest:
        is_contrast = {name for name, _ in was.labels} & {name for name, _ in now.labels}
        if was in source and now in target and is_contrast and _are_near(pair, was.span, now.span):
            source.remove(was)
            target.remove(now)
            yield was.span, now.span


def _members(sentence: Sentence) -> list[Mention[Member]]:
    """The words of contrast sets, but for "more" in "more than 5" and in "more recent", which only modifies."""
    text, lang = sentence.masked, sentence.lang
    taken, found = comparison_spans(text, lang), list(cues(lang.code).members.find(text))
    starts = {each.start for each in found}
    taken += [each.span for each in gazetteer(cues(lang.code).comparative).find(text) if each.end + 1 in starts]
    return [each for each in found if not any(start <= each.start and each.end <= end for start, end in taken)]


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
