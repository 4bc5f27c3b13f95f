import os
import subprocess
import sys
import threading
from functools import partial

import psutil
import pytest

from termclue.core import interpreters
from termclue.core.interpreters import shared_map

JOBS = """
import os, time

def divide(place, number):
    folder, is_helper, dies = place
    if is_helper:
        (folder / "begun").touch()
        print("noise")
        if dies:
            os._exit(1)
    for _ in range(6000):  # The caller leaves a helper the time to take an item.
        if (folder / "begun").exists():
            break
        time.sleep(0.01)
    return 36 // number, os.getpid()
"""


@pytest.fixture
def divide(tmp_path, monkeypatch):
    (tmp_path / "shared_jobs.py").write_text(JOBS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(interpreters, "_free", threading.BoundedSemaphore(1))
    from shared_jobs import divide

    return divide


def mapped(divide, folder, numbers, dies=False):
    return shared_map(divide, (folder, False, False), partial(tuple, (folder, True, dies)), numbers, 3)


def test_results_come_in_order_from_as_many_processes_as_are_free(divide, tmp_path):
    values, processes = zip(*mapped(divide, tmp_path, [1, 2, 3, 4, 6]), strict=True)
    assert values == (36, 18, 12, 9, 6)
    (helper,) = set(processes) - {os.getpid()}
    assert not psutil.pid_exists(helper)


def test_the_item_of_a_helper_that_dies_is_done_by_the_caller(divide, tmp_path):
    assert list(mapped(divide, tmp_path, [1, 2, 3], dies=True)) == [(n, os.getpid()) for n in (36, 18, 12)]


def test_an_error_is_raised_by_the_caller_and_frees_the_helper(divide, tmp_path):
    with pytest.raises(ZeroDivisionError):
        list(mapped(divide, tmp_path, [1, 0, 3]))
    assert interpreters._free.acquire(blocking=False)


def test_without_an_interpreter_to_start_the_caller_does_all(monkeypatch):
    monkeypatch.setattr(sys, "executable", "no-such-python")
    assert list(shared_map(pow, 2, int, [1, 2, 3], 1)) == [2, 4, 8]


def test_a_script_with_no_main_guard_runs_once_and_may_map_in_a_thread(divide, tmp_path):
    (tmp_path / "script.py").write_text("""
import functools, pathlib, threading, shared_jobs
from termclue.core import interpreters
here = pathlib.Path(__file__).parent
with (here / "runs").open("a") as runs:
    runs.write("run")
interpreters._free = threading.BoundedSemaphore(1)
make = functools.partial(tuple, (here, True, False))
found = interpreters.shared_map(shared_jobs.divide, (here, False, False), make, [1, 2], 1)
threading.Thread(target=lambda: print(len({process for _, process in found}))).start()
""")
    assert subprocess.check_output([sys.executable, tmp_path / "script.py"], text=True) == "2\n"
    assert (tmp_path / "runs").read_text() == "run"
