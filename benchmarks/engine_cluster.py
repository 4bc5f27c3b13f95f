"""Starts a cluster of two nodes with a replica of each shard, kills each node in turn, and compares the answers.

python benchmarks/engine_cluster.py DATA [--corpus psisoc] [--port 9260]
"""

import argparse
import shutil
import tempfile
import time
from pathlib import Path

from measuring import Split

from termclue import Project
from termclue.store.engine.connection import Connection
from termclue.store.engine.local import LocalNode, default_folder


def main() -> None:
    """Prints how many answers stay the same without each node."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/ and dictionaries/")
    parser.add_argument("--corpus", default="psisoc")
    parser.add_argument("--port", type=int, default=9260, help="of the first node; the second takes the next")
    options = parser.parse_args()

    manager, other = nodes = [LocalNode(default_folder(), options.port + place) for place in range(2)]
    if any(node.files.exists() for node in nodes):
        parser.error("a node already has data for that port or the next; choose another --port")
    try:
        with tempfile.TemporaryDirectory() as scratch:
            split = Split.of(options.shared, options.corpus, Path(scratch))
            start(manager, other)
            project = Project(split.folder / "project")
            project.index(split.papers, split.dictionary, engine=f"{manager.url},{other.url}", shards=3, replicas=1)
            terms = split.terms.read_text("utf-8").splitlines()
            expected = list(project.translate_all(terms))
            for name, victim in (("the data node", other), ("the cluster's manager", manager)):
                start(manager, other)
                kill(victim)
                answers = Project(project.folder).translate_all(terms)
                same = sum(answer == before for answer, before in zip(answers, expected, strict=True))
                print(f"without {name}: {same} of {len(terms)} answers are the same, evidence included", flush=True)
    finally:
        for node in reversed(nodes):
            node.stop()
            shutil.rmtree(node.files, ignore_errors=True)


def start(manager: LocalNode, other: LocalNode) -> None:
    """Starts whichever node is down, and waits until each holds a copy of every shard."""
    manager.start()
    other.start(join=manager.port)
    wait = {"wait_for_status": "green", "wait_for_nodes": "2", "timeout": "4m"}
    Connection(manager.url).request("GET", "/_cluster/health", None, **wait)


def kill(node: LocalNode) -> None:
    """Ends a node with no warning to it or to the cluster."""
    while process := node.process():
        process.kill()
        time.sleep(0.1)


if __name__ == "__main__":
    main()
