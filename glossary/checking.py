"""The editors' check: keywords whose translation is missing, or is unlike the rest of the corpus."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ..core.fields import Document
from ..core.language import ENGLISH
from ..core.progress import track
from ..ranker.results import Evidence, Translation
from ..ranker.terms import Direction, Status, Term
from ..ranker.translator import LONGEST_TERM
from ..store.protocol import Pair
from .forms import without_aside
from .reviewed import Reviewed

_EVIDENCE = 2
_WORTH_SUGGESTING = 0.2
_RARE = 2  # A pair in more lists than this is a usage of its own.
_MAJORITY = 2  # Times as many lists must have the rival.
_FEWEST_PAPERS = 3  # That use a translation, where too few lists have the term.
_SURE = 0.75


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


@dataclass(frozen=True)
class _Doubt:
    """A finding that still lacks its suggestion. A pair has one in each direction, and the surer is reported."""

    finding: Finding
    pair: Pair | None = None


def check(reviewed: Reviewed, documents: Iterable[Document], faults: Collection[Fault]) -> list[Finding]:
    """The findings about these papers, in their order."""
    translator = reviewed.translator
    directions = [translator.direction(source) for source in (translator.store.summary.lang, ENGLISH)]
    usage = _Usage(reviewed, list(translator.store.all_pairs()))
    doubts = [
        doubt
        for document in documents
        for doubt in _doubts(document, usage, directions[::-1] if document.paper.lang == ENGLISH else directions)
        if doubt.finding.fault in faults
    ]
    translations = _translated(reviewed, {(doubt.finding.source, doubt.finding.keyword) for doubt in doubts})
    found: dict[object, list[Finding]] = defaultdict(list)
    for number, doubt in enumerate(doubts):
        finding = doubt.finding
        offered = translations.get((finding.source, finding.keyword), ())
        if doubt.pair is None:
            found[number].append(_suggesting(finding, next(iter(offered), None)))
        elif objection := usage.objection(finding, doubt.pair, offered):
            found[doubt.pair].append(objection)
    return [max(rivals, key=lambda finding: finding.confidence or 0) for rivals in found.values()]


class _Usage:
    """How the keyword lists of the corpus, and the user, translate each term."""

    def __init__(self, reviewed: Reviewed, pairs: Sequence[Pair]) -> None:
        self._reviewed = reviewed
        self._lists = Counter(pair.keys for pair in pairs)
        self.by_paper: dict[int, list[Pair]] = defaultdict(list)
        for pair in pairs:
            self.by_paper[pair.paper].append(pair)

    def is_settled(self, pair: Pair, direction: Direction) -> bool:
        """Whether the user accepted a pair, or has no view of it while other papers list it too."""
        ruling = self._reviewed.decisions.ruling(pair.forms[direction.side], direction)
        given = pair.keys[1 - direction.side]
        return given in ruling.accepted if len(ruling) else self._lists[pair.keys] > _RARE

    def objection(self, finding: Finding, pair: Pair, offered: Sequence[Translation]) -> Finding | None:
        """The finding with its reason, if the user or the other papers are against the pair."""
        direction = self._reviewed.translator.direction(finding.source)
        given, own = pair.keys[1 - direction.side], self._lists[pair.keys]
        rival = next((each for each in offered if _solid(each.key) != _solid(given)), None)
        if given in self._reviewed.decisions.ruling(finding.keyword, direction).rejected:
            message = "This translation was rejected in review."
        elif rival and rival.status is Status.ACCEPTED:
            message = "Another translation was accepted in review."
        elif rival and rival.listed >= _MAJORITY * own:
            message = f"{rival.listed} other papers list another translation."
        elif rival and own == 1 and rival.papers >= _FEWEST_PAPERS and self._is_sure(rival, pair, direction):
            message = f"{rival.papers} papers use another translation."
        else:
            return None
        return _suggesting(replace(finding, message=message), rival)

    def _is_sure(self, rival: Translation, pair: Pair, direction: Direction) -> bool:
        """Whether the ranker is sure of the rival when it cannot see this paper's lists."""
        term = Term(pair.forms[direction.side], pair.keys[direction.side], frozenset({pair.paper}))
        (ranking,) = self._reviewed.translator.method("best", direction).rank([term], 1)
        return any(first.key == rival.key and (first.confidence or 0) >= _SURE for first in ranking)


def _doubts(document: Document, usage: _Usage, directions: Sequence[Direction]) -> Iterator[_Doubt]:
    """What may be wrong with a paper's lists. The first direction starts from the paper's own language."""
    paper, pairs = document.paper, usage.by_paper[document.number]

    def finding(fault: Fault, message: str, direction: Direction, keyword: str, given: str = "") -> Finding:
        where = paper.id, paper.heading, paper.year, paper.link
        return Finding(*where, fault, message, direction.source.code, keyword, given)

    for direction in directions:
        source, target, side = direction.source, direction.target, direction.side
        own, other = (paper.keywords.get(lang.code, ()) for lang in (source, target))
        if not other:
            message = f"There are no {target.name} keywords."
            yield from (_Doubt(finding(Fault.MISSING, message, direction, without_aside(each))) for each in own)
        elif len(own) > len(other):
            message = f"The lists differ in length: {len(own)} in {source.name} and {len(other)} in {target.name}."
            paired = {pair.keys[side] for pair in pairs}
            alone = [each for each in map(without_aside, own) if source.key(each) not in paired]
            # If all have a counterpart, the list repeats itself.
            yield from (_Doubt(finding(Fault.LENGTH, message, direction, each)) for each in alone or [""])
        for pair in pairs:
            if not usage.is_settled(pair, direction):
                yield _Doubt(finding(Fault.UNUSUAL, "", direction, pair.forms[side], pair.forms[1 - side]), pair)


def _translated(
    reviewed: Reviewed, keywords: Collection[tuple[str, str]]
) -> dict[tuple[str, str], tuple[Translation, ...]]:
    """The first translations of each language and keyword."""
    found = {}
    for source in sorted({source for source, _ in keywords}):
        texts = sorted(text for lang, text in keywords if lang == source and len(text) <= LONGEST_TERM)
        answers = reviewed.answers(texts, source, top=2, evidence=_EVIDENCE + 1)
        found |= {(source, each.term): each.translations for each in track(answers, "Checking", len(texts))}
    return found


def _suggesting(finding: Finding, translation: Translation | None) -> Finding:
    if translation is None or (translation.confidence or 0) < _WORTH_SUGGESTING:
        return finding
    # Other papers are better witnesses than the one in question.
    evidence = sorted(translation.evidence, key=lambda each: each.paper == finding.paper)[:_EVIDENCE]
    return replace(finding, suggestion=translation.text, confidence=translation.confidence, evidence=tuple(evidence))


def _solid(key: str) -> str:
    return key.replace(" ", "")
