"""A paper, and its form in JSON Lines."""

from dataclasses import dataclass, field
from typing import Any

import msgspec


@dataclass(frozen=True)
class Reference:
    """An entry of a bibliography. `id` is the cited paper's, and `contexts` are the sentences that cite it."""

    raw: str = ""
    id: str = ""
    title: str = ""
    doi: str = ""
    contexts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Mention:
    """A blog line, post or anchor text about a paper."""

    lang: str = ""
    text: str = ""


@dataclass(frozen=True)
class Paper:
    """A structured document. Titles, abstracts and keywords are held by language code; `text` is in `lang`."""

    id: str = ""
    lang: str = ""
    year: int | None = None
    authors: tuple[str, ...] = ()
    source: str = ""
    title: dict[str, str] = field(default_factory=dict)
    abstract: dict[str, str] = field(default_factory=dict)
    keywords: dict[str, tuple[str, ...]] = field(default_factory=dict)
    text: str = ""
    references: tuple[Reference, ...] = ()
    mentions: tuple[Mention, ...] = ()
    doi: str = ""
    url: str = ""
    license: str = ""
    segments: tuple[dict[str, str], ...] = ()  # Texts that translate each other, by language code, in order.
    country: str = ""  # ISO 3166.

    @property
    def heading(self) -> str:
        """What to call the paper: its title in its own language, else any title, its memory's name or its id."""
        untitled = self.source if self.segments and self.source else self.id
        return self.title.get(self.lang) or next(iter(self.title.values()), untitled)

    @property
    def foreign_titles(self) -> str:
        """Its titles in every language but English, one to a line."""
        return "\n".join(title for lang, title in self.title.items() if lang != "en")

    @property
    def link(self) -> str:
        """Where to read the paper, if that is known."""
        return f"https://doi.org/{self.doi}" if self.doi else self.url

    def to_json(self) -> bytes:
        """One line of JSON, without the empty fields."""
        return msgspec.json.encode(_filled(msgspec.to_builtins(self)))


def _filled(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _filled(item) for name, item in value.items() if item}
    if isinstance(value, list | tuple):
        return [_filled(item) for item in value]
    return value
