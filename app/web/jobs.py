"""Long work, each piece in a process of its own, with its state on disk in `jobs/ID/`."""

import logging
import secrets
import shutil
import threading
from abc import ABC, abstractmethod
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from ...core.errors import Problem, TermclueError
from ...core.files import write_atomically
from ..project import Project
from ..services.scope import Scope
from .errors import UNFORESEEN, BusyError, NotFoundError
from .models import Strict
from .uploads import Uploads
from .views import viewed
from .workers import Worker

MOST_PENDING = 10
MOST_KEPT = 50
_MOST_PROBLEMS = 1_000


class JobState(StrEnum):
    """Where a job stands. It is `interrupted` if the server stopped or crashed before it ended."""

    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"
    INTERRUPTED = "interrupted"


_PENDING = (JobState.QUEUED, JobState.RUNNING)


@dataclass(frozen=True)
class Progress:
    """How far the present stage of a job has come."""

    stage: str
    done: int
    total: int | None


@dataclass(frozen=True)
class Outcome:
    """What a job did, and what it had to leave out."""

    summary: str
    problems: tuple[Problem, ...] = ()
    glossary: str | None = None
    check: str | None = None


@dataclass(frozen=True)
class Job:
    """A piece of long work. To repeat one, post its `request` again, with its `scope` as parameters."""

    id: str
    kind: str
    title: str
    created: str
    request: dict[str, Any]
    scope: Scope
    changes_corpus: bool
    state: JobState = JobState.QUEUED
    progress: Progress | None = None
    outcome: Outcome | None = None
    error: str | None = None


class Task(Strict, ABC):
    """The request for a job, and the work that it asks for."""

    kind: ClassVar[str]
    changes_corpus: ClassVar[bool] = False

    @abstractmethod
    def name(self, uploads: Uploads) -> str:
        """What to call the job. This also shows at once whether its files are there."""

    @abstractmethod
    def run(self, context: "Context") -> Outcome:
        """Does the work, in the job's process."""


@dataclass(frozen=True)
class Context:
    """What a task works with. `folder` is the job's own, for a result that must be kept."""

    project: Project
    folder: Path
    public_only: bool  # Whether private and loopback addresses are refused.

    @cached_property
    def uploads(self) -> Uploads:
        """The files that were sent."""
        return Uploads(self.project.folder)


@dataclass
class _Pending:
    job: Job
    lock: BaseFileLock  # The system releases it if the server dies, which is how an interrupted job is known.
    worker: Worker | None = None


