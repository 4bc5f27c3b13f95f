"""One `Analyzer` for each language."""

from .base import BREAK, ENGLISH, Analyzer, Role
from .registry import analyzer, language_codes

__all__ = ["BREAK", "ENGLISH", "Analyzer", "Role", "analyzer", "language_codes"]
