"""The rule that tells an answer from a guess. Guesses are listed only on request, and never reach an export."""

from .terms import Ranked, Status
from .verdicts.assessment import Verdict
from .verdicts.judge import Judgement
from .verdicts.pairings import Pairings
from .verdicts.rules import Support

GOOD_ENOUGH = 0.2  # The confidence below which a translation that the papers do not pair with the term is a guess.
SURE = 0.5

_STRAY = 0.005  # Below this confidence, a translation that is only aligned with the term is one too.


def is_guess(ranked: Ranked, judgement: Judgement, *, is_suggested: bool = False, has_better: bool = False) -> bool:
    """Whether a translation is doubtful, lacks support, or is unseen below one that the papers endorse (`has_better`).

    A suggestion counts as forced, since its source has already picked among the senses.
    """
    support = judgement.support._replace(is_forced=True) if is_suggested else judgement.support
    is_outranked = has_better and not (support.is_endorsed or is_suggested)
    return judgement.verdict is Verdict.DOUBTFUL or is_outranked or not is_supported(ranked, support)


def is_supported(ranked: Ranked, support: Support) -> bool:
    """Whether a translation is endorsed; or else likely, and also forced if it is composed, a look-alike or unsure."""
    if support.is_endorsed:
        return not _is_stray(ranked)
    is_sure = ranked.status is not Status.COMPOSED and not support.is_look_alike and (ranked.confidence or 0) >= SURE
    return _is_likely(ranked) and (support.is_forced or is_sure)


def may_be_supported(ranked: Ranked, pairings: Pairings) -> bool:
    """A necessary condition for `is_supported`, which needs nothing looked up but the term's pairings."""
    return _is_likely(ranked) or (not _is_stray(ranked) and pairings.has(ranked.key))


def _is_likely(ranked: Ranked) -> bool:
    return ranked.confidence is not None and ranked.confidence >= GOOD_ENOUGH


def _is_stray(ranked: Ranked) -> bool:
    return ranked.confidence is not None and ranked.confidence < _STRAY and not ranked.listed_by
