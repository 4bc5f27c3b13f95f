"""A build gives the same index in one process, in a pool and on Dask, and says what is wrong with its resources."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import msgspec
import numba
import numpy as np
import pytest

from termclue import Project
from termclue.core.array_files import map_arrays
from termclue.core.errors import ProjectError
from termclue.core.paper import Paper
from termclue.core.progress import observed_by
from termclue.core.settings import ContextSettings
from termclue.indexer import cluster, layers, sums, workers
from termclue.indexer.alignment import hmm, kernels
from termclue.indexer.layers import InputPaper, Plan, build_layer
from termclue.indexer.workers import MIB, Resources, parse_size
from termclue.ingest.readers import pipeline
from termclue.store.schema.index import Contents

distributed = pytest.importorskip("distributed")


@pytest.fixture
def build(sample, tmp_path, monkeypatch):
    """Builds the sample in several batches, and returns its arrays."""
    monkeypatch.setattr(layers, "BATCH_BYTES", 20_000)
    monkeypatch.setattr(sums, "FAN_IN", 3)
    monkeypatch.setattr(layers, "_SMALL_BYTES", 0)
    data = (sample / "papers.jsonl").read_bytes()
    sources = list(map(InputPaper, msgspec.json.Decoder(Paper).decode_lines(data)))

    def build(resources):
        plan = Plan(
            "es", ContextSettings(), sources, len(data), Contents(np.empty(0), np.empty(0)), [("work", "trabajo")]
        )
        [layer] = build_layer(tmp_path, plan, resources).layers
        return {
            name: array.tobytes() for name, array in map_arrays(tmp_path / layer.name).items() if "name" not in name
        }

    return build


@pytest.fixture(scope="module")
def scheduler():
    with distributed.LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address=None, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}
    ) as started:
        yield started


@pytest.fixture
def start_workers(scheduler):
    with ExitStack() as stack, distributed.Client(scheduler, set_as_default=False) as client:

        def start(count):
            command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address]
            options = ["--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--no-dashboard"]
            processes = [stack.enter_context(subprocess.Popen([*command, *options])) for _ in range(count)]
            for process in processes:
                stack.callback(process.kill)
            client.wait_for_workers(count, timeout=120)
            return processes

        yield start


@pytest.mark.parametrize(
    ("size", "expected"), [("2G", 2048), ("1.5 GiB", 1536), ("800mb", 800), ("1,5g", 1536), (2**30, 1024)]
)
def test_a_size_may_be_written_in_the_usual_ways(size, expected):
    assert parse_size(size) == expected * MIB


@pytest.mark.parametrize(
    ("size", "message"), [("lots", "not a size"), ("-1G", "not a size"), ("50M", "at least"), ("700M", "least 1000M")]
)
def test_a_bad_size_is_refused_before_anything_is_written(tmp_path, run, size, message):
    result = run(Project(tmp_path / "project"), "index", "--sample", f"--memory={size}")
    assert (result.exit_code, message in result.stderr, (tmp_path / "project").exists()) == (1, True, False)


def test_memory_decides_how_many_processes_run_and_not_what_they_build(build, monkeypatch):
    monkeypatch.setattr(workers, "CORES", 2)
    little, much = Resources(workers.LEAST_MEMORY), Resources(2048 * MIB)
    assert (little.processes, much.processes) == (1, 2)
    assert build(little) == build(much)


def test_sums_in_a_tree_are_those_of_one_task(build, monkeypatch):
    alone = Resources(workers.LEAST_MEMORY)
    in_tree = build(alone)
    monkeypatch.setattr(sums, "FAN_IN", 100)
    at_once = build(alone)
    assert in_tree.keys() == at_once.keys()
    assert all(in_tree[name] == at_once[name] for name in in_tree if "align" not in name and "links" not in name)
    weights = (np.frombuffer(each["index.links.aligned.weights"], np.float32) for each in (in_tree, at_once))
    assert np.allclose(*weights, atol=0.01)


@pytest.mark.parametrize("is_cached", [False, True])
def test_the_progress_says_when_the_aligner_is_compiled(build, monkeypatch, is_cached):
    monkeypatch.setattr(hmm, "is_compiled", lambda: is_cached)
    stages = set()
    with observed_by(lambda stage, *_: stages.add(stage)):
        build(Resources(workers.LEAST_MEMORY))
    assert any("Compiling" in stage for stage in stages) != is_cached
    monkeypatch.undo()
    assert hmm.is_compiled()
    assert not kernels.is_cached(numba.njit(lambda: 1))


def test_a_cluster_builds_the_same_index_though_a_worker_is_killed_and_checks_its_workers(
    build, scheduler, start_workers, monkeypatch, sample, tmp_path
):
    victim, _ = start_workers(2)
    resources = Resources(cluster=scheduler.scheduler_address)

    def kill_half_way(stage, done, _):
        if (stage, done) == ("Counting phrases", 1):
            victim.kill()

    with observed_by(kill_half_way):
        built = build(resources)
    assert victim.wait(5) != 0
    assert built == build(Resources(workers.LEAST_MEMORY))

    # Reading and fitting run there too.
    monkeypatch.setattr(pipeline, "_BATCH", 10_000)
    here, there = Project(tmp_path / "here"), Project(tmp_path / "there")
    here.index(sample / "papers.jsonl", memory=workers.LEAST_MEMORY)
    there.index(sample / "papers.jsonl", cluster=resources.cluster)
    assert here.store.summary == there.store.summary
    assert all(np.array_equal(array, there.store.tables[name]) for name, array in here.store.tables.items())

    with monkeypatch.context() as patch:
        patch.setattr(cluster, "code_version", lambda: "0.0.1")
        with pytest.raises(ProjectError, match=r"has termclue .* this machine has version 0\.0\.1"):
            build(resources)
    probe = cluster._probe
    monkeypatch.setattr(cluster, "_probe", lambda token: probe(f"{token}-as-another-machine-sees-it"))
    with pytest.raises(ProjectError, match="cannot see or write the folder"):
        build(resources)


def test_a_scheduler_that_does_not_answer_is_named(build, monkeypatch):
    monkeypatch.setattr(cluster, "_PATIENCE", 0.2)
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        with pytest.raises(ProjectError, match="no Dask scheduler answers at tcp://127"):
            build(Resources(cluster=f"tcp://127.0.0.1:{bound.getsockname()[1]}"))
