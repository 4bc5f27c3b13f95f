"""Authors' keyword pairs as examples to learn from."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable

from ..store.protocol import Pair
from .terms import Direction, Example, Term

_SURE = 0.8  # A less certain pairing is no ground to learn on.
_LONGEST = 7


def keyword_examples(
    pairs: Iterable[Pair], direction: Direction, hidden: frozenset[int] = frozenset()
) -> list[Example]:
    """An example for each listed term, with the lists that hold it hidden, so that it looks like an unlisted one.

    The order is a fixed shuffle, so that the first few are a fair sample.
    """
    side, by_key = direction.side, defaultdict(list)
    for pair in pairs:
        if pair.paper not in hidden:
            by_key[pair.keys[side]].append(pair)
    examples = []
    for key, listed in by_key.items():
        right = frozenset(pair.keys[1 - side] for pair in listed if pair.confidence >= _SURE)
        if right and key.count(" ") < _LONGEST:
            term = Term(listed[0].forms[side], key, hidden | {pair.paper for pair in listed})
            examples.append(Example(term, right))
    return sorted(examples, key=lambda example: _draw(example.term.key))


def list_examples(pairs: Iterable[Pair], direction: Direction) -> list[Example]:
    """An example for each listed term, with one paper's lists hidden: what that paper says is predicted from the rest.

    Doubtful pairs count too, as they do for a user who compares an answer with a list. The order is a fixed shuffle.
    """
    side = direction.side
    chosen = {
        pair.keys[side]: pair for pair in sorted(pairs, key=lambda pair: _draw(f"{pair.paper} {pair.keys[side]}"))
    }
    return [
        Example(Term(pair.forms[side], key, frozenset([pair.paper])), frozenset([pair.keys[1 - side]]))
        for key, pair in sorted(chosen.items(), key=lambda item: _draw(item[0]))
        if key.count(" ") < _LONGEST
    ]


def _draw(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
