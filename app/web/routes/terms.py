"""Looking terms up."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from ....language.analyzers import ENGLISH
from ....ranker.methods import METHODS
from ....ranker.results import Answer
from ....ranker.translator import LONGEST_TERM
from ...services.completion import Completion, complete
from ...services.usage import Usage, usage
from .common import Served, Source, Strict, TermText

router = APIRouter(tags=["Terms"])

Method = Annotated[str, Field(description=f"One of {', '.join(METHODS)}.")]
Top = Annotated[int, Field(ge=1, le=250, description="Translations for each term.")]
Quoted = Annotated[int, Field(ge=0, le=20, description="Papers to quote for each translation.")]
Explain = Annotated[bool, Field(description="Whether to give each clue's share of the score.")]


class Batch(Strict):
    """Terms to translate, with the options of a single look-up."""

    terms: list[TermText] = Field(max_length=1_000)
    source: str = Field(ENGLISH, alias="from")
    method: Method = "best"
    top: Top = 5
    evidence: Quoted = 0
    explain: Explain = False


@router.get("/translate")
def translate(
    project: Served,
    term: TermText,
    source: Source = ENGLISH,
    method: Method = "best",
    top: Top = 5,
    evidence: Quoted = 3,
    explain: Explain = True,
) -> Answer:
    """A term's translations, the best first, each with its confidence, clues and evidence."""
    return project.translate(term, source=source, method=method, top=top, evidence=evidence, explain=explain)


@router.post("/translate")
def translate_batch(project: Served, batch: Batch) -> list[Answer]:
    """An answer for each term, in order."""
    return list(project.translate_all(**batch.model_dump()))


@router.get("/complete")
def complete_term(
    project: Served,
    prefix: Annotated[str, Query(max_length=LONGEST_TERM, description="What was typed so far.")] = "",
    source: Source = ENGLISH,
    limit: Annotated[int, Query(ge=1, le=50)] = 8,
) -> list[Completion]:
    """Terms with a word that starts so, keywords first. With no prefix, the commonest keywords."""
    return complete(project.store, prefix, source, limit)


@router.get("/usage")
def count_usage(
    project: Served,
    terms: Annotated[list[TermText], Query(alias="term", max_length=10, description="Repeat it for each rival.")],
    lang: Annotated[str, Query(description="The language of the rivals.")],
) -> list[Usage]:
    """How many papers use each of some rival terms, by year and by journal."""
    return usage(project.store, terms, lang)
