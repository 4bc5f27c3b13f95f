"""Completeness: text that was left out, added, or left untranslated."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise
from math import exp, log, sqrt
from statistics import median
from typing import Self

from ....language.frequencies import zipf
from ....language.tagging.words import LATIN_PHRASES
from ....language.text import UNSPACED, Span
from ....language.translation_checks.clauses import boundaries, clause_spans, size, without_numbers
from ....language.translation_checks.cues import cues
from ..alignment.bitext import Sentence
from ..alignment.words import SentencePair
from ..findings import DraftFault
from .reporting import Draft, Located, located

# The log of a sound translation's length over its expected length has the variance a + b / letters.
_VARIANCE, _VARIANCE_PER_LETTER = 0.005, 0.9
_REPORTED = 3.3  # Standard deviations,
_REPORTED_WITH_CLAUSE = 2.1  # or so many if the longer side also has more clauses.
_SHORTEST_GAP = 18  # Letters of English.
_PRIOR_SENTENCES = 10  # The weight of the language's usual ratio against the draft's own.
_MAD_TO_DEVIATION = 1.48
_SHARE_IN_SEGMENT = 0.7  # Of a sentence's gap, which the whole segment must have too.

_WORD = re.compile(rf"[{UNSPACED}]|[^\W\d_{UNSPACED}]+(?:-[^\W\d_{UNSPACED}]+)*")
_QUOTED = re.compile(r"\([^()]*\)|\[[^][]*\]|“[^”]*”|„[^“”]*[“”]|«[^»]*»|\"[^\"]*\"|「[^」]*」|《[^》]*》")
_ACRONYM_AFTER = re.compile(r" ?\( ?\w{2,6}\)")  # A name that an acronym stands for is often left in its language.
_SHORTEST_COPY = 3  # Words. Fewer may be a loan.
_COMMONER = 0.8  # In Zipf units, which are log10 of a frequency.


@dataclass(frozen=True)
class _Lengths:
    """The length model of Gale and Church, fitted to a draft: a free translation varies more than a close one."""

    ratio: float  # Of the translation's length to the source's.
    english: float  # Letters of English for each one of the source.
    spread: float = 1.0

    @classmethod
    def of(cls, pair: SentencePair, sizes: Sequence[tuple[int, int]]) -> Self | None:
        """For the languages of a pair, and the sizes of a draft's sentences. None if neither tells the ratio."""
        source, target = (cues(side.lang.code).length for side in pair.sides)
        ratios = [right / left for left, right in sizes if left and right]
        usual = [target / source] * _PRIOR_SENTENCES if source and target else []
        if len(ratios + usual) < _PRIOR_SENTENCES:
            return None
        ratio = median(ratios + usual)
        model = cls(ratio, 1 / source if source else ratio)
        deviations = [abs(model.deviation(*each)) for each in sizes] + [0.0] * (_PRIOR_SENTENCES // 2)
        return cls(ratio, model.english, max(_MAD_TO_DEVIATION * median(deviations), 1))

    def gap(self, source: int, target: int) -> float:
        """How much longer the translation is than expected, in letters of English."""
        return (target / self.ratio - source) * self.english

    def log_ratio(self, source: int, target: int) -> float:
        """log(length / expected length)."""
        return log((target / self.ratio * self.english + 1) / (source * self.english + 1))

    def deviation(self, source: int, target: int) -> float:
        """`log_ratio` in standard deviations."""
        letters = max(source, target / self.ratio) * self.english + 1
        return self.log_ratio(source, target) / sqrt(_VARIANCE + _VARIANCE_PER_LETTER / letters) / self.spread


def incomplete_translations(draft: Draft) -> Iterator[Located]:
    """The sentences whose translation is far too short or too long, unless the rest of the segment makes up for it."""
    prose = {pair: [without_numbers(side.masked, side.lang) for side in pair.sides] for each in draft for pair in each}
    sizes = {pair: (size(source), size(target)) for pair, (source, target) in prose.items()}
    if not sizes or not (lengths := _Lengths.of(draft[0][0], list(sizes.values()))):
        return
    for segment in draft:
        gaps = {pair: lengths.gap(*sizes[pair]) for pair in segment if not pair.is_term}
        unexplained = sum(gaps.values())
        for pair, gap in sorted(gaps.items(), key=lambda each: -abs(each[1])):
            if abs(gap) < _SHORTEST_GAP or unexplained / gap < _SHARE_IN_SEGMENT:
                continue
            longer, shorter = [(text, side.lang) for text, side in zip(prose[pair], pair.sides, strict=True)][
                :: 1 if gap < 0 else -1
            ]
            has_more = all(len(parts(*longer)) > len(parts(*shorter)) for parts in (clause_spans, boundaries))
            if abs(lengths.deviation(*sizes[pair])) >= (_REPORTED_WITH_CLAUSE if has_more else _REPORTED):
                unexplained -= gap
                share = 1 - exp(-abs(lengths.log_ratio(*sizes[pair])))
                yield _gap_finding(pair, pair.sides[gap > 0], clause_spans(*longer), share)


def _gap_finding(pair: SentencePair, longer: Sentence, clauses: Sequence[Span], share: float) -> Located:
    """Marks the run of clauses that has the fewest linked words, and is nearest to that `share` of its sentence."""
    side = longer is pair.target
    linked = [longer.offsets[longer.content[link[side]]][0] for link in pair.links]

    def cost(span: Span) -> float:
        inside = sum(span[0] <= offset < span[1] for offset in linked)
        return abs((span[1] - span[0]) / len(longer.text) - share) + inside / (len(linked) or 1)

    runs = [(first[0], last[1]) for i, first in enumerate(clauses) for last in clauses[i:]]
    marks = [min(reversed(runs), key=cost)]
    if side:
        message = "The translation is much longer than its source. Something may have been added."
        return located(
            DraftFault.ADDED, pair, [], marks, message if pair.source.keys else "The source lacks this sentence."
        )
    message = "The translation is much shorter than its source. Something may have been left out."
    return located(
        DraftFault.MISSING, pair, marks, [], message if pair.target.keys else "This sentence has no translation."
    )


def untranslated_text(draft: Draft) -> Iterator[Located]:
    """Runs of words that are copied from the source, and are of its language. Quotations and glosses may be."""
    for pair in (pair for segment in draft for pair in segment):
        unquoted = _QUOTED.sub(lambda match: " " * len(match[0]), pair.target.masked)
        source, target = list(_WORD.finditer(pair.source.masked)), list(_WORD.finditer(unquoted))
        words = [[word[0].lower() for word in side] for side in (source, target)]
        for i, j, count in SequenceMatcher(None, words[0], words[1], autojunk=False).get_matching_blocks():
            run = target[j : j + count]
            is_defined = run and _ACRONYM_AFTER.match(pair.target.masked, run[-1].end())
            if count >= _SHORTEST_COPY and not is_defined and _is_foreign([word[0] for word in run], pair):
                was, now = (
                    (source[i].start(), source[i + count - 1].end()),
                    (target[j].start(), target[j + count - 1].end()),
                )
                yield located(DraftFault.UNTRANSLATED, pair, [was], [now], f"This is still in {pair.source.lang.name}.")


def _is_foreign(words: Sequence[str], pair: SentencePair) -> bool:
    """Whether a run is prose of the source's language. A name has capitals, and a borrowed term no function word."""
    source, target = pair.source.lang, pair.target.lang
    if not source.join("一二").count(" "):  # Chinese and Japanese share many characters with no other language.
        return sum(not word.isascii() for word in words) >= _SHORTEST_COPY
    latin = {word for phrase in pairwise(words) if " ".join(phrase) in LATIN_PHRASES for word in phrase}
    lower = [word for word in words if word.islower() and word not in latin]
    own = [
        word for word in lower if zipf(word, source) - zipf(word, target) >= _COMMONER or word in source.function_words
    ]
    has_function_word = any(word in source.function_words - target.function_words for word in own)
    return len(own) > _SHORTEST_COPY - 2 * has_function_word and 2 * len(lower) > len(words)
