"""The step after every reader: clean text, the true language of each field, and an id."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import groupby

from ...core.language import ENGLISH, language, language_codes
from ...core.paper import Mention, Paper, Reference
from ...core.text import sentences
from ..languages import code, detect, evident
from . import keywords
from .documents.garbage import is_garbage
from .fields import find_doi
from .identity import made_id
from .markup import plain

_TWO_TITLES = (re.compile(r"(.+?)[;.]? ?\[(.+)\]\.?"), re.compile(r"(.+?) [/=|] (.+)"))
_PLACEHOLDER = re.compile(r"\W*(?:no (?:abstract|title)(?: available)?|n/?a|null|none|nan|sin resumen|)\W*", re.I)
_SHORTEST_ABSTRACT = 40


def tidy(paper: Paper) -> Paper:
    """The paper as the index wants it. Tidying it again changes nothing."""
    text = "" if is_garbage(paper.text) else paper.text.strip()
    lang = detect(text, paper.lang) if text else code(paper.lang)
    abstract = _by_language(paper.abstract, _abstracts, lang, longest=True)
    title = _by_language(paper.title, _titles, lang or next(iter(abstract), ""), longest=False)
    langs = list(dict.fromkeys(filter(None, [lang, *title, *abstract])))
    lists = keywords.by_language(paper.keywords, langs)
    tidied = Paper(
        id=paper.id.strip(),
        lang=lang or _main_language([*langs, *lists]),
        year=paper.year,
        authors=tuple(filter(None, map(plain, paper.authors))),
        source=plain(paper.source),
        title=dict(sorted(title.items())),
        abstract=dict(sorted(abstract.items())),
        keywords=lists,
        text=text,
        references=tuple(_reference(reference) for reference in paper.references if reference != Reference()),
        mentions=tuple(Mention(detect(m.text, m.lang), m.text) for m in paper.mentions if m.text.strip()),
        doi=find_doi(paper.doi) or (find_doi(paper.url) if "doi.org/" in paper.url else ""),
        url=paper.url.strip(),
        license=plain(paper.license),
    )
    return tidied if tidied.id else replace(tidied, id=made_id(tidied))


def has_text(paper: Paper) -> bool:
    """Whether there is anything in the paper to index."""
    return bool(paper.title or paper.abstract or paper.keywords or paper.text or paper.mentions)


def _main_language(langs: list[str]) -> str:
    """A paper in English seldom has front matter in another language, and the reverse is the rule."""
    return next((lang for lang in langs if lang != ENGLISH), ENGLISH if langs else "")


def _by_language(
    values: dict[str, str], parts: Callable[[str], list[str]], default: str, *, longest: bool
) -> dict[str, str]:
    """One text for each language. Where several compete, one whose tag was right comes first."""
    claims = [
        (code(tag), part)
        for tag, value in values.items()
        for part in parts(plain(value))
        if not _PLACEHOLDER.fullmatch(part) and not is_garbage(part)
    ]
    tags = [tag for tag, _ in claims]
    found: dict[str, list[tuple[bool, int, str]]] = {}
    for place, (tag, part) in enumerate(claims):
        if tags.count(tag) == 1:
            lang = detect(part, tag or default)
        else:  # A tag that is given twice is likely wrong once.
            lang = detect(part) or tag or default
        found.setdefault(lang or ENGLISH, []).append((lang == tag, len(part) if longest else -place, part))
    return {lang: max(rivals)[-1] for lang, rivals in found.items()}


def _titles(text: str) -> list[str]:
    """One title, or the two of "Title [Título]" and "Título / Title"."""
    for pattern in _TWO_TITLES:
        if len(text) < 1000 and (found := pattern.fullmatch(text)):
            halves = list(found.groups())
            if min(len(half.split()) for half in halves) >= 3 and len({*map(detect, halves)} - {""}) == 2:
                return halves
    return [text]


def _abstracts(text: str) -> list[str]:
    """One abstract, or one for each language where a field holds them one after the other."""
    lang = ""
    labelled = [(lang := evident(sentence) or lang, sentence) for sentence in sentences(text)]
    opening = next((lang for lang, _ in labelled if lang), "")
    runs = [(lang, " ".join(s for _, s in run)) for lang, run in groupby(labelled, lambda pair: pair[0] or opening)]
    long_enough = all(len(run) >= max(_SHORTEST_ABSTRACT, len(text) / 6) for _, run in runs)
    parts = list(dict(runs).values()) if len(dict(runs)) == len(runs) > 1 and long_enough else [text]
    return [_abstract_label().sub("", part) for part in parts]


@cache
def _abstract_label() -> re.Pattern[str]:
    labels = (re.escape(label) for lang in language_codes() for label in language(lang).labels["abstract"])
    return re.compile(rf"^(?i:{'|'.join(labels)})(?: ?[:.–—-]+ ?| (?=[A-ZÀ-Þ¿][^A-ZÀ-Þ]))")


def _reference(reference: Reference) -> Reference:
    title, doi = plain(reference.title), find_doi(reference.doi)
    return reference if (title, doi) == (reference.title, reference.doi) else replace(reference, title=title, doi=doi)
