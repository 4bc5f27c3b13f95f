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

    def add(self, key: str, occurrences: Sequence[Occurrence]) -> None:
        """Accepts a term."""
        for sentence, span in occurrences:
            self._terms[sentence].append((key, span))

    def c_value(self, occurrences: Sequence[Occurrence]) -> float:
        """A phrase's C-value. A place that cuts a longer term does not count: "one-way analysis" (of variance)."""
        free = nested = 0
        nesting: Counter[str] = Counter()
        for sentence, (start, end) in occurrences:
            longer = [(key, a, b) for key, (a, b) in self._terms.get(sentence, ()) if b - a > end - start]
            if around := [key for key, a, b in longer if a <= start and end <= b]:
                nesting.update(around)
                nested += 1
            elif not any(a < end and start < b for _, a, b in longer):
                free += 1
        if not free and len(nesting) < _PRODUCTIVE:
            return 0
        return free + nested - fmean(nesting.values() or [0])
