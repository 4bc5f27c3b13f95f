"""The reason for a verdict, in one plain sentence."""

from .assessment import Assessment, Verdict
from .cases import Objection
from .pairings import Pairing

_LEADS = {
    "count": "“{rival}” is commoner, in {pairs:,}",
    "preferred": "the preferred papers say “{rival}”",
    "sentence": "this sentence points to “{rival}”",
}


def explained(found: Assessment, papers: int, objection: Objection | None, leader: Pairing | None, lead: str) -> str:
    """`papers` use the translation at all, and `lead` names the way in which the `leader` is ahead of it."""
    clauses = []
    if objection:
        clauses.append(objection.detail)
        if objection.meaning:
            clauses.append(f"{_papers(len(objection.meaning.papers), 'use')} it for “{found.means}”")
    elif found.verdict is not Verdict.UNSEEN:
        clauses.append(paired(found))
    elif found.pairs:
        clauses.append(f"only {_papers(found.pairs, 'pair')} them, which may be a slip")
    else:
        clauses.append(f"{_papers(papers, 'use')} it, and none opposite this term" if papers else "no paper has it")
    if leader and found.verdict is Verdict.USED:
        clauses.append(_LEADS[lead].format(rival=found.rival, pairs=len(leader.papers)))
    elif leader and not (objection and found.rival in objection.detail):
        clauses.append(f"{_papers(len(leader.papers), 'say')} “{found.rival}”")
    if found.native is not None and papers and not objection:
        native = f"{_papers(found.native, 'use', ' written in English')} it"
        clauses.append(native if found.native else "only translated abstracts and keywords use it")
    sentence = "; ".join(filter(None, clauses))
    return f"{sentence[0].upper()}{sentence[1:]}."


def paired(found: Assessment) -> str:
    """Such as "paired in 12 papers by 9 teams"."""
    teams = f" by {found.teams:,} team{'s' * (found.teams != 1)}" * (found.pairs > 1)
    return f"paired in {found.pairs:,} paper{'s' * (found.pairs != 1)}{teams}"


def _papers(count: int, verb: str, which: str = "") -> str:
    return f"1 paper{which} {verb}s" if count == 1 else f"{count:,} papers{which} {verb}"
