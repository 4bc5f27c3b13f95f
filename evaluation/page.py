"""An evaluation as one web page, which needs no script, no other file and no network."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from ..language.analyzers import analyzer
from . import charts, text_tables
from .results import Evaluation


def render(evaluation: Evaluation) -> str:
    """The page. Terms and translations are escaped, whatever they hold."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(files(__package__).joinpath("page.html").read_text("utf-8"))
    return template.render(
        evaluation=evaluation,
        source=analyzer(evaluation.clues.source),
        target=analyzer(evaluation.clues.target),
        strongest=max(1, *(ratio.log_ratio for ratio in evaluation.clues.ratios)),
        tables=text_tables,
        charts=charts,
    )
