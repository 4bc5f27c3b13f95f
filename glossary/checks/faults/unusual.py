"""Translations that the papers' verdict is against.

The verdict is on a pair, and the pair comes from a word alignment, which fails where a sentence was recast. So a
doubtful pair is reported only if a logistic regression believes that the two really stand for each other.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log, log1p
from statistics import fmean

from ....language.general_words import generality
from ....ranker.results import Verdict, Verification
from ..alignment.matching import lemmas
from ..alignment.occurrences import Rendered, TermFault
from ..findings import DraftFault
from ..look_ups import LookUps

_ACRONYM = re.compile(r"[A-Z]{2}|\d")

# Log odds that a doubtful rendering is a fault, fitted on abstracts with and without a spoilt term.
_WEIGHTS = {
    "bias": -6.5,
    "has_spare_word": 2.6,  # A word of the rendering is linked to nothing in the term.
    "spare_word_link": -1.4,  # Its strongest link to any word of the source.
    "is_repeated": 1.5,  # The segment renders the term so more than once.
    "is_whole": 0.9,
    "literalness": 1.8,
    "connectors": -1.0,  # In how many of the term and the rendering; a phrase with one is more often a free one.
    "is_term": 0.4,
    "is_listed": 1.4,
    "generality": -1.4,  # The mean of the term's words.
    "recurrence": 1.0,  # log(times that the segment has the term's rarest word)
    "has_acronym": -1.3,  # Which a translator may spell out.
    "papers": -0.9,  # log(1 + papers that use the rendering)
    "has_rival": 1.0,
    "segment_has_rival": -2.0,
}
_REPORTED = -1.9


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
    rendered, occurrence, pair = case.rendered, case.rendered.occurrence, case.rendered.pair
    return {
        "bias": 1,
        "has_spare_word": bool(rendered.added),
        "spare_word_link": max((pair.strongest_link(position) for position in rendered.added), default=0),
        "is_repeated": case.is_repeated,
        "is_whole": rendered.is_whole,
        "literalness": 1 if pair.is_term else pair.literalness,
        "connectors": (len(occurrence.span) > len(rendered.words)) + (len(rendered.span) > len(rendered.found_words)),
        "is_term": occurrence.is_term,
        "is_listed": occurrence.is_declared or bool(occurrence.entry and occurrence.entry.listed_in),
        "generality": fmean(generality(word, pair.source.lang) for word in rendered.words),
        "recurrence": log(case.recurrence),
        "has_acronym": _ACRONYM.search(occurrence.term) is not None and not occurrence.term.isupper(),
        "papers": log1p(case.verdict.papers),
        "has_rival": bool(case.verdict.rival),
        "segment_has_rival": case.segment_has_rival,
    }


def _log_odds(case: Case) -> float:
    """Σ weight · feature. A keyword's pair is given, and needs no alignment."""
    if case.rendered.occurrence.is_declared and case.rendered.pair.is_term:
        return float("inf")
    return sum(_WEIGHTS[name] * value for name, value in features(case).items())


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
