"""Printing translations, for people and for programs."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click

from ...glossary.exports.spreadsheets import Cells, delimited
from ...ranker.evidence.snippets import Snippet
from ...ranker.results import Answer, Evidence, Translation
from ...ranker.terms import Status
from .output import columns, pad, shorten, wrap

_COLUMNS = "term", "rank", "translation", "confidence", "papers", "status", "suggested", "score"
_UNLIKELY = 0.005
_MARKS = "\ue000", "\ue001"  # Stand for the start and the end of a match while a line is wrapped.
_STATUS = {
    Status.KEPT: "left untranslated",
    Status.COMPOSED: "composed",
    Status.UNATTESTED: "not attested",
    Status.ACCEPTED: "accepted by you",
    Status.ADMITTED: "admitted by you",
}


def print_tsv(answers: Sequence[Answer], explain: bool) -> None:
    """A row for each translation, and one with an empty translation for a term that has none."""
    header = [*_COLUMNS, *["clues"] * explain]
    rows: list[Cells] = [header]
    for answer in answers:
        for rank, each in enumerate(answer.translations, 1):
            confidence = "" if each.confidence is None else each.confidence
            facts = confidence, each.papers, each.status, "yes" if each.suggested else "no", each.score
            rows.append([answer.term, rank, each.text, *facts, *[_shares(each)] * explain])
        if not answer.translations:
            rows.append([answer.term, 1, *[""] * (len(header) - 2)])
    click.echo(delimited(rows, "\t").encode(errors="replace"), nl=False)


def table_notes(answers: Sequence[Answer]) -> list[str]:
    """Notes for standard error beside a TSV: corrected terms, and remarks on the whole run."""
    reread = [
        f"{_printable(each.term)}: {_printable(each.note)}"
        for each in answers
        if each.corrected or each.wrong_direction
    ]
    pivoted = sum(each.note.startswith("Through English") for each in answers)
    general = [remark for each in answers for remark in each.remarks]
    return list(
        dict.fromkeys([*reread, *general, *[f"{pivoted:,} of the answers went through English."] * bool(pivoted)])
    )


def print_answers(answers: Sequence[Answer], *, unlikely: bool) -> None:
    """Each term with its ranked translations, the `unlikely` ones too if asked, and the papers that show them."""
    shown = answers if unlikely else map(_without_unlikely, answers)
    click.echo("\n\n".join("\n".join(_lines(answer)) for answer in shown))


def _without_unlikely(answer: Answer) -> Answer:
    """The answer without a tail that would read 0%. The first stays, and so does the verdict on every suggestion."""
    wanted = [each.confidence is None or each.confidence > _UNLIKELY or each.suggested for each in answer.translations]
    last = max((place for place, is_wanted in enumerate(wanted) if is_wanted), default=0)
    return replace(answer, translations=answer.translations[: last + 1])


def _lines(answer: Answer) -> Iterator[str]:
    yield click.style(_printable(answer.term), bold=True) + click.style(
        f"  {answer.source} → {answer.target}", dim=True
    )
    if answer.note:
        yield click.style(answer.note, fg="yellow")
    width = max((columns(each.text) for each in answer.translations), default=0)
    for rank, each in enumerate(answer.translations, 1):
        measure = f"score {each.score:.3f}" if each.confidence is None else f"{each.confidence:4.0%}"
        text = click.style(pad(_printable(each.text), width), bold=True, fg="green" if rank == 1 else None)
        yield f"{rank:>2}. {text}  {measure}  {', '.join(_facts(each))}"
        if each.clues:
            yield _wrap(f"Clues: {_shares(each)}", "      ")
        for evidence in each.evidence:
            yield from _evidence(evidence)
        for part in answer.parts if rank == 1 else ():
            yield _wrap(f"{part.term} → {part.translation.text}  {', '.join(_facts(part.translation))}", "    · ")
            for evidence in part.translation.evidence:
                yield from _evidence(evidence)


def _facts(translation: Translation) -> Iterator[str]:
    if translation.papers:
        yield f"{translation.papers:,} paper{'s' * (translation.papers != 1)}"
    if translation.listed:
        yield f"paired as a keyword in {translation.listed:,}"
    if translation.suggested:
        yield "suggested" + " and attested" * bool(translation.papers)
    if translation.status in _STATUS:
        yield _STATUS[translation.status]


def _shares(translation: Translation) -> str:
    return ", ".join(f"{clue} {share:.0%}" for clue, share in translation.clues.items())


def _evidence(evidence: Evidence) -> Iterator[str]:
    year = f" ({evidence.year})" if evidence.year else ""
    title = shorten(evidence.title, 90)
    yield click.style(_wrap(f"{title}{year} {evidence.link}", "      "), dim=True)
    yield from (_snippet(snippet) for snippet in (evidence.term, evidence.translation) if snippet)


def _snippet(snippet: Snippet) -> str:
    text = snippet.text
    for start, end in reversed(snippet.marks):
        text = f"{text[:start]}{_MARKS[0]}{text[start:end]}{_MARKS[1]}{text[end:]}"
    line = _wrap(text, f"        {snippet.field:<12} ")
    return line.replace(_MARKS[0], click.style("«", fg="cyan", reset=False)).replace(_MARKS[1], click.style("»"))


def _wrap(text: str, indent: str) -> str:
    width = min(shutil.get_terminal_size((120, 24)).columns, 140)
    return indent + f"\n{' ' * len(indent)}".join(wrap(_printable(text), max(width - len(indent), 20)))


def _printable(text: str) -> str:
    """A paper's text must not steer the terminal."""
    return "".join(character if character.isprintable() or character in _MARKS else " " for character in text)
