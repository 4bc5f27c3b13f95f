"""`termclue read`."""

from pathlib import Path

import click

from ...core.errors import Problem
from ...ingest.library.merging import merge
from ...ingest.library.record import Record
from ...ingest.readers.pipeline import read
from .output import report


@click.command("read")
@click.argument("paths", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
def command(paths: tuple[Path, ...]) -> None:
    """Print the papers in files as JSON Lines.

    Reads PDF, DOCX, plain text, JSON Lines, JATS, OAI-PMH Dublin Core, article pages (HTML), GROBID TEI, BibTeX, RIS,
    CSV, TSV, xlsx, Crossref JSON and ACL Anthology XML, and folders, zip files and gzip files of these.
    Touches no project.
    """
    items = list(read(paths))
    for paper in merge(item for item in items if isinstance(item, Record)):
        click.echo(paper.to_json())
    report([item for item in items if isinstance(item, Problem)])
