"""A partial translation, and the grammar that joins two of them."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from .....language import inflection
from .....language.analyzers import Analyzer, Role
from .....language.declension import GENITIVE, Declension, declension
from .....language.frequencies import zipf
from .patterns import head_is_first

_BARE_NAME = 0.25  # The fit of a name right after its noun.
_POSTPOSED = 0.6  # The fit of an adjective such as "nuevo" after its noun.
# On the Zipf scale. A common noun whose agreeing form is so much rarer does not agree: "encuesta piloto".
_COMMON, _INVARIABLE = 4, 1.3
_NEVER = 0.02  # No use of a word is ruled out, since its part of speech is a guess.


class Origin(StrEnum):
    """The origin of a piece's translation."""

    LINKS = "links"
    TRANSLITERATED = "transliterated"
    COPIED = "copied"


class Piece(Struct, frozen=True):
    """A word or phrase of the term, and its translation. `chance` is P(translation | piece)."""

    term: str
    form: str
    chance: float
    origin: Origin = Origin.LINKS


class Phrase(Struct, frozen=True):
    """The translation of a range of the term's words. `adjective` is the chance that it is an adjective."""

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
    if cases := declension(lang.code):
        return _fit_with_cases(head, modifier, joint, modifier_first, cases)
    if not lang.head_first:  # A noun goes before "sexual abuse", but not before the gradable "high levels".
        is_graded = head.head > 0 and zipf(head.words[0] + lang.grammar.superlative, lang) > 0
        return _NEVER if lang.grammar.superlative and is_graded and modifier_first and modifier.adjective < 0.5 else 1
    if modifier.is_adverb:
        return head.adjective + _NEVER if modifier_first and not joint else _NEVER
    noun_head = 1 - head.adjective + _NEVER
    if modifier.is_name and not joint and modifier.words[-1].istitle():  # "modelo de Markov", but "red LSTM".
        return noun_head * _BARE_NAME
    if joint:
        return (1 - modifier.adjective + _NEVER) * (noun_head if joint == lang.genitive else 1)
    if is_preposed(modifier, lang) and not modifier_first:
        return noun_head * _POSTPOSED
    return noun_head * max(modifier.adjective, 0.7 * modifier.is_name, 2 * _NEVER)


def _fit_with_cases(head: Phrase, modifier: Phrase, joint: str, modifier_first: bool, cases: Declension) -> float:
    """An adjective stands on its own side of the noun. A noun follows in the genitive, or else goes first."""
    if joint:
        return (1 - modifier.adjective + _NEVER) * (not modifier_first)
    is_adjective = modifier.adjective > 0.5
    goes_first = cases.adjective_first if is_adjective else not cases.genitive_follows
    return (1 - head.adjective + _NEVER) * (goes_first == modifier_first)


def modified(
    head: Phrase, modifier: Phrase, joint: str, modifier_first: bool, chance: float, lang: Analyzer
) -> list[Phrase]:
    """Joins a head and a modifier. An adjective may also go inside the head: "análisis automático de textos"."""
    if not (words := _as_modifier(modifier, head, joint, modifier_first, lang)):
        return []
    head = replace(head, fit=min(head.fit, modifier.fit, fit(head, modifier, joint, modifier_first, lang)))
    between, pieces = (_written(joint, lang),) if joint else (), head.pieces + modifier.pieces
    if modifier_first and lang.compounding and not joint and modifier.adjective < 0.5 and not head.head:
        compound = _compound(words[-1], head.words[0], lang)
        joined = (*words[:-1], compound, *head.words[1:])
        return [replace(head, words=joined, chance=chance, pieces=pieces, head=len(words) - 1)]
    if modifier_first:
        shift = len(words) + len(between)
        agreeing = tuple(position + shift for position in head.agreeing)
        return [
            replace(
                head,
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
        replace(
            head,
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
    return replace(left, words=words, chance=chance * alike, pieces=left.pieces + right.pieces, agreeing=agreeing)


def in_number(phrase: Phrase, plural: bool, lang: Analyzer) -> Phrase:
    """A noun phrase of one piece in this number."""
    if phrase.plural == plural or phrase.is_name or phrase.is_adverb:
        return phrase
    words = inflection.phrase_in_number(" ".join(phrase.words), plural, lang).split()
    return replace(phrase, words=tuple(words), plural=plural)


def with_article(phrase: Phrase, lang: Analyzer) -> Phrase:
    """A noun phrase after its definite article, if the language's articles agree. A name takes none."""
    article = inflection.definite_article(phrase.feminine, phrase.plural, lang)
    if not article or phrase.is_name or phrase.words[0] in lang.determiners:
        return phrase
    return replace(phrase, words=(article, *phrase.words), head=phrase.head + 1)


def is_preposed(phrase: Phrase, lang: Analyzer) -> bool:
    """Whether it is one adjective that usually goes before its noun, such as "nuevo"."""
    return len(phrase.words) == 1 and phrase.adjective > 0.5 and inflection.is_preposed(phrase.words[0], lang)


def _as_modifier(modifier: Phrase, head: Phrase, joint: str, is_first: bool, lang: Analyzer) -> tuple[str, ...]:
    """The modifier's words in the form that its place asks for, or none if that form is not known."""
    if modifier.is_name or modifier.is_adverb:
        return modifier.words
    if cases := declension(lang.code):
        return _declined(modifier, head, _written(joint, lang), is_first, cases)
    if joint:
        needs_article = _written(joint, lang) in lang.grammar.needs_article and not modifier.plural
        return (with_article(modifier, lang) if needs_article else modifier).words
    if not head_is_first(joint, lang):  # "memory tests", and not "memories tests".
        return in_number(modifier, False, lang).words
    least = 0.02 if is_first else 0.1 if inflection.may_agree(modifier.words[modifier.head], lang) else 0.4
    if modifier.adjective < least:
        return modifier.words
    agreeing = inflection.before_noun if is_first else inflection.agreeing

    def inflected(word: str) -> str:
        form = agreeing(word, head.feminine, head.plural, lang)
        is_invariable = not inflection.may_agree(word, lang) and zipf(word, lang) - zipf(form, lang) > _INVARIABLE
        return word if is_invariable and zipf(word, lang) > _COMMON else form

    return tuple(inflected(word) if i in modifier.agreeing else word for i, word in enumerate(modifier.words))


def _declined(modifier: Phrase, head: Phrase, joint: str, is_first: bool, cases: Declension) -> tuple[str, ...]:
    if modifier.adjective > 0.5 and not joint:
        noun = head.words[head.head]
        words = [
            cases.agreeing(word, noun, head.plural) if i in modifier.agreeing else word
            for i, word in enumerate(modifier.words)
        ]
        return tuple(words) if all(words) else ()
    if is_first or not cases.genitive_follows:
        return modifier.words
    case = cases.case_after(joint) if joint else GENITIVE
    return tuple(cases.declined(" ".join(modifier.words), case, modifier.plural).split())


def _compound(first: str, last: str, lang: Analyzer) -> str:
    """Two nouns as one word, with the linking letters that general text shows, or else with a hyphen."""
    closed = max((first + linking + last.lower() for linking in ("", "s", "n", "en")), key=lambda w: zipf(w, lang))
    return closed if zipf(closed, lang) else f"{first}-{last}"


def _written(joint: str, lang: Analyzer) -> str:
    return next((written for written in lang.grammar.joints.values() if lang.key(written) == joint), joint)
