"""The user's decisions on pairs of terms, their history, and their effect on one term."""

import threading
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from functools import cached_property
from typing import Self

from ...core.errors import QueryError
from ...language.analyzers import ENGLISH
from ...ranker.terms import Direction
from ...ranker.translator import LONGEST_TERM
from ...ranker.verdicts.assessment import Verdict as Verdict
from ..forms import one_line
from .identity import term_key

PairKey = tuple[str, str]  # English first.


class TermStatus(StrEnum):
    """A term's administrative status in a term base, from the most wanted to the least."""

    PREFERRED = "preferred"
    ADMITTED = "admitted"
    DEPRECATED = "deprecated"
    FORBIDDEN = "forbidden"

    @property
    def rank(self) -> int:
        """0 for the most wanted."""
        return _RANKS[self]

    @property
    def is_allowed(self) -> bool:
        """Whether a translator may use the term."""
        return self in (TermStatus.PREFERRED, TermStatus.ADMITTED)


_RANKS = {status: rank for rank, status in enumerate(TermStatus)}
_VERDICT_OF = {
    TermStatus.PREFERRED: Verdict.ACCEPTED,
    TermStatus.ADMITTED: Verdict.ADMITTED,
    TermStatus.DEPRECATED: Verdict.REJECTED,
    TermStatus.FORBIDDEN: Verdict.REJECTED,
}
_STATUS_OF = {Verdict.ACCEPTED: TermStatus.PREFERRED, Verdict.ADMITTED: TermStatus.ADMITTED}


@dataclass(frozen=True)
class Decision:
    """A verdict on a pair. With one side empty, it is a verdict on whether the other belongs in a glossary at all.

    A verdict holds in both directions, unless it is `only_from` one language. A term base gives each term a status of
    its own: then the verdict is that of the less wanted term, and a side's status is set where the verdict does not
    imply it. `definition` and `domain` are those of the imported entries that hold the pair.
    """

    english: str
    foreign: str
    verdict: Verdict
    note: str = ""
    time: str = ""  # ISO 8601, in UTC.
    english_status: TermStatus | None = None
    foreign_status: TermStatus | None = None
    by: str = ""  # Who decided, if a name was given.
    only_from: str = ""
    definition: str = ""
    domain: str = ""

    @classmethod
    def of(
        cls, term: str, translation: str, direction: Direction, verdict: Verdict, note: str = "", by: str = ""
    ) -> Self:
        """A decision made now, about words as they were typed."""
        texts = [unicodedata.normalize("NFC", one_line(text)) for text in (term, translation)]
        for text, lang in zip(texts, (direction.source, direction.target), strict=True):
            if len(text) > LONGEST_TERM:
                raise QueryError(f"a term may have {LONGEST_TERM} characters, and {text[:40]!r}… has {len(text)}")
            if text and not lang.key(text):
                raise QueryError(f"{text!r} has no word in it")
        if not texts[0]:
            raise QueryError("the term is missing")
        if not texts[1] and verdict in _STATUS_OF:
            raise QueryError(f"there is no translation of {texts[0]!r} to accept")
        english, foreign = texts[::-1] if direction.side else texts
        return cls(english, foreign, verdict, one_line(note), now(), by=one_line(by))

    def term(self, direction: Direction) -> str:
        """The side that this direction starts from."""
        return self.foreign if direction.side else self.english

    def translation(self, direction: Direction) -> str:
        """The other side."""
        return self.english if direction.side else self.foreign

    def status(self, direction: Direction) -> TermStatus:
        """How far the translation is wanted for the term."""
        return self.statuses[1 - direction.side]

    @property
    def statuses(self) -> tuple[TermStatus, TermStatus]:
        """The status of each side, English first."""
        implied = _STATUS_OF.get(self.verdict, TermStatus.FORBIDDEN)
        return self.english_status or implied, self.foreign_status or implied

    @property
    def is_exclusion(self) -> bool:
        """Whether it keeps a term out of glossaries."""
        return self.verdict is Verdict.REJECTED and not (self.english and self.foreign)

    @property
    def is_inclusion(self) -> bool:
        """Whether it lets a term into a client's glossaries, which the project keeps out."""
        return self.verdict is Verdict.ADMITTED and not (self.english and self.foreign)

    @property
    def pair(self) -> str:
        """The terms as "English = other", for a message."""
        return " = ".join(filter(None, (self.english, self.foreign)))

    def with_statuses(self, english: TermStatus, foreign: TermStatus) -> Self:
        """The same pair, with these statuses and the verdict that follows from them."""
        verdict = _VERDICT_OF[max(english, foreign, key=lambda status: status.rank)]
        implied = _STATUS_OF.get(verdict, TermStatus.FORBIDDEN)
        first, second = (None if status is implied else status for status in (english, foreign))
        return replace(self, verdict=verdict, english_status=first, foreign_status=second)


