"""Glossaries and the editors' check, for a project."""

from collections.abc import Collection
from pathlib import Path

from ...core.errors import InputError, QueryError
from ...glossary.checks import keywords
from ...glossary.checks.keywords import Fault, Finding
from ...glossary.compilation import compile_glossary
from ...glossary.entries import Glossary
from ...glossary.extraction.mining import corpus_terms, documents
from ...glossary.extraction.terms import Found, find_terms
from ...glossary.review.decisions import Verdict
from ...glossary.review.reviewed import Reviewed
from ...ingest.files.uploads import load
from ...language.analyzers import ENGLISH, analyzer
from ...language.detection import detect
from ...ranker.terms import Direction
from ...store.protocol import PaperSearch
from ...store.query.syntax import parse

LONGEST_MANUSCRIPT = 3_000_000  # Characters: a book of a thousand pages.


def read_manuscript(path: str | Path, data: bytes | None) -> str:
    """The text of a txt, Markdown, DOCX or PDF file."""
    from ...ingest.readers.documents.manuscript import plain_text

    return plain_text(load(path, data), str(path))


def of_manuscript(reviewed: Reviewed, text: str, name: str, source: str | None, min_confidence: float) -> Glossary:
    """The glossary of one text, from its own language into the project's other one."""
    if len(text) > LONGEST_MANUSCRIPT:
        raise InputError(f"the text is longer than the limit of {LONGEST_MANUSCRIPT:,} characters; split it", name)
    if not any(map(str.isalpha, text)):
        raise InputError("there is no text to make a glossary of", name)
    store = reviewed.translator.store
    direction = reviewed.translator.direction(source or _language_of(text, name, store.summary.lang))
    terms = find_terms([text], direction.source, store, frozenset(_accepted(reviewed, direction)))
    title = f"Glossary of {Path(name).name}" if name else "Glossary of a manuscript"
    return compile_glossary(title, terms.values(), reviewed, direction, min_confidence)


def of_corpus(reviewed: Reviewed, source: str | None, min_confidence: float) -> Glossary:
    """The term base of the whole corpus. An engine gets its pairs too, for Kibana to show."""
    direction = reviewed.translator.direction(source or ENGLISH)
    terms = _accepted(reviewed, direction) | corpus_terms(reviewed.translator, direction)
    title = f"{direction.source.name}–{direction.target.name} term base"
    glossary = compile_glossary(title, terms.values(), reviewed, direction, min_confidence)
    if (engine := reviewed.translator.settings.engine) and not direction.side:
        from ...store.engine.mined import MinedTranslation
        from ...store.engine.publishing import add_translations

        rows = (MinedTranslation(e.term, e.translation, e.confidence, e.papers) for e in glossary.entries)
        add_translations(engine, rows)
    return glossary


def check(reviewed: Reviewed, where: str | None, faults: Collection[str]) -> list[Finding]:
    """The findings about all papers, or about those that match a field query."""
    if unknown := set(faults) - set(Fault):
        raise QueryError(f"there is no fault {min(unknown)!r}; choose from {', '.join(Fault)}")
    store, numbers = reviewed.translator.store, None
    if where:
        (hits,) = store.search([PaperSearch(parse(where, store.summary.lang), store.summary.papers)])
        numbers = sorted(hits.papers)
    return keywords.check(reviewed, documents(store, numbers), set(map(Fault, faults or Fault)))


def _accepted(reviewed: Reviewed, direction: Direction) -> dict[str, Found]:
    texts = [decision.term(direction) for decision in reviewed.decisions if decision.verdict is Verdict.ACCEPTED]
    return {(key := direction.source.key(text)): Found(key, (text,)) for text in texts}


def _language_of(text: str, name: str, lang: str) -> str:
    if (found := detect(text)) in (ENGLISH, lang):
        return found
    seems = f"the text seems to be in {found!r}" if found else "the text's language cannot be told"
    raise InputError(f"{seems}; if it is in English or {analyzer(lang).name}, say so with --from en or {lang}", name)
