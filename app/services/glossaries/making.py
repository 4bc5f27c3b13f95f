"""Making a glossary from a manuscript, a list of terms or the whole corpus."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ....core.errors import InputError, QueryError
from ....glossary.compilation import compile_glossary, translate_terms
from ....glossary.entries import MIN_CONFIDENCE, Glossary, GlossaryEntry
from ....glossary.extraction.mining import corpus_terms
from ....glossary.extraction.terms import Found, describe_terms, find_terms
from ....glossary.forms import one_line
from ....glossary.review.reviewed import Reviewed
from ....ingest.files.uploads import load
from ....language.analyzers import ENGLISH, analyzer
from ....language.detection import detect
from ....ranker.terms import Direction
from ..translation.term_files import read_terms
from ..workspace import Workspace

LONGEST_MANUSCRIPT = 3_000_000  # Characters: a book of a thousand pages.


def make_glossary(
    workspace: Workspace,
    manuscript: str | Path | None,
    text: str | None,
    data: bytes | None,
    source: str | None,
    min_confidence: float,
    terms: str | Path | Iterable[str] | None,
) -> Glossary:
    """The glossary of a list of terms, of a manuscript, or else of the corpus. See `Project.glossary`."""
    if not 0 <= min_confidence <= 1:
        raise QueryError(f"a confidence lies between 0 and 1, and {min_confidence} does not")
    name = str(manuscript or "")
    if text is not None or data is not None or manuscript is not None:
        text = read_manuscript(name, data) if text is None else checked(text, name)
        source = source or language_of(text, name, workspace.settings.langs or [workspace.store.summary.lang])
    source = source or ENGLISH
    if workspace.to == source:
        raise QueryError(f"the terms are in {source!r} already; say another language with --to or --from")
    reviewed = workspace.for_source(source).reviewed()
    if isinstance(terms, str | Path):
        name, terms = name or str(terms), read_terms(Path(terms), source)
    if terms is not None:
        return of_terms(reviewed, list(terms), text or "", name, source, min_confidence)
    if text is not None:
        return of_manuscript(reviewed, text, name, source, min_confidence)
    return of_corpus(reviewed, source, min_confidence)


def read_manuscript(path: str | Path, data: bytes | None) -> str:
    """The text of a document, without its bibliography."""
    from ....ingest.readers.manuscripts import manuscript_text

    return checked(manuscript_text(load(path, data), str(path), LONGEST_MANUSCRIPT), str(path))


def checked(text: str, name: str) -> str:
    """A manuscript's text, unless it is too long or has no words."""
    if len(text) > LONGEST_MANUSCRIPT:
        raise InputError(f"the text is longer than the limit of {LONGEST_MANUSCRIPT:,} characters; split it", name)
    if not any(map(str.isalpha, text)):
        raise InputError("there is no text in it", name)
    return text


def language_of(text: str, name: str, langs: Sequence[str]) -> str:
    """Detects a text's language, which must be English or one of `langs`."""
    codes = (ENGLISH, *langs)
    if (found := detect(text)) in codes:
        return found
    seems = f"the text seems to be in {found!r}" if found else "the text's language cannot be told"
    names = " or ".join(analyzer(code).name for code in codes)
    raise InputError(f"{seems}; if it is in {names}, say so with --from {' or '.join(codes)}", name)


def of_manuscript(reviewed: Reviewed, text: str, name: str, source: str, min_confidence: float) -> Glossary:
    """The glossary of one text. Each term that the user has decided on is in it, if the text has the term."""
    direction = reviewed.translator.direction(source)
    decided = _decided(reviewed, direction)
    found = find_terms([text], direction.source, reviewed.translator.store, frozenset(decided))
    terms = (_as_typed(term, decided.get(key)) for key, term in found.items())
    return compile_glossary(_title(name, "a manuscript"), terms, reviewed, direction, min_confidence)


def of_terms(
    reviewed: Reviewed, terms: Sequence[str], text: str, name: str, source: str, min_confidence: float
) -> Glossary:
    """The glossary of the user's own list. The text, which may be empty, gives the counts and the sentences."""
    direction = reviewed.translator.direction(source)
    typed = [term for term in map(one_line, terms) if term]
    for term in typed:
        if not direction.source.key(term):
            raise QueryError(f"the term {term!r} has no word in it")
    found = describe_terms(typed, [text], direction.source)
    return compile_glossary(_title(name, "a list of terms"), found, reviewed, direction, min_confidence)


def of_corpus(reviewed: Reviewed, source: str, min_confidence: float) -> Glossary:
    """The term base of the whole corpus. An engine gets its pairs too, for Kibana to show."""
    direction = reviewed.translator.direction(source)
    decided, found = _decided(reviewed, direction), corpus_terms(reviewed.translator, direction)
    others = describe_terms((text for key, text in decided.items() if key not in found), [], direction.source)
    terms = [*(_as_typed(term, decided.get(key)) for key, term in found.items()), *others]
    title = f"{direction.source.name}–{direction.target.name} term base"
    glossary = compile_glossary(title, terms, reviewed, direction, min_confidence)
    if (engine := reviewed.translator.settings.engine) and not direction.side:
        from ....store.engine.mined import MinedTranslation
        from ....store.engine.publishing import add_translations

        rows = (MinedTranslation(e.term, e.translation, e.confidence, e.papers) for e in glossary.entries)
        add_translations(engine, rows)
    return glossary


def retranslate(
    reviewed: Reviewed, entries: Iterable[GlossaryEntry], direction: Direction, min_confidence: float = MIN_CONFIDENCE
) -> list[GlossaryEntry]:
    """Translates entries again under the present decisions, keeping their order, counts and sentences."""
    terms = [
        Found(
            direction.source.key(entry.term),
            (entry.term, *entry.term_variants),
            entry.occurrences,
            entry.context,
            part_of_speech=entry.part_of_speech,
        )
        for entry in entries
    ]
    return translate_terms(terms, reviewed, direction, min_confidence)[0]


def _decided(reviewed: Reviewed, direction: Direction) -> dict[str, str]:
    """The terms with a decision on some translation, by key, as the user typed them."""
    texts = reviewed.decisions.terms(direction).values()
    return {direction.source.key(text): text for text in texts if len(reviewed.decisions.ruling(text, direction))}


def _as_typed(term: Found, typed: str | None) -> Found:
    """Puts the user's spelling first among a term's forms, so that it agrees in number with their translation."""
    return replace(term, forms=(typed, *term.forms)) if typed else term


def _title(name: str, nameless: str) -> str:
    return f"Glossary of {Path(name).name or nameless}"
