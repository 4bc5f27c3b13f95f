"""Collecting a field's papers from open services. A page is stored with its bookmark, so a run can stop anywhere."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from ....core.errors import InputError, Problem, ProjectError, QueryError
from ....core.paper import Paper
from ....core.progress import track
from ....indexer.workers import Resources
from ....ingest.library.additions import add_papers
from ....ingest.library.bookmark import Bookmark
from ....ingest.library.database import Changes, Library
from ....ingest.library.record import Record
from ....ingest.readers.cleaning.tidy import tidy
from ....ingest.sources.download import Notify
from ....ingest.sources.services.registry import SERVICES
from ....ingest.sources.services.service import Hits, Service
from ....ingest.sources.topic import query_of, topic_of
from ....language.analyzers import ENGLISH, analyzer
from ....language.detection import detect
from ..folder.settings_file import load_settings
from ..indexing.recovery import exclusively
from ..indexing.status import IndexReport
from ..indexing.updating import Additions, Choices, index

_TOPIC_TERMS = 8
_FEW_PAPERS = 200  # With an abstract or keywords in both languages.
_SCIELO_LANGUAGES = ("es", "pt")


@dataclass(frozen=True)
class ServiceReport:
    """What one service gave in this run. If it is not `complete`, a problem says why, and the next run goes on."""

    service: str
    found: int | None = None  # All that match. None if the service was not asked, or did not say.
    fetched: int = 0
    kept: int = 0  # Those with text in the language.
    titles: int = 0  # Those kept with a title in both languages.
    abstracts: int = 0  # With an abstract in both.
    keywords: int = 0  # With keywords in both.
    added: int = 0  # Those kept that the library did not have from this service.
    complete: bool = True
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class CollectReport:
    """The query that was sent, what each service gave, and the index that was built.

    `advice` is empty unless the project still has too little bilingual text to translate from.
    """

    query: str
    services: tuple[ServiceReport, ...]
    index: IndexReport
    advice: str = ""

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The problems of all the services."""
        return tuple(problem for service in self.services for problem in service.problems)


def collect_into(
    folder: Path, topic: str, lang: str | None, limit: int, services: Sequence[str], full: bool, notify: Notify
) -> CollectReport:
    """Adds each service's papers on a topic to a project, and indexes them."""
    known = load_settings(folder).lang
    if not (lang := lang or known) or (lang := analyzer(lang).code) == ENGLISH:
        raise ProjectError("say which language to collect besides English", cli_advice="as with --lang es")
    if limit < 1:
        raise QueryError("the limit must be at least 1")
    query, chosen = query_of(topic), clients(services, notify)
    with exclusively(folder) as library:
        reports = tuple(collect(library, client, query, lang, limit, full) for client in chosen)
        advice = _advice((record.paper for record in library.records()), lang)
    return CollectReport(query, reports, index(folder, Additions(), Choices(known or lang), Resources()), advice)


def _advice(papers: Iterable[Paper], lang: str) -> str:
    """A warning if few papers have a bilingual abstract or keyword list, with where to get more."""
    both = {lang, ENGLISH}
    rich = (paper for paper in papers if both <= {*paper.abstract} or both <= {*paper.keywords})
    if (count := sum(1 for _ in islice(rich, _FEW_PAPERS))) == _FEW_PAPERS:
        return ""
    scielo = (
        "SciELO has more: harvest the field's journals by their ISSN, "
        "or search for the topic at https://search.scielo.org and add its export in RIS."
    )
    return (
        f"This is too thin to translate from: {count} of the project's papers have an abstract or keywords in both "
        f"English and {analyzer(lang).name}, so aim for {_FEW_PAPERS} or more. "
        + (scielo if lang in _SCIELO_LANGUAGES else "Widen the topic, or harvest the field's journals.")
    )


def clients(names: Sequence[str], notify: Notify) -> list[Service]:
    """The services with these names, or all."""
    wanted = list(dict.fromkeys(map(str.lower, names or SERVICES)))
    if unknown := [name for name in wanted if name not in SERVICES]:
        raise QueryError(f"there is no service {unknown[0]!r}; choose from {', '.join(SERVICES)}")
    return [SERVICES[name](notify) for name in wanted]


def collect(library: Library, service: Service, query: str, lang: str, limit: int, full: bool) -> ServiceReport:
    """Adds a service's first `limit` results, from where the last run left off unless `full`."""
    bookmark = Bookmark(service.url, f"{lang}: {query}")
    start = 0 if full else int(library.bookmark(bookmark.url, bookmark.set_spec).token or 0)
    report = ServiceReport(service.name)
    try:
        for hits, rank in track(_pages(service, query, lang, start, limit), f"Collecting from {service.name}"):
            papers = [tidy(item) for item in hits.items if isinstance(item, Paper)]
            kept = [paper for paper in papers if lang in {*paper.title, *paper.abstract, *paper.keywords}]
            with library.transaction():
                changes = add_papers(library, (Record(paper, service.url, service.name.lower()) for paper in kept))
                library.set_bookmark(replace(bookmark, token=str(rank)))
            report = _counted(report, hits, kept, changes, lang)
    except InputError as error:
        return replace(report, complete=False, problems=(*report.problems, error.problem))
    return report


def _pages(service: Service, query: str, lang: str, rank: int, limit: int) -> Iterator[tuple[Hits, int]]:
    """Each page of results, and the rank to resume from: 0 after the last, so the next run finds new papers."""
    end = min(limit, service.deepest)
    while rank < end:
        hits = service.search(query, lang, rank, min(service.page_size, end - rank))
        rank += hits.size
        if not hits.size or rank >= hits.total:
            yield hits, 0
            return
        yield hits, rank


def _counted(report: ServiceReport, hits: Hits, kept: list[Paper], changes: Changes, lang: str) -> ServiceReport:
    both = {lang, ENGLISH}
    return replace(
        report,
        found=hits.total,
        fetched=report.fetched + hits.size,
        kept=report.kept + len(kept),
        titles=report.titles + sum(both <= {*paper.title} for paper in kept),
        abstracts=report.abstracts + sum(both <= {*paper.abstract} for paper in kept),
        keywords=report.keywords + sum(both <= {*paper.keywords} for paper in kept),
        added=report.added + changes.added,
        problems=(*report.problems, *(item for item in hits.items if isinstance(item, Problem)), *changes.problems),
    )


def topic_like(text: str, name: str) -> str:
    """A manuscript's most characteristic terms. Phrases come first, since one word matches too many fields."""
    from ....glossary.extraction.terms import find_terms

    found = find_terms([text], analyzer(detect(text) or ENGLISH)).values()
    if not found:
        raise InputError("no terms were found to search for; give the topic in words", name)
    ranked = sorted(list(found)[: 4 * _TOPIC_TERMS], key=lambda term: " " not in term.key)
    return topic_of(term.forms[0] for term in ranked[:_TOPIC_TERMS])
