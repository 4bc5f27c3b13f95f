"""The same paper from several sources becomes one paper, whatever the order of the records."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import Any, TypeVar

from rapidfuzz import fuzz

from ..core.paper import Paper
from .readers.identity import is_generic, made_id, words
from .readers.record import Record

T = TypeVar("T")

# Their fields are guessed from a page's layout, while other formats state them.
_GUESSED = frozenset({"pdf", "text", "docx", "tei"})
_MOST_NAMESAKES = 20  # A title that more papers bear is a column's heading.
_LONG_TITLE_WORDS = 7
_ALIKE_ABSTRACTS = 70


def merge(records: Iterable[Record]) -> list[Paper]:
    """One paper for each group, sorted by id. References to an id that was merged away follow it."""
    merged = [(_combine(group), group) for group in groups(records)]
    moved = {r.paper.id: paper.id for paper, group in merged for r in group if r.paper.id != paper.id}
    return sorted((_redirect(paper, moved) for paper, _ in merged), key=lambda paper: paper.id)


def groups(records: Iterable[Record]) -> list[list[Record]]:
    """The records of each paper: those with the same id or DOI, or the same title and nothing against it."""
    ordered = sorted(records, key=lambda record: (record.paper.id, record.file))
    group_of = [[number] for number in range(len(ordered))]

    def join(numbers: Iterable[int]) -> None:
        joined = sorted({member for number in numbers for member in group_of[number]})
        for member in joined:
            group_of[member] = joined

    def differ(one: int, other: int, test: Callable[[Record, Record], bool]) -> bool:
        pairs = product(group_of[one], group_of[other])
        return any(test(ordered[a], ordered[b]) for a, b in pairs)

    for numbers in _sharing(ordered, lambda paper: [paper.id]):
        join(numbers)
    for keys, test in (_dois, _misprinted_doi), (_titles, _distinct):
        for numbers in _sharing(ordered, keys):
            heads = sorted({group_of[number][0] for number in numbers})
            if len(heads) > _MOST_NAMESAKES:
                continue
            apart = {pair for pair in combinations(heads, 2) if differ(*pair, test)}
            for head in heads:
                # A record that fits two distinct papers joins neither.
                fitting = [other for other in heads if (min(head, other), max(head, other)) not in apart]
                if apart.isdisjoint(combinations(fitting, 2)):
                    join(other for other in fitting if _same_rivals(head, other, apart))
    return [[ordered[member] for member in group] for number, group in enumerate(group_of) if group[0] == number]


def _same_rivals(one: int, other: int, apart: set[tuple[int, int]]) -> bool:
    def rivals(head: int) -> set[int]:
        return {a + b - head for a, b in apart if head in (a, b)}

    return rivals(one) == rivals(other)


def _sharing(records: Sequence[Record], keys: Callable[[Paper], Iterable[str]]) -> list[list[int]]:
    holders = defaultdict(list)
    for number, record in enumerate(records):
        for key in set(keys(record.paper)):
            holders[key].append(number)
    return [numbers for key, numbers in sorted(holders.items()) if key and len(numbers) > 1]


def _dois(paper: Paper) -> list[str]:
    return [paper.doi]


def _titles(paper: Paper) -> list[str]:
    return ["".join(words(title)) for title in paper.title.values()]


def _misprinted_doi(one: Record, other: Record) -> bool:
    """A journal may give one DOI to several of its papers, by mistake or because it is the issue's."""
    return _listed_apart(one, other) and set(_titles(one.paper)).isdisjoint(_titles(other.paper))


def _distinct(one: Record, other: Record) -> bool:
    """Whether two records with one title are two papers."""
    a, b = one.paper, other.paper
    if (a.doi and b.doi and a.doi != b.doi) or (a.year and b.year and a.year != b.year) or _listed_apart(one, other):
        return True
    stated = not {one.format, other.format} & _GUESSED
    if stated and _names(a) and _names(b) and _names(a).isdisjoint(_names(b)):
        return True
    shortest = min([*a.title.values(), *b.title.values()], key=len, default="")
    if len(words(shortest)) >= _LONG_TITLE_WORDS:
        return False
    likeness = [fuzz.partial_ratio(x[:300].lower(), y[:1000].lower()) for x, y in _comparable(a, b)]
    return max(likeness) < _ALIKE_ABSTRACTS if likeness else is_generic(shortest)


