"""Completes a paper's references with their titles, DOIs and citing sentences."""

from dataclasses import replace

from ...core.paper import Paper, Reference
from .contexts import citing_sentences
from .printed import find_doi
from .titles import find_title


def complete(paper: Paper) -> Paper:
    """The paper with each reference's title, DOI and citing sentences, where they were missing and can be found."""
    if not any(reference.raw for reference in paper.references):
        return paper
    contexts = citing_sentences(paper.text, [reference.raw for reference in paper.references])
    return replace(paper, references=tuple(map(_completed, paper.references, contexts)))


def _completed(reference: Reference, contexts: tuple[str, ...]) -> Reference:
    return replace(
        reference,
        title=reference.title or find_title(reference.raw),
        doi=reference.doi or find_doi(reference.raw),
        contexts=reference.contexts or contexts,
    )
