"""The check of the corpus: keywords whose translation is missing, or is unlike the rest of the corpus."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ...core.fields import Document
from ...language.analyzers import ENGLISH
from ...ranker.results import Evidence, Translation
from ...ranker.terms import Direction
from ...store.protocol import Pair, Store
from ..forms import without_parenthetical
from ..review.identity import term_key
from ..review.reviewed import Reviewed
from .alignment.matching import is_slip, lemmas
from .alignment.word_table import WordTable
from .findings import Severity, TermPair, finding_id
from .look_ups import LookUps
from .precedents import Precedents, precedents

_FEWEST_PAPERS = 3  # That use a term, for it to have a usual translation.
_USUAL = 0.5  # The confidence of one.
_PRIOR_PAPERS = 3  # A translation that n papers agree on is established with the chance n / (n + 3).
_REPORTED = 0.5
_UNANIMOUS = 6  # Lists that agree, against which even a faithful translation is reported, if no other paper uses it.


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
    # These follow from the others, as `DraftFinding` describes them. They are fields so that JSON has them.
    pair: TermPair | None = None
    severity: Severity = Severity.MINOR
    id: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        is_unusual = self.fault is Fault.UNUSUAL
        object.__setattr__(self, "pair", TermPair(self.keyword, self.given) if is_unusual else None)
        object.__setattr__(self, "severity", Severity.MAJOR if is_unusual else Severity.MINOR)
        object.__setattr__(self, "id", finding_id(self.paper, self.fault, self.source, self.keyword, self.given))


@dataclass(frozen=True)
class CorpusReport:
    """The findings about the keywords of so many `papers`. `notes` are what `translate` says of all its answers."""

    papers: int
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()
    dismissed: tuple[Finding, ...] = ()


Judged = tuple[float, Pair, Finding]  # How sure it is that a pair is at fault, from 0 to 1.


def check(reviewed: Reviewed, documents: Iterable[Document], faults: Collection[Fault]) -> CorpusReport:
    """The unusual translations, the surest first, and then the other findings in the order of their papers."""
    store = reviewed.translator.store
    directions = [reviewed.translator.direction(source) for source in (store.summary.lang, ENGLISH)]
    look_ups = {direction.source.code: LookUps(reviewed, direction) for direction in directions}
    by_paper, lists = defaultdict(list), Counter[tuple[str, str]]()
    for pair in store.all_pairs():
        by_paper[pair.paper].append(pair)
        lists[pair.keys] += 1
    gaps: list[Finding] = []
    blanks: dict[Pair, Finding] = {}
    papers = 0
    for document in documents:
        papers += 1
        paper, pairs = document.paper, by_paper[document.number]
        blank = Finding(paper.id, paper.heading, paper.year, paper.link, Fault.UNUSUAL, "", "", "")
        gaps += (each for way in directions for each in _gaps(document, pairs, blank, way) if each.fault in faults)
        blanks.update((pair, blank) for pair in pairs if Fault.UNUSUAL in faults)
    judged = [each for way in reversed(look_ups.values()) for each in _judged(blanks, lists, way)]
    surest: dict[Pair, Finding] = {}  # A pair is judged from each side, and reported once.
    for _, pair, finding in sorted(judged, key=lambda each: -each[0]):
        surest.setdefault(pair, finding)
    findings = _with_suggestions([*surest.values(), *gaps], look_ups)
    notes = dict.fromkeys(remark for way in look_ups.values() for remark in way.remarks)
    return CorpusReport(papers, tuple(findings), tuple(notes))


def _gaps(document: Document, pairs: Sequence[Pair], blank: Finding, direction: Direction) -> Iterator[Finding]:
    """The source language's keywords that have no counterpart."""
    source, target = direction.source, direction.target
    own, other = (document.paper.keywords.get(lang.code, ()) for lang in (source, target))
    alone = list(map(without_parenthetical, own))
    if not other:
        fault, message = Fault.MISSING, f"There are no {target.name} keywords."
    elif len(own) > len(other):
        fault = Fault.LENGTH
        message = f"The lists differ in length: {len(own)} in {source.name} and {len(other)} in {target.name}."
        paired = {pair.keys[direction.side] for pair in pairs}
        alone = [each for each in alone if source.key(each) not in paired] or [""]  # Or else the list repeats itself.
    else:
        return
    yield from (replace(blank, fault=fault, message=message, source=source.code, keyword=each) for each in alone)


