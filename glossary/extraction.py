"""Finding the terms of running text, with the corpus standing in for a tagger and for a list of general words.

A phrase is a term if authors list it as a keyword, or if it is a noun phrase of the field's words that recurs whole.
At each place only the longest term counts, which keeps out "working" and "memory" where the text has "working memory".
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from ..core.language import BREAK, Language
from ..core.text import sentences
from ..indexer.phrases import LONGEST
from ..ranker.snippets import Span, spanned_keys
from ..store.protocol import Entry, Store
from .words import UNKNOWN, Word, know_words, profile_of

_LONGEST_UNLISTED = 4  # Words, besides connectors.
_SPECIFIC = 1.5  # Some word of a term is at least this specific.
_VERY_SPECIFIC = 2.5  # A single word that nobody lists is.
_BOUND = 0.6  # A phrase with the same neighbour this often is a fragment.
_LISTED_SHARE = 0.02  # Of the papers that use a word, at least so many list it, or else it was listed in passing.


@dataclass(frozen=True)
class Found:
    """A term with its written forms, the commonest first, and the first sentence that holds it."""

    key: str
    forms: tuple[str, ...]
    occurrences: int = 0
    context: str = ""
    entry: Entry | None = None


@dataclass(frozen=True)
class _Sentence:
    text: str
    words: list[str]
    places: list[Span]

    def key(self, span: Span) -> str:
        return " ".join(self.words[span[0] : span[1]])

    def written(self, span: Span) -> str:
        return self.text[self.places[span[0]][0] : self.places[span[1] - 1][1]]

    def gap(self, place: int) -> str:
        """What stands before a word and is no part of keys: a space, a hyphen, or a determiner."""
        inside = 0 < place < len(self.words)
        return self.text[self.places[place - 1][1] : self.places[place][0]] if inside else " "


def find_terms(
    texts: Iterable[str], lang: Language, store: Store, wanted: frozenset[str] = frozenset()
) -> dict[str, Found]:
    """The terms of the texts, by key. The `wanted` keys are terms wherever they stand."""
    read = [_Sentence(text, *spanned_keys(text, lang)) for whole in texts for text in sentences(whole)]
    words = know_words(store, lang, sorted({word for sentence in read for word in sentence.words}))
    chunked = [_Chunked(sentence, lang, words) for sentence in read]
    longest = max([LONGEST, *(key.count(" ") + 1 for key in wanted)])
    keys = {each.sentence.key(span) for each in chunked for span in each.spans(LONGEST)}
    whole = Counter(each.sentence.key(span) for each in chunked for span in each.whole)
    judge = _Judge(lang, words, store.entries(lang.code, sorted(keys)), whole, wanted)
    forms: dict[str, Counter[str]] = defaultdict(Counter)
    contexts: dict[str, str] = {}
    for each in chunked:
        for span in judge.terms(each, longest):
            key = each.sentence.key(span)
            forms[key][each.sentence.written(span)] += 1
            contexts.setdefault(key, each.sentence.text)
    return {
        key: Found(
            key, tuple(form for form, _ in seen.most_common()), seen.total(), contexts[key], judge.entries.get(key)
        )
        for key, seen in forms.items()
    }


def is_listed_term(entry: Entry, word: Word) -> bool:
    """Whether authors list a phrase, and a single word often enough for it to be more than a general one."""
    if " " in entry.key:
        return bool(entry.listed_in)
    return len(entry.listed_in) >= max(_LISTED_SHARE * entry.used_in, 1) and word.specificity >= 1


class _Chunked:
    """A sentence, with the stretches of it that may be noun phrases."""

    def __init__(self, sentence: _Sentence, lang: Language, words: Mapping[str, Word]) -> None:
        self.sentence, self._lang = sentence, lang
        self._written = [sentence.written((i, i + 1)).lower() for i in range(len(sentence.words))]
        self._endings = [lang.part_of_speech(word) for word in self._written]
        self._known = [words.get(word, UNKNOWN) for word in sentence.words]
        self._content = [
            key != BREAK and key not in lang.connectors and word not in lang.function_words
            for key, word in zip(sentence.words, self._written, strict=True)
        ]
        self._nominal = [self._is_nominal(i) for i in range(len(sentence.words))]

    def spans(self, longest: int) -> Iterator[Span]:
        """Each stretch from a content word to a content word that crosses no punctuation and cuts no hyphenated word."""
        words, gap = self.sentence.words, self.sentence.gap
        ends = [
            i + 1
            for i, content in enumerate(self._content)
            if content and " " in gap(i + 1) + " " * (BREAK in words[i + 1 : i + 2])
        ]
        is_end = set(ends)
        for start, content in enumerate(self._content):
            if content and (gap(start)[-1:] in (" ", "'", "’", "/") or words[start - 1] == BREAK):
                for end in range(start + 1, min(start + longest, len(words)) + 1):
                    if words[end - 1] == BREAK:
                        break
                    if end in is_end:
                        yield start, end

    @cached_property
    def whole(self) -> set[Span]:
        """The noun phrases that no neighbour could make longer."""
        return {span for span in self.spans(LONGEST) if self._is_bounded(span) and self.is_noun_phrase(span)}

    def is_noun_phrase(self, span: Span) -> bool:
        """Whether a stretch is one or two groups of the field's words, each with a noun at its head, joined by "of"."""
        places = range(*span)
        groups = [list(group) for content, group in groupby(places, self._content.__getitem__) if content]
        links = [self.sentence.words[i] for i in places if not self._content[i]]
        return (
            all(self._nominal[i] for group in groups for i in group)
            and links in ([], [self._lang.genitive])
            and len(places) - len(links) <= _LONGEST_UNLISTED
            and all(self.sentence.gap(i) in (" ", "-", "‐") for group in groups for i in group[1:])
            and all(self.is_noun(group[0 if self._lang.head_first else -1]) for group in groups)
        )

    def is_noun(self, place: int) -> bool:
        """Whether a word is one, here."""
        return self._nominal[place] and self._known[place].may_be_head(self._endings[place], self._lang)

    def _is_nominal(self, place: int) -> bool:
        word, gap = self._written[place], self.sentence.gap
        if not self._content[place] or word[0].isdigit() or len(word) < 2:
            return False
        before = self._written[place - 1] if place and gap(place) == " " else ""
        takes_object = self._content[place + 1 : place + 2] == [True] and gap(place + 1).strip(" -‐/'’s") != ""
        is_verb = takes_object or (before in self._lang.verb_cues and before not in self._lang.connectors)
        return not (
            is_verb and self._endings[place] != "noun" and (takes_object or not self._known[place].headings)
        ) and self._known[place].may_be_in_term(self._endings[place])

    def _is_bounded(self, span: Span) -> bool:
        start, end = span
        left = start > 0 and self._nominal[start - 1] and self.sentence.gap(start) == " "
        right = end < len(self._nominal) and self._nominal[end] and self.sentence.gap(end) == " "
        return not left and not right


