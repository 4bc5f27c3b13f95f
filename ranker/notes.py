"""The notes that are shown with an answer."""

from collections.abc import Iterator

from ..language.analyzers import analyzer
from .results import Answer
from .terms import Status

_WEAK = 0.3


def note(answer: Answer) -> str:
    """The sentences about an answer, the most important first."""
    return " ".join([*_about_the_term(answer), *answer.remarks])


def remarks(preferred: int | None, calibrated: bool, failure: str) -> Iterator[str]:
    """The notes that apply to every answer of a batch."""
    if failure:
        yield f"The suggester was left out: {failure}."
    if preferred == 0:
        yield "No paper matches the preference, so all count alike."
    elif preferred:
        yield f"The usage of {preferred:,} matching paper{'s' * (preferred > 1)} is preferred."
    if not calibrated:
        yield "The confidences are uncalibrated until the project has more keyword pairs in this language."


def _about_the_term(answer: Answer) -> Iterator[str]:
    source, target = analyzer(answer.source).name, analyzer(answer.target).name
    first = next(iter(answer.translations), None)
    if answer.wrong_direction:
        yield f"This term is in {source}, not in {target}, so it is translated into {target}."
    if answer.corrected:
        yield f"Showing {answer.corrected}."
    if first is None:
        yield "The papers hold no evidence for this term."
    elif first.status is Status.COMPOSED:
        yield "No paper has this translation. It is composed from the term's parts."
    elif first.status is Status.UNATTESTED:
        yield "No paper uses the first translation."
    elif first.confidence is not None and first.confidence < _WEAK:
        yield "The evidence is weak: the authors' translation may not be in these papers."
    elif first.status is Status.KEPT:
        yield f"Authors keep the {source} term."
