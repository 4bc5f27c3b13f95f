"""The tools' replies, cut down for a model's context window. Each is given as structured content and as text.

Titles and quotations stand only in JSON strings, so that they cannot pass for a line of the reply.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel

if TYPE_CHECKING:
    from ...glossary.checks.findings import DraftFinding
    from ...glossary.entries import GlossaryEntry
    from ...ranker.evidence.snippets import Snippet
    from ...ranker.results import Answer, Assessment, Evidence, TranslatedPart, Translation, Verification
    from ..services.papers.search import SearchHit, SearchResults

CANDIDATES = 3

_MARGIN, _UNSPACED_MARGIN = 30, 12  # Characters quoted on each side of a translation.
_RIVAL_SHARE = 0.1  # Of the first candidate's pairs, which another needs to be worth its tokens.


class Candidate(BaseModel):
    """A translation. `pairs` papers put it opposite the term, and `teams` of those share no author."""

    text: str
    verdict: str
    pairs: int
    teams: int
    quotation: str = ""
    link: str = ""

    @classmethod
    def of(cls, text: str, judged: Assessment, evidence: Sequence[Evidence]) -> Self:
        """With the first of the quotations."""
        quoted = {"quotation": _excerpt(evidence[0].translation), "link": evidence[0].link} if evidence else {}
        return cls(text=text, verdict=judged.verdict.value, pairs=judged.pairs, teams=judged.teams, **quoted)

    def __str__(self) -> str:
        counts = f"{self.verdict}, pairs {self.pairs}, teams {self.teams}"
        return _line(f"{_string(self.text)} {counts}", _string(self.quotation), _link(self.link))


class TermReply(BaseModel):
    """A term's candidates, the best first. Where the papers lack it, `related` translates its parts and neighbours."""

    term: str
    candidates: list[Candidate]
    note: str = ""
    related: dict[str, str] = {}
    forbidden: list[str] = []

    @classmethod
    def of_answer(cls, answer: Answer) -> Self:
        """The reply to a look-up."""
        note = answer.note.removesuffix(" ".join(answer.remarks)).strip()
        related = _related(*answer.parts, *answer.nearest)
        return cls(term=answer.term, candidates=_candidates(answer.translations), note=note, related=related)

    @classmethod
    def of_entry(cls, entry: GlossaryEntry) -> Self:
        """The reply for a glossary's entry."""
        first = [Candidate.of(entry.translation, entry, entry.evidence)] if entry.translation else []
        rivals = [Candidate.of(each.text, each, each.evidence) for each in entry.rivals[: CANDIDATES - 1]]
        return cls(
            term=entry.term,
            candidates=first + rivals,
            note=entry.note or (entry.reason if entry.is_open else ""),
            related=_related(*entry.parts, *entry.nearest),
            forbidden=list(entry.forbidden),
        )

    def __str__(self) -> str:
        details = [f"{name}: {_string(value)}" for name in ("related", "forbidden") if (value := getattr(self, name))]
        return "\n- ".join([_line(_string(self.term), _plain(self.note)), *map(str, self.candidates), *details])


class PairReply(BaseModel):
    """The verdict on a pair. `rival` is the usual translation, and `means` the term that the papers use it for."""

    term: str
    translation: str
    verdict: str
    pairs: int
    teams: int
    reason: str
    rival: str = ""
    means: str = ""
    quotation: str = ""
    link: str = ""

    @classmethod
    def of(cls, found: Verification) -> Self:
        """The reply for one verification."""
        judged = Candidate.of(found.translation, found, found.evidence).model_dump(exclude={"text"})
        names = "term", "translation", "reason", "rival", "means"
        return cls(**judged, **{name: getattr(found, name) for name in names})

    def __str__(self) -> str:
        pair = f"{_string(self.term)} = {_string(self.translation)}: {self.verdict}."
        return _line(pair, _plain(self.reason), _string(self.quotation), _link(self.link))


