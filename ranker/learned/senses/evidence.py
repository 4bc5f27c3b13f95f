"""The evidence for each sense of a term in its sentence: aligned passages, collocations and topics."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, product
from math import log, log1p
from operator import itemgetter
from typing import Self

import numpy as np

from ....core.arrays import Floats
from ....core.fields import PROSE_RESOURCES
from ....language.analyzers import BREAK
from ....store.protocol import ClueSearch, Passage, Store
from ...alignments import aligned_terms
from ...terms import Direction
from ..candidate_batch import CandidateBatch
from ..candidate_set import SENSE_MEASURES, CandidateSet
from .sentence import WIDTH, Place, locate

SENSES = 12  # The lemmas that are weighed for each term.
_TERM_PASSAGES = 80
_SENSE_PASSAGES = 20
_OCCURRENCES = 2  # Of a word in one passage.
_TOPIC_WORDS = 6
_TRANSLATIONS = 3  # Of each word of the sentence.
_LINKED = 0.3
_SMOOTHING = 60  # μ, in the weights of `Place.window`.


@dataclass
class _Profile:
    """The source-language surroundings of one translation, summed over its aligned uses."""

    uses: int = 0
    words: dict[str, float] = field(default_factory=dict)
    neighbours: dict[tuple[int, str], int] = field(default_factory=dict)


@dataclass(frozen=True)
class _Question:
    """A term in its sentence. Each sense is the rows of the candidates that share a lemma, the likeliest first."""

    pool: CandidateSet
    place: Place
    senses: list[list[int]]
    verbs: Floats  # See `CandidateBatch.verbs`.

    @classmethod
    def of(cls, pool: CandidateSet, place: Place) -> Self:
        batch = CandidateBatch([pool])
        return cls(pool, place, senses_of(batch), batch.verbs)


def with_senses(store: Store, direction: Direction, pools: Sequence[CandidateSet]) -> list[CandidateSet]:
    """The candidate sets, with `senses` measured for each one-word term that its sentence holds."""
    questions = {
        i: _Question.of(pool, found[0])
        for i, pool in enumerate(pools)
        if pool.candidates and (found := locate(pool.parsed.term, direction.source))
    }
    if not questions:
        return list(pools)
    asked, measured = list(questions.values()), list(pools)
    parts = (measure(store, direction, asked) for measure in (_aligned_uses, _collocations, _topics))
    for (i, question), *rows in zip(questions.items(), *parts, strict=True):
        measures = np.zeros((len(SENSE_MEASURES), len(question.pool.candidates)), np.float32)
        for sense, values in zip(question.senses, np.hstack(rows), strict=True):
            measures[:, sense] = np.array([1, *values])[:, None]
        measured[i] = replace(question.pool, senses=measures)
    return measured


def senses_of(batch: CandidateBatch) -> list[list[int]]:
    """The rows of a term's `SENSES` likeliest lemmas: single words, and phrases that a dictionary or papers pair."""
    lemma, senses = batch.direction.target.lemma, defaultdict[str, list[int]](list)
    for row in batch.shortlist:
        key = batch.candidates[row].key
        if " " not in key or batch.in_dictionary[row] or batch.pairings[row] > 1 or not senses:
            senses[lemma(key)].append(row)
    return list(senses.values())[:SENSES]


def _aligned_uses(store: Store, direction: Direction, questions: Sequence[_Question]) -> Iterator[Floats]:
    """Shape (senses, 8): how well the sentence fits each sense's uses as the term's translation, and all its uses."""
    terms = sorted({each.pool.parsed.key for each in questions})
    words = sorted({each.pool.candidates[sense[0]].key for each in questions for sense in each.senses})
    words = [word for word in words if " " not in word]
    of_terms = {
        term: _profiles(aligned_places(passages, direction.side, term), direction)
        for term, passages in zip(terms, store.passages(direction.source.code, terms, _TERM_PASSAGES), strict=True)
    }
    of_words = {
        word: _profiles((link[::-1] for link in aligned_places(passages, 1 - direction.side, word)), direction).get(
            word
        )
        for word, passages in zip(words, store.passages(direction.target.code, words, _SENSE_PASSAGES), strict=True)
    }
    for each in questions:
        pool, rows = each.pool, []
        for sense in each.senses:
            own = [profile for word, profile in of_terms[pool.parsed.key].items() if _is_form(word, sense[0], each)]
            general = of_words.get(pool.candidates[sense[0]].key)
            rows.append([*_fit(each, own, store), *_fit(each, [general] if general else [], store)])
        yield np.array(rows)


def aligned_places(
    passages: Sequence[Passage], side: int, word: str, least: float = _LINKED
) -> Iterator[tuple[Place, Place]]:
    """Each use of a word on one side of the passages, with the word that it is most strongly aligned with."""
    for term in aligned_terms(passages, word, side, _OCCURRENCES):
        _, position, weight = max(term.links, key=itemgetter(2), default=(0, 0, 0))
        if weight >= least:
            yield Place(term.passage.keys[side].split(" "), term.start), Place(term.words, position)


def _profiles(links: Iterable[Sequence[Place]], direction: Direction) -> dict[str, _Profile]:
    """The profile of each target word, from pairs of a source place and a target place."""
    profiles: dict[str, _Profile] = defaultdict(_Profile)
    for source, target in links:
        profile = profiles[target.neighbour(0)]
        profile.uses += 1
        for word, weight in source.window(WIDTH, direction.source).items():
            profile.words[word] = profile.words.get(word, 0) + weight
        for neighbour in ((-1, source.neighbour(-1)), (1, source.neighbour(1))):
            profile.neighbours[neighbour] = profile.neighbours.get(neighbour, 0) + 1
    return profiles


