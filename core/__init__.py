"""The types and tools that every layer shares: papers, arrays, settings and errors."""

import os

# After each product, OpenBLAS's threads spin for long enough to take a core from other work. This lets them sleep at
# once, and changes neither their number nor any result. It is read when NumPy is first imported.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
