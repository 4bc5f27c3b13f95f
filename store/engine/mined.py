"""What a glossary adds to the translations index."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MinedTranslation:
    """A term and its translation, how sure that is, and how many papers support it."""

    english: str
    foreign: str
    confidence: float
    papers: int
