"""The texts that papers give in both languages, aligned word by word."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import sparse

from ...core.arrays import Ints, Ragged, Strings, offsets_of
from ...language.analyzers import ENGLISH, Role
from ...language.cognates import paired_likeness
from ...store.schema.index import LINK, SLOTS, Passages
from ...store.schema.link_table import NO_PAPER, Link
from ..analysis.corpus import Corpus
from ..analysis.stream import Vocabulary
from . import hmm

_PARALLEL = ("title", "abstract", "parentheses", "segments")
_LONGEST = 600  # Words and marks of a passage that are aligned. Only a misread abstract is longer.
_WEAKEST_COUNT = 0.1

Vocabularies = tuple[Vocabulary, Vocabulary]


def align_passages(
    corpus: Corpus, vocabularies: Vocabularies, dictionary: Sequence[Link]
) -> tuple[Passages, list[Link]]:
    """The passages, and the links between words that aligning them taught."""
    cells, texts, keys, places, bitexts = [], [], [], [], []
    for cell, pair in _parallel_texts(corpus):
        english_keys, english, english_places = _read(vocabularies[0], corpus.tokens[ENGLISH, pair[0]])
        foreign_keys, foreign, foreign_places = _read(vocabularies[1], corpus.tokens[corpus.lang, pair[1]])
        if len(english_places) and len(foreign_places):
            cells.append(cell)
            texts.append(pair)
            keys.append((english_keys, foreign_keys))
            places.append((english_places, foreign_places))
            bitexts.append((english, foreign))

    # Lemmas are aligned, so that an adjective's genders share their evidence. Links are then counted between keys.
    lemmas = [(vocabularies[0].lemma_of[english], vocabularies[1].lemma_of[foreign]) for english, foreign in bitexts]
    links = _train((_ragged(lemmas, 0), _ragged(lemmas, 1)), vocabularies, dictionary)
    counts = _counts(links, (_ragged(bitexts, 0), _ragged(bitexts, 1)), vocabularies).tocoo()
    columns = [column[counts.data > _WEAKEST_COUNT].tolist() for column in (*counts.coords, counts.data)]
    words = vocabularies[0].words, vocabularies[1].words
    learned = [(words[0][e], words[1][f], count, NO_PAPER) for e, f, count in zip(*columns, strict=True)]
    packed, strong = np.empty(len(links.text), LINK), np.maximum(links.from_foreign, links.from_english) > 0.08
    packed["english"], packed["foreign"] = links.words((_ragged(places, 0), _ragged(places, 1)))
    packed["from_foreign"], packed["from_english"] = links.from_foreign, links.from_english
    bounds = np.searchsorted(links.text[strong], np.arange(len(cells) + 1)) * LINK.itemsize
    passages = Passages(
        np.array(cells, np.int64),
        (Strings.of(pair[0] for pair in texts), Strings.of(pair[1] for pair in texts)),
        (Strings.of(pair[0] for pair in keys), Strings.of(pair[1] for pair in keys)),
        Strings(bounds, packed[strong].view(np.uint8)),
    )
    return passages, learned


def _ragged(pairs: Sequence[tuple[Ints, Ints]], side: int) -> Ragged:
    rows = [pair[side] for pair in pairs]
    return Ragged(offsets_of(list(map(len, rows))), np.concatenate([np.empty(0, np.int32), *rows]))


def _train(bitexts: hmm.Bitexts, vocabularies: Vocabularies, dictionary: Sequence[Link]) -> hmm.Links:
    guess = hmm.first_guess(bitexts, (vocabularies[0].cognate_keys, vocabularies[1].cognate_keys))
    known, counts, jumps = _prior(vocabularies, dictionary, guess), guess.tocsr(), np.zeros((2, hmm.JUMPS))
    english, foreign = (np.bincount(bitexts[side].values, minlength=guess.shape[side]) * 1.0 for side in (0, 1))
    for _ in range(hmm.ROUNDS):
        links = hmm.decode(bitexts, counts + known, (english, foreign), np.array([english.sum(), foreign.sum()]), jumps)
        counts, jumps = _counts(links, bitexts, vocabularies), links.jumps()
    return links


def _counts(links: hmm.Links, bitexts: hmm.Bitexts, vocabularies: Vocabularies) -> hmm.Table:
    """The expected number of links between each pair of words."""
    return hmm.Table((links.agreement, links.words(bitexts)), (len(vocabularies[0].words), len(vocabularies[1].words)))


def _parallel_texts(corpus: Corpus) -> Iterator[tuple[int, tuple[str, str]]]:
    for resource in _PARALLEL:
        for document in corpus.documents:
            cell = SLOTS[resource] * len(corpus.documents) + document.number
            yield from ((cell, pair) for pair in document.parallel(resource, corpus.lang))


def _read(vocabulary: Vocabulary, tokens: Ints) -> tuple[str, Ints, Ints]:
    """The keys of a text's words and marks, and the words that are aligned, with their places among those."""
    tokens = vocabulary.numbers[tokens[:-1]]
    tokens = tokens[vocabulary.role_of[tokens] <= Role.BREAK]
    words, places = vocabulary.word_of[tokens], np.flatnonzero(vocabulary.role_of[tokens[:_LONGEST]] == Role.WORD)
    return " ".join(map(vocabulary.words.__getitem__, words.tolist())), words[places], places


def _prior(vocabularies: Vocabularies, dictionary: Sequence[Link], guess: sparse.coo_array) -> hmm.Table:
    """What spelling and the dictionary say of each pair of words, as a number of sightings."""
    english, foreign = guess.coords
    alike = paired_likeness(vocabularies[0].cognate_keys, english, vocabularies[1].cognate_keys, foreign) ** 2
    first, second = (dict(zip(v.words, v.lemma_of.tolist(), strict=True)) for v in vocabularies)
    known = {(first[e], second[f]): weight for e, f, weight, _ in dictionary if e in first and f in second}
    rows, columns = np.array(list(known), np.int32).reshape(-1, 2).T
    prior = hmm.Table((alike, guess.coords), guess.shape)
    prior += hmm.Table((0.7 * np.array(list(known.values())), (rows, columns)), guess.shape)
    prior.data = 1.5 * np.minimum(prior.data, 1)
    return prior
