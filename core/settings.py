"""`termclue.yaml`: the options that a project remembers."""

from dataclasses import dataclass
from typing import Literal

Weighting = Literal["mutual-information", "tf-idf", "log-likelihood"]


@dataclass(frozen=True)
class EngineSettings:
    """The engine's address and the project's indices there. Credentials come from the environment alone."""

    url: str
    prefix: str  # Starts the name of each index and alias, so that projects can share a cluster.
    shards: int = 1
    replicas: int = 0


@dataclass(frozen=True)
class ContextSettings:
    """Options of the report's methods. The switches mend the three faults of its section 7.1."""

    weighting: Weighting = "mutual-information"
    dimensions: int = 250
    drop_rare_dimensions: bool = True
    drop_english_candidates: bool = True
    demote_fragments: bool = True


@dataclass(frozen=True)
class SuggesterSettings:
    """An OpenAI-compatible chat server that is asked for candidates. Its key comes from the environment."""

    url: str
    model: str
    evidence: bool = False  # Whether the model is also sent quotations from the papers, and chooses.


@dataclass(frozen=True)
class Settings:
    """The whole file. `clues` holds further pairs of fields, the English one first.

    `lang` is the first language besides English, and `other_langs` are any further ones.
    """

    format: int = 1
    lang: str | None = None
    engine: EngineSettings | None = None
    context: ContextSettings = ContextSettings()
    clues: tuple[tuple[str, str], ...] = ()
    encoder: str | None = None
    other_langs: tuple[str, ...] = ()
    suggester: SuggesterSettings | None = None

    @property
    def langs(self) -> tuple[str, ...]:
        """The languages besides English, the default target first. There are none until papers have settled it."""
        return tuple(dict.fromkeys(filter(None, (self.lang, *self.other_langs))))
