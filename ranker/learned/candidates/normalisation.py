"""From a term as it was typed to the term that was meant: its marks, its order, its spelling and its language."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....language.analyzers import Analyzer, Role
from ....language.text import flatten
from ....store.protocol import Store
from ....store.schema.word_links import WordLinks
from ...terms import Direction, Term

_TRAILING_PARENTHETICAL = re.compile(r"(?<=\w)\s*\([^()]*\)$")
_SHORTEST_SLIP = 4
_SURE_SLIP = 3  # So often a correction must occur, unless it makes the term one that the papers have.


def normalised(terms: Sequence[Term], store: Store, links: WordLinks, direction: Direction) -> list[Term]:
    """Each term in its plain form, with `corrected` set where its spelling was changed."""
    plain = [_plain(term, direction.source) for term in terms]
    guesses = [_respelt(term, links, direction) for term in plain]
    attested = store.entries(direction.source.code, sorted({guess.key for guess, _ in guesses if guess.corrected}))
    return [
        guess if is_sure or (" " in guess.key and guess.key in attested) else term
        for term, (guess, is_sure) in zip(plain, guesses, strict=True)
    ]


def is_in_target_language(text: str, links: WordLinks, direction: Direction) -> bool:
    """Whether some word is known only as a word of the target language, and none only as one of the source."""
    languages = (direction.source, direction.side), (direction.target, 1 - direction.side)
    natives = [
        [_is_native(token, lang, side, links) for token in lang.tokenize(text) if token.strip().isalpha()]
        for lang, side in languages
    ]
    if len(natives[0]) != len(natives[1]):  # One of the two segments it further, so it is in that one's script.
        return len(natives[1]) > len(natives[0]) and any(natives[1])
    return any(t and not s for s, t in zip(*natives, strict=True)) and not any(
        s and not t for s, t in zip(*natives, strict=True)
    )


def _is_native(token: str, lang: Analyzer, side: int, links: WordLinks) -> bool:
    """Whether it is a function word, or a word that is translated from this language, and not just left as it is."""
    key, role = lang.read(token)
    if role is not Role.WORD:
        return len(token.strip()) > 1 or token.islower()
    if not token.isascii() and not side:
        return False
    translations = links.phrasebook.translations(side, key)
    aligned = {word for word, (forth, back) in links.aligned.chances(side, key, 1).items() if forth * back > 0.2}
    is_known = bool(translations) or links.vocabularies[side].count(key) >= 2
    return is_known if not side else is_known and (not token.isascii() or not {*translations, *aligned} <= {key})


def _plain(term: Term, lang: Analyzer) -> Term:
    """Without a final "(PTSD)" or a leading "to", and with a heading such as "Medicine, traditional" in order."""
    text, part_of_speech = _TRAILING_PARENTHETICAL.sub("", flatten(term.text)), term.part_of_speech
    marker, _, rest = text.partition(" ")
    if marker.lower() == lang.grammar.infinitive_marker and lang.key(rest):
        text, part_of_speech = rest, "verb"
    head, *qualifiers = [part.strip() for part in text.split(", ")]
    if qualifiers and not lang.head_first and all(0 < len(part.split()) <= 2 for part in qualifiers):
        first = qualifiers[-1].split()[0].lower()
        if first not in lang.function_words:
            text = " ".join(
                [*reversed(qualifiers), head.lower() if head.istitle() and first in qualifiers[-1] else head]
            )
    return replace(term, text=text, key=key, part_of_speech=part_of_speech) if (key := lang.key(text)) else term


def _respelt(term: Term, links: WordLinks, direction: Direction) -> tuple[Term, bool]:
    """The term with each unknown word as what it may be a slip for, and whether there is no doubt of that."""
    lang, vocabulary = direction.source, links.vocabularies[direction.side]
    tokens, is_sure = lang.tokenize(term.text), True
    for i, token in enumerate(tokens):
        word, role = lang.read(token)
        if (
            role is Role.WORD
            and len(word) >= _SHORTEST_SLIP
            and not token.isupper()
            and _is_unknown(word, links, direction)
        ):
            slip = vocabulary.correction(word, lang.cognate_key(word))
            if meant := (slip or vocabulary.parted(word) or "").split():
                forms = [vocabulary.form(each) for each in meant]
                tokens[i] = token.replace(token.strip(), lang.join(forms))
                is_sure &= (
                    bool(slip)
                    and vocabulary.count(meant[0]) >= _SURE_SLIP
                    and len(word) > (4 if token.islower() else 6)
                )
    text = "".join(tokens).strip()
    if (key := lang.key(text)) == term.key:
        return term, True
    return replace(term, text=text, key=key, corrected=True), is_sure


def _is_unknown(word: str, links: WordLinks, direction: Direction) -> bool:
    side, target = direction.side, links.vocabularies[1 - direction.side]
    if not word.isalpha() or links.vocabularies[side].count(word):
        return False
    if links.dictionary.chances(side, word, 1) or links.listed.chances(side, word, 1):
        return False
    key = direction.source.cognate_key(word)
    return not any(target.count(twin) and direction.target.cognate_key(twin) == key for twin in target.cognates(key, 3))
