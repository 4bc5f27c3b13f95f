"""A glossary: what `glossary` returns, and what every export is given."""

from dataclasses import dataclass

from ..ranker.results import Evidence, Translation
from ..ranker.terms import Status

MIN_CONFIDENCE = 0.5


@dataclass(frozen=True)
class GlossaryEntry:
    """A term and its translation. Only an entry among a glossary's `unsure` may have an empty one."""

    term: str
    translation: str
    confidence: float
    status: Status = Status.ATTESTED
    papers: int = 0  # That use the translation.
    occurrences: int = 0  # Of the term, in the manuscript or else in the corpus.
    term_variants: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()  # Other forms of the translation, and its well-founded synonyms.
    context: str = ""  # A sentence of the manuscript that holds the term.
    note: str = ""  # The user's.
    evidence: tuple[Evidence, ...] = ()
    alternatives: tuple[Translation, ...] = ()  # The next best, for review.


@dataclass(frozen=True)
class Glossary:
    """Entries in alphabetical order. `unsure` holds the terms with no translation as sure as was asked for."""

    title: str
    source: str
    target: str
    entries: tuple[GlossaryEntry, ...]
    unsure: tuple[GlossaryEntry, ...] = ()