@dataclass(frozen=True)
class _Judge:
    """Tells terms from other phrases. `whole` counts the times that each key is a whole noun phrase in the texts."""

    lang: Language
    words: Mapping[str, Word]
    entries: Mapping[str, Entry]
    whole: Counter[str]
    wanted: frozenset[str]

    def terms(self, chunked: _Chunked, longest: int) -> Iterator[Span]:
        """The terms of a sentence. One inside or across a longer one counts only if it is a listed or wanted phrase."""
        taken: set[int] = set()
        found = [(span, sure) for span in chunked.spans(longest) if (sure := self._judge(chunked, span)) is not None]
        for span, sure in sorted(found, key=lambda item: item[0][0] - item[0][1]):
            if taken.isdisjoint(range(*span)) or (sure and span[1] - span[0] > 1):
                taken.update(range(*span))
                yield span

    def _judge(self, chunked: _Chunked, span: Span) -> bool | None:
        """True for a term that someone vouches for, False for one that only looks like a term, and else None."""
        key = chunked.sentence.key(span)
        entry, is_single = self.entries.get(key), " " not in key
        if key in self.wanted:
            return True
        if entry and is_listed_term(entry, self.words.get(key, UNKNOWN)):
            return True if not is_single or chunked.is_noun(span[0]) else None
        recurs = self.whole[key] >= 2 and span in chunked.whole
        if (recurs or (entry and _stands_alone(entry))) and chunked.is_noun_phrase(span) and self._is_specific(key):
            return False if not is_single or span in chunked.whole else None
        return None

    def _is_specific(self, key: str) -> bool:
        known = [self.words.get(word, UNKNOWN) for word in self.lang.content_words(key)]
        if len(known) == 1:
            return known[0].specificity >= _VERY_SPECIFIC or (known[0] is UNKNOWN and self.whole[key] >= 3)
        return any(word.specificity >= _SPECIFIC or word is UNKNOWN for word in known)


def _stands_alone(entry: Entry) -> bool:
    """Whether several papers use a phrase, and not always as a part of the same longer one."""
    profile = profile_of(entry)
    return entry.papers >= 3 and max(profile["same_left"], profile["same_right"]) < _BOUND
