"""The step after every reader: clean text, the true language of each field, and an id."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import groupby
from operator import itemgetter

from ....core.paper import Mention, Paper, Reference
from ....language.analyzers import ENGLISH, analyzer, language_codes
from ....language.detection import code, detect, evident, sample
from ....language.text import has_unspaced, sentences
from ...library.identity import made_id
from ..fields import find_doi
from . import keywords
from .countries import country_code
from .garbage import is_garbage
from .labels import label_pattern
from .plain_text import plain, without_mojibake

_TWO_TITLES = (re.compile(r"(.+?)[;.]? ?\[(.+)\]\.?"), re.compile(r"(.+?) [/=|] (.+)"))
_PLACEHOLDER = re.compile(
    r"\W*+(?:no abstract(?: available)?|not available|n/a|null|nan|sin resumen|in process citation"
    r"|(?:abstract )?available from the publisher|)\W*",
    re.IGNORECASE,
)
# DSpace notes each step of a deposit, and some repositories give that out as a description.
_UPLOAD_LOG = re.compile(
    r"(?:(?:Submitted|Rejected) by|Approved for entry into archive by|Step: \w+ - action:|Made available in DSpace"
    r"|Item (?:withdrawn|reinstated|marked as restricted to)|Restriction data tranferred)\b.{0,400}?"
    r"\d{4}-\d\d-\d\dT\d\d:\d\d.*|No\. of bitstreams: \d.*"
)
_COPYRIGHT = re.compile(r"(?<=\.) (?:Copyright:? )?©.{0,200}$")  # Databases append it.
_SHORTEST_ABSTRACT = 40
_LONGEST_ABSTRACTS = 30_000


def tidy(paper: Paper) -> Paper:
    """The paper with plain text, checked language tags and an id. It is idempotent."""
    text = _legible(paper.text.strip())
    lang = detect(text, paper.lang) if text else code(paper.lang)
    abstract = _by_language(paper.abstract, _abstracts, lang, longest=True)
    title = _by_language(paper.title, _titles, lang or next(iter(abstract), ""), longest=False)
    langs = list(dict.fromkeys(filter(None, [lang, *title, *abstract])))
    lists = keywords.by_language(paper.keywords, langs)
    segments = tuple(texts for segment in paper.segments if len(texts := _segment(segment)) > 1)
    tidied = Paper(
        id=paper.id.strip(),
        lang=lang or _main_language([*langs, *lists, *next(iter(segments), ())]),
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
        segments=segments,
        country=country_code(paper.country),
    )
    return tidied if tidied.id else replace(tidied, id=made_id(tidied))


def has_text(paper: Paper) -> bool:
    """Whether there is anything in the paper to index."""
    return any((paper.title, paper.abstract, paper.keywords, paper.text.strip(), paper.mentions, paper.segments))


def _segment(segment: dict[str, str]) -> dict[str, str]:
    """Plain text by language code. A sentence is too short to overrule its tag."""
    texts: dict[str, str] = {}
    for tag, value in segment.items():
        if (text := plain(value)) and (lang := code(tag)):
            texts.setdefault(lang, text)
    return dict(sorted(texts.items()))


def _legible(text: str) -> str:
    """A text without its garbage lines, as from formulas, or nothing if they are most of it."""
    if (part := sample(text)) != without_mojibake(part):  # A whole text takes ftfy long.
        text = without_mojibake(text)
    if not is_garbage(sample(text)):
        return text
    kept = "\n".join(line for line in text.split("\n") if not is_garbage(line)).strip()
    return kept if len(kept) > len(text) / 2 and not is_garbage(kept) else ""


def _main_language(langs: list[str]) -> str:
    """The likeliest language of a paper: not English if it has another, since English papers seldom do."""
    return min(langs, key=lambda lang: (lang == ENGLISH, lang not in language_codes()), default="")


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
        doubtful = tags.count(tag) > 1  # A tag that is given twice is likely wrong once.
        lang = detect(part, "" if doubtful else tag or default) or tag or default
        found.setdefault(lang or ENGLISH, []).append((lang == tag, len(part) if longest else -place, part))
    return {lang: max(rivals)[-1] for lang, rivals in found.items()}


def _titles(text: str) -> list[str]:
    """One title, or the two of "Title [Título]" and "Título / Title"."""
    for pattern in _TWO_TITLES:
        if len(text) < 1000 and (found := pattern.fullmatch(text)):
            halves = list(found.groups())
            long_enough = all(len(half.split()) >= 3 or has_unspaced(half) for half in halves)
            if long_enough and len({*map(detect, halves)} - {""}) == 2:
                return halves
    return [text]


def _abstracts(text: str) -> list[str]:
    """One abstract, or one for each language where a field holds them one after the other."""
    text = _UPLOAD_LOG.sub("", text).rstrip()
    runs = _runs(sentences(text)) if len(text) <= _LONGEST_ABSTRACTS and _mixes_languages(text) else []
    shortest = max(_SHORTEST_ABSTRACT, len(text) / 6)  # Anything less is a quotation.
    several = len(dict(runs)) == len(runs) > 1 and all(len(run.encode()) >= shortest for _, run in runs)
    parts = [run for _, run in runs] if several else [text]
    return [_COPYRIGHT.sub("", _abstract_label().sub("", part)) for part in parts]


def _runs(pieces: list[str]) -> list[tuple[str, str]]:
    """Runs of sentences in one language. A sentence of unclear language joins the likelier neighbour."""
    langs = list(map(evident, pieces))
    for place, lang in enumerate(langs):
        if not lang:
            following = next(filter(None, langs[place:]), "")
            previous = langs[place - 1] if place else following
            langs[place] = following if following != previous and detect(pieces[place]) == following != "" else previous
    pairs = zip(langs, pieces, strict=True)
    return [(lang, " ".join(piece for _, piece in run)) for lang, run in groupby(pairs, itemgetter(0))]


def _mixes_languages(text: str) -> bool:
    """Whether a text may hold two languages: a cheap test of its start against its end."""
    end = min(len(text) // 3, 300)
    return not (lang := evident(text[:end])) or lang != evident(text[-end:])


@cache
def _abstract_label() -> re.Pattern[str]:
    labels = (re.escape(label) for lang in language_codes() for label in analyzer(lang).labels["abstract"])
    closed = label_pattern("abstract")
    return re.compile(rf"^(?:(?i:{'|'.join(labels)})(?: ?[:.–—-]+ ?| (?=[A-ZÀ-Þ¿][^A-ZÀ-Þ]))|(?i:{closed}))")


def _reference(reference: Reference) -> Reference:
    title, doi = plain(reference.title), find_doi(reference.doi)
    return reference if (title, doi) == (reference.title, reference.doi) else replace(reference, title=title, doi=doi)
