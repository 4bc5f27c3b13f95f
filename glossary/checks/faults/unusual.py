"""Translations that the field does not use, where it has a usual one.

One kind is faithful, and the papers say otherwise: "social backing". The other has a word that translates nothing in
the term. That may also be a fault of the word alignment, or a free translation, so its signs are weighed.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log, log1p
from statistics import fmean

from ....language.analyzers import Analyzer
from ....language.general_words import generality
from ....ranker.results import Translation
from ..alignment.matching import lemmas, solid
from ..alignment.occurrences import Doubt, Rendered
from ..findings import DraftFault
from ..look_ups import LookUps
from .precedents import Precedents, precedents

_COMMON = 0.4  # A translation that this share of the term's bilingual papers have is in use, whatever its rivals.
_USUAL = 0.5  # The confidence that the rivals of a translation must have together.
_FEWEST_PAPERS = 3  # That use the rivals.
_RARER = 5  # Times as many papers have the usual translation,
_RARER_VARIANT = 2  # or so many, if this is a set phrase with a word in another derivation: "factorial analysis".
_SET_PHRASE = 15  # Papers.
_SURE = 0.7
_ACRONYM = re.compile(r"[A-Z]{2}|\d")

# Log odds that a rendering is a mistranslation: a logistic regression on abstracts with and without a spoilt term.
_WEIGHTS = {
    "bias": -7.6,
    "has_spare_word": 2.6,  # A word of the rendering is linked to nothing in the term.
    "spare_word_link": -1.4,  # Its strongest link to any word of the source.
    "is_repeated": 1.5,  # The segment renders the term so more than once.
    "is_whole": 0.9,
    "literalness": 1.8,
    "connectors": -1.0,  # In how many of the term and the rendering; a phrase with one is more often a free one.
    "is_term": 0.4,
    "is_listed": 1.4,
    "generality": -1.4,  # The mean of the term's words.
    "recurrence": 1.0,  # log(times that the segment has the term's rarest word)
    "has_acronym": -1.3,  # Which a translator may spell out.
    "papers": -0.9,  # log(1 + papers that use the rendering)
    "confidence": 2.3,  # Of the usual translation,
    "fills_its_pattern": 0.7,  # which has as many words, and one of the same in the same position.
    "segment_has_usual": -2.0,
}
_REPORTED = -1.9
_BEST_OF_USUAL = _WEIGHTS["confidence"] + _WEIGHTS["fills_its_pattern"]


@dataclass(frozen=True)
class _Case:
    """A rendering, its precedents, and after the look-up what the field would say."""

    rendered: Rendered
    known: Precedents
    is_repeated: bool
    recurrence: int
    offered: Sequence[Translation] = ()
    usual_pairs: int = 0
    segment_has_usual: bool = False


def unusual_translations(renderings: Sequence[Rendered], look_ups: LookUps) -> list[Doubt]:
    """The surest first. Only a term whose rendering is rare in the papers is looked up."""
    store, direction, target = look_ups.store, look_ups.direction, look_ups.direction.target
    candidates = [each for each in renderings if each.occurrence.is_term or _is_unfaithful(each)]
    known = precedents(((each.occurrence.key, each.key) for each in candidates), store, direction)
    times = Counter((each.pair.segment, each.occurrence.key, each.key) for each in candidates)
    pairs = list(dict.fromkeys(each.pair for each in renderings))
    counts = Counter((pair.segment, word) for pair in pairs for word in pair.source.words)
    cases = [
        _Case(
            each,
            known[each.occurrence.key, each.key],
            times[each.pair.segment, each.occurrence.key, each.key] > 1,
            min(counts[each.pair.segment, word] for word in each.words),
        )
        for each in candidates
    ]
    cases = [case for case in cases if _may_be_rare(case) or _mistranslation(case) + _BEST_OF_USUAL >= _REPORTED]
    offered = look_ups.rankings(case.rendered.occurrence.term for case in cases)
    cases = [replace(case, offered=found[:3]) for case in cases if (found := offered[case.rendered.occurrence.term])]
    cases = [case for case in cases if not _has_usual(case)]
    known = precedents(((case.rendered.occurrence.key, case.offered[0].key) for case in cases), store, direction)
    texts: dict[str, str] = defaultdict(str)
    for pair in pairs:
        texts[pair.segment] += lemmas(" ".join(pair.target.keys), target)
    cases = [
        replace(
            case,
            usual_pairs=len(known[case.rendered.occurrence.key, case.offered[0].key].pairs),
            segment_has_usual=lemmas(case.offered[0].key, target) in texts[case.rendered.pair.segment],
        )
        for case in cases
    ]
    rare = sorted(filter(_is_rare, cases), key=lambda case: -len(case.rendered.occurrence.span))
    wrong = sorted((case for case in cases if _mistranslation(case) >= _REPORTED), key=_mistranslation, reverse=True)
    phrases = [case for case in rare if len(case.rendered.words) > 1]
    return [
        Doubt(case.rendered.occurrence, DraftFault.UNUSUAL, case.rendered.span, _message(case))
        for case in (*phrases, *wrong, *(case for case in rare if len(case.rendered.words) == 1))
    ]


def _has_usual(case: _Case) -> bool:
    """Whether the sentence has the usual translation, or the rendering has its words in another order or gender."""
    pair, usual = case.rendered.pair, case.offered[0].key
    lang, sentence = pair.target.lang, " ".join(pair.target.keys)
    if sorted(map(lang.lemma, lang.content_words(usual))) == sorted(map(lang.lemma, case.rendered.found_words)):
        return True
    lemmatised = [" ".join(map(lang.lemma, lang.units(key).split())) for key in (usual, sentence)]
    return f" {lemmatised[0]} " in f" {lemmatised[1]} " or solid(usual) in (solid(case.rendered.key), *pair.target.keys)


def _may_be_rare(case: _Case) -> bool:
    """What can be told before the look-up. A general word has many good translations, so a word must be a keyword."""
    rendered, known = case.rendered, case.known
    if not (rendered.occurrence.is_term and rendered.is_whole) or len(known.pairs) > _COMMON * known.bilingual:
        return False
    if rendered.occurrence.is_declared:
        return True
    if len(rendered.words) > 1:
        return not rendered.added and len(rendered.found_words) > 1
    is_unknown = not known.papers and not rendered.is_name
    is_linked_keyword = rendered.occurrence.is_keyword and not rendered.added
    return not known.pairs and len(rendered.found_words) == 1 and (is_linked_keyword or is_unknown)


def _is_rare(case: _Case) -> bool:
    """Whether the field has a usual translation, and seldom or never this one."""
    rendered, usual, lang = case.rendered, case.offered[0], case.rendered.pair.target.lang
    rivals = [each for each in case.offered if each.papers > 1 and each.key != rendered.key]
    if not _may_be_rare(case) or usual not in rivals or sum(each.confidence or 0 for each in rivals) < _USUAL:
        return False
    if case.usual_pairs < 2 and (usual.confidence or 0) < _SURE and not rendered.occurrence.is_declared:
        return False
    is_derived = _are_derived(rendered.found_words, lang.content_words(usual.key), lang)
    if _is_one_word(rendered):  # A word's papers may use it for anything.
        is_recast = not rendered.pair.is_term and (case.segment_has_usual or (is_derived and case.known.papers > 0))
        return not is_recast and case.usual_pairs >= max(_FEWEST_PAPERS, _RARER * len(case.known.pairs))
    if is_derived:
        is_same_pattern = _fills_pattern(rendered, usual)
        return is_same_pattern and usual.papers >= max(_SET_PHRASE, _RARER_VARIANT * case.known.papers)
    if not case.known.papers:
        return sum(each.papers for each in rivals) >= _FEWEST_PAPERS
    return usual.papers >= _RARER * case.known.papers


def _are_derived(words: Sequence[str], others: Sequence[str], lang: Analyzer) -> bool:
    """Whether each word is of the family of one of as many others."""
    stems = list(map(lang.stem, others))
    related = (any(word.startswith(stem) for stem in stems) or lang.stem(word) in stems for word in words)
    return len(words) == len(others) and all(related)


def _is_one_word(rendered: Rendered) -> bool:
    return min(len(rendered.words), len(rendered.found_words)) == 1


def _is_unfaithful(rendered: Rendered) -> bool:
    """Whether a phrase and its rendering each have a word that the other hardly accounts for."""
    return len(rendered.words) > 1 and not any(rendered.are_accounted_for)


def _mistranslation(case: _Case) -> float:
    """Σ weight · sign. The signs that need the look-up count as 0 before it."""
    rendered, occurrence, pair = case.rendered, case.rendered.occurrence, case.rendered.pair
    if not _is_unfaithful(rendered) or len(case.known.pairs) > 1:
        return float("-inf")
    signs = {
        "bias": 1,
        "has_spare_word": bool(rendered.added),
        "spare_word_link": max((pair.strongest_link(position) for position in rendered.added), default=0),
        "is_repeated": case.is_repeated,
        "is_whole": rendered.is_whole,
        "literalness": 1 if pair.is_term else pair.literalness,
        "connectors": (len(occurrence.span) > len(rendered.words)) + (len(rendered.span) > len(rendered.found_words)),
        "is_term": occurrence.is_term,
        "is_listed": occurrence.is_declared or bool(occurrence.entry and occurrence.entry.listed_in),
        "generality": fmean(generality(word, pair.source.lang) for word in rendered.words),
        "recurrence": log(case.recurrence),
        "has_acronym": _ACRONYM.search(occurrence.term) is not None and not occurrence.term.isupper(),
        "papers": log1p(case.known.papers),
        "confidence": (case.offered[0].confidence or 0) if case.offered else 0,
        "fills_its_pattern": bool(case.offered) and _fills_pattern(rendered, case.offered[0]),
        "segment_has_usual": case.segment_has_usual,
    }
    return sum(_WEIGHTS[name] * value for name, value in signs.items())


def _fills_pattern(rendered: Rendered, usual: Translation) -> bool:
    lang = rendered.pair.target.lang
    found, wanted = (list(map(lang.lemma, key.split())) for key in (rendered.key, usual.key))
    return len(found) == len(wanted) and any(
        a == b and a not in lang.connectors for a, b in zip(found, wanted, strict=True)
    )


def _message(case: _Case) -> str:
    rendered, usual, known = case.rendered, case.offered[0], case.known
    reasons = []
    if rendered.added and not _is_rare(case):
        spare = rendered.pair.target.written(range(rendered.added[0], rendered.added[0] + 1))
        reasons.append(f"“{spare}” seems to translate nothing in the term.")
    if _is_one_word(rendered) and case.usual_pairs > 1:
        own = len(known.pairs) or "none"
        reasons.append(f"{case.usual_pairs} papers translate the term as “{usual.text}”, and {own} in this way.")
    elif usual.papers > max(known.papers, 1):  # The lexicon leaves out a phrase that occurs only once.
        own = f"{known.papers:,}" if known.papers else "no more than one"
        reasons.append(f"“{usual.text}” is in {usual.papers:,} papers, and this translation in {own}.")
    return " ".join(reasons) or "This seems not to translate the whole term."
