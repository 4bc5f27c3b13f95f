"""`termclue review`."""

import shlex
import sys
from collections.abc import Callable
from dataclasses import astuple
from pathlib import Path
from typing import Any, TypeVar

import click

from ...glossary.exports.layouts import of_decisions, verdict_word
from ...glossary.exports.registry import FORMATS, format_of
from ...glossary.exports.spreadsheets import delimited
from ...glossary.review.decisions import Decision
from ...glossary.review.imports.options import AmbiguousFileError
from ...language.analyzers import ENGLISH, analyzer
from ...language.names import primary_language
from ..project import Project
from ..services.review.importing import ImportReport, PlannedChange
from . import export_file, options
from .output import note, print_json, print_table, report

Command = TypeVar("Command", bound=Callable[..., Any])

_from = click.option(
    "--from",
    "source",
    metavar="LANG",
    type=primary_language,
    default=ENGLISH,
    show_default=True,
    help="The term's language.",
)
_note = click.option("--note", help="A remark that look-ups and exports will show. Without it, the present one stays.")
_by = click.option("--by", metavar="NAME", default="", help="Who decided.")
_table_or_json = click.option(
    "--format", "style", type=click.Choice(["table", "json"]), default="table", show_default=True
)
_inherited = click.option("--inherited", is_flag=True, help="With a client's decisions, the project's too.")


def _scoped(function: Command) -> Command:
    """The options that choose whose decisions, and in which language."""
    return options.to(options.termbase(function))


