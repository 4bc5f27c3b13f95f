"""Translations that the papers' verdict is against.

The verdict is on a pair, and the pair comes from a word alignment, which fails where a sentence was recast. So a
doubtful pair is reported only if a logistic regression believes that the two really stand for each other.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log, log1p
from statistics import fmean

from ....language.general_words import generality
from ....ranker.results import Doubt, Verdict, Verification
from ..alignment.matching import lemmas
from ..alignment.occurrences import Rendered, TermFault
from ..findings import DraftFault
from ..look_ups import LookUps

# Log odds that a doubtful rendering is a fault, fitted on abstracts with and without a spoilt term.
_WEIGHTS = {
    "bias": -7.1,
    # The term.
    "is_keyword": 2.5,
    "is_word": -1.2,
    "length": -1.1,  # In content words.
    "generality": -1.7,  # The mean of its words.
    "recurrence": 1.0,  # log(times that the segment has its rarest word)
    # The alignment.
    "is_whole": 2.1,
    "is_unfaithful": 0.5,
    "is_shorter": 2.3,
    "is_substitution": 1.7,  # The rendering has as many words, and all but one are linked to the term.
    "has_shared_word": 1.1,
    "has_spare_word": 0.9,  # A word of the rendering is linked to nothing in the term.
    "spare_word_link": -1.0,  # Its strongest link to any word of the source.
    "lost_word_link": -0.6,
    "spare_words": -0.3,  # log(1 + other words of the translation that are linked to nothing)
    "literalness": 1.2,
    "is_repeated": 1.5,  # The segment renders the term so more than once.
    # The papers.
    "is_unknown_phrase": 1.8,
    "has_meaning": -1.1,  # They use the rendering for another term, which the source may have beside this one.
    "fills_pattern": 1.3,  # The rival has as many words, and one of the same in the same place.
    "segment_has_rival": -2.4,
}
_REPORTED = -1.5


@dataclass(frozen=True)
class Case:
    """A rendering with its verdict, and what the rest of its segment says of it."""

    rendered: Rendered
    verdict: Verification
    is_repeated: bool
    recurrence: int
    segment_has_rival: bool


def unusual_translations(renderings: Sequence[Rendered], look_ups: LookUps) -> list[TermFault]:
    """The doubtful renderings, the surest first, and those whose rival the preferred papers use."""
    cases = judged(renderings, look_ups)
    doubtful = [case for case in cases if case.verdict.verdict is Verdict.DOUBTFUL and _log_odds(case) >= _REPORTED]
    unwanted = _not_preferred(cases, look_ups) if look_ups.prefer else []
    return [
        TermFault(case.rendered.occurrence, DraftFault.UNUSUAL, case.rendered.span, case.verdict.reason)
        for case in (*sorted(doubtful, key=_log_odds, reverse=True), *unwanted)
    ]


def judged(renderings: Sequence[Rendered], look_ups: LookUps) -> list[Case]:
    """The renderings of terms, and of other phrases where some word on each side has no strong link."""
    target = look_ups.direction.target
    chosen = [each for each in renderings if each.occurrence.is_term or _is_unfaithful(each)]
    verdicts = look_ups.verdicts((each.occurrence.term, each.written) for each in chosen)
    times = Counter((each.pair.segment, each.occurrence.key, each.key) for each in chosen)
    pairs = list(dict.fromkeys(each.pair for each in renderings))
    counts, texts = Counter((pair.segment, word) for pair in pairs for word in pair.source.words), dict[str, str]()
    for pair in pairs:
        texts[pair.segment] = texts.get(pair.segment, "") + lemmas(" ".join(pair.target.keys), target)
    return [
        Case(
            each,
            verdict,
            times[each.pair.segment, each.occurrence.key, each.key] > 1,
            min(counts[each.pair.segment, word] for word in each.words),
            bool(verdict.rival) and lemmas(target.key(verdict.rival), target) in texts[each.pair.segment],
        )
        for each in chosen
        if (verdict := verdicts.get((each.occurrence.term, each.written)))
    ]


def features(case: Case) -> dict[str, float]:
    """The value of each feature in `_WEIGHTS`."""
    rendered, pair = case.rendered, case.rendered.pair
    words, found, added = len(rendered.words), len(rendered.found_words), len(rendered.added)
    return {
        "bias": 1,
        "is_keyword": rendered.occurrence.is_keyword,
        "is_word": words == 1,
        "length": words,
        "generality": fmean(generality(word, pair.source.lang) for word in rendered.words),
        "recurrence": log(case.recurrence),
        "is_whole": rendered.is_whole,
        "is_unfaithful": _is_unfaithful(rendered),
        "is_shorter": found < words,
        "is_substitution": added == 1 and words == found > 1,
        "has_shared_word": added < found,
        "has_spare_word": added > 0,
        "spare_word_link": max((pair.strongest_link(position) for position in rendered.added), default=0),
        "lost_word_link": rendered.weakest_link,
        "spare_words": log1p(max(len(pair.spare) - added, 0)),
        "literalness": pair.literalness,
        "is_repeated": case.is_repeated,
        "is_unknown_phrase": not case.verdict.papers,
        "has_meaning": bool(case.verdict.means),
        "fills_pattern": _fills_pattern(case),
        "segment_has_rival": case.segment_has_rival,
    }


def _fills_pattern(case: Case) -> bool:
    lang = case.rendered.pair.target.lang
    found, rival = (list(map(lang.lemma, key.split())) for key in (case.rendered.key, lang.key(case.verdict.rival)))
    shared = (a == b and a not in lang.connectors for a, b in zip(found, rival, strict=True))
    return len(found) == len(rival) and any(shared)


def _log_odds(case: Case) -> float:
    """Σ weight · feature, or infinity where the alignment is beyond doubt."""
    if _is_surely_aligned(case):
        return float("inf")
    return sum(_WEIGHTS[name] * value for name, value in features(case).items())


def _is_surely_aligned(case: Case) -> bool:
    """A submission's keywords are given as a pair. And in a close translation, a whole noun phrase that is another
    term, or is ill-formed, stands for the whole noun phrase whose usual translation the segment lacks.
    """
    rendered, pair, verdict = case.rendered, case.rendered.pair, case.verdict
    if pair.is_term:
        return rendered.occurrence.is_declared
    are_whole = pair.source.is_whole_phrase(rendered.occurrence.span) and pair.target.is_whole_phrase(rendered.span)
    is_shortened = set(rendered.found_words) < set(pair.target.lang.key(verdict.rival).split())
    is_plain = verdict.doubt is Doubt.ILL_FORMED or (bool(verdict.means) and not is_shortened)
    is_term = rendered.occurrence.is_keyword or (rendered.occurrence.is_term and rendered.occurrence.is_technical)
    has_usual = is_term and bool(verdict.rival) and not case.segment_has_rival
    return is_plain and has_usual and are_whole and rendered.is_whole and pair.is_close


def _not_preferred(cases: Sequence[Case], look_ups: LookUps) -> list[Case]:
    """The surely aligned terms whose rival some preferred papers use, while none of them has the rendering."""
    rivalled = [
        case
        for case in cases
        if case.verdict.rival and case.rendered.is_whole and case.rendered.occurrence.is_technical
        if case.verdict.verdict is Verdict.USED or (case.verdict.verdict is Verdict.UNSEEN and not case.rendered.added)
    ]
    used = look_ups.preferred_use(text for case in rivalled for text in (case.verdict.rival, case.verdict.translation))
    return [case for case in rivalled if used[case.verdict.rival] and not used[case.verdict.translation]]


def _is_unfaithful(rendered: Rendered) -> bool:
    return len(rendered.words) > 1 and not any(rendered.are_accounted_for)
