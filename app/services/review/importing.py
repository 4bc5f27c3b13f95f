"""The import of a term base into the decisions, and its report."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ....core.errors import InputError, Problem
from ....glossary.forms import one_line
from ....glossary.review import imported_entries
from ....glossary.review.decisions import Decision, Decisions, Description, Event, PairKey, Verdict
from ....glossary.review.imports.options import Change, Entry, ImportOptions, MadeFor, Untouched
from ....glossary.review.journal import Imported, Journal


@dataclass(frozen=True)
class PlannedChange:
    """A decision that an import would make, and the one on the same pair that it would replace."""

    lang: str
    before: Decision | None
    after: Decision


@dataclass(frozen=True)
class ImportReport:
    """What one import changed. Rows that could not be understood are named in `problems`, and the rest is kept."""

    accepted: int
    rejected: int
    forgotten: int
    unchanged: int
    problems: tuple[Problem, ...]
    admitted: int = 0
    entries: int = 0  # How many are new or have changed, of those that hold more than their pairs.
    languages: tuple[str, ...] = ()  # Those besides English that were read.
    termbase: str = ""  # The client's that it went to; empty for the project's own decisions.
    number: int | None = None  # For `undo_import`. None if nothing was recorded.
    changes: tuple[PlannedChange, ...] = ()  # Only in a dry run.


def import_into(
    journal: Journal, data: bytes, options: ImportOptions, *, overwrite: bool, by: str, dry_run: bool
) -> ImportReport:
    """Merges a file into the decisions, in one transaction. `Review.import_file` describes the options."""
    from ....glossary.review.imports.formats import read_changes
    from ....glossary.review.imports.merging import merge

    items = read_changes(data, options)
    changes = [item for item in items if isinstance(item, Change)]
    problems = [item for item in items if isinstance(item, Problem)]
    made_for = [item.termbase for item in items if isinstance(item, MadeFor)]
    journal, notices = _destination(journal, made_for, options.name)
    problems += notices
    incoming = [item.concept for item in items if isinstance(item, Entry)]
    held = imported_entries.current(journal.entries()) if incoming else []
    entries = imported_entries.updated(held, incoming)
    planned, made, unchanged = list[PlannedChange](), Counter[Verdict](), items.count(Untouched())
    events, asked = dict[str, list[Event]](), dict[str, list[Imported]]()
    for lang in dict.fromkeys(change.lang for change in changes):
        in_force = journal.read(lang)
        own = (change for change in changes if change.lang == lang)
        merged = merge(own, in_force, journal.imported(lang), options.name, overwrite)
        decisions = [replace(each, by=each.by or one_line(by)) for each in merged.decisions]
        before, after = (imported_entries.descriptions(each, lang) for each in (held, entries))
        events[lang] = [*decisions, *(each for keys, each in after.items() if each != before.get(keys))]
        asked[lang] = merged.imported
        made.update(each.verdict for each in decisions)
        planned += _planned(decisions, in_force, after) if dry_run else ()
        problems, unchanged = [*problems, *merged.problems], unchanged + merged.unchanged
    changed = len(entries) - sum(old == new for old, new in zip(held, entries, strict=False))
    number = None
    if not dry_run and (changed or any(events.values()) or any(asked.values())):
        number = journal.add_import(options.name, by, events, asked, incoming if changed else ())
    return ImportReport(
        accepted=made[Verdict.ACCEPTED],
        admitted=made[Verdict.ADMITTED],
        rejected=made[Verdict.REJECTED],
        forgotten=made[Verdict.FORGOTTEN],
        unchanged=unchanged,
        problems=tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0)),
        entries=changed,
        languages=tuple(events),
        termbase=journal.name() or one_line(journal.termbase or ""),
        number=number,
        changes=tuple(planned),
    )


def _destination(chosen: Journal, made_for: Sequence[str], file: str) -> tuple[Journal, list[Problem]]:
    """The term base that a sheet was made for, if the project has it, and otherwise the chosen one."""
    if not made_for:
        return chosen, []
    if len(made_for) > 1:
        raise InputError(f"its rows were made for several term bases ({', '.join(made_for):.200}); part them", file)
    own, cause = Journal(chosen.path.parent, made_for[0]), f"the sheet was made for the term base {made_for[0]!r}"
    if own.name():
        is_redirected = chosen.termbase and chosen.name() != own.name()
        warning = Problem(file, f"{cause}, so its edits go there, and not to {chosen.termbase!r}", warning=True)
        return own, [warning] if is_redirected else []
    if chosen.termbase:
        return chosen, []
    raise InputError(f"{cause}, which this project lacks; choose a term base, or clear the column Term base", file)


def _planned(
    decisions: Iterable[Decision], in_force: Decisions, described: Mapping[PairKey, Description]
) -> Iterator[PlannedChange]:
    for each in decisions:
        said = described.get(in_force.keys(each))
        after = replace(each, definition=said.definition, domain=said.domain) if said else each
        yield PlannedChange(in_force.lang, in_force.on_pair(each), after)