@dataclass(frozen=True)
class Description:
    """The definition and domain that an import gave a pair. They outlast the decisions on the pair."""

    english: str
    foreign: str
    definition: str
    domain: str


Event = Decision | Description


def now() -> str:
    """The present time in ISO 8601, in UTC."""
    return datetime.now(UTC).isoformat(timespec="seconds")


def inclusion(term: str, direction: Direction, note: str = "", by: str = "") -> Decision:
    """The decision that lets a term into glossaries."""
    return replace(Decision.of(term, "", direction, Verdict.REJECTED, note, by), verdict=Verdict.ADMITTED)


def correction(term: str, right: str, wrong: str, direction: Direction, note: str = "", by: str = "") -> list[Decision]:
    """The rejection of `wrong`, unless that is empty or a form of `right`, and the acceptance of `right`.

    The rejection holds in this direction only: `term` may still be the right translation of `wrong`.
    """
    accepted = Decision.of(term, right, direction, Verdict.ACCEPTED, note, by)
    if term_key(wrong, direction.target.code) in ("", term_key(right, direction.target.code)):
        return [accepted]
    rejected = Decision.of(term, wrong, direction, Verdict.REJECTED, by=by)
    return [replace(rejected, only_from=direction.source.code), accepted]


@dataclass(frozen=True)
class Ruling:
    """The decisions in force on one term, in one direction. Translations are keyed by `term_key`, the latest first."""

    accepted: dict[str, Decision] = field(default_factory=dict)  # Preferred.
    rejected: dict[str, Decision] = field(default_factory=dict)  # Forbidden or deprecated.
    excluded: bool = False  # From glossaries.
    admitted: dict[str, Decision] = field(default_factory=dict)
    revision: int = 0  # How many decisions were ever made on the term.

    def __len__(self) -> int:
        return len(self.decisions)

    @property
    def decisions(self) -> tuple[Decision, ...]:
        """The decisions on its translations: the preferred, the admitted, then the rejected."""
        return (*self.accepted.values(), *self.admitted.values(), *self.rejected.values())

    @property
    def note(self) -> str:
        """The user's note on the preferred translation, or with none preferred the first note on any."""
        return next((each.note for each in list(self.accepted.values())[:1] or self.decisions if each.note), "")

    def allows(self, key: str) -> bool:
        """Whether a translation is preferred or admitted."""
        return key in self.accepted or key in self.admitted


class History:
    """Events in the order they happened, indexed by term. It only grows, so a length stands for a past state."""

    def __init__(self, lang: str, events: Iterable[Event] = ()) -> None:
        self.lang, self.events = lang, list(events)
        self._positions: tuple[dict[str, list[int]], ...] = ({}, {})
        self._indexed = [0, 0]
        self._lock = threading.Lock()

    def on_term(self, key: str, side: int, length: int) -> list[Event]:
        """Those of the first `length` events that have this key on this side."""
        positions, lang = self._positions[side], (ENGLISH, self.lang)[side]
        with self._lock:
            for position in range(self._indexed[side], length):
                each = self.events[position]
                positions.setdefault(term_key(each.foreign if side else each.english, lang), []).append(position)
            self._indexed[side] = max(self._indexed[side], length)
            return [self.events[position] for position in positions.get(key, ()) if position < length]


