"""The report's methods by name."""

from ...core.settings import Settings
from ...store.protocol import Store
from ..terms import Direction
from .context import Context
from .field_pairs import REPORT_CLUES, field_pairs
from .reranker import LexiconRanker, Reranker


def report_method(name: str, store: Store, direction: Direction, settings: Settings) -> Context | Reranker:
    """`context`; `rerank`, with the report's 18 pairs; or `clues`, with those, the further ones and the declared."""
    if name == "context":
        return Context(store, direction)
    if name == "rerank":
        pairs = tuple(pair for pair in field_pairs(direction) if pair.clue in REPORT_CLUES)
        return Reranker(store, direction, pairs, settings.context.demote_fragments)
    return LexiconRanker(store, direction, field_pairs(direction, settings.clues), settings.context.demote_fragments)
