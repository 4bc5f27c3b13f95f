"""Measuring a project: how strong its clues are, and how well each method translates."""

from ..core.language import ENGLISH
from ..evaluation.clue_table import ClueTable
from ..ranker.report.pairs import field_pairs
from ..ranker.report.ratios import estimate, listed_examples
from ..ranker.translator import Translator
from ..store.protocol import PaperSearch
from ..store.syntax import parse


def clues(translator: Translator, where: str | None = None, source: str = ENGLISH) -> ClueTable:
    """The ratio of each pair of resources, in all papers or in those that match a field query."""
    store, direction = translator.store, translator.direction(source)
    pairs, where = field_pairs(direction, translator.settings.clues), (where or "").strip()
    query = parse(where, store.summary.lang) if where else None
    papers = store.search([PaperSearch(query, 0)])[0].total if query else store.summary.papers
    examples = listed_examples(store, direction)
    return ClueTable.of(estimate(store, direction, pairs, examples, query), len(examples), papers, where)
