"""`termclue dictionary`."""

import click

from ...core.errors import ProjectError
from ...ingest.library.database import FILE_NAME, Library
from ...language.analyzers import analyzer
from ..project import Project
from ..services.indexing.dictionaries import FREEDICT, changing, fetch_dictionary
from . import options
from .index import print_report
from .language_code import LanguageCode
from .output import note, print_table, report


@click.group("dictionary")
def command() -> None:
    """Fetch, list or remove dictionaries. `index --dictionary` adds your own."""


@command.command("fetch")
@click.option(
    "--lang", type=LanguageCode(), metavar="CODE", help="The language besides English.  [default: the project's]"
)
@click.option("--catalogue", metavar="URL", default=FREEDICT, show_default=True, help="FreeDict's, or a mirror.")
@options.pass_project
def fetch_command(project: Project, lang: str | None, catalogue: str) -> None:
    """Download an openly licensed dictionary from FreeDict, and print its licence."""
    fetched = fetch_dictionary(project.folder, lang or project.language(), catalogue, note)
    click.echo(f"{fetched.dictionary.name}: {len(fetched.dictionary.entries):,} entries from {fetched.url}")
    click.echo(f"Licence: {fetched.licence}")
    report(fetched.problems)
    _update_index(project)


@command.command("list")
@options.pass_project
def list_command(project: Project) -> None:
    """Show the project's dictionaries."""
    rows = []
    if (project.folder / FILE_NAME).exists():
        with Library(project.folder) as library:
            rows = [(each.name, analyzer(each.lang).name, f"{len(each.entries):,}") for each in library.dictionaries()]
    if rows:
        print_table(["Name", "Language", ">Entries"], rows)
    else:
        note("The project has no dictionary. Add one with `dictionary fetch` or `index --dictionary FILE`.")


@command.command("remove")
@click.argument("name")
@options.pass_project
def remove_command(project: Project, name: str) -> None:
    """Take a dictionary out of the project, by the name that `list` shows."""
    if not project.folder.is_dir():
        raise ProjectError(f"there is no project in {project.folder}")
    with changing(project.folder) as library:
        library.remove_dictionary(name)
    click.echo(f"Removed {name}.")
    _update_index(project)


def _update_index(project: Project) -> None:
    result = project.index()
    if result.summary:  # A dictionary may come before the first paper.
        print_report(result)
