"""What the benchmarks share: a command's time and memory, the corpora, the yardstick's splits, and warm look-ups."""

import gzip
import json
import os
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import psutil

TERMCLUE = [sys.executable, "-c", "from termclue.app.cli.main import main; main()"]

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Cost:
    """Seconds on the clock and on all processors, and the most bytes held at once."""

    seconds: float
    cpu: float
    memory: int
    main_cpu: float  # Of the command's first process alone, as last seen.

    def __add__(self, other: "Cost") -> "Cost":
        memory = max(self.memory, other.memory)
        return Cost(self.seconds + other.seconds, self.cpu + other.cpu, memory, self.main_cpu + other.main_cpu)

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.cpu:.2f} s of CPU, {self.memory / 2**30:.2f} GiB"


def measure(*command: object, output: Path | None = None) -> Cost:
    """Runs a command, which must succeed. Its workers count too, and the memory that they share counts once."""
    with (output or Path(os.devnull)).open("wb") as stdout:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=stdout)
    done, samples, own = threading.Event(), [0], [0.0]
    watcher = threading.Thread(target=_watch, args=(psutil.Process(process.pid), done, samples, own), daemon=True)
    watcher.start()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    done.set()
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, max(usage.ru_maxrss * _RSS_UNIT, *samples), own[-1])


def _watch(process: psutil.Process, done: threading.Event, samples: list[int], own: list[float]) -> None:
    """Samples what the system does not report: the peak of the processes' sum, and the first one's own CPU time."""
    while not done.wait(0.5):
        with suppress(psutil.Error):
            own.append(sum(process.cpu_times()[:2]))
            if workers := process.children(recursive=True):
                held = [each.memory_full_info() for each in (process, *workers)]
                samples.append(sum(getattr(memory, "pss", memory.uss) for memory in held))


@dataclass(frozen=True)
class Split:
    """A corpus with half its keyword lists hidden by the yardstick, and the terms to find in it."""

    yardstick: Path
    folder: Path
    lang: str
    dictionary: Path

    @classmethod
    def of(cls, shared: Path, corpus: str, folder: Path, seed: int = 1, every_keyword: bool = False) -> Self:
        """Writes the split of a corpus in the shared data."""
        return cls.of_papers(shared, shared / "corpora" / corpus, folder, seed, every_keyword)

    @classmethod
    def of_papers(cls, shared: Path, papers: Path, folder: Path, seed: int, every_keyword: bool = False) -> Self:
        """Writes the split of any file or folder of papers."""
        yardstick = shared / "bench" / "bench.py"
        command = [sys.executable, yardstick, "split", papers, folder, "--seed", str(seed)]
        command += ["--terms", "all", "--min-count", "0"] * every_keyword
        lang = subprocess.check_output(command, text=True).partition("language ")[2][:2]
        return cls(yardstick, folder, lang, shared / "dictionaries" / f"{lang}-en.tsv.gz")

    @property
    def papers(self) -> Path:
        """The papers, as JSON Lines."""
        return self.folder / "papers.jsonl"

    @property
    def terms(self) -> Path:
        """The terms, one to a line."""
        return self.folder / "terms.txt"

    def score(self, run: Path) -> dict[str, float]:
        """The yardstick's figures over all terms."""
        command = [sys.executable, self.yardstick, "score", self.folder / "gold.tsv", run]
        figures: dict[str, float] = json.loads(subprocess.check_output(command))["all"]
        return figures


def corpus_files(folder: Path) -> list[Path]:
    """The files that hold a corpus's papers."""
    return sorted(folder.glob("*.jsonl.gz"))


def corpus_lines(folder: Path) -> Iterator[bytes]:
    """Each paper's JSON, untouched by termclue's readers."""
    return (line for file in corpus_files(folder) for line in gzip.decompress(file.read_bytes()).splitlines())


def warm_look_up(project: Path, terms: list[str]) -> str:
    """The time of one `Project.translate` with evidence, in a process that has answered other terms before."""
    from termclue import Project

    opened, times = Project(project), []
    for term in terms:
        start = time.perf_counter(), time.process_time()
        opened.translate(term)
        times.append((1000 * (time.perf_counter() - start[0]), 1000 * (time.process_time() - start[1])))
    clock, cpu = zip(*times[len(times) // 10 :], strict=True)
    median, slow = statistics.median(clock), statistics.quantiles(clock, n=20)[-1]
    return f"median {median:.1f} ms ({statistics.median(cpu):.1f} ms of CPU), 95th percentile {slow:.1f} ms"
