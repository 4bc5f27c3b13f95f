"""Glossaries under review. They live in memory; the decisions, which are the user's work, are on disk."""

import secrets
import threading
from collections import OrderedDict
from dataclasses import dataclass

from ...glossary.compilation import compile_glossary
from ...glossary.entries import Glossary, GlossaryEntry
from ...glossary.extraction.terms import Found
from ...glossary.review.decisions import Decisions, Ruling
from ...glossary.review.reviewed import Reviewed
from ...language.text import fold
from ...ranker.terms import Direction, Status

MOST_DRAFTS = 20


@dataclass(frozen=True)
class Line:
    """An entry, and the decisions that it was made under."""

    entry: GlossaryEntry
    ruling: Ruling


class Draft:
    """A glossary that follows the decisions. Only a term whose decisions have changed is translated again."""

    def __init__(self, glossary: Glossary, decisions: Decisions, direction: Direction) -> None:
        self.id = secrets.token_urlsafe(12)
        self.title, self.direction = glossary.title, direction
        entries = sorted((*glossary.entries, *glossary.unsure), key=lambda entry: fold(entry.term))
        self._lines = {entry.term: Line(entry, decisions.ruling(entry.term, direction)) for entry in entries}
        self._lock = threading.Lock()

    def lines(self, reviewed: Reviewed, only: str | None = None) -> list[Line]:
        """Every line, or that of one term, as the decisions now stand."""
        with self._lock:
            terms = [term for term in self._lines if only in (None, term)]
            rulings = {term: reviewed.decisions.ruling(term, self.direction) for term in terms}
            outdated = {term: self._lines[term].entry for term in terms if rulings[term] != self._lines[term].ruling}
            again = compile_glossary(self.title, map(self._found, outdated.values()), reviewed, self.direction, 0)
            entries = outdated | {entry.term: entry for entry in (*again.entries, *again.unsure)}
            self._lines.update((term, Line(entry, rulings[term])) for term, entry in entries.items())
            return [self._lines[term] for term in terms]

    def glossary(self, reviewed: Reviewed, min_confidence: float, accepted_only: bool) -> Glossary:
        """What is fit to export."""
        kept = (line.entry for line in self.lines(reviewed) if line.entry.translation and not line.ruling.excluded)
        entries = tuple(
            entry
            for entry in kept
            if entry.status is Status.ACCEPTED or (not accepted_only and entry.confidence >= min_confidence)
        )
        return Glossary(self.title, self.direction.source.code, self.direction.target.code, entries)

    def _found(self, entry: GlossaryEntry) -> Found:
        forms = (entry.term, *entry.term_variants)
        return Found(self.direction.source.key(entry.term), forms, entry.occurrences, entry.context)


class Drafts:
    """The drafts that were used last, by an id that cannot be guessed."""

    def __init__(self) -> None:
        self._drafts: OrderedDict[str, Draft] = OrderedDict()
        self._lock = threading.Lock()

    def add(self, glossary: Glossary, before: Reviewed) -> Draft:
        """Keeps a glossary, with its unsure terms too. `before` holds the decisions from before it was made."""
        draft = Draft(glossary, before.decisions, before.translator.direction(glossary.source))
        with self._lock:
            self._drafts[draft.id] = draft
            if len(self._drafts) > MOST_DRAFTS:
                self._drafts.popitem(last=False)
        return draft

    def get(self, id: str) -> Draft | None:
        """The draft with this id, if it is still kept."""
        with self._lock:
            if id in self._drafts:
                self._drafts.move_to_end(id)
            return self._drafts.get(id)
