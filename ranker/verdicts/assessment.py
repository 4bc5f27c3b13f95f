"""A verdict, and the facts that stand beside it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self


class Verdict(StrEnum):
    """What the papers, or else the user, say of a pair of a term and a translation."""

    USUAL = "usual"  # The papers pair them, and no rival leads it.
    USED = "used"  # The papers pair them, and a rival is commoner.
    UNSEEN = "unseen"  # The papers say too little either way.
    DOUBTFUL = "doubtful"  # There is evidence against it.
    ACCEPTED = "accepted"
    ADMITTED = "admitted"  # Allowed by the user, and not preferred.
    REJECTED = "rejected"
    FORGOTTEN = "forgotten"  # Only in the history of decisions, where it takes back an earlier one.

    @property
    def is_endorsed(self) -> bool:
        """Whether the papers or the user vouch for the pair."""
        return self in (Verdict.USUAL, Verdict.USED, Verdict.ACCEPTED, Verdict.ADMITTED)


class Doubt(StrEnum):
    """The kind of evidence against a doubtful pair."""

    OTHER_MEANING = "other_meaning"
    DROPPED_WORD = "dropped_word"
    ADDED_WORD = "added_word"
    ILL_FORMED = "ill_formed"


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """The verdict on a pair with its grounds. A translation, a verification and a glossary's entry each are one."""

    verdict: Verdict = Verdict.UNSEEN
    reason: str = ""  # One plain sentence.
    pairs: int = 0  # Papers that put the two opposite each other: in keyword lists, aligned passages or parentheses.
    teams: int = 0  # How many of those share no author.
    rival: str = ""  # The usual translation, if it is another.
    means: str = ""  # For a doubtful translation, the term that the papers pair it with instead.
    doubt: Doubt | None = None
    native: int | None = None  # Papers written in English that use it. None unless it is English, and there are some.

    @property
    def assessment(self) -> dict[str, Any]:
        """The verdict and its grounds, by the names of their fields."""
        return {name: getattr(self, name) for name in Assessment.__dataclass_fields__}

    def assessed(self, other: "Assessment") -> Self:
        """A copy with the other's verdict and grounds."""
        return replace(self, **other.assessment)
