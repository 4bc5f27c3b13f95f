"""A partial translation, and the grammar that joins two of them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from .....language import inflection
from .....language.analyzers import Analyzer, Role
from .patterns import head_is_first

_BARE_NAME = 0.25
_NEVER = 0.02  # No use of a word is ruled out, since its part of speech is a guess.


class Origin(StrEnum):
    """What gave a piece its translation."""

    LINKS = "links"
    TRANSLITERATED = "transliterated"
    COPIED = "copied"


@dataclass(frozen=True, slots=True)
class Piece:
    """A word or phrase of the term, and its translation. `chance` is P(translation | piece)."""

    term: str
    form: str
    chance: float
    origin: Origin = Origin.LINKS


class Phrase(NamedTuple):
    """The translation of a span of the term. `adjective` is the chance that it is one, and a name stands bare."""

    words: tuple[str, ...]
    chance: float
    pieces: tuple[Piece, ...]
    lemma: str  # Of its head.
    head: int = 0
    adjective: float = 0
    feminine: bool = False
    plural: bool = False
    is_name: bool = False
    is_adverb: bool = False
    fit: float = 1  # Of its worst join.
    agreeing: tuple[int, ...] = (0,)  # The words that agree with a noun, if it is an adjective.


def fit(head: Phrase, modifier: Phrase, joint: str, modifier_first: bool, lang: Analyzer) -> float:
    """From 0 to 1, how well the parts of speech suit this way of joining."""
    if not lang.head_first:
        return 1
    if modifier.is_adverb:
        return head.adjective + _NEVER if modifier_first and not joint else _NEVER
    noun_head = 1 - head.adjective + _NEVER
    if modifier.is_name and not joint and modifier.words[-1].istitle():  # "modelo de Markov", but "red LSTM".
        return noun_head * _BARE_NAME
    if joint:
        return (1 - modifier.adjective + _NEVER) * (noun_head if joint == lang.genitive else 1)
    return noun_head * max(modifier.adjective, 0.7 * modifier.is_name, 2 * _NEVER)


def modified(
    head: Phrase, modifier: Phrase, joint: str, modifier_first: bool, chance: float, lang: Analyzer
) -> list[Phrase]:
    """The two joined. An adjective may follow the whole head, or its noun: "análisis automático de textos"."""
    words = _as_modifier(modifier, head, joint, modifier_first, lang)
    head = head._replace(fit=min(head.fit, modifier.fit, fit(head, modifier, joint, modifier_first, lang)))
    between, pieces = (_written(joint, lang),) if joint else (), head.pieces + modifier.pieces
    if modifier_first:
        shift = len(words) + len(between)
        agreeing = tuple(position + shift for position in head.agreeing)
        return [
            head._replace(
                words=words + between + head.words,
                chance=chance,
                pieces=pieces,
                head=head.head + shift,
                agreeing=agreeing,
            )
        ]
    cut = next(
        (
            i
            for i, word in enumerate(head.words)
            if i > head.head and lang.read(word.replace("’", "'").partition("'")[0])[1] is Role.CONNECTOR
        ),
        len(head.words),
    )
    inside = 0.4 if len(head.pieces) == 1 else 0.6  # A phrase that was translated whole is a set one.
    cuts = (
        {len(head.words): 1.0}
        if joint or cut == len(head.words) or len(words) > 2
        else {cut: inside, len(head.words): 1 - inside}
    )
    return [
        head._replace(
            words=head.words[:cut] + between + words + head.words[cut:],
            chance=chance * share,
            pieces=pieces,
            is_name=False,
        )
        for cut, share in cuts.items()
    ]


def coordinated(left: Phrase, right: Phrase, joint: str, chance: float, lang: Analyzer) -> Phrase:
    """Two phrases around a conjunction. Both are nouns, or both are adjectives."""
    alike = 1 - abs(left.adjective - right.adjective) + _NEVER
    agreeing = (*left.agreeing, *(position + len(left.words) + 1 for position in right.agreeing))
    words = (*left.words, _written(joint, lang), *right.words)
    return left._replace(words=words, chance=chance * alike, pieces=left.pieces + right.pieces, agreeing=agreeing)


def in_number(phrase: Phrase, plural: bool, lang: Analyzer) -> Phrase:
    """A noun phrase of one piece in this number."""
    if phrase.plural == plural or phrase.is_name:
        return phrase
    words = inflection.phrase_in_number(" ".join(phrase.words), plural, lang).split()
    return phrase._replace(words=tuple(words), plural=plural)


def _as_modifier(modifier: Phrase, head: Phrase, joint: str, is_first: bool, lang: Analyzer) -> tuple[str, ...]:
    if joint or modifier.is_name or modifier.is_adverb:
        return modifier.words
    if not head_is_first(joint, lang):  # "memory tests", and not "memories tests".
        return in_number(modifier, False, lang).words
    if modifier.adjective < (0.02 if is_first else 0.4):
        return modifier.words
    return tuple(
        inflection.agreeing(word, head.feminine, head.plural, lang) if i in modifier.agreeing else word
        for i, word in enumerate(modifier.words)
    )


def _written(joint: str, lang: Analyzer) -> str:
    return next((written for written in lang.grammar.joints.values() if lang.key(written) == joint), joint)
