"""Which of some rival translations the papers use, by year and by journal."""

from collections.abc import Sequence
from dataclasses import dataclass

from ....core.fields import PROSE_RESOURCES
from ....ranker.terms import Direction, contains
from ....ranker.translator import Translator
from ....ranker.verdicts.pairings import spelling
from ....store.protocol import PaperSearch, Store
from ....store.query.syntax import parse, quoted
from ..papers.search import largest_first

_NO_PAPER = "NOT *"


@dataclass(frozen=True)
class Usage:
    """The papers that use a term, by year and by journal, without those that use a longer rival in `excluding`."""

    term: str
    papers: int
    years: dict[int, int]
    sources: dict[str, int]
    excluding: tuple[str, ...]
    query: str


def with_rivals(translator: Translator, translations: Sequence[str], term: str, lang: str) -> list[str]:
    """The translations, which are in `lang`, and after them the others that the papers pair with the term."""
    direction = translator.direction(lang).reversed
    given = {spelling(direction.target.key(text)) for text in translations}
    rivals = (each for each in translator.judge(direction).vouched(term) if spelling(each.key) not in given)
    return [*translations, *(each.written(term, direction) for each in rivals)]


def usage(store: Store, terms: Sequence[str], lang: str, exclusive: bool = True) -> list[Usage]:
    """How each term is used. It is counted with the very query that finds its papers.

    Every paper with "estrés laboral" has "estrés" too. If `exclusive`, it counts for the longer alone.
    """
    direction = Direction.of(lang, store.summary.lang)
    fields = direction.sources(*PROSE_RESOURCES, "keywords")
    keys = {term: direction.source.key(term) for term in terms}
    units = direction.source.units

    def uses(term: str) -> str:
        return " OR ".join(f"{field}:{quoted(term)}" for field in fields) if keys[term] else _NO_PAPER

    longer = {
        term: tuple(
            rival for rival in keys if exclusive and keys[rival] != key and contains(units(keys[rival]), units(key))
        )
        for term, key in keys.items()
    }
    texts = [
        " NOT ".join(f"({uses(each)})" for each in (term, *longer[term])) if longer[term] else uses(term)
        for term in terms
    ]
    queries = [parse(text, store.summary.lang) for text in texts]
    totals = store.search([PaperSearch(query, 0) for query in queries])
    return [
        Usage(term, hits.total, dict(sorted(facets.years.items())), largest_first(facets.sources), longer[term], text)
        for term, text, hits, facets in zip(terms, texts, totals, store.facets(queries), strict=True)
    ]