def _judged(blanks: dict[Pair, Finding], lists: Counter[tuple[str, str]], look_ups: LookUps) -> Iterator[Judged]:
    """The pairs that a decision is against, and those that the other papers are against."""
    direction, side, undecided = look_ups.direction, look_ups.direction.side, []

    def finding(pair: Pair, message: str) -> Finding:
        keyword, given = pair.forms[side], pair.forms[1 - side]
        return replace(blanks[pair], message=message, source=direction.source.code, keyword=keyword, given=given)

    for pair in blanks:
        ruling = look_ups.reviewed.decisions.ruling(pair.forms[side], direction)
        key = term_key(pair.forms[1 - side], direction.target.code)
        if key in ruling.rejected:
            yield 1, pair, finding(pair, "This translation was rejected in review.")
        elif ruling.accepted and not ruling.allows(key):
            yield 1, pair, finding(pair, "Another translation was accepted in review.")
        elif not ruling.allows(key) and lists[pair.keys] == 1:
            undecided.append(pair)
    for certainty, pair, usual in _against_usage(undecided, look_ups):
        if usual.listed > 1:
            yield certainty, pair, finding(pair, f"{usual.listed} other papers list another translation.")
        else:
            yield certainty, pair, finding(pair, f"{usual.papers} papers use another translation.")


def _against_usage(pairs: Sequence[Pair], look_ups: LookUps) -> Iterator[tuple[float, Pair, Translation]]:
    """The pairs with no precedent in another paper or a dictionary, whose term has a usual translation.

    certainty = P(the usual one is established) · (1 − how faithfully the given one translates the term's words)
    """
    store, direction = look_ups.store, look_ups.direction
    source, target = direction.source, direction.target
    keys = {pair: (pair.keys[direction.side], pair.keys[1 - direction.side]) for pair in pairs}
    entries = store.entries(source.code, sorted({term for term, _ in keys.values()}))
    keys = {p: each for p, each in keys.items() if each[0] in entries and entries[each[0]].used_in >= _FEWEST_PAPERS}
    known = precedents(keys.values(), store, direction)
    lone = [pair for pair, each in keys.items() if _is_lone(known[each], pair)]
    offered = look_ups.firsts(pair.forms[direction.side] for pair in lone)
    rivals = {
        pair: usual
        for pair in lone
        for usual in offered[pair.forms[direction.side]]
        if (usual.confidence or 0) >= _USUAL and lemmas(usual.key, target) != lemmas(keys[pair][1], target)
    }
    known |= precedents([(keys[pair][0], usual.key) for pair, usual in rivals.items()], store, direction)
    words = {pair: (source.content_words(keys[pair][0]), target.content_words(keys[pair][1])) for pair in rivals}
    table = WordTable.of(store, direction, *([word for each in words.values() for word in each[i]] for i in (0, 1)))
    for pair, usual in rivals.items():
        agreeing, strengths = len(known[keys[pair][0], usual.key].pairs - {pair.paper}), table.strengths(*words[pair])
        faithfulness = min(strengths.max(axis=0).min(), strengths.max(axis=1).min())
        if _is_misspelt(words[pair][1], usual, store, direction):
            faithfulness = 0
        certainty = agreeing / (agreeing + _PRIOR_PAPERS) * (1 - float(faithfulness))
        if certainty >= _REPORTED or (usual.listed >= _UNANIMOUS and known[keys[pair]].papers == 1):
            yield certainty, pair, usual


def _is_lone(known: Precedents, pair: Pair) -> bool:
    return not known.in_dictionary and known.pairs <= {pair.paper}


def _is_misspelt(words: Sequence[str], usual: Translation, store: Store, direction: Direction) -> bool:
    """Whether a word that no other paper has is a slip or two away from a word of the usual translation."""
    near = [word for word in words if any(is_slip(word, right) for right in usual.key.split())]
    entries = store.entries(direction.target.code, near)
    return any(word not in entries or entries[word].used_in <= 1 for word in near)


def _with_suggestions(findings: Sequence[Finding], look_ups: dict[str, LookUps]) -> list[Finding]:
    """Each finding with the first answer of `translate`."""
    suggested = {
        source: way.suggestions((each.keyword for each in findings if each.source == source), evidence=3)
        for source, way in look_ups.items()
    }
    return [_suggesting(each, suggested[each.source].get(each.keyword)) for each in findings]


def _suggesting(finding: Finding, first: Translation | None) -> Finding:
    if first is None:
        return finding
    evidence = sorted(first.evidence, key=lambda each: each.paper == finding.paper)[:2]  # Other papers prove more.
    return replace(finding, suggestion=first.text, confidence=first.confidence, evidence=tuple(evidence))
