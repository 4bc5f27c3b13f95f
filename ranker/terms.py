"""The inputs and outputs of a ranking method: directions, terms and ranked candidates."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self

from msgspec import Struct, field

from ..core.errors import QueryError
from ..core.fields import field_name
from ..language.analyzers import ENGLISH, Analyzer, analyzer
from ..store.protocol import Entry, Pair

LONGEST_TERM = 200  # Characters.


@dataclass(frozen=True)
class Direction:
    """A direction of translation: from English into the project's other language, or back."""

    source: Analyzer
    target: Analyzer

    @classmethod
    def of(cls, source: str, lang: str) -> Self:
        """The direction that starts from `source`, in a project whose other language is `lang`."""
        if source not in (ENGLISH, lang):
            raise QueryError(f"this project translates from {ENGLISH} or from {lang}, and not from {source!r}")
        return cls(analyzer(source), analyzer(lang if source == ENGLISH else ENGLISH))

    @cached_property
    def side(self) -> int:
        """The index of the source language in (English, foreign) tuples: 0 or 1."""
        return int(self.source.code != ENGLISH)

    @property
    def reversed(self) -> "Direction":
        """The opposite direction."""
        return Direction(self.target, self.source)

    @property
    def languages(self) -> tuple[Analyzer, Analyzer]:
        """The two languages, English first."""
        return (self.target, self.source) if self.side else (self.source, self.target)

    def sources(self, *resources: str) -> tuple[str, ...]:
        """These resources' fields in the source language."""
        return tuple(field_name(resource, self.source.code) for resource in resources)

    def targets(self, *resources: str) -> tuple[str, ...]:
        """These resources' fields in the target language."""
        return tuple(field_name(resource, self.target.code) for resource in resources)


@dataclass(frozen=True)
class Suggestions:
    """One suggester's translations of a term. `trust` is its rate of agreement with the corpus's sure answers."""

    texts: tuple[str, ...]
    trust: float


@dataclass(frozen=True)
class Term:
    """A term to translate, as if the `hidden` papers had no keyword lists."""

    text: str
    key: str
    hidden: frozenset[int] = frozenset()
    suggestions: tuple[Suggestions, ...] = ()
    context: str = ""  # The sentence that it stands in.
    part_of_speech: str = ""  # "noun", "verb", "adjective" or "adverb", if the term or its sentence shows it.
    corrected: bool = False  # Whether its spelling was corrected.

    def visible(self, pairs: Sequence[Pair]) -> list[Pair]:
        """The pairs whose paper is not in `hidden`."""
        return [pair for pair in pairs if pair.paper not in self.hidden]


@dataclass(frozen=True)
class Example:
    """A term, and the keys of its right translations."""

    term: Term
    right: frozenset[str]


class Status(StrEnum):
    """Where a translation comes from."""

    ATTESTED = "attested"  # The papers use it.
    KEPT = "kept"  # The papers use the term itself, untranslated.
    COMPOSED = "composed"  # Put together from the term's parts; no paper has it.
    UNATTESTED = "unattested"  # From a dictionary or a suggestion; no paper has it.
    ACCEPTED = "accepted"  # The user chose it.
    ADMITTED = "admitted"  # The user allows it.


@dataclass(frozen=True)
class Part:
    """A piece of a term and its translation, inside a composed translation."""

    term: str
    form: str
    chance: float


class Ranked(Struct, frozen=True):
    """A candidate as a method ranks it. Only `best` gives a confidence. `clues` holds shares of the score."""

    key: str
    form: str
    score: float
    confidence: float | None = None
    entry: Entry | None = None
    status: Status = Status.ATTESTED
    clues: dict[str, float] = field(default_factory=dict)
    listed_by: tuple[int, ...] = ()  # Papers whose keyword lists pair it with the term.
    aligned_in: tuple[int, ...] = ()  # Papers whose passages align it with the term, the clearest first.
    papers: int = 0  # Number of papers that use it, if it has no entry.
    parts: tuple[Part, ...] = ()


def is_visible(entry: Entry, hidden: frozenset[int]) -> bool:
    """Whether the lexicon would have an entry if the hidden papers had no keyword lists."""
    return entry.count >= 2 or not hidden.issuperset(entry.listed_in)


def contains(key: str, part: str) -> bool:
    """Whether the words of `part` occur in `key`, in a row."""
    return f" {part} " in f" {key} "


def parts(key: str, lang: Analyzer) -> Sequence[str]:
    """The shorter phrases inside a key that start and end with a content word."""
    words = key.split()
    ends = [i for i, word in enumerate(words) if word not in lang.function_keys]
    return [part for i in ends for j in ends if i <= j and (part := " ".join(words[i : j + 1])) != key]
