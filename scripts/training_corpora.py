"""The indexes on which the ranker's default weights are trained: real corpora, and poorer copies of them."""

import json
import subprocess
import sys
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from zlib import crc32

from spoilt_pairs import false_friends

from termclue import Paper, Project
from termclue.indexer.pipeline import build_store
from termclue.ingest.dictionaries.registry import read_dictionary
from termclue.language.analyzers import ENGLISH, analyzer
from termclue.store.embedded import files
from termclue.store.protocol import Store

CORPORA = {"taln": "fr", "psisoc": "es", "cacic": "es", "ujcm": "es", "capes-ai": "pt", "fudan-cs": "zh", "anlp": "ja"}
ALL_FIELDS = {"papyrus": "fr"}  # Theses in every field. Only a sample is indexed.

_PAPERS = {"small": 80, "memory": 600, "sample": 1800}
_HELD_OUT = 100  # One in so many of the dictionary's English headwords is left out of each index.
_STAND_IN = {"es": "ca", "fr": "it"}  # Related languages that have no language file.


class Kind(StrEnum):
    """How a copy differs from its corpus."""

    WHOLE = "whole"
    SAMPLE = "sample"  # Some of the papers.
    SMALL = "small"  # A few papers, with no full text.
    NO_DICTIONARY = "no-dictionary"
    COMPARABLE = "comparable"  # No paper is bilingual.
    PARTIAL = "partial"  # The front matter of the papers that are not `is_left_out`, whose sentences are then new.
    MEMORY = "memory"  # A translation memory alone: no keyword lists, and no dictionary.
    UNFAMILIAR = "unfamiliar"  # That memory, declared to be in a language that has no language file.


COPIES = [
    *((name, Kind.WHOLE) for name in CORPORA),
    ("papyrus", Kind.SAMPLE),
    *((name, Kind.PARTIAL) for name in ("psisoc", "taln")),
    *((name, Kind.MEMORY) for name in ("psisoc", "taln", "fudan-cs")),
    *((name, Kind.UNFAMILIAR) for name in ("psisoc", "taln")),
    *((name, Kind.NO_DICTIONARY) for name in ("ujcm", "psisoc")),
    ("psisoc", Kind.COMPARABLE),
    *((name, Kind.SMALL) for name in ("taln", "psisoc", "capes-ai", "fudan-cs", "anlp")),
]


@dataclass(frozen=True)
class Copy:
    """A corpus with half its keyword lists removed by the yardstick. The removed pairs are the right answers."""

    shared: Path
    folder: Path
    corpus: str
    kind: Kind
    seed: int

    @property
    def lang(self) -> str:
        """The corpus's language besides English."""
        return (CORPORA | ALL_FIELDS)[self.corpus]

    @property
    def declared_lang(self) -> str:
        """The language that the index is told it is in."""
        return _STAND_IN[self.lang] if self.kind is Kind.UNFAMILIAR else self.lang

    @cached_property
    def store(self) -> Store:
        """The index, built unless the folder has it."""
        folder = self.split / self.kind
        if not folder.exists():
            entries = []
            if self.kind not in (Kind.NO_DICTIONARY, Kind.MEMORY, Kind.UNFAMILIAR):
                entries = [entry for entry in (*self.dictionary, *self.false_friends) if not is_held_out(entry)]
            build_store(self._papers(), self.declared_lang, entries, folder=folder)
        return files.load(folder)

    @cached_property
    def dictionary(self) -> tuple[tuple[str, str], ...]:
        """The language's dictionary, English first."""
        return read_dictionary(self.shared / "dictionaries" / f"{self.lang}-en.tsv.gz", self.lang)[0].entries

    @cached_property
    def false_friends(self) -> list[tuple[str, str]]:
        """The spoilt entries that are planted in the index's dictionary."""
        return false_friends(self.dictionary, analyzer(self.lang))

    @cached_property
    def split(self) -> Path:
        """The folder with the yardstick's `papers.jsonl` and `gold.tsv`."""
        folder = self.folder / f"{self.corpus}-{self.seed}"
        if not folder.exists():
            command = [self.shared / "bench" / "bench.py", "split", self.shared / "corpora" / self.corpus, folder]
            options = [f"--seed={self.seed}", "--terms=all", "--min-count=0", "--limit=2000"]
            subprocess.run([sys.executable, *command, *options], check=True)
        return folder

    def _papers(self) -> list[Paper]:
        path = self.split / "papers.jsonl"
        if self.kind not in (Kind.WHOLE, Kind.NO_DICTIONARY):
            path = self._front_matter(path)
        papers, _ = Project.read(path)
        match self.kind:
            case Kind.COMPARABLE:
                return [
                    _in_one_language(paper, ENGLISH if i % 2 and ENGLISH in paper.abstract else self.lang)
                    for i, paper in enumerate(papers)
                ]
            case Kind.PARTIAL:
                return [paper for paper in papers if not is_left_out(paper.id)]
            case Kind.MEMORY | Kind.UNFAMILIAR:
                return [memory for paper in papers if (memory := self._as_memory(paper)).segments]
        return papers

    def _front_matter(self, path: Path) -> Path:
        """A file of the papers that this kind keeps, bilingual ones first, without their full texts."""
        papers = [json.loads(line) | {"text": ""} for line in path.read_bytes().splitlines()]
        papers.sort(key=lambda paper: (ENGLISH not in paper.get("abstract", ()), crc32(paper["id"].encode())))
        kept = papers[: _PAPERS.get(Kind.MEMORY if self.kind is Kind.UNFAMILIAR else self.kind)]
        (path := path.with_name(f"{self.kind}.jsonl")).write_text("\n".join(map(json.dumps, kept)))
        return path

    def _as_memory(self, paper: Paper) -> Paper:
        """The title and the abstract as segments: by sentence where both languages have as many, and else whole."""
        segments: list[tuple[str, str]] = []
        for texts in (paper.title, paper.abstract):
            if {ENGLISH, self.lang} <= texts.keys():
                english, foreign = (analyzer(lang).sentences(texts[lang]) for lang in (ENGLISH, self.lang))
                is_parallel = len(english) == len(foreign)
                segments += zip(english, foreign, strict=True) if is_parallel else [(texts[ENGLISH], texts[self.lang])]
        return Paper(paper.id, segments=tuple({ENGLISH: a, self.declared_lang: b} for a, b in segments))


def is_held_out(entry: tuple[str, str]) -> bool:
    """Whether a dictionary entry is left out of every index."""
    return crc32(entry[0].encode()[::-1]) % _HELD_OUT == 0


def is_left_out(paper: str) -> bool:
    """Whether a partial copy lacks the paper with this id. It lacks a third of them."""
    return crc32(paper.encode()) % 3 == 0


def _in_one_language(paper: Paper, lang: str) -> Paper:
    """The paper's title and abstract in that language, and nothing else."""
    title, abstract = ({lang: texts[lang]} if lang in texts else {} for texts in (paper.title, paper.abstract))
    return Paper(paper.id, lang, title=title, abstract=abstract)