def _pair_arguments(**translation: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The arguments of a command that decides on a pair. `translation` holds the settings of that argument."""
    term, other = click.argument("term"), click.argument("translation", **translation)
    return lambda function: term(other(_from(_note(_by(_scoped(options.pass_project(function)))))))


@click.group("review")
@_scoped
def command() -> None:
    """Decide on translations, and keep clients' term bases. Decisions outrank the model."""


@command.command()
@_pair_arguments(default="")
def accept(project: Project, /, term: str, translation: str, **details: Any) -> None:
    """Put a translation first. With none, accept the one that is first now."""
    _show(project.review.accept(term, translation, **details))


@command.command()
@_pair_arguments()
def admit(project: Project, /, term: str, translation: str, **details: Any) -> None:
    """Allow a translation without preferring it."""
    _show(project.review.admit(term, translation, **details))


@command.command()
@_pair_arguments()
def deprecate(project: Project, /, term: str, translation: str, **details: Any) -> None:
    """Reject a translation as one that is out of use."""
    click.echo(f"Deprecated: {project.review.deprecate(term, translation, **details).pair}")


@command.command()
@_pair_arguments(default="")
def reject(project: Project, /, term: str, translation: str, **details: Any) -> None:
    """Never offer a translation again. With none, keep the term out of glossaries."""
    _show(project.review.reject(term, translation, **details))


@command.command()
@click.argument("term")
@click.argument("translation")
@click.option("--instead-of", metavar="TRANSLATION", help="The one to reject. By default, the one that is first now.")
@_from
@_note
@_by
@_scoped
@options.pass_project
def correct(project: Project, /, term: str, translation: str, source: str, **details: Any) -> None:
    """Accept a translation, and reject the one that it replaces."""
    before = project.review.decisions(term, source=source)
    accepted = project.review.correct(term, translation, source=source, **details)
    after = project.review.decisions(term, source=source)
    for decision in before:
        if decision.pair.casefold() not in (each.pair.casefold() for each in after):
            click.echo(f"Forgotten: {decision.pair}")
    for decision in after:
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
        click.echo(f"Forgotten: {decision.pair}")


@command.command()
@click.argument("term")
@_from
@_by
@_scoped
@options.pass_project
def include(project: Project, term: str, source: str, by: str) -> None:
    """Let a term that was kept out into glossaries again."""
    project.review.require_termbase()
    project.review.include(term, source=source, by=by)
    click.echo(f"Included: {term}")


@command.command("list")
@click.option("--format", "style", type=click.Choice(["table", "tsv", "json"]), default="table", show_default=True)
@_inherited
@_scoped
@options.pass_project
def list_decisions(project: Project, style: str, inherited: bool) -> None:
    """Show the decisions. `review import` reads the tsv form back."""
    project.review.require_termbase()
    languages = project.review.languages()
    found = {lang: project.using(to=lang).review.decisions(inherited=inherited) for lang in languages}
    filled = [lang for lang in languages if found[lang]]
    if style == "table":
        for lang in filled:
            header, *rows = of_decisions(found[lang], lang)
            print_table(header, rows)
    elif style == "json":
        print_json(found[filled[0]] if filled else [])
    elif lang := next(iter(filled or languages), ""):
        click.echo(delimited(of_decisions(found[lang], lang), "\t").encode(), nl=False)
    if not filled and style == "table":
        note("There are no decisions yet.")
    elif len(filled) > 1 and style != "table":
        note(f"These are the decisions in {filled[0]}; for those in {', '.join(filled[1:])}, give --to.")


@command.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--to", metavar="LANG", help="Read only this language, or this region of it, such as es-MX.")
@click.option("--locale", "locales", metavar="TAG", multiple=True, help="The region to read, of several in the file.")
@click.option(
    "--from", "source", metavar="LANG", type=primary_language, help="The first column's, where there is no header."
)
@click.option(
    "--status",
    "statuses",
    metavar="WORD=STATUS",
    multiple=True,
    help="What a status of the file means: preferred, admitted, deprecated, forbidden or skip.",
)
@click.option("--overwrite", is_flag=True, help="Let rows that were imported before undo later decisions.")
@click.option("--encoding", metavar="NAME", default="", help="Of a text file that is not in Unicode, such as gb18030.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--by", metavar="NAME", default="", help="Who decided, where the file names nobody.")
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
    if done.changes:
        print_table(["Language", "Pair", "Now", "After the import", "Note"], map(_planned, done.changes))
    click.echo(
        f"Decisions: {done.accepted:,} accepted, {done.rejected:,} rejected, {done.forgotten:,} forgotten, "
        f"{done.unchanged:,} unchanged" + f", {done.admitted:,} admitted" * bool(done.admitted) + "."
    )
    if not (done.accepted or done.admitted or done.rejected or done.forgotten or done.unchanged or done.problems):
        note("To decide on a row, write accept, reject or exclude under “Decision”, or type over its translation.")
    if done.termbase:
        note(f"Term base: {done.termbase}.")
    if done.languages:
        names = ", ".join(analyzer(each).name for each in done.languages)
        note(f"Languages: English, {names}." + f" New or changed entries: {done.entries:,}." * bool(done.entries))
    if rest["dry_run"]:
        note("This was a dry run: nothing was changed.")
    elif done.number:
        client = f" --termbase {shlex.quote(name)}" if (name := done.termbase) else ""
        note(f"To take it back: termclue review undo {done.number}{client}")
    report(done.problems)


@command.command()
@_table_or_json
@options.termbase
@options.pass_project
def imports(project: Project, style: str) -> None:
    """Show the imports that can be undone."""
    found = project.review.imports()
    if style == "json":
        print_json(found)
    elif found:
        print_table([">Number", "File", "Time", "By", ">Decisions"], map(astuple, found))
    else:
        note("There is no import to undo.")


@command.command()
@click.argument("number", type=int, required=False)
@options.termbase
@options.pass_project
def undo(project: Project, number: int | None) -> None:
    """Take back a whole import, by default the latest. Decisions made since then stand."""
    undone = project.review.undo_import(number)
    click.echo(f"Undone: the import of {undone.file} at {undone.time}. Decisions taken back: {undone.decisions:,}.")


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
@_table_or_json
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
        note(f"{error.brief}.")
        choice = click.prompt("Which", type=click.Choice(error.choices, case_sensitive=False), err=True)
        if error.option == "to":
            return _imported(project.using(to=choice), file, **given)
        answer = (*given["locales"], choice) if error.option == "locales" else choice
        return _imported(project, file, **given | {error.option: answer})


def _planned(change: PlannedChange) -> list[str]:
    before, after = change.before, change.after
    return [change.lang, after.pair, verdict_word(before) if before else "", verdict_word(after), after.note]


def _show(decision: Decision) -> None:
    click.echo(f"{verdict_word(decision).capitalize()}: {decision.pair}")
