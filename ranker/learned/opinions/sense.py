"""Choosing a term's part of speech and sense by the sentence that it stands in."""

from collections import defaultdict

import numpy as np

from ....core.arrays import Floats
from ....language.analyzers import BREAK, Analyzer, Role
from ....store.protocol import ClueSearch, Store
from ...terms import Term
from ..candidate_set import CandidateSet
from ..candidates.projection import project
from ..model.network import reweighted, shortlist, softmax

_SENSES = 12
_PASSAGES = 40
_CLUES = 12  # Words of the sentence, the nearest to the term first.
_TOPIC = 0.5  # The weight of the topic's log-likelihood ratio.
_NEIGHBOUR = 2.0  # What a passage is worth beside the ranker's P, for each neighbour of the term that it shares.
_MISMATCH = 4.0  # Log odds against a candidate of another part of speech.


def part_of_speech_in(term: Term, lang: Analyzer) -> str:
    """ "verb" or "noun" where the words around the term leave little doubt, and else nothing."""
    tokens, words = [token.strip().rstrip("'’").lower() for token in lang.tokenize(term.context)], term.key.split()
    keyed = [(i, key) for i, (key, role) in enumerate(map(lang.read, tokens)) if role <= Role.BREAK]
    for start in range(len(keyed)):
        if [key for _, key in keyed[start : start + len(words)]] == words:
            first, last = keyed[start][0], keyed[start + len(words) - 1][0]
            before, after = "".join(tokens[first - 1 : first]), "".join(tokens[last + 1 : last + 2])
            if before in lang.noun_cues:
                return "" if after and lang.read(after)[1] is Role.WORD else "noun"
            takes_object = not lang.head_first and after in lang.determiners
            is_cued = before in lang.verb_cues and (
                before != lang.grammar.infinitive_marker or not tokens[last].endswith(("s", "ing"))
            )
            is_inflected = lang.part_of_speech(tokens[last]) in ("noun", "adjective", "adverb")
            return "verb" if len(words) == 1 and (is_cued or takes_object) and not is_inflected else ""
    return ""


def part_of_speech(pool: CandidateSet, scores: Floats) -> Floats:
    """Demotes verbs where a noun was asked for, and the rest where a verb was."""
    wants_verb = pool.parsed.term.part_of_speech == "verb"
    misfit = 1 - pool.verbs if wants_verb else pool.verbs
    if wants_verb and not (pool.verbs * pool.links.max(axis=(0, 2)) > 0.2).any():  # No verb translates it.
        return np.zeros_like(scores)
    return -_MISMATCH * np.append(misfit * (1.5 if wants_verb else 1), 0.5 * softmax(scores[:-1]) @ misfit)


def sense(store: Store, pool: CandidateSet, scores: Floats) -> Floats:
    """Favours candidates that go with the sentence's topic, and those aligned with the term among the same words."""
    rows = shortlist(scores, _SENSES)
    words, neighbours = _surroundings(pool.parsed.term, pool.direction.source)
    topic = _topic(store, pool, rows, words)
    chances, votes = softmax(scores[rows] + _TOPIC * topic), _votes(store, pool, neighbours)
    chances = chances + _NEIGHBOUR * np.array([votes[pool.candidates[row].key] for row in rows]) * np.sqrt(
        chances + 0.02
    )
    return reweighted(scores, rows, np.log(chances + 1e-30) - scores[rows])


def _surroundings(term: Term, lang: Analyzer) -> tuple[list[str], tuple[str, str]]:
    """The sentence's other content words, the nearest first, and the keys right before and after the term."""
    before, _, after = (part.split() for part in f" {' '.join(lang.keys(term.context))} ".partition(f" {term.key} "))
    by_distance = sorted([*enumerate(reversed(before)), *enumerate(after)])
    words = dict.fromkeys(word for _, word in by_distance if word != BREAK and word not in lang.stop_keys)
    return [word for word in words if word not in term.key.split()][:_CLUES], ("".join(before[-1:]), "".join(after[:1]))


def _topic(store: Store, pool: CandidateSet, rows: list[int], words: list[str]) -> Floats:
    """Σ log P(word | candidate) / P(word | any of them), over papers with Dirichlet smoothing, divided by √words."""
    known = [(i, entry.number) for i, row in enumerate(rows) if (entry := pool.candidates[row].entry)]
    ratios = np.zeros(len(rows))
    if len(known) < 2 or not words:
        return ratios
    sources, targets = (
        (pool.direction.sources("title", "abstract", "keywords", "segments"),),
        pool.direction.targets("prose"),
    )
    searches = [ClueSearch(word, sources, targets) for word in words]
    together = np.array(
        [found.together[:, 0, 0] for found in store.count_clues(searches, [[n for _, n in known]] * len(words))]
    )
    papers = pool.papers[[rows[i] for i, _ in known]]
    overall = (together.sum(axis=1, keepdims=True) + 0.5) / (papers.sum() + 1)
    ratios[[i for i, _ in known]] = np.log((together + 1) / (papers * overall + 1)).sum(axis=0) / len(words) ** 0.5
    return ratios


def _votes(store: Store, pool: CandidateSet, neighbours: tuple[str, str]) -> dict[str, float]:
    """For each translation, the passages in which it is aligned with the term beside one of the same neighbours."""
    direction, key, votes = pool.direction, pool.parsed.key, defaultdict[str, float](float)
    phrases = [f"{neighbours[0]} {key}", f"{key} {neighbours[1]}"]
    worth = [0.25 if word in direction.source.stop_keys else 1 for word in neighbours]
    wanted = [
        (phrase, weight)
        for phrase, weight, word in zip(phrases, worth, neighbours, strict=True)
        if word not in ("", BREAK)
    ]
    for (_, weight), passages in zip(
        wanted, store.passages(direction.source.code, [p for p, _ in wanted], _PASSAGES), strict=True
    ):
        for passage in passages:
            for span in project(passage, key, direction)[:1]:
                votes[span.key] += weight * span.fit / len(passages) ** 0.5
    return votes
