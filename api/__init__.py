"""Finds what the authors of a field really call a term, and shows the papers that prove it."""

import lazy_loader

# The public names are listed in `__init__.pyi`. Each is imported on first use, which keeps a cold start short.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
