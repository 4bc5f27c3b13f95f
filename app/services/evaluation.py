"""Measuring a project: how strong its clues are, and how well each method translates."""

from dataclasses import replace
from pathlib import Path

from ...core.errors import InputError, Problem, ProjectError, QueryError
from ...evaluation.clue_table import ClueTable
from ...evaluation.gold import MIN_TERM_COUNT, GoldTerm, frequent, from_half_the_lists, from_keywords, from_pairs
from ...evaluation.results import EVERY_KEYWORD, Evaluation, Plan
from ...evaluation.run import run
from ...language.analyzers import ENGLISH
from ...ranker.king.field_pairs import field_pairs
from ...ranker.king.ratios import estimate, listed_examples
from ...ranker.terms import Direction
from ...ranker.translator import LONGEST_TERM, Translator
from ...store.protocol import PaperSearch, Store
from ...store.query import And, anywhere
from ...store.query.syntax import parse
from .suggester import ChatSuggester

_STALE = "The index lacks the latest changes, so the signature may name settings that it was not built with."
_NO_EVIDENCE = "The model was shown no papers. To measure it with their evidence too, set `suggester.evidence: true`."
_IN_VIEW = "Under the paper protocol, `best` reads a listed term's answer off the keyword lists."


def clues(translator: Translator, where: str | None = None, source: str = ENGLISH) -> ClueTable:
    """The ratio of each pair of resources, in all papers or in those that match a field query."""
    store, direction = translator.store, translator.direction(source)
    pairs, where = field_pairs(direction, translator.settings.clues), (where or "").strip()
    query = parse(where, store.summary.lang) if where else None
    papers = store.search([PaperSearch(query, 0)])[0].total if query else store.summary.papers
    examples = listed_examples(store, direction)
    if query:  # A term that none of these papers has adds nothing to any ratio, and must not be counted.
        fields = tuple(dict.fromkeys(pair.source for pair in pairs))
        hits = store.search([PaperSearch(And((query, anywhere(fields, each.term.key))), 0) for each in examples])
        examples = [each for each, found in zip(examples, hits, strict=True) if found.total]
    return ClueTable.of(estimate(store, direction, pairs, examples, query), len(examples), papers, where)


def evaluate(translator: Translator, plan: Plan, gold: Path | None = None, stale: bool = False) -> Evaluation:
    """Cross-validates on the terms of a file, all of them, or else on the corpus's keyword pairs."""
    store, direction = translator.store, translator.direction(plan.source)
    if gold and plan.protocol == EVERY_KEYWORD:
        raise QueryError(
            f"{EVERY_KEYWORD} tests the papers' own keywords", cli_advice="leave out --gold, or choose another protocol"
        )
    terms, notes = _file_gold(store, direction, gold) if gold else (_keyword_gold(store, direction, plan), [])
    if stale:
        notes.append(f"{_STALE} Run `termclue index`.")
    if plan.protocol == "paper" and "best" in plan.methods:
        notes.append(_IN_VIEW)
    evaluation = _run_with_model(translator, terms, plan) if plan.suggester else run(translator, terms, plan)
    return replace(evaluation, notes=(*notes, *evaluation.notes))


def _run_with_model(translator: Translator, terms: list[GoldTerm], plan: Plan) -> Evaluation:
    """The evaluation, with a note of what the language model cost."""
    model, settings = translator.suggester, translator.settings.suggester
    if not (settings and isinstance(model, ChatSuggester)):
        raise QueryError("the project has no language model; set `suggester` in its termclue.yaml")
    before = model.client.tokens
    evaluation = run(translator, terms, plan)
    cost = f"{settings.model} counted {model.client.tokens - before:,} tokens. Answers from the cache cost none."
    return replace(evaluation, notes=(cost,) if settings.evidence else (_NO_EVIDENCE, cost))


def _keyword_gold(store: Store, direction: Direction, plan: Plan) -> list[GoldTerm]:
    is_halved = plan.protocol == EVERY_KEYWORD
    if not (
        listed := from_half_the_lists(store, direction, plan.seed) if is_halved else from_keywords(store, direction)
    ):
        raise ProjectError(
            "no paper pairs its keywords in both languages", cli_advice="name a file of terms with --gold"
        )
    if not (gold := frequent(store, direction, listed) if plan.filtered and not is_halved else listed):
        raise ProjectError(
            f"none of the {len(listed):,} keywords occurs {MIN_TERM_COUNT} times with a translation that occurs twice",
            cli_advice="add papers, or test on them all with --no-filter",
        )
    return gold


def _file_gold(store: Store, direction: Direction, path: Path) -> tuple[list[GoldTerm], list[str]]:
    """The file is read as a dictionary is, so its columns may be in either order. Rows left out are named."""
    from ...ingest.dictionaries import word_lists
    from ...ingest.files.limits import check_size

    check_size(path.stat().st_size, str(path))
    items = list(word_lists.read(path.read_bytes(), str(path), store.summary.lang))
    problems = [item for item in items if isinstance(item, Problem)]
    if fault := next((problem for problem in problems if not problem.warning), None):
        raise InputError(fault.message, fault.file, fault.line)
    pairs = [(item[direction.side], item[1 - direction.side]) for item in items if isinstance(item, tuple)]
    if long := next((term for term, _ in pairs if len(term) > LONGEST_TERM), None):
        raise InputError(f"a term may have {LONGEST_TERM} characters, and {long[:40]!r}… has {len(long)}", path)
    if not (gold := from_pairs(store, direction, pairs)):
        raise InputError("the file holds no terms; expected a term and its translation on each line", path)
    return gold, list(map(str, problems))
