"""The words for a term's status in term bases and reviewed sheets, and the reader of fields that may give one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ....core.errors import Problem, QueryError
from ..concepts import Field
from ..decisions import TermStatus
from .fields import field_name, plain, vocabulary

EXCLUDE, INCLUDE, FORGET, SKIP = "exclude", "include", "forget", "skip"
USABLE = "usable"  # Approved, which says nothing of its rank among synonyms.

_STATUSES = vocabulary(
    {
        TermStatus.PREFERRED: "preferred, prefer, recommended, standardized, mandatory, preferido, preferida, "
        "preferente, recomendado, preferencial, préféré, privilégié, recommandé, bevorzugt, Vorzugsbenennung, "
        "preferito, 首选, 首選, 推荐, 推奨, 優先",
        TermStatus.ADMITTED: "admitted, admit, allowed, permitted, acceptable, tolerated, synonym, admitido, admitida, "
        "admitir, permitido, permitida, aceptable, aceitável, admis, toléré, autorisé, zugelassen, erlaubt, ammesso, "
        "允许, 许用, 許容",
        TermStatus.DEPRECATED: "deprecated, deprecate, superseded, obsolete, outdated, not recommended, discouraged, "
        "avoid, obsoleto, obsoleta, desaconsejado, no recomendado, en desuso, evitar, desaconselhado, não recomendado, "
        "déconseillé, à éviter, désuet, veraltet, sconsigliato, 弃用, 不推荐, 非推奨, 廃止",
        TermStatus.FORBIDDEN: "forbidden, forbid, prohibited, banned, blocked, blacklisted, do not use, don't use, "
        "not allowed, non-term, rejected, reject, prohibido, prohibida, no usar, no utilizar, rechazado, rechazar, "
        "proibido, proibida, não usar, rejeitado, rejeitar, interdit, proscrit, ne pas utiliser, rejeté, rejeter, "
        "verboten, abgelehnt, vietato, 禁用, 禁止, 使用禁止",
        USABLE: "approved, approve, accepted, accept, validated, confirmed, final, finalized, active, ok, legal, "
        "regulated, aprobado, aceptado, aceptar, validado, aprovado, aceito, aceitar, approuvé, accepté, accepter, "
        "validé, freigegeben, 批准, 接受, 承認",
    }
)
_ANSWERS = vocabulary(
    {
        "yes": "yes, y, true, ✓, ✔, sí, sim, oui, ja, verdadero, verdadeiro, vrai, wahr, 是, はい",
        "no": "no, n, false, ✗, ✘, non, não, nein, falso, faux, falsch, 否, いいえ",
    }
)
_DECISIONS = vocabulary(
    {
        USABLE: "correct, corrected",
        TermStatus.FORBIDDEN: "wrong",
        EXCLUDE: "exclude, excluded, excluir, exclure",
        INCLUDE: "include, included",
        FORGET: "forget, forgotten",
    }
)
# What a field is, by its name in XML or the heading of its column.
_FIELDS = vocabulary(
    {
        "status": "status, administrative status, normative authorization, usage status, term status, state, estado, "
        "estatus, statut, état, situação, stato, 状态, 狀態, 状態, ステータス",
        "usage": "usage, use, uso, emploi, Verwendung, term info",  # A status in some term bases, and a note in others.
        "note": "note, notes, usage note, comment, comments, remark, remarks, nota, notas, comentario, comentarios, "
        "observaciones, observações, commentaire, commentaires, remarque, remarques, Anmerkung, 备注, 備考, メモ",
    }
)
_CLAUSE_END = re.compile(r"([;:.,!(；。]| [-–—] |$)")
_CHOICES = ", ".join(TermStatus)


def status_word(text: str) -> str | None:
    """A `TermStatus` or `USABLE`, for such as "Forbidden" or "deprecatedTerm-admn-sts"."""
    word = plain(text).removesuffix("admnsts")
    return _STATUSES.get(word) or _STATUSES.get(word.removesuffix("term"))


def states_status(note: str) -> bool:
    """Whether a note opens with a status, as "Forbidden. See the style guide" does."""
    return status_word(_CLAUSE_END.split(note)[0]) is not None or status_word(note) is not None


def answer(text: str) -> bool | None:
    """Whether a cell says yes or no."""
    found = _ANSWERS.get(plain(text))
    return None if found is None else found == "yes"


def decision_word(text: str) -> str | None:
    """A `TermStatus`, `EXCLUDE`, `INCLUDE` or `FORGET`, for what a reviewer wrote."""
    if (yes := answer(text)) is not None:
        return TermStatus.PREFERRED if yes else TermStatus.FORBIDDEN
    found = status_word(text) or _DECISIONS.get(plain(text))
    return TermStatus.PREFERRED if found == USABLE else found


def field_kind(name: str) -> str | None:
    """One of "status", "usage", "note", or the `TermStatus` of a field that is named after one."""
    found = _FIELDS.get(plain(name)) or status_word(name)
    return None if found == USABLE else found


@dataclass(frozen=True)
class Marks:
    """The status, note and other fields of a term or an entry. A term that `is_unclear` is left out."""

    status: TermStatus | None = None
    note: str = ""
    is_unclear: bool = False
    fields: tuple[Field, ...] = ()

    def within(self, entry: "Marks") -> "Marks":
        """A term has its entry's status and note unless it has its own. What forbids an entry forbids its terms."""
        status = self.status or entry.status
        if entry.status and status and not entry.status.is_allowed:
            status = max(status, entry.status, key=lambda each: each.rank)
        return Marks(status, self.note or entry.note, self.is_unclear or entry.is_unclear, self.fields)


