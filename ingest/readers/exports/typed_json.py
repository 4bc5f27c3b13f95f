"""Papers from the JSON records of a service, each checked against the types that the service documents."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import msgspec

from ....core.errors import Problem
from ....core.paper import Paper
from ...files.file import File
from ...files.json_records import records
from ..cleaning.tidy import has_text

T = TypeVar("T")


def papers(
    file: File, key: str, schema: type[T], paper_of: Callable[[T], Paper], service: str
) -> Iterator[Paper | Problem]:
    """A paper or a problem for each record. A reply lists them under `key`, or holds one under "message"."""
    for number, (line, value) in enumerate(records(file, key), 1):
        try:
            record = _without_nulls(value.get("message", value) if isinstance(value, dict) else value)
            paper = paper_of(msgspec.convert(record, schema, strict=False))
        except msgspec.ValidationError as error:
            yield Problem(file.name, f"work {number} is not as {service} writes one: {error}", line)
            continue
        if has_text(paper):
            yield paper
        else:  # Services also list figures and whole issues.
            which = paper.doi or paper.id or number
            yield Problem(file.name, f"the work {which} has no title or abstract", line, warning=True)


def _without_nulls(record: Any) -> Any:
    return {key: value for key, value in record.items() if value is not None} if isinstance(record, dict) else record
