"""The analyzer: a language's tokens, keys and word lists, as `data/*.yaml` describes them.

A key stands for every way to write a term: "Análisis de los Discursos" and "análisis del discurso" share one.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, lru_cache

from ..grammar import Grammar, Rules
from ..text import Span, fold, sentence_spans, sentences, tokenize

ENGLISH = "en"
BREAK = "|"  # Stands for punctuation in a run of keys. No phrase crosses it.

_JOINERS = frozenset("-‐/'’_")
_LONGEST_WORD = 60
_STEM = 6
_ACRONYM_IN_S = re.compile(" ?[A-Z]{2}[B-DF-NP-Z]S")
REMEMBERED = 1 << 17  # Words whose key, stem or cognate key is kept. A server may be asked any number of them.


class Role(IntEnum):
    """A token's role, which says where it may stand in a phrase."""

    WORD = 0  # Anywhere.
    CONNECTOR = 1  # Only inside: "de" in "memoria de trabajo".
    STOP = 2  # Nowhere in the lexicon, though it is part of a key.
    BREAK = 3
    DETERMINER = 4  # Left out of keys, as is a joiner.
    JOINER = 5


@dataclass(frozen=True, eq=False)
class Analyzer:
    """A language, as its file describes it. `docs/languages.md` gives the fields."""

    code: str
    name: str
    head_first: bool
    has_file: bool = True
    compounding: bool = False
    genitive: str = ""
    conjunctions: frozenset[str] = frozenset()
    determiners: frozenset[str] = frozenset()
    contractions: dict[str, str] = field(default_factory=dict)
    connectors: frozenset[str] = frozenset()
    stop_words: frozenset[str] = frozenset()
    negations: frozenset[str] = frozenset()
    opposing: frozenset[str] = frozenset()  # Connectors that turn a phrase's meaning, such as "against".
    negative_prefixes: tuple[str, ...] = ()
    negative_suffixes: tuple[str, ...] = ()
    noun_cues: frozenset[str] = frozenset()
    verb_cues: frozenset[str] = frozenset()
    adjective_cues: frozenset[str] = frozenset()
    endings: dict[str, str] = field(default_factory=dict)
    inflection: Rules = ()
    derivation: str = ""
    cognate_rules: Rules = ()
    labels: dict[str, tuple[str, ...]] = field(default_factory=dict)
    gender_inflection: Rules = ()
    feminine_cues: frozenset[str] = frozenset()
    masculine_cues: frozenset[str] = frozenset()
    grammar: Grammar = field(default_factory=Grammar)

    def require(self) -> None:
        """Fails, naming what to install, if the language needs an extra that is missing."""

    def tokenize(self, text: str) -> list[str]:
        """Words and punctuation marks, each with the space before it."""
        return tokenize(text)

    def sentences(self, text: str) -> list[str]:
        """The sentences of a text, each on one line."""
        return sentences(text)

    def sentence_spans(self, text: str) -> Iterator[Span]:
        """Where each sentence of a text, flattened or not, starts and ends."""
        return sentence_spans(text)

    def preceding(self, text: str, words: int) -> str:
        """The last words of a text, up to this many, and no further back than a punctuation mark."""
        tokens = self.tokenize(text)
        start = len(tokens)
        while start and words and (role := self.read(tokens[start - 1])[1]) is not Role.BREAK:
            start, words = start - 1, words - (role is not Role.JOINER)
        return "".join(tokens[start:]).strip(" -")

    def join(self, words: Iterable[str]) -> str:
        """Written words as one phrase."""
        return " ".join(words)

    def in_script_of(self, form: str, samples: Iterable[str]) -> str:
        """A phrase in the script that some samples of text are in, if the language has several."""
        return form

    def units(self, key: str) -> str:
        """A key as the phrase index holds it. Where words can be cut in several ways, each character is a unit."""
        return key

    def key(self, term: str) -> str:
        """A term's key: its normal form, without case, accents, number, punctuation or determiners."""
        return self._short_key(term) if len(term) <= _LONGEST_WORD else self._key(term)

    @cached_property
    def _short_key(self) -> Callable[[str], str]:
        return lru_cache(REMEMBERED // 8)(self._key)

    def _key(self, term: str) -> str:
        tokens = [self.read(token) for token in self.tokenize(term)]
        words = [word for word, role in tokens if role < Role.BREAK]
        return " ".join(words or (word for word, role in tokens if role is Role.DETERMINER))

    def keys(self, text: str) -> list[str]:
        """The key of each word of a running text, with `BREAK` for each punctuation mark."""
        return [word for word, role in map(self.read, self.tokenize(text)) if role <= Role.BREAK]

    def content_words(self, key: str) -> list[str]:
        """The words of a key that carry its meaning."""
        words, function_keys = key.split(), self.function_keys
        return words if function_keys.isdisjoint(words) else [w for w in words if w not in function_keys] or words

    @cached_property
    def read(self) -> Callable[[str], tuple[str, Role]]:
        """The key and the role of one token."""
        return lru_cache(REMEMBERED)(self._read)

    @cached_property
    def lemma(self) -> Callable[[str], str]:
        """The lemma: a key without its gender. "cognitivo" and "cognitiva" share one, as do "caso" and "casa"."""
        return rewriter(self.gender_inflection)

    @cached_property
    def stem(self) -> Callable[[str], str]:
        """The stem that a word's key shares with its family: "annot" for "annotation", "annotated" and "annotator"."""
        suffix = re.compile(f"(?<=....)(?:{self.derivation})$")
        return lru_cache(REMEMBERED)(lambda word: suffix.sub("", self.lemma(word))[:_STEM])

    @cached_property
    def cognate_key(self) -> Callable[[str], str]:
        """A word's key respelt so that cognates come out alike: "philosophy" and "filosofía" as "filosofi"."""
        return rewriter((*self.gender_inflection, *self.cognate_rules))

    def part_of_speech(self, word: str) -> str:
        """The part of speech that a word's ending suggests: "noun", "adjective", "verb", "adverb", or nothing."""
        return self._by_ending(word.lower())

    @cached_property
    def function_keys(self) -> frozenset[str]:
        """The keys of connectors and of short stop words. A longer stop word may share its key with a noun."""
        return self.connectors | {self.read(word)[0] for word in self.stop_words if len(word) < 3}

    @cached_property
    def stop_keys(self) -> frozenset[str]:
        """The keys of all connectors and stop words."""
        return self.connectors | {self.read(word)[0] for word in self.stop_words}

    @cached_property
    def negation_keys(self) -> frozenset[str]:
        """The keys of the negations."""
        return frozenset(self.read(word)[0] for word in self.negations)

    @cached_property
    def function_words(self) -> frozenset[str]:
        """Every determiner, connector and stop word, in lower case."""
        return self.determiners | self.connectors | self.stop_words | self.contractions.keys()

    def _read(self, token: str) -> tuple[str, Role]:
        if token in _JOINERS:
            return "", Role.JOINER
        written = token.strip().rstrip("'’").lower()
        word = fold(written)
        if not word[:1].isalnum() or len(word) > _LONGEST_WORD or " " in word:
            return BREAK, Role.BREAK
        if word in self.determiners:
            return word, Role.DETERMINER
        word = self.contractions.get(word, word)
        if word in self.connectors:
            return word, Role.CONNECTOR
        if written in self.stop_words:
            return self._uninflected(word), Role.STOP
        return word if _is_acronym_in_s(token) else self._uninflected(word), Role.WORD

    @cached_property
    def _uninflected(self) -> Callable[[str], str]:
        return rewriter(self.inflection)

    @cached_property
    def _by_ending(self) -> Callable[[str], str]:
        endings = [(name, re.compile(f"..(?:{ending})$")) for name, ending in self.endings.items()]
        return lru_cache(REMEMBERED)(lambda word: next((name for name, end in endings if end.search(word)), ""))


def _is_acronym_in_s(token: str) -> bool:
    """Whether a token is an acronym that ends in S: "AIDS" is no plural of "aid"."""
    return _ACRONYM_IN_S.fullmatch(token) is not None


def rewriter(rules: Iterable[tuple[str, str]]) -> Callable[[str], str]:
    """A cached function that applies each pattern and its replacement to a word, in turn."""
    compiled = [(re.compile(pattern), replacement) for pattern, replacement in rules]

    @lru_cache(REMEMBERED)
    def rewrite(word: str) -> str:
        for pattern, replacement in compiled:
            if pattern.search(word):  # `sub` prepares its replacement even where nothing matches, which is most words.
                word = pattern.sub(replacement, word)
        return word

    return rewrite
