"""Keyword lists: cutting them into keywords, and sorting those into languages."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import permutations

from rapidfuzz import fuzz

from ....language.analyzers import ENGLISH, language_codes
from ....language.detection import code, detect, likelihoods
from ....language.text import UNSPACED, fold, has_unspaced
from .garbage import is_garbage
from .labels import label_pattern
from .plain_text import plain
from .subjects import is_keyword

BULLETS = "•▪■●◦◆"
LONGEST_KEYWORD = 300  # Characters. Anything longer is a paragraph in the wrong field.

_SURE_SEPARATOR = re.compile(rf"[;；|｜\n{BULLETS}]| [·∙⋅] |(?<=[{UNSPACED}])[,，] ?(?=[{UNSPACED}])")
# These also stand inside keywords, so they cut only a list that came as one string. The first that occurs is used.
_LIKELY_SEPARATORS = (
    re.compile(r" / "),
    re.compile(r"[,，、､](?:(?<!\d[,，])|(?!\d))"),
    re.compile(r" [-–—*]+ |／"),
    re.compile(r"(?<=\w{3})\. "),
)
_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_PARTING_SPACE = re.compile(rf"(?<=\S)\u3000+(?=\S)|(?<=[{UNSPACED}]{{2}}) +(?=\w)")  # In a list with no punctuation.
_BRACKETED = re.compile(
    r"[(（][^()（）]{0,200}[)）]|[\[【][^\[\]【】]{0,200}[\]】]|《[^《》]{0,200}》|「[^「」]{0,200}」"
)
_ENCLOSED = re.compile(
    r"[\[【]([^\[\]【】]*(?:\[[^\[\]]*\][^\[\]【】]*)*)[\]】]\.?|\(([^()]*[;,][^()]*)\)\.?|\{([^{}]*)\}"
)
# "a; b; c [A; B; C]", as some journals print a list's translation.
_SECOND_LIST = re.compile(
    r"(?P<first>\[[^\[\]]*+\]\s*|[^\[\]]+\s)"
    r"\[(?P<second>[^\[\];,\n]++(?P<separator>[;,\n])[^\[\];,\n]++[;,\n][^\[\]]++)\]\.?"
)
_QUOTED = re.compile(r"""'([^']*)'|"([^"]*)\"""")  # As in a list that a program printed.
_TRIMMINGS = re.compile(r"^(?:[-–—*]|\d{1,2}[.)]) |(?<!\.\w)[.。．]$")  # A list's dash or number, and its final stop.

# Margins between the scores of `likelihoods`.
_SWITCH_COST = 3.0  # For a change of language between neighbours in a list with no tag.
_STRANGER_COST = 5.0  # For a language that the rest of the paper does not use.
_MOST_LEAD = 3.0
_OTHER_SCRIPT = 20.0
_WRONG_TAG_LEAD = 1.0  # For each keyword, on average, to overrule a tag.
_PARALLEL = 60  # Per cent of characters in common.
_STRETCH = 200  # Keywords that are sorted into languages together, which bounds the work.

_Path = tuple[float, tuple[str, ...]]  # A score, and a language for each keyword.


def split(values: Sequence[str]) -> list[str]:
    """The keywords in some strings, in their order."""
    return [piece for piece in _pieces(values) if len(piece) <= LONGEST_KEYWORD and is_keyword(piece)]


def overlong(lists: dict[str, tuple[str, ...]]) -> list[str]:
    """The keywords over `LONGEST_KEYWORD` characters, which `split` drops."""
    suspects = (values for values in lists.values() if any(len(value) > LONGEST_KEYWORD for value in values))
    return [piece for values in suspects for piece in _pieces(values) if len(piece) > LONGEST_KEYWORD]


def _pieces(values: Sequence[str]) -> list[str]:
    lines = values[0].splitlines() if len(values) == 1 else values
    lines = [_label().sub("", line.strip()) for line in lines]
    if len(values) == 1 and not re.search("[;；,，、]", values[0]):
        lines = [part for line in lines for part in _PARTING_SPACE.split(line)]
    elif len(values) == 1:
        lines = [" ".join(lines)]  # The lines were only wrapped.
    listing = _unwrapped("\n".join(_label().sub("", plain(line)) for line in lines).strip())
    if two := _SECOND_LIST.fullmatch(listing):
        listing = f"{_unwrapped(two['first'].strip())}{two['separator']}{two['second']}"
    pieces = _cut(listing, _SURE_SEPARATOR)
    if len(pieces) == 1 and "\n" not in listing:
        pieces = next((cut for mark in _LIKELY_SEPARATORS if len(cut := _cut(pieces[0], mark)) > 1), pieces)
    # A line break is left only in brackets, where a journal's system had cut the keyword at a comma.
    trimmed = (_TRIMMINGS.sub("", piece.replace("\n", ", ").strip(" ,，、")).strip() for piece in pieces)
    keywords = (_unwrapped(_unwrapped(keyword), _QUOTED) for keyword in trimmed)
    return [keyword for keyword in keywords if any(map(str.isalnum, keyword)) and not is_garbage(keyword)]


