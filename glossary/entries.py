"""A glossary: what `glossary` returns, and what every export is given."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..language.text import fold
from ..ranker.results import Assessment, Evidence, Sense, TranslatedPart, Translation
from ..ranker.terms import Status
from .review.decisions import Decision

MIN_CONFIDENCE = 0.5


@dataclass(frozen=True)
class GlossaryEntry(Assessment):
    """A term and its translation, with the verdict on it. Where the papers lack the term, the translation is empty."""

    term: str
    translation: str
    confidence: float
    status: Status = Status.ATTESTED
    papers: int = 0  # Number of papers that use the translation.
    occurrences: int = 0  # Of the term, in the manuscript or else in the corpus.
    term_variants: tuple[str, ...] = ()  # Other forms of the term, and the acronym that the manuscript defines for it.
    variants: tuple[str, ...] = ()  # Other forms of the translation, its well-founded synonyms, and the admitted ones.
    context: str = ""  # A sentence of the manuscript that holds the term.
    note: str = ""  # The user's.
    evidence: tuple[Evidence, ...] = ()  # A paper that uses the translation, in a sentence if any does.
    alternatives: tuple[Translation, ...] = ()  # The next best, for review.
    is_open: bool = False  # No translation is as sure as was asked for, or no paper has it, or there is none.
    rivals: tuple[Translation, ...] = ()  # Those of the alternatives that are nearly as likely as the translation.
    part_of_speech: str = ""  # "noun", "adjective", "verb" or "adverb"; a phrase has that of its head.
    gender: str = ""  # Of the translation: "masculine" or "feminine", or empty where it has none or it is unknown.
    term_gender: str = ""
    forbidden: tuple[str, ...] = ()  # Translations that the user has ruled out.
    decisions: tuple[Decision, ...] = ()  # The user's, on its translations, with their statuses and notes.
    revision: int = 0  # How many decisions were ever made on the term, by which an outdated sheet is known.
    parts: tuple[TranslatedPart, ...] = ()  # As in an `Answer`, and so are the fields below.
    nearest: tuple[TranslatedPart, ...] = ()
    senses: tuple[Sense, ...] = ()
    chosen_by: str = "papers"

    def is_settled(self, min_confidence: float) -> bool:
        """Whether the translation is sure enough, and a paper or the user has it."""
        is_proved = self.status not in (Status.COMPOSED, Status.UNATTESTED)
        return bool(self.translation) and is_proved and self.confidence >= min_confidence


@dataclass(frozen=True)
class Glossary:
    """Entries in alphabetical order. `unsure` holds the open ones, which only the formats for review carry."""

    title: str
    source: str
    target: str
    entries: tuple[GlossaryEntry, ...]
    unsure: tuple[GlossaryEntry, ...] = ()
    left_out: tuple[GlossaryEntry, ...] = ()  # The terms that the user has excluded. No format carries them.
    notes: tuple[str, ...] = ()  # Which terms seem misspelt, and what `translate` says of all its answers.
    termbase: str = ""  # The client's term base that it obeys, if any.

    @property
    def all_entries(self) -> tuple[GlossaryEntry, ...]:
        """The settled and the open entries together, in alphabetical order."""
        return alphabetical((*self.entries, *self.unsure))


def alphabetical(entries: Iterable[GlossaryEntry]) -> tuple[GlossaryEntry, ...]:
    """Sorted by term, whatever its case and accents."""
    return tuple(sorted(entries, key=lambda entry: (fold(entry.term), entry.term)))
