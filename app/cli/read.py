"""`termclue read`."""

from collections.abc import Iterator
from pathlib import Path

import click

from ...core.errors import Problem
from ...ingest.library.record import Record
from ...ingest.readers.pipeline import read
from ...ingest.readers.spool import merged
from .output import report


@click.command("read")
@click.argument("paths", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.option(
    "--encoding",
    metavar="NAME",
    default="",
    help="The encoding of text files that are not in Unicode, such as mac-roman or gb18030.  [default: windows-1252]",
)
def command(paths: tuple[Path, ...], encoding: str) -> None:
    """Print the papers in files as JSON Lines. Touches no project.

    \b
    Documents:    PDF, DOCX, ODT, RTF, LaTeX, plain text, article pages (HTML)
    Markup:       JATS, GROBID TEI, OAI-PMH, ACL Anthology XML
    Databases:    Web of Science, SciELO Citation Index, PubMed, Embase, Ovid,
                  Scopus, and the JSON of Crossref, OpenAlex, HAL and DOAJ
    Repositories: OJS native XML, Crossref deposits, DSpace (CSV, DIM, XOAI)
    References:   BibTeX, RIS, EndNote (XML, .enw), CSL JSON
    Your own:     JSON Lines, CSV, TSV, xlsx
    Memories:     TMX, XLIFF, bilingual tables

    Also folders, zip files and gzip files of these.
    """
    problems = []

    def records() -> Iterator[Record]:
        for item in read(paths, encoding):
            if isinstance(item, Problem):
                problems.append(item)
            else:
                yield item

    for paper in merged(records()):
        click.echo(paper.to_json())
    report(problems)
