"""Review: the user's decisions about translations, which outrank the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...core.errors import Problem, QueryError
from ...glossary.review.decisions import Decision, Decisions, TermStatus, Verdict, correction
from ...glossary.review.identity import term_key
from ...glossary.review.journal import Journal, TermBaseSummary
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
    """The decisions of a project, or of one client's `termbase` in it, between English and the target language.

    `source` is the language of `term`. Each decision holds in both directions.
    """

    def __init__(self, folder: Path, translator: Callable[[], Translator], termbase: str | None = None) -> None:
        self._journal, self._translator = Journal(folder, termbase), translator
        self.termbase = termbase

    def accept(self, term: str, translation: str = "", *, source: str = ENGLISH, note: str = "") -> Decision:
        """Puts a translation first, or keeps the first one there. Those accepted earlier stay as synonyms."""
        translation = translation or self._first(term, source)
        return self._add(Decision.of(term, translation, self._direction(source), Verdict.ACCEPTED, note))

    def admit(self, term: str, translation: str, *, source: str = ENGLISH, note: str = "") -> Decision:
        """Allows a translation without preferring it: it is offered, and `check` finds no fault with it."""
        return self._add(Decision.of(term, translation, self._direction(source), Verdict.ADMITTED, note))

    def deprecate(self, term: str, translation: str, *, source: str = ENGLISH, note: str = "") -> Decision:
        """Rejects a translation as one that is out of use. Findings and exports say so."""
        if not translation.strip():
            raise QueryError(f"there is no translation of {term!r} to deprecate")
        rejected = Decision.of(term, translation, self._direction(source), Verdict.REJECTED, note)
        return self._add(rejected.with_statuses(TermStatus.DEPRECATED, TermStatus.DEPRECATED))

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
        found, wanted = self._read().on_term(term, direction), term_key(translation, direction.target.code)
        gone = tuple(each for key, each in found.items() if not translation or key == wanted)
        if gone:
            self._add(*(_forgetting(each, direction) for each in gone))
        return gone

    def restore(self, term: str, decisions: Sequence[Decision], *, source: str = ENGLISH) -> None:
        """Makes these, the oldest first, the only decisions on a term: to undo a change, give those from before it."""
        direction = self._direction(source)
        wanted = []
        for each in decisions:
            if term_key(each.term(direction), source) != term_key(term, source):
                raise QueryError(f"the decision on {each.term(direction)!r} is not about {term!r}")
            if each.verdict is not Verdict.FORGOTTEN:
                fresh = Decision.of(
                    each.term(direction), each.translation(direction), direction, each.verdict, each.note
                )
                wanted.append(fresh if fresh.is_exclusion else fresh.with_statuses(*each.statuses))
        if changes := [*(_forgetting(each, direction) for each in self.decisions(term, source=source)), *wanted]:
            self._add(*changes)

    def decisions(
        self, term: str | None = None, *, source: str = ENGLISH, inherited: bool = False
    ) -> tuple[Decision, ...]:
        """The decisions in force, all or about one term, the oldest first.

        Of a client's term base these are its own, and with `inherited` also the project's on other pairs.
        """
        decisions = self._journal.read(self._lang, inherited=inherited)
        if term is None:
            return tuple(decisions)
        return tuple(reversed(decisions.on_term(term, self._direction(source)).values()))

    def termbases(self) -> tuple[TermBaseSummary, ...]:
        """The clients' term bases, by name."""
        return self._journal.termbases()

    def create_termbase(self, name: str) -> None:
        """Starts an empty term base, unless there is one of that name. A first decision also starts one."""
        Journal(self._journal.path.parent, name).add((), self._lang)

    def delete_termbase(self, name: str) -> None:
        """Deletes a client's decisions, in every language, with their history."""
        Journal(self._journal.path.parent, name).delete()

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
        accepted, rejected, forgotten = (sum(each.verdict is verdict for each in new) for verdict in list(Verdict)[:3])
        problems = tuple(item for item in items if isinstance(item, Problem))
        return ImportReport(accepted, rejected, forgotten, len(read) - len(new), problems)

    def applied(self) -> Reviewed:
        """The current index under the current decisions."""
        self._journal.require()
        return self._applied()

    def _applied(self) -> Reviewed:
        translator = self._translator()
        return Reviewed(translator, self._journal.read(translator.store.summary.lang, inherited=True))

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
        (answer,) = self._applied().answers([term], source, top=1)
        return answer.translations[0].text if answer.translations else ""


def _forgetting(decision: Decision, direction: Direction) -> Decision:
    return Decision.of(decision.term(direction), decision.translation(direction), direction, Verdict.FORGOTTEN)


def _changes(old: Decision | None, new: Decision) -> bool:
    if old is None:
        return new.verdict is not Verdict.FORGOTTEN
    return replace(new, time=old.time, note=new.note or old.note) != old
