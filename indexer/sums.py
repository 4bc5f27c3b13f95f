"""Tree reduction of the batches' counts, so that no task has to add up more than a few files."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..core.tasks import Stages
from .job import Batch, Job

FAN_IN = 8


def partial_sums(
    job: Job, stage: str, name: str, batches: Sequence[Batch], add: Callable[[list[Any]], object]
) -> Stages[list[str]]:
    """Adds up the batches' files of this name until at most `FAN_IN` are left, and returns those.

    The tree's shape depends on the batches alone, so rounding does not depend on the workers.
    """
    files = [f"{name}.{batch}" for batch in batches]
    while len(files) > FAN_IN:
        count = -(-len(files) // FAN_IN)
        groups = [files[len(files) * i // count : len(files) * (i + 1) // count] for i in range(count)]
        files = [f"{group[0]}+" for group in groups]
        yield stage, [partial(_add, job, add, group, file) for group, file in zip(groups, files, strict=True)]
    return files


def _add(job: Job, add: Callable[[list[Any]], object], files: Sequence[str], total: str) -> None:
    job.write(total, add(job.read_all(object, files)))
