"""The first stages, which turn papers into documents: each paper alone, and then the links between them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

import msgspec

from ...core.arrays import Ints, Strings
from ...core.fields import Document, field_name
from ...core.paper import Paper
from ...language.analyzers import ENGLISH
from ...language.detection import detect
from ...store.schema.segment import Catalogue
from ..citations.links import Bibliography, CitablePapers, id_key
from ..citations.references import complete
from ..job import Batch, Job
from .catalogue import catalogue_of, catalogues, citing, known_as, lookup_of
from .english import EnglishEvidence, EnglishTest
from .parentheses import glosses, running_texts

Fields = dict[str, list[str]]


@dataclass(frozen=True)
class Papers:
    """A batch as the build is given it."""

    documents: Strings  # As JSON.
    origins: Ints

    def decoded(self) -> list[Document]:
        """The documents."""
        return [msgspec.json.decode(self.documents.raw(row), type=Document) for row in range(len(self.documents))]


def analyse(job: Job, batch: Batch) -> None:
    """Completes each paper's references, and counts what tells English from the other language."""
    given = job.read(Papers, f"papers.{batch}")
    documents = given.decoded()
    papers = [document.paper for document in documents]
    job.write(f"english.{batch}", EnglishEvidence.of(papers, job.lang))
    # Other batches read these for their citations, so the long texts are left out.
    brief = [replace(complete(paper), text="", abstract={}, mentions=(), segments=()) for paper in papers]
    documents = [replace(document, paper=paper) for document, paper in zip(documents, brief, strict=True)]
    job.write(f"analysed.{batch}", catalogue_of(documents, given.origins))


def link(job: Job, batch: Batch) -> None:
    """Resolves each reference among all the index's papers, and gives the citing paper the titles that it cites."""
    catalogue = job.read(Catalogue, f"analysed.{batch}")
    documents = [catalogue.document(row) for row in range(len(catalogue.numbers))]
    bibliographies = [Bibliography(document.paper) for document in documents]
    keys = [bibliography.join_keys() for bibliography in bibliographies]
    citable = CitablePapers(known_as(catalogues(job, "analysed"), set().union(*keys), job.tombstones))
    linked = []
    for document, bibliography, own_keys in zip(documents, bibliographies, keys, strict=True):
        paper = bibliography.resolved(citable)
        own_keys.update(id_key(reference.id) for reference in paper.references if reference.id)
        linked.append(replace(document, paper=paper, derived=_frozen(_cited_titles(paper, citable))))
    job.write(f"linked.{batch}", catalogue_of(linked, catalogue.origins, lookup_of(keys)))


def documents_of(job: Job, batch: Batch) -> list[Document]:
    """The batch's papers whole, with the fields that citations and parentheses bring them."""
    given = job.read(Papers, f"papers.{batch}").decoded()
    if batch.sign < 0:  # These come from the index.
        return given
    linked = job.read(Catalogue, f"linked.{batch}")
    derived: dict[str, Fields] = {document.paper.id: defaultdict(list) for document in given}
    citers = citing(catalogues(job, "linked"), map(id_key, derived), job.tombstones)
    _add_citations(derived, sorted((replace(each.paper, text="") for each in citers), key=lambda paper: paper.id))
    _add_glosses(job, derived, [document.paper for document in given])
    documents = []
    for row, document in enumerate(given):
        own = linked.document(row)
        paper = replace(document.paper, references=own.paper.references)
        documents.append(replace(document, paper=paper, derived=own.derived | _frozen(derived[paper.id])))
    return documents


def _cited_titles(paper: Paper, citable: CitablePapers) -> Fields:
    fields: Fields = defaultdict(list)
    for reference in paper.references:
        titles = {lang: reference.title} if reference.title and (lang := detect(reference.title)) else {}
        for lang, title in (titles | (citable.titles(reference.id) if reference.id else {})).items():
            fields[field_name("cited_titles", lang)].append(title)
    return fields


def _add_citations(derived: dict[str, Fields], citers: Iterable[Paper]) -> None:
    for paper in citers:
        for reference in paper.references:
            if reference.id and reference.id in derived:
                fields = derived[reference.id]
                fields[field_name("citation_summary", paper.lang)] += reference.contexts
                for lang, title in paper.title.items():
                    fields[field_name("citing_titles", lang)].append(title)


def _add_glosses(job: Job, derived: dict[str, Fields], papers: Iterable[Paper]) -> None:
    is_english = EnglishTest(job.read(list[EnglishEvidence], "word_counts"), job.lang, job.dictionaries().words)
    acronyms = job.read(dict[str, str], "acronyms")
    for paper in papers:
        for gloss in glosses(running_texts(paper, job.lang), job.lang, acronyms, is_english):
            derived[paper.id][field_name("parentheses", ENGLISH)].append(gloss.inside)
            derived[paper.id][field_name("parentheses", job.lang)].append(gloss.before)


def _frozen(fields: Fields) -> dict[str, tuple[str, ...]]:
    return {field: tuple(texts) for field, texts in fields.items()}
