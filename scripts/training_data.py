"""What the ranker's default weights learn from: indexes of real corpora, and terms to ask of each."""

import gzip
import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from zlib import crc32

from termclue import Paper, Project
from termclue.indexer.pipeline import build_store
from termclue.ingest.dictionaries.registry import read_dictionary
from termclue.language import inflection
from termclue.language.analyzers import ENGLISH, Role
from termclue.language.frequencies import zipf
from termclue.ranker.terms import Direction, Example, Term
from termclue.store.embedded import files
from termclue.store.protocol import Store

CORPORA = {"taln": "fr", "psisoc": "es", "cacic": "es", "ujcm": "es", "capes-ai": "pt", "fudan-cs": "zh", "anlp": "ja"}
OTHER_FIELDS = {"papyrus": "fr"}  # Not indexed: their keywords are asked of the corpora in their language.
# Users' corpora may be poorer than these, so the ranker also learns from poorer copies.
WHOLE, NO_DICTIONARY, COMPARABLE, SMALL = "whole", "no-dictionary", "comparable", "small"
COPIES = [
    *((name, WHOLE) for name in CORPORA),
    ("ujcm", NO_DICTIONARY),
    ("psisoc", NO_DICTIONARY),
    ("psisoc", COMPARABLE),
    *((name, SMALL) for name in ("taln", "psisoc", "capes-ai", "fudan-cs", "anlp")),
]

_FEW_PAPERS = 80
_HELD_OUT = 100  # One in so many of the dictionary's English headwords is left out of each index.
_CURRENT = 2.5  # A sense whose word is rarer in general text is drawn only if there is no other.
_USUAL = 0.2  # The share of a word's links that makes a translation a right one,
_RIVAL = 0.7  # if it is also this share of the commonest one's.

Pairs = Iterable[tuple[str, str]]  # Written, English first.


@dataclass(frozen=True)
class Copy:
    """A corpus with half its keyword lists removed by the yardstick, whose pairs are then the answers."""

    shared: Path
    folder: Path
    corpus: str
    kind: str
    seed: int

    @property
    def lang(self) -> str:
        """The language besides English."""
        return (CORPORA | OTHER_FIELDS)[self.corpus]

    @cached_property
    def store(self) -> Store:
        """Its index, built unless the folder has it."""
        folder = self._split / self.kind
        if not folder.exists():
            papers, _ = Project.read(self._split / "papers.jsonl")
            if self.kind == COMPARABLE:
                papers = [
                    _in_one_language(p, ENGLISH if i % 2 and ENGLISH in p.abstract else self.lang)
                    for i, p in enumerate(papers)
                ]
            if self.kind == SMALL:
                papers = sorted(papers, key=lambda paper: (ENGLISH not in paper.abstract, crc32(paper.id.encode())))
                papers = [replace(paper, text="") for paper in papers[:_FEW_PAPERS]]
            entries = (
                [] if self.kind == NO_DICTIONARY else [entry for entry in self._dictionary if not _is_held_out(entry)]
            )
            build_store(papers, self.lang, entries, folder=folder)
        return files.load(folder)

    def keywords(self, direction: Direction) -> list[Example]:
        """The keywords of the removed lists. A small copy is asked only those that its papers have."""
        rows = [line.split("\t") for line in (self._split / "gold.tsv").read_text("utf-8").splitlines()]
        examples = _examples(((term, each) for term, right, _ in rows for each in right.split(" | ")), direction)
        if self.kind != SMALL:
            return examples
        passages = self.store.passages(direction.source.code, [each.term.key for each in examples], 1)
        return [each for each, found in zip(examples, passages, strict=True) if found]

    def kept_keywords(self, direction: Direction) -> list[Example]:
        """Those that are the same in both lists, which the yardstick leaves out."""
        listed = {p["id"] for p in map(json.loads, (self._split / "papers.jsonl").open("rb")) if "keywords" in p}
        parts = sorted((self.shared / "corpora" / self.corpus).glob("*.gz"))
        lines = (line for part in parts for line in gzip.decompress(part.read_bytes()).splitlines())
        lists = [p.get("keywords", {}) for p in map(json.loads, lines) if p["id"] not in listed]
        pairs = [(own.get(ENGLISH, []), own.get(self.lang, [])) for own in lists]
        kept = [
            (word, word)
            for english, foreign in pairs
            for word in english
            if word in foreign and 2 * len({*english} & {*foreign}) <= len(english)
        ]
        return _examples(kept, direction)

    def dictionary_entries(self, direction: Direction, held_out: bool) -> list[Example]:
        """Entries that the index lacks, or that it has. Of the latter a user means one sense, which is drawn by lot."""
        entries = [entry for entry in self._dictionary if _is_held_out(entry) == held_out and entry[0].islower()]
        if not held_out:
            side, target = direction.side, direction.target
            lots = sorted(
                entries, key=lambda entry: (zipf(entry[1 - side], target) > _CURRENT, crc32(str(entry).encode()))
            )
            entries = list({entry[side]: entry for entry in lots}.values())
        return _examples(entries, direction)

    def aligned_words(self, direction: Direction, least_count: int = 3) -> list[Example]:
        """Words of any part of speech, with what they are usually aligned with, unless that is a conjugated verb.

        Where the dictionary confirms some of those, only they are right: "brain" is "cerebro", and not "cerebral".
        """
        links, side, target = self.store.links, direction.side, direction.target
        examples = []
        for entry in self.store.frequent(direction.source.code, 60_000):
            form = entry.forms[0]
            if (
                " " not in entry.key
                and entry.count >= least_count
                and form.islower()
                and direction.source.read(form)[1] is Role.WORD
            ):
                shares = links.aligned.chances(side, entry.key, 1)
                least_share = max([_USUAL, *(_RIVAL * share for share, _ in shares.values())])
                forms = {
                    key: links.vocabularies[1 - side].form(key)
                    for key, (share, _) in shares.items()
                    if share >= least_share
                }
                right = {
                    key
                    for key, form in forms.items()
                    if not target.grammar.infinitive
                    or target.part_of_speech(form) != "verb"
                    or inflection.is_infinitive(form, target)
                }
                right = right & links.phrasebook.translations(side, entry.key).keys() or right
                if right:
                    examples.append(Example(Term(form, entry.key), frozenset(right)))
        return _shuffled(examples)

    @cached_property
    def _dictionary(self) -> tuple[tuple[str, str], ...]:
        return read_dictionary(self.shared / "dictionaries" / f"{self.lang}-en.tsv.gz", self.lang)[0].entries

    @cached_property
    def _split(self) -> Path:
        folder = self.folder / f"{self.corpus}-{self.seed}"
        if not folder.exists():
            command = [
                sys.executable,
                self.shared / "bench" / "bench.py",
                "split",
                self.shared / "corpora" / self.corpus,
                folder,
            ]
            subprocess.run(
                [*command, f"--seed={self.seed}", "--terms=all", "--min-count=0", "--limit=2000"], check=True
            )
        return folder


