"""NumPy's own files, read from any thread."""

import threading
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_PARSING = threading.Lock()  # NumPy reads a header with `ast`, which Python 3.11 shares between threads (gh-106905).


def read_npz(path: Path) -> dict[str, NDArray[Any]]:
    """The arrays that `np.savez` wrote, by name."""
    with _PARSING, np.load(path) as arrays:
        return dict(arrays)
