"""Background jobs. Each runs in a process of its own, and keeps its state on disk in `jobs/ID/`."""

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
from ..services.folder.project_language import OtherLanguage
from ..services.scope import Scope
from .errors import DISK_FULL, UNFORESEEN, BusyError, NotFoundError, is_disk_full
from .models import Strict
from .uploads import Uploads, named_by
from .views import viewed
from .workers import Worker

MOST_PENDING = 10
MOST_KEPT = 50
_MOST_PROBLEMS = 1_000


class JobState(StrEnum):
    """A job's state. It is `interrupted` if the server stopped or crashed before it ended."""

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
    other_languages: tuple[OtherLanguage, ...] = ()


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
        """The job's title. It raises at once if one of the job's uploads is missing."""

    @abstractmethod
    def run(self, context: "Context") -> Outcome:
        """Does the work, in the job's process."""


@dataclass(frozen=True)
class Context:
    """A task's project and folder. `folder` is the job's own, for a result that must be kept."""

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
        self._unsaved: dict[str, Job] = {}  # Jobs whose end the disk had no room for.
        self._uploads, self._mutex = Uploads(project.folder), threading.RLock()
        self._uploads.expire()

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
            self._pending[job.id] = pending = _Pending(job, self._lock(job.id))
            try:
                (self._folder / job.id).mkdir(parents=True)
                pending.lock.acquire()
                self._save(job)
            except OSError:
                self.delete(job.id)
                raise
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
            job = self._unsaved.get(id) or self._load(id)
            if job.state in _PENDING and not self._is_locked(id) and (job := self._load(id)).state in _PENDING:
                return replace(job, state=JobState.INTERRUPTED)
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
        if pending and state is JobState.CANCELLED:  # An interrupted job can be run again, with the same uploads.
            self._discard_uploads(pending.job)
        return self.get(id)

    def delete(self, id: str) -> None:
        """Forgets a job, with its result. One that has not ended is cancelled first."""
        self._discard_uploads(self.cancel(id))
        shutil.rmtree(self.folder(id), ignore_errors=True)
        self._unsaved.pop(id, None)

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
        except TermclueError as error:
            job = replace(job, state=JobState.FAILED, error=error.brief)
        except OSError as error:
            job = replace(job, state=JobState.FAILED, error=DISK_FULL if is_disk_full(error) else str(error))
        except Exception:
            logging.getLogger("uvicorn.error").exception("The job %s failed", job.id)
            job = replace(job, state=JobState.FAILED, error=UNFORESEEN)
        with self._mutex:
            if job.id in self._pending:
                self._discard_uploads(job)  # First, since it makes room on a full disk.
                self._end(pending, job)
        if pending.worker:
            pending.worker.stop()

    def _end(self, pending: _Pending, job: Job) -> None:
        """Records how a job ended. Of a cancellation and a result, the first counts."""
        with self._mutex:
            if self._pending.pop(job.id, None):
                try:
                    self._save(job := replace(job, progress=None))
                except OSError:
                    self._unsaved[job.id] = job
                finally:
                    pending.lock.release()

    def _discard_uploads(self, job: Job) -> None:
        """Deletes a job's uploads, except those that another job is waiting to read."""
        with self._mutex:
            others = (named_by(each.job.request) for each in self._pending.values() if each.job.id != job.id)
            self._uploads.discard(*named_by(job.request).difference(*others))

    def _is_locked(self, id: str) -> bool:
        """Whether another server on the same project is running a job."""
        try:
            with self._lock(id):
                return False
        except OSError as error:  # Any other than a timeout means that the lock's file is gone, and cannot be made.
            return isinstance(error, Timeout)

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
    """Runs a task. In its messages, an upload's path is cut down to the name that the user knows."""
    short = context.uploads.without_folders
    try:
        outcome = task.run(context)
    except TermclueError as error:
        raise TermclueError(short(error.brief)) from None
    problems = (
        replace(each, file=short(each.file), message=short(each.message), cli_advice="") for each in outcome.problems
    )
    return replace(outcome, problems=tuple(islice(problems, _MOST_PROBLEMS)))
