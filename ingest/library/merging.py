"""Deduplication: records of one paper from several sources are merged, whatever their order."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby, product, starmap
from typing import Any, TypeVar

from rapidfuzz import fuzz

from ...core.paper import Paper, Reference
from .identity import has_made_id, is_generic, words
from .record import Record

T = TypeVar("T")

# Their fields are guessed from a page's layout, while other formats state them.
_GUESSED = frozenset({"pdf", "text", "docx", "tei", "latex", "rtf", "odt"})
_MOST_NAMESAKES = 20  # A title that more papers bear is a column's heading.
_LONG_TITLE_WORDS = 7
_ALIKE = 70  # Per cent.


def merge(records: Iterable[Record]) -> list[Paper]:
    """One paper for each group of duplicates, sorted by id. References to an id that was merged away follow it."""
    merged = [(combine(group), group) for group in groups(records)]
    moved = {r.paper.id: paper.id for paper, group in merged for r in group if r.paper.id != paper.id}
    return sorted((redirected(paper, moved) for paper, _ in merged), key=lambda paper: paper.id)


def groups(records: Iterable[Record]) -> list[list[Record]]:
    """Groups the records by paper: the same id, or the same DOI or title and nothing against it."""
    ordered = sorted(records, key=lambda record: (record.paper.id, record.file))
    found = [list(group) for _, group in groupby(ordered, lambda record: record.paper.id)]
    return _joined(_joined(found, _dois, _misprinted_doi), _titles, _distinct)


def match_keys(paper: Paper) -> list[str]:
    """A record's blocking keys. Records with different ids are merged only if they share one."""
    return list(filter(None, [*_dois(paper), *_titles(paper)]))


def _joined(
    found: list[list[Record]], keys: Callable[[Paper], list[str]], differ: Callable[[Record, Record], bool]
) -> list[list[Record]]:
    """Joins the groups that share a key, unless they differ. One that fits two distinct papers joins neither."""
    holders: dict[str, set[int]] = defaultdict(set)
    for number, group in enumerate(found):
        for key in filter(None, (key for record in group for key in keys(record.paper))):
            holders[key].add(number)
    members = dict(enumerate(found))
    moved: dict[int, int] = {}

    def head_of(number: int) -> int:
        return head_of(moved[number]) if number in moved else number

    def fit(one: int, other: int) -> bool:
        return one == other or not any(starmap(differ, product(members[one], members[other])))

    for _, numbers in sorted(holders.items()):
        heads = sorted(set(map(head_of, numbers)))
        if 1 < len(heads) <= _MOST_NAMESAKES:
            fitting = {head: [other for other in heads if fit(head, other)] for head in heads}
            for head in heads:
                target = next(other for other in heads if fitting[other] == fitting[head])
                if target != head:
                    members[target] += members.pop(head)
                    moved[head] = target
    return list(members.values())


def _dois(paper: Paper) -> list[str]:
    return [paper.doi]


def _titles(paper: Paper) -> list[str]:
    return list(map(_key, paper.title.values()))


def _key(title: str) -> str:
    return "".join(words(title))


def _misprinted_doi(one: Record, other: Record) -> bool:
    """Whether two different papers have one DOI, by mistake or because it is their issue's."""
    return _listed_apart(one, other) and set(_titles(one.paper)).isdisjoint(_titles(other.paper))


def _distinct(one: Record, other: Record) -> bool:
    """Whether two records with one title are two papers. The shorter the title, the more else must agree."""
    a, b = one.paper, other.paper
    if (a.doi and b.doi and a.doi != b.doi) or (a.year and b.year and a.year != b.year) or _listed_apart(one, other):
        return True
    guessed = (one.format in _GUESSED) + (other.format in _GUESSED)
    if not guessed and _names(a) and _names(b) and _names(a).isdisjoint(_names(b)):
        return True
    title = max((title for title in a.title.values() if _key(title) in _titles(b)), key=len, default="")
    length = len(words(title))
    if (alike := _alike(a, b)) is None:
        return is_generic(title) and not (length > 1 and a.year and b.year and one.format != other.format)
    # Two pages may share a journal's name for a title, while one page may just have had its abstract miscut.
    return not alike and (guessed == 2 or is_generic(title) or (not guessed and length < _LONG_TITLE_WORDS))


