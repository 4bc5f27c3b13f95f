"""Field queries over the arrays."""

import re

import numpy as np

from ...core.arrays import Ints, Mask
from ...core.fields import split_field
from ...language.text import fold
from ..query import OTHER_BOOST, RESOURCE_BOOSTS, And, Exact, Has, Named, Not, Or, Phrase, Query, Years
from ..schema.index import Index


def holders(index: Index, field: str, key: str, prefix: bool = False) -> Ints:
    """The papers whose field holds a key."""
    resource, lang = split_field(field)
    first, last = index.cell_range(resource)
    positions = index.side(lang).positions
    return (positions.holding_prefix if prefix else positions.holding)(key, first, last) - first


def match(index: Index, query: Query) -> tuple[Mask, Ints]:
    """Which papers match, and the score of each. A paper that does not match scores nothing."""
    scores = np.zeros(index.summary.papers, np.int64)
    match query:
        case Phrase(field, key, prefix):
            scores[holders(index, field, key, prefix)] = RESOURCE_BOOSTS.get(split_field(field)[0], OTHER_BOOST)
            return scores > 0, scores
        case And(parts) | Or(parts):
            combine = np.logical_and if isinstance(query, And) else np.logical_or
            matches = np.full(len(scores), isinstance(query, And))
            for part in parts:
                part_matches, part_scores = match(index, part)
                matches = combine(matches, part_matches)
                scores += part_scores
            return matches, scores * matches
        case Not(part):
            return ~match(index, part)[0], scores
        case _:
            return _filter(index, query), scores


def _filter(index: Index, query: Exact | Named | Years | Has) -> Mask:
    catalogue = index.catalogue
    match query:
        case Exact(name, value):
            column = {"id": catalogue.ids, "lang": catalogue.langs, "doi": catalogue.dois}
            column |= {"country": catalogue.countries, "source": catalogue.sources}
            return np.array([held.lower() == value.lower() for held in column[name]], bool)
        case Named(name, words):
            names = {"source": catalogue.sources, "authors": catalogue.authors}[name]
            return np.array([f" {words} " in _names(held) for held in names], bool)
        case Years(first, last):
            years = catalogue.years
            inside: Mask = (years != 0) & (years >= (first or 0)) & (last is None or years <= last)
            return inside
        case Has(field):
            resource, lang = split_field(field)
            first_cell, last_cell = index.cell_range(resource)
            return np.diff(index.side(lang).positions.cells.offsets[first_cell : last_cell + 1]) > 0


def _names(lines: str) -> str:
    return " " + " ".join(re.findall(r"[^\W_]+|\n", fold(lines))) + " "
