"""The editors' check: keywords whose translation is missing, or is unlike the rest of the corpus."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ...core.fields import Document
from ...core.progress import track
from ...language.analyzers import ENGLISH
from ...ranker.results import Evidence, Translation
from ...ranker.terms import Direction, Status, Term
from ...ranker.translator import LONGEST_TERM
from ...store.protocol import Pair
from ..forms import without_parenthetical
from ..review.reviewed import Reviewed

_EVIDENCE = 2
_WORTH_SUGGESTING = 0.2
_RARE = 2  # A pair in more lists than this is a usage of its own.
_MAJORITY = 2  # Times as many lists must have the rival.
_FEWEST_PAPERS = 3  # That have the term. Where few list it, the rival must be in so many times as many.
_SURE = 0.8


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
    usage = _Usage(reviewed)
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
    """How the corpus, and the user, translate each keyword."""

    def __init__(self, reviewed: Reviewed) -> None:
        store = reviewed.translator.store
        pairs = list(store.all_pairs())
        self._reviewed = reviewed
        self._lists = Counter(pair.keys for pair in pairs)
        self._papers = Counter[tuple[int, str]]()  # That use a keyword, by side and key.
        for side, lang in enumerate((ENGLISH, store.summary.lang)):
            entries = store.entries(lang, sorted({pair.keys[side] for pair in pairs}))
            self._papers.update({(side, key): entry.used_in for key, entry in entries.items()})
        self.by_paper: dict[int, list[Pair]] = defaultdict(list)
        for pair in pairs:
            self.by_paper[pair.paper].append(pair)

    def is_open(self, pair: Pair, direction: Direction) -> bool:
        """Whether anything could be against a pair: a decision, or else other papers that have its term."""
        side = direction.side
        if len(ruling := self._reviewed.decisions.ruling(pair.forms[side], direction)):
            return pair.keys[1 - side] not in ruling.accepted
        return self._lists[pair.keys] <= _RARE and self._papers[side, pair.keys[side]] >= _FEWEST_PAPERS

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
        elif rival and (rival := self._prevailing(rival, pair, direction)):
            message = f"{rival.papers} papers use another translation."
        else:
            return None
        return _suggesting(replace(finding, message=message), rival)

    def _prevailing(self, rival: Translation, pair: Pair, direction: Direction) -> Translation | None:
        """The rival, if it is far commoner and the ranker is sure of it once it cannot see this paper's lists."""
        side = direction.side
        if rival.papers < _FEWEST_PAPERS * max(self._papers[1 - side, pair.keys[1 - side]], 1):
            return None
        term = Term(pair.forms[side], pair.keys[side], frozenset({pair.paper}))
        (ranking,) = self._reviewed.translator.method("best", direction).rank([term], 1)
        confidence = next((first.confidence or 0 for first in ranking if first.key == rival.key), 0)
        return replace(rival, confidence=round(confidence, 3)) if confidence >= _SURE else None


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
            yield from (_Doubt(finding(Fault.MISSING, message, direction, without_parenthetical(each))) for each in own)
        elif len(own) > len(other):
            message = f"The lists differ in length: {len(own)} in {source.name} and {len(other)} in {target.name}."
            paired = {pair.keys[side] for pair in pairs}
            alone = [each for each in map(without_parenthetical, own) if source.key(each) not in paired]
            # If all have a counterpart, the list repeats itself.
            yield from (_Doubt(finding(Fault.LENGTH, message, direction, each)) for each in alone or [""])
        for pair in pairs:
            if usage.is_open(pair, direction):
                yield _Doubt(finding(Fault.UNUSUAL, "", direction, pair.forms[side], pair.forms[1 - side]), pair)


def _translated(
    reviewed: Reviewed, keywords: Collection[tuple[str, str]]
) -> dict[tuple[str, str], tuple[Translation, ...]]:
    """The first translations of each language and keyword."""
    found: dict[tuple[str, str], tuple[Translation, ...]] = {}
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
