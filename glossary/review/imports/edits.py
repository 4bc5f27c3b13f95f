"""A reviewer's edits to an exported glossary, and any sheet with a column of decisions."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ....core.errors import Problem, QueryError
from ....ingest.files.sheets import Row
from ....language.analyzers import ENGLISH
from ....ranker.terms import Direction
from ...forms import one_line
from ..concepts import DECIDED_BY, Concept, ConceptTerm, Field
from ..decisions import Decision, TermStatus, Verdict, correction, inclusion
from .cells import alternatives, checked
from .fields import plain
from .headings import ENTRY, OTHER, TERM, Heading
from .languages import chosen_locales
from .options import Annotation, Change, Entry, ImportOptions, Item, MadeFor, Untouched
from .stamps import Stamp
from .statuses import EXCLUDE, FORGET, INCLUDE, decision_word, status_word

_EXPORT_ROLES = {"proposed", "confidence", "stamp"}
REVIEW_ROLES = {"decision", "correction", *_EXPORT_ROLES}
_VERDICT = "verdict"  # In an export this is the papers', and in other sheets the reviewer's decision.
_NAMED = 10


def edits(headings: Sequence[Heading], rows: Sequence[Row], options: ImportOptions) -> Iterator[Item]:
    """What each row asks for. A row as it was exported asks for nothing."""
    locales = chosen_locales([{each.locale for each in headings if each.role == TERM}], options)
    columns = _columns(headings, locales)
    table = [(line, {role: (cells[i : i + 1] or [""])[0] for role, i in columns.items()}) for line, cells in rows]
    is_export = not _EXPORT_ROLES.isdisjoint(columns)
    if is_export:
        yield from map(MadeFor, dict.fromkeys(row["termbase"] for _, row in table if row.get("termbase")))
    if columns.keys() & _EXPORT_ROLES == {"proposed", "confidence"}:
        message = "the column Stamp is gone, so each “accept” counts as new, also one that was exported"
        yield Problem(options.name, message, warning=True)
    undecided = []
    for lang in (lang for lang in options.languages if lang in columns):
        direction = _direction([row for _, row in table], columns, lang)
        for (line, cells), (_, row) in zip(table, rows, strict=True):
            try:
                items = list(_Row(cells, line, direction, is_export, options.name).items())
            except QueryError as error:
                items = [Problem(options.name, str(error), line)]
            if not items and not columns.keys() & {"proposed", "stamp"}:
                undecided.append(line)
            yield from items
            if not is_export and cells[ENGLISH] and cells[lang] and any(isinstance(each, Change) for each in items):
                yield from _entry(headings, row, (ConceptTerm(cells[side], side) for side in (ENGLISH, lang)))
    if undecided:
        lines = ", ".join(map(str, undecided[:_NAMED])) + ", …" * (len(undecided) > _NAMED)
        yield Problem(options.name, f"no decision was written, so nothing was taken, on line {lines}", warning=True)


def _columns(headings: Sequence[Heading], locales: Collection[str]) -> dict[str, int]:
    """The first column of each language and of each other role."""
    columns: dict[str, int] = {}
    is_export = any(each.role in _EXPORT_ROLES for each in headings)
    for column, each in enumerate(headings):
        if is_export and plain(each.text) == _VERDICT:
            columns.setdefault(_VERDICT, column)
        elif each.role == TERM and each.locale in locales:
            columns.setdefault(each.lang, column)
        elif each.field == DECIDED_BY:
            columns.setdefault(DECIDED_BY, column)
        elif each.role != TERM and each.text != "Alternatives":  # Those are the model's, and not the admitted.
            columns.setdefault(f"{each.role} {each.lang}" if each.role == "status" and each.lang else each.role, column)
    return columns


def _entry(headings: Sequence[Heading], row: Sequence[str], terms: Iterable[ConceptTerm]) -> Iterator[Entry]:
    """The row's definition, domain and other fields, if it has any."""
    fields = tuple(
        Field(each.field or each.text, cell, each.locale)
        for each, cell in zip(headings, row, strict=False)
        if cell and each.text and each.role in (OTHER, ENTRY, "") and each.field != DECIDED_BY
    )
    if fields:
        yield Entry(Concept(tuple(terms), fields))


def _direction(rows: Sequence[Mapping[str, str]], columns: Mapping[str, int], lang: str) -> Direction:
    """The sheet's direction. Translations are the column that Proposed repeats, or else the later one."""

    def is_target(side: str) -> tuple[int, int]:
        return sum(row[side] == row["proposed"] for row in rows if row.get("proposed")), columns[side]

    return Direction.of(min(ENGLISH, lang, key=is_target), lang)