class PaperReply(BaseModel):
    """A paper, with the places that match."""

    title: str
    year: int | None = None
    link: str = ""
    quotations: list[str] = []

    @classmethod
    def of(cls, hit: SearchHit) -> Self:
        """The reply for one hit."""
        quotations = [each.text for each in hit.highlights if each.text.strip("… ") not in hit.title][:2]
        return cls(title=hit.title, year=hit.year, link=hit.link, quotations=quotations)

    def __str__(self) -> str:
        return _line(_string(self.title), str(self.year or ""), _link(self.link), *map(_string, self.quotations))


class QueryReply(BaseModel):
    """The number of papers that match a query, and the first of them."""

    query: str
    total: int
    papers: list[PaperReply]

    @classmethod
    def of(cls, query: str, results: SearchResults) -> Self:
        """The reply to one search."""
        return cls(query=query, total=results.total, papers=list(map(PaperReply.of, results.hits)))

    def __str__(self) -> str:
        return "\n- ".join([f"{_string(self.query)} papers: {self.total}", *map(str, self.papers)])


class FindingReply(BaseModel):
    """A fault in a draft: what the source has, what was found for it, and what to write instead."""

    paragraph: str
    severity: str
    fault: str
    message: str
    term: str = ""
    found: str = ""
    suggestion: str = ""
    link: str = ""

    @classmethod
    def of(cls, finding: DraftFinding) -> Self:
        """The reply for one finding."""
        names = "severity", "fault", "message", "term", "found", "suggestion"
        link = finding.evidence[0].link if finding.evidence else ""
        return cls(paragraph=finding.segment, link=link, **{name: str(getattr(finding, name)) for name in names})

    def __str__(self) -> str:
        advice = self.suggestion and f"Suggestion: {_string(self.suggestion)}"
        heading = f"Paragraph {self.paragraph}, {self.severity}, {self.fault}:"
        return _line(heading, _plain(self.message), advice, _link(self.link))


class Reply(BaseModel):
    """What every tool returns beside its results."""

    notes: list[str] = []

    def lines(self) -> Iterator[str]:
        """The results, and then the notes."""
        for name, items in self:
            if name != "notes":
                yield from map(str, items) if items else [f"No {name}."]
        yield from map(_plain, self.notes)


class Terms(Reply):
    """The reply of `translate` and of `glossary`."""

    terms: list[TermReply]


class Pairs(Reply):
    """The reply of `verify`."""

    pairs: list[PairReply]


class Queries(Reply):
    """The reply of `search`."""

    queries: list[QueryReply]


class Findings(Reply):
    """The reply of `check`."""

    findings: list[FindingReply]


def _candidates(translations: Sequence[Translation]) -> list[Candidate]:
    """The first translation, and those others that the user or a fair share of the papers vouch for."""
    return [
        Candidate.of(each.text, each, each.evidence)
        for rank, each in enumerate(translations)
        if not rank or each.verdict != "used" or each.pairs >= _RIVAL_SHARE * translations[0].pairs
    ][:CANDIDATES]


def _related(*parts: TranslatedPart) -> dict[str, str]:
    return {each.term: each.translation.text for each in parts}


def _excerpt(snippet: Snippet) -> str:
    """The whole words around the first mark."""
    from ...language.text import has_unspaced

    text, (first, last) = snippet.text, snippet.marks[0] if snippet.marks else (0, 0)
    if has_unspaced(text):
        start, end = max(first - _UNSPACED_MARGIN, 0), last + _UNSPACED_MARGIN
    else:
        start = text.find(" ", first - _MARGIN, first) + 1 or first if first > _MARGIN else 0
        end = max(text.rfind(" ", last, last + _MARGIN), last) if last + _MARGIN < len(text) else len(text)
    return "…" * (start > 0) + text[start:end] + "…" * (end < len(text))


def _string(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if value else ""


def _link(url: str) -> str:
    return url if url.isprintable() and " " not in url else _string(url)


def _plain(sentence: str) -> str:
    return " ".join(sentence.split())


def _line(*pieces: str) -> str:
    return " ".join(filter(None, pieces))
