"""The papers as documents: tokenised, linked by their citations, and given the fields that those links bring."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from ...core.arrays import Ints
from ...core.fields import Document, field_name
from ...core.paper import Paper
from ...language.analyzers import ENGLISH, analyzer
from ..citations.links import resolve
from .papers import END, Analysis
from .parentheses import Parenthetical, definitions, glosses

Derived = list[dict[str, list[str]]]


class Tokens:
    """The tokens of each piece of text, as numbers in one vocabulary for all languages."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = defaultdict(count().__next__)
        self._pieces: dict[tuple[str, str], Ints] = {}
        self.end = self._numbers[END]

    @property
    def vocabulary(self) -> list[str]:
        """Each token, by number."""
        return list(self._numbers)

    def __getitem__(self, piece: tuple[str, str]) -> Ints:
        if piece not in self._pieces:
            self._pieces[piece] = self._number([*analyzer(piece[0]).tokenize(piece[1]), END])
        return self._pieces[piece]

    def _number(self, tokens: Iterable[str]) -> Ints:
        return np.fromiter(map(self._numbers.__getitem__, tokens), np.int32)


@dataclass(frozen=True)
class Corpus:
    """The documents of a project whose language besides English is `lang`."""

    lang: str
    documents: list[Document]
    tokens: Tokens


def assemble(papers: Sequence[Paper], analyses: Iterable[Analysis], lang: str, english_words: set[str]) -> Corpus:
    """The corpus of these papers. `english_words` are a dictionary's, and help to tell English in parentheses."""
    tokens, completed, title_langs, parentheticals = Tokens(), [], [], []
    for paper, analysis in zip(papers, analyses, strict=True):
        completed.append(replace(paper, references=analysis.references))
        title_langs.append(analysis.title_langs)
        parentheticals.append(analysis.parentheticals)
    linked = resolve(completed)
    derived: Derived = [defaultdict(list) for _ in papers]
    _add_citations(derived, linked, title_langs)
    _add_parentheses(derived, parentheticals, lang, _EnglishTest(linked, tokens, lang, english_words))
    documents = [
        Document(number, paper, {field: tuple(texts) for field, texts in fields.items()})
        for number, (paper, fields) in enumerate(zip(linked, derived, strict=True))
    ]
    return Corpus(lang, documents, tokens)


def _add_citations(derived: Derived, papers: Sequence[Paper], title_langs: Sequence[Sequence[str]]) -> None:
    numbers = {paper.id: number for number, paper in enumerate(papers)}
    for paper, fields, langs in zip(papers, derived, title_langs, strict=True):
        for reference, title_lang in zip(paper.references, langs, strict=True):
            cited = numbers.get(reference.id)
            titles = {title_lang: reference.title} if title_lang else {}
            if cited is not None:
                titles |= papers[cited].title
                derived[cited][field_name("citation_summary", paper.lang)] += reference.contexts
                for lang, title in paper.title.items():
                    derived[cited][field_name("citing_titles", lang)].append(title)
            for lang, title in titles.items():
                fields[field_name("cited_titles", lang)].append(title)


def _add_parentheses(
    derived: Derived,
    parentheticals: Sequence[dict[str, tuple[Parenthetical, ...]]],
    lang: str,
    is_english: "_EnglishTest",
) -> None:
    acronyms = definitions(parenthetical for found in parentheticals for parenthetical in found.get(ENGLISH, ()))
    for fields, found in zip(derived, parentheticals, strict=True):
        for gloss in glosses(found.get(lang, ()), acronyms, is_english):
            fields[field_name("parentheses", ENGLISH)].append(gloss.inside)
            fields[field_name("parentheses", lang)].append(gloss.before)


class _EnglishTest:
    """Whether a phrase is English: its words are known to be, and it is more at home in English texts."""

    def __init__(self, papers: Sequence[Paper], tokens: Tokens, lang: str, dictionary: set[str]) -> None:
        self._dictionary = dictionary
        self._foreign_stops = analyzer(lang).function_words - analyzer(ENGLISH).function_words
        self._english, self._foreign = (self._shares(papers, tokens, code) for code in (ENGLISH, lang))

    def __call__(self, phrase: str) -> bool:
        words = phrase.lower().replace("-", " ").split()
        english, foreign = self._english, self._foreign
        known = [word in english or analyzer(ENGLISH).read(word)[0] in self._dictionary for word in words]
        leaning = any(
            ok and english.get(word, 0) >= foreign.get(word, 0) for ok, word in zip(known, words, strict=True)
        )
        return leaning and 2 * sum(known) > len(words) and self._foreign_stops.isdisjoint(words)

    @staticmethod
    def _shares(papers: Sequence[Paper], tokens: Tokens, lang: str) -> dict[str, float]:
        """The share of each word in the titles and abstracts, or in the texts of papers that have neither."""
        texts = [(p.title.get(lang), p.abstract.get(lang) or (p.lang == lang and p.text)) for p in papers]
        held = np.concatenate([[tokens.end], *(tokens[lang, text] for pair in texts for text in pair if text)])
        counts, vocabulary = np.bincount(held), tokens.vocabulary
        shares: dict[str, float] = defaultdict(float)
        for token in np.flatnonzero(counts).tolist():
            shares[vocabulary[token].strip().lower()] += counts.item(token) / len(held)
        return dict(shares)
