"""Checking the corpus or a draft, for a project."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from ....core.errors import QueryError
from ....glossary.checks import keywords
from ....glossary.checks.drafts import check_paragraphs, check_segments, skipped_checks
from ....glossary.checks.findings import DraftFault, DraftFinding, DraftReport, Severity
from ....glossary.checks.keywords import CorpusReport, Fault
from ....glossary.checks.look_ups import LookUps, References
from ....glossary.checks.submission import check_submission
from ....glossary.extraction.mining import documents
from ....glossary.review.decisions import Decisions
from ....glossary.review.journal import Journal
from ....ingest.files.uploads import load
from ....ingest.readers.documents.manuscript import whole_text
from ....ingest.readers.memories.bilingual import is_bilingual_format, read_units
from ....language.analyzers import ENGLISH
from ....ranker.terms import Direction
from ....store.protocol import PaperSearch, Store
from ....store.query import And
from ....store.query.syntax import parse
from ..workspace import Workspace
from . import draft_files
from .dismissals import dismissed_ids
from .draft_files import LONGEST_DRAFT, Languages

F = TypeVar("F", bound=StrEnum)


def check_files(
    workspace: Workspace,
    file: str | Path,
    translation: str | Path | None,
    data: bytes | None,
    translation_data: bytes | None,
    source: str | None,
    faults: Collection[str],
) -> DraftReport:
    """Checks one bilingual file, or a document against its translation. See `Project.check_draft`."""
    check, first = _draft_check(workspace, source, faults), (str(file), load(file, data))
    if translation is None and translation_data is None:
        return check.of_file(*first)
    return check.of_files(first, (str(translation or ""), load(translation or "", translation_data)))


def check_text(
    workspace: Workspace, text: str, translation: str, source: str | None, faults: Collection[str]
) -> DraftReport:
    """Checks a text against its translation. Each line that is not blank is a paragraph."""
    sides = ([line for line in each.splitlines() if line.strip()] for each in (text, translation))
    return _draft_check(workspace, source, faults).of_texts(next(sides), next(sides))


def decisions_in(workspace: Workspace, lang: str) -> Decisions:
    """The decisions between English and a language, the client's over the project's. They need no index."""
    journal = Journal(workspace.folder, workspace.termbase)
    journal.require()
    return journal.read(lang, inherited=True)


def _draft_check(workspace: Workspace, source: str | None, faults: Collection[str]) -> "DraftCheck":
    languages = Languages(workspace.indexed_languages(), source, workspace.to)
    return DraftCheck(workspace, languages, _chosen(faults, DraftFault))


def check_corpus(workspace: Workspace, where: str | None, faults: Collection[str]) -> CorpusReport:
    """The findings about all papers, or about those that match a field query."""
    reviewed = workspace.reviewed()
    store, chosen = reviewed.translator.store, _chosen(faults, Fault)
    report = keywords.check(reviewed, documents(store, _papers(store, where)), chosen)
    ids = dismissed_ids(workspace.folder)
    dismissed = tuple(each for each in report.findings if each.id in ids)
    return replace(report, findings=tuple(each for each in report.findings if each.id not in ids), dismissed=dismissed)


def _papers(store: Store, where: str | None) -> list[int]:
    """The numbers of all papers, or of those that match a field query."""
    query = parse(where, store.summary.lang) if where else And(())
    return sorted(store.search([PaperSearch(query, store.summary.papers)])[0].papers)


@dataclass(frozen=True)
class DraftCheck:
    """One check of a draft, for the chosen `faults`. The workspace may have no papers, and no folder."""

    workspace: Workspace
    languages: Languages
    faults: Collection[DraftFault]

    def of_file(self, name: str, data: bytes) -> DraftReport:
        """A bilingual file, or a paper with its front matter in two languages."""
        if is_bilingual_format(data, name):
            segments, open_units, *langs = draft_files.segments_of(read_units(data, name), self.languages, name)
            references = self._opened(*langs)
            count = f"{open_units:,} units are" if open_units > 1 else "1 unit is"
            notes = [f"{count} not translated yet, and not checked."] if open_units else []
            return self._report(name, references, check_segments(segments, references), len(segments), notes)
        paper, notes = draft_files.submission_in(data, name)
        references = self._opened(*draft_files.submission_direction(paper, self.languages, name))
        return self._report(name, references, *check_submission(paper, references), notes)

    def of_files(self, source: tuple[str, bytes], target: tuple[str, bytes]) -> DraftReport:
        """A document and its translation, each a name and its bytes."""
        for name, data in (source, target):
            if is_bilingual_format(data, name):
                raise QueryError(f"{name} is a bilingual file or a table; check it alone, with no second file")
        text, translation = (whole_text(data, name, LONGEST_DRAFT) for name, data in (source, target))
        return self.of_texts(text, translation, (source[0], target[0]))

    def of_texts(self, source: Sequence[str], target: Sequence[str], names: tuple[str, str] = ("", "")) -> DraftReport:
        """The paragraphs of a text, and those of its translation."""
        langs = draft_files.texts_direction("\n".join(source), "\n".join(target), self.languages, names)
        references = self._opened(*langs)
        return self._report(names[1], references, check_paragraphs(source, target, references), len(target))

    def _opened(self, source: str, target: str) -> References:
        foreign = target if source == ENGLISH else source
        direction = Direction.of(source, foreign)
        direction.languages[1].require()
        if foreign not in self.languages.indexed:
            if self.workspace.prefer:
                raise QueryError(f"no {direction.languages[1].name} papers are indexed, so none can be preferred")
            return References(direction, decisions_in(self.workspace, foreign))
        reviewed = self.workspace.using(to=foreign).reviewed()
        look_ups = LookUps(reviewed, direction, self.workspace.prefer)
        return References(direction, reviewed.decisions, look_ups)

    def _report(
        self, name: str, references: References, findings: list[DraftFinding], segments: int, notes: Sequence[str] = ()
    ) -> DraftReport:
        chosen = (each for each in findings if each.fault in self.faults)
        ordered = sorted(chosen, key=lambda each: list(Severity).index(each.severity))
        skipped = {fault: why for fault, why in skipped_checks(references).items() if fault in self.faults}
        ids = dismissed_ids(self.workspace.folder)
        return DraftReport(
            name,
            references.direction.source.code,
            references.direction.target.code,
            segments,
            tuple(each for each in ordered if each.id not in ids),
            (*notes, *(references.look_ups.remarks if references.look_ups else ())),
            tuple(fault for fault in DraftFault if fault in self.faults and fault not in skipped),
            skipped,
            tuple(each for each in ordered if each.id in ids),
        )


def _chosen(faults: Collection[str], kind: type[F]) -> set[F]:
    if unknown := set(faults) - set(kind):
        raise QueryError(f"there is no fault {min(unknown)!r}; choose from {', '.join(kind)}")
    return set(map(kind, faults or kind))