@dataclass
class _Row:
    """One row, by the roles of its cells."""

    cells: Mapping[str, str]
    line: int
    direction: Direction
    is_export: bool
    name: str

    def __post_init__(self) -> None:
        cells = self.cells
        self.term, shown = (checked(cells[side.code]) for side in (self.direction.source, self.direction.target))
        self.chosen, self.note = checked(cells.get("correction", "")) or shown, cells.get("note", "")
        self.stamp = Stamp.read(cells.get("stamp", ""))
        self.is_new = self.is_export and not any(cells.get(role) for role in _EXPORT_ROLES)
        self.was_accepted = self.stamp is not None and self.stamp.is_accepted
        self.is_other_term = bool(self.stamp and self.stamp.is_edited("term", self.term))
        is_overwritten = self.is_new or (self.stamp and self.stamp.is_edited("translation", shown))
        self.proposed = cells.get("proposed", "" if is_overwritten else shown)
        if not self.proposed and self.stamp and not is_overwritten:  # The user has cleared that cell.
            self.proposed = shown

    def items(self) -> Iterator[Item]:
        """The row's changes, and warnings about what is not read."""
        typed = self.cells.get("decision", "") or ("" if self.is_export else self.cells.get("status", ""))
        action = decision_word(typed) if typed else None
        if typed and not action:
            choices = "accept, admit, reject, deprecate, exclude or forget"
            raise QueryError(f"{typed!r:.40} is no decision; write {choices}, or leave it empty")
        yield from self._unread()
        is_as_exported = self.chosen == self.proposed and action == (
            TermStatus.PREFERRED if self.was_accepted else None
        )
        if is_as_exported and self.is_other_term:
            yield self._warning(f"the term was changed to “{self.term:.40}”; to take the pair, put it in a new row")
        elif is_as_exported and self.term and self.chosen:
            yield from self._annotation()
        elif is_as_exported and (self.is_new or self.note) and (self.term or self.chosen or self.note):
            yield self._warning(f"“{self.term or self.note:.40}” has no translation, so the row was not taken")
        elif not action and self.chosen == self.proposed and self.was_accepted:
            yield self._warning(f"to take back the decision on “{self.term:.40}”, write forget")
        elif not is_as_exported:
            yield from map(self._change, self._decisions(action))

    def _unread(self) -> Iterator[Problem]:
        """A warning for each edit to a column that only informs."""
        for role, heading in ((TermStatus.ADMITTED.value, "Variants"), (TermStatus.FORBIDDEN.value, "Forbidden")):
            if self.stamp and role in self.cells and self.stamp.is_edited(role, self.cells[role]):
                yield self._warning(f"edits under {heading} are not read; add a row for each pair, with its decision")
        verdict = self.cells.get(_VERDICT, "")
        is_ours = verdict == (Verdict.ACCEPTED if self.was_accepted else Verdict.ADMITTED)
        if decision_word(verdict) and not is_ours:
            yield self._warning(f"“{verdict:.40}” under Verdict is not read; write it under Decision")

    def _annotation(self) -> Iterator[Item]:
        if self.note and (self.stamp is None or self.stamp.is_edited("note", self.note)):
            decision = Decision.of(self.term, self.chosen, self.direction, Verdict.ACCEPTED, self.note)
            yield Annotation(self._lang, decision, self.line, self._origin)
        elif self.was_accepted:
            yield Untouched()

    def _decisions(self, action: str | None) -> list[Decision]:
        term, direction, note = self.term, self.direction, self.note
        proposed = "" if self.is_other_term else self.proposed
        if action in (EXCLUDE, INCLUDE):  # In a list of decisions, the term may stand on either side.
            side = direction if term else Direction(direction.target, direction.source)
            included = inclusion(term or self.chosen, side, note)
            return [included if action == INCLUDE else replace(included, verdict=Verdict.REJECTED)]
        if action == FORGET:
            return [Decision.of(term, each, direction, Verdict.FORGOTTEN) for each in (self.chosen, "")]
        status = TermStatus(action) if action else None
        if not self.chosen and proposed and (status is None or self.was_accepted or not status.is_allowed):
            return [self._decision(proposed, TermStatus.FORBIDDEN if status is None or status.is_allowed else status)]
        if self.chosen == proposed or (status and not status.is_allowed and not proposed):
            return [self._decision(self.chosen, status or TermStatus.PREFERRED)]
        first, *others = alternatives(self.chosen) or [""]
        if status is TermStatus.ADMITTED:
            return [self._decision(each, status) for each in (first, *others)]
        synonyms = [self._decision(each, TermStatus.PREFERRED) for each in reversed(others)]
        *rejected, accepted = correction(term, first, "" if proposed in others else proposed, direction, note)
        return [*rejected, *synonyms, accepted]

    def _decision(self, translation: str, status: TermStatus) -> Decision:
        verdict = Verdict.ACCEPTED if status.is_allowed else Verdict.REJECTED
        decision = Decision.of(self.term, translation, self.direction, verdict, self.note)
        if decision.is_exclusion:
            return decision
        plain = decision.with_statuses(status, status)
        english, foreign = (self._status_of(lang) or status for lang in (ENGLISH, self._lang))
        by_side = decision.with_statuses(english, foreign)
        return by_side if by_side.verdict is plain.verdict else plain  # An edited verdict outranks the statuses.

    def _status_of(self, lang: str) -> TermStatus | None:
        found = status_word(self.cells.get(f"status {lang}", ""))
        return TermStatus(found) if found in list(TermStatus) else None

    def _change(self, decision: Decision) -> Change:
        only_from = self.cells.get("only_from", "") if decision.verdict is Verdict.REJECTED else ""
        if only_from in (ENGLISH, self._lang):
            decision = replace(decision, only_from=only_from)
        decision = replace(decision, by=one_line(self.cells.get(DECIDED_BY, "")))
        return Change(self._lang, decision, self.line, self._origin, self.cells.get("time", ""))

    def _warning(self, message: str) -> Problem:
        return Problem(self.name, message, self.line, warning=True)

    @property
    def _lang(self) -> str:
        return self.direction.languages[1].code

    @property
    def _origin(self) -> str:
        return str(self.stamp.revision) if self.stamp else ""
