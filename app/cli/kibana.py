"""`termclue kibana`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...core.errors import ProjectError
from . import options, output_file
from .output import note

if TYPE_CHECKING:
    from ..project import Project

_LOCAL_KIBANA = "http://localhost:5601"


@click.command()
@click.option("--url", help=f"Kibana's address, with any base path or /s/SPACE.  [default: {_LOCAL_KIBANA}]")
@output_file.option(
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.ndjson",
    help="Write the objects to a file. They are then loaded only if --url is given too.",
)
@options.to
@options.pass_project
def command(project: "Project", url: str | None, output: Path | None) -> None:
    """Load data views, saved searches and a dashboard into Kibana."""
    from ..kibana.client import load
    from ..kibana.saved_objects import saved_objects
    from ..services.folder.stores import engine_of

    if output and output.suffix.lower() != ".ndjson":
        raise click.BadParameter("Kibana imports only files whose name ends in .ndjson", param_hint="--output")
    if not project.settings.engine:
        raise ProjectError("Kibana shows an index in Elasticsearch; build one with `termclue index --engine URL`")
    lang = project.language()
    objects = saved_objects((engine_of(project.settings, lang) or project.settings.engine).prefix, lang)
    count = len(objects.splitlines())
    if output:
        output_file.write(objects, output)
        note(f"Wrote {count} saved objects to {output}.")
    if url or not output:
        dashboard = load(url or _LOCAL_KIBANA, objects)
        note(f"Loaded {count} saved objects. The dashboard is at:")
        click.echo(dashboard)
