"""`termclue glossary`."""

from pathlib import Path

import click

from ...core.files import write_atomically
from ...glossary.entries import MIN_CONFIDENCE, Glossary
from ...glossary.exports.registry import DEFAULT, FORMATS, export, format_of
from ...glossary.forms import one_line
from ..project import Project
from .output import note

_NAMED = 20  # Terms that are named as left out.


@click.command("glossary")
@click.argument("manuscript", required=False, type=click.Path(exists=True, dir_okay=False, allow_dash=True))
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="The file to write; - for standard output.",
)
@click.option(
    "--format",
    "style",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help=f"By default, what the file's suffix says, or else {DEFAULT}.",
)
@click.option("--min-confidence", type=click.FloatRange(0, 1), default=MIN_CONFIDENCE, show_default=True)
@click.option("--from", "source", metavar="LANG", help="The terms' language. A manuscript's is detected.")
@click.pass_obj
def command(
    project: Project, manuscript: str | None, output: Path, style: str | None, min_confidence: float, source: str | None
) -> None:
    """Make a term base for a manuscript (txt, Markdown, DOCX or PDF), or for the whole corpus."""
    to_stdout, style = str(output) == "-", style or format_of(output)
    if not output.parent.is_dir():  # Say so before the work, and not after it.
        raise click.ClickException(f"{output}: there is no folder {output.parent}")
    if manuscript and output.is_file() and Path(manuscript).is_file() and output.samefile(manuscript):
        raise click.UsageError("The glossary would overwrite the manuscript; choose another file for -o.")
    glossary = project.glossary(manuscript, source=source and source.lower(), min_confidence=min_confidence)
    if manuscript and glossary.unsure:
        note(_left_out(glossary, min_confidence))
    if not glossary.entries:  # The TBX schemas and DeepL allow no empty glossary.
        reason = "no translation is sure enough; lower --min-confidence" if glossary.unsure else "no terms were found"
        raise click.ClickException(f"nothing was written: {reason}")
    data = export(glossary, style)
    if to_stdout:
        click.echo(data, nl=False)
    elif output.exists() and not output.is_file():  # A pipe or a device, which must not be replaced.
        output.write_bytes(data)
    else:
        write_atomically(output.resolve(), data)
    count, place = len(glossary.entries), "standard output" if to_stdout else output
    note(f"Wrote {count:,} term{'s' * (count != 1)} to {place} ({FORMATS[style].label}).")


def _left_out(glossary: Glossary, min_confidence: float) -> str:
    commonest = sorted(glossary.unsure, key=lambda entry: -entry.occurrences)
    more = f"; and {len(commonest) - _NAMED:,} more" * (len(commonest) > _NAMED)
    named = "; ".join(one_line(entry.term) for entry in commonest[:_NAMED])
    return f"Left out, with no translation of confidence {min_confidence:g} or more: {named}{more}."
