"""Gazetteer: a list of words and phrases with labels, found in a text by longest match."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..text import UNSPACED, Span

T = TypeVar("T")

LETTER = rf"[^\W\d_²³¹⁰⁴-⁹{UNSPACED}]"  # Of a script that puts spaces between words.

_REST_OF_WORD = re.compile(f"{LETTER}*")
_START = re.compile(rf"{LETTER}+|\S")
_CHOICE = re.compile(r"\(([^()]*)\)")


@dataclass(frozen=True)
class Mention(Generic[T]):
    """A place in a text that has an entry, with all the labels of that entry."""

    start: int
    end: int
    labels: frozenset[T]

    @property
    def span(self) -> Span:
        """Its start and end."""
        return self.start, self.end


class Gazetteer(Generic[T]):
    """An entry matches whole words, or with a final `*` the start of one. Han and kana match anywhere.

    An entry with the label None only hides shorter ones, as "not only" hides "not".
    """

    def __init__(self, entries: Iterable[tuple[str, T | None]], *, match_case: bool = False) -> None:
        self._normalised = str if match_case else _lower
        labels: dict[str, set[T]] = defaultdict(set)
        for entry, label in entries:
            labels[self._normalised(entry)].update([] if label is None else [label])
        self._by_start: dict[str, list[tuple[str, bool, frozenset[T]]]] = defaultdict(list)
        for entry in sorted(labels, key=lambda entry: (-len(entry.rstrip("*")), entry.endswith("*"))):
            if text := entry.rstrip("*"):
                self._by_start[text[:2]].append((text, entry.endswith("*"), frozenset(labels[entry])))
        self._longest = max(map(len, labels), default=0)

    def at(self, text: str, start: int) -> Mention[T] | None:
        """The longest entry that starts at an offset."""
        window = self._normalised(text[start : start + self._longest])
        for key in dict.fromkeys((window[:2], window[:1])):
            for entry, is_stem, labels in self._by_start.get(key, ()):
                if window.startswith(entry):
                    end = start + len(entry)
                    word_end = _word_end(text, end - 1)
                    if is_stem or word_end <= end:
                        return Mention(start, max(end, word_end), labels)
        return None

    def find(self, text: str) -> Iterator[Mention[T]]:
        """The mentions from left to right, without overlaps."""
        end, normalised, starts = 0, self._normalised(text), self._by_start
        for word in _START.finditer(text):
            at = word.start()
            may_match = at >= end and (normalised[at : at + 2] in starts or normalised[at] in starts)
            if may_match and (mention := self.at(text, at)):
                end = mention.end
                if mention.labels:
                    yield mention


def entries(listing: str) -> list[str]:
    """The entries of a comma-separated list, with its choices written out: "ris(e|es)" is "rise" and "rises"."""
    found = []
    for entry in filter(None, map(str.strip, listing.split(","))):
        if choice := _CHOICE.search(entry):
            options = choice[1].split("|")
            found += entries(",".join(entry[: choice.start()] + each + entry[choice.end() :] for each in options))
        else:
            found.append(entry)
    return found


def _word_end(text: str, start: int) -> int:
    rest = _REST_OF_WORD.match(text, start)
    return rest.end() if rest else start


def _lower(text: str) -> str:
    """In lower case, with each character at its offset."""
    return text.replace("İ", "i").lower().replace("’", "'").replace("ё", "е")
