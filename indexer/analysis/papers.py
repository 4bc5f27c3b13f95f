"""The work that depends on one paper alone. It is kept, so that adding papers does not repeat it for the others."""

import hashlib
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import msgspec

from ...core.errors import ProjectError
from ...core.paper import Paper, Reference
from ...core.processes import map_in_order
from ...core.progress import track
from ...language.detection import detect
from ...language.text import PARAGRAPH
from ..citations.references import complete
from .parentheses import Parenthetical, parentheticals

END = f" {PARAGRAPH}"  # The token that ends each piece of text.
_BATCH = 25
_VERSION = b"2"  # Raise it when `analyse` changes, so that nothing stale is reused.


@dataclass(frozen=True)
class Analysis:
    """A paper's completed references, its parentheses by language, and the tokens of each of its `pieces`."""

    references: tuple[Reference, ...]
    title_langs: tuple[str, ...]  # Of each reference.
    parentheticals: dict[str, tuple[Parenthetical, ...]]


def analyse(paper: Paper) -> Analysis:
    """Reads one paper."""
    references = complete(paper).references
    found: dict[str, tuple[Parenthetical, ...]] = defaultdict(tuple)
    for lang, text in [*paper.abstract.items(), (paper.lang, paper.text)]:
        found[lang] += tuple(parentheticals(text))
    title_langs = tuple(detect(reference.title) if reference.title else "" for reference in references)
    return Analysis(references, title_langs, dict(found))


def analyses(papers: Sequence[Paper], cache: Path | None) -> Iterator[Analysis]:
    """The analysis of each paper, made only if the cache lacks it."""
    digests = [hashlib.blake2b(_VERSION + msgspec.json.encode(paper), digest_size=16).digest() for paper in papers]
    try:
        with closing(sqlite3.connect(cache or ":memory:")) as db:
            with db:
                db.execute("CREATE TABLE IF NOT EXISTS analyses (digest BLOB PRIMARY KEY, analysis BLOB)")
                known = {digest for (digest,) in db.execute("SELECT digest FROM analyses")}
                db.executemany("DELETE FROM analyses WHERE digest = ?", zip(known - set(digests)))
                new = {digest: paper for digest, paper in zip(digests, papers, strict=True) if digest not in known}
                made = track(_analyse_all(list(new.values())), "Analysing papers", len(new))
                db.executemany("INSERT INTO analyses VALUES (?, ?)", zip(new, made, strict=True))
            for digest in digests:
                (encoded,) = db.execute("SELECT analysis FROM analyses WHERE digest = ?", [digest]).fetchone()
                yield msgspec.msgpack.decode(encoded, type=Analysis)
    except (sqlite3.Error, msgspec.DecodeError) as error:
        raise ProjectError(f"{cache}: {error}; this file is only a cache, and may be deleted") from error


def _analyse_all(papers: list[Paper]) -> Iterator[bytes]:
    batches = [papers[start : start + _BATCH] for start in range(0, len(papers), _BATCH)]
    few = len(batches) < 4  # Not worth starting processes for.
    return chain.from_iterable(map(_encode, batches) if few else map_in_order(_encode, batches, _crashed))


def _encode(papers: list[Paper]) -> list[bytes]:
    return [msgspec.msgpack.encode(analyse(paper)) for paper in papers]


def _crashed(papers: list[Paper]) -> list[bytes]:
    raise ProjectError(f"the process that analysed {papers[0].id} and the papers after it died; is memory short?")
