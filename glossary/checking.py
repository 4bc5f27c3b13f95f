"""The editors' check: keywords whose translation is missing, or is unlike the rest of the corpus."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ..core.fields import Document
from ..core.language import ENGLISH
from ..core.paper import Paper
from ..core.progress import track
from ..ranker.results import Evidence, Translation
from ..ranker.terms import Direction, Status
from ..ranker.translator import LONGEST_TERM
from ..store.protocol import Pair
from .forms import one_line, without_aside
from .reviewed import Reviewed

_EVIDENCE = 2
_WORTH_SUGGESTING = 0.2
_FEWEST_LISTS = 2  # That agree against a paper.
_FEWEST_PAPERS = 3  # That use a translation, where too few lists have the term.
_SURE_IN_PROSE = 0.9


class Fault(StrEnum):
    """What is wrong with a keyword."""

    MISSING = "missing"  # The paper has no list in the other language.
    LENGTH = "length"  # The lists differ in length, and this keyword has no counterpart.
    UNUSUAL = "unusual"  # Its translation is not the one that other papers, or the user's decisions, give.


@dataclass(frozen=True)
class Finding:
    """A keyword of a paper, in `source`, with the translation that is `given` and the one that is suggested, if any."""

    paper: str
    title: str
    year: int | None
    link: str
    fault: Fault
    message: str
    source: str
    keyword: str
    given: str = ""
    suggestion: str = ""
    confidence: float | None = None
    evidence: tuple[Evidence, ...] = ()


def check(reviewed: Reviewed, documents: Iterable[Document], faults: Collection[Fault]) -> list[Finding]:
    """The findings about these papers, in their order."""
    return []