class Decisions:
    """The decisions in force between English and `lang`: a snapshot of a history.

    The latest on each pair counts. A client's decisions lie on top of the `inherited` ones of the project. Taking the
    snapshot, and asking it about a term, take a time that does not grow with the number of decisions.
    """

    def __init__(self, history: History | Iterable[Decision], lang: str, inherited: "Decisions | None" = None) -> None:
        self.lang, self.inherited = lang, inherited
        self._history = history if isinstance(history, History) else History(lang, history)
        self._length = len(self._history.events)

    def __iter__(self) -> Iterator[Decision]:
        """The oldest first, after any that are inherited."""
        return iter(self._all.values())

    def __len__(self) -> int:
        return len(self._all)

    def on_pair(self, decision: Decision) -> Decision | None:
        """The decision in force on the same pair."""
        keys = self.keys(decision)
        side = 0 if keys[0] else 1
        return self._on_key(keys[side], side).get(keys)

    def history(self, decision: Decision) -> list[Decision]:
        """All that was ever decided on the same pair, the oldest first, without what is inherited."""
        keys = self.keys(decision)
        side = 0 if keys[0] else 1
        events = self._history.on_term(keys[side], side, self._length)
        return [each for each in events if isinstance(each, Decision) and self.keys(each) == keys]

    def on_term(self, term: str, direction: Direction) -> dict[str, Decision]:
        """The decisions about a term, the latest first, by the key of their other side."""
        key, side = term_key(term, direction.source.code), direction.side
        found = reversed(self._on_key(key, side).items()) if key else ()
        return {keys[1 - side]: each for keys, each in found}

    def ruling(self, term: str, direction: Direction) -> Ruling:
        """A term's translations by status. Where a client prefers a translation, only the client allows any."""
        key, side = term_key(term, direction.source.code), direction.side
        history = self._history.on_term(key, side, self._length) if key else []
        if not history:
            return Ruling() if self.inherited is None else self.inherited.ruling(term, direction)
        own = self._in_force(history)
        found = self.on_term(term, direction)
        client_prefers = any(each.status(direction) is TermStatus.PREFERRED for each in own.values())
        accepted: dict[str, Decision] = {}
        admitted: dict[str, Decision] = {}
        rejected: dict[str, Decision] = {}
        for other, decision in found.items():
            if not other or decision.only_from not in ("", direction.source.code):
                continue
            if not (status := decision.status(direction)).is_allowed:
                rejected[other] = decision
            elif self.keys(decision) in own or not client_prefers:
                (accepted if status is TermStatus.PREFERRED else admitted)[other] = decision
        earlier = self.inherited.ruling(term, direction).revision if self.inherited is not None else 0
        made = sum(isinstance(each, Decision) for each in history)
        return Ruling(accepted, rejected, "" in found and found[""].is_exclusion, admitted, earlier + made)

    def terms(self, direction: Direction) -> dict[str, str]:
        """Every term that has a decision, by `term_key`, as it was last written."""
        return {keys[direction.side]: each.term(direction) for keys, each in self._all.items() if keys[direction.side]}

    def keys(self, decision: Event) -> PairKey:
        """The `term_key` of each side, which together identify a pair."""
        return term_key(decision.english, ENGLISH), term_key(decision.foreign, self.lang)

    @cached_property
    def _all(self) -> dict[PairKey, Decision]:
        own = self._in_force(self._history.events[: self._length])
        return own if self.inherited is None else self._in_force([*self.inherited, *own.values()])

    def _on_key(self, key: str, side: int) -> dict[PairKey, Decision]:
        own = self._in_force(self._history.on_term(key, side, self._length))
        if self.inherited is None:
            return own
        return self._in_force([*self.inherited._on_key(key, side).values(), *own.values()])

    def _in_force(self, history: Iterable[Event]) -> dict[PairKey, Decision]:
        by_pair: dict[PairKey, Decision] = {}
        described: dict[PairKey, Description] = {}
        for decision in history:
            english, foreign = keys = self.keys(decision)
            if isinstance(decision, Description):
                described[keys] = decision
                continue
            by_pair.pop(keys, None)
            if decision.verdict is not Verdict.FORGOTTEN:
                by_pair[keys] = decision
            if decision.verdict is Verdict.ACCEPTED:  # To accept a pair is to want its terms.
                by_pair.pop((english, ""), None)
                by_pair.pop(("", foreign), None)
        for keys in described.keys() & by_pair.keys():
            by_pair[keys] = replace(by_pair[keys], definition=described[keys].definition, domain=described[keys].domain)
        return by_pair