def _is_form(word: str, row: int, question: _Question) -> bool:
    """Whether a word is a candidate's head in some inflection. For a verb, any word with its stem will do."""
    target, head = question.pool.direction.target, question.pool.heads[row]
    if question.verbs[row] > 0.5 and target.part_of_speech(word) != "noun":
        return target.stem(word) == target.stem(head)
    return target.lemma(word) == target.lemma(head)


def _fit(question: _Question, profiles: Sequence[_Profile], store: Store) -> tuple[float, float, float, float]:
    """log(1 + uses), the sentence's log-likelihood ratio, and the uses beside its content and its function words.

    The ratio is Σ weight(w) log P(w | sense) / P(w), where P(w | sense) = (count(w) + μ P(w)) / (total + μ).
    """
    direction, place = question.pool.direction, question.place
    vocabulary, size = store.links.vocabularies[direction.side], store.summary.words[direction.source.code] + 1
    uses, total = sum(each.uses for each in profiles), sum(sum(each.words.values()) for each in profiles)
    ratio = 0.0
    for word, weight in place.window(WIDTH, direction.source).items():
        if chance := vocabulary.count(word) / size:
            count = sum(each.words.get(word, 0) for each in profiles)
            ratio += weight * log(0.5 + 0.5 * (count / chance + _SMOOTHING) / (total + _SMOOTHING))
    content = function = 0.0
    for step in (-1, 1):
        word = place.neighbour(step)
        count = sum(each.neighbours.get((step, word), 0) for each in profiles)
        if word == BREAK or word in direction.source.stop_keys:
            function += count / (uses + 1)
        else:
            content += log1p(count)
    return log1p(uses), ratio, content, function


def _collocations(store: Store, direction: Direction, questions: Sequence[_Question]) -> Iterator[Floats]:
    """Shape (senses, 2): log(1 + uses) beside a neighbour's translation, and whether a dictionary has the phrase."""
    phrases = [_phrases(each, store) for each in questions]
    entries = store.entries(direction.target.code, sorted({key for own in phrases for keys in own for key in keys}))
    for each, own in zip(questions, phrases, strict=True):
        counts = [sum(entries[key].count for key in set(keys) if key in entries) for keys in own]
        place, book = each.place, store.links.phrasebook
        stretches = (" ".join(map(place.neighbour, range(*ends))) for ends in ((-1, 1), (0, 2), (-2, 1), (0, 3)))
        listed = {word for key in stretches for text in book.translations(direction.side, key) for word in text.split()}
        yield np.column_stack(
            [np.log1p(counts), [any(_is_form(word, sense[0], each) for word in listed) for sense in each.senses]]
        )


def _phrases(question: _Question, store: Store) -> list[list[str]]:
    """The keys that each sense would make with the translations of the content words nearest to the term."""
    direction, candidates = question.pool.direction, question.pool.candidates
    target, vocabulary = direction.target, store.links.vocabularies[1 - direction.side]
    near = [word for key in question.place.window(2, direction.source) for word in _translations(key, store, direction)]
    others = {*near, *(other for word in near for other in vocabulary.genders(word, target))}
    return [
        [
            joint.join(pair)
            for row, other, joint in product(sense, others, (" ", f" {target.genitive} "))
            for pair in ((candidates[row].key, other), (other, candidates[row].key))
        ]
        for sense in question.senses
    ]


def _topics(store: Store, direction: Direction, questions: Sequence[_Question]) -> Iterator[Floats]:
    """Shape (senses, 1): Σ log P(w | sense) / P(w | any sense) / √words over papers.

    The w are translations of the sentence's words, so papers that are in the target language alone count too.
    """
    fields, topics = direction.targets(*PROSE_RESOURCES), [_topic_words(each, store) for each in questions]
    entries = [[each.pool.candidates[sense[0]].entry for sense in each.senses] for each in questions]
    searches = [ClueSearch(word, (fields,), direction.targets("prose")) for words in topics for word in words]
    numbers = [
        [entry.number for entry in own if entry] for own, words in zip(entries, topics, strict=True) for _ in words
    ]
    counts = iter(store.count_clues(searches, numbers))
    for own, words in zip(entries, topics, strict=True):
        ratios = np.zeros((len(own), 1))
        if words:
            together = np.array([next(counts).together[:, 0, 0] for _ in words])
            papers = np.array([entry.papers for entry in own if entry])
            overall = (together.sum(axis=1, keepdims=True) + 0.5) / (papers.sum() + 1)
            known = [entry is not None for entry in own]
            ratios[known, 0] = np.log((together + 1) / (papers * overall + 1)).sum(axis=0) / len(words) ** 0.5
        yield ratios


def _topic_words(question: _Question, store: Store) -> list[str]:
    """The likeliest translation of each of the content words nearest to the term."""
    direction = question.pool.direction
    window = question.place.window(WIDTH, direction.source)
    nearest = sorted(window, key=lambda word: (-window[word], word))
    return list(islice((best for word in nearest for best in _translations(word, store, direction)[:1]), _TOPIC_WORDS))


def _translations(word: str, store: Store, direction: Direction) -> list[str]:
    """A word's likeliest translations that the papers have, by alignments and dictionaries."""
    links, shares = store.links, Counter[str]()
    for table in (links.aligned, links.dictionary):
        shares.update({key: share for key, (share, _) in table.chances(direction.side, word, 1).items()})
    vocabulary = links.vocabularies[1 - direction.side]
    return [key for key, share in shares.most_common(_TRANSLATIONS) if share >= 0.1 and vocabulary.count(key)]
