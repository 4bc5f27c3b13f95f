"""`termclue review`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from ...glossary.exports.layouts import of_decisions, verdict_word
from ...glossary.exports.registry import FORMATS, format_of
from ...glossary.exports.spreadsheets import delimited
from ...glossary.review.decisions import Decision
from ...glossary.review.imports.options import AmbiguousFileError
from ...language.analyzers import ENGLISH, analyzer
from ..project import Project
from ..services.review.review import ImportReport
from . import export_file, options
from .output import note, print_json, print_table, report

Command = TypeVar("Command", bound=Callable[..., Any])

_from = click.option(
    "--from", "source", metavar="LANG", type=str.lower, default=ENGLISH, show_default=True, help="The term's language."
)
_note = click.option("--note", "remark", default="", help="A remark that look-ups and exports will show.")
_inherited = click.option("--inherited", is_flag=True, help="With a client's decisions, the project's too.")


def _scoped(function: Command) -> Command:
    """The options that choose whose decisions, and in which language."""
    return options.to(options.termbase(function))


def _pair_arguments(**translation: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The arguments of a command that decides on a pair. `translation` holds the settings of that argument."""
    term, other = click.argument("term"), click.argument("translation", **translation)
    return lambda function: term(other(_from(_note(_scoped(options.pass_project(function))))))


@click.group("review")
@_scoped
def command() -> None:
    """Decide on translations, and keep clients' term bases. Decisions outrank the model."""


@command.command()
@_pair_arguments(default="")
def accept(project: Project, term: str, translation: str, source: str, remark: str) -> None:
    """Put a translation first. With none, accept the one that is first now."""
    _show(project.review.accept(term, translation, source=source, note=remark))


@command.command()
@_pair_arguments()
def admit(project: Project, term: str, translation: str, source: str, remark: str) -> None:
    """Allow a translation without preferring it."""
    _show(project.review.admit(term, translation, source=source, note=remark))


@command.command()
@_pair_arguments()
def deprecate(project: Project, term: str, translation: str, source: str, remark: str) -> None:
    """Reject a translation as one that is out of use."""
    click.echo(f"Deprecated: {_pair(project.review.deprecate(term, translation, source=source, note=remark))}")


@command.command()
@_pair_arguments(default="")
def reject(project: Project, term: str, translation: str, source: str, remark: str) -> None:
    """Never offer a translation again. With none, keep the term out of glossaries."""
    _show(project.review.reject(term, translation, source=source, note=remark))


@command.command()
@click.argument("term")
@click.argument("translation")
@click.option("--instead-of", metavar="TRANSLATION", help="The one to reject. By default, the one that is first now.")
@_from
@_note
@_scoped
@options.pass_project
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
@_scoped
@options.pass_project
def forget(project: Project, term: str, translation: str, source: str) -> None:
    """Take back the decision on a translation, or all decisions on a term."""
    project.review.require_termbase()
    if not (gone := project.review.forget(term, translation, source=source)):
        raise click.ClickException(f"there is no decision on {translation or term!r}; `review list` shows them all")
    for decision in gone:
        click.echo(f"Forgotten: {_pair(decision)}")


