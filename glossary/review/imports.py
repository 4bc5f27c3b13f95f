"""Decisions from a spreadsheet: an exported glossary that was edited, or any list that names its two languages."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ...core.errors import InputError, Problem, QueryError
from ...ingest.files.sheets import Row, sheets
from ...language.analyzers import ENGLISH, analyzer
from ...language.detection import code
from ...language.text import fold
from ...ranker.terms import Direction
from ..exports.spreadsheets import unguarded
from .decisions import Decision, Verdict, correction

_TOP_ROWS = 20  # Where a header may stand.
_WORD = re.compile(r"[^\W\d_]+")
_LOCALE = re.compile(r"[a-z]{2}([-_]\w{2,3})?")
_HEADINGS = {
    "decision": "decision decisions verdict decisao",
    "note": "note notes comment comments nota notas comentario commentaire",
    "proposed": "proposed",
    "correction": "correction corrected correccion correcao",
    "confidence": "confidence",
}
_ACTIONS = {
    "accept": "accept accepted approve approved correct corrected ok yes y true ✓ ✔ si sim oui"
    " verdadero verdadeiro vrai aceptar aceptado aceitar aceito accepter accepte",
    "reject": "reject rejected wrong no n false ✗ ✘ non nao falso faux rechazar rechazado rejeitar rejeitado rejeter"
    " rejete",
    "exclude": "exclude excluded excluir exclure",
    "forget": "forget forgotten",
}


def read_decisions(data: bytes, name: str, lang: str) -> Iterator[Decision | Problem]:
    """The decisions of every sheet that has a header, and the rows that cannot be understood."""
    tables = [(sheet, _header(sheet, lang)) for sheet in sheets(data, name)]
    if not any(header for _, header in tables):
        names = f"“English” and “{analyzer(lang).name}”"
        raise InputError(f"no row names the two languages; head their columns {names}", name)
    for sheet, header in tables:
        if header:
            start, columns = header
            _refuse_stray_verdicts(sheet[start - 1], sheet[start:], columns, name)
            yield from _sheet(sheet[start:], columns, name, lang)
        else:
            yield Problem(
                name, f"the sheet that starts {' '.join(sheet[0][1]).strip()!r:.40} has no header", None, True
            )


def _header(rows: Sequence[Row], lang: str) -> tuple[int, dict[str, int]] | None:
    """Where the entries start, and the column of each heading that means something."""
    for start, (_, cells) in enumerate(rows[:_TOP_ROWS], 1):
        columns = {_heading(cell): column for column, cell in reversed(list(enumerate(cells)))}
        if ENGLISH in columns and lang in columns:
            return start, columns
    return None


def _heading(cell: str) -> str:
    """A column's meaning, or the language in a heading such as "Inglés", "es-MX" or "Term (English)"."""
    text = fold(cell)
    words = [word for word in _WORD.findall(text) if word not in ("term", "source", "target", "translation")]
    if _LOCALE.fullmatch(text):
        return code(text)
    return (_meaning(words[0], _HEADINGS) or code(words[0])) if len(words) == 1 else ""


def _meaning(word: str, spellings: dict[str, str]) -> str:
    return next((meaning for meaning, words in spellings.items() if word in words.split()), "")


def _refuse_stray_verdicts(header: Row, rows: Sequence[Row], columns: dict[str, int], name: str) -> None:
    """Verdicts under a heading that is not known would be passed over, and rejected rows accepted."""
    if "decision" in columns:
        return
    for column, cells in enumerate(zip_longest(header[1], *(cells for _, cells in rows), fillvalue="")):
        actions = [_action(cell) for cell in cells[1:] if cell]
        if 2 * sum(map(bool, actions)) > len(actions) and not _heading(cells[0]):
            raise InputError(f"head the column “{cells[0] or column + 1}” as “Decision”, or remove it", name, header[0])


def _action(cell: str) -> str:
    return _meaning(fold(cell).rstrip(".!\ufe0f"), _ACTIONS)


def _sheet(rows: Sequence[Row], columns: dict[str, int], name: str, lang: str) -> Iterator[Decision | Problem]:
    table = [
        (line, {heading: unguarded(cells[column]) for heading, column in columns.items() if column < len(cells)})
        for line, cells in rows
        if not _header([(line, cells)], lang)  # It may be repeated, as where two files were joined.
    ]

    def is_target(side: str) -> tuple[int, int]:
        """Translations are the column that Proposed repeats, wherever it has been moved, or else the later one."""
        return sum(row.get(side) == row["proposed"] for _, row in table if row.get("proposed")), columns[side]

    direction = Direction.of(min(ENGLISH, lang, key=is_target), lang)
    # A list with none of a review's columns is the user's own, and is accepted whole. An export never is.
    is_review = not columns.keys().isdisjoint({"decision", "proposed", "correction", "confidence"})
    for line, row in table:
        try:
            yield from _decisions(row if is_review else row | {"decision": "accept"}, direction)
        except QueryError as error:
            yield Problem(name, str(error), line)


def _decisions(row: dict[str, str], direction: Direction) -> list[Decision]:
    term, shown, note = (row.get(name, "") for name in (direction.source.code, direction.target.code, "note"))
    proposed, chosen, typed = row.get("proposed", shown), row.get("correction") or shown, row.get("decision", "")
    action = _action(typed)
    if typed and not action:
        raise QueryError(f"{typed!r:.40} is no decision; write accept, reject, exclude or forget, or leave it empty")
    if action == "exclude":
        # In a list of decisions, the term may stand on either side.
        side = direction if term else Direction(direction.target, direction.source)
        return [Decision.of(term or chosen, "", side, Verdict.REJECTED, note)]
    if action == "forget":
        return [Decision.of(term, translation, direction, Verdict.FORGOTTEN) for translation in (chosen, "")]
    if chosen and chosen != proposed and (proposed or action != "reject"):
        return correction(term, chosen, proposed, direction, note)
    if action == "reject" or (proposed and not chosen and not action):
        return [Decision.of(term, chosen or proposed, direction, Verdict.REJECTED, note)]
    return [Decision.of(term, chosen, direction, Verdict.ACCEPTED, note)] if action else []
