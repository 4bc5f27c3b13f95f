"""Field queries: their clauses, and in `syntax` how they are written."""

from .clauses import OTHER_BOOST, RESOURCE_BOOSTS, And, Exact, Has, Named, Not, Or, Phrase, Query, Years, anywhere

__all__ = [
    "OTHER_BOOST",
    "RESOURCE_BOOSTS",
    "And",
    "Exact",
    "Has",
    "Named",
    "Not",
    "Or",
    "Phrase",
    "Query",
    "Years",
    "anywhere",
]
