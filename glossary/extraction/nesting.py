"""Terms inside longer terms: the frequency of C-value (Frantzi, Ananiadou and Mima 2000).

    C(phrase) = count(phrase) - mean(count(term) for each term that nests the phrase)

"Working" has no C-value in a text that only has "working memory". "Memory" has one if many terms end with it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from ...language.tagging.sentences import Sentence
from ...language.text import WordRange
from .occurrences import Occurrence

_PRODUCTIVE = 3  # Terms that must nest a phrase which never stands on its own.


class Nesting:
    """The places of the terms that have been accepted so far."""

    def __init__(self) -> None:
        self._terms: dict[Sentence, list[tuple[str, WordRange]]] = defaultdict(list)
        self._counts: dict[str, int] = {}

    def add(self, key: str, occurrences: Sequence[Occurrence]) -> None:
        """Accepts a term."""
        self._counts[key] = len(occurrences)
        for sentence, span in occurrences:
            self._terms[sentence].append((key, span))

    def c_value(self, occurrences: Sequence[Occurrence]) -> float:
        """A phrase's C-value.

        A place does not count if it cuts a longer term, as "one-way analysis" (of variance) does, or a commoner one of
        its own length, as (working) "memory matters" does.
        """
        free = nested = 0
        nesting: Counter[str] = Counter()
        for sentence, (start, end) in occurrences:
            strength = end - start, len(occurrences)
            stronger = [
                (key, a, b) for key, (a, b) in self._terms.get(sentence, ()) if (b - a, self._counts[key]) > strength
            ]
            if around := [key for key, a, b in stronger if a <= start and end <= b]:
                nesting.update(around)
                nested += 1
            elif not any(a < end and start < b for _, a, b in stronger):
                free += 1
        if not free and len(nesting) < _PRODUCTIVE:
            return 0
        return free + nested - fmean(nesting.values() or [0])
