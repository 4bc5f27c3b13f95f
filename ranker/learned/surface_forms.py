"""How a candidate is shown: in which of its forms, with which status, and merged with which others."""

from collections.abc import Sequence
from dataclasses import replace

from ...language.text import flatten, fold
from ..evidence.snippets import spanned_keys
from ..terms import Direction, Ranked, Status
from .agreement import agreeing, is_adjective
from .candidate_set import Candidate, CandidateSet
from .candidates.projection import ALIGNED, Span

Judged = tuple[Candidate, float, float, dict[str, float]]  # With its score, its chance, and the clues' shares.


def worded(case: CandidateSet, judged: Sequence[Judged]) -> list[Ranked]:
    """The candidates in words, with those that differ only by a hyphen merged under the commoner."""
    merged: dict[str, Ranked] = {}
    for candidate, score, chance, clues in judged:
        own, form = case.spans_by_key.get(candidate.key, []), written(candidate, case)
        status = status_of(form, case.parsed.term.text) if candidate.entry or own else Status.UNATTESTED
        papers = tuple(dict.fromkeys(span.passage.paper for span in own if span.fit >= ALIGNED or not candidate.entry))
        ranked = Ranked(candidate.key, form, score, chance, candidate.entry, status, clues, aligned_in=papers)
        solid = case.direction.target.key(form.replace("-", "")) if "-" in form else candidate.key
        merged[solid] = _merge(merged[solid], ranked) if solid in merged else ranked
    return sorted(merged.values(), key=lambda ranked: -(ranked.confidence or 0))


def status_of(form: str, term: str) -> Status:
    """Whether an attested form is a translation, or the term left as it was."""
    same = fold(form).replace("-", " ") == fold(flatten(term)).replace("-", " ") and form.isascii() == term.isascii()
    return Status.KEPT if same else Status.ATTESTED


def lowered(keyword: str) -> str:
    """A keyword or a stretch of a title without the capitals that only its place gave it. Acronyms keep theirs."""
    if keyword.isupper() and (" " in keyword or len(keyword) > 6):
        return keyword.lower()
    return " ".join(word.lower() if word[1:] == word[1:].lower() else word for word in keyword.split())


def written_like(forms: Sequence[str], witnesses: Sequence[str]) -> str:
    """The commonest form, unless it is a single word and the witnesses know only another: "casa", and not "caso"."""
    seen = {_singular(witness) for witness in witnesses}
    return next((form for form in forms if " " in form or _singular(form) in seen), forms[0])


def written(candidate: Candidate, case: CandidateSet) -> str:
    """The form of a candidate that suits the term."""
    spans, direction = case.spans_by_key.get(candidate.key, []), case.direction
    if not candidate.entry:
        return lowered(_quoted(spans[0], direction)) if spans else candidate.form
    forms = candidate.entry.forms
    if " " in candidate.key or len({_singular(form) for form in forms}) == 1:
        return forms[0]
    if direction.target.head_first and is_adjective(candidate.entry, direction.target):
        return agreeing(forms, "", direction.target)
    witnesses = [_quoted(span, direction) for span in spans[:2] if span.fit >= ALIGNED]
    return written_like(forms, witnesses or [candidate.form])


def _singular(word: str) -> str:
    return word.lower().removesuffix("s")


def _quoted(span: Span, direction: Direction) -> str:
    text = flatten(span.passage.texts[1 - direction.side])
    places = spanned_keys(text, direction.target)[1]
    return text[places[span.first][0] : places[span.last][1]]


def _merge(first: Ranked, second: Ranked) -> Ranked:
    commoner = max(first, second, key=lambda ranked: ranked.entry.count if ranked.entry else 0)
    return replace(commoner, score=first.score, confidence=(first.confidence or 0) + (second.confidence or 0))
