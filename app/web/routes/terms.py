"""Looking terms up, and verifying their translations."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from ....language.analyzers import ENGLISH
from ....language.names import primary_language
from ....ranker.methods import METHODS
from ....ranker.results import Answer, Verification
from ....ranker.translator import LONGEST_CONTEXT, LONGEST_TERM
from ...services.translation.completion import Completion, complete
from ...services.translation.usage import Usage, usage, with_rivals
from .. import look_ups
from ..models import SourceField, Strict, TermText
from .common import FILE_BODY, Body, FileName, InLanguage, Preferring, Source

router = APIRouter(tags=["Terms"])

Method = Annotated[str, Field(description=f"One of {', '.join(METHODS)}.")]
Top = Annotated[
    int | None, Field(ge=1, le=250, description="List this many translations, guesses too. By default, no guesses.")
]
Quoted = Annotated[int, Field(ge=0, le=20, description="Papers to quote for each translation.")]
Explain = Annotated[bool, Field(description="Whether to give each clue's share of the score.")]
Sentence = Annotated[
    str, Field(max_length=LONGEST_CONTEXT, description="The sentence that the term stands in, which chooses its sense.")
]


class Batch(Strict):
    """Terms to translate, with the options of a single look-up."""

    terms: list[TermText] = Field(max_length=1_000, description="The terms.")
    source: SourceField = ENGLISH
    method: Method = "best"
    top: Top = None
    evidence: Quoted = 0
    explain: Explain = False
    context: Sentence = ""
    suggestions: dict[TermText, list[TermText]] = Field(
        {}, max_length=1_000, description="Translations from elsewhere, by term, which are ranked with the rest."
    )


class Pair(Strict):
    """A term and a translation of it."""

    term: TermText
    translation: TermText = Field(description="The translation to judge.")


class Pairs(Strict):
    """Pairs to verify."""

    pairs: list[Pair] = Field(max_length=10_000, description="The pairs.")
    source: SourceField = ENGLISH
    evidence: Quoted = 0
    context: Sentence = ""


@router.get("/translate", response_model=Answer)
def translate(
    request: Request,
    project: Preferring,
    term: TermText,
    source: Source = ENGLISH,
    method: Method = "best",
    top: Top = None,
    evidence: Quoted = 3,
    explain: Explain = True,
    context: Sentence = "",
    suggestions: Annotated[
        tuple[TermText, ...],
        Query(alias="suggestion", max_length=20, description="A translation from elsewhere, to rank with the rest."),
    ] = (),
) -> Response:
    """A term's translations, the best first, each with its verdict, confidence, clues and evidence."""
    options = {"source": source, "method": method, "top": top, "evidence": evidence, "explain": explain}
    work = partial(look_ups.one, project, term, context=context.strip(), suggestions=suggestions, **options)
    return Response(request.app.state.pool.call(work), media_type="application/json")


@router.post("/translate", response_model=list[Answer])
def translate_batch(request: Request, project: Preferring, batch: Batch) -> Response:
    """An answer for each term, in order."""
    work = partial(look_ups.several, project, **batch.model_dump())
    return Response(request.app.state.pool.call(work), media_type="application/json")


@router.get("/verify", response_model=Verification)
def verify(
    request: Request,
    project: Preferring,
    term: TermText,
    translation: Annotated[TermText, Query(description="The translation to judge.")],
    source: Source = ENGLISH,
    evidence: Quoted = 3,
    context: Sentence = "",
) -> Response:
    """The verdict on a translation of a term, with the papers that show it."""
    work = partial(look_ups.verified, project, term, translation, source=source, evidence=evidence, context=context)
    return Response(request.app.state.pool.call(work), media_type="application/json")


@router.post("/verify", response_model=list[Verification])
def verify_batch(request: Request, project: Preferring, batch: Pairs) -> Response:
    """The verdict on each pair, in order."""
    pairs = [(pair.term, pair.translation) for pair in batch.pairs]
    work = partial(look_ups.all_verified, project, pairs, **batch.model_dump(exclude={"pairs"}))
    return Response(request.app.state.pool.call(work), media_type="application/json")


@router.post("/verify/file", response_model=look_ups.Audit, openapi_extra=FILE_BODY)
def verify_file(
    request: Request,
    project: Preferring,
    data: Body,
    name: FileName = "pairs.txt",
    source: Annotated[
        str | None, Query(alias="from", description="The language of the terms; by default, the file's first.")
    ] = None,
    encoding: Annotated[str, Query(description="The file's encoding, if its text comes out garbled.")] = "",
) -> Response:
    """The verdict on each pair of a term base, a sheet or a pasted list, which is sent as the body and not stored."""
    work = partial(look_ups.audit, project, name, data, source and primary_language(source), encoding)
    return Response(request.app.state.pool.call(work), media_type="application/json")


@router.get("/complete")
def complete_term(
    project: InLanguage,
    prefix: Annotated[str, Query(max_length=LONGEST_TERM, description="What was typed so far.")] = "",
    source: Source = ENGLISH,
    limit: Annotated[int, Query(ge=1, le=50, description="How many terms to give.")] = 8,
) -> list[Completion]:
    """Terms with a word that starts so, keywords first. With no prefix, the commonest keywords."""
    source = primary_language(source)
    return complete(project.workspace.for_source(source).store, prefix, source, limit)


@router.get("/usage")
def count_usage(
    project: InLanguage,
    lang: Annotated[str, Query(description="The language of the rivals.")],
    terms: Annotated[
        tuple[TermText, ...], Query(alias="term", max_length=50, description="Repeat it for each rival.")
    ] = (),
    of: Annotated[
        TermText | None, Query(description="The term that they translate. Its other rivals are added after them.")
    ] = None,
    exclusive: Annotated[
        bool, Query(description="Whether a paper with a longer rival counts for that one alone.")
    ] = True,
) -> list[Usage]:
    """How many papers use each of some rival terms, by year and by journal."""
    lang = primary_language(lang)
    translator = project.workspace.for_source(lang).translator
    return usage(translator.store, with_rivals(translator, terms, of, lang) if of else terms, lang, exclusive)
