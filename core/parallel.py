"""The number of cores, and a limit on BLAS's threads."""

import os
import sys
from contextlib import AbstractContextManager
from functools import cache

from threadpoolctl import ThreadpoolController

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def one_blas_thread() -> AbstractContextManager[object]:
    """Limits BLAS to one thread. In small matrix products, more threads only wait for each other."""
    limit: AbstractContextManager[object] = _controller("scipy.linalg" in sys.modules).limit(limits=1, user_api="blas")
    return limit


@cache
def _controller(_has_scipy: bool) -> ThreadpoolController:
    """It knows only the libraries that were loaded when it was made, and SciPy brings a BLAS of its own."""
    return ThreadpoolController()
