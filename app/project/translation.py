"""Looking terms up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from ...core.errors import ProjectError, QueryError
from ...language.analyzers import ENGLISH
from ...ranker.results import Answer
from .workspace import Workspace

if TYPE_CHECKING:
    from ...glossary.review.reviewed import Reviewed


class Translating(Workspace):
    """A part of `Project`."""

    def translate(
        self,
        term: str,
        *,
        source: str = ENGLISH,
        method: str = "best",
        top: int = 5,
        evidence: int = 3,
        explain: bool = False,
        suggestions: Sequence[str] = (),
        context: str = "",
    ) -> Answer:
        """One term's translations. `translate_all` describes the options."""
        offered = {term: suggestions} if suggestions else None
        (answer,) = self.translate_all(
            [term],
            source=source,
            method=method,
            top=top,
            evidence=evidence,
            explain=explain,
            suggestions=offered,
            context=context,
        )
        return answer

    def translate_all(
        self,
        terms: Iterable[str],
        *,
        source: str = ENGLISH,
        method: str = "best",
        top: int = 5,
        evidence: int = 3,
        explain: bool = False,
        suggestions: Mapping[str, Sequence[str]] | None = None,
        context: str = "",
    ) -> Iterator[Answer]:
        """An answer for each term, in order, with up to `top` translations that each quote up to `evidence` papers.

        `explain` adds each clue's share of the score. `suggestions` are translations from elsewhere, by term, which
        are ranked with the rest. `context` is the sentence that the terms stand in, which chooses their sense and part
        of speech. What was accepted in `review` comes first, and what was rejected is left out.
        """
        texts = list(terms)
        if self.bypasses_english(source):
            from ..services.cross_language import cross_answers

            if suggestions or context:
                raise QueryError("suggestions and a context count only between English and another language")
            return cross_answers(self, texts, source, method, top, evidence)
        review = self.for_source(source).review

        def answers(reviewed: Reviewed) -> Iterator[Answer]:
            begun = False
            try:
                for answer in reviewed.answers(texts, source, method, top, evidence, explain, suggestions, context):
                    begun = True
                    yield answer
            except ProjectError:  # An engine deletes a build once two later ones are complete.
                if begun or reviewed.translator.store.is_current():
                    raise
                yield from answers(review.applied())

        return answers(review.applied())
