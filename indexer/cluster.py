"""Dask's distributed scheduler as a build's executor. It runs again the tasks of a worker that dies."""

import hashlib
import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ..core.errors import ProjectError
from ..core.processes import WorkerDiedError
from ..core.tasks import Workers

_PATIENCE = 5  # Seconds, for the scheduler to answer and for a first worker to join it.
_SHAPING = ("core", "indexer", "ingest", "language", "ranker", "store")  # The layers that tasks run.


@contextmanager
def dask_pool(address: str, folder: Path) -> Iterator[Workers]:
    """The scheduler's workers, once each has shown that it has this termclue and the folder."""
    try:
        import distributed
        from dask import config
    except ImportError as error:
        raise ProjectError(
            '--cluster needs the `cluster` extra; in termclue\'s folder, run: pip install ".[cluster]"'
        ) from error
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ProjectError(
            f"no Dask scheduler answers at {address}; check the address, or start one with `dask scheduler`"
        ) from error
    # Files and the ranker's examples are sent with their tasks on purpose, so Dask need not warn of their size.
    settings: Any = config
    with client, settings.set({"distributed.admin.large-graph-warning-threshold": "2GB"}):
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError as error:
            raise ProjectError(f"the scheduler at {address} has no workers; start `dask worker {address}`") from error
        _check_workers(client, folder)
        try:
            yield Workers(client.get_executor(pure=False), sum(client.nthreads().values()))
        except dask.KilledWorker as error:
            raise WorkerDiedError(f"one task killed several workers of {address}; give each at least 1 GiB") from error
        except CancelledError as error:
            raise ProjectError(f"the scheduler at {address} went away during the build; index again") from error


@cache
def code_version() -> str:
    """The release, and a digest of the code and its data, since two checkouts may bear one number."""
    root, digest = Path(__file__).parents[1], hashlib.sha256()
    for layer in _SHAPING:
        for path in sorted((root / layer).rglob("*"), key=Path.as_posix):
            if path.suffix in (".npz", ".py", ".tsv", ".yaml"):
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return f"{version('termclue')}+{digest.hexdigest()[:8]}"


def _check_workers(client: Any, folder: Path) -> None:
    token = folder.resolve() / f".{secrets.token_hex(8)}"
    token.touch()
    try:
        answers = client.run(_probe(str(token)))
    finally:
        token.unlink()
    for worker, (theirs, shares) in sorted(answers.items()):
        if theirs != code_version():
            raise ProjectError(
                f"the worker {worker} has {f'termclue {theirs}' if theirs else 'no termclue that can join a cluster'}, "
                f"and this machine has version {code_version()}; install the same version on every worker"
            )
        if not shares:
            raise ProjectError(
                f"the worker {worker} cannot see or write the folder {folder}; "
                "every worker needs the project's folder, shared at the same path"
            )


def _probe(token: str) -> Callable[[], tuple[str, bool]]:
    """A closure, which is pickled whole, so that it also runs on a worker with no termclue or an older one."""
    module = __name__

    def probe() -> tuple[str, bool]:
        import importlib
        import os

        try:
            return importlib.import_module(module).code_version(), os.access(token, os.W_OK)
        except ImportError:
            return "", False

    return probe
