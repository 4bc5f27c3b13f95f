"""Look-ups: answers for terms and verdicts on pairs, with the user's decisions applied to them."""

from collections.abc import Iterator, Mapping, Sequence

from ....core.errors import ProjectError, QueryError
from ....glossary.review.reviewed import Reviewed
from ....ranker.results import Answer, Verification
from ....ranker.translator import Context
from ..workspace import Workspace


def look_up(
    workspace: Workspace,
    terms: Sequence[str],
    source: str,
    method: str,
    top: int | None,
    evidence: int,
    explain: bool,
    suggestions: Mapping[str, Sequence[str]] | None,
    context: Context,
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


def verify(
    workspace: Workspace, pairs: Sequence[tuple[str, str]], source: str, evidence: int, context: Context
) -> Iterator[Verification]:
    """The verdict on each pair, in order. `Project.verify_all` describes the options."""
    for term, translation in pairs:
        if not (term.strip() and translation.strip()):
            raise QueryError(f"a pair needs a term and a translation, and {(term or translation)[:40]!r} stands alone")
    return workspace.for_source(source).reviewed().verify(pairs, source, evidence, context)
