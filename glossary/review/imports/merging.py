"""A three-way merge of the file, its last import, and the decisions in force."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from ....core.errors import Problem
from ....language.analyzers import ENGLISH
from ....ranker.terms import Direction
from ..decisions import Decision, Decisions, TermStatus, Verdict
from ..journal import Imported
from .options import Annotation, Change


@dataclass
class Merge:
    """The outcome for one language."""

    decisions: list[Decision] = field(default_factory=list)  # To be recorded.
    imported: list[Imported] = field(default_factory=list)  # For the next import to compare with.
    unchanged: int = 0
    problems: list[Problem] = field(default_factory=list)


def merge(
    changes: Iterable[Change], in_force: Decisions, imported: Iterable[Imported], name: str, overwrite: bool = False
) -> Merge:
    """A row that says what it said at its last import does not undo a later decision, unless `overwrite` is set."""
    last = {(each.origin, in_force.keys(each.decision)): each.decision for each in imported}
    outcome = Merge()
    for change in _last_on_each_pair(changes, in_force):
        wanted, present = change.decision, in_force.on_pair(change.decision)
        before = last.get((change.origin, in_force.keys(wanted)))
        is_repeated = before is not None and _says_the_same(before, wanted)
        if present and wanted.verdict is not Verdict.FORGOTTEN:
            wanted = replace(wanted, note=wanted.note or present.note)
        if isinstance(change, Annotation):
            if present is None or (present.note != wanted.note and not _takes_note(present, in_force)):
                message = f"the note on “{wanted.pair}” was not taken, as the row has no decision to put it on"
                outcome.problems.append(Problem(name, message, change.line, warning=True))
                continue
            wanted = replace(present, note=wanted.note, time=wanted.time)
        is_listed = change.listed_at and replace(change.decision, time=change.listed_at) in in_force.history(wanted)
        if not is_repeated:
            outcome.imported.append(Imported(change.decision, change.origin))
        if _says_the_same(present, wanted):
            outcome.unchanged += 1
        elif (is_repeated or is_listed) and not overwrite:
            outcome.unchanged += 1
            message, advice = (
                f"your later decision on “{wanted.pair}” stands",
                "--overwrite puts the file's in its place",
            )
            outcome.problems.append(Problem(name, message, change.line, warning=True, cli_advice=advice))
        else:
            outcome.decisions.append(wanted)
    return outcome


def _last_on_each_pair(changes: Iterable[Change], in_force: Decisions) -> Iterator[Change]:
    """A row with only a note gives way to a decision in another row."""
    by_pair: dict[tuple[str, str], Change] = {}
    for change in changes:
        keys = in_force.keys(change.decision)
        if keys not in by_pair or not isinstance(change, Annotation):
            by_pair[keys] = change
    return iter(by_pair.values())


def _takes_note(present: Decision, in_force: Decisions) -> bool:
    """Whether the decision may be recorded again. That makes it the latest, so it must not pass a later acceptance."""
    accepted = in_force.ruling(present.english, Direction.of(ENGLISH, in_force.lang)).accepted.values()
    return present not in accepted or present == next(iter(accepted))


def _says_the_same(old: Decision | None, new: Decision) -> bool:
    """Whether a row adds nothing to a decision. An empty note says nothing, nor does the other side of a rejection."""
    if old is None:
        return new.verdict is Verdict.FORGOTTEN
    # A term base can forbid only a term, so an exported rejection comes back with its other side admitted.
    is_exported = old.verdict is Verdict.REJECTED and TermStatus.ADMITTED not in old.statuses
    sides = zip(old.statuses, new.statuses, strict=True)
    has_statuses = all(first is second or (is_exported and second is TermStatus.ADMITTED) for first, second in sides)
    return has_statuses and (old.pair, old.verdict, old.note) == (new.pair, new.verdict, new.note or old.note)
