"""Review: the user's decisions about translations, which outrank the model."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ....core.errors import Problem, QueryError
from ....glossary.review.decisions import Decision, Decisions, TermStatus, Verdict, correction
from ....glossary.review.identity import term_key
from ....glossary.review.journal import Journal, TermBaseSummary
from ....glossary.review.reviewed import Reviewed
from ....language.analyzers import ENGLISH, analyzer
from ....ranker.terms import Direction
from ..workspace import Workspace

if TYPE_CHECKING:
    from ....glossary.review.concepts import TermBase


@dataclass(frozen=True)
class ImportReport:
    """What one import changed. Rows that could not be understood are named in `problems`, and the rest is kept."""

    accepted: int
    rejected: int
    forgotten: int
    unchanged: int
    problems: tuple[Problem, ...]
    admitted: int = 0


class Review:
    """The decisions of a project, or of one client's `termbase` in it, between English and the target language.

    `source` is the language of `term`. Each decision holds in both directions.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.termbase = workspace.termbase
        self._workspace, self._journal = workspace, Journal(workspace.folder, workspace.termbase)

    def accept(self, term: str, translation: str = "", *, source: str = ENGLISH, note: str = "") -> Decision:
        """Puts a translation first, or keeps the first one there. Those accepted earlier stay as synonyms."""
        translation, direction = translation or self._first(term, source), self._direction(source)
        return self._add(direction, Decision.of(term, translation, direction, Verdict.ACCEPTED, note))

    def admit(self, term: str, translation: str, *, source: str = ENGLISH, note: str = "") -> Decision:
        """Allows a translation without preferring it: it is offered, and `check` finds no fault with it."""
        direction = self._direction(source)
        return self._add(direction, Decision.of(term, translation, direction, Verdict.ADMITTED, note))

    def deprecate(self, term: str, translation: str, *, source: str = ENGLISH, note: str = "") -> Decision:
        """Rejects a translation as one that is out of use. Findings and exports say so."""
        if not translation.strip():
            raise QueryError(f"there is no translation of {term!r} to deprecate")
        direction = self._direction(source)
        rejected = Decision.of(term, translation, direction, Verdict.REJECTED, note)
        return self._add(direction, rejected.with_statuses(TermStatus.DEPRECATED, TermStatus.DEPRECATED))

    def reject(self, term: str, translation: str = "", *, source: str = ENGLISH, note: str = "") -> Decision:
        """Never offers this translation again. With no translation, keeps the term out of glossaries."""
        direction = self._direction(source)
        return self._add(direction, Decision.of(term, translation, direction, Verdict.REJECTED, note))

    def correct(
        self, term: str, translation: str, *, instead_of: str | None = None, source: str = ENGLISH, note: str = ""
    ) -> Decision:
        """Accepts a translation and rejects the one that it replaces, which is the present first unless named."""
        wrong, direction = self._first(term, source) if instead_of is None else instead_of, self._direction(source)
        return self._add(direction, *correction(term, translation, wrong, direction, note))

    def forget(self, term: str, translation: str = "", *, source: str = ENGLISH) -> tuple[Decision, ...]:
        """Takes back the decision on a pair, or all those on a term, and returns them."""
        direction = self._direction(source)
        found, wanted = self._read(direction).on_term(term, direction), term_key(translation, direction.target.code)
        gone = tuple(each for key, each in found.items() if not translation or key == wanted)
        if gone:
            self._add(direction, *(_again(each, direction, Verdict.FORGOTTEN) for each in gone))
        return gone

    def restore(self, term: str, decisions: Sequence[Decision], *, source: str = ENGLISH) -> None:
        """Makes these, the oldest first, the only decisions on a term: to undo a change, give those from before it."""
        direction = self._direction(source)
        changes = [_again(each, direction, Verdict.FORGOTTEN) for each in self.decisions(term, source=source)]
        for each in decisions:
            if term_key(each.term(direction), source) != term_key(term, source):
                raise QueryError(f"the decision on {each.term(direction)!r} is not about {term!r}")
            if each.verdict is not Verdict.FORGOTTEN:
                again = _again(each, direction, each.verdict, each.note)
                changes.append(again if again.is_exclusion else again.with_statuses(*each.statuses))
        if changes:
            self._add(direction, *changes)

    def decisions(
        self, term: str | None = None, *, source: str = ENGLISH, inherited: bool = False
    ) -> tuple[Decision, ...]:
        """The decisions in force, all or about one term, the oldest first.

        Of a client's term base these are its own, and with `inherited` also the project's on other pairs.
        """
        direction = self._direction(source)
        decisions = self._read(direction, inherited)
        return tuple(decisions if term is None else reversed(decisions.on_term(term, direction).values()))

    def termbases(self) -> tuple[TermBaseSummary, ...]:
        """The clients' term bases, by name."""
        return self._journal.termbases()

    def create_termbase(self, name: str) -> None:
        """Starts an empty term base, unless there is one of that name. A first decision also starts one."""
        Journal(self._journal.path.parent, name or " ").add((), self._lang)

    def delete_termbase(self, name: str) -> None:
        """Deletes a client's decisions, in every language, with their history."""
        Journal(self._journal.path.parent, name).delete()

    def require_termbase(self) -> None:
        """Raises `QueryError` if `termbase` names none that exists."""
        self._journal.require()

    def import_file(
        self,
        path: str | Path,
        data: bytes | None = None,
        *,
        locales: Sequence[str] = (),
        source: str | None = None,
        statuses: Mapping[str, str] | None = None,
        overwrite: bool = False,
        encoding: str = "",
    ) -> ImportReport:
        """Takes the decisions in a term base, a word list or an edited export. With `data`, the path only names it.

        All the project's languages are read, unless it has a `to`. `locales` choose among a file's regions, such as
        "es-MX". `source` is the language of the first column where there is no header. `statuses` give the meaning of
        the file's own words for a status. With `overwrite`, a row that was imported before undoes later decisions.
        """
        from ....glossary.review.imports.formats import read_changes
        from ....glossary.review.imports.merging import merge
        from ....glossary.review.imports.options import Change, ImportOptions, Untouched
        from ....ingest.files.uploads import load

        name, languages = str(path), self._languages(source)
        options = ImportOptions(name, languages, locales, source, statuses or {}, encoding, self._count_english)
        items = read_changes(load(path, data), options)
        merged = {}
        for lang in languages:
            changes = (item for item in items if isinstance(item, Change) and item.lang == lang)
            merged[lang] = merge(changes, self._journal.read(lang), self._journal.imported(lang), name, overwrite)
        if any(each.decisions or each.imported for each in merged.values()):
            self._journal.add_all(
                {lang: each.decisions for lang, each in merged.items()},
                {lang: each.imported for lang, each in merged.items()},
            )
        made = Counter(decision.verdict for each in merged.values() for decision in each.decisions)
        problems = [item for item in items if isinstance(item, Problem)]
        problems += [problem for each in merged.values() for problem in each.problems]
        return ImportReport(
            accepted=made[Verdict.ACCEPTED],
            admitted=made[Verdict.ADMITTED],
            rejected=made[Verdict.REJECTED],
            forgotten=made[Verdict.FORGOTTEN],
            unchanged=items.count(Untouched()) + sum(each.unchanged for each in merged.values()),
            problems=tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0)),
        )

    def export(self, format: str = "tbx", *, source: str = ENGLISH, inherited: bool = False) -> bytes:
        """The decisions as a term base in one of the export formats, with an entry for each term of `source`.

        An English entry holds all the project's languages, unless it has a `to`. `inherited` is as in `decisions`.
        """
        from ....glossary.exports.registry import export

        return export(self._concepts(source, inherited), format)

    def export_warnings(self, format: str = "tbx", *, source: str = ENGLISH, inherited: bool = False) -> list[str]:
        """What the user should know of the file that `export` gives."""
        from ....glossary.exports.registry import export_warnings

        return export_warnings(self._concepts(source, inherited), format)

    @property
    def _lang(self) -> str:
        return self._workspace.store.summary.lang

    def _paired_with(self, source: str) -> Review:
        """The review of the pair that `source` belongs to."""
        if source == ENGLISH:
            return self
        if self._workspace.to not in (None, ENGLISH, source):
            raise QueryError(
                f"a decision has English on one side. Accept one English term's translation with --to {source} and "
                f"with --to {self._lang}: answers between the two obey both"
            )
        return Review(self._workspace.for_source(source))

    def _direction(self, source: str) -> Direction:
        return Direction.of(source, self._paired_with(source)._lang)

    def _languages(self, source: str | None) -> tuple[str, ...]:
        """Those besides English that an import or an export covers."""
        if self._workspace.to in (None, ENGLISH) and source in (None, ENGLISH):
            return tuple(dict.fromkeys((self._lang, *self._workspace.languages())))
        return (self._direction(source or ENGLISH).languages[1].code,)

    def _read(self, direction: Direction, inherited: bool = False) -> Decisions:
        return self._journal.read(direction.languages[1].code, inherited=inherited)

    def _add(self, direction: Direction, *decisions: Decision) -> Decision:
        self._journal.add(decisions, direction.languages[1].code)
        return decisions[-1]

    def _first(self, term: str, source: str) -> str:
        translator = self._paired_with(source)._workspace.translator
        decisions = self._read(self._direction(source), inherited=True)
        (answer,) = Reviewed(translator, decisions).answers([term], source, top=1)
        return answer.translations[0].text if answer.translations and answer.source == source else ""

    def _concepts(self, source: str, inherited: bool) -> TermBase:
        from ....glossary.review.concepts import of_decisions

        self.require_termbase()
        decisions = {lang: self._journal.read(lang, inherited=inherited) for lang in self._languages(source)}
        termbase = of_decisions(self.termbase or "Decisions of the project", decisions, source)
        if not termbase.concepts:  # The TBX schemas and DeepL allow no empty file.
            raise QueryError("there is no decision on a translation to export")
        return termbase

    def _count_english(self, texts: Sequence[str]) -> int:
        return len(self._workspace.store.entries(ENGLISH, [analyzer(ENGLISH).key(text) for text in texts[:1000]]))


def _again(decision: Decision, direction: Direction, verdict: Verdict, note: str = "") -> Decision:
    return Decision.of(decision.term(direction), decision.translation(direction), direction, verdict, note)
