"""Making glossaries."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from ...core.errors import QueryError
from ...glossary.entries import MIN_CONFIDENCE, Glossary
from ...language.analyzers import ENGLISH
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
        terms: str | Path | Iterable[str] | None = None,
    ) -> Glossary:
        """The terms of a manuscript with their translations, or with no manuscript the term base of the whole corpus.

        The manuscript is a txt, Markdown, DOCX or PDF file. If its `text` or its bytes are given, the path only names
        it. Its language is detected unless `source` says it; without one, the terms are English unless told otherwise.
        `terms`, a list or the path of a file, gives just those terms. A manuscript adds their counts and sentences.
        """
        from ..services import glossaries
        from ..services.term_files import read_terms

        if not 0 <= min_confidence <= 1:
            raise QueryError(f"a confidence lies between 0 and 1, and {min_confidence} does not")
        name = str(manuscript or "")
        if text is not None or data is not None or manuscript is not None:
            text = glossaries.read_manuscript(name, data) if text is None else glossaries.checked(text, name)
            source = source or glossaries.language_of(text, name, self.settings.langs or [self.store.summary.lang])
        source = source or ENGLISH
        if self.to == source:
            raise QueryError(f"the terms are in {source!r} already; say another language with --to or --from")
        reviewed = self.for_source(source).review.applied()
        if isinstance(terms, str | Path):
            name, terms = name or str(terms), read_terms(Path(terms), source)
        if terms is not None:
            return glossaries.of_terms(reviewed, list(terms), text or "", name, source, min_confidence)
        if text is not None:
            return glossaries.of_manuscript(reviewed, text, name, source, min_confidence)
        return glossaries.of_corpus(reviewed, source, min_confidence)