def questions(copy: Copy, others: Iterable[Copy], direction: Direction) -> Iterator[tuple[str, str, list[Example]]]:
    """What to ask of a copy: each kind of example, the corpus that its answers come from, and the examples."""
    share = (0.4 if direction.side else 1) * (1 if copy.kind == WHOLE else 0.25)

    def some(examples: list[Example], count: int) -> list[Example]:
        return examples[: round(share * count)]

    yield "keywords", copy.corpus, some(copy.keywords(direction), 1300)
    if copy.kind == SMALL:
        return
    yield "kept keywords", copy.corpus, some(copy.kept_keywords(direction), 120)
    if copy.kind == WHOLE:
        yield "dictionary", copy.corpus, some(copy.dictionary_entries(direction, held_out=False), 100)
        yield "held-out dictionary", copy.corpus, some(copy.dictionary_entries(direction, held_out=True), 80)
        yield "aligned words", copy.corpus, some(copy.aligned_words(direction), 150)
        yield "common words", copy.corpus, some(copy.aligned_words(direction, least_count=25), 150)
    for other in others:
        if other.kind == WHOLE and other.lang == copy.lang and other.corpus != copy.corpus:
            yield "another field's keywords", other.corpus, some(other.keywords(direction), 150)
            yield "another field's words", other.corpus, some(other.aligned_words(direction), 250)
    for corpus in (corpus for corpus, lang in OTHER_FIELDS.items() if lang == copy.lang):
        yield (
            "another field's keywords",
            corpus,
            some(replace(copy, corpus=corpus, kind=WHOLE).keywords(direction), 900),
        )


def _examples(pairs: Pairs, direction: Direction) -> list[Example]:
    right: dict[str, set[str]] = defaultdict(set)
    for pair in pairs:
        right[pair[direction.side]].add(pair[1 - direction.side])
    texts = sorted(right, key=lambda text: crc32(text.encode()))[:3000]
    found = (
        Example(Term(text, direction.source.key(text)), frozenset(map(direction.target.key, right[text])))
        for text in texts
    )
    return [example for example in found if example.term.key]


def _shuffled(examples: list[Example]) -> list[Example]:
    return sorted(examples, key=lambda example: crc32(example.term.key.encode()))


def _is_held_out(entry: tuple[str, str]) -> bool:
    return crc32(entry[0].encode()[::-1]) % _HELD_OUT == 0


def _in_one_language(paper: Paper, lang: str) -> Paper:
    """The paper's title and abstract in that language, and nothing else."""
    title, abstract = ({lang: texts[lang]} if lang in texts else {} for texts in (paper.title, paper.abstract))
    return Paper(paper.id, lang, title=title, abstract=abstract)
