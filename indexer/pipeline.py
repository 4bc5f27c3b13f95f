"""From papers and dictionaries to an index. This is the place to start reading the indexer."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path

import msgspec
import numpy as np

from ..core.arrays import Keys, Strings
from ..core.fields import RESOURCES, Document, field_name
from ..core.memory import collector_paused, give_back, handed_over
from ..core.named_arrays import to_tables
from ..core.paper import Paper
from ..core.progress import track
from ..core.settings import ContextSettings
from ..language.analyzers import ENGLISH, analyzer
from ..store.embedded import files
from ..store.embedded.store import EmbeddedStore
from ..store.protocol import Pair, Summary
from ..store.schema.index import MIN_COUNT, Catalogue, Index, Pairs, Passages, Positions, Side
from ..store.schema.link_table import NO_PAPER, Link, LinkTable
from ..store.schema.phrasebook import Phrasebook
from ..store.schema.word_links import WordLinks, between_stems
from ..store.schema.word_list import WordList
from .alignment.keyword_pairs import pair_keywords
from .alignment.passages import align_passages
from .analysis.corpus import Corpus, assemble
from .analysis.papers import analyses
from .analysis.stream import Stream, foreignness, stream
from .lexicon.entries import Entries, find_entries
from .vectors.context import Contexts, Matrix, context_vectors, translation_matrix

_DEFAULT_CONTEXT = ContextSettings()


@dataclass(frozen=True)
class _Draft:
    """An index without its two sides, and how their context vectors are to be translated."""

    summary: Summary
    catalogue: Catalogue
    passages: Passages
    pairs: Pairs
    links: WordLinks
    translation: Matrix


@dataclass(frozen=True)
class _Counted:
    """What a side is made from."""

    positions: Positions
    entries: Entries
    contexts: Contexts


@collector_paused()
def build_index(
    papers: Iterable[Paper],
    lang: str,
    dictionary: Sequence[tuple[str, str]] = (),
    context: ContextSettings = _DEFAULT_CONTEXT,
    cache: Path | None = None,
) -> Index:
    """The index of papers in English and `lang`. Dictionary entries have the English first.

    There are three steps, and each lets go of what it read: papers become streams, streams become counts, and counts
    become lexicons and vectors.
    """
    draft, streams = _draft(sorted(papers, key=lambda paper: paper.id), lang, dictionary, context, cache)
    counted = [_count(*pair, draft.translation, context) for pair in (streams, streams[::-1])]
    del streams
    english, foreign = (_side(each, draft.translation, context) for each in handed_over(counted))
    summary = replace(draft.summary, lexicon={ENGLISH: len(english.lexicon.keys), lang: len(foreign.lexicon.keys)})
    repeated = [int((side.lexicon.counts >= MIN_COUNT).sum()) for side in (english, foreign)]
    summary = replace(summary, repeated=dict(zip((ENGLISH, lang), repeated, strict=True)))
    tables = to_tables(draft.links, "links")
    return Index(summary, draft.catalogue, (english, foreign), draft.passages, draft.pairs, tables)


def build_store(
    papers: Iterable[Paper],
    lang: str,
    dictionary: Sequence[tuple[str, str]] = (),
    context: ContextSettings = _DEFAULT_CONTEXT,
    folder: Path | None = None,
) -> EmbeddedStore:
    """A store over the index of these papers, which is kept in `folder` if there is one."""
    index = build_index(papers, lang, dictionary, context)
    if folder:
        files.save(index, folder)
    return EmbeddedStore(index)


def _draft(
    papers: Sequence[Paper],
    lang: str,
    dictionary: Sequence[tuple[str, str]],
    context: ContextSettings,
    cache: Path | None,
) -> tuple[_Draft, tuple[Stream, Stream]]:
    langs = analyzer(ENGLISH), analyzer(lang)
    phrasebook = Phrasebook.of(dictionary, langs)
    known = phrasebook.links(langs)
    corpus = assemble(papers, analyses(papers, cache), lang, {english for english, *_ in known})
    give_back()
    english, foreign = (stream(corpus, each.code, not context.drop_english_candidates) for each in langs)
    give_back()

    passages, aligned = align_passages(corpus, (english.vocabulary, foreign.vocabulary), known)
    give_back()
    links = WordLinks(
        (_word_list(english), _word_list(foreign)),
        phrasebook,
        LinkTable.of(aligned),
        between_stems(aligned, langs),
        LinkTable.of(known),
        between_stems(known, langs),
        listed=LinkTable.of([]),
    )
    pairs, listed = pair_keywords(track(corpus.documents, "Pairing keywords"), links, langs)
    links = replace(links, listed=LinkTable.of(listed))
    translation = translation_matrix(english, foreign, _bridge(known, aligned, english, foreign), context)

    summary = Summary(
        lang=lang,
        papers=len(papers),
        papers_by_lang=dict(Counter(paper.lang for paper in papers).most_common()),
        words={ENGLISH: english.length, lang: foreign.length},
        lexicon={},
        coverage=_coverage(corpus),
        keyword_pairs=len(pairs),
        passages=len(passages.cells),
        citation_links=_citation_links(corpus.documents),
        dictionary_entries=len(phrasebook.keys[0]),
    )
    draft = _Draft(summary, _catalogue(corpus.documents), passages, _pairs(pairs), links, translation)
    return draft, (english, foreign)


def _count(own: Stream, other: Stream, translation: Matrix, context: ContextSettings) -> _Counted:
    give_back()
    positions = own.positions()
    entries = find_entries(own, positions, foreignness(own, other))
    return _Counted(positions, entries, Contexts.of(own, translation, context))


def _side(counted: _Counted, translation: Matrix, context: ContextSettings) -> Side:
    give_back()
    lexicon = counted.entries.lexicon(counted.positions)
    vectors = context_vectors(counted.contexts, lexicon, counted.entries.sentences, translation, context)
    return Side(counted.positions, lexicon, vectors)


def _word_list(side: Stream) -> WordList:
    """The words of prose and of keyword lists."""
    wanted = side.word_counts > 0
    wanted[side.words[side.span("keywords")]] = True
    words, cognate_keys = (
        list(compress(column, wanted)) for column in (side.vocabulary.words, side.vocabulary.cognate_keys)
    )
    return WordList.of(words, cognate_keys, side.word_counts[wanted], list(compress(side.word_forms, wanted)))


def _bridge(known: list[Link], aligned: list[Link], english: Stream, foreign: Stream) -> Iterator[Link]:
    """What translates a context vector's word: the dictionary, or else its best alignment, or else its cognate."""
    entries = [link for link in known if link[2] >= 1]
    yield from entries
    covered = {word for _, word, *_ in entries}
    best = {link[1]: link for link in sorted(aligned, key=lambda link: link[2]) if link[2] >= 1}
    rising = np.argsort(english.word_counts, kind="stable").tolist()
    twins = {english.vocabulary.cognate_keys[word]: english.vocabulary.words[word] for word in rising}
    for word, cognate_key in zip(foreign.vocabulary.words, foreign.vocabulary.cognate_keys, strict=True):
        if word in covered:
            continue
        if word in best:
            yield best[word]
        elif word.isalpha() and len(word) > 3 and (twin := twins.get(cognate_key)):
            yield twin, word, 1, NO_PAPER


