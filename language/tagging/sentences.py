"""Sentences with a part of speech for each word, in any language."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from ..analyzers import ENGLISH, Analyzer
from ..analyzers.unspaced import UnspacedAnalyzer
from ..general_words import frequency, generality
from ..inflection import in_number, is_infinitive
from ..text import WordRange, has_unspaced
from .english import tag_english
from .words import LATIN_PHRASES, NOMINAL, Tag, Token, split_words

_GENERAL_VERB = 0.5  # The generality of a verb such as "研究", which follows a noun as its predicate.
_VARIABLE = re.compile(r"[A-Za-z]|[a-z]{2}|d[A-Z]|[a-z]{1,3}(?:-[a-z])*-?\d|[^\W\d]{0,3}[Α-ω][^\W\d]{0,2}")
_SUPERLATIVE = 20  # How much commoner an adjective is than its superlative, at least.
_HAS_PLURAL = 0.03  # How common a plural is beside its singular, at least.


@dataclass(frozen=True, eq=False)
class Sentence:
    """A sentence on one line. `tags` and `keys` go with `words`; punctuation and determiners have an empty key."""

    text: str
    words: Sequence[Token]
    tags: Sequence[Tag]
    keys: Sequence[str]

    @cached_property
    def is_heading(self) -> bool:
        """Whether all its content words have capitals, which then tell nothing."""
        return all(word.text[0].isupper() for word, tag in zip(self.words, self.tags, strict=True) if tag)

    def written(self, span: WordRange) -> str:
        """A span as the text has it."""
        return self.text[self.words[span[0]].start : self.words[span[1] - 1].end]

    def key(self, span: WordRange) -> str:
        """The key of a span."""
        return " ".join(filter(None, self.keys[span[0] : span[1]]))


def tag_sentences(texts: Iterable[str], lang: Analyzer) -> list[Sentence]:
    """Tags English with the trained tagger, Chinese and Japanese by their segmenters, and other languages by rule."""
    split = [(text, split_words(text, lang)) for text in texts]
    written = [[word.text for word in words] for _, words in split]
    if lang.code == ENGLISH:
        tagged = tag_english(written)
    else:
        tagger = _tag_by_dictionary if isinstance(lang, UnspacedAnalyzer) else _tag_by_rule
        tagged = [tagger(words, lang) for words in written]

    @cache
    def key_of(word: str) -> str:
        return "" if word.lower().rstrip("'’") in lang.determiners else lang.key(word)

    @cache
    def checked(word: str, tag: Tag) -> Tag:
        if tag is Tag.ADJECTIVE and lang.code == ENGLISH and _is_superlative(word.lower(), lang):
            return Tag.OTHER
        return Tag.ADJECTIVE if word.lower() in LATIN_PHRASES else tag if _is_content(word, lang) else Tag.OTHER

    return [
        Sentence(text, words, list(map(checked, forms, tags)), list(map(key_of, forms)))
        for (text, words), forms, tags in zip(split, written, tagged, strict=True)
    ]


def _is_content(word: str, lang: Analyzer) -> bool:
    """Whether a token is a word, and no function word, number or variable. "CO2" is, unlike "x1" and "12-month"."""
    is_variable = _VARIABLE.fullmatch(word) is not None and (lang.code != "el" or word.isascii())
    return word[:1].isalpha() and not is_variable and word.lower().rstrip("'’") not in lang.function_words


def _is_superlative(word: str, lang: Analyzer) -> bool:
    """Whether an English adjective is a far commoner word plus -est: "commonest", but not "modest"."""
    bases = (word[:-3], word[:-2], word[:-4] + "y")
    return word.endswith("est") and max(frequency(base, lang) for base in bases) > _SUPERLATIVE * frequency(word, lang)


def _tag_by_dictionary(words: Sequence[str], lang: Analyzer) -> list[Tag]:
    """A Chinese verb of two characters also serves as a noun ("文本分类") and as a modifier ("支持向量")."""
    tags: list[Tag] = []
    for before, word in zip(["", *words], words, strict=False):
        tag = _dictionary_tag(word, lang)
        if tag is Tag.VERB and lang.code == "zh" and len(word) > 1 and before not in lang.verb_cues:
            is_noun = tags[-1:] == [Tag.NOUN] and generality(lang.key(word), lang) < _GENERAL_VERB
            tag = Tag.NOUN if is_noun else Tag.PARTICIPLE
        tags.append(tag)
    return tags


@lru_cache(1 << 16)
def _dictionary_tag(word: str, lang: Analyzer) -> Tag:
    if not _is_content(word, lang):
        return Tag.OTHER
    return Tag(lang.part_of_speech(word)) if has_unspaced(word) else Tag.NOUN


def _tag_by_rule(words: Sequence[str], lang: Analyzer) -> list[Tag]:
    """Tags from left to right. Where the head comes first, a noun opens its group and adjectives follow it."""
    tags: list[Tag] = []
    lower = ["", *(word.lower().rstrip("'’") for word in words), ""]
    for before, word, after in zip(lower, lower[1:], lower[2:], strict=False):
        ending = lang.part_of_speech(word)
        follows_noun = lang.head_first and bool(tags) and tags[-1] in NOMINAL
        if not _is_content(word, lang):
            tags.append(Tag.OTHER)
        elif ending == "noun" or (before in lang.noun_cues and before not in lang.connectors):
            tags.append(Tag.NOUN)
        elif ending == "adverb":
            tags.append(Tag.ADVERB)
        elif before in lang.verb_cues or (follows_noun and after in lang.determiners and ending != "adjective"):
            tags.append(Tag.VERB)
        elif _is_verb_form(word, lang) and not (before == lang.genitive and ending != "verb"):
            tags.append(Tag.PARTICIPLE if follows_noun and ending == "adjective" else Tag.VERB)
        else:
            tags.append(Tag.ADJECTIVE if follows_noun or before in lang.adjective_cues else Tag.NOUN)
    return tags


@lru_cache(1 << 16)
def _is_verb_form(word: str, lang: Analyzer) -> bool:
    """Whether a word's lemma is an infinitive. "Escolar" ends like one, but has a plural."""
    if not (lang.grammar.infinitive and lang.head_first):
        return False
    import simplemma

    lemma = simplemma.lemmatize(word, lang.code)
    plural = in_number(lemma, True, lang)
    return is_infinitive(lemma, lang) and frequency(plural, lang) < _HAS_PLURAL * frequency(lemma, lang)
