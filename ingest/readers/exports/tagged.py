"""Records whose fields each start with a tag and may run over lines, as most databases export them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.file import File
from ..cleaning.tidy import has_text


@dataclass
class TaggedRecord:
    """A record that starts on `line`. `fields` has the tag and the lines of each field, in the file's order."""

    line: int = 0
    fields: list[tuple[str, list[str]]] = field(default_factory=list)

    def has(self, tag: str) -> bool:
        """Whether there is such a field, even an empty one."""
        return any(name == tag for name, _ in self.fields)

    def texts(self, *tags: str) -> list[str]:
        """Each field of these tags, with its lines joined."""
        return [" ".join(lines) for tag in tags for name, lines in self.fields if name == tag and lines]

    def text(self, *tags: str) -> str:
        """The first of `texts`, or ""."""
        return next(iter(self.texts(*tags)), "")

    def lines(self, *tags: str) -> list[str]:
        """Each line of the fields of these tags, for those that list one value a line."""
        return [line for tag in tags for name, lines in self.fields if name == tag for line in lines]


@dataclass(frozen=True)
class Syntax:
    """A tagged format. `field` matches a field up to its value and captures the tag; `start` matches a record."""

    field: re.Pattern[str]
    start: re.Pattern[str]
    end: str = ""  # The tag that closes a record, in a format that has one.

    def records(self, lines: Iterable[tuple[int, str]]) -> Iterator[TaggedRecord]:
        """Splits a file into records, and skips any text before the first."""
        record = None
        for number, written in lines:
            line = written.replace("\xa0", " ")
            if self.start.match(line):
                if record:
                    yield record
                record = TaggedRecord(number)
            if record is None:
                continue
            if found := self.field.match(line):
                record.fields.append((found[1], []))
            if record.fields and (value := line[found.end() if found else 0 :].strip()):
                record.fields[-1][1].append(value)
        if record:
            yield record

    def papers(self, file: File, paper_of: Callable[[TaggedRecord], Paper]) -> Iterator[Paper | Problem]:
        """A paper or a problem for each record."""
        for record in self.records(file.lines()):
            if self.end and not record.has(self.end):
                yield Problem(file.name, f"the record has no {self.end} line, so it is truncated", record.line)
            elif has_text(paper := paper_of(record)):
                yield paper
            else:
                yield Problem(file.name, "the record has no title", record.line)
