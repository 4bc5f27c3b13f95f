"""Tasks that change the corpus."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from ....core.errors import Problem, ProjectError
from ....ingest.sources.download import public_addresses_only
from ....language.analyzers import analyzer
from ....language.names import primary_language
from ... import sample
from ...project import COLLECT_LIMIT, Project
from ...services.indexing.dictionaries import fetch_dictionary
from ...services.indexing.status import IndexReport
from ..jobs import Context, Outcome, Task
from ..origins import files_of, name_of
from ..uploads import Uploads

Language = Annotated[
    str | None, Field(description="The papers' language besides English. One that the project lacks is added to it.")
]


class IndexTask(Task):
    """Files to add. With none, the index is brought up to date."""

    kind, changes_corpus = "index", True

    papers: list[str] = Field([], max_length=10_000, description="Uploads of papers, memories, or zips of them.")
    dictionaries: list[str] = Field([], max_length=100, description="Uploads of dictionaries.")
    lang: Language = None
    encoding: str = Field("", description="That of the text files that are not in Unicode, such as `gb18030`.")
    sample: bool = Field(False, description="Whether to add the invented sample papers and their dictionary.")
    rebuild: bool = Field(False, description="Whether to build the index even if nothing changed.")

    def name(self, uploads: Uploads) -> str:
        names = ["the sample"] * self.sample + [uploads.path(id).name for id in (*self.papers, *self.dictionaries)]
        return f"Adding {_listed(names)}" if names else "Updating the index"

    def run(self, context: Context) -> Outcome:
        papers = [*map(context.uploads.path, self.papers), *[sample.PAPERS] * self.sample]
        dictionaries = [*map(context.uploads.path, self.dictionaries), *[sample.DICTIONARY] * self.sample]
        langs = _with(context.project, self.lang)
        report = context.project.index(papers, dictionaries, lang=langs, rebuild=self.rebuild, encoding=self.encoding)
        return _outcome(_counts(report.added, report.changed, report.unchanged) if papers else "", report)


class RemoveTask(Task):
    """What to take out of the corpus."""

    kind, changes_corpus = "remove", True

    papers: list[str] = Field([], max_length=10_000, description="The ids of papers.")
    files: list[str] = Field([], max_length=10_000, description="Files or addresses, as `/contents` gives them.")
    dictionaries: list[str] = Field([], max_length=100, description="The names of dictionaries.")

    def name(self, uploads: Uploads) -> str:
        return f"Removing {_listed([*self.papers, *map(name_of, self.files), *self.dictionaries])}"

    def run(self, context: Context) -> Outcome:
        files = files_of(set(self.files), context.project.contents().files)
        report = context.project.remove(self.papers, files=files, dictionaries=self.dictionaries)
        return Outcome(_size(report), report.problems)


class HarvestTask(Task):
    """A journal or repository to fetch the records of."""

    kind, changes_corpus = "harvest", True

    url: str = Field(min_length=1, description="Its home page, its OAI-PMH address, or its ISSN in SciELO.")
    sets: list[str] = Field([], max_length=100, description="Only these OAI-PMH sets.")
    full: bool = Field(False, description="Whether to fetch every record again, and not only what changed.")
    lang: Language = None

    def name(self, uploads: Uploads) -> str:
        return f"Fetching {self.url}"

    def run(self, context: Context) -> Outcome:
        project, langs = context.project, _with(context.project, self.lang)
        got = project.harvest(self.url.strip(), self.sets, full=self.full, public_only=context.public_only)
        if not (got.complete or got.added or got.changed or got.unchanged):
            raise ProjectError("\n".join(problem.brief for problem in got.problems))
        rest = "" if got.complete else " Not all has arrived; fetching it again goes on from there."
        counts = _counts(got.added, got.changed, got.unchanged) + rest
        return _outcome(counts, project.index(lang=langs), got.problems)


class CollectTask(Task):
    """A topic to fetch papers on, from open services."""

    kind, changes_corpus = "collect", True

    topic: str = Field(min_length=1, description="Words of the field. They are all that the services are sent.")
    lang: Language = None
    limit: int = Field(COLLECT_LIMIT, ge=1, le=100_000, description="Records from each service.")
    services: list[str] = Field([], max_length=10, description="Only these of `hal`, `pubmed` and `doaj`.")

    def name(self, uploads: Uploads) -> str:
        return f"Collecting papers on “{self.topic}”"

    def run(self, context: Context) -> Outcome:
        report = context.project.collect(self.topic, self.lang, limit=self.limit, services=self.services)
        gave = (
            f"{each.service}: {each.kept:,} kept of {each.fetched:,}; in both languages {each.titles:,} titles, "
            f"{each.abstracts:,} abstracts and {each.keywords:,} keyword lists."
            for each in report.services
        )
        return _outcome(" ".join([*gave, report.advice]).strip(), report.index, report.problems)


class DictionaryTask(Task):
    """Asks for FreeDict's dictionary of the project's language."""

    kind, changes_corpus = "dictionary", True

    def name(self, uploads: Uploads) -> str:
        return "Fetching a dictionary from FreeDict"

    def run(self, context: Context) -> Outcome:
        with public_addresses_only(context.public_only):
            fetched = fetch_dictionary(context.project.folder, context.project.language())
        about = f"{fetched.dictionary.name}: {len(fetched.dictionary.entries):,} entries. Licence: {fetched.licence}"
        return _outcome(about, context.project.index(), fetched.problems)


def _with(project: Project, lang: str | None) -> list[str] | None:
    """The project's languages with `lang` added. A project whose papers were all removed keeps only `lang`."""
    kept = project.settings.langs if project.contents().files else ()
    return list(dict.fromkeys([*kept, primary_language(lang)])) if lang else None


def _outcome(summary: str, report: IndexReport, earlier: Sequence[Problem] = ()) -> Outcome:
    """The outcome of adding papers. If the project still has none, it raises an error that lists the problems."""
    problems = (*earlier, *report.problems)
    if report.summary is None:
        raise ProjectError(
            "\n".join(["no paper was found.", *filter(None, [summary]), *(p.brief for p in problems[:20])])
        )
    return Outcome(f"{summary} {_size(report)}".strip(), problems, other_languages=report.other_languages)


def _counts(added: int, changed: int, unchanged: int) -> str:
    return f"Papers: {added:,} new, {changed:,} changed, {unchanged:,} known already."


def _size(report: IndexReport) -> str:
    if report.summary and report.others:
        sizes = (f"{each.papers:,} for {analyzer(each.lang).name}" for each in (report.summary, *report.others))
        return f"The corpus now has papers: {', '.join(sizes)}."
    papers = report.summary.papers if report.summary else 0
    return f"The corpus now has {papers:,} paper{'s' * (papers != 1)}."


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1:,} more"
