"""The phrases of a sentence, and which of them are noun phrases. The corpus stands in for a tagger."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from ...language.analyzers import BREAK, Analyzer
from ...language.text import fold
from ...ranker.evidence.snippets import Span
from ...store.schema.index import LONGEST_PHRASE
from .words import UNKNOWN, Word

_LONGEST_GROUP = 3
_LONGEST_PHRASE = 4  # Words, besides "of".
_LETTERS = re.compile("[a-z]{2,}")  # Anything else is a number or a symbol.
_HYPHENS = ("-", "‐")


@dataclass(frozen=True)
class Sentence:
    """A flattened sentence, the key of each word and where it stands. A span is a range of those words."""

    text: str
    words: list[str]
    places: list[Span]
    lang: Analyzer
    known: Mapping[str, Word]

    def key(self, span: Span) -> str:
        """The key of a stretch."""
        return " ".join(self.words[span[0] : span[1]])

    def written(self, span: Span) -> str:
        """A stretch as the text has it."""
        return self.text[self.places[span[0]][0] : self.places[span[1] - 1][1]]

    def spans(self, longest: int = LONGEST_PHRASE) -> Iterator[Span]:
        """Each stretch that starts and ends with a content word, and neither crosses punctuation nor cuts a word."""
        for start, content in enumerate(self._content):
            if content and self._gaps[start] not in _HYPHENS:
                for end in range(start + 1, min(start + longest, len(self.words)) + 1):
                    if self.words[end - 1] == BREAK:
                        break
                    if self._content[end - 1] and self._gaps[end] not in _HYPHENS:
                        yield start, end

    @cached_property
    def whole(self) -> frozenset[Span]:
        """The noun phrases that no neighbouring word belongs to."""
        return frozenset(
            (start, end)
            for start, end in self.spans()
            if not self._goes_on(start) and not self._goes_on(end) and self.is_noun_phrase((start, end))
        )

    def is_noun_phrase(self, span: Span) -> bool:
        """Whether a stretch is a group of the field's words with a noun at its head, or two with a bare "of" between.

        With an article, as in "state of the analysis", the two are nearly always a free combination.
        """
        places = range(*span)
        links = [self.words[i] for i in places if not self._nominal[i]]
        if links not in ([], [self.lang.genitive]) or len(places) - len(links) > _LONGEST_PHRASE:
            return False
        groups = [list(group) for nominal, group in groupby(places, self._nominal.__getitem__) if nominal]
        return (
            all(self._gaps[i] in ("", " ", *_HYPHENS) for i in places[1:])
            and all(self._lower[i] not in self.lang.contractions for i in places)
            and all(len(group) <= _LONGEST_GROUP for group in groups)
            and all(self.is_noun(group[0 if self.lang.head_first else -1]) for group in groups)
        )

    def is_noun(self, place: int) -> bool:
        """Whether a word is one, here."""
        word = self.known.get(self.words[place], UNKNOWN)
        return self._nominal[place] and word.may_be_head(self.lang.part_of_speech(self._lower[place]), self.lang)

    def _goes_on(self, place: int) -> bool:
        """Whether a word and the one before it are in one group."""
        return 0 < place < len(self.words) and self._gaps[place] == " " and all(self._nominal[place - 1 : place + 1])

    @cached_property
    def _lower(self) -> list[str]:
        return [self.text[start:end].lower() for start, end in self.places]

    @cached_property
    def _gaps(self) -> list[str]:
        """What stands before each word, and after the last, that has no key: a space, a hyphen or a determiner."""
        ends = [0, *(end for _, end in self.places)]
        return [self.text[end:start] for end, (start, _) in zip(ends, self.places, strict=False)] + [""]

    @cached_property
    def _content(self) -> list[bool]:
        function_words = self.lang.function_words
        return [
            key != BREAK and key not in self.lang.connectors and word.rstrip("'’") not in function_words
            for key, word in zip(self.words, self._lower, strict=True)
        ]

    @cached_property
    def _nominal(self) -> list[bool]:
        return [content and self._is_nominal(place) for place, content in enumerate(self._content)]

    def _is_nominal(self, place: int) -> bool:
        lang, written = self.lang, self._lower[place]
        word, ending = self.known.get(self.words[place], UNKNOWN), lang.part_of_speech(written)
        if not _LETTERS.fullmatch(fold(written)) or not word.may_be_in_term(ending):
            return False
        before = self._lower[place - 1] if place and self._gaps[place] == " " else ""
        after = self._gaps[place + 1]
        takes_object = after.startswith(" ") and any(map(str.isalpha, after))
        # "To" comes before nouns as well as verbs.
        has_subject = before in lang.verb_cues and not (before in lang.connectors and word.headings)
        return ending == "noun" or not (takes_object or has_subject)
