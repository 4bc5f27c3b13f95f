"""The comment column of an OmegaT glossary, in which an export says all that two columns cannot.

A comment is clauses parted by "; ". Besides free text, a clause is `Admitted`, `domain: TEXT`, `definition: TEXT`,
`forbidden terms: TERM | TERM` (or another status), or `TERM: NOTE`. Text that looks like syntax is quoted as in JSON.
"""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..concepts import DEFINITION, DOMAIN, ConceptTerm, Field
from ..decisions import TermStatus
from .statuses import states_status

_ADMITTED = "Admitted"
_LISTS = {f"{status} terms": status for status in TermStatus}
_QUOTED = r'"(?:[^"\\\x00-\x1f]|\\["\\])*"'
_CLAUSE = re.compile(rf"((?:(?:^|(?<=[;:|] )){_QUOTED}|(?!; ).)*)(?:; |$)", re.DOTALL)
_LABELLED = re.compile(rf"({_QUOTED}|[^:\"]+): (.+)")
_LISTED = re.compile(rf"({_QUOTED}|.+?)(?: \| |$)")


@dataclass
class Comment:
    """What a comment says of its line's translation, of the entry, and of further translations."""

    note: str = ""
    is_quoted: bool = False  # The note is then free text, whatever status it seems to give.
    is_admitted: bool = False
    fields: list[Field] = field(default_factory=list)
    others: dict[str, TermStatus] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # On the others.


def write(first: ConceptTerm, others: Sequence[ConceptTerm], fields: Iterable[Field], remarks: Iterable[str]) -> str:
    """The comment on a line whose translation is `first`."""
    lists = {label: [_quoted(t.text) for t in others if t.status is status] for label, status in _LISTS.items()}
    clauses = (
        _ADMITTED * (first.status is TermStatus.ADMITTED),
        *remarks,
        _quoted(first.note, always=states_status(first.note)),
        *(f"{each.name}: {_quoted(each.value)}" for each in fields),
        *(f"{label}: {' | '.join(texts)}" for label, texts in lists.items() if texts),
        *(f"{_quoted(t.text, t.text in (DOMAIN, DEFINITION, *_LISTS))}: {_quoted(t.note)}" for t in others if t.note),
    )
    return "; ".join(filter(None, clauses))


def read(text: str) -> Comment:
    """The parts of a comment. All that is no known clause is its note."""
    comment, free = Comment(), []
    for position, clause in enumerate(filter(None, _CLAUSE.findall(text))):
        label, value = found.groups() if (found := _LABELLED.fullmatch(clause)) else ("", "")
        if clause == _ADMITTED and not position:
            comment.is_admitted = True
        elif label in _LISTS:
            comment.others |= dict.fromkeys(map(_unquoted, _LISTED.findall(value)), _LISTS[label])
        elif label in (DOMAIN, DEFINITION):
            comment.fields.append(Field(label, _unquoted(value)))
        elif _unquoted(label) in comment.others:
            comment.notes[_unquoted(label)] = _unquoted(value)
        else:
            free.append(clause)
    comment.note = "; ".join(map(_unquoted, free))
    comment.is_quoted = comment.note != "; ".join(free)
    return comment


def _quoted(text: str, always: bool = False) -> str:
    return json.dumps(text, ensure_ascii=False) if always or re.search('[;:|"]', text) else text


def _unquoted(text: str) -> str:
    return str(json.loads(text)) if re.fullmatch(_QUOTED, text) else text
