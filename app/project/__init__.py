"""A project: the one object behind the command line and the web app.

Methods import what they need when called, so that a look-up does not wait for readers, SciPy or an engine's client.
"""

from .checks import Checks
from .evaluation import Evaluating
from .glossaries import Glossaries
from .indexing import Indexing
from .search import Searching
from .sources import Sources
from .translation import Translating


class Project(Translating, Glossaries, Checks, Searching, Sources, Evaluating, Indexing):
    """A folder of papers, dictionaries and decisions, and the index that is built from them.

    The folder is `TERMCLUE_PROJECT` or `.termclue` unless one is given. A project may be shared between threads, and
    it moves on to a new index as soon as one is complete.
    """
