"""Times look-ups over HTTP: one client, 20 at once, and 20 while `index` rebuilds.

python benchmarks/web.py PROJECT [--terms 500] [--clients 20]

It serves a copy of the project, which must use the embedded store. A look-up is the web app's own request: five
translations, each with its clues and up to three papers. The terms are English keywords, drawn at random.
"""

import argparse
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle, takewhile
from pathlib import Path

import numpy as np
import requests

from termclue import Project

Outcome = tuple[float, bool]  # Seconds, and whether a proper answer came.


def termclue(folder: Path, *arguments: str) -> subprocess.Popen[str]:
    """Starts a command on a project."""
    command = [sys.executable, "-c", "from termclue.app.cli.main import main; main()", "--project", str(folder)]
    return subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True)


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """The address of a server in a process of its own."""
    with termclue(folder, "serve", "--port", "0") as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip() or sys.exit("the server did not start")
        finally:
            server.terminate()


def client(url: str, terms: Iterable[str]) -> list[Outcome]:
    """Looks up each term as soon as the last is answered, on one connection."""
    outcomes = []
    with requests.Session() as session:
        session.trust_env = False
        for term in terms:
            start = time.perf_counter()
            try:
                response = session.get(f"{url}/api/translate", params={"term": term}, timeout=60)
                answered = response.ok and response.json()["term"] == term
            except requests.RequestException:
                answered = False
            outcomes.append((time.perf_counter() - start, answered))
    return outcomes


def measure(name: str, url: str, lists: Sequence[Iterable[str]]) -> int:
    """Runs a client for each list of terms, prints a row, and returns the number of errors."""
    start = time.perf_counter()
    with ThreadPoolExecutor(len(lists)) as pool:
        outcomes = [outcome for some in pool.map(lambda terms: client(url, terms), lists) for outcome in some]
    rate = len(outcomes) / (time.perf_counter() - start)
    median, p95 = np.percentile([1000 * seconds for seconds, _ in outcomes], [50, 95])
    errors = sum(not answered for _, answered in outcomes)
    print(f"| {name} | {len(outcomes):,} | {errors} | {median:.0f} ms | {p95:.0f} ms | {rate:.0f} |", flush=True)
    return errors


def main() -> None:
    """Prints a Markdown table, and fails if any request did."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Project)
    parser.add_argument("--terms", type=int, default=500)
    parser.add_argument("--clients", type=int, default=20)
    options = parser.parse_args()
    if options.project.settings.engine:
        parser.error("a copy of this project would rebuild the same indices in its engine")
    keywords = sorted({pair.forms[0].strip() for pair in options.project.store.all_pairs()})
    first, *terms = random.Random(1).sample(keywords, min(options.terms + 1, len(keywords)))
    shares = [terms[place :: options.clients] for place in range(options.clients)]

    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(options.project.folder, Path(scratch, "project"))
        with serving(folder) as url:
            print("| Load | Look-ups | Errors | Median | 95th percentile | Per second |\n" + "| --- " * 6 + "|")
            errors = measure("The first look-up", url, [[first]])
            errors += measure("1 client", url, [terms])
            errors += measure(f"{options.clients} clients", url, shares)
            with termclue(folder, "index", "--rebuild") as rebuild:
                until_done = [takewhile(lambda _: rebuild.poll() is None, cycle(share)) for share in shares]
                errors += measure(f"{options.clients} clients during `index --rebuild`", url, until_done)
            errors += measure(f"{options.clients} clients just after it", url, shares)
    sys.exit(1 if errors or rebuild.returncode else 0)


if __name__ == "__main__":
    main()
