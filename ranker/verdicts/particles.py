"""Function words that carry a term's meaning, as "after" and "against" do. The comparison of words passes over them."""

from ..terms import Direction


def lost_particle(term: str, term_key: str, key: str, direction: Direction) -> str:
    """The key of a term's first word, if that is a function word and the translation has none in its place.

    A plain connector may go, since the phrase may become a modifier: "entre pares" is "peer", and "at random"
    "aleatorio". One that a hyphen joins to its word may only move, as in "élèves à risque" for "at-risk students".
    A negation is compared as a word, and so is none of these.
    """
    source, target = direction.source, direction.target
    (first, *rest), words = term_key.split() or [""], key.split()
    if not (rest and words and len(first) > 1 and first in source.stop_keys) or first in source.negation_keys:
        return ""
    function_words = target.stop_keys.intersection(words)
    if first in source.connectors and first not in source.opposing:
        return first if term.lower().startswith(f"{first}-") and not function_words else ""
    is_replaced = function_words - target.connectors or function_words & {words[0], words[-1], *target.opposing}
    return "" if is_replaced else first
