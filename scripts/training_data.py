"""The examples that the ranker's default weights learn from: terms to ask of each index, and their right answers."""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from aligned_sentences import sentence_examples
from training_corpora import Copy, Kind, is_held_out

from termclue.language import inflection
from termclue.language.analyzers import ENGLISH, Role
from termclue.language.frequencies import zipf
from termclue.ranker.terms import Direction, Example, Suggestions, Term
from termclue.store.protocol import Entry, Pair
from termclue.store.query import Query, Years

KEPT_SENTENCES = 300  # The first examples of a partial copy are kept for the last fit.

_CURRENT = 2.5  # A sense whose word is rarer in general text is drawn only if there is no other.
_USUAL = 0.2  # The share of a word's links that makes a translation a right one,
_RIVAL = 0.7  # if it is also this share of the commonest one's.
_RARE = 3  # Uses.
_GOOD_SOURCE = 0.88  # The trust that other authors earn.

Pairs = Iterable[tuple[str, str]]  # Written, English first.


class Question(NamedTuple):
    """Examples of one kind, and the corpus that their answers come from."""

    kind: str
    corpus: str
    examples: list[Example]


def questions(copy: Copy, copies: Sequence[Copy], direction: Direction) -> Iterator[Question]:
    """What to ask of a copy. Poorer copies, and the direction into English, get a share of the examples."""
    share = (0.25 if direction.side else 1) * (1 if copy.kind is Kind.WHOLE else 0.25)
    own = replace(copy, kind=Kind.WHOLE) if copy.kind is Kind.PARTIAL else copy
    others = [each for each in copies if each.kind in (Kind.WHOLE, Kind.SAMPLE) and each.lang == copy.lang]
    others = [each for each in others if each.corpus != copy.corpus]

    def some(kind: str, source: Copy, examples: Iterable[Example], count: int) -> Question:
        return Question(kind, source.corpus, list(islice(examples, round(share * count))))

    if copy.kind is Kind.PARTIAL:
        yield some(
            "sentences",
            copy,
            islice(sentence_examples(own.store, direction, left_out=True), KEPT_SENTENCES, None),
            2800,
        )
        return
    yield some("keywords", copy, keywords(copy, direction), 1000)
    if copy.kind is Kind.SMALL:
        return
    for other in others:
        yield some(
            "another field's keywords", other, keywords(other, direction), 500 if other.kind is Kind.SAMPLE else 120
        )
    if copy.kind is Kind.UNFAMILIAR:
        return
    yield some("kept keywords", copy, kept_keywords(copy, direction), 80)
    yield some("rare words", copy, rare_words(copy, direction), 60 if copy.kind is Kind.WHOLE else 300)
    if copy.kind not in (Kind.WHOLE, Kind.SAMPLE):
        return
    yield some("dictionary", copy, dictionary_entries(copy, direction, held_out=False), 80)
    yield some("held-out dictionary", copy, dictionary_entries(copy, direction, held_out=True), 60)
    yield some("aligned words", copy, aligned_words(copy, direction), 100)
    yield some("common words", copy, aligned_words(copy, direction, least_count=25), 100)
    yield some("false friends", copy, false_friends(copy, direction), 50)
    yield some("suggestions", copy, suggested(copy, direction, is_hidden=True), 220)
    for other in others:
        yield some("another field's words", other, aligned_words(other, direction), 120)
        yield some(
            "suggestions", other, suggested(other, direction, is_hidden=False), 300 if other.kind is Kind.SAMPLE else 60
        )
        yield some(
            "sentences", other, sentence_examples(other.store, direction), 600 if other.kind is Kind.SAMPLE else 120
        )


