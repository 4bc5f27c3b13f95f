"""The notes that are shown with an answer."""

from collections.abc import Iterator, Sequence

from ..language.analyzers import analyzer
from .results import Answer, TranslatedPart
from .terms import Status

LACKING = "The papers lack this term."

_WEAK = 0.3


def note(answer: Answer) -> str:
    """The sentences about an answer, the most important first."""
    return " ".join([*_about_the_term(answer), *answer.remarks])


def instead(answer: Answer) -> str:
    """For a term that the papers lack, one line that says so and gives its parts and the nearest terms."""

    def listed(heading: str, found: Sequence[TranslatedPart]) -> list[str]:
        return [f"{heading}: {'; '.join(f'{each.term} → {each.translation.text}' for each in found)}."] * bool(found)

    return " ".join([_lack(answer), *listed("Its parts", answer.parts), *listed("Nearest", answer.nearest)])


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


def _lack(answer: Answer) -> str:
    if not (count := answer.term_papers):
        return LACKING
    return f"The papers lack a sure translation, though {count:,} of them {'has' if count == 1 else 'have'} the term."


def _about_the_term(answer: Answer) -> Iterator[str]:
    source, target = analyzer(answer.source).name, analyzer(answer.target).name
    first = next((each for each in answer.translations if not each.guess), None)
    if answer.wrong_direction:
        yield f"This term is in {source}, not in {target}, so it is translated into {target}."
    if answer.corrected:
        yield f"Showing {answer.corrected}."
    if answer.chosen_by == "model":
        yield f"Your language model read the evidence, and chose “{answer.translations[0].text}”."
    elif first is None:
        yield _lack(answer) + " What is listed is a guess." * bool(answer.translations)
    elif answer.undecided:
        one, other = (sense.translations[0] for sense in answer.senses[:2])
        yield f"The sentence does not decide between “{one}” and “{other}”."
    elif first.status is Status.COMPOSED:
        yield "No paper has this translation. It is composed from the term's parts."
    elif first.status is Status.UNATTESTED:
        yield "No paper uses the first translation."
    elif first.confidence is not None and first.confidence < _WEAK and first.teams < 2:
        yield "The evidence is weak: the authors' translation may not be in these papers."
    elif first.status is Status.KEPT:
        yield f"Authors keep the {source} term."