def _unwrapped(text: str, marks: re.Pattern[str] = _ENCLOSED) -> str:
    """The text without the brackets or quotes around the whole of it."""
    found = marks.fullmatch(text)
    return found[found.lastindex or 0].strip() if found else text


def _cut(listing: str, separator: re.Pattern[str]) -> list[str]:
    """The pieces between the separators that stand outside brackets."""
    masked = listing
    for _ in range(2):  # Brackets in brackets.
        masked = _BRACKETED.sub(lambda bracketed: "_" * len(bracketed[0]), masked)
    bounds = [0, *(at for found in separator.finditer(masked) for at in found.span()), len(listing)]
    return [
        piece for start, end in zip(bounds[::2], bounds[1::2], strict=True) if (piece := listing[start:end].strip())
    ]


def by_language(lists: dict[str, tuple[str, ...]], langs: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """A paper's lists by language code. `langs` are the languages of the rest of the paper."""
    tagged: dict[str, list[str]] = {}
    for tag, values in lists.items():
        if keywords := split(values):
            known = tagged.setdefault(code(tag), [])
            earlier = set(known)
            known += [keyword for keyword in keywords if keyword not in earlier]
    untagged = tagged.pop("", [])
    found = _retagged(tagged, langs)
    if untagged:
        strangers = {*language_codes(), detect(" ".join(untagged)) if not langs else ""} - {""}
        costs = dict.fromkeys(sorted(strangers), _STRANGER_COST) | {ENGLISH: _SWITCH_COST} | dict.fromkeys(langs, 0.0)
        # A list that the file tags is the authors' own, and loose subjects would spoil its pairing.
        found = _sorted_out(untagged, costs) | found
    return {lang: tuple(keywords) for lang, keywords in sorted(found.items())}


def _retagged(lists: dict[str, list[str]], langs: Sequence[str]) -> dict[str, list[str]]:
    """Lists with corrected tags: two lists may be swapped, and a lone one may be partly in another language."""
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
    if has_unspaced(keyword):  # "BP算法" is not English, and only the rest of the paper tells Chinese from Japanese.
        unspaced = [lang for lang in ("zh", "ja") if lang in langs]
        own = ["ja"] if _KANA.search(keyword) else unspaced
        return {lang: 0 if lang in own or not unspaced else -_OTHER_SCRIPT for lang in langs}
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
    """The likeliest language of each keyword, with a cost for each language and for a switch between neighbours."""
    scores = [_scores(keyword, costs) for keyword in keywords]
    paths: dict[str, _Path] = {lang: (-cost, ()) for lang, cost in costs.items()}
    for score in scores:  # Viterbi.
        best, best_path = max(paths.values())
        for lang, stay in paths.items():
            total, path = max(stay, (best - _SWITCH_COST - costs[lang], best_path))
            paths[lang] = total + score[lang], (*path, lang)
    return max(*paths.values(), *_paired(scores, costs), *(_halved(scores, costs) if _is_sorted(keywords) else ()))[1]


def _is_sorted(keywords: Sequence[str]) -> bool:
    return len(keywords) > 3 and any(list(keywords) == sorted(keywords, key=key) for key in (str, str.lower, fold))


def _halved(scores: list[dict[str, float]], costs: dict[str, float]) -> Iterator[_Path]:
    """Languages for two lists that PubMed has sorted into one: the more English half is English."""
    for lang in costs:
        if lang != ENGLISH and not len(scores) % 2:
            ranked = sorted(range(len(scores)), key=lambda at: scores[at][lang] - scores[at][ENGLISH])
            english = set(ranked[: len(scores) // 2])
            path = tuple(ENGLISH if at in english else lang for at in range(len(scores)))
            yield _fit(scores, path) - _SWITCH_COST / 2 - costs[lang] - costs[ENGLISH], path


def _fit(scores: list[dict[str, float]], path: Sequence[str]) -> float:
    return sum(score[lang] for score, lang in zip(scores, path, strict=True))


def _paired(scores: list[dict[str, float]], costs: dict[str, float]) -> Iterator[_Path]:
    """The two ways to give each keyword with its translation: one list after the other, or pair by pair."""
    pairs, odd = divmod(len(scores), 2)
    for one, other in permutations(costs, 2):
        if pairs > 1 and not odd and ENGLISH in (one, other):
            for path, cost in (
                ((one,) * pairs + (other,) * pairs, _SWITCH_COST / 2),
                ((one, other) * pairs, _SWITCH_COST),
            ):
                yield _fit(scores, path) - cost - costs[one] - costs[other], path


@cache
def _label() -> re.Pattern[str]:
    return re.compile(rf"^(?:{label_pattern('keywords')})", re.IGNORECASE)
