"""What the checks of meaning take and give. Each is a function from a `Draft` to `Located` findings."""

from collections.abc import Sequence
from dataclasses import replace

from ....language.text import Span
from ..alignment.words import SentencePair
from ..findings import DraftFault, DraftFinding

Draft = Sequence[Sequence[SentencePair]]  # The aligned sentences of each segment.
Located = tuple[SentencePair, DraftFinding]


def located(
    fault: DraftFault,
    pair: SentencePair,
    source: Sequence[Span],
    target: Sequence[Span],
    message: str = "",
    suggestion: str = "",
) -> Located:
    """A finding on some characters of each side. The default message quotes them."""
    sides = (pair.source, source), (pair.target, target)
    was, now = ("; ".join(side.text[start:end] for start, end in spans) for side, spans in sides)
    left, right = (replace(side.snippet(), marks=tuple(spans)) for side, spans in sides)
    return pair, DraftFinding(fault, pair.segment, was, now, suggestion, message or _message(was, now), left, right)


def _message(was: str, now: str) -> str:
    if was and now:
        return f"The source has “{was}”, and the translation has “{now}”."
    return f"The translation lacks “{was}”." if was else f"The source does not have “{now}”."
