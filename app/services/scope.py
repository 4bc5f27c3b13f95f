"""What a request, a job or a stored glossary narrows its project to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scope:
    """The target language, the client's term base and the preferred papers that something is done under."""

    to: str | None = None
    termbase: str | None = None
    prefer: str | None = None
