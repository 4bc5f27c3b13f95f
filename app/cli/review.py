"""`termclue review`."""

from pathlib import Path

import click

from ...glossary.exports.spreadsheets import delimited
from ...glossary.review.decisions import Decision, Verdict
from ...language.analyzers import ENGLISH, analyzer
from ..project import Project
from .output import note, print_json, print_table, report

_from = click.option(
    "--from", "source", metavar="LANG", type=str.lower, default=ENGLISH, show_default=True, help="The term's language."
)
_note = click.option("--note", "remark", default="", help="A remark that look-ups and exports will show.")


@click.group("review")
def command() -> None:
    """Accept, reject or correct translations. Decisions outrank the model."""


@command.command()
@click.argument("term")
@click.argument("translation", default="")
@_from
@_note
@click.pass_obj
def accept(project: Project, term: str, translation: str, source: str, remark: str) -> None:
    """Put a translation first. With none, accept the one that is first now."""
    _show(project.review.accept(term, translation, source=source, note=remark))


@command.command()
@click.argument("term")
@click.argument("translation", default="")
@_from
@_note
@click.pass_obj
def reject(project: Project, term: str, translation: str, source: str, remark: str) -> None:
    """Never offer a translation again. With none, keep the term out of glossaries."""
    _show(project.review.reject(term, translation, source=source, note=remark))


@command.command()
@click.argument("term")
@click.argument("translation")
@click.option("--instead-of", metavar="TRANSLATION", help="The one to reject. By default, the one that is first now.")
@_from
@_note
@click.pass_obj
def correct(project: Project, term: str, translation: str, instead_of: str | None, source: str, remark: str) -> None:
    """Accept a translation, and reject the one that it replaces."""
    before = project.review.decisions(term, source=source)
    accepted = project.review.correct(term, translation, instead_of=instead_of, source=source, note=remark)
    for decision in project.review.decisions(term, source=source):
        if decision not in before or decision == accepted:
            _show(decision)


@command.command()
@click.argument("term")
@click.argument("translation", default="")
@_from
@click.pass_obj
def forget(project: Project, term: str, translation: str, source: str) -> None:
    """Take back the decision on a translation, or all decisions on a term."""
    if not (gone := project.review.forget(term, translation, source=source)):
        raise click.ClickException(f"there is no decision on {translation or term!r}; `review list` shows them all")
    for decision in gone:
        click.echo(f"Forgotten: {_pair(decision)}")


@command.command("list")
@click.option("--format", "style", type=click.Choice(["table", "tsv", "json"]), default="table", show_default=True)
@click.pass_obj
def list_decisions(project: Project, style: str) -> None:
    """Show the decisions. `review import` reads the tsv form back."""
    decisions = project.review.decisions()
    header = ["English", analyzer(project.store.summary.lang).name, "Decision", "Note", "Time"]
    rows = [[each.english, each.foreign, _word(each), each.note, each.time] for each in decisions]
    if style == "json":
        print_json(decisions)
    elif style == "tsv":
        click.echo(delimited([header, *rows], "\t").encode(), nl=False)
    elif rows:
        print_table(header, rows)
    else:
        note("There are no decisions yet.")


@command.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.pass_obj
def import_file(project: Project, file: Path) -> None:
    """Take the decisions in an edited CSV or xlsx glossary, or accept a word list of your own."""
    done = project.review.import_file(file)
    click.echo(
        f"Decisions: {done.accepted:,} accepted, {done.rejected:,} rejected, {done.forgotten:,} forgotten, "
        f"{done.unchanged:,} unchanged."
    )
    if not (done.accepted or done.rejected or done.forgotten or done.unchanged):
        note("To decide on a row, write accept, reject or exclude under “Decision”, or type over its translation.")
    report(done.problems)


def _show(decision: Decision) -> None:
    click.echo(f"{_word(decision).capitalize()}: {_pair(decision)}")


def _word(decision: Decision) -> str:
    is_term = not (decision.english and decision.foreign)
    return "excluded" if is_term and decision.verdict is Verdict.REJECTED else decision.verdict.value


def _pair(decision: Decision) -> str:
    return " = ".join(filter(None, (decision.english, decision.foreign)))
