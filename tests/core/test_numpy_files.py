import ast
import gc
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np

from termclue.core.numpy_files import read_npz


def test_a_thread_reads_while_another_is_in_the_middle_of_a_header(tmp_path):
    np.savez(tmp_path / "array.npz", array=np.arange(3))
    path, others = tmp_path / "array.npz", []

    def read():
        return read_npz(path)["array"].tolist()

    def interrupt(*_):
        """The garbage collector is what lets another thread run inside `ast.parse`."""
        if sys._getframe(1).f_code is ast.parse.__code__ and threading.current_thread() is reader:
            others.append(pool.submit(read))
            wait(others[-1:], 0.005)

    reader, thresholds = threading.current_thread(), gc.get_threshold()
    with ThreadPoolExecutor(1) as pool:
        gc.callbacks.append(interrupt)
        gc.set_threshold(1, 10**6, 10**6)
        try:
            own = read()
        finally:
            gc.set_threshold(*thresholds)
            gc.callbacks.remove(interrupt)
    assert all(each == [0, 1, 2] for each in [own, *(other.result() for other in others)])
