"""The names, settings and mappings of a project's indices."""

import re
import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from string import Template

import yaml

from ... import mappings
from ...core.settings import EngineSettings
from ..protocol import Summary
from ..schema.format import FORMAT
from .access import check_prefix
from .connection import Dialect, Json
from .mirror import RemoteFile

ROLES = ("build", "papers", "lexicon", "passages", "translations", "links", "vectors")

_FOLDER = Path(mappings.__file__).parent


@dataclass(frozen=True)
class Manifest:
    """A build's metadata, which a reader fetches first."""

    build: str
    summary: Summary
    pairs: int  # Of all its layers, those of removed papers among them.
    files: dict[str, RemoteFile]  # By `mirror.file_name`.
    layers: tuple[str, ...]  # Only their documents count.
    tombstones: tuple[int, ...]
    frequent: dict[str, int]  # By language: the entries of the first layer, which are numbered by frequency.
    vectors: str | None  # The layer that has the context vectors.
    retired: tuple[str, ...] = ()  # Layers that were merged away. They stay for their last readers.
    format: int = FORMAT
    owner: tuple[str, ...] = ()  # Identifies the project that wrote it.


@dataclass(frozen=True)
class Names:
    """Index names and aliases. A build has one index for each role, and a role's alias leads to the current build's."""

    prefix: str

    def __post_init__(self) -> None:
        check_prefix(self.prefix)

    def alias(self, role: str) -> str:
        return f"{self.prefix}-{role}"

    def index(self, role: str, build: str) -> str:
        return f"{self.prefix}-{role}-{build}"

    def build_of(self, index: str) -> str | None:
        """The build that an index belongs to, or nothing if it is not this project's."""
        found = re.fullmatch(rf"{self.prefix}-(?:{'|'.join(ROLES)})-(\d{{8}}-\d{{6}}-[0-9a-f]{{6}})", index)
        return found[1] if found else None


def new_build() -> str:
    """A name for a new build, with its date and time."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"


def index_body(role: str, dialect: Dialect, settings: EngineSettings, lang: str, dense_width: int) -> Json:
    """The settings and mappings that create an index."""
    template = Template((_FOLDER / f"{role}.yaml").read_text("utf-8"))
    file = yaml.safe_load(template.substitute(lang=lang, dense_width=max(dense_width, 1)))
    file["mappings"]["properties"] |= file.get("dialects", {}).get(dialect, {})
    common = {
        "number_of_shards": 1 if role == "build" else settings.shards,
        "number_of_replicas": settings.replicas,
        "refresh_interval": "-1",  # Writers refresh once, when they are done.
        "max_result_window": 2**31 - 1,  # Any page of a search can be asked for, as on the embedded store.
    }
    return {"settings": common | file.get("settings", {}), "mappings": file["mappings"]}


@cache
def script(name: str) -> str:
    """The source of a Painless script, on one line, since it travels with every search."""
    return " ".join(re.sub("//.*", "", (_FOLDER / f"{name}.painless").read_text("utf-8")).split())