class Jobs:
    """A project's jobs. Those that change the corpus run one at a time, and so do the rest, beside them."""

    def __init__(self, project: Project, public_only: bool) -> None:
        self._project, self._folder = project, project.folder / "jobs"
        self._public_only = public_only
        self._queues = {changes_corpus: ThreadPoolExecutor(1) for changes_corpus in (False, True)}
        self._pending: dict[str, _Pending] = {}
        self._mutex = threading.RLock()

    def submit(self, task: Task, scope: Scope) -> Job:
        """Queues a task."""
        title, request = task.name(Uploads(self._project.folder)), task.model_dump(mode="json", by_alias=True)
        with self._mutex:
            if len(self._pending) >= MOST_PENDING:
                raise BusyError(f"{MOST_PENDING} jobs are waiting already; try again when one has ended")
            for old in [job for job in self.all() if job.state not in _PENDING][MOST_KEPT - 1 :]:
                self.delete(old.id)
            now = datetime.now(UTC).isoformat(timespec="milliseconds")
            job = Job(secrets.token_hex(8), task.kind, title, now, request, scope, task.changes_corpus)
            (self._folder / job.id).mkdir(parents=True)
            lock = self._lock(job.id)
            lock.acquire()
            self._save(job)
            self._pending[job.id] = pending = _Pending(job, lock)
            self._queues[job.changes_corpus].submit(self._run, pending, task)
            return job

    def all(self) -> list[Job]:
        """Every job, the newest first."""
        jobs = []
        for path in self._folder.glob("*/job.json"):
            with suppress(NotFoundError):
                jobs.append(self.get(path.parent.name))
        return sorted(jobs, key=lambda job: job.created, reverse=True)

    def get(self, id: str) -> Job:
        """One job as it stands."""
        with self._mutex:
            if pending := self._pending.get(id):
                return pending.job
            job = self._load(id)
            if job.state in _PENDING:
                with suppress(Timeout), self._lock(id):  # Another server on the same project may hold it.
                    if (job := self._load(id)).state in _PENDING:
                        self._save(job := replace(job, state=JobState.INTERRUPTED))
            return job

    def folder(self, id: str) -> Path:
        """Where a job keeps its result."""
        return self._folder / self.get(id).id

    def cancel(self, id: str, state: JobState = JobState.CANCELLED) -> Job:
        """Stops a job, unless it has ended."""
        with self._mutex:
            if pending := self._pending.get(id):
                self._end(pending, replace(pending.job, state=state))
            elif self.get(id).state in _PENDING:
                raise BusyError("another server on this project runs that job; cancel it there")
        if pending and pending.worker:
            pending.worker.stop()
        return self.get(id)

    def delete(self, id: str) -> None:
        """Forgets a job, with its result. One that has not ended is cancelled first."""
        self.cancel(id)
        shutil.rmtree(self.folder(id), ignore_errors=True)

    def close(self) -> None:
        """Interrupts what has not ended."""
        for id in reversed(list(self._pending)):
            self.cancel(id, JobState.INTERRUPTED)
        for queue in self._queues.values():
            queue.shutdown()

    def _run(self, pending: _Pending, task: Task) -> None:
        def observe(stage: str, done: int, total: int | None) -> None:
            pending.job = replace(pending.job, progress=Progress(stage, done, total))

        job = pending.job
        try:
            with self._mutex:
                if job.id not in self._pending:
                    return
                pending.job, pending.worker = replace(job, state=JobState.RUNNING), Worker()
                self._save(pending.job)
            context = Context(viewed(self._project, job.scope), self._folder / job.id, self._public_only)
            outcome = pending.worker.call(partial(_perform, task, context), observe)
            job = replace(job, state=JobState.DONE, outcome=outcome)
        except (TermclueError, OSError) as error:
            job = replace(job, state=JobState.FAILED, error=str(error))
        except Exception:
            logging.getLogger("uvicorn.error").exception("The job %s failed", job.id)
            job = replace(job, state=JobState.FAILED, error=UNFORESEEN)
        try:
            self._end(pending, job)
        finally:
            if pending.worker:
                pending.worker.stop()

    def _end(self, pending: _Pending, job: Job) -> None:
        """Records how a job ended. Of a cancellation and a result, the first counts."""
        with self._mutex:
            if self._pending.pop(job.id, None):
                try:
                    self._save(replace(job, progress=None))
                finally:
                    pending.lock.release()

    def _lock(self, id: str) -> BaseFileLock:
        return FileLock(self._folder / id / "running.lock", blocking=False, thread_local=False)

    def _load(self, id: str) -> Job:
        with suppress(OSError, msgspec.DecodeError):
            if id.isascii() and id.isalnum():
                return msgspec.json.decode((self._folder / id / "job.json").read_bytes(), type=Job)
        raise NotFoundError(f"no job has the id {id!r}; only the last {MOST_KEPT} are kept")

    def _save(self, job: Job) -> None:
        write_atomically(self._folder / job.id / "job.json", msgspec.json.encode(job))


def _perform(task: Task, context: Context) -> Outcome:
    """The user knows a file by its name, and not by where the server keeps it."""
    short = context.uploads.without_folders
    try:
        outcome = task.run(context)
    except TermclueError as error:
        raise TermclueError(short(error.brief)) from None
    context.uploads.discard_read()
    problems = (replace(each, file=short(each.file), message=short(each.message)) for each in outcome.problems)
    return replace(outcome, problems=tuple(islice(problems, _MOST_PROBLEMS)))