@command.command("list")
@click.option("--format", "style", type=click.Choice(["table", "tsv", "json"]), default="table", show_default=True)
@_inherited
@_scoped
@options.pass_project
def list_decisions(project: Project, style: str, inherited: bool) -> None:
    """Show the decisions. `review import` reads the tsv form back."""
    project.review.require_termbase()
    decisions = project.review.decisions(inherited=inherited)
    header, *rows = of_decisions(decisions, project.store.summary.lang)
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
@click.option("--to", metavar="LANG", help="Read only this language, or this region of it, such as es-MX.")
@click.option("--locale", "locales", metavar="TAG", multiple=True, help="The region to read, of several in the file.")
@click.option("--from", "source", metavar="LANG", type=str.lower, help="The first column's, where there is no header.")
@click.option(
    "--status",
    "statuses",
    metavar="WORD=STATUS",
    multiple=True,
    help="What a status of the file means: preferred, admitted, deprecated, forbidden or skip.",
)
@click.option("--overwrite", is_flag=True, help="Let rows that were imported before undo later decisions.")
@click.option("--encoding", metavar="NAME", default="", help="Of a text file that is not in Unicode, such as gb18030.")
@options.termbase
@options.pass_project
def import_file(
    project: Project, /, file: Path, to: str | None, locales: tuple[str, ...], statuses: tuple[str, ...], **rest: Any
) -> None:
    """Take a term base (TBX, MultiTerm, OmegaT, DeepL or a sheet), or the edits to an exported glossary."""
    if wrong := [each for each in statuses if "=" not in each]:
        raise click.BadParameter(f"write {wrong[0]!r} as WORD=STATUS, such as draft=admitted", param_hint="--status")
    lang, _, region = (to or "").replace("_", "-").partition("-")
    meanings = dict(each.rsplit("=", 1) for each in statuses)
    locales += (f"{lang}-{region}",) * bool(region)
    done = _imported(project.using(to=lang), file, locales=locales, statuses=meanings, **rest)
    click.echo(
        f"Decisions: {done.accepted:,} accepted, {done.rejected:,} rejected, {done.forgotten:,} forgotten, "
        f"{done.unchanged:,} unchanged" + f", {done.admitted:,} admitted" * bool(done.admitted) + "."
    )
    if not (done.accepted or done.admitted or done.rejected or done.forgotten or done.unchanged or done.problems):
        note("To decide on a row, write accept, reject or exclude under “Decision”, or type over its translation.")
    report(done.problems)


@command.command()
@export_file.output
@export_file.style
@_from
@_inherited
@_scoped
@options.pass_project
def export(project: Project, output: Path, style: str | None, source: str, inherited: bool) -> None:
    """Write the decisions as a term base, with the forbidden terms."""
    style = style or format_of(output)
    data = project.review.export(style, source=source, inherited=inherited)
    place = export_file.write(data, output, project.review.export_warnings(style, source=source, inherited=inherited))
    note(f"Wrote the term base to {place} ({FORMATS[style].label}).")


@command.command()
@click.option("--format", "style", type=click.Choice(["table", "json"]), default="table", show_default=True)
@options.pass_project
def termbases(project: Project, style: str) -> None:
    """Show the clients' term bases."""
    found = project.review.termbases()
    if style == "json":
        print_json(found)
    elif found:
        languages = sorted({lang for each in found for lang in each.decisions})
        rows = ([each.name, *(f"{each.decisions.get(lang, 0):,}" for lang in languages)] for each in found)
        print_table(["Term base", *(f">Decisions in {analyzer(lang).name}" for lang in languages)], rows)
    else:
        note("There are no clients' term bases yet; start one with `review import FILE --termbase NAME`.")


@command.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@options.pass_project
def delete(project: Project, name: str, yes: bool) -> None:
    """Delete a client's term base, with its history."""
    project.using(termbase=name).review.require_termbase()
    if not yes:
        click.confirm(f"Delete the term base {name!r}? This cannot be undone.", abort=True, err=True)
    project.review.delete_termbase(name)
    click.echo(f"Deleted: {name}")


def _imported(project: Project, file: Path, **given: Any) -> ImportReport:
    """At a terminal, asks what the file leaves open."""
    try:
        return project.review.import_file(file, **given)
    except AmbiguousFileError as error:
        if str(file) == "-" or not sys.stdin.isatty():
            raise
        note(f"{error}.")
        choice = click.prompt("Which", type=click.Choice(error.choices, case_sensitive=False), err=True)
        if error.option == "to":
            return _imported(project.using(to=choice), file, **given)
        answer = (*given["locales"], choice) if error.option == "locales" else choice
        return _imported(project, file, **given | {error.option: answer})


def _show(decision: Decision) -> None:
    click.echo(f"{verdict_word(decision).capitalize()}: {_pair(decision)}")


def _pair(decision: Decision) -> str:
    return " = ".join(filter(None, (decision.english, decision.foreign)))
