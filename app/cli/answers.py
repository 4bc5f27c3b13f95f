"""Printing translations and verdicts, for people and for programs."""

import shutil
from collections.abc import Iterator, Sequence

import click

from ...glossary.exports.spreadsheets import Cells, delimited
from ...ranker.evidence.snippets import Snippet
from ...ranker.notes import instead
from ...ranker.results import Answer, Assessment, Evidence, Translation, Verdict, Verification
from ...ranker.terms import Status
from ...ranker.verdicts.reasons import paired
from .output import columns, pad, shorten, wrap

VERDICT_COLUMNS = "verdict", "pairs", "teams", "rival", "means", "native", "reason"

_COLUMNS = "term", "rank", "translation", "confidence", "papers", "status", "suggested", "score"
_MARKS = "\ue000", "\ue001"  # Stand for the start and the end of a match while a line is wrapped.
_STATUS = {
    Status.KEPT: "left untranslated",
    Status.COMPOSED: "composed",
    Status.UNATTESTED: "not attested",
}

output_format = click.option(
    "--format", "style", type=click.Choice(["table", "tsv", "json"]), default="table", show_default=True
)
quotations = click.option(
    "--evidence", type=click.IntRange(0, 100), default=2, show_default=True, help="Papers to quote for each."
)
sentence = click.option("--context", metavar="SENTENCE", default="", help="The sentence that the term stands in.")


def print_tsv(answers: Sequence[Answer], explain: bool) -> None:
    """A row for each translation, and for a term that has none, one whose reason says what the papers have."""
    header = [*_COLUMNS, *["clues"] * explain, "guess", "chosen_by", *VERDICT_COLUMNS]
    rows: list[Cells] = [header]
    for answer in answers:
        for rank, each in enumerate(answer.translations, 1):
            confidence = "" if each.confidence is None else each.confidence
            facts = confidence, each.papers, each.status, "yes" if each.suggested else "no", each.score
            judged = "yes" if each.guess else "no", answer.chosen_by if rank == 1 else "", *verdict_cells(each)
            rows.append([answer.term, rank, each.text, *facts, *([_shares(each)] if explain else []), *judged])
        if not answer.translations:
            rows.append([answer.term, 1, *[""] * (len(header) - 3), instead(answer)])
    click.echo(delimited(rows, "\t").encode(errors="replace"), nl=False)


def table_notes(answers: Sequence[Answer]) -> list[str]:
    """Notes for standard error beside a TSV: corrected terms, and remarks on the whole run."""
    reread = [
        f"{printable(each.term)}: {printable(each.note)}" for each in answers if each.corrected or each.wrong_direction
    ]
    pivoted = sum(each.note.startswith("Through English") for each in answers)
    general = [remark for each in answers for remark in each.remarks]
    return list(
        dict.fromkeys([*reread, *general, *[f"{pivoted:,} of the answers went through English."] * bool(pivoted)])
    )


def print_answers(answers: Sequence[Answer]) -> None:
    """Each term with its ranked translations, and the papers that show them."""
    click.echo("\n\n".join("\n".join(_lines(answer)) for answer in answers))


def print_verification(found: Verification) -> None:
    """One pair with its verdict, the reason, and the papers that show it."""
    pair = click.style(printable(f"{found.term} → {found.translation}"), bold=True)
    lines = [f"{pair}  {styled(found.verdict)}", _wrap(found.reason, "    "), *_meaning(found)]
    click.echo("\n".join([*lines, *(line for each in found.evidence for line in _evidence(each))]))


def styled(verdict: Verdict) -> str:
    """A verdict in its colour."""
    return click.style(verdict, fg="green" if verdict.is_endorsed else "yellow" if verdict is Verdict.UNSEEN else "red")


def verdict_cells(found: Assessment) -> Cells:
    """The cells under `VERDICT_COLUMNS`."""
    native = "" if found.native is None else found.native
    return [found.verdict, found.pairs, found.teams, found.rival, found.means, native, found.reason]


def require_decoded(texts: Sequence[str], option: str) -> None:
    """Refuses arguments with bytes that Python could not decode."""
    if any("\udc80" <= character <= "\udcff" for text in texts for character in text):
        raise click.UsageError(f"A term is not in this terminal's encoding. Put the terms in a file, and use {option}.")


def _lines(answer: Answer) -> Iterator[str]:
    yield click.style(printable(answer.term), bold=True) + click.style(f"  {answer.source} → {answer.target}", dim=True)
    if answer.note:
        yield click.style(printable(answer.note), fg="yellow")
    width = max((columns(each.text) for each in answer.translations), default=0)
    for rank, each in enumerate(answer.translations, 1):
        measure = f"score {each.score:.3f}" if each.confidence is None else f"{each.confidence:4.0%}"
        colour = "green" if rank == 1 and not each.guess else None
        text = click.style(pad(printable(each.text), width), bold=not each.guess, fg=colour)
        yield f"{rank:>2}. {text}  {measure}  {styled(each.verdict)}  {', '.join(_facts(each))}"
        yield from _meaning(each)
        if each.verdict is Verdict.DOUBTFUL:
            yield _wrap(each.reason, "      ")
        if each.clues:
            yield _wrap(f"Clues: {_shares(each)}", "      ")
        for evidence in each.evidence:
            yield from _evidence(evidence)
    yield from ["Its senses:"] * bool(answer.senses)
    for sense in answer.senses:
        gloss = f" (as in {', '.join(sense.gloss)})" * bool(sense.gloss)
        yield _wrap(f"{', '.join(sense.translations)}{gloss}, {sense.confidence:.0%}", "  · ")
        yield from [_snippet(sense.evidence.translation)] if sense.evidence else ()
    for heading, found in (("Its parts:", answer.parts), ("The nearest terms:", answer.nearest)):
        yield from [heading] * bool(found)
        for part in found:
            yield _wrap(f"{part.term} → {part.translation.text}, {_origin(part.translation)}", "  · ")
            for evidence in part.translation.evidence:
                yield from _evidence(evidence)


def _facts(translation: Translation) -> Iterator[str]:
    if translation.guess:
        yield "a guess"
    if translation.pairs:
        yield paired(translation)
    elif translation.papers:
        yield f"in {translation.papers:,} paper{'s' * (translation.papers != 1)}, never opposite the term"
    if translation.native is not None and translation.papers:
        yield f"in {translation.native:,} written in English" if translation.native else "only in translations"
    if translation.suggested:
        yield "suggested"
    if translation.status in _STATUS:
        yield _STATUS[translation.status]


def _origin(part: Translation) -> str:
    if part.verdict in (Verdict.ACCEPTED, Verdict.ADMITTED):
        return f"as you {part.verdict}"
    return paired(part) if part.pairs else "by a dictionary or its spelling"


def _meaning(decided: Translation | Verification) -> Iterator[str]:
    """The domain and the definition from the user's term base."""
    if text := f"{f'[{decided.domain}] ' * bool(decided.domain)}{decided.definition}":
        yield _wrap(text, "      ")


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
    return indent + f"\n{' ' * len(indent)}".join(wrap(printable(text), max(width - len(indent), 20)))


def printable(text: str) -> str:
    """A paper's text must not steer the terminal."""
    return "".join(character if character.isprintable() or character in _MARKS else " " for character in text)
