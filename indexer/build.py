"""From papers and dictionaries to an index. This is the place to start reading the indexer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from ..core.arrays import Keys, Strings
from ..core.fields import RESOURCES, Document, field_name
from ..core.language import ENGLISH, language
from ..core.paper import Paper
from ..core.progress import track
from ..core.settings import ContextSettings
from ..core.tables import to_tables
from ..store.embedded.index import Catalogue, Index, Pairs, Side
from ..store.protocol import Pair, Summary
from .analysis import analyses
from .cognates import WordList
from .context import context_vectors, translation_matrix
from .corpus import Corpus, assemble
from .keywords import pair_keywords
from .lexicon import build_lexicon
from .link_table import Link, LinkTable
from .passages import align_passages
from .stream import Stream, foreignness, stream
from .word_links import Phrasebook, WordLinks, between_stems


def build_index(
    papers: Sequence[Paper],
    lang: str,
    dictionary: Sequence[tuple[str, str]] = (),
    context: ContextSettings = ContextSettings(),  # noqa: B008 (frozen)
    cache: Path | None = None,
) -> Index:
    """The index of papers in English and `lang`. Dictionary entries have the English first."""
    langs = language(ENGLISH), language(lang)
    phrasebook = Phrasebook.of(dictionary, langs)
    known = phrasebook.links(langs)
    papers = sorted(papers, key=lambda paper: paper.id)
    corpus = assemble(papers, analyses(papers, cache), lang, {english for english, *_ in known})
    english, foreign = (stream(corpus, each.code, not context.drop_english_candidates) for each in langs)

    passages, aligned = align_passages(corpus, (english.vocabulary, foreign.vocabulary), known)
    corpus = replace(corpus, tokens=None)  # type: ignore[arg-type]
    links = WordLinks(
        (_word_list(english), _word_list(foreign)),
        phrasebook,
        LinkTable.of(aligned),
        between_stems(aligned, langs),
        LinkTable.of(known),
        between_stems(known, langs),
        LinkTable.of([]),
    )
    pairs, listed = pair_keywords(track(corpus.documents, "Pairing keywords"), links, langs)
    links = replace(links, listed=LinkTable.of(listed))

    translation = translation_matrix(english, foreign, _bridge(known, aligned, english, foreign), context)
    sides = []
    for own, other in track([(english, foreign), (foreign, english)], "Finding phrases"):
        lexicon, sentences = build_lexicon(own, foreignness(own, other))
        sides.append(Side(own.positions(), lexicon, context_vectors(own, lexicon, sentences, translation, context)))

    summary = Summary(
        lang,
        len(papers),
        dict(Counter(paper.lang for paper in papers).most_common()),
        {side.vocabulary.language.code: side.length for side in (english, foreign)},
        {each.code: len(side.lexicon.keys) for each, side in zip(langs, sides, strict=True)},
        _coverage(corpus),
        len(pairs),
        len(passages.cells),
        _citation_links(corpus.documents),
        len(phrasebook.keys[0]),
    )
    tables = to_tables(links, "links")
    return Index(summary, _catalogue(corpus.documents), (sides[0], sides[1]), passages, _pairs(pairs), tables)


def _word_list(side: Stream) -> WordList:
    words = np.flatnonzero(
        (side.word_counts > 0) | np.isin(np.arange(len(side.word_counts)), side.words[side.within("keywords")])
    )
    return WordList.of(
        side.vocabulary.language, [side.vocabulary.words[word] for word in words], side.word_counts[words]
    )


def _bridge(known: list[Link], aligned: list[Link], english: Stream, foreign: Stream) -> Iterator[Link]:
    """What context vectors are translated through: the dictionary, and for a word that it lacks, the next best thing."""
    entries = [link for link in known if link[2] >= 1]
    yield from entries
    covered = {word for _, word, *_ in entries}
    best = {link[1]: link for link in sorted(aligned, key=lambda link: link[2]) if link[2] >= 1}
    by_frequency = [english.vocabulary.words[word] for word in np.argsort(english.word_counts, kind="stable")]
    sounds = {english.vocabulary.language.sound(word): word for word in by_frequency}
    for word in foreign.vocabulary.words:
        if word in covered:
            continue
        if word in best:
            yield best[word]
        elif word.isalpha() and len(word) > 3 and (twin := sounds.get(foreign.vocabulary.language.sound(word))):
            yield twin, word, 1, -1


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
        Strings.of("\n".join(paper.authors) for paper in papers),
    )


def _pairs(pairs: Sequence[Pair]) -> Pairs:
    return Pairs(
        np.array([pair.paper for pair in pairs], np.int32),
        (Strings.of(pair.forms[0] for pair in pairs), Strings.of(pair.forms[1] for pair in pairs)),
        (Keys.of([pair.keys[0] for pair in pairs]), Keys.of([pair.keys[1] for pair in pairs])),
        np.array([pair.confidence for pair in pairs]),
    )
