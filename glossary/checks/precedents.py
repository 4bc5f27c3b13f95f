"""Precedents for a keyword's translation: the papers that use the phrase, and those that use it for the keyword."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...ranker.learned.candidates.projection import ALIGNED, project
from ...ranker.terms import Direction, contains
from ...store.protocol import Passage, Store
from .alignment.matching import lemmas

_PASSAGES = 100  # Read for each term, so that the time for one does not grow with the corpus.
_BATCH = 100


@dataclass(frozen=True)
class Precedents:
    """The precedents for one translation of one term."""

    papers: int  # That use the phrase, for whatever term.
    pairs: frozenset[int]  # The papers whose keywords or aligned texts translate the term with it.
    bilingual: int  # The papers that were read for those: they have the term, and a translation of its list or text.
    in_dictionary: bool


def precedents(
    asked: Iterable[tuple[str, str]], store: Store, direction: Direction
) -> dict[tuple[str, str], Precedents]:
    """The precedents for each pair of a term's key and a translation's key."""
    by_term: dict[str, set[str]] = {}
    for term, translation in asked:
        by_term.setdefault(term, set()).add(translation)
    entries = store.entries(direction.target.code, sorted(set[str]().union(*by_term.values())))
    terms, found, target = sorted(by_term), {}, direction.target
    for start in range(0, len(terms), _BATCH):
        batch, lang = terms[start : start + _BATCH], direction.source.code
        for term, listed, passages in zip(
            batch, store.pairs(lang, batch), store.passages(lang, batch, _PASSAGES), strict=True
        ):
            in_dictionary = {lemmas(key, target) for key in store.links.phrasebook.translations(direction.side, term)}
            bilingual = len({pair.paper for pair in listed} | {passage.paper for passage in passages})
            aligned = _aligned(term, by_term[term], passages, direction)
            for key in by_term[term]:
                same = lemmas(key, target)
                pairs = {pair.paper for pair in listed if lemmas(pair.keys[1 - direction.side], target) == same}
                pairs |= aligned[key]
                papers = max(entries[key].used_in if key in entries else 0, len(pairs))
                found[term, key] = Precedents(papers, frozenset(pairs), bilingual, same in in_dictionary)
    return found


def _aligned(
    term: str, translations: set[str], passages: Sequence[Passage], direction: Direction
) -> dict[str, set[int]]:
    """For each translation, the papers whose passages have it as one of the two best projections of the term."""
    papers: dict[str, set[int]] = {key: set() for key in translations}
    holding = [each for each in passages if any(contains(each.keys[1 - direction.side], key) for key in translations)]
    for span in (span for spans in project(holding, term, direction) for span in spans[:2]):
        if span.key in papers and span.fit >= ALIGNED:
            papers[span.key].add(span.passage.paper)
    return papers
