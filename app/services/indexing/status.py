"""Reports on a project: its contents, the state of its indices, and advice."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ....core.errors import Problem
from ....ingest.library.database import FILE_NAME, Library
from ....ingest.library.holdings import HeldDictionary, HeldFile
from ....ingest.library.record import MEMORY_FORMATS
from ....language.analyzers import analyzer
from ....store.protocol import Summary
from ..folder.fingerprints import fingerprint
from ..folder.project_language import OtherLanguage, other_languages
from ..workspace import Workspace

_FEW = 200  # Passages or keyword pairs. Below this, more of them help most.


@dataclass(frozen=True)
class IndexReport:
    """What one `index` did. `summary` is of the first language's index, if there is one, and `others` of the rest."""

    files: int
    added: int
    changed: int
    unchanged: int
    problems: tuple[Problem, ...]
    rebuilt: bool
    summary: Summary | None
    others: tuple[Summary, ...] = ()
    other_languages: tuple[OtherLanguage, ...] = ()  # Of the papers that were read, or else of the whole corpus.


@dataclass(frozen=True)
class ProjectStatus:
    """What a project holds. It is `stale` if its index lacks some change to its papers, dictionaries or settings."""

    folder: str
    engine: str | None
    dictionaries: tuple[str, ...]
    stale: bool
    summary: Summary
    advice: tuple[str, ...]
    others: tuple[Summary, ...] = ()  # Of the indices of its other languages.
    other_languages: tuple[OtherLanguage, ...] = ()
    library_is_lost: bool = False


@dataclass(frozen=True)
class ProjectContents:
    """What a project's library holds."""

    files: tuple[HeldFile, ...]
    dictionaries: tuple[HeldDictionary, ...]


def contents(folder: Path) -> ProjectContents:
    """The files and dictionaries of a project's library. It waits for no build."""
    if not (folder / FILE_NAME).exists():
        return ProjectContents((), ())
    with Library(folder) as library:
        return ProjectContents(tuple(library.files()), tuple(library.held_dictionaries()))


def memory_of(folder: Path, paper_id: str) -> HeldFile | None:
    """The translation memory that a paper is a piece of, if any."""
    if not (folder / FILE_NAME).exists():
        return None
    with Library(folder) as library:
        files = {record.file for name in MEMORY_FORMATS if (record := library.find(paper_id, name))}
        return next((each for each in library.files() if each.segments and each.file in files), None) if files else None


def memory_segments(folder: Path, file: str, offset: int, limit: int) -> list[dict[str, str]]:
    """A page of the segments of a translation memory, in its order. `file` is as `contents` gives it."""
    if not (folder / FILE_NAME).exists():
        return []
    with Library(folder) as library:
        segments = (segment for record in library.records_of(file) for segment in record.paper.segments)
        return list(islice(segments, offset, offset + limit))


def status(workspace: Workspace) -> ProjectStatus:
    """The summary of each index, and whether any lacks a change to the library or the settings."""
    folder, summary, settings = workspace.folder, workspace.store.summary, workspace.settings
    others = tuple(workspace.using(to=lang).store.summary for lang in settings.langs if lang != summary.lang)
    names: tuple[str, ...] = ()
    stale = False
    if has_library := (folder / FILE_NAME).exists():
        with Library(folder) as library:
            names = tuple(dictionary.name for dictionary in library.held_dictionaries())
            stale = any(fingerprint(library, settings, s.lang) != s.fingerprint for s in (summary, *others))
    is_lost = not has_library and not settings.engine  # A machine that only asks an engine has no library.
    tips = [f"{FILE_NAME} is missing: restore it from a backup."] * is_lost + advice(summary)
    engine, foreign = settings.engine.url if settings.engine else None, untranslated(summary, settings.langs)
    return ProjectStatus(str(folder), engine, names, stale, summary, tuple(tips), others, foreign, is_lost)


def untranslated(summary: Summary, langs: Sequence[str]) -> tuple[OtherLanguage, ...]:
    """The languages that many of an index's papers are in, and the project is not."""
    return tuple(other_languages(summary.papers_by_lang, summary.papers, [summary.lang, *langs]))


def advice(summary: Summary) -> list[str]:
    """What would most improve the translations."""
    tips = []
    if not summary.dictionary_entries:
        tips.append("A dictionary would help with rare words.")
    if summary.passages < _FEW:
        name = analyzer(summary.lang).name
        tips.append(f"More papers with a title or abstract in both English and {name} would help most.")
    if summary.keyword_pairs < _FEW:
        tips.append("More papers with keywords in both languages would add sure translations and tune the ranker.")
    return tips
