"""Records with one id become one paper. Where that may lose a paper, the user is told."""

from collections.abc import Iterable, Iterator

import msgspec

from ...core.errors import Problem
from ..library.identity import has_made_id, words
from ..library.record import Record


def with_id_warnings(files: Iterable[Iterable[Record | Problem]]) -> Iterator[Record | Problem]:
    """The items of each file, with a warning after a record that differs from an earlier one of its id.

    In one file, any difference counts if the file states the id. Else the titles must differ, since another source
    describes the same paper in its own way. Only hashes are kept, so that a million records take little memory.
    """
    titles: dict[int, int] = {}
    for items in files:
        contents: dict[int, int] = {}
        for item in items:
            yield item
            if isinstance(item, Problem):
                continue
            paper = item.paper
            title, content = hash(tuple(words(paper.heading))), hash(msgspec.json.encode(paper))
            retitled = titles.setdefault(hash((paper.id, paper.lang)), title) != title
            repeated = hash(paper.id) in contents
            changed = contents.setdefault(hash(paper.id), content) != content
            if (changed or retitled) and ((repeated and retitled) or not has_made_id(paper)):
                message = f"an earlier paper has the id {paper.id!r}, as {paper.heading!r:.60} does"
                yield Problem(item.file, f"{message}; give each paper its own id", warning=True)
