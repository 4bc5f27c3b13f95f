"""Keyword lists: cutting them into keywords, and sorting those into languages."""

import re
from collections.abc import Sequence
from functools import cache

from ...core.language import ENGLISH, language, language_codes
from ..languages import code, likelihoods
from .markup import plain

_SURE_SEPARATOR = re.compile(r"\s*[;|•·](?<!l·)\s*|\s*\n\s*")
# These also stand inside keywords, so they cut only a list that came as one string. The first that occurs is used.
_LIKELY_SEPARATORS = (
    re.compile(r" / "),
    re.compile(r",(?:(?<!\d,)|(?!\d))(?![^(]*\))"),
    re.compile(r" [-–—]+ "),
    re.compile(r"(?<=\w{3})\. "),
)
_FINAL_STOP = re.compile(r"(?<!\.\w)\.$")

# Margins between the scores of `likelihoods`.
_SWITCH_COST = 1.0  # For a change of language between neighbours in a list with no tag.
_WRONG_TAG_LEAD = 1.0  # For each keyword, on average, to overrule a tag.


def split(values: Sequence[str]) -> list[str]:
    """The keywords in some strings, in their order."""
    lines = ["\n".join(map(plain, value.splitlines())) if len(values) == 1 else plain(value) for value in values]
    if len(lines) == 1 and re.search("[;,]", lines[0]):
        lines = [lines[0].replace("\n", " ")]  # The lines were only wrapped.
    pieces = [piece for line in lines for piece in _SURE_SEPARATOR.split(_label().sub("", line)) if piece]
    if len(pieces) == 1:
        pieces = next((cut for mark in _LIKELY_SEPARATORS if len(cut := mark.split(pieces[0])) > 1), pieces)
    trimmed = (_FINAL_STOP.sub("", piece.strip(" ,")).strip() for piece in pieces)
    return [keyword for keyword in trimmed if any(map(str.isalnum, keyword))]


def by_language(lists: dict[str, tuple[str, ...]], langs: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """A paper's lists by language code. `langs` are the languages of the rest of the paper, its own first."""
    tagged: dict[str, list[str]] = {}
    for tag, values in lists.items():
        if keywords := split(values):
            known = tagged.setdefault(code(tag), [])
            known += [keyword for keyword in keywords if keyword not in known]
    untagged = tagged.pop("", [])
    found = _retagged(tagged, langs)
    if untagged:
        options = list(dict.fromkeys([*(langs or language_codes()), *found, ENGLISH]))
        if options == [ENGLISH]:
            options = list(language_codes())
        # A list that the file tags is the authors' own, and loose subjects would spoil its pairing.
        found = _sorted_out(untagged, options) | found
    return {lang: tuple(keywords) for lang, keywords in sorted(found.items())}


def _retagged(lists: dict[str, list[str]], langs: Sequence[str]) -> dict[str, list[str]]:
    """Overrules tags for two lists that are swapped, and for a lone list that is or ends in another language."""
    if len(lists) == 2:
        (one, first), (other, second) = lists.items()
        if _is_in(first, other, one) and _is_in(second, one, other):
            return {one: second, other: first}
    if len(lists) == 1:
        [(tag, keywords)] = lists.items()
        half = len(keywords) // 2
        for other in dict.fromkeys([*langs, ENGLISH]):
            for own, rest in (keywords[:half], keywords[half:]), (keywords[half:], keywords[:half]):
                if len(own) == len(rest) and _is_in(rest, other, tag) and _is_in(own, tag, other):
                    return {tag: own, other: rest}
            if other in langs and _is_in(keywords, other, tag):
                return {other: keywords}
    return lists


def _is_in(keywords: Sequence[str], lang: str, rival: str) -> bool:
    """Whether a list is plainly in one language and not the other."""
    if lang == rival or len(keywords) < 2:
        return False
    leads = []
    for keyword in keywords:
        scores = likelihoods(keyword)
        leads.append(scores.get(lang, 0) - scores.get(rival, 0))
        if leads[-1] < -_WRONG_TAG_LEAD / 2 or not {lang, rival} <= scores.keys():
            return False
    return sum(leads) >= _WRONG_TAG_LEAD * len(leads)


def _sorted_out(keywords: Sequence[str], langs: Sequence[str]) -> dict[str, list[str]]:
    """The likeliest language of each keyword, given that neighbours tend to share one (Viterbi)."""
    paths: dict[str, tuple[float, tuple[str, ...]]] = {lang: (_SWITCH_COST * (lang == langs[0]), ()) for lang in langs}
    for keyword in keywords:
        scores = likelihoods(keyword)
        best, best_path = max(paths.values())
        for lang, stay in paths.items():
            score, path = max(stay, (best - _SWITCH_COST, best_path))
            paths[lang] = score + scores.get(lang, min(scores.values())), (*path, lang)
    found: dict[str, list[str]] = {}
    for keyword, lang in zip(keywords, max(paths.values())[1], strict=True):
        found.setdefault(lang, []).append(keyword)
    return found


@cache
def _label() -> re.Pattern[str]:
    labels = (re.escape(label) for lang in language_codes() for label in language(lang).labels["keywords"])
    return re.compile(rf"^(?:{'|'.join(labels)}) ?: ?", re.IGNORECASE)
