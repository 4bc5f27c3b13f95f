"""Finds what the authors of a field really call a term, and shows the papers that prove it."""

from .app.project import Project
from .app.reports import IndexReport, ProjectStatus
from .app.reviewing import ImportReport
from .core.errors import EngineError, InputError, Problem, ProjectError, QueryError, TermclueError
from .core.paper import Mention, Paper, Reference
from .evaluation.clue_table import ClueTable
from .evaluation.results import Evaluation, MethodResult
from .glossary.checking import Fault, Finding
from .glossary.decisions import Decision, Verdict
from .glossary.entries import Glossary, GlossaryEntry
from .ranker.report.pairs import Ratio
from .ranker.results import Answer, Evidence, Translation
from .ranker.snippets import Snippet
from .ranker.terms import Status

__all__ = [
    "Answer",
    "ClueTable",
    "Decision",
    "EngineError",
    "Evaluation",
    "Evidence",
    "Fault",
    "Finding",
    "Glossary",
    "GlossaryEntry",
    "ImportReport",
    "IndexReport",
    "InputError",
    "Mention",
    "MethodResult",
    "Paper",
    "Problem",
    "Project",
    "ProjectError",
    "ProjectStatus",
    "QueryError",
    "Ratio",
    "Reference",
    "Snippet",
    "Status",
    "TermclueError",
    "Translation",
    "Verdict",
]
