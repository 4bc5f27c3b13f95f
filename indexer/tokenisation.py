"""The stage that tokenises a batch, and writes all that is counted in one batch alone."""

from collections import Counter
from collections.abc import Sequence

from ..core.fields import RESOURCES, Document, field_name
from ..language.analyzers import ENGLISH
from ..store.protocol import Summary
from ..store.schema.segment import Catalogue
from .alignment.passages import ParallelTexts
from .analysis.catalogue import catalogue_of
from .analysis.papers import documents_of
from .analysis.stream import Stream, stream
from .analysis.tokens import TokenCounts
from .job import SIDES, Batch, Job
from .lexicon.phrases import PhraseCounts


def tokenise(job: Job, batch: Batch) -> Summary:
    """Tokenises one batch, and returns its share of the index's summary."""
    documents = documents_of(job, batch)
    streams = [stream(documents, job.langs, side, not job.context.drop_english_candidates) for side in SIDES]
    for side, own in enumerate(streams):
        job.write(f"tokens.{side}.{batch}", TokenCounts.of(own, batch.sign))
        job.write(f"phrases.{side}.{batch}", PhraseCounts.of(own, counted=batch.sign > 0))
        job.write(f"stream.{side}.{batch}", own)
    if batch.sign > 0:
        linked = job.read(Catalogue, f"linked.{batch}")
        job.write(f"catalogue.{batch}", catalogue_of(documents, linked.origins, linked.cites))
        job.write(f"positions.{batch}", tuple(own.positions() for own in streams))
        job.write(f"parallel.{batch}", ParallelTexts.of(documents, (streams[0], streams[1])))
    return _summary(documents, streams, job.lang)


def _summary(documents: Sequence[Document], streams: Sequence[Stream], lang: str) -> Summary:
    foreign = [document for document in documents if document.paper.lang != ENGLISH]
    fields = [field_name(resource, code) for resource in RESOURCES for code in (ENGLISH, lang)]
    return Summary(
        lang=lang,
        papers=len(documents),
        papers_by_lang=dict(Counter(document.paper.lang for document in documents)),
        words={ENGLISH: streams[0].length, lang: streams[1].length},
        lexicon={},
        coverage={field: sum(bool(document.texts(field)) for document in foreign) for field in fields},
        keyword_pairs=0,
        passages=0,
        citation_links=sum(bool(each.id) for document in documents for each in document.paper.references),
        dictionary_entries=0,
    )
