"""Runs `termclue index` on Dask workers on loopback, all within one process tree, and prints each stage's time.

python benchmarks/on_cluster.py WORKERS --project FOLDER index FILE...
"""

import sys
import time
from collections import Counter

from distributed import LocalCluster

from termclue.app.cli.main import main as termclue
from termclue.core.progress import observed_by


def main() -> None:
    """The scheduler runs in this process, so its CPU time counts as the command's own."""
    workers, *arguments = sys.argv[1:]
    seconds: Counter[str] = Counter()
    current, since = "Starting", time.perf_counter()

    def observe(stage: str, *_: object) -> None:
        nonlocal current, since
        seconds.update({current: (now := time.perf_counter()) - since})
        current, since = stage, now

    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
    }
    cluster = LocalCluster(n_workers=int(workers), threads_per_worker=1, memory_limit="2GiB", **loopback)
    with cluster, observed_by(observe):
        termclue([*arguments, "--cluster", cluster.scheduler_address], standalone_mode=False)
    print(*(f"    {stage}: {spent:.1f} s" for stage, spent in seconds.items()), sep="\n", file=sys.stderr)


if __name__ == "__main__":
    main()
