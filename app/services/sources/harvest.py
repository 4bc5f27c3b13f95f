"""Harvesting into the library. A page is stored together with its bookmark, so a harvest can stop at any moment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ....core.progress import track
from ....ingest.library.additions import add_papers
from ....ingest.library.bookmark import Bookmark
from ....ingest.library.database import Changes, Library
from ....ingest.library.record import Record
from ....ingest.library.versions import are_versions
from ....ingest.readers.cleaning.tidy import has_text, tidy
from ....ingest.readers.markup.oai import Page
from ....ingest.sources.download import Notify, public_addresses_only
from ....ingest.sources.oai_pmh import pages
from ....ingest.sources.repository import checked, locate
from ....ingest.sources.services.articlemeta import ArticleMeta, issn_of
from ..folder.settings_file import load_settings
from ..indexing.recovery import exclusively

_FORMAT = "oai"


@dataclass(frozen=True)
class HarvestReport:
    """What a harvest did to the library. If it is not `complete`, a problem says why, and the next one goes on."""

    added: int
    changed: int
    unchanged: int
    deleted: int
    complete: bool
    problems: tuple[Problem, ...]


def harvest_into(
    folder: Path, url: str, sets: Sequence[str], full: bool, public_only: bool, notify: Notify
) -> HarvestReport:
    """Harvests an address or a SciELO journal's ISSN into a project's library, under its lock."""
    load_settings(folder)  # Refuses a newer format before anything is written.
    if issn := issn_of(url):
        if sets:
            raise InputError("an ISSN names one journal, which has no sets", url)
        with exclusively(folder) as library:  # The address is the operator's, so it needs no guard.
            return harvest_scielo(library, ArticleMeta(notify), issn, full=full)
    with exclusively(folder) as library, public_addresses_only(public_only):
        return harvest(library, url, sets, full=full, notify=notify)


def harvest_scielo(library: Library, service: ArticleMeta, issn: str, *, full: bool = False) -> HarvestReport:
    """Fetches what is new in a SciELO journal. With `full`, earlier harvests are disregarded."""
    url, changes, failures = service.address(issn), Changes(), []
    seen: set[str] = set()  # A journal may be in two collections, which both list its articles.
    start = Bookmark(url) if full else library.bookmark(url, "")
    try:
        for hits, bookmark in track(service.pages(issn, start), "Harvesting pages"):
            papers = {item.id: item for item in hits.items if isinstance(item, Paper) and item.id not in seen}
            seen.update(papers)
            changes += Changes(problems=tuple(item for item in hits.items if isinstance(item, Problem)))
            with library.transaction():
                tidied = filter(has_text, map(tidy, papers.values()))
                changes += add_papers(library, (Record(paper, url, "articlemeta") for paper in tidied))
                library.set_bookmark(bookmark)
    except InputError as error:
        failures.append(error.problem)
    problems = (*changes.problems, *failures)
    return HarvestReport(changes.added, changes.changed, changes.unchanged, 0, not failures, problems)


def harvest(
    library: Library, url: str, sets: Sequence[str] = (), *, full: bool = False, notify: Notify = lambda _: None
) -> HarvestReport:
    """Fetches what is new in the sets, or in the whole repository. With `full`, earlier harvests are disregarded."""
    given = checked(url)
    try:
        repository = locate(given, notify)
    except InputError as error:
        return HarvestReport(0, 0, 0, 0, False, (error.problem,))
    url = repository.url
    live: set[str] = set()
    changes, deleted, failures = Changes(), 0, []
    for set_spec in dict.fromkeys(sets or repository.sets or [""]):
        start = Bookmark(url, set_spec) if full else library.bookmark(url, set_spec)
        try:
            for page, bookmark in track(pages(start, repository.prefixes, notify), "Harvesting pages"):
                with library.transaction():
                    current = _current(library, page, url, live)
                    changes += _add(library, current, url)
                    deleted += _delete(library, current, url)
                    library.set_datestamps(url, current.datestamps)
                    library.set_bookmark(bookmark)
                live.update(paper.id for paper in current.papers)
        except InputError as error:
            failures.append(error.problem)
    problems = (*changes.problems, *failures)
    return HarvestReport(changes.added, changes.changed, changes.unchanged, deleted, not failures, problems)


def _current(library: Library, page: Page, url: str, live: set[str]) -> Page:
    """Drops the records that a later datestamp supersedes. At a tie, this run's papers (`live`) win."""
    known = {identifier: library.datestamp(url, identifier) for identifier in page.datestamps}
    stamps = {identifier: stamp for identifier, stamp in page.datestamps.items() if stamp >= known[identifier]}
    return replace(
        page,
        papers=tuple(paper for paper in page.papers if paper.id in stamps),
        deleted=tuple(i for i in page.deleted if i in stamps and (stamps[i] > known[i] or i not in live)),
        datestamps=stamps,
    )


def _add(library: Library, page: Page, url: str) -> Changes:
    papers = [tidy(paper) for paper in page.papers]
    empty = [
        Problem(url, f"the record {paper.id} has no text", warning=True) for paper in papers if not has_text(paper)
    ]
    records = [Record(_own(library, paper, url), url, _FORMAT) for paper in papers if has_text(paper)]
    return add_papers(library, records) + Changes(problems=(*page.problems, *empty))


def _own(library: Library, paper: Paper, url: str) -> Paper:
    """Renames a paper if another repository's paper has its id.

    Identifiers should be unique in the world, but many journals leave their software's default prefix in them.
    """
    qualified = replace(paper, id=_qualified(paper.id, url))
    known = library.find(paper.id, _FORMAT)
    taken = known and known.file != url and not are_versions(known.paper, paper)
    return qualified if taken or library.find(qualified.id, _FORMAT) else paper


def _delete(library: Library, page: Page, url: str) -> int:
    ids = {paper_id for identifier in page.deleted for paper_id in (identifier, _qualified(identifier, url))}
    records = [record for paper_id in ids if (record := library.find(paper_id, _FORMAT)) and record.file == url]
    library.remove(records)
    return len(records)


def _qualified(identifier: str, url: str) -> str:
    return f"{identifier}@{url}"
