"""Query normalisation: a typed term's punctuation, word order and spelling, and a test of its language."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import inf, log10

from rapidfuzz.distance import OSA

from ....language.analyzers import Analyzer, Role
from ....language.analyzers.unspaced import UnspacedAnalyzer
from ....language.frequencies import UNLISTED, zipf
from ....language.inflection import are_variants, prefix_of
from ....language.lemmas import has_lemma
from ....language.text import LETTERS, flatten, has_unspaced
from ....store.protocol import Store
from ....store.schema.word_links import WordLinks
from ....store.schema.word_list import WordList
from ...terms import Direction, Term
from .compounds import split

_TRAILING_PARENTHETICAL = re.compile(r"(?<=\w)\s*\([^()]*\)$")
_SHORT_PREFIX = re.compile(r"\b\w\w-(?=\w)")  # The "de" of "de-identification" is no French or Spanish word.
_HYPHENATED = re.compile(r"(?<![\w-])[^\W\d_]{2,}-[^\W\d_]{2,}(?![\w-])")
_NATIVE = 1.2  # By so much a word of a language is commoner there than in the other, on the Zipf scale.
_REAL_WORD = 2.5  # From this frequency, a word that the papers lack is no slip.
_SLIP_RARITY = 1.5  # General text has even a popular misspelling at most a thirtieth as often as its word.
_SHORTEST_SLIP = 4
_SURE_SLIP = 3  # So often a correction must occur, unless it makes the term one that the papers have.


def normalised(terms: Sequence[Term], store: Store, links: WordLinks, direction: Direction) -> list[Term]:
    """Each term in its plain form, with `corrected` set where its spelling was changed."""
    plain = _closed([_plain(term, direction.source) for term in terms], store, direction)
    if direction.source.compounding:
        plain = [_decompounded(term, links, direction) for term in plain]
    guesses = [_respelt(term, links, direction) for term in plain]
    attested = store.entries(direction.source.code, sorted({guess.key for guess, _ in guesses if guess.corrected}))
    return [
        guess if is_sure or (" " in guess.key and guess.key in attested) else term
        for term, (guess, is_sure) in zip(plain, guesses, strict=True)
    ]


def is_in_target_language(text: str, store: Store, direction: Direction) -> bool:
    """Whether a term's words look like the target language's, unless more papers have it in the source language."""
    if not _has_target_words(text, store.links, direction):
        return False
    own, other = (_uses(text, store, lang) for lang in (direction.source, direction.target))
    return not own or own <= other


def _has_target_words(text: str, links: WordLinks, direction: Direction) -> bool:
    """Whether a text's words are far commoner in the target language, and none is far commoner in the source."""
    source, target = direction.source, direction.target
    if links.phrasebook.translations(direction.side, source.key(text)).keys() - {target.key(text)}:
        return False
    if has_unspaced(text):
        return isinstance(target, UnspacedAnalyzer)
    words = [word for word in LETTERS.findall(_SHORT_PREFIX.sub("", text)) if len(word) > 1 and not word.isupper()]
    leads = [_lead(word, links, direction) for word in words]
    is_kept = target.key(text) in links.listed.chances(direction.side, source.key(text), 1)
    return sum(leads) >= _NATIVE and max(leads) >= _NATIVE / 1.5 and min(leads) > -_NATIVE / 2 and not is_kept


def _uses(text: str, store: Store, lang: Analyzer) -> int:
    """The papers that have the term in this language's prose or keywords."""
    return sum(entry.used_in for entry in store.entries(lang.code, [lang.key(text)]).values())


def _lead(word: str, links: WordLinks, direction: Direction) -> float:
    """How much commoner a word is in the target language's general text than in the source's, on the Zipf scale.

    A word that only the source's has, however rare, outweighs all others.
    Where neither has it, the papers decide. They quote English often, so one use on the source side settles it.
    """
    own, other = (zipf(word, lang) for lang in (direction.source, direction.target))
    if other:
        return other - max(own, UNLISTED)
    if own:
        return -inf
    if word.istitle() or links.vocabularies[direction.side].count(direction.source.key(word)):
        return 0
    return 1.5 * log10(1 + links.vocabularies[1 - direction.side].count(direction.target.key(word)))


def _plain(term: Term, lang: Analyzer) -> Term:
    """Drops a final "(PTSD)" or a leading "to", and reorders a heading such as "Medicine, traditional"."""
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


