"""Declension of noun phrases, in languages with cases."""

from .base import GENITIVE, NOMINATIVE, Declension
from .registry import declension

__all__ = ["GENITIVE", "NOMINATIVE", "Declension", "declension"]
