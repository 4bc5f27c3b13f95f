"""Keyword lists: cutting them into keywords, and sorting those into languages."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import permutations

from rapidfuzz import fuzz

from ....language.analyzers import ENGLISH, analyzer, language_codes
from ....language.detection import code, likelihoods
from ....language.text import fold
from ..documents.garbage import is_garbage
from .plain_text import plain

BULLETS = "•▪■●◦◆"
_SURE_SEPARATOR = re.compile(rf"[;|\n{BULLETS}]| [·∙⋅] ")
# These also stand inside keywords, so they cut only a list that came as one string. The first that occurs is used.
_LIKELY_SEPARATORS = (
    re.compile(r" / "),
    re.compile(r",(?:(?<!\d,)|(?!\d))(?![^(]{0,200}\))"),
    re.compile(r" [-–—*]+ "),
    re.compile(r"(?<=\w{3})\. "),
)
_TRIMMINGS = re.compile(r"^(?:[-–—*]|\d{1,2}[.)]) |(?<!\.\w)\.$")  # A list's dash or number, and its final stop.

# Margins between the scores of `likelihoods`.
_SWITCH_COST = 3.0  # For a change of language between neighbours in a list with no tag.
_STRANGER_COST = 5.0  # For a language that the rest of the paper does not use.
_MOST_LEAD = 3.0
_WRONG_TAG_LEAD = 1.0  # For each keyword, on average, to overrule a tag.
_PARALLEL = 60  # Per cent of characters in common.
_STRETCH = 200  # Keywords that are sorted into languages together, which bounds the work.

_Path = tuple[float, tuple[str, ...]]  # A score, and a language for each keyword.


def split(values: Sequence[str]) -> list[str]:
    """The keywords in some strings, in their order."""
    lines = ["\n".join(map(plain, value.splitlines())) if len(values) == 1 else plain(value) for value in values]
    if len(lines) == 1 and re.search("[;,]", lines[0]):
        lines = [lines[0].replace("\n", " ")]  # The lines were only wrapped.
    pieces = [piece for line in lines for piece in _SURE_SEPARATOR.split(_label().sub("", line)) if piece.strip()]
    if len(pieces) == 1:
        pieces = next((cut for mark in _LIKELY_SEPARATORS if len(cut := mark.split(pieces[0])) > 1), pieces)
    trimmed = (_TRIMMINGS.sub("", piece.strip(" ,")).strip() for piece in pieces)
    return [keyword for keyword in trimmed if any(map(str.isalnum, keyword)) and not is_garbage(keyword)]


def by_language(lists: dict[str, tuple[str, ...]], langs: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """A paper's lists by language code. `langs` are the languages of the rest of the paper."""
    tagged: dict[str, list[str]] = {}
    for tag, values in lists.items():
        if keywords := split(values):
            known = tagged.setdefault(code(tag), [])
            known += [keyword for keyword in keywords if keyword not in known]
    untagged = tagged.pop("", [])
    found = _retagged(tagged, langs)
    if untagged:
        costs = dict.fromkeys(language_codes(), _STRANGER_COST) | {ENGLISH: _SWITCH_COST} | dict.fromkeys(langs, 0.0)
        # A list that the file tags is the authors' own, and loose subjects would spoil its pairing.
        found = _sorted_out(untagged, costs) | found
    return {lang: tuple(keywords) for lang, keywords in sorted(found.items())}


def _retagged(lists: dict[str, list[str]], langs: Sequence[str]) -> dict[str, list[str]]:
    """Overrules tags for two lists that are swapped, and for a lone list that is, or is half, in another language."""
    if len(lists) == 2:
        (one, first), (other, second) = lists.items()
        if _is_in(first, other, one) and _is_in(second, one, other):
            return {one: second, other: first}
    if len(lists) == 1:
        [(tag, keywords)] = lists.items()
        halves = keywords[: len(keywords) // 2], keywords[len(keywords) // 2 :]
        for other in dict.fromkeys([*langs, ENGLISH]):
            for own, rest in halves, halves[::-1]:
                if _are_parallel(own, rest) and _is_in(rest, other, tag) and _is_in(own, tag, other):
                    return {tag: own, other: rest}
            if other in langs and len(keywords) > 2 and _is_in(keywords, other, tag):
                return {other: keywords}
    return lists


def _are_parallel(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether two lists share so many cognates that one translates the other, and is not just loanwords."""
    return len(one) == len(other) and fuzz.token_sort_ratio(fold(" ".join(one)), fold(" ".join(other))) >= _PARALLEL


def _is_in(keywords: Sequence[str], lang: str, rival: str) -> bool:
    """Whether a list is plainly in one language and not the other."""
    if lang == rival or len(keywords) < 2:
        return False
    total = 0.0
    for keyword in keywords:
        scores = _scores(keyword, (lang, rival))
        if scores[rival] - scores[lang] > _WRONG_TAG_LEAD:
            return False
        total += scores[lang] - scores[rival]
    return total >= _WRONG_TAG_LEAD * len(keywords)


def _scores(keyword: str, langs: Collection[str]) -> dict[str, float]:
    """How well a keyword fits each language, within bounds, so that no one keyword decides for its list."""
    scores = likelihoods(keyword)
    best = max(scores.get(lang, -math.inf) for lang in langs)
    return {lang: max(scores.get(lang, best) - best, -_MOST_LEAD) if best > -math.inf else 0 for lang in langs}


def _sorted_out(keywords: Sequence[str], costs: dict[str, float]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for start in range(0, len(keywords), _STRETCH):
        stretch = keywords[start : start + _STRETCH]
        for keyword, lang in zip(stretch, _likeliest(stretch, costs), strict=True):
            found.setdefault(lang, []).append(keyword)
    return found


def _likeliest(keywords: Sequence[str], costs: dict[str, float]) -> tuple[str, ...]:
    """The likeliest language of each keyword, given what each language costs and that neighbours tend to share one."""
    scores = [_scores(keyword, costs) for keyword in keywords]
    paths: dict[str, _Path] = {lang: (-cost, ()) for lang, cost in costs.items()}
    for score in scores:  # Viterbi.
        best, best_path = max(paths.values())
        for lang, stay in paths.items():
            total, path = max(stay, (best - _SWITCH_COST - costs[lang], best_path))
            paths[lang] = total + score[lang], (*path, lang)
    return max(*paths.values(), *_paired(scores, costs))[1]


def _paired(scores: list[dict[str, float]], costs: dict[str, float]) -> Iterator[_Path]:
    """The two ways to give each keyword with its translation: one list after the other, or pair by pair."""
    pairs, odd = divmod(len(scores), 2)
    for one, other in permutations(costs, 2):
        if pairs > 1 and not odd and ENGLISH in (one, other):
            for path, cost in (
                ((one,) * pairs + (other,) * pairs, _SWITCH_COST / 2),
                ((one, other) * pairs, _SWITCH_COST),
            ):
                fit = sum(score[lang] for score, lang in zip(scores, path, strict=True))
                yield fit - cost - costs[one] - costs[other], path


@cache
def _label() -> re.Pattern[str]:
    labels = (re.escape(label) for lang in language_codes() for label in analyzer(lang).labels["keywords"])
    return re.compile(rf"^(?:{'|'.join(labels)}) ?: ?", re.IGNORECASE)