def _closed(terms: list[Term], store: Store, direction: Direction) -> list[Term]:
    """Reads "out-patient" as "outpatient", since "out" alone is a function word and would count for nothing.

    The spelling that the papers use more wins. Where they have neither, a dictionary decides, and then general text.
    """
    lang, links, side = direction.source, store.links, direction.side
    words = {word for term in terms for word in _HYPHENATED.findall(term.text)}
    keys = {word: lang.key(word) for word in words if lang.function_words.intersection(word.lower().split("-"))}
    entries = store.entries(lang.code, sorted(keys.values()))

    def spelt(match: re.Match[str]) -> str:
        word, solid = match[0], match[0].replace("-", "")
        if not (key := keys.get(word)):
            return word
        apart, together = entries[key].count if key in entries else 0, links.vocabularies[side].count(lang.key(solid))
        if apart or together:
            return solid if together > apart else word
        is_defined, is_defined_apart = (bool(links.phrasebook.translations(side, k)) for k in (lang.key(solid), key))
        return solid if is_defined or (zipf(solid, lang) >= _REAL_WORD and not is_defined_apart) else word

    texts = [_HYPHENATED.sub(spelt, term.text) for term in terms]
    return [
        t if text == t.text else replace(t, text=text, key=lang.key(text)) for t, text in zip(terms, texts, strict=True)
    ]


def _decompounded(term: Term, links: WordLinks, direction: Direction) -> Term:
    lang = direction.source
    text = " ".join(part for word in term.text.split() for part in split(word, lang, links, direction.side))
    return replace(term, text=text, key=lang.key(text))


def _respelt(term: Term, links: WordLinks, direction: Direction) -> tuple[Term, bool]:
    """The term with its unknown words spell-corrected, and whether the correction is sure.

    Two edits often lead to another word of the family, as from "historicality" to "historically", so they are not.
    """
    lang, vocabulary = direction.source, links.vocabularies[direction.side]
    tokens, is_sure = lang.tokenize(term.text), True
    for i, token in enumerate(tokens):
        (word, role), written = lang.read(token), token.strip()
        if (
            role is Role.WORD
            and len(word) >= _SHORTEST_SLIP
            and not token.isupper()
            and zipf(written, lang) < _REAL_WORD
            and _is_unknown(word, links, direction)
        ):
            slip = vocabulary.correction(word, lang.cognate_key(word))
            meant = (slip or vocabulary.parted(word) or "").split()
            correction = lang.join(map(vocabulary.form, meant))
            if slip and are_variants(word, slip, lang):
                tokens[i] = token.replace(written, correction)
            elif meant and not _is_rare_word(written.lower(), correction, lang, vocabulary):
                tokens[i] = token.replace(written, correction)
                is_sure &= (
                    OSA.distance(word, slip or "") == 1
                    and vocabulary.count(meant[0]) >= _SURE_SLIP
                    and len(word) > (4 if token.islower() else 6)
                )
    text = "".join(tokens).strip()
    if (key := lang.key(text)) == term.key:
        return term, True
    return replace(term, text=text, key=key, corrected=True), is_sure


def _is_rare_word(word: str, correction: str, lang: Analyzer, vocabulary: WordList) -> bool:
    """Whether a word that the papers lack is a real one, as "stricture" is, however like "structure" it looks.

    It is if general text has it far too often for a slip, if it is a prefix and a known word, or if it has a lemma.
    """
    prefix, base = prefix_of(word, lang)
    return (
        zipf(word, lang) > max(zipf(correction, lang) - _SLIP_RARITY, 0)
        or bool(prefix and len(base) > _SHORTEST_SLIP and vocabulary.count(lang.key(base)) >= _SURE_SLIP)
        or has_lemma(word, lang.code)
    )


def _is_unknown(word: str, links: WordLinks, direction: Direction) -> bool:
    side = direction.side
    own, target = links.vocabularies[side], links.vocabularies[1 - side]
    if not word.isalpha() or own.count(word):
        return False
    if links.dictionary.chances(side, word, 1) or links.listed.chances(side, word, 1):
        return False
    key = direction.source.cognate_key(word)
    # A word with a cognate in the papers is a real one, unless that is the cognate of the word that was meant.
    return own.has_cognate_key(key) or not target.has_cognate_key(key)
