from .app.project import Project
from .app.services.indexing.status import IndexReport, ProjectContents, ProjectStatus
from .app.services.papers.search import SearchResults
from .app.services.review.importing import ImportReport
from .app.services.review.review import Review
from .app.services.sources.collection import CollectReport, ServiceReport
from .app.services.sources.harvest import HarvestReport
from .core.errors import EngineError, InputError, Problem, ProjectError, QueryError, TermclueError
from .core.paper import Mention, Paper, Reference
from .evaluation.clue_table import ClueTable
from .evaluation.results import Evaluation, MethodResult
from .glossary.checks.findings import DraftFault, DraftFinding, DraftReport, Severity
from .glossary.checks.keywords import CorpusReport, Fault, Finding
from .glossary.checks.output.reports import export_findings
from .glossary.entries import Glossary, GlossaryEntry
from .glossary.exports.registry import export, export_warnings
from .glossary.review.decisions import Decision, TermStatus
from .glossary.review.imports.options import AmbiguousFileError
from .glossary.review.journal import ImportRecord, TermBaseSummary
from .ingest.library.holdings import HeldDictionary, HeldFile
from .ranker.evidence.snippets import Snippet
from .ranker.king.field_pairs import Ratio
from .ranker.results import Answer, Assessment, Doubt, Evidence, Sense, TranslatedPart, Translation, Verification
from .ranker.terms import Status
from .ranker.verdicts.assessment import Verdict

__all__ = [
    "AmbiguousFileError",
    "Answer",
    "Assessment",
    "ClueTable",
    "CollectReport",
    "CorpusReport",
    "Decision",
    "Doubt",
    "DraftFault",
    "DraftFinding",
    "DraftReport",
    "EngineError",
    "Evaluation",
    "Evidence",
    "Fault",
    "Finding",
    "Glossary",
    "GlossaryEntry",
    "HarvestReport",
    "HeldDictionary",
    "HeldFile",
    "ImportRecord",
    "ImportReport",
    "IndexReport",
    "InputError",
    "Mention",
    "MethodResult",
    "Paper",
    "Problem",
    "Project",
    "ProjectContents",
    "ProjectError",
    "ProjectStatus",
    "QueryError",
    "Ratio",
    "Reference",
    "Review",
    "SearchResults",
    "Sense",
    "ServiceReport",
    "Severity",
    "Snippet",
    "Status",
    "TermBaseSummary",
    "TermStatus",
    "TermclueError",
    "TranslatedPart",
    "Translation",
    "Verdict",
    "Verification",
    "export",
    "export_findings",
    "export_warnings",
]