def _comparable(a: Paper, b: Paper) -> list[tuple[str, str]]:
    abstracts = [(a.abstract[lang], b.abstract[lang]) for lang in a.abstract.keys() & b.abstract.keys()]
    return abstracts or ([(a.text, b.text)] if a.text and b.text else [])


def _names(paper: Paper) -> set[str]:
    return {word for author in paper.authors for word in words(author) if len(word) > 2}


def _listed_apart(one: Record, other: Record) -> bool:
    """Whether one source gave the two their own ids. A source may span files, with ids of one pattern."""
    if one.paper.id == other.paper.id or not (_has_own_id(one.paper) and _has_own_id(other.paper)):
        return False
    return one.file == other.file or (one.format, _pattern(one.paper.id)) == (other.format, _pattern(other.paper.id))


def _has_own_id(paper: Paper) -> bool:
    return paper.id != made_id(paper)


def _pattern(identifier: str) -> str:
    """An id without its numbers and its series letter: "P05-1001" and "W11-0203" have one pattern."""
    return re.sub(r"[A-Z]?\d+", "0", identifier)


def _combine(group: list[Record]) -> Paper:
    """The better value of each field: a stated one before a guessed one, and then the fuller one."""
    if len(group) == 1:
        return group[0].paper
    group = sorted(group, key=lambda record: (record.format in _GUESSED, record.paper.to_json()))
    papers = [record.paper for record in group]

    def best(value: Callable[[Paper], T], size: Callable[[T], Any] = bool) -> T:
        return value(max(group, key=lambda r: (bool(v := value(r.paper)), r.format not in _GUESSED, size(v))).paper)

    def each_language(values: Callable[[Paper], dict[str, Any]], size: Callable[[Any], Any]) -> dict[str, Any]:
        langs = sorted({lang for paper in papers for lang in values(paper)})
        return {lang: best(lambda paper: values(paper).get(lang, ""), size) for lang in langs}  # noqa: B023

    text, lang = best(lambda paper: (paper.text, paper.lang) if paper.text else (), _text_size) or ("", "")
    return Paper(
        id=min(papers, key=lambda paper: (not _has_own_id(paper), not paper.doi)).id,
        lang=lang or best(lambda paper: paper.lang),
        year=best(lambda paper: paper.year),
        authors=best(lambda paper: paper.authors, len),
        source=best(lambda paper: paper.source),
        title=each_language(lambda paper: paper.title, lambda title: (not title.isupper(), len(title.encode()))),
        abstract=_abstracts(group),
        keywords=each_language(lambda paper: paper.keywords, len),
        text=text,
        references=max((paper.references for paper in papers), key=_reference_worth),
        mentions=tuple(dict.fromkeys(mention for paper in papers for mention in paper.mentions)),
        doi=best(lambda paper: paper.doi),
        url=best(lambda paper: paper.url),
        license=best(lambda paper: paper.license),
    )


def _text_size(text: tuple[str, ...]) -> int:
    return len(text[0]) if text else 0


def _abstracts(group: list[Record]) -> dict[str, str]:
    """As for other fields, but a stated abstract that was cut short yields to the whole of it."""
    found: dict[str, str] = {}
    for record in sorted(group, key=lambda record: record.format in _GUESSED):
        for lang, abstract in record.paper.abstract.items():
            known = found.setdefault(lang, abstract)
            cut_short = not known.endswith((".", "?", "!")) or known.endswith("...")
            if len(abstract) > len(known) and (cut_short or record.format not in _GUESSED):
                found[lang] = abstract
    return dict(sorted(found.items()))


def _reference_worth(references: Iterable[Any]) -> int:
    return sum(1 + bool(r.title) + bool(r.id or r.doi) + bool(r.contexts) for r in references)


def _redirect(paper: Paper, moved: dict[str, str]) -> Paper:
    if not any(reference.id in moved for reference in paper.references):
        return paper
    return replace(paper, references=tuple(replace(r, id=moved.get(r.id, r.id)) for r in paper.references))
