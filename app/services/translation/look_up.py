"""A look-up: the ranker's answers for some terms, with the user's decisions applied to them."""

from collections.abc import Iterator, Mapping, Sequence

from ....core.errors import ProjectError, QueryError
from ....glossary.review.reviewed import Reviewed
from ....ranker.results import Answer
from ..workspace import Workspace


def look_up(
    workspace: Workspace,
    terms: Sequence[str],
    source: str,
    method: str,
    top: int,
    evidence: int,
    explain: bool,
    suggestions: Mapping[str, Sequence[str]] | None,
    context: str,
) -> Iterator[Answer]:
    """An answer for each term, in order. `Project.translate_all` describes the options."""
    if workspace.bypasses_english(source):
        from .cross_language import cross_answers

        if suggestions or context:
            raise QueryError("suggestions and a context count only between English and another language")
        return cross_answers(workspace, terms, source, method, top, evidence)
    paired = workspace.for_source(source)

    def answers(reviewed: Reviewed) -> Iterator[Answer]:
        begun = False
        try:
            for answer in reviewed.answers(terms, source, method, top, evidence, explain, suggestions, context):
                begun = True
                yield answer
        except ProjectError:  # An engine deletes a build once two later ones are complete.
            if begun or reviewed.translator.store.is_current():
                raise
            yield from answers(paired.reviewed())

    return answers(paired.reviewed())
