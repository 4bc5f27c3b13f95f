"""Which languages a project is in, and which papers count for each."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ....core.errors import ProjectError
from ....core.paper import Paper
from ....core.settings import Settings
from ....ingest.library.database import Library
from ....language.analyzers import ENGLISH, analyzer
from ....language.names import is_language, language_names, primary_language

_MANY = 0.2  # The share of a project's papers from which it says that they are in another language.


@dataclass(frozen=True)
class OtherLanguage:
    """A language that some papers are in, and that the project does not translate."""

    lang: str
    name: str
    papers: int


def library_papers(library: Library) -> Iterator[Paper]:
    """The library's papers, with duplicates not merged."""
    return (record.paper for record in library.records())


def chosen(settings: Settings, lang: str | Sequence[str] | None) -> Settings:
    """The settings with these languages, if any are given, in place of the remembered ones."""
    given = [lang] if isinstance(lang, str) else lang or ()
    tags = (tag.strip() for each in given for tag in each.split(","))
    codes = list(dict.fromkeys(map(primary_language, filter(None, tags))))
    for code in codes:
        if code == ENGLISH:
            raise ProjectError("a project's language is the one besides English")
        analyzer(code).require()
    return replace(settings, lang=codes[0], other_langs=tuple(codes[1:])) if codes else settings


def settled(settings: Settings, papers: Iterable[Paper], current_lang: str | None = None) -> Settings:
    """The settings with a language: their own, else that of the index there is, else the papers' commonest."""
    lang = settings.lang or next(iter(settings.langs), None) or current_lang or commonest_language(papers)
    analyzer(lang).require()
    return replace(settings, lang=lang)


def commonest_language(papers: Iterable[Paper]) -> str:
    """The commonest language besides English: of the papers, or failing that, of their front matter."""
    written: Counter[str] = Counter()
    summarised: Counter[str] = Counter()
    for paper in papers:
        written[paper.lang] += 1
        summarised.update(languages_of(paper))
    if not (found := sorted(code for code in summarised if code != ENGLISH and is_language(code))):
        raise ProjectError(
            "no paper so far has any language but English; add some that do", cli_advice="or name it with --lang"
        )
    return max(found, key=lambda code: (written[code], summarised[code]))


def belongs(paper: Paper, lang: str, langs: Collection[str]) -> bool:
    """Whether a paper goes in the index of `lang`. One with none of the project's languages goes in every index."""
    own = languages_of(paper)
    return lang in own or own.isdisjoint(langs)


def other_languages(papers_by_lang: Mapping[str, int], total: int, langs: Sequence[str]) -> list[OtherLanguage]:
    """The languages that the project lacks, and that at least a fifth of `total` papers are in."""
    return [
        OtherLanguage(code, language_names()[code], count)
        for code, count in papers_by_lang.items()
        if code not in (ENGLISH, *langs) and count >= _MANY * total and is_language(code)
    ]


def languages_of(paper: Paper) -> set[str]:
    """The languages of a paper's text, front matter and segments."""
    return {paper.lang, *paper.title, *paper.abstract, *paper.keywords}.union(*paper.segments)
