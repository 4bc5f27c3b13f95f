"""The texts that papers give in both languages, aligned word by word."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Floats, Ints, Strings, find, pack
from ...core.fields import field_name
from ...language.analyzers import ENGLISH, Role
from ...language.cognates import paired_likeness
from ...store.schema.index import SLOTS, Passages
from ...store.schema.link_table import NO_PAPER, Link
from ..analysis.corpus import Corpus
from ..analysis.stream import Vocabulary
from .hmm import Bitext, align

_PARALLEL = ("title", "abstract", "parentheses")
_LONGEST = 600  # Words and marks of a passage that are aligned. Only a misread abstract is longer.
_WEAKEST_COUNT = 0.1

Vocabularies = tuple[Vocabulary, Vocabulary]


def align_passages(
    corpus: Corpus, vocabularies: Vocabularies, dictionary: Sequence[Link]
) -> tuple[Passages, list[Link]]:
    """The passages, and the links between words that aligning them taught."""
    cells, texts, keys, places, bitexts = [], [], [], [], []
    for cell, pair in _parallel_texts(corpus):
        english_keys, english, english_places = _read(vocabularies[0], corpus.tokens[pair[0]])
        foreign_keys, foreign, foreign_places = _read(vocabularies[1], corpus.tokens[pair[1]])
        if len(english_places) and len(foreign_places):
            cells.append(cell)
            texts.append(pair)
            keys.append((english_keys, foreign_keys))
            places.append((english_places, foreign_places))
            bitexts.append((english, foreign))

    # Lemmas are aligned, so that an adjective's genders share their evidence. Links are then counted between keys.
    lemmas = [(vocabularies[0].lemma_of[english], vocabularies[1].lemma_of[foreign]) for english, foreign in bitexts]
    alignment = align(lemmas, lambda english, foreign: _prior(vocabularies, dictionary, english, foreign))
    learned = _learned(alignment.links, bitexts, vocabularies)
    for links, (english_places, foreign_places) in zip(alignment.links, places, strict=True):
        links["english"], links["foreign"] = english_places[links["english"]], foreign_places[links["foreign"]]
    passages = Passages(
        np.array(cells, np.int64),
        (Strings.of(pair[0] for pair in texts), Strings.of(pair[1] for pair in texts)),
        (Strings.of(pair[0] for pair in keys), Strings.of(pair[1] for pair in keys)),
        Strings.of(links.tobytes() for links in alignment.links),
    )
    return passages, learned


def _learned(links: Sequence[NDArray[np.void]], bitexts: Sequence[Bitext], vocabularies: Vocabularies) -> list[Link]:
    """The expected number of links between each pair of words."""
    if not links:
        return []
    pairs = [pack(e[own["english"]], f[own["foreign"]]) for own, (e, f) in zip(links, bitexts, strict=True)]
    every = np.concatenate(links)
    codes, inverse = np.unique(np.concatenate(pairs), return_inverse=True)
    counts = np.bincount(inverse, np.sqrt(every["from_foreign"].astype(np.float32) * every["from_english"]))
    kept = counts > _WEAKEST_COUNT
    columns = [column[kept].tolist() for column in (codes >> 32, codes & 0xFFFFFFFF, counts)]
    english, foreign = (vocabulary.words for vocabulary in vocabularies)
    return [(english[e], foreign[f], count, NO_PAPER) for e, f, count in zip(*columns, strict=True)]


def _parallel_texts(corpus: Corpus) -> Iterator[tuple[int, tuple[str, str]]]:
    for resource in _PARALLEL:
        for document in corpus.documents:
            english, foreign = (document.texts(field_name(resource, lang)) for lang in (ENGLISH, corpus.lang))
            cell = SLOTS[resource] * len(corpus.documents) + document.number
            yield from ((cell, pair) for pair in zip(english, foreign, strict=False) if pair[0] != pair[1])


def _read(vocabulary: Vocabulary, tokens: Ints) -> tuple[str, Ints, Ints]:
    """The keys of a text's words and marks, and the words that are aligned, with their places among those."""
    tokens = vocabulary.numbers[tokens[:-1]]
    tokens = tokens[vocabulary.role_of[tokens] <= Role.BREAK]
    words, places = vocabulary.word_of[tokens], np.flatnonzero(vocabulary.role_of[tokens[:_LONGEST]] == Role.WORD)
    return " ".join(map(vocabulary.words.__getitem__, words.tolist())), words[places], places


def _prior(vocabularies: Vocabularies, dictionary: Sequence[Link], english: Ints, foreign: Ints) -> Floats:
    """What spelling and the dictionary say of each pair of words. The pairs come sorted."""
    prior = paired_likeness(vocabularies[0].cognate_keys, english, vocabularies[1].cognate_keys, foreign) ** 2
    first, second = (dict(zip(v.words, v.lemma_of.tolist(), strict=True)) for v in vocabularies)
    known = {first[e] << 32 | second[f]: weight for e, f, weight, _ in dictionary if e in first and f in second}
    rows = find(pack(english, foreign), np.array(list(known), np.int64))
    prior[rows[rows >= 0]] += 0.7 * np.array(list(known.values()), np.float32)[rows >= 0]
    return np.minimum(prior, 1)
