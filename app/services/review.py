"""Review: the user's decisions about translations, which outrank the model."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from ...core.errors import Problem
from ...glossary.review.decisions import Decision, Decisions, Verdict, correction
from ...glossary.review.journal import Journal
from ...glossary.review.reviewed import Reviewed
from ...language.analyzers import ENGLISH
from ...ranker.terms import Direction
from ...ranker.translator import Translator


@dataclass(frozen=True)
class ImportReport:
    """What one import changed. Rows that could not be understood are named in `problems`, and the rest is kept."""

    accepted: int
    rejected: int
    forgotten: int
    unchanged: int
    problems: tuple[Problem, ...]


class Review:
    """The decisions of a project. `source` is the language of `term`; each decision holds in both directions."""

    def __init__(self, folder: Path, translator: Callable[[], Translator], termbase: str | None = None) -> None:
        self.termbase = termbase
        self._journal, self._translator = Journal(folder), translator

    def accept(self, term: str, translation: str = "", *, source: str = ENGLISH, note: str = "") -> Decision:
        """Puts a translation first, or keeps the first one there. Those accepted earlier stay as synonyms."""
        translation = translation or self._first(term, source)
        return self._add(Decision.of(term, translation, self._direction(source), Verdict.ACCEPTED, note))

    def reject(self, term: str, translation: str = "", *, source: str = ENGLISH, note: str = "") -> Decision:
        """Never offers this translation again. With no translation, keeps the term out of glossaries."""
        return self._add(Decision.of(term, translation, self._direction(source), Verdict.REJECTED, note))

    def correct(
        self, term: str, translation: str, *, instead_of: str | None = None, source: str = ENGLISH, note: str = ""
    ) -> Decision:
        """Accepts a translation and rejects the one that it replaces, which is the present first unless named."""
        wrong = self._first(term, source) if instead_of is None else instead_of
        return self._add(*correction(term, translation, wrong, self._direction(source), note))

    def forget(self, term: str, translation: str = "", *, source: str = ENGLISH) -> tuple[Decision, ...]:
        """Takes back the decision on a pair, or all those on a term, and returns them."""
        direction = self._direction(source)
        found = self._read().on_term(term, direction)
        gone = tuple(each for key, each in found.items() if not translation or key == direction.target.key(translation))
        if gone:
            pairs = [(each.term(direction), each.translation(direction)) for each in gone]
            self._add(*(Decision.of(*pair, direction, Verdict.FORGOTTEN) for pair in pairs))
        return gone

    def decisions(self, term: str | None = None, *, source: str = ENGLISH) -> tuple[Decision, ...]:
        """The decisions in force, all or about one term, the oldest first."""
        if term is None:
            return tuple(self._read())
        return tuple(reversed(self._read().on_term(term, self._direction(source)).values()))

    def import_file(self, path: str | Path, data: bytes | None = None) -> ImportReport:
        """Takes the decisions in a CSV, TSV or xlsx file. If its bytes are given, the path only names it."""
        from ...glossary.review.imports import read_decisions
        from ...ingest.files.uploads import load

        items = list(read_decisions(load(path, data), str(path), self._lang))
        before = self._read()
        read = {before.keys(item): item for item in items if isinstance(item, Decision)}.values()  # The last counts.
        new = [decision for decision in read if _changes(before.on_pair(decision), decision)]
        if new:
            self._add(*new)
        accepted, rejected, forgotten = (sum(each.verdict is verdict for each in new) for verdict in Verdict)
        problems = tuple(item for item in items if isinstance(item, Problem))
        return ImportReport(accepted, rejected, forgotten, len(read) - len(new), problems)

    def applied(self) -> Reviewed:
        """The current index under the current decisions."""
        translator = self._translator()
        return Reviewed(translator, self._journal.read(translator.store.summary.lang))

    @property
    def _lang(self) -> str:
        return self._translator().store.summary.lang

    def _direction(self, source: str) -> Direction:
        return Direction.of(source, self._lang)

    def _read(self) -> Decisions:
        return self._journal.read(self._lang)

    def _add(self, *decisions: Decision) -> Decision:
        self._journal.add(decisions, self._lang)
        return decisions[-1]

    def _first(self, term: str, source: str) -> str:
        (answer,) = self.applied().answers([term], source, top=1)
        return answer.translations[0].text if answer.translations else ""


def _changes(old: Decision | None, new: Decision) -> bool:
    if old is None:
        return new.verdict is not Verdict.FORGOTTEN
    return replace(new, time=old.time, note=new.note or old.note) != old
