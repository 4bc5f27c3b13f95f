"""Checking the corpus or a draft, for a project."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TypeVar

from ....core.errors import QueryError
from ....glossary.checks import keywords
from ....glossary.checks.drafts import check_paragraphs, check_segments
from ....glossary.checks.findings import DraftFault, DraftFinding, DraftReport
from ....glossary.checks.keywords import CorpusReport, Fault
from ....glossary.checks.look_ups import LookUps
from ....glossary.checks.submission import check_submission
from ....glossary.extraction.mining import documents
from ....glossary.review.reviewed import Reviewed
from ....ingest.files.uploads import load
from ....ingest.readers.documents.manuscript import plain_text
from ....ingest.readers.memories.bilingual import is_bilingual_format, read_units
from ....language.analyzers import ENGLISH
from ....store.protocol import PaperSearch, Store
from ....store.query import And
from ....store.query.syntax import parse
from ..workspace import Workspace
from . import draft_files
from .draft_files import Languages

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


def _draft_check(workspace: Workspace, source: str | None, faults: Collection[str]) -> "DraftCheck":
    workspace.require_folder()
    others = workspace.languages() if workspace.to in (None, ENGLISH) else (workspace.language(),)
    languages = Languages(others, source and source.lower())
    return DraftCheck(lambda lang: workspace.for_source(lang).reviewed(), languages, faults)


def check_corpus(workspace: Workspace, where: str | None, faults: Collection[str]) -> CorpusReport:
    """The findings about all papers, or about those that match a field query."""
    reviewed = workspace.reviewed()
    store, chosen = reviewed.translator.store, _chosen(faults, Fault)
    return keywords.check(reviewed, documents(store, _papers(store, where)), chosen)


def _papers(store: Store, where: str | None) -> list[int]:
    """The numbers of all papers, or of those that match a field query."""
    query = parse(where, store.summary.lang) if where else And(())
    return sorted(store.search([PaperSearch(query, store.summary.papers)])[0].papers)


@dataclass(frozen=True)
class DraftCheck:
    """One check of a draft. `open` gives the index and the decisions for English and another language."""

    open: Callable[[str], Reviewed]
    languages: Languages
    faults: Collection[str]

    def __post_init__(self) -> None:
        _chosen(self.faults, DraftFault)

    def of_file(self, name: str, data: bytes) -> DraftReport:
        """A bilingual file, or a paper with its front matter in two languages."""
        if is_bilingual_format(data, name):
            segments, open_units, *langs = draft_files.segments_of(read_units(data, name), self.languages, name)
            look_ups = self._opened(*langs)
            count = f"{open_units:,} units are" if open_units > 1 else "1 unit is"
            notes = [f"{count} not translated yet, and not checked."] if open_units else []
            return self._report(name, look_ups, check_segments(segments, look_ups), len(segments), notes)
        paper, notes = draft_files.submission_in(data, name)
        look_ups = self._opened(*draft_files.submission_direction(paper, self.languages, name))
        return self._report(name, look_ups, *check_submission(paper, look_ups), notes)

    def of_files(self, source: tuple[str, bytes], target: tuple[str, bytes]) -> DraftReport:
        """A document and its translation, each a name and its bytes."""
        for name, data in (source, target):
            if is_bilingual_format(data, name):
                raise QueryError(f"{name} is a bilingual file or a table; check it alone, with no second file")
        text, translation = (plain_text(data, name) for name, data in (source, target))
        return self.of_texts(text.split("\n\n"), translation.split("\n\n"), (source[0], target[0]))

    def of_texts(self, source: Sequence[str], target: Sequence[str], names: tuple[str, str] = ("", "")) -> DraftReport:
        """The paragraphs of a text, and those of its translation."""
        langs = draft_files.texts_direction("\n".join(source), "\n".join(target), self.languages, names)
        look_ups = self._opened(*langs)
        return self._report(names[1], look_ups, check_paragraphs(source, target, look_ups), len(target))

    def _opened(self, source: str, target: str) -> LookUps:
        reviewed = self.open(target if source == ENGLISH else source)
        return LookUps(reviewed, reviewed.translator.direction(source))

    def _report(
        self, name: str, look_ups: LookUps, findings: list[DraftFinding], segments: int, notes: Sequence[str] = ()
    ) -> DraftReport:
        chosen = _chosen(self.faults, DraftFault)
        kept = tuple(finding for finding in findings if finding.fault in chosen)
        source, target = look_ups.direction.source.code, look_ups.direction.target.code
        return DraftReport(name, source, target, segments, kept, (*notes, *look_ups.remarks))


def _chosen(faults: Collection[str], kind: type[F]) -> set[F]:
    if unknown := set(faults) - set(kind):
        raise QueryError(f"there is no fault {min(unknown)!r}; choose from {', '.join(kind)}")
    return set(map(kind, faults or kind))
