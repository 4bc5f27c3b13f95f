"""A glossary's row in the translations index."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MinedTranslation:
    """A term and its translation, with the confidence and the number of papers that support it."""

    english: str
    foreign: str
    confidence: float
    papers: int
