"""Tasks that make a stored glossary, or translate one again."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pydantic import Field

from ....language.analyzers import ENGLISH
from ....language.names import primary_language
from ...project import Project
from ...services.glossaries.making import read_manuscript, source_of
from ...services.glossaries.stored import GlossaryStore, StoredGlossary
from ..errors import NotFoundError
from ..jobs import Context, Outcome, Task
from ..models import DetectedField
from ..uploads import Uploads
from ..views import as_made, scope_of


class GlossaryTask(Task):
    """A glossary to make and store. With neither file, it is the term base of the whole corpus."""

    kind = "glossary"

    manuscript: str | None = Field(None, description="The upload of a text to find the terms of.")
    terms: str | None = Field(None, description="The upload of a list or sheet of terms: only these are translated.")
    title: str = Field("", max_length=200, description="Its name; by default, one that names the file.")
    source: DetectedField = None

    def name(self, uploads: Uploads) -> str:
        names = [uploads.path(id).name for id in (self.manuscript, self.terms) if id]
        return f"Making a glossary of {' and '.join(names) or 'the whole corpus'}"

    def run(self, context: Context) -> Outcome:
        manuscript, terms = (context.uploads.path(id) if id else None for id in (self.manuscript, self.terms))
        stored = make_glossary(context.project, manuscript, None, terms, self.source, self.title.strip())
        return Outcome(f"{stored.title}: {stored.terms:,} terms.", glossary=stored.id)


class RefreshTask(Task):
    """A stored glossary to translate again, after the corpus has changed."""

    kind = "refresh"

    glossary: str = Field(description="Its id.")

    def name(self, uploads: Uploads) -> str:
        return "Translating a glossary again"

    def run(self, context: Context) -> Outcome:
        store = GlossaryStore(context.project.folder)
        stored = find_glossary(store, self.glossary)
        store.lines(stored, as_made(context.project, stored.scope).workspace.reviewed(), refresh=True)
        return Outcome(f"{stored.title} is up to date.", glossary=stored.id)


def make_glossary(
    project: Project,
    manuscript: str | Path | None,
    data: bytes | None,
    terms: Path | Sequence[str] | None,
    source: str | None,
    title: str,
) -> StoredGlossary:
    """Makes a glossary as `Project.glossary` does, and stores it with its manuscript."""
    text = read_manuscript(manuscript, data) if manuscript else None
    source = primary_language(source or "") or source_of(project.workspace, text, str(manuscript), terms)
    if source != ENGLISH:  # `to` says where English goes. Any other language goes into English.
        project = project.using(to=ENGLISH)
    glossary = project.glossary(manuscript, text=text, terms=terms, source=source)
    scope = replace(scope_of(project), to=glossary.target if source == ENGLISH else source)
    named = replace(glossary, title=title or glossary.title)
    return GlossaryStore(project.folder).add(named, text or "", scope, project.workspace.for_source(source).reviewed())


def find_glossary(store: GlossaryStore, id: str) -> StoredGlossary:
    """The stored glossary with this id."""
    if stored := store.get(id):
        return stored
    raise NotFoundError(
        "the project holds no such glossary. If it was deleted, make it again: your decisions are kept."
    )
