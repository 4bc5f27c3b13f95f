"""Kills `index` at random moments, runs two at once and fills the disk, and checks the project after each.

python benchmarks/reliability.py [--engine URL] [--kills 50] [--small-disk FOLDER] [--layers]
"""

import argparse
import multiprocessing
import os
import random
import shutil
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

from engine import delete_indices

from termclue import Project
from termclue.app import sample
from termclue.core.errors import TermclueError
from termclue.core.paper import Paper
from termclue.glossary.review.decisions import Decision, Verdict
from termclue.glossary.review.journal import Journal
from termclue.indexer import changes
from termclue.ingest.library.database import Library

_SMALL_DISK = 256 << 20
_FILLS = 20


class Trial:
    """The sample's project, to which each `index` adds one paper with a keyword of its own."""

    def __init__(self, folder: Path, inputs: Path, engine: str) -> None:
        self.project, self._inputs = Project(folder), inputs
        self.project.index(sample.PAPERS, engine=engine)
        self._stored = self._ids()
        self._offered: list[str] = []
        self._answered: set[str] = set()
        self._decisions: list[Decision] = []

    def new_paper(self) -> Path:
        """The file of one more paper. A decision is made too, which must last."""
        name = f"mark{len(self._offered)}"
        self._offered.append(name)
        self._decisions.append(Decision(f"{name} buoy", "boya", Verdict.ACCEPTED))
        Journal(self.project.folder).add(self._decisions[-1:], "es")
        path = self._inputs / f"{name}.jsonl"
        keywords = {"en": (f"{name} tide",), "es": (f"marea {name}",)}
        path.write_bytes(Paper(name, "es", title={"es": "Mareas"}, keywords=keywords).to_json())
        return path

    def start_index(self) -> BaseProcess:
        """Adds a paper in a forked process, so that no moment is spent on Python's start."""
        process = multiprocessing.get_context("fork").Process(target=self.project.index, args=(self.new_paper(),))
        process.start()
        return process

    def check(self) -> str:
        """Which index answers, the old or the new. Anything else, or any loss, ends the benchmark."""
        stored = self._ids()
        assert stored >= self._stored, "a paper was lost"
        assert list(Journal(self.project.folder).read("es")) == self._decisions, "a decision was lost"
        project = Project(self.project.folder)
        assert project.translate("working memory").translations[0].text == "memoria de trabajo"
        answers = project.translate_all([f"{name} tide" for name in self._offered], top=1, evidence=0)
        firsts = {translation.text for answer in answers for translation in answer.translations if translation.papers}
        answered = {name for name in self._offered if f"marea {name}" in firsts}
        assert answered in (self._answered, stored & set(self._offered)), "the index is neither the old nor the new"
        outcome = "old" if answered == self._answered else "new"
        self._stored, self._answered = stored, answered
        return outcome

    def is_complete(self) -> bool:
        """Whether the index has every paper that was offered."""
        return self._answered == set(self._offered)

    def recover(self) -> None:
        """Offers every paper again, to an `index` that is left in peace."""
        self.project.index(sorted(self._inputs.glob("*.jsonl")))
        self.check()
        assert self.is_complete(), "index did not recover"

    def _ids(self) -> set[str]:
        with Library(self.project.folder) as library:
            return {record.paper.id for record in library.records()}


def main() -> None:
    """Prints what each kind of mishap left."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--engine", metavar="URL", default="")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--small-disk", type=Path, metavar="FOLDER", help="on a file system that may be filled")
    parser.add_argument("--layers", action="store_true", help="add layers and merge them, as for a larger corpus")
    options = parser.parse_args()
    if options.layers:
        changes.LEAST_BYTES, changes.MOST_LAYERS, changes.MOST_DRIFT = 0, 3, float("inf")
    if options.small_disk and shutil.disk_usage(options.small_disk).total > _SMALL_DISK:
        parser.error(f"--small-disk must be a file system of at most {_SMALL_DISK >> 20} MB, such as a tmpfs")

    with tempfile.TemporaryDirectory(dir=options.small_disk) as home, tempfile.TemporaryDirectory() as inputs:
        trial = Trial(Path(home) / "project", Path(inputs), options.engine)
        try:
            print(f"two at once: {dict(Counter(rivals(trial) for _ in range(3)))}", flush=True)
            print(f"{options.kills} kills: {dict(Counter(kills(trial, options.kills)))}", flush=True)
            trial.recover()
            if options.small_disk:
                print(f"{_FILLS} nearly full disks: {dict(Counter(fills(trial, Path(home) / 'ballast')))}")
                trial.recover()
            print("No paper or decision was lost, and `index` recovered.")
        finally:
            delete_indices(trial.project)


def rivals(trial: Trial) -> str:
    """Runs two at once."""
    processes = [trial.start_index(), trial.start_index()]
    for process in processes:
        process.join()
    trial.check()
    assert not any(process.exitcode for process in processes), "one of the two failed"
    assert trial.is_complete(), "a paper is not indexed"
    return "both papers indexed"


def kills(trial: Trial, times: int) -> Iterator[str]:
    """Each `index` starts from what the last kill left. One that ends before its moment is not counted."""
    moments, duration = random.Random(1), float("inf")
    while times:
        start, process = time.perf_counter(), trial.start_index()
        process.join(None if duration == float("inf") else moments.uniform(0, 1.1 * duration))
        process.kill()
        process.join()
        elapsed, outcome = time.perf_counter() - start, trial.check()
        assert process.exitcode in (0, -signal.SIGKILL), "index failed"
        if process.exitcode:
            times -= 1
            yield f"{outcome} index answers"
        else:
            duration = elapsed


def fills(trial: Trial, ballast: Path) -> Iterator[str]:
    """Leaves ever more room, from none to twice the project's size."""
    size = sum(file.stat().st_size for file in trial.project.folder.rglob("*"))
    for step in range(_FILLS):
        path, room = trial.new_paper(), int(2 * size * (step / (_FILLS - 1)) ** 3)
        with suppress(OSError):
            ballast.write_bytes(os.urandom(shutil.disk_usage(ballast.parent).free - room))
        try:
            trial.project.index(path)
            outcome = "done"
        except TermclueError as error:
            if "full" not in str(error) and "No space" not in str(error):
                raise
            outcome = f"refused at {Path(str(error).partition(':')[0]).name}"
        yield f"{outcome}, {trial.check()} index answers"
        ballast.unlink()


if __name__ == "__main__":
    main()
