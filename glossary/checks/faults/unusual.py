"""Translations that the papers' verdict is against.

The verdict is on a pair, and the pair comes from a word alignment, which fails where a sentence was recast. So a
doubtful pair is reported only if a logistic regression believes that the two really stand for each other.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log, log1p
from statistics import fmean

from ....language.general_words import generality
from ....ranker.results import Doubt, Verdict, Verification
from ..alignment.matching import lemmas
from ..alignment.occurrences import Rendered, TermFault
from ..alignment.words import SentencePair
from ..findings import DraftFault
from ..look_ups import LookUps

# Log odds that a doubtful rendering is a fault. `scripts/fit_unusual.py` prints them.
_WEIGHTS = {
    "bias": -5.8,
    # The term.
    "is_term": 0.9,  # Otherwise it is only a noun phrase.
    "is_keyphrase": 2.9,  # A keyword of several words.
    "length": -0.5,  # In content words.
    "generality": -1.3,  # The mean of its words.
    "recurrence": 0.9,  # log(times that the segment has its rarest word)
    # The rendering.
    "is_whole": 2.4,
    "is_substitution": 2.9,  # It has as many words as the term, and all but one are linked to it.
    "has_connector": -1.0,  # The alignment is less sure across a preposition.
    "is_repeated": 1.4,  # The segment renders the term so more than once.
    "is_unknown_phrase": 2.1,  # No paper has it.
    "is_sound_elsewhere": -2.3,  # The segment also has the rival, or a sound rendering of the term.
    # Its added words, which are linked to nothing in the term.
    "added_link": -1.4,  # Their strongest link to any word of the segment's source.
    "added_generality": -1.5,  # The greatest. A free translation adds general words, such as "process".
    "spare_words": -0.5,  # log(1 + other words of the sentence that are linked to nothing)
}
_REPORTED = -1.5


@dataclass(frozen=True, eq=False)
class _Segment:
    """A segment's sentences, and the verdict on each rendering that has one."""

    pairs: Sequence[SentencePair]
    renderings: Sequence[Rendered]
    verdicts: dict[Rendered, Verification]

    @cached_property
    def source_words(self) -> Counter[str]:
        return Counter(word for pair in self.pairs for word in pair.source.words)

    @cached_property
    def wordings(self) -> Counter[tuple[str, str]]:
        """How often each term has each rendering, by their keys."""
        return Counter((each.occurrence.key, each.key) for each in self.renderings)

    @cached_property
    def sound_terms(self) -> set[str]:
        """The keys of the terms that have a word-for-word or an endorsed rendering."""
        endorsed = {each for each, found in self.verdicts.items() if found.verdict.is_endorsed}
        return {each.occurrence.key for each in self.renderings if each in endorsed or all(each.are_accounted_for)}

    def has(self, phrase: str) -> bool:
        """Whether the translation has a phrase, in any gender."""
        lang = self.pairs[0].target.lang
        return bool(phrase) and lemmas(lang.key(phrase), lang) in self._target_lemmas

    def strongest_link(self, word: str) -> float:
        """Between a word of the translation and any word of the source."""
        return max(self.pairs[0].table.links[source].get(word, 0) for source in self.source_words)

    @cached_property
    def _target_lemmas(self) -> str:
        return "".join(lemmas(" ".join(pair.target.keys), pair.target.lang) for pair in self.pairs)


@dataclass(frozen=True)
class Case:
    """A rendering with its verdict, in its segment."""

    rendered: Rendered
    verdict: Verification
    segment: _Segment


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
    asked = {
        each: (each.occurrence.term, each.written)
        for each in renderings
        if each.occurrence.is_term or _is_unfaithful(each)
    }
    verdicts, by_segment = look_ups.verdicts(asked.values()), defaultdict(list)
    for each in renderings:
        by_segment[each.pair.segment].append(each)
    cases: list[Case] = []
    for own in by_segment.values():
        found = {each: verdicts[asked[each]] for each in own if asked.get(each) in verdicts}
        segment = _Segment(list(dict.fromkeys(each.pair for each in own)), own, found)
        cases += (Case(each, verdict, segment) for each, verdict in found.items())
    return cases


def features(case: Case) -> dict[str, float]:
    """The value of each feature in `_WEIGHTS`."""
    rendered, occurrence, pair, segment = case.rendered, case.rendered.occurrence, case.rendered.pair, case.segment
    words, added = len(rendered.words), [pair.target.keys[position] for position in rendered.added]
    return {
        "bias": 1,
        "is_term": occurrence.is_term,
        "is_keyphrase": occurrence.is_keyword and words > 1,
        "length": words,
        "generality": fmean(generality(word, pair.source.lang) for word in rendered.words),
        "recurrence": log(min(segment.source_words[word] for word in rendered.words)),
        "is_whole": rendered.is_whole,
        "is_substitution": len(added) == 1 and words == len(rendered.found_words) > 1,
        "has_connector": len(rendered.span) > len(rendered.found_words),
        "is_repeated": segment.wordings[occurrence.key, rendered.key] > 1,
        "is_unknown_phrase": not case.verdict.papers,
        "is_sound_elsewhere": occurrence.key in segment.sound_terms or segment.has(case.verdict.rival),
        "added_link": max(map(segment.strongest_link, added), default=0),
        "added_generality": max((generality(word, pair.target.lang) for word in added), default=0),
        "spare_words": log1p(max(len(pair.spare) - len(added), 0)),
    }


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
    has_usual = is_term and bool(verdict.rival) and not case.segment.has(verdict.rival)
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