def keywords(copy: Copy, direction: Direction) -> list[Example]:
    """The keywords of the removed lists. A small copy is asked only those that its papers have."""
    rows = [line.split("\t") for line in (copy.split / "gold.tsv").read_text("utf-8").splitlines()]
    examples = _examples(((term, each) for term, right, _ in rows for each in right.split(" | ")), direction)
    if copy.kind is not Kind.SMALL:
        return examples
    passages = copy.store.passages(direction.source.code, [each.term.key for each in examples], 1)
    return [each for each, found in zip(examples, passages, strict=True) if found]


def kept_keywords(copy: Copy, direction: Direction) -> list[Example]:
    """The keywords that are the same in both of a paper's removed lists, which the yardstick leaves out."""
    return _examples(((word, word) for word in _kept(replace(copy, kind=Kind.WHOLE))), direction)


def dictionary_entries(copy: Copy, direction: Direction, held_out: bool) -> list[Example]:
    """Entries that the index lacks, or that it has. Of the latter a user means one sense, which is drawn by lot."""
    entries = [entry for entry in copy.dictionary if is_held_out(entry) == held_out and entry[0].islower()]
    if not held_out:
        side, target = direction.side, direction.target
        entries = [entry for entry in entries if crc32(entry[side].encode()) < 2**32 / 20]
        lots = sorted(entries, key=lambda entry: (zipf(entry[1 - side], target) > _CURRENT, crc32(str(entry).encode())))
        entries = list({entry[side]: entry for entry in lots}.values())
    return _examples(entries, direction)


def rare_words(copy: Copy, direction: Direction) -> Iterator[Example]:
    """Words that are aligned only a few times, and so often wrongly, with all their translations in the dictionary."""
    side, links = direction.side, copy.store.links
    entries = [entry for entry in copy.dictionary if entry[0].islower() and " " not in entry[side]]
    for example in _examples(entries, direction, most=20_000):
        key = example.term.key
        if 0 < links.vocabularies[side].count(key) <= _RARE and links.aligned.chances(side, key, 1):
            yield example


def aligned_words(copy: Copy, direction: Direction, least_count: int = 3) -> Iterator[Example]:
    """Words of any part of speech, with their usual alignments."""
    for entry in _words(copy, direction):
        if entry.count >= least_count and (example := _aligned(copy, entry, direction)):
            yield example


def false_friends(copy: Copy, direction: Direction) -> Iterator[Example]:
    """Words with a spoilt entry in the index's dictionary that the papers do not follow, and their usual alignments."""
    side = direction.side
    planted = {direction.source.key(entry[side]): direction.target.key(entry[1 - side]) for entry in copy.false_friends}
    for entry in _words(copy, direction):
        example = _aligned(copy, entry, direction) if entry.key in planted and entry.count > _RARE else None
        if example and direction.target.stem(planted[entry.key]) not in map(direction.target.stem, example.right):
            yield example


