"""The context of a build's tasks: the settings, the layers below, and a folder for the stages' files.

A task is a pure function from files to files, so it may run in any process that sees the folder, and run again.
"""

import pickle
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from ..core.array_files import Arrays, map_arrays, write_arrays
from ..core.arrays import Ints
from ..core.named_arrays import from_tables, to_tables
from ..core.settings import ContextSettings
from ..core.tasks import Workers
from ..language.analyzers import ENGLISH, analyzer
from ..store.embedded import files
from ..store.schema.index import Index
from ..store.schema.phrasebook import Languages
from ..store.schema.word_links import Dictionaries

T = TypeVar("T")

SIDES = (0, 1)  # English, and the other language.


@dataclass(frozen=True)
class Batch:
    """The papers that become one segment; or, with a sign of -1, removed papers, whose counts are taken off."""

    number: int
    sign: int = 1

    def __str__(self) -> str:
        return str(self.number)


@dataclass(frozen=True)
class Job:
    """The inputs and the scratch files of one layer's build."""

    folder: Path  # The index's.
    name: str
    lang: str
    context: ContextSettings
    below: files.Manifest | None
    tombstones: Ints  # Those below, and those that this layer adds.
    batches: tuple[Batch, ...] = ()

    @property
    def scratch(self) -> Path:
        """Where the stages' files are."""
        return self.folder / self.name

    @property
    def langs(self) -> Languages:
        """The analyzer of each side."""
        return analyzer(ENGLISH), analyzer(self.lang)

    @property
    def added(self) -> list[Batch]:
        """The batches that become segments."""
        return [batch for batch in self.batches if batch.sign > 0]

    def index(self) -> Index | None:
        """The layers below, if there are any."""
        return files.read(self.folder, self.below) if self.below else None

    def dictionaries(self) -> Dictionaries:
        """The project's dictionaries."""
        index = self.index()
        return index.layers[0].links.dictionaries if index else self.read(Dictionaries, "dictionaries")

    def statistics_below(self, kind: type[T], name: str) -> list[T]:
        """A statistic of each layer below."""
        index = self.index()
        return [from_tables(kind, layer.statistics, name) for layer in (index.layers if index else ())]

    def write(self, name: str, value: object) -> None:
        """Stores a value for later stages."""
        buffers: list[pickle.PickleBuffer] = []
        parts = [
            memoryview(pickle.dumps(value, 5, buffer_callback=buffers.append)),
            *(buffer.raw() for buffer in buffers),
        ]
        unfinished = self.scratch / secrets.token_hex(8)
        write_arrays(unfinished, {str(i): np.frombuffer(part, np.uint8) for i, part in enumerate(parts)})
        unfinished.replace(self.scratch / name)

    def read(self, kind: type[T], name: str) -> T:
        """A value that an earlier stage wrote, with its arrays memory-mapped."""
        pickled, *buffers = map_arrays(self.scratch / name).values()
        value: T = pickle.loads(pickled.data, buffers=buffers)
        return value

    def read_all(self, kind: type[T], names: Iterable[str]) -> list[T]:
        """Several values, as `read` gives them."""
        return [self.read(kind, name) for name in names]

    def write_part(self, groups: Iterable[Mapping[str, str]], workers: Workers) -> files.File:
        """Writes a file of the index, with a task for each group. A group maps dotted names to the stages' files."""
        arrays = [partial(self._arrays, group) for group in groups]
        return files.write(self.folder, self.name, arrays, partial(workers.run, "Writing the index"))

    def _arrays(self, parts: Mapping[str, str]) -> Arrays:
        tables = (to_tables(self.read(object, file), f"{files.ROOT}.{name}") for name, file in parts.items())
        return {name: array for each in tables for name, array in each.items()}

    def discard(self, *patterns: str) -> None:
        """Deletes the files that no later stage reads."""
        for pattern in patterns:
            for path in self.scratch.glob(pattern):
                path.unlink()
