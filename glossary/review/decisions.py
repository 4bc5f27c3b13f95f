"""What the user has decided about pairs of terms. A decision holds in both directions."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from functools import lru_cache
from typing import Self

from ...core.errors import QueryError
from ...language.analyzers import ENGLISH, analyzer
from ...ranker.terms import Direction
from ...ranker.translator import LONGEST_TERM
from ..forms import are_different_words, one_line

LONGEST_NOTE = 2000


class Verdict(StrEnum):
    """What was decided."""

    ACCEPTED = "accepted"
    REJECTED = "rejected"
    FORGOTTEN = "forgotten"  # Takes back an earlier decision.


@dataclass(frozen=True)
class Decision:
    """A verdict on a pair. With one side empty, it is a verdict on whether the other belongs in a glossary at all."""

    english: str
    foreign: str
    verdict: Verdict
    note: str = ""
    time: str = ""  # ISO 8601, in UTC.

    @classmethod
    def of(cls, term: str, translation: str, direction: Direction, verdict: Verdict, note: str = "") -> Self:
        """A decision made now, about words as they were typed."""
        texts = [unicodedata.normalize("NFC", one_line(text)) for text in (term, translation)]
        for text, lang in zip(texts, (direction.source, direction.target), strict=True):
            if len(text) > LONGEST_TERM:
                raise QueryError(f"a term may have {LONGEST_TERM} characters, and {text[:40]!r}… has {len(text)}")
            if text and not lang.key(text):
                raise QueryError(f"{text!r} has no word in it")
        if not texts[0]:
            raise QueryError("the term is missing")
        if not texts[1] and verdict is Verdict.ACCEPTED:
            raise QueryError(f"there is no translation of {texts[0]!r} to accept")
        if len(note) > LONGEST_NOTE:
            raise QueryError(f"a note may have {LONGEST_NOTE:,} characters, and this one has {len(note):,}")
        english, foreign = texts[::-1] if direction.side else texts
        return cls(english, foreign, verdict, one_line(note), datetime.now(UTC).isoformat(timespec="seconds"))

    def term(self, direction: Direction) -> str:
        """The side that this direction starts from."""
        return self.foreign if direction.side else self.english

    def translation(self, direction: Direction) -> str:
        """The other side."""
        return self.english if direction.side else self.foreign


def correction(term: str, right: str, wrong: str, direction: Direction, note: str = "") -> list[Decision]:
    """Rejects one translation, if there is one, and accepts another. The other may be the same, better spelt."""
    accepted = Decision.of(term, right, direction, Verdict.ACCEPTED, note)
    if direction.target.key(wrong) in ("", direction.target.key(right)):
        return [accepted]
    return [Decision.of(term, wrong, direction, Verdict.REJECTED), accepted]


@dataclass(frozen=True)
class Ruling:
    """All that was decided about one term. Translations go by key, and the latest to be accepted comes first."""

    accepted: dict[str, Decision]
    rejected: frozenset[str]
    excluded: bool  # From glossaries.

    def __len__(self) -> int:
        return len(self.accepted) + len(self.rejected)


class Decisions:
    """The decisions in force after a history of them, between English and `lang`. The latest on each pair counts."""

    def __init__(self, history: Iterable[Decision], lang: str) -> None:
        self._langs = ENGLISH, lang
        self._by_pair: dict[tuple[str, str], Decision] = {}
        for decision in history:
            english, foreign = keys = self.keys(decision)
            self._by_pair.pop(keys, None)
            if decision.verdict is not Verdict.FORGOTTEN:
                self._by_pair[keys] = decision
            if decision.verdict is Verdict.ACCEPTED:  # To accept a pair is to want its terms.
                self._by_pair.pop((english, ""), None)
                self._by_pair.pop(("", foreign), None)
        self._by_term: dict[tuple[int, str], list[tuple[str, Decision]]] = defaultdict(list)
        for keys, decision in reversed(self._by_pair.items()):
            for side in (0, 1):
                self._by_term[side, keys[side]].append((keys[1 - side], decision))

    def __iter__(self) -> Iterator[Decision]:
        """The oldest first."""
        return iter(self._by_pair.values())

    def __len__(self) -> int:
        return len(self._by_pair)

    def on_pair(self, decision: Decision) -> Decision | None:
        """The decision in force on the same pair."""
        return self._by_pair.get(self.keys(decision))

    def on_term(self, term: str, direction: Direction) -> dict[str, Decision]:
        """The decisions about a term, the latest first, by the key of their other side."""
        found = self._by_term.get((direction.side, _key(direction.source.code, term)), ()) if self else ()
        return {key: each for key, each in found if not are_different_words(term, each.term(direction))}

    def ruling(self, term: str, direction: Direction) -> Ruling:
        """What the decisions about a term come to."""
        found = self.on_term(term, direction)
        accepted = {key: decision for key, decision in found.items() if decision.verdict is Verdict.ACCEPTED}
        return Ruling(accepted, frozenset(found.keys() - accepted.keys() - {""}), "" in found)

    def keys(self, decision: Decision) -> tuple[str, str]:
        """What a pair goes by, English first."""
        return _key(self._langs[0], decision.english), _key(self._langs[1], decision.foreign)


@lru_cache(maxsize=1 << 17)
def _key(lang: str, text: str) -> str:
    return analyzer(lang).key(text)
