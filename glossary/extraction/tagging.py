"""Sentences with a part of speech for each word, in any language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from ...language.analyzers import ENGLISH, Analyzer
from ...language.inflection import in_number, is_infinitive
from .english_tagger import tag_english
from .general_language import frequency
from .words import NOMINAL, Tag, Word, split_words

Span = tuple[int, int]  # A range of a sentence's words.
_HAS_PLURAL = 0.03  # How common a plural is beside its singular, at least.


@dataclass(frozen=True)
class Sentence:
    """A sentence on one line. `tags` and `keys` go with `words`; punctuation and determiners have an empty key."""

    text: str
    words: Sequence[Word]
    tags: Sequence[Tag]
    keys: Sequence[str]

    @cached_property
    def is_heading(self) -> bool:
        """Whether all its content words have capitals, which then tell nothing."""
        return not any(word.text.islower() for word, tag in zip(self.words, self.tags, strict=True) if tag)

    def written(self, span: Span) -> str:
        """A span as the text has it."""
        return self.text[self.words[span[0]].start : self.words[span[1] - 1].end]

    def key(self, span: Span) -> str:
        """The key of a span."""
        return " ".join(filter(None, self.keys[span[0] : span[1]]))


def tag_sentences(texts: Iterable[str], lang: Analyzer) -> list[Sentence]:
    """Tags English with the trained tagger, and other languages by their word lists and endings."""
    split = [(text, split_words(text, lang)) for text in texts]
    written = [[word.text for word in words] for _, words in split]
    tags = tag_english(written) if lang.code == ENGLISH else [_tag_by_rule(words, lang) for words in written]
    key_of = cache(lambda word: "" if word.lower().rstrip("'’") in lang.determiners else lang.key(word))
    is_content = cache(lambda word: _is_content(word, lang))
    return [
        Sentence(
            text,
            words,
            [tag if is_content(word.text) else Tag.OTHER for word, tag in zip(words, found, strict=True)],
            [key_of(word.text) for word in words],
        )
        for (text, words), found in zip(split, tags, strict=True)
    ]


def _is_content(word: str, lang: Analyzer) -> bool:
    """Whether a token is a word, and no function word, number or symbol. "CO2" is one, and "x" and "12-month" not."""
    is_symbol = len(word) == 1 and word.lower() != word.upper()
    return word[0].isalpha() and not is_symbol and word.lower().rstrip("'’") not in lang.function_words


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
    if not lang.grammar.infinitive:
        return False
    import simplemma

    lemma = simplemma.lemmatize(word, lang.code)
    plural = in_number(lemma, True, lang)
    return is_infinitive(lemma, lang) and frequency(plural, lang) < _HAS_PLURAL * frequency(lemma, lang)
