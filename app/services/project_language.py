"""Which language a project's papers are in."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ...core.errors import ProjectError
from ...core.paper import Paper
from ...ingest.library.database import Library
from ...language.analyzers import ENGLISH, analyzer, language_codes


def library_papers(library: Library) -> Iterator[Paper]:
    """Each record's paper, not merged."""
    return (record.paper for record in library.records())


def commonest_language(papers: Iterable[Paper]) -> str:
    """The commonest language besides English: of the papers, or failing that, of their front matter."""
    counts: Counter[str] = Counter()
    for paper in papers:
        counts.update(
            {paper.lang: 1000, **dict.fromkeys({*paper.title, *paper.abstract, *paper.keywords} - {paper.lang}, 1)}
        )
    known = [code for code in language_codes() if code != ENGLISH]
    if not any(counts[code] for code in known):
        names = ", ".join(analyzer(code).name for code in known)
        raise ProjectError(f"no paper so far has any of {names}; add some that do, or name the language with --lang")
    return max(known, key=lambda code: counts[code])