def _coverage(corpus: Corpus) -> dict[str, int]:
    documents = [document for document in corpus.documents if document.paper.lang != ENGLISH]
    fields = [field_name(resource, lang) for resource in RESOURCES for lang in (ENGLISH, corpus.lang)]
    return {field: sum(bool(document.texts(field)) for document in documents) for field in fields}


def _citation_links(documents: Sequence[Document]) -> int:
    ids = {document.paper.id for document in documents}
    return sum(reference.id in ids for document in documents for reference in document.paper.references)


def _catalogue(documents: Sequence[Document]) -> Catalogue:
    papers = [document.paper for document in documents]
    return Catalogue(
        Strings.of(map(msgspec.json.encode, documents)),
        np.array([paper.year or 0 for paper in papers], np.int64),
        Strings.of(paper.id for paper in papers),
        Strings.of(paper.lang for paper in papers),
        Strings.of(paper.doi for paper in papers),
        Strings.of(paper.source for paper in papers),
        Strings.of(paper.country for paper in papers),
        Strings.of("\n".join(paper.authors) for paper in papers),
    )


def _pairs(pairs: Sequence[Pair]) -> Pairs:
    return Pairs(
        np.array([pair.paper for pair in pairs], np.int32),
        (Strings.of(pair.forms[0] for pair in pairs), Strings.of(pair.forms[1] for pair in pairs)),
        (Keys.of([pair.keys[0] for pair in pairs]), Keys.of([pair.keys[1] for pair in pairs])),
        np.array([pair.confidence for pair in pairs]),
    )
