"""A bilingual dictionary, whatever format it came in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Dictionary:
    """Each entry is an English word or phrase, and one translation of it into `lang`."""

    name: str
    lang: str
    entries: tuple[tuple[str, str], ...]
