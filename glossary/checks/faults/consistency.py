"""Consistency: a term that the draft translates in two ways."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from ....ranker.results import Translation
from ....ranker.terms import contains
from ..alignment.bitext import Positions, within
from ..alignment.matching import lemmas, solid
from ..alignment.occurrences import Occurrence, Rendered, TermFault
from ..alignment.words import SentencePair
from ..findings import DraftFault
from ..look_ups import LookUps

_PLAUSIBLE = 0.01  # The confidence from which an answer of `translate` is believed to stand for the term.
_LITERAL = 0.5  # In a freer sentence, the words that stand where the term should may be anything.

Wordings = dict[frozenset[str], list[Rendered]]  # A term's renderings, by the stems of their words.


def inconsistent_translations(
    renderings: Sequence[Rendered], unusual: Collection[Occurrence], look_ups: LookUps
) -> Iterator[TermFault]:
    """Each rendering that differs from the one to keep: the field's first, or else the draft's commonest.

    Inflection, word order and derivation make no second translation, nor does a shortened or a lengthened one.
    """
    terms = [wordings for wordings in _by_term(renderings).values() if len(wordings) > 1]
    texts = [next(iter(wordings.values()))[0].occurrence.term for wordings in terms]
    offered = look_ups.rankings(texts)
    for wordings, text in zip(terms, texts, strict=True):
        ranks = {
            lemmas(each.key, look_ups.direction.target): rank
            for rank, each in enumerate(offered[text])
            if (each.confidence or 0) >= _PLAUSIBLE
        }
        believed = {stems: group for stems, group in wordings.items() if _is_believed(group, ranks)}
        sound = [stems for stems, group in believed.items() if all(each.occurrence not in unusual for each in group)]
        if not sound:
            continue
        kept = max(sound, key=lambda stems: (_rank(believed[stems], ranks) == 0, len(believed[stems])))
        model = believed[kept][0]
        message = f"Segment {model.pair.segment} translates the term as “{model.written}”."
        instead = None if _rank(believed[kept], ranks) == 0 else _as_translation(model, offered[text])
        for stems, group in believed.items():
            if not (stems <= kept or kept <= stems or solid(group[0].key) == solid(model.key)):
                yield from (
                    TermFault(each.occurrence, DraftFault.INCONSISTENT, each.span, message, instead)
                    for each in group
                    if not contains(" ".join(each.pair.target.keys), model.key)  # As a gloss in parentheses is.
                )


def _by_term(renderings: Sequence[Rendered]) -> dict[str, Wordings]:
    """The renderings of the terms. A word counts only if it is no general one, and no part of a longer term."""
    phrases: dict[SentencePair, list[Positions]] = defaultdict(list)
    for each in renderings:
        if each.occurrence.is_term and len(each.words) > 1:
            phrases[each.pair].append(each.occurrence.span)
    found: dict[str, Wordings] = defaultdict(lambda: defaultdict(list))
    for each in renderings:
        occurrence = each.occurrence
        is_inside = len(each.words) == 1 and any(within(occurrence.span, span) for span in phrases[each.pair])
        is_phrase = each.is_whole and set(each.span).intersection(each.pair.target.content) <= each.pair.target.nominal
        if occurrence.is_term and occurrence.is_technical and is_phrase and not is_inside and not each.is_name:
            found[occurrence.key][frozenset(map(each.pair.target.lang.stem, each.found_words))].append(each)
    return found


def _is_believed(group: Sequence[Rendered], ranks: dict[str, int]) -> bool:
    """Whether these words really stand for the term, and are no accident of the word alignment."""
    return _rank(group, ranks) is not None or any(
        all(each.are_accounted_for) or (each.is_only_gap and each.pair.literalness >= _LITERAL) for each in group
    )


def _rank(group: Sequence[Rendered], ranks: dict[str, int]) -> int | None:
    keys = {lemmas(each.key, each.pair.target.lang) for each in group}
    return min((ranks[key] for key in keys & ranks.keys()), default=None)


def _as_translation(model: Rendered, offered: Sequence[Translation]) -> Translation:
    return next((each for each in offered if each.key == model.key), Translation(model.written, model.key, None, 0))
