"""Checking terminology."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...language.analyzers import ENGLISH
from .workspace import Workspace

if TYPE_CHECKING:
    from ...glossary.checks.findings import DraftReport
    from ...glossary.checks.keywords import CorpusReport, Finding
    from ..services.checks import DraftCheck


class Checks(Workspace):
    """A part of `Project`."""

    def check(self, where: str | None = None, *, faults: Sequence[str] = ()) -> list[Finding]:
        """Keywords whose translation is missing or doubtful, in all papers or in those that match a field query.

        `faults` narrows the check to some of "missing", "length" and "unusual". Unusual translations come first, and
        the surest of those at the top.
        """
        return list(self.check_corpus(where, faults=faults).findings)

    def check_corpus(self, where: str | None = None, *, faults: Sequence[str] = ()) -> CorpusReport:
        """The findings of `check`, with the number of papers that were checked, and notes on the suggestions."""
        from ..services import checks

        return checks.of_corpus(self.review.applied(), where, faults)

    def check_draft(
        self,
        file: str | Path,
        translation: str | Path | None = None,
        *,
        data: bytes | None = None,
        translation_data: bytes | None = None,
        source: str | None = None,
        faults: Sequence[str] = (),
    ) -> DraftReport:
        """The faults of a translation, which is not added to the corpus.

        One file is XLIFF, TMX or a table of two columns, or a paper with its title, abstract and keywords in two
        languages. Two files are a document and its translation. If a file's bytes are given, its path only names it.
        The languages are those that the files show, and `source` says which of them was translated from.
        """
        from ...ingest.files.uploads import load

        check, first = self._draft_check(source, faults), (str(file), load(file, data))
        if translation is None and translation_data is None:
            return check.of_file(*first)
        return check.of_files(first, (str(translation or ""), load(translation or "", translation_data)))

    def check_text(
        self, text: str, translation: str, *, source: str | None = None, faults: Sequence[str] = ()
    ) -> DraftReport:
        """The faults of a text's translation. Each line that is not blank is a paragraph."""
        sides = ([line for line in each.splitlines() if line.strip()] for each in (text, translation))
        return self._draft_check(source, faults).of_texts(next(sides), next(sides))

    def _draft_check(self, source: str | None, faults: Sequence[str]) -> DraftCheck:
        from ..services.checks import DraftCheck
        from ..services.draft_files import Languages

        self._existing()
        others = self.languages() if self.to in (None, ENGLISH) else (self.language(),)
        languages = Languages(others, source and source.lower())
        return DraftCheck(lambda lang: self.for_source(lang).review.applied(), languages, faults)