def suggested(copy: Copy, direction: Direction, is_hidden: bool) -> Iterator[Example]:
    """Terms that several papers list. One paper's translation is right, and the other authors' is the suggestion.

    Other authors are a real source that knows nothing of the index. For one term in four the source is a poor one:
    its trust is lower, and as often it gives another term's translation.
    """
    side, last = direction.side, ""
    for key, (asked, *others) in _listed(copy, direction).items():
        if others := others[:3]:
            own = Counter(pair.forms[1 - side].lower() for pair in others).most_common(1)[0][0]
            lot = crc32(key.encode()[::-1])
            sound = 1 if lot % 4 else (0.1, 0.4, 0.6, 0.8)[lot // 4 % 4]
            text, last = own if lot // 16 % 100 < 97 * sound or not last else last, own
            hidden = frozenset(pair.paper for pair in (asked, *others) if is_hidden)
            source = Suggestions((text,), _GOOD_SOURCE * sound - lot // 1600 % 10 / 100 + 0.03)
            yield Example(Term(asked.forms[side], key, hidden, (source,)), frozenset([asked.keys[1 - side]]))


def preferred(copy: Copy, direction: Direction) -> Iterator[tuple[Query, Example]]:
    """Terms that authors translate in several ways, with one year's papers preferred, and the way that those have."""
    side = direction.side
    for key, pairs in _listed(copy, direction).items():
        if len({pair.keys[1 - side] for pair in pairs}) > 1 and len(pairs) > 2:
            years = [document.paper.year for document in copy.store.documents([pair.paper for pair in pairs])]
            votes = Counter(pair.keys[1 - side] for pair, year in zip(pairs, years, strict=True) if year == years[0])
            if years[0]:
                right = frozenset(other for other, count in votes.items() if count == max(votes.values()))
                yield Years(years[0], years[0]), Example(Term(pairs[0].forms[side], key), right)


def _aligned(copy: Copy, entry: Entry, direction: Direction) -> Example | None:
    """A word with what it is usually aligned with, unless that is a conjugated verb.

    Where the dictionary confirms some of those, only they are right: "brain" is "cerebro", and not "cerebral".
    """
    links, side, target = copy.store.links, direction.side, direction.target
    shares = links.aligned.chances(side, entry.key, 1)
    least_share = max([_USUAL, *(_RIVAL * share for share, _ in shares.values())])
    forms = {key: links.vocabularies[1 - side].form(key) for key, (share, _) in shares.items() if share >= least_share}
    right = {
        key
        for key, form in forms.items()
        if not target.grammar.infinitive
        or target.part_of_speech(form) != "verb"
        or inflection.is_infinitive(form, target)
    }
    right = right & links.phrasebook.translations(side, entry.key).keys() or right
    return Example(Term(entry.forms[0], entry.key), frozenset(right)) if right else None


@cache
def _words(copy: Copy, direction: Direction) -> list[Entry]:
    """The common content words of the index, in a fixed shuffle."""
    entries = [each for each in copy.store.frequent(direction.source.code, 40_000) if " " not in each.key]
    entries = [e for e in entries if e.forms[0].islower() and direction.source.read(e.forms[0])[1] is Role.WORD]
    return sorted(entries, key=lambda entry: crc32(entry.key.encode()))


@cache
def _listed(copy: Copy, direction: Direction) -> dict[str, list[Pair]]:
    """The index's keyword pairs by their term, all in a fixed shuffle. Untranslated keywords are left out."""
    by_key = defaultdict(list)
    for pair in sorted(copy.store.all_pairs(), key=lambda pair: crc32(repr(pair).encode())):
        if pair.forms[0].lower() != pair.forms[1].lower() and pair.confidence >= 0.5:
            by_key[pair.keys[direction.side]].append(pair)
    return dict(sorted(by_key.items(), key=lambda item: crc32(item[0].encode())))


@cache
def _kept(copy: Copy) -> list[str]:
    listed = {p["id"] for p in map(json.loads, (copy.split / "papers.jsonl").open("rb")) if "keywords" in p}
    parts = sorted((copy.shared / "corpora" / copy.corpus).glob("*.gz"))
    lines = (line for part in parts for line in gzip.decompress(part.read_bytes()).splitlines())
    lists = [p.get("keywords", {}) for p in map(json.loads, lines) if p["id"] not in listed]
    pairs = [(own.get(ENGLISH, []), own.get(copy.lang, [])) for own in lists]
    return [
        word
        for english, foreign in pairs
        for word in english
        if word in foreign and 2 * len({*english} & {*foreign}) <= len(english)
    ]


def _examples(pairs: Pairs, direction: Direction, most: int = 2000) -> list[Example]:
    right: dict[str, set[str]] = defaultdict(set)
    for pair in pairs:
        right[pair[direction.side]].add(pair[1 - direction.side])
    texts = sorted(right, key=lambda text: crc32(text.encode()))[:most]
    found = (
        Example(Term(text, direction.source.key(text)), frozenset(map(direction.target.key, right[text])))
        for text in texts
    )
    return [example for example in found if example.term.key]