class StatusReader:
    """Reads the statuses of one file, with the user's `meanings` for its own words, and keeps those it cannot read."""

    def __init__(self, meanings: Mapping[str, str], *, keeps_unclear: bool = False) -> None:
        self._keeps_unclear = keeps_unclear
        self._meanings = {plain(word): meaning.strip().lower() for word, meaning in meanings.items()}
        if wrong := set(self._meanings.values()) - {*TermStatus, SKIP}:
            raise QueryError(f"there is no status {min(wrong)!r}; choose from {_CHOICES}, {SKIP}")
        self._unknown: dict[str, list[int | None]] = defaultdict(list)

    def meaning(self, text: str) -> str | None:
        """As `status_word`, or `SKIP`."""
        return self._meanings.get(plain(text)) or status_word(text)

    def read(self, fields: Iterable[tuple[str, str]], line: int | None, *, is_verbatim: bool = False) -> Marks:
        """The marks in a term's fields, each a name and a value. Of several statuses, the least wanted counts.

        A note that `is_verbatim` gives no status.
        """
        meanings, notes, unknown, kept = [], [], [], []
        for name, value in ((name, " ".join(value.split())) for name, value in fields if value):
            kind, meaning = field_kind(name), self.meaning(value)
            if known := field_name(name):
                kept.append(Field(known, value))
            elif kind == "note" and is_verbatim:
                notes.append(value)
            elif kind in list(TermStatus):  # A flag, such as forbidden=true.
                flag = is_flag(value)
                meanings.append(kind if flag else None)
                unknown += [f"{name}: {value}"] * (flag is None)
            elif meaning:
                meanings.append(meaning)
                kept += [Field("approval" if kind else name, value)] * (meaning == USABLE)
            elif kind == "status":
                unknown.append(value)
            elif plain(name) == "terminfo":  # memoQ's flags, such as "CasePermissive;HalfPrefix;NonTerm".
                meanings += map(self.meaning, value.split(";"))
                kept.append(Field(name, value))
            elif kind:
                meaning, is_clear = _opening_status(value)
                meanings.append(meaning if is_clear else None)
                unknown += [value] * (not is_clear)
                notes.append(value)
            else:
                kept.append(Field(name or "remark", value))
        statuses = [TermStatus(each) for each in meanings if each in list(TermStatus)]
        status = max(statuses, key=lambda each: each.rank, default=None)
        if self._keeps_unclear or (status and not status.is_allowed):
            unknown = []
        self._remember(unknown, line)
        return Marks(status, "; ".join(dict.fromkeys(notes)), bool(unknown) or SKIP in meanings, tuple(kept))

    def problems(self, name: str) -> Iterator[Problem]:
        """Each unknown status, once."""
        for value, lines in self._unknown.items():
            more = f" here and in {len(lines) - 1:,} more place{'s' * (len(lines) > 2)}" * (len(lines) > 1)
            message = f"the status “{value:.60}” is not known, so its term was left out{more}"
            advice = f"say what it means with --status '{value:.60}=admitted' ({_CHOICES} or {SKIP})"
            yield Problem(name, message, lines[0], cli_advice=advice)

    def _remember(self, unknown: Iterable[str], line: int | None) -> None:
        for value in unknown:
            self._unknown[value].append(line)


def _opening_status(note: str) -> tuple[str | None, bool]:
    """The status that opens a note, and whether it is clearly the term's own, as it is not in "Do not use: X"."""
    opening, end, *_ = _CLAUSE_END.split(note)
    meaning = status_word(opening)
    return meaning, end != ":" or meaning in (None, USABLE)


def is_flag(text: str) -> bool | None:
    """Whether a cell under such as "Forbidden" is ticked, or None if it holds something else."""
    return {"x": True, "1": True, "0": False}.get(text.lower(), True if status_word(text) else answer(text))
