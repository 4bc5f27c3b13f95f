"""Objections to a pair that is word for word but for a label or a function word, which keys may not even hold."""

from ...language.labels import is_label, lost_labels
from ...language.text import fold
from ..terms import Direction
from .assessment import Doubt
from .cases import Case, Objection
from .words import WordComparer


class SlightChanges:
    """Finds the small differences that turn a term's meaning, in one direction."""

    def __init__(self, words: WordComparer, direction: Direction) -> None:
        self._words, self._direction = words, direction

    def objection(self, case: Case) -> Objection | None:
        """The slight change in a pair, if there is one."""
        return (self._label(case) or self._function_word(case)) if case.words.matches else None

    def _label(self, case: Case) -> Objection | None:
        """A label is dropped, added or changed: "hepatitis A" is neither "hepatitis" nor "hepatitis B"."""
        source, target, both = self._direction.source, self._direction.target, f"{case.term} {case.translation}"
        lost, added = lost_labels(case.term, source, case.translation), lost_labels(case.translation, target, case.term)
        if not (lost or added) or not fold(both).isascii():  # Other scripts have labels of their own.
            return None
        keys = [(each.source.key, each.target.key) for each in case.words.matches]
        matched = {key for pair in keys if not any(is_label(key.upper()) for key in pair) for key in pair}
        sides = (source, case.term_key), (target, case.key)
        words = {word for lang, key in sides for word in key.split() if word not in lang.stop_keys}
        if not all(word in matched or is_label(word.upper()) for word in words):
            return None
        may_be_idiom = case.is_listed or any(f"{label}-" in both for label in lost + added)  # Such as "X-ray".
        if may_be_idiom and not self._is_literal(case):
            return None
        if lost and added:
            return Objection(Doubt.OTHER_MEANING, f"it has “{added[0]}” for “{lost[0]}”")
        return Objection.to_word((lost or added)[0], is_dropped=bool(lost))

    def _function_word(self, case: Case) -> Objection | None:
        """A negation or an opening function word is all that one side has more: "without pain" is not "dolor"."""
        if case.in_dictionary or case.is_listed:
            return None
        match (*case.words.missing, *case.words.extra):
            case () if (opening := self._lost_opening(case)) and self._is_literal(case):
                return Objection.to_word(opening, is_dropped=True)
            case (word,) if self._words.is_negation(word) and self._is_literal(case):
                return Objection.to_word(case.written(word), is_dropped=bool(case.words.missing))
        return None

    def _lost_opening(self, case: Case) -> str:
        """The key of a term's first word, if that is a function word and the translation has none in its place.

        A plain connector may go, since the phrase may become a modifier: "entre pares" is "peer", and "at random"
        "aleatorio". One that a hyphen joins to its word may only move, as in "élèves à risque" for "at-risk students".
        """
        source, target = self._direction.source, self._direction.target
        (first, *rest), words = case.term_key.split(), case.key.split()
        if not (rest and len(first) > 1 and first in source.stop_keys) or first in source.negation_keys:
            return ""
        if len(target.content_words(case.key)) > len(case.words.matches):
            return ""
        function_words = target.stop_keys.intersection(words)
        if first in source.connectors and first not in source.opposing:
            return first if case.term.lower().startswith(f"{first}-") and not function_words else ""
        is_replaced = function_words - target.connectors or function_words & {words[0], words[-1], *target.opposing}
        return "" if is_replaced else first

    def _is_literal(self, case: Case) -> bool:
        return all(self._words.is_literal(each, len(case.paired_in)) for each in case.words.matches)