def _alike(a: Paper, b: Paper) -> bool | None:
    """Whether an abstract or the text opens alike in both, or None if they have none to compare."""
    pairs = [(a.abstract[lang], b.abstract[lang]) for lang in a.abstract.keys() & b.abstract.keys()]
    pairs += [(a.text, b.text)] if a.text and b.text else []
    return any(fuzz.partial_ratio(x[:500].lower(), y[:500].lower()) >= _ALIKE for x, y in pairs) if pairs else None


def _names(paper: Paper) -> set[str]:
    return {word for author in paper.authors for word in words(author) if len(word) > 2}


def _listed_apart(one: Record, other: Record) -> bool:
    """Whether one source gave the two their own ids. A source may span files, with ids of one pattern."""
    if one.paper.id == other.paper.id or has_made_id(one.paper) or has_made_id(other.paper):
        return False
    return one.file == other.file or (one.format, _pattern(one.paper.id)) == (other.format, _pattern(other.paper.id))


def _pattern(identifier: str) -> str:
    """An id without its numbers and its series letter: "P05-1001" and "W11-0203" have one pattern."""
    return re.sub(r"[A-Z]?\d+", "0", identifier)


def combine(group: list[Record]) -> Paper:
    """One paper from its records. In each field a stated value beats a guessed one, and then the fuller wins."""
    if len(group) == 1:
        return group[0].paper
    group = sorted(group, key=lambda record: (record.format in _GUESSED, record.paper.to_json()))
    papers = [record.paper for record in group]

    def best(value: Callable[[Paper], T], size: Callable[[T], Any] = bool) -> T:
        return value(max(group, key=lambda r: (bool(v := value(r.paper)), r.format not in _GUESSED, size(v))).paper)

    def each_language(values: Callable[[Paper], dict[str, T]], size: Callable[[T], Any]) -> dict[str, T]:
        rivals = [(r.format not in _GUESSED, lang, value) for r in group for lang, value in values(r.paper).items()]
        rivals.sort(key=lambda rival: (rival[1], rival[0], size(rival[2])))
        return {lang: value for _, lang, value in rivals}  # The last of a language stays.

    longest = max(len(paper.text) for paper in papers)
    writer = next(paper for paper in papers if len(paper.text) >= longest / 2)  # A stated text, unless it is a stub.
    return Paper(
        id=min(papers, key=lambda paper: (has_made_id(paper), not paper.doi)).id,
        lang=(writer.text and writer.lang) or best(lambda paper: paper.lang),
        year=best(lambda paper: paper.year),
        authors=best(lambda paper: paper.authors, len),
        source=best(lambda paper: paper.source),
        title=each_language(lambda paper: paper.title, lambda title: (not title.isupper(), len(title.encode()))),
        abstract=_abstracts(group),
        keywords=each_language(lambda paper: paper.keywords, len),
        text=writer.text,
        references=max((paper.references for paper in papers), key=_reference_worth),
        mentions=tuple(dict.fromkeys(mention for paper in papers for mention in paper.mentions)),
        doi=best(lambda paper: paper.doi),
        url=best(lambda paper: paper.url),
        license=best(lambda paper: paper.license),
        segments=best(lambda paper: paper.segments, len),
        country=best(lambda paper: paper.country),
    )


def _abstracts(group: list[Record]) -> dict[str, str]:
    """The best abstract in each language. A stated one that was cut short yields to the whole of it."""
    found: dict[str, str] = {}
    for record in sorted(group, key=lambda record: record.format in _GUESSED):
        for lang, abstract in record.paper.abstract.items():
            known = found.setdefault(lang, abstract)
            cut_short = not known.endswith((".", "?", "!")) or known.endswith("...")
            if len(abstract) > len(known) and (cut_short or record.format not in _GUESSED):
                found[lang] = abstract
    return dict(sorted(found.items()))


def _reference_worth(references: Iterable[Reference]) -> int:
    return sum(1 + bool(r.title) + bool(r.id or r.doi) + bool(r.contexts) for r in references)


def redirected(paper: Paper, moved: dict[str, str]) -> Paper:
    """The paper, with its references following the ids that have changed."""
    if not any(reference.id in moved for reference in paper.references):
        return paper
    return replace(paper, references=tuple(replace(r, id=moved.get(r.id, r.id)) for r in paper.references))
