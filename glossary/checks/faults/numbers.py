"""Numbers that differ between a text and its translation, however each language writes them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import RbnfError

from ....language.analyzers import ENGLISH, Analyzer
from ....language.text import fold
from ....ranker.evidence.snippets import Snippet
from ..alignment.bitext import Sentence
from ..alignment.words import SentencePair
from ..findings import DraftFault, DraftFinding

_NUMBER = re.compile(
    r"""(?P<minus>(?<=[\s=(\[])[-−–](?=\d*[.,]\d))?
    (?P<digits>
        [1-9]\d{0,2}(?P<mark>[., '’])\d{3}(?:(?P=mark)\d{3})*(?:(?!(?P=mark))[.,]\d+)?(?![.,]?\d)  # 12,345.6
      | (?<!\d[.,])\d+[.,٫]\d+(?![.,]?\d)                                                       # 3.14
      | (?<![\w.,)\]%])[.,]\d+                                                                  # .05
      | \d+                                                                                     # Each of 1.2.2024
    )""",
    re.VERBOSE,
)
_IN_A_NAME = re.compile(r"[A-Za-z]-?$")  # "COVID-19"
_NO_QUANTITY = re.compile(r"\)|\s?[月월]")  # After the number of a list's item, or of a month.
_DECADE = re.compile(r"(?:19|20)\d0['’]?s")
_SCALES = (10**12, 10**9, 10**8, 10**6, 10**4, 10**3)
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_LARGEST_SPELT = 10**6


@dataclass(frozen=True)
class Number:
    """A number of a sentence, and each value that it may have: in Spanish, "1,500" is 1.5 or 1500."""

    sentence: Sentence
    start: int
    end: int
    values: frozenset[Decimal]
    is_quantity: bool = True  # Otherwise a translation may well do without it, though it may not change it.

    @property
    def text(self) -> str:
        """As it is written."""
        return self.sentence.text[self.start : self.end]


def differing_numbers(pairs: Sequence[SentencePair]) -> Iterator[tuple[SentencePair, DraftFinding]]:
    """The numbers that were changed, dropped or added in the sentences of one segment."""
    sources, targets = [numbers(pair.source) for pair in pairs], [numbers(pair.target) for pair in pairs]
    in_source, in_target = (_Stock([n for found in side for n in found]) for side in (sources, targets))
    for pair, source, target in zip(pairs, sources, targets, strict=True):
        source, target = _unmatched(source, target)
        dropped = [number for number in source if not in_target.has(number, pair.target)]
        added = [number for number in target if not in_source.has(number, pair.source)]
        if len(source) == len(target) and (dropped or added):
            changed = [each for each in zip(source, target, strict=True) if each[0] in dropped or each[1] in added]
            yield from ((pair, _finding(pair, [was], [now])) for was, now in changed)
            continue
        dropped, added = ([number for number in side if number.is_quantity] for side in (dropped, added))
        if dropped or added:
            yield pair, _finding(pair, dropped, added)


def numbers(sentence: Sentence) -> list[Number]:
    """The numbers in figures, and those from two to ninety-nine in words, from left to right."""
    found = [_in_figures(match, sentence) for match in _NUMBER.finditer(sentence.text)]
    words, start = _number_words(sentence.lang), 0
    if not _large_words(sentence.lang).isdisjoint(sentence.keys):  # The "eight" of "a hundred and eight" is not 8.
        return found
    while start < len(sentence.keys):
        spans = (range(start, end) for end in range(min(start + 4, len(sentence.keys)), start, -1))
        span = next((span for span in spans if " ".join(sentence.keys[start : span.stop]) in words), None)
        if span:
            value = frozenset({Decimal(words[sentence.key(span)])})
            found.append(Number(sentence, sentence.offsets[start][0], sentence.offsets[span[-1]][1], value, False))
        start += len(span) if span else 1
    return sorted(found, key=lambda number: number.start)


def _in_figures(match: re.Match[str], sentence: Sentence) -> Number:
    text, digits, mark = sentence.text, match["digits"], match["mark"] or ""
    readings = {digits.replace(mark, "") if mark else digits}
    if mark in (".", ",") and len(re.findall(r"\D", digits)) == 1:  # Only English is sure which mark is its point.
        readings = {digits, *readings} if sentence.lang.code != ENGLISH else {digits} if mark == "." else readings
    values = {Decimal(re.sub("[,٫]", ".", reading)) * (-1 if match["minus"] else 1) for reading in readings}
    following = sentence.lang.key(text[match.end() : match.end() + 30])
    following, units = f"{sentence.lang.units(following)} ", sentence.lang.units
    scale = next((scale for key, scale in _scale_words(sentence.lang) if following.startswith(f"{units(key)} ")), 0)
    if scale:
        values = {value * scale for value in values}
    elif _DECADE.match(text, match.start()):
        values.add(Decimal(digits[2:]))
    is_label = _IN_A_NAME.search(text[: match.start()][-2:]) or (
        min(values) <= 12 and digits.isdecimal() and _NO_QUANTITY.match(text, match.end())
    )
    return Number(sentence, match.start(), match.end(), frozenset(values), not is_label)


def _unmatched(source: list[Number], target: list[Number]) -> tuple[list[Number], list[Number]]:
    """What is left of each side when equal numbers have been taken off in pairs."""
    left, right = [], list(target)
    for number in source:
        if equal := next((other for other in right if number.values & other.values), None):
            right.remove(equal)
        else:
            left.append(number)
    return left, right


@dataclass(frozen=True)
class _Stock:
    """All the numbers of one side of a segment, since a translator may move one to the next sentence."""

    numbers: list[Number]

    def has(self, number: Number, sentence: Sentence) -> bool:
        """Whether this side has the number, or the sentence spells it, or has its figures otherwise parted."""
        if any(number.values & other.values for other in self.numbers):
            return True
        return any(_is_spelt(value, sentence) for value in number.values) or _is_parted(number, sentence)


def _is_parted(number: Number, other: Sentence) -> bool:
    """Whether two lists differ only in their spaces, as "F(2,45)" and "F(2, 45)" do, or a time in its colon."""
    own = number.sentence.text
    for text, where in ((own, other.text), (other.text, own)):
        for match in re.finditer(r"(\d+)[., ](\d+)", text):
            parted = rf"(?<!\d){match[1]}(?:[,;] |:| ?h ?){match[2]}(?!\d)"
            if number.text in (match[0], match[1], match[2]) and re.search(parted, where):
                return True
    return False


def _is_spelt(value: Decimal, sentence: Sentence) -> bool:
    """In words, as a cardinal or an ordinal, or in Roman numerals."""
    if value != value.to_integral_value() or not 0 <= value <= _LARGEST_SPELT:
        return False
    tens, units = divmod(int(value), 10)
    if 0 < value < 40 and re.search(rf"\b{'X' * tens}{_ROMAN_UNITS[units]}(?:e|ème)?\b", sentence.text):
        return True
    text = _bare(sentence.text, sentence.lang)
    spellings = _spelt(int(value), sentence.lang) | _spelt(int(value), sentence.lang, FormatPurpose.ORDINAL)
    return any(_bare(words, sentence.lang) in text for words in spellings)


def _bare(text: str, lang: Analyzer) -> str:
    """The words between spaces, without the "and" of "two hundred and ten"."""
    words = [word for word in re.findall(r"\w+", fold(text)) if word not in lang.conjunctions]
    return "".join(words) if " " not in lang.join(["一", "二"]) else f" {' '.join(words)} "


def _spelt(value: int, lang: Analyzer, purpose: FormatPurpose = FormatPurpose.CARDINAL) -> set[str]:
    """The number in words, by the rules of CLDR. Some languages have none, or none for ordinals."""
    try:
        return set(_speller(lang.code).format_number(value, purpose).text_by_ruleset.values())
    except (ValueError, RbnfError):
        return set()


@cache
def _speller(code: str) -> RbnfEngine:
    return RbnfEngine.for_language(code)


@cache
def _number_words(lang: Analyzer) -> dict[str, int]:
    return {lang.key(words): value for value in range(2, 100) for words in _spelt(value, lang)}


@cache
def _large_words(lang: Analyzer) -> frozenset[str]:
    """The keys of the words for hundreds, thousands and more."""
    spelt = (words for value in (*range(100, 1000, 100), 101, *_SCALES) for words in _spelt(value, lang))
    small = {*_number_words(lang), *map(lang.key, _spelt(1, lang)), *lang.connectors}
    return frozenset(word for words in spelt for word in lang.key(words).split()) - small


@cache
def _scale_words(lang: Analyzer) -> list[tuple[str, int]]:
    """The keys of "billion", "mil millones" or "万", the largest first: what follows "three" in "three billion"."""
    return [
        (lang.key(words.removeprefix(three)), scale)
        for scale in _SCALES
        for words in sorted(_spelt(3 * scale, lang))
        for three in _spelt(3, lang)
        if words.startswith(three)
    ]


def _finding(pair: SentencePair, dropped: Sequence[Number], added: Sequence[Number]) -> DraftFinding:
    was, now = ("; ".join(number.text for number in side) for side in (dropped, added))
    if was and now:
        message = f"The source has {was}, and the translation has {now}."
    else:
        message = f"The translation lacks {was}." if was else f"The source does not have {now}."
    source, target = _marked(pair.source, dropped), _marked(pair.target, added)
    return DraftFinding(DraftFault.NUMBER, pair.segment, was, now, was, message, source, target)


def _marked(sentence: Sentence, found: Sequence[Number]) -> Snippet:
    return replace(sentence.snippet(), marks=tuple((number.start, number.end) for number in found))
