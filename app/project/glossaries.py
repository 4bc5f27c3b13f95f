"""Making glossaries."""

from __future__ import annotations

from pathlib import Path

from ...core.errors import QueryError
from ...glossary.entries import MIN_CONFIDENCE, Glossary
from .workspace import Workspace


class Glossaries(Workspace):
    """A part of `Project`."""

    def glossary(
        self,
        manuscript: str | Path | None = None,
        *,
        text: str | None = None,
        data: bytes | None = None,
        source: str | None = None,
        min_confidence: float = MIN_CONFIDENCE,
    ) -> Glossary:
        """The terms of a manuscript with their translations, or with no manuscript the term base of the whole corpus.

        The manuscript is a txt, Markdown, DOCX or PDF file. If its `text` or its bytes are given, the path only names
        it. Its language is detected unless `source` says it; a term base starts from English unless told otherwise.
        """
        from ..services import glossaries

        if not 0 <= min_confidence <= 1:
            raise QueryError(f"a confidence lies between 0 and 1, and {min_confidence} does not")
        reviewed, name = self.review.applied(), str(manuscript or "")
        if manuscript is None and text is None and data is None:
            return glossaries.of_corpus(reviewed, source, min_confidence)
        text = glossaries.read_manuscript(name, data) if text is None else text
        return glossaries.of_manuscript(reviewed, text, name, source, min_confidence)
