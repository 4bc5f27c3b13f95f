"""Checking terminology."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .workspace import Workspace

if TYPE_CHECKING:
    from ...glossary.checks.keywords import Finding


class Checks(Workspace):
    """A part of `Project`."""

    def check(self, where: str | None = None, *, faults: Sequence[str] = ()) -> list[Finding]:
        """Keywords whose translation is missing or doubtful, in all papers or in those that match a field query.

        `faults` narrows the check to some of "missing", "length" and "unusual".
        """
        from ..services import glossaries

        return glossaries.check(self.review.applied(), where, faults)
