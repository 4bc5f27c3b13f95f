"""Cross-validation of the ranking methods. This is the place to start reading."""

import hashlib
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version

from ..core.progress import track
from ..ranker.king.context import DEPTH
from ..ranker.king.field_pairs import field_pairs
from ..ranker.king.ratios import estimate
from ..ranker.king.reranker import Reranker
from ..ranker.learned.method import LearnedRanker
from ..ranker.methods import Method
from ..ranker.terms import Example, Ranked, Term
from ..ranker.translator import Translator
from .ablation import Knockouts, ablations, best_knockouts, reranker_knockouts
from .clue_table import ClueTable
from .faults import FaultCounter
from .folds import Fold, folds, halves, shuffled
from .gold import GoldTerm
from .metrics import calibration, first_right, scores
from .results import EVERY_KEYWORD, Evaluation, MethodResult, Outcome, Plan
from .suggester import compare

_SHOWN = 3  # Answers kept for each term.


def run(translator: Translator, gold: Sequence[GoldTerm], plan: Plan) -> Evaluation:
    """Cross-validates each method of the plan on these terms."""
    direction, gold = translator.direction(plan.source), shuffled(gold, plan.seed)[: plan.limit]
    methods = {name: translator.method(name, direction) for name in plan.methods}
    clues, is_halved = _clue_table(translator, gold, plan), plan.protocol == EVERY_KEYWORD
    dealt = [halves(gold, translator.store, direction)] if is_halved else list(folds(gold, plan.folds, plan.protocol))
    compared = compare(translator, direction, dealt, plan.seed) if plan.suggester else ()
    results = tuple(_cross_validate(name, method, dealt, plan) for name, method in methods.items())
    signature = _signature(translator, gold, plan)
    return Evaluation(signature, plan, len(gold), translator.store.summary, clues, results, suggester=compared)


def _cross_validate(name: str, method: Method, dealt: Sequence[Fold], plan: Plan) -> MethodResult:
    outcomes, faults = [], FaultCounter()
    knockouts: list[Knockouts] = []
    for fold in track(dealt, f"Evaluating {name}"):
        rankings, knocked = _test(method.fit(fold.training), fold.test, plan)
        knockouts += knocked
        for term, example, ranking in zip(fold.gold, fold.test, rankings, strict=True):
            rank = first_right((ranked.key for ranked in ranking), example.right)
            right, answers = tuple(each.form for each in term.right), tuple(each.form for each in ranking[:_SHOWN])
            outcomes.append(Outcome(term.text, right, rank, answers, ranking[0].confidence if ranking else None))
            faults.add(ranking, rank)
    confident = [(outcome.confidence, outcome.rank == 1) for outcome in outcomes if outcome.confidence is not None]
    return MethodResult(
        name,
        scores([outcome.rank for outcome in outcomes], plan.seed),
        faults.rates(),
        calibration(confident) if confident else None,
        ablations(knockouts, len(outcomes), plan.seed),
        tuple(sorted(outcomes, key=lambda outcome: outcome.term.casefold())),
    )


def _test(method: Method, examples: Sequence[Example], plan: Plan) -> tuple[list[list[Ranked]], list[Knockouts]]:
    """The method's lists, and the ranks without each of its clues."""
    terms = [example.term for example in examples]
    if isinstance(method, Reranker):
        rankings, knockouts = [], []
        for example, tally in zip(examples, method.tallies(terms), strict=True):
            rankings.append(method.ranking(tally, DEPTH))
            knockouts.append(reranker_knockouts(method, tally, example))
        return rankings, knockouts
    if isinstance(method, LearnedRanker) and plan.protocol != "paper":  # With the lists in view, no other clue matters.
        return method.rank(terms, DEPTH), list(best_knockouts(method, examples))
    return method.rank(terms, DEPTH), []


def _clue_table(translator: Translator, gold: Sequence[GoldTerm], plan: Plan) -> ClueTable:
    """The report's Table 3, from all the terms with every list in view. No method is scored with it."""
    store, direction = translator.store, translator.direction(plan.source)
    examples = [Example(Term(term.text, term.key), frozenset(each.key for each in term.right)) for term in gold]
    ratios = estimate(store, direction, field_pairs(direction, translator.settings.clues), examples)
    return ClueTable.of(ratios, len(gold), store.summary.papers)


def _signature(translator: Translator, gold: Sequence[GoldTerm], plan: Plan) -> str:
    direction, context = translator.direction(plan.source), translator.settings.context
    switches = {
        "rare": context.drop_rare_dimensions,
        "english": context.drop_english_candidates,
        "fragments": context.demote_fragments,
    }
    answers = sorted((term.key, sorted(each.key for each in term.right)) for term in gold)
    parts = {
        "protocol": plan.protocol,
        "direction": f"{direction.source.code}-{direction.target.code}",
        "terms": len(gold),
        "gold": hashlib.sha256(repr(answers).encode()).hexdigest()[:8],
        "folds": 1 if plan.protocol == EVERY_KEYWORD else min(plan.folds, len(gold)),
        "seed": plan.seed,
        "depth": DEPTH,
        "weighting": context.weighting,
        "dimensions": context.dimensions,
        "mended": "+".join(name for name, on in switches.items() if on) or "none",
        "declared": "+".join(map(">".join, translator.settings.clues)) or "none",
        "index": translator.store.summary.fingerprint,
        "version": _version(),
    }
    if plan.suggester and translator.settings.suggester:
        parts["suggester"] = translator.settings.suggester.model
    return "|".join(f"{name}:{value}" for name, value in parts.items())


def _version() -> str:
    try:
        return version("termclue")
    except PackageNotFoundError:  # Run from a checkout.
        return "source"
